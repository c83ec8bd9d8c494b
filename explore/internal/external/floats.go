package external

import (
	"math"

	"pinaka-go/incremental/term"
)

const (
	// ExactInts is the magnitude up to which every integer is a float.
	ExactInts = 1 << 53
	// AlmostOne is the greatest float below 1.
	AlmostOne = 1 - 0x1p-53
)

// Floats builds conditions on Float terms, and on the Int terms that occur beside them.
type Floats struct{ *term.Table }

// Is is x == k.
func (t Floats) Is(x *term.Term, k float64) *term.Term { return t.Eq(x, t.Float(k)) }

// Below is x < k.
func (t Floats) Below(x *term.Term, k float64) *term.Term { return t.Lt(x, t.Float(k)) }

// Above is x > k.
func (t Floats) Above(x *term.Term, k float64) *term.Term { return t.Lt(t.Float(k), x) }

// Finite says that x is neither NaN nor infinite.
func (t Floats) Finite(x *term.Term) *term.Term { return t.Not(t.Or(t.IsNaN(x), t.IsInf(x))) }

// Between is lo <= x <= hi.
func (t Floats) Between(x *term.Term, lo, hi float64) *term.Term {
	return t.And(t.Le(t.Float(lo), x), t.Le(x, t.Float(hi)))
}

// Same is equality that tells the zeros apart, and holds of two NaNs.
func (t Floats) Same(x, y *term.Term) *term.Term {
	return t.Or(t.And(t.IsNaN(x), t.IsNaN(y)), t.And(t.Eq(x, y), t.Eq(t.SignBit(x), t.SignBit(y))))
}

// Integral is false of NaN and true of the infinities.
func (t Floats) Integral(x *term.Term) *term.Term { return t.Eq(t.Round(term.Trunc, x), x) }

// Signed is -size if negative holds, and else size.
func (t Floats) Signed(negative, size *term.Term) *term.Term {
	return t.Ite(negative, t.Neg(size), size)
}

// Natural is n >= 0, for an Int.
func (t Floats) Natural(n *term.Term) *term.Term { return t.Ge(n, t.Int(0)) }

// Equals is n == k, for an Int.
func (t Floats) Equals(n *term.Term, k int64) *term.Term { return t.Eq(n, t.Int(k)) }

// Monotone says that r = f(x) lies on the proper side of f at each point, give or take the C library's error.
func (t Floats) Monotone(r, x *term.Term, f func(float64) float64, rising bool, points ...float64) *term.Term {
	all := t.Bool(true)
	for _, point := range points {
		before, after := t.Le(x, t.Float(point)), t.Le(t.Float(point), x)
		if !rising {
			before, after = after, before
		}
		all = t.And(all, t.Flanks(r, f(point), before, after))
	}
	return all
}

// Flanks says when r is at most and when it is at least a value, give or take the C library's error.
func (t Floats) Flanks(r *term.Term, value float64, atMost, atLeast *term.Term) *term.Term {
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return t.Bool(true)
	}
	slack := math.Abs(value)*2.5e-15 + 1e-320 // five units in the last place, at each of two points
	return t.And(t.Implies(atMost, t.Not(t.Above(r, value+slack))), t.Implies(atLeast, t.Not(t.Below(r, value-slack))))
}
