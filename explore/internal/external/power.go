package external

import (
	"math"

	"pinaka-go/explore/internal/external/libm"
	"pinaka-go/incremental/term"
)

// PowerOfZeroFails says that x ** y raises ZeroDivisionError.
func (t Floats) PowerOfZeroFails(x, y *term.Term) *term.Term {
	return t.And(t.Is(x, 0), t.Below(y, 0), t.Finite(y))
}

// PowerIsComplex says that x ** y is a complex number.
func (t Floats) PowerIsComplex(x, y *term.Term) *term.Term {
	return t.And(t.Below(x, 0), t.Finite(x), t.Finite(y), t.Not(t.Integral(y)))
}

// InfinitePower says that r = x ** y is infinite. With one operand constant, that is a bound on the other.
func (t Floats) InfinitePower(r, x, y *term.Term) *term.Term {
	base, constantBase := x.FloatValue()
	exponent, constantExponent := y.FloatValue()
	switch {
	case constantBase == constantExponent:
	case exponent > 0:
		return t.Above(t.Abs(x), lastFinite(func(x float64) float64 { return libm.Pow(x, exponent) }))
	case base > 1:
		return t.Above(y, lastFinite(func(y float64) float64 { return libm.Pow(base, y) }))
	}
	return t.IsInf(r)
}

// lastFinite returns the greatest finite argument at which a function that rises from f(0) is finite.
func lastFinite(f func(float64) float64) float64 {
	lo, hi := uint64(0), math.Float64bits(math.Inf(1))
	for hi-lo > 1 {
		if middle := lo + (hi-lo)/2; math.IsInf(f(math.Float64frombits(middle)), 0) {
			hi = middle
		} else {
			lo = middle
		}
	}
	return math.Float64frombits(lo)
}

// PowerSymbol is the C library's pow.
func PowerSymbol() term.Symbol {
	return WithNear(MathSymbol("pow", term.Float, OnFloats2(libm.Pow), powerFacts), powerNear)
}

// powerNear says that the size of x ** y is monotone in each operand, on one side of |x| = 1 and of y = 0.
func powerNear(t Floats, r *term.Term, args, point []*term.Term) *term.Term {
	base, y := t.Abs(args[0]), args[1]
	b, e := math.Abs(point[0].Value().Float()), point[1].Value().Float()
	if e == 0 {
		return t.Bool(true)
	}
	lowerBase, higherBase := t.Le(base, t.Float(b)), t.Le(t.Float(b), base)
	lowerY, higherY, sameSide := t.Le(y, t.Float(e)), t.Le(t.Float(e), y), t.Above(y, 0)
	if e < 0 {
		lowerBase, higherBase, sameSide = higherBase, lowerBase, t.Below(y, 0)
	}
	if b < 1 {
		lowerY, higherY = higherY, lowerY
	}
	return t.Flanks(t.Abs(r), libm.Pow(b, e), t.And(sameSide, lowerBase, lowerY), t.And(sameSide, higherBase, higherY))
}

// powerFacts hold of any pow that is off by less than one unit in the last place.
func powerFacts(t Floats, r *term.Term, args []*term.Term) *term.Term {
	x, y := args[0], args[1]
	size, base, unit := t.Abs(r), t.Abs(x), t.Float(1)
	isOne := t.Or(t.Is(x, 1), t.Is(y, 0))
	grows, shrinks := t.Le(unit, base), t.Le(base, unit)
	return t.And(
		t.Implies(isOne, t.Is(r, 1)),
		t.Eq(t.IsNaN(r), t.And(t.Not(isOne), t.Or(t.IsNaN(x), t.IsNaN(y), t.PowerIsComplex(x, y)))),
		t.Or(t.IsNaN(r), isOne, t.And(
			t.Eq(t.SignBit(r), t.And(t.SignBit(x), t.odd(y))),
			t.Implies(t.And(t.Is(x, 0), t.Above(y, 0)), t.Is(r, 0)),
			t.Implies(t.Above(y, 0), t.And(t.Implies(grows, t.Le(unit, size)), t.Implies(shrinks, t.Le(size, unit)))),
			t.Implies(t.Below(y, 0), t.And(t.Implies(grows, t.Le(size, unit)), t.Implies(shrinks, t.Le(unit, size)))),
			t.Implies(t.Le(unit, y), t.And(t.Implies(grows, t.Le(base, size)), t.Implies(shrinks, t.Le(size, base)))),
			t.Implies(t.Between(y, 0, 1), t.And(t.Implies(grows, t.Le(size, base)), t.Implies(shrinks, t.Le(base, size)))),
			t.Implies(t.And(t.Finite(x), t.Finite(y)), t.Eq(t.IsInf(r), t.InfinitePower(r, x, y))),
			t.Implies(t.And(t.IsInf(x), t.Above(y, 0)), t.IsInf(r)),
		)))
}

// odd says that y is an odd integer.
func (t Floats) odd(y *term.Term) *term.Term {
	if y.Op() == term.OpToFloat {
		n := y.Args()[0]
		return t.And(t.Lt(t.Abs(n), t.Int(ExactInts)), t.Eq(t.Mod(n, t.Int(2)), t.Int(1)))
	}
	return t.Is(t.Abs(t.Fmod(y, t.Float(2))), 1)
}
