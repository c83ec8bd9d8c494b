package object

import (
	"math"
	"syscall"

	"pinaka-go/explore/internal/external"
	"pinaka-go/explore/internal/external/libm"
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental/term"
)

// floatBinary is a op b on builtin numbers, as floats, or nil if floats have no such operator.
func (c *Context) floatBinary(op ir.Operator, a, b Value) Value {
	if op > ir.Power {
		return nil
	}
	a, b = c.AsFloat(a), c.AsFloat(b)
	if z := c.PlainFloatBinary(op, a, b); z != nil {
		return z
	}
	t, x, y := c.Floats(), c.FloatTerm(a), c.FloatTerm(b)
	switch op {
	case ir.Add, ir.Subtract, ir.Multiply:
		return c.ComputedFloat(symbolicArithmetic[op](c.Terms, x, y))
	case ir.Power:
		return c.floatPower(x, y)
	}
	division := floatDivisions[op]
	if c.Decide(t.Is(y, 0)) {
		return c.RaiseVerbatim(ZeroDivisionError, "%s", division.byZero)
	}
	if whole := c.wholeDivision(op, x, y); whole != nil {
		return c.ComputedFloat(whole)
	}
	return c.ComputedFloat(division.build(t, x, y))
}

// wholeDivision does x // y or x % y in integers, which a solver finds far easier. It returns nil
// unless y is a positive integer and all is too small to round.
func (c *Context) wholeDivision(op ir.Operator, x, y *term.Term) *term.Term {
	t := c.Floats()
	k, ok := y.FloatValue()
	if op == ir.Divide || x.IsConst() || !ok || k < 1 || k > modestInts || k != math.Trunc(k) {
		return nil
	}
	n, divisor := c.modestInt(x), t.Int(int64(k))
	switch {
	case n != nil:
		return t.ToFloat(symbolicArithmetic[op](c.Terms, n, divisor))
	case op == ir.FloorDivide && c.Implies(t.Between(x, -modestInts, modestInts)):
		return t.Ite(t.Is(x, 0), x, t.ToFloat(t.FloorDiv(t.ToInt(t.Round(term.Floor, x)), divisor)))
	}
	return nil
}

// PlainFloatBinary is the machine's fast path: a op b on two concrete floats where nothing is raised, and else nil.
func (c *Context) PlainFloatBinary(op ir.Operator, a, b Value) Value {
	if x, ok := a.(Float); ok {
		if y, ok := b.(Float); ok {
			if z, ok := plainFloatArithmetic(op, x, y); ok {
				return c.NewFloat(float64(z))
			}
		}
	}
	return nil
}

func plainFloatArithmetic(op ir.Operator, x, y Float) (Float, bool) {
	switch op {
	case ir.Add:
		return x + y, true
	case ir.Subtract:
		return x - y, true
	case ir.Multiply:
		return x * y, true
	case ir.Divide:
		return x / y, y != 0
	case ir.Power:
		z := libm.Pow(float64(x), float64(y))
		return Float(z), !math.IsNaN(z) && !math.IsInf(z, 0)
	case ir.Modulo:
		return Float(math.Mod(float64(x), float64(y))), x > 0 && y > 0
	}
	return 0, false
}

var floatDivisions = [...]struct {
	build  func(t external.Floats, x, y *term.Term) *term.Term
	byZero string
}{
	ir.Divide:      {external.Floats.Div, "float division by zero"},
	ir.FloorDivide: {floorQuotient, "float floor division by zero"},
	ir.Modulo:      {floatModulo, "float modulo"},
}

// wraps says that C's remainder has the wrong sign for Python's.
func wraps(t external.Floats, remainder, y *term.Term) *term.Term {
	return t.Ite(t.Below(y, 0), t.Above(remainder, 0), t.Below(remainder, 0))
}

// floatModulo is x % y, which has the sign of y and may round to y itself.
func floatModulo(t external.Floats, x, y *term.Term) *term.Term {
	remainder := t.Fmod(x, y)
	return t.Ite(wraps(t, remainder, y), t.Add(remainder, y),
		t.Ite(t.Is(remainder, 0), t.Signed(t.Below(y, 0), t.Float(0)), remainder))
}

// floorQuotient is x // y. It rounds where CPython does, so it is not always the floor of x / y.
func floorQuotient(t external.Floats, x, y *term.Term) *term.Term {
	remainder, unit := t.Fmod(x, y), t.Float(1)
	quotient := t.Div(t.Sub(x, remainder), y)
	quotient = t.Ite(wraps(t, remainder, y), t.Sub(quotient, unit), quotient)
	floor := t.Round(term.Floor, quotient)
	return t.Ite(t.Is(quotient, 0), t.Signed(t.Ne(t.SignBit(x), t.SignBit(y)), t.Float(0)),
		t.Ite(t.Above(t.Sub(quotient, floor), 0.5), t.Add(floor, unit), floor))
}

