package presolve

import (
	"math"

	"pinaka-go/incremental/term"
)

// floatSet is the floats from lo to hi, and perhaps NaN. It does not tell -0.0 from 0.0.
type floatSet struct {
	lo, hi float64
	nan    bool
}

var (
	inf       = math.Inf(1)
	anyFloat  = floatSet{-inf, inf, true}
	anyNumber = floatSet{-inf, inf, false}
	onlyNaN   = floatSet{inf, -inf, true}
)

func (s floatSet) hasNumbers() bool  { return s.lo <= s.hi }
func (s floatSet) hasInfinity() bool { return s.contains(inf) || s.contains(-inf) }

func (s floatSet) contains(x float64) bool { return s.lo <= x && x <= s.hi || s.nan && math.IsNaN(x) }

func (s floatSet) only() term.Value {
	switch {
	case s.nan && !s.hasNumbers():
		return term.FloatValue(math.NaN())
	case !s.nan && s.lo == s.hi && s.lo != 0:
		return term.FloatValue(s.lo)
	}
	return term.Value{}
}

func (s floatSet) join(t floatSet) floatSet {
	return floatSet{min(s.lo, t.lo), max(s.hi, t.hi), s.nan || t.nan}
}

func (s floatSet) meet(t floatSet) floatSet {
	s = floatSet{max(s.lo, t.lo), min(s.hi, t.hi), s.nan && t.nan}
	if !s.hasNumbers() {
		s.lo, s.hi = inf, -inf
	}
	return s
}

func (s floatSet) neg() floatSet { return floatSet{-s.hi, -s.lo, s.nan} }

func (s floatSet) abs() floatSet {
	return s.join(s.neg()).meet(floatSet{max(0, s.lo, -s.hi), inf, true})
}

// truncated bounds OpToInt of the members.
func (s floatSet) truncated() term.Interval {
	var bounds term.Interval
	if !math.IsInf(s.lo, 0) {
		bounds = term.From(term.TruncNum(s.lo))
	}
	if !math.IsInf(s.hi, 0) {
		bounds = bounds.Meet(term.UpTo(term.TruncNum(s.hi)))
	}
	if s.nan || s.hasInfinity() {
		return bounds.Join(term.Point(zero))
	}
	return bounds
}

// floatsOf returns the floats that the integers round to.
func floatsOf(bounds term.Interval) floatSet {
	lo, hasLo := bounds.Min()
	hi, hasHi := bounds.Max()
	return floatSet{lo: pick(hasLo, lo.Float(), -inf), hi: pick(hasHi, hi.Float(), inf)}
}

// impliedFloats rests on rounding being monotonic: the extremes are at the operands' ends.
func impliedFloats(n *node) floatSet {
	switch n.op {
	case term.OpConst:
		x := n.term.Value().Float()
		return pick(math.IsNaN(x), onlyNaN, floatSet{lo: x, hi: x})
	case term.OpApply:
		return anyFloat
	case term.OpToFloat:
		return floatsOf(n.args[0].bounds)
	case term.OpRatio:
		return impliedRatio(n.args[0].bounds, n.args[1].bounds)
	default:
	}
	a, b := n.args[0].floats, n.args[len(n.args)-1].floats
	switch {
	case !a.hasNumbers() || !b.hasNumbers():
		return onlyNaN
	case n.op == term.OpFNeg:
		return a.neg()
	case n.op == term.OpFAbs:
		return a.abs()
	case n.op == term.OpSqrt:
		return floatSet{math.Sqrt(max(a.lo, 0)), math.Sqrt(max(a.hi, 0)), a.nan || a.lo < 0}
	case n.op == term.OpFmod:
		size := b.abs().hi
		return floatSet{max(min(a.lo, 0), -size), min(max(a.hi, 0), size), a.nan || b.nan || a.hasInfinity() || b.contains(0)}
	case n.op == term.OpFMul && n.args[0] == n.args[1]:
		a = a.abs()
		return floatSet{a.lo * a.lo, a.hi * a.hi, a.nan}
	case n.op == term.OpFDiv && b.contains(0):
		return anyFloat
	}
	return corners(n.op, a, b)
}

func corners(op term.Op, a, b floatSet) floatSet {
	result := floatSet{inf, -inf, a.nan || b.nan}
	if op == term.OpFMul && (a.contains(0) && b.hasInfinity() || b.contains(0) && a.hasInfinity()) ||
		op == term.OpFDiv && a.hasInfinity() && b.hasInfinity() {
		result = floatSet{0, 0, true}
	}
	for _, x := range [...]float64{a.lo, a.hi} {
		for _, y := range [...]float64{b.lo, b.hi} {
			// Beside a corner that is NaN lies 0, added above, or the value of another corner.
			z := term.Compute(op, term.FloatValue(x), term.FloatValue(y)).Float()
			result = result.join(pick(math.IsNaN(z), onlyNaN, floatSet{lo: z, hi: z}))
		}
	}
	return result
}

