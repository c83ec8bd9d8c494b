package object

import (
	"math"
	"syscall"

	"pinaka-go/explore/internal/object/libm"
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental/term"
)

// negativePower is a ** b on plain ints, where b < 0.
func (c *Context) negativePower(a, b Value) Value { return c.floatBinary(ir.Power, a, b) }

// floatPower is x ** y.
func (c *Context) floatPower(x, y *term.Term) Value {
	t := c.floats()
	if c.Decide(t.powerOfZeroFails(x, y)) {
		return c.RaiseVerbatim(ZeroDivisionError, "0.0 cannot be raised to a negative power")
	}
	if c.Decide(t.powerIsComplex(x, y)) {
		return c.Defer("complex_power", &Complex{FloatOf(x), Float(0)}, &Complex{FloatOf(y), Float(0)})
	}
	return c.realPower(x, y, Int(syscall.ERANGE), approximate(NewStr("Numerical result out of range")))
}

func (t floats) powerOfZeroFails(x, y *term.Term) *term.Term {
	return t.And(t.is(x, 0), t.below(y, 0), t.finite(y))
}

func (t floats) powerIsComplex(x, y *term.Term) *term.Term {
	return t.And(t.below(x, 0), t.finite(x), t.finite(y), t.Not(t.integral(y)))
}

// realPower is C's pow, where that has neither a pole nor a complex result. Overflow has the
// arguments of its OverflowError.
func (c *Context) realPower(x, y *term.Term, overflow ...Value) Value {
	t := c.floats()
	result := t.Float(1)
	switch k, constant := y.FloatValue(); {
	case constant && k == 1:
		result = x
	case !constant || k != 0:
		result = c.external(powerSymbol(), x, y)
		if c.Decide(t.And(t.finite(x), t.finite(y), t.infinitePower(result, x, y))) {
			return c.RaiseWith(OverflowError, overflow...)
		}
	}
	return c.computedFloat(result)
}

// infinitePower says that r = x ** y is infinite. With one operand constant, that is a bound on the other.
func (t floats) infinitePower(r, x, y *term.Term) *term.Term {
	base, constantBase := x.FloatValue()
	exponent, constantExponent := y.FloatValue()
	switch {
	case constantBase == constantExponent:
	case exponent > 0:
		return t.above(t.Abs(x), lastFinite(func(x float64) float64 { return libm.Pow(x, exponent) }))
	case base > 1:
		return t.above(y, lastFinite(func(y float64) float64 { return libm.Pow(base, y) }))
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

func powerSymbol() term.Symbol {
	return withNear(mathSymbol("pow", term.Float, onFloats2(libm.Pow), powerFacts), powerNear)
}

// powerNear says that the size of x ** y is monotone in each operand, on one side of |x| = 1 and of y = 0.
func powerNear(t floats, r *term.Term, args, point []*term.Term) *term.Term {
	base, y := t.Abs(args[0]), args[1]
	b, e := math.Abs(point[0].Value().Float()), point[1].Value().Float()
	if e == 0 {
		return t.Bool(true)
	}
	lowerBase, higherBase := t.Le(base, t.Float(b)), t.Le(t.Float(b), base)
	lowerY, higherY, sameSide := t.Le(y, t.Float(e)), t.Le(t.Float(e), y), t.above(y, 0)
	if e < 0 {
		lowerBase, higherBase, sameSide = higherBase, lowerBase, t.below(y, 0)
	}
	if b < 1 {
		lowerY, higherY = higherY, lowerY
	}
	return t.flanks(t.Abs(r), libm.Pow(b, e), t.And(sameSide, lowerBase, lowerY), t.And(sameSide, higherBase, higherY))
}

// powerFacts hold of any pow that is off by less than one unit in the last place.
func powerFacts(t floats, r *term.Term, args []*term.Term) *term.Term {
	x, y := args[0], args[1]
	size, base, unit := t.Abs(r), t.Abs(x), t.Float(1)
	isOne := t.Or(t.is(x, 1), t.is(y, 0))
	grows, shrinks := t.Le(unit, base), t.Le(base, unit)
	return t.And(
		t.Implies(isOne, t.is(r, 1)),
		t.Eq(t.IsNaN(r), t.And(t.Not(isOne), t.Or(t.IsNaN(x), t.IsNaN(y), t.powerIsComplex(x, y)))),
		t.Or(t.IsNaN(r), isOne, t.And(
			t.Eq(t.SignBit(r), t.And(t.SignBit(x), t.odd(y))),
			t.Implies(t.And(t.is(x, 0), t.above(y, 0)), t.is(r, 0)),
			t.Implies(t.above(y, 0), t.And(t.Implies(grows, t.Le(unit, size)), t.Implies(shrinks, t.Le(size, unit)))),
			t.Implies(t.below(y, 0), t.And(t.Implies(grows, t.Le(size, unit)), t.Implies(shrinks, t.Le(unit, size)))),
			t.Implies(t.Le(unit, y), t.And(t.Implies(grows, t.Le(base, size)), t.Implies(shrinks, t.Le(size, base)))),
			t.Implies(t.between(y, 0, 1), t.And(t.Implies(grows, t.Le(size, base)), t.Implies(shrinks, t.Le(base, size)))),
			t.Implies(t.And(t.finite(x), t.finite(y)), t.Eq(t.IsInf(r), t.infinitePower(r, x, y))),
			t.Implies(t.And(t.IsInf(x), t.above(y, 0)), t.IsInf(r)),
		)))
}

// odd says that y is an odd integer.
func (t floats) odd(y *term.Term) *term.Term {
	if y.Op() == term.OpToFloat {
		n := y.Args()[0]
		return t.And(t.Lt(t.Abs(n), t.Int(exactInts)), t.Eq(t.Mod(n, t.Int(2)), t.Int(1)))
	}
	return t.is(t.Abs(t.Fmod(y, t.Float(2))), 1)
}

func init() {
	defineIntrinsics(Natives{"real_power(x, y)": func(c *Context, args []Value) Value {
		t, x, y := c.floats(), c.FloatTerm(args[0]), c.FloatTerm(args[1])
		if c.Decide(t.Or(t.powerOfZeroFails(x, y), t.powerIsComplex(x, y))) {
			return c.domainError()
		}
		return c.realPower(x, y, c.ofFunction(NewStr(rangeError)))
	}})
}
