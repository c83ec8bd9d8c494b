package incremental

import (
	"math"
	"slices"

	"pinaka-go/incremental/internal/theory"
	"pinaka-go/incremental/term"
)

// boxVertices returns the vertices of the box in which the path keeps an atom's operands. Lemmas there do
// the work of interval arithmetic, and give a product its McCormick envelope. A poor choice costs only a proof.
func (q *query) boxVertices(atom *term.Term) [][]*term.Term {
	if theory.FeaturesOfRoot(atom) != theory.Floating && atom.Op() != term.OpMul && !theory.IsMonotone(atom) {
		return nil
	}
	a, b := theory.Operands(atom.Args())
	var points [][]*term.Term
	for _, x := range q.extremes(a) {
		if len(atom.Args()) == 1 {
			points = append(points, all(q.terms.Const(x)))
			continue
		}
		for _, y := range q.extremes(b) {
			points = append(points, all(q.terms.Const(x), q.terms.Const(y)))
		}
	}
	return points
}

// extremes estimates the least and the greatest value of a number, leaving out what it cannot tell.
func (q *query) extremes(t *term.Term) []term.Value {
	if t.IsConst() {
		return []term.Value{t.Value()}
	}
	if t.Sort() == term.Int {
		return ends(q.Bounds(q.path, t))
	}
	var values []term.Value
	bounds := q.floatRange(t)
	for _, f := range [...]float64{bounds.lo, bounds.hi} {
		if !math.IsInf(f, 0) {
			values = append(values, term.FloatValue(f))
		}
	}
	return values
}

func ends(bounds term.Interval) (values []term.Value) {
	if lo, ok := bounds.Min(); ok {
		values = append(values, term.NumValue(lo))
	}
	if hi, ok := bounds.Max(); ok {
		values = append(values, term.NumValue(hi))
	}
	return values
}

// A floatRange estimates where a float lies. It ignores NaN, and the poles of a quotient.
type floatRange struct{ lo, hi float64 }

var anyFloat = floatRange{math.Inf(-1), math.Inf(1)}

func (r floatRange) meet(s floatRange) floatRange {
	return floatRange{max(r.lo, s.lo), min(r.hi, s.hi)}
}

func (q *query) floatRange(t *term.Term) floatRange {
	if q.stated == nil {
		q.stated, q.estimated = statedRanges(q.path), map[*term.Term]floatRange{}
	}
	bounds, ok := q.estimated[t]
	if !ok {
		bounds = q.derivedRange(t)
		if stated, ok := q.stated[t]; ok {
			bounds = bounds.meet(stated)
		}
		q.estimated[t] = bounds
	}
	return bounds
}

// statedRanges collects the path's comparisons of floats with constants.
func statedRanges(p *Path) map[*term.Term]floatRange {
	ranges := map[*term.Term]floatRange{}
	narrow := func(t *term.Term, bounds floatRange) {
		if known, ok := ranges[t]; ok {
			bounds = bounds.meet(known)
		}
		ranges[t] = bounds
	}
	order := func(low, high *term.Term, strict bool) {
		step := func(f, toward float64) float64 {
			if strict {
				return math.Nextafter(f, toward)
			}
			return f
		}
		if f, ok := low.FloatValue(); ok {
			narrow(high, floatRange{step(f, anyFloat.hi), anyFloat.hi})
		} else if f, ok := high.FloatValue(); ok {
			f = step(f, anyFloat.lo)
			narrow(low, floatRange{anyFloat.lo, f})
			if low.Op() == term.OpFAbs {
				narrow(low.Args()[0], floatRange{-f, f})
			}
		}
	}
	for _, cond := range p.Conds() {
		eachLiteral(cond, true, func(atom *term.Term, truth bool) {
			switch op, args := atom.Op(), atom.Args(); {
			case op == term.OpFEq && truth:
				order(args[0], args[1], false)
				order(args[1], args[0], false)
			case op == term.OpIsInf && !truth:
				narrow(args[0], floatRange{-math.MaxFloat64, math.MaxFloat64})
			case op != term.OpFLt && op != term.OpFLe:
			case truth:
				order(args[0], args[1], op == term.OpFLt)
			default:
				order(args[1], args[0], op == term.OpFLe)
			}
		})
	}
	return ranges
}

// externalRange is derivedRange for a monotone external function.
func (q *query) externalRange(t *term.Term) floatRange {
	points := q.boxVertices(t)
	bounds := floatRange{anyFloat.hi, anyFloat.lo}
	for _, point := range points {
		a, b := theory.Operands(point)
		f := theory.Compute(t, a.Value(), b.Value()).Float()
		bounds = floatRange{min(bounds.lo, f), max(bounds.hi, f)}
	}
	if len(points) < 2 || math.IsNaN(bounds.lo) {
		return anyFloat
	}
	// The lemmas allow for an error in the last places, so what uses the result must too.
	const slack = 1e-14
	return floatRange{bounds.lo * (1 - math.Copysign(slack, bounds.lo)), bounds.hi * (1 + math.Copysign(slack, bounds.hi))}
}

// derivedRange applies t's operation to the ends of its operands' ranges.
func (q *query) derivedRange(t *term.Term) floatRange {
	switch args := t.Args(); {
	case t.IsConst() && !math.IsNaN(t.Value().Float()):
		return floatRange{t.Value().Float(), t.Value().Float()}
	case t.Op() == term.OpIte:
		yes, no := q.floatRange(args[1]), q.floatRange(args[2])
		return floatRange{min(yes.lo, no.lo), max(yes.hi, no.hi)}
	case t.Op() == term.OpFmod:
		size := max(-q.floatRange(args[1]).lo, q.floatRange(args[1]).hi)
		return floatRange{-size, size}
	case theory.IsMonotone(t):
		return q.externalRange(t)
	case t.IsConst() || t.Op() == term.OpApply:
		return anyFloat
	}
	a, b := theory.Operands(t.Args())
	var results []float64
	for _, x := range q.floatEnds(a) {
		for _, y := range q.floatEnds(b) {
			op := t.Op()
			if op == term.OpRatio {
				op = term.OpFDiv
			}
			if op == term.OpToFloat {
				results = append(results, x)
			} else if f := term.Compute(op, term.FloatValue(x), term.FloatValue(y)).Float(); !math.IsNaN(f) {
				results = append(results, f)
			}
		}
	}
	if len(results) == 0 {
		return anyFloat
	}
	return floatRange{slices.Min(results), slices.Max(results)}
}

// floatEnds returns the ends of a number's range as floats, and 0 if that lies between.
func (q *query) floatEnds(t *term.Term) []float64 {
	bounds := anyFloat
	if t.Sort() == term.Float {
		bounds = q.floatRange(t)
	} else {
		exact := q.Bounds(q.path, t)
		if lo, ok := exact.Min(); ok {
			bounds.lo = lo.Float()
		}
		if hi, ok := exact.Max(); ok {
			bounds.hi = hi.Float()
		}
	}
	if bounds.lo < 0 && 0 < bounds.hi {
		return []float64{bounds.lo, 0, bounds.hi}
	}
	return []float64{bounds.lo, bounds.hi}
}
