package presolve

import (
	"math"

	"pinaka-go/incremental/term"
)

// nearest returns x if it is a member, and otherwise a member close to it, whole if it can be.
func (s floatSet) nearest(x float64) float64 {
	switch {
	case s.contains(x):
		return x
	case !s.hasNumbers():
		return math.NaN()
	case math.IsNaN(x):
		return s.nearest(0)
	}
	end := min(max(x, s.lo), s.hi)
	for _, plain := range [...]float64{math.Ceil(end), math.Floor(end), s.lo/2 + s.hi/2} {
		if s.lo <= plain && plain <= s.hi {
			return pick(plain == 0, 0, plain) // not -0.0
		}
	}
	return end
}

func (r *repairer) aimAtFloat(n *node, want float64) { r.aim(n, term.FloatValue(want)) }

func (r *repairer) aimFloatPredicate(n *node, want bool) {
	i := r.choose(n, anyOperand)
	if i < 0 {
		return
	}
	a, other := n.args[i], n.args[len(n.args)-1-i].value.Float()
	switch {
	case n.op == term.OpIsNaN:
		r.aimAtFloat(a, pick(want, math.NaN(), 0))
	case n.op == term.OpIsInf:
		r.aimAtFloat(a, pick(want, pick(a.floats.contains(inf), inf, -inf), 0))
	case n.op == term.OpSignBit:
		r.aimAtFloat(a, pick(want, -1.0, 1))
	case want == (n.op != term.OpFLt) && (n.op == term.OpFEq || r.moves > 0 && r.draw(2) == 0):
		r.aimAtFloat(a, other)
	case !want && a.floats.nan && r.chance(2):
		r.aimAtFloat(a, math.NaN())
	case n.op == term.OpFEq:
		r.aimAtFloat(a, beyond(other, a.floats.hi > other))
	default:
		r.aimAtFloat(a, beyond(other, want == (i == 1)))
	}
}

// beyond returns a plain number above or below x.
func beyond(x float64, above bool) float64 {
	if above {
		return max(x+1, math.Nextafter(x, inf))
	}
	return -beyond(-x, true)
}

// aimFloat inverts n's operation as if on reals. Rounding may spoil that, and a later move sees it.
func (r *repairer) aimFloat(n *node, want float64) {
	i := r.choose(n, anyOperand)
	if i < 0 {
		return
	}
	a, b := n.args[i], n.args[len(n.args)-1-i]
	y := b.value.Float()
	switch n.op {
	case term.OpToFloat:
		r.aimAt(a, term.TruncNum(pick(want > n.value.Float(), math.Ceil(want), math.Floor(want))))
	case term.OpRatio:
		r.aimAt(n.args[0], term.TruncNum(math.Round(want*n.args[1].value.Num().Float())))
	case term.OpFAdd:
		r.aimAtFloat(a, pick(a == b, want/2, want-y))
	case term.OpFSub:
		r.aimAtFloat(a, pick(i == 0, want+y, y-want))
	case term.OpFMul:
		if y == 0 && a != b {
			y = b.floats.nearest(1)
			r.aimAtFloat(b, y)
		}
		r.aimAtFloat(a, pick(a == b, math.Sqrt(want), want/y))
	case term.OpFDiv:
		r.aimAtFloat(a, pick(i == 0, want*y, y/want))
	case term.OpFNeg:
		r.aimAtFloat(a, -want)
	case term.OpFAbs:
		r.aimAtFloat(a, pick(a.floats.contains(want), want, -want))
	case term.OpSqrt:
		r.aimAtFloat(a, want*want)
	default:
		r.aimAtFloat(n.args[0], want)
	}
}
