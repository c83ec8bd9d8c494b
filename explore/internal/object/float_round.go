package object

import (
	"fmt"
	"math"
	"math/big"

	"pinaka-go/frontend/ir"
	"pinaka-go/incremental/term"
)

// floatToInt rounds a float to an int.
func (c *Context) floatToInt(mode term.RoundingMode, v Value) Value {
	if f, ok := v.(Float); ok && math.Abs(float64(f)) < exactInts {
		x := term.FloatValue(float64(f))
		return Int(term.Compute(term.Op(mode), x, x).Float())
	}
	t, x := c.floats(), c.FloatTerm(v)
	if n := c.roundedExactly(mode, x); n != nil {
		return IntOf(n)
	}
	c.requireFinite(x, "float NaN to integer", "float infinity to integer")
	return IntOf(t.ToInt(t.Round(mode, x)))
}

func (c *Context) requireFinite(x *term.Term, ifNaN, ifInfinite string) {
	if t := c.floats(); c.Decide(t.Not(t.finite(x))) {
		if c.Decide(t.IsNaN(x)) {
			c.RaiseWith(ValueError, c.ofFunction(NewStr("cannot convert "+ifNaN)))
		}
		c.RaiseWith(OverflowError, c.ofFunction(NewStr("cannot convert "+ifInfinite)))
	}
}

// modestInts is the magnitude up to which no rounding of a quotient or a square root reaches an
// integer, or half of one, that the exact result does not.
const modestInts = 1 << 50

// roundedExactly rounds a finite constant; or n, n / d or the square root of n in integer arithmetic,
// if the ints are modest. It returns nil for any other Float.
func (c *Context) roundedExactly(mode term.RoundingMode, x *term.Term) *term.Term {
	t := c.Terms
	if k, ok := x.FloatValue(); ok && !math.IsNaN(k) && !math.IsInf(k, 0) {
		return t.ToInt(t.Round(mode, x))
	}
	if n := c.modestInt(x); n != nil {
		return n
	}
	args := x.Args()
	switch {
	case x.Op() == term.OpRatio:
		if c.within(args[0], -modestInts, modestInts) && c.within(args[1], -modestInts, modestInts) {
			return roundedQuotient(t, mode, args[0], args[1])
		}
	case x.Op() == term.OpSqrt || x.Op() == term.OpApply && isPower(x) && args[1] == t.Float(0.5):
		if n := c.modestInt(args[0]); n != nil {
			root := c.integerRoot(n)
			switch excess := t.Sub(n, t.Mul(root, root)); mode {
			case term.Ceil:
				return t.Ite(t.Gt(excess, t.Int(0)), t.Add(root, t.Int(1)), root)
			case term.Floor, term.Trunc:
				return root
			case term.HalfEven:
			}
		}
	}
	return nil
}

func isPower(x *term.Term) bool {
	return x.Symbol().Name == powerSymbol().Name
}

// modestInt returns the Int that x converts, if that is modest.
func (c *Context) modestInt(x *term.Term) *term.Term {
	if x.Op() == term.OpToFloat && c.within(x.Args()[0], -modestInts, modestInts) {
		return x.Args()[0]
	}
	return nil
}

// roundedQuotient rounds the exact n / d, where d is not 0.
func roundedQuotient(t *term.Table, mode term.RoundingMode, n, d *term.Term) *term.Term {
	floor, ceiling := t.FloorDiv(n, d), t.Neg(t.FloorDiv(t.Neg(n), d))
	switch mode {
	case term.Floor:
		return floor
	case term.Ceil:
		return ceiling
	case term.Trunc:
		return t.Ite(t.Lt(floor, t.Int(0)), ceiling, floor)
	default:
		twice := t.Scale(term.N(2), t.Abs(t.Mod(n, d)))
		return t.Ite(t.Gt(t.Add(twice, t.Mod(floor, t.Int(2))), t.Abs(d)), t.Add(floor, t.Int(1)), floor)
	}
}

// roundFloat is round(x, digits).
func (c *Context) roundFloat(v, digits Value) Value {
	t, x, n := c.floats(), c.FloatTerm(v), c.IntTerm(digits)
	if digits == Zero {
		return c.computedFloat(t.Round(term.HalfEven, x))
	}
	r := c.external(roundSymbol(), x, n)
	if c.Decide(t.And(t.Lt(n, t.Int(0)), t.finite(x), t.IsInf(r))) {
		return c.Raise(OverflowError, "rounded value too large to represent")
	}
	return c.computedFloat(r)
}