func impliedRatio(a, b term.Interval) floatSet {
	switch {
	case b.AllAtMost(term.N(-1)):
		return impliedRatio(a.Neg(), b.Neg())
	case b.AllAtLeast(one):
		return floatsOf(a.Join(term.Point(zero)))
	}
	return floatsOf(a.Join(a.Neg())).join(floatSet{nan: b.Contains(zero)})
}

func impliedFloatTruth(op term.Op, a, b floatSet) set {
	numbers, none := !a.nan && !b.nan, !a.hasNumbers() || !b.hasNumbers()
	switch op {
	case term.OpIsNaN:
		return knownTruth(none, numbers)
	case term.OpIsInf:
		return knownTruth(numbers && (a.lo == inf || a.hi == -inf), !a.hasInfinity())
	case term.OpSignBit:
		return knownTruth(numbers && a.hi < 0, a.lo > 0)
	case term.OpFLt:
		return knownTruth(numbers && a.hi < b.lo, none || a.lo >= b.hi)
	case term.OpFLe:
		return knownTruth(numbers && a.hi <= b.lo, none || a.lo > b.hi)
	default:
		return knownTruth(numbers && a.lo == b.hi && a.hi == b.lo, !a.meet(b).hasNumbers())
	}
}

func (f *Facts) narrowFloats(n *node, s floatSet) {
	switch s = n.floats.meet(s); {
	case !s.nan && !s.hasNumbers():
		f.conflict = true
	case s != n.floats:
		f.replace(n, set{floats: s})
	}
}

func (f *Facts) narrowFloatOperands(n *node) {
	switch n.op {
	case term.OpConst, term.OpApply, term.OpToFloat, term.OpRatio:
	case term.OpFNeg:
		f.narrowFloats(n.args[0], n.floats.neg())
	case term.OpFAbs:
		f.narrowFloats(n.args[0], n.floats.join(n.floats.neg()))
	case term.OpFloor, term.OpCeil, term.OpTrunc, term.OpHalfEven:
		f.narrowFloats(n.args[0], floatSet{n.floats.lo - 1, n.floats.hi + 1, n.floats.nan})
	default:
		if !n.floats.nan {
			f.narrowFloats(n.args[0], floatSet{lo: pick(n.op == term.OpSqrt, 0, -inf), hi: inf})
			f.narrowFloats(n.args[len(n.args)-1], anyNumber)
		}
	}
}

func (f *Facts) narrowFloatPredicate(op term.Op, a, b *node, truth bool) {
	switch {
	case op == term.OpIsNaN:
		f.narrowFloats(a, pick(truth, onlyNaN, anyNumber))
	case op == term.OpIsInf:
		f.narrowFloats(a, pick(truth, anyNumber, floatSet{-math.MaxFloat64, math.MaxFloat64, true}))
	case op == term.OpSignBit:
		f.narrowFloats(a, pick(truth, floatSet{-inf, 0, false}, floatSet{0, inf, true}))
	case op == term.OpFEq && truth:
		f.narrowFloats(a, b.floats.meet(anyNumber))
		f.narrowFloats(b, a.floats)
	case op == term.OpFEq:
		f.trim(a, b.floats)
		f.trim(b, a.floats)
	case truth:
		f.narrowFloats(a, below(b.floats.hi, op == term.OpFLt))
		f.narrowFloats(b, below(-a.floats.lo, op == term.OpFLt).neg())
	default: // b <= a or b < a, unless one of them is NaN
		if !a.floats.nan {
			f.narrowFloats(b, below(a.floats.hi, op == term.OpFLe).join(onlyNaN))
		}
		if !b.floats.nan {
			f.narrowFloats(a, below(-b.floats.lo, op == term.OpFLe).neg().join(onlyNaN))
		}
	}
}

// trim takes the other's one number off the ends of n's set.
func (f *Facts) trim(n *node, other floatSet) {
	if other.nan || other.lo != other.hi {
		return
	}
	if n.floats.hi == other.hi {
		f.narrowFloats(n, below(other.hi, true).join(onlyNaN))
	} else if n.floats.lo == other.lo {
		f.narrowFloats(n, below(-other.lo, true).neg().join(onlyNaN))
	}
}

// below returns the numbers up to x, or strictly below it.
func below(x float64, strictly bool) floatSet {
	if strictly && x == -inf {
		return floatSet{lo: inf, hi: -inf}
	}
	return floatSet{lo: -inf, hi: pick(strictly, math.Nextafter(x, -inf), x)}
}