// trueDivide is a / b on plain ints, which rounds once.
func (c *Context) trueDivide(a, b Value) Value {
	if c.Holds(c.EqualInts(b, Zero)) {
		return c.RaiseVerbatim(ZeroDivisionError, "division by zero")
	}
	if x, ok := exactFloat(a); ok {
		if y, ok := exactFloat(b); ok {
			return x / y
		}
	}
	t, x, y := c.Terms, c.IntTerm(a), c.IntTerm(c.Settled(b))
	roundsToInfinity := term.PowerOfTwo(1024).Sub(term.PowerOfTwo(970))
	if c.overflows(t.Ge(t.Abs(x), t.Scale(roundsToInfinity, t.Abs(y))), x) {
		return c.Raise(OverflowError, "integer division result too large for a float")
	}
	return FloatOf(t.Ratio(x, y))
}

// exactFloat returns a concrete number that is a float, or an int that is one without rounding.
func exactFloat(v Value) (Float, bool) {
	if n, ok := v.(Int); ok {
		return Float(n), -external.ExactInts <= n && n <= external.ExactInts
	}
	f, ok := v.(Float)
	return f, ok
}

// CompareFloats is a op b on builtin numbers of which one is a float. An int is not rounded first.
func (c *Context) CompareFloats(op ir.Comparison, a, b Value) Value {
	switch op {
	case ir.NotEqual:
		return c.Not(c.CompareFloats(ir.Equal, a, b))
	case ir.Greater:
		return c.CompareFloats(ir.Less, b, a)
	case ir.GreaterEqual:
		return c.CompareFloats(ir.LessEqual, b, a)
	}
	if x, ok := exactFloat(a); ok {
		if y, ok := exactFloat(b); ok {
			return Bool(x < y && op != ir.Equal || x == y && op != ir.Less)
		}
	}
	relate := c.Terms.Eq
	if op == ir.Less {
		relate = c.Terms.Lt
	} else if op == ir.LessEqual {
		relate = c.Terms.Le
	}
	switch {
	case !IsFloat(a):
		return BoolOf(c.relateMixed(relate, c.IntTerm(c.AsInt(a)), c.FloatTerm(b)))
	case !IsFloat(b):
		reversed := func(n, f *term.Term) *term.Term { return relate(f, n) }
		return BoolOf(c.relateMixed(reversed, c.IntTerm(c.AsInt(b)), c.FloatTerm(a)))
	}
	return BoolOf(relate(c.FloatTerm(a), c.FloatTerm(b)))
}

// relateMixed compares an Int with a Float. Rounding the Int keeps their order, unless it makes them equal.
func (c *Context) relateMixed(relate func(a, b *term.Term) *term.Term, n, f *term.Term) *term.Term {
	t := c.Floats()
	if k, ok := f.FloatValue(); ok && (math.IsNaN(k) || math.IsInf(k, 0)) {
		return relate(t.Float(0), f)
	}
	if floor := c.roundedExactly(term.Floor, f); floor != nil {
		// Doubled, one odd number stands for every fraction between two integers.
		return relate(t.Scale(term.N(2), n), t.Add(floor, c.roundedExactly(term.Ceil, f)))
	}
	rounded := t.ToFloat(n)
	if c.within(n, -external.ExactInts, external.ExactInts) {
		return relate(rounded, f)
	}
	tied := t.And(t.Gt(t.Abs(n), t.Int(external.ExactInts)), t.Eq(rounded, f))
	return t.Ite(tied, t.Ite(t.IsInf(f), relate(t.Float(0), f), relate(n, t.ToInt(rounded))), relate(rounded, f))
}

// floatPower is x ** y.
func (c *Context) floatPower(x, y *term.Term) Value {
	t := c.Floats()
	if c.Decide(t.PowerOfZeroFails(x, y)) {
		return c.RaiseVerbatim(ZeroDivisionError, "0.0 cannot be raised to a negative power")
	}
	if c.Decide(t.PowerIsComplex(x, y)) {
		return c.Defer("complex_power", &Complex{FloatOf(x), Float(0)}, &Complex{FloatOf(y), Float(0)})
	}
	return c.RealPower(x, y, Int(syscall.ERANGE), approximate(NewStr("Numerical result out of range")))
}

// RealPower is C's pow, where that has neither a pole nor a complex result. Overflow has the
// arguments of its OverflowError.
func (c *Context) RealPower(x, y *term.Term, overflow ...Value) Value {
	t := c.Floats()
	result := t.Float(1)
	switch k, constant := y.FloatValue(); {
	case constant && k == 1:
		result = x
	case !constant || k != 0:
		result = c.ApplyExternal(external.PowerSymbol(), x, y)
		if c.Decide(t.And(t.Finite(x), t.Finite(y), t.InfinitePower(result, x, y))) {
			return c.RaiseWith(OverflowError, overflow...)
		}
	}
	return c.ComputedFloat(result)
}