func roundSymbol() term.Symbol {
	symbol := builtinSymbol("round", term.Float, evalRound, roundFacts)
	return withNear(symbol, func(t floats, r *term.Term, args, point []*term.Term) *term.Term {
		x, value := args[0], t.Rebuild(r, point)
		return t.Implies(t.Eq(args[1], point[1]),
			t.And(t.Implies(t.Le(x, point[0]), t.Le(r, value)), t.Implies(t.Le(point[0], x), t.Le(value, r))))
	})
}

func evalRound(args []term.Value) term.Value {
	const allDigits = 400 // beyond the decimal exponent of any float
	x := args[0].Float()
	digits, _ := term.Between(-allDigits, allDigits).Clamp(args[1].Num()).Int64()
	exact := new(big.Rat).SetFloat64(x)
	if exact == nil {
		return args[0]
	}
	scale, _ := new(big.Rat).SetString(fmt.Sprintf("1e%d", digits))
	exact.Mul(exact, scale)
	whole, rest := term.BigNum(exact.Num()).DivMod(term.BigNum(exact.Denom()))
	if term.BigNum(exact.Denom()).Less(rest.Add(rest).Add(whole.Mod(term.N(2)))) {
		whole = whole.Add(term.N(1))
	}
	rounded, _ := new(big.Rat).Quo(new(big.Rat).SetInt(whole.Big()), scale).Float64()
	return term.FloatValue(math.Copysign(rounded, x))
}

func roundFacts(t floats, r *term.Term, args []*term.Term) *term.Term {
	x, n := args[0], args[1]
	return t.Ite(t.finite(x), t.And(
		t.Not(t.IsNaN(r)), t.Eq(t.SignBit(r), t.SignBit(x)),
		t.Implies(t.between(x, -1e308, 1e308), t.between(r, -1e308, 1e308)),
		t.Implies(t.IsInf(r), t.And(t.Ge(n, t.Int(-308)), t.Le(n, t.Int(-293)), t.above(t.Abs(x), 1.4e308))),
		t.Implies(t.And(t.equals(n, -308), t.above(t.Abs(x), 1.6e308)), t.IsInf(r)),
		t.Implies(t.is(x, 0), t.is(r, 0)),
		t.Implies(t.natural(n), t.And(t.Implies(t.between(x, -1, 1), t.between(r, -1, 1)), t.Implies(t.between(r, -0.9, 0.9), t.between(x, -1, 1)))),
	), t.same(r, x))
}

// ConcretizedFloat goes on with one value of a float.
func (c *Context) ConcretizedFloat(v Value, why string) float64 {
	f, _ := c.Concretize(c.FloatTerm(v), why).FloatValue()
	return f
}

func floatRatio(c *Context, args []Value) Value {
	c.requireFinite(c.FloatTerm(args[0]), "NaN to integer ratio", "Infinity to integer ratio")
	exact := new(big.Rat).SetFloat64(c.ConcretizedFloat(args[0], "float.as_integer_ratio"))
	return NewTuple(NewBigInt(exact.Num()), NewBigInt(exact.Denom()))
}

func init() {
	toInt := func(mode term.RoundingMode) NativeFunc {
		return func(c *Context, args []Value) Value { return c.floatToInt(mode, args[0]) }
	}
	FloatType.define(Natives{
		"__int__(self)": toInt(term.Trunc), "__trunc__(self)": toInt(term.Trunc),
		"__floor__(self)": toInt(term.Floor), "__ceil__(self)": toInt(term.Ceil),
		"__round__(self, ndigits=)": func(c *Context, args []Value) Value {
			if OrNone(args[1]) == None {
				return c.floatToInt(term.HalfEven, args[0])
			}
			return c.roundFloat(args[0], c.Integer(args[1]))
		},
		"as_integer_ratio(self)": floatRatio,
	})
	IntType.define(Natives{
		"__round__(self, ndigits=)": func(c *Context, args []Value) Value {
			n := c.AsInt(args[0])
			if args[1] == nil || !c.Holds(c.Less(c.Integer(args[1]), Zero)) {
				return n
			}
			unit := c.IntTerm(c.intBinary(ir.Power, Int(10), c.Subtract(Zero, c.Integer(args[1]))))
			return IntOf(c.Terms.Mul(roundedQuotient(c.Terms, term.HalfEven, c.IntTerm(n), unit), unit))
		},
		"as_integer_ratio(self)": func(c *Context, args []Value) Value { return NewTuple(c.AsInt(args[0]), One) },
	})
}
