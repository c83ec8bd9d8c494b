package math

import (
	"fmt"
	"math"
	"math/big"

	"pinaka-go/explore/internal/external"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental/term"
)

// roundFloat is round(x, digits).
func roundFloat(c *object.Context, v, digits object.Value) object.Value {
	t, x, n := c.Floats(), c.FloatTerm(v), c.IntTerm(digits)
	if digits == object.Zero {
		return c.ComputedFloat(t.Round(term.HalfEven, x))
	}
	r := c.ApplyExternal(roundSymbol(), x, n)
	if c.Decide(t.And(t.Lt(n, t.Int(0)), t.Finite(x), t.IsInf(r))) {
		return c.Raise(object.OverflowError, "rounded value too large to represent")
	}
	return c.ComputedFloat(r)
}

func roundSymbol() term.Symbol {
	symbol := external.BuiltinSymbol("round", term.Float, evalRound, roundFacts)
	return external.WithNear(symbol, func(t external.Floats, r *term.Term, args, point []*term.Term) *term.Term {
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

func roundFacts(t external.Floats, r *term.Term, args []*term.Term) *term.Term {
	x, n := args[0], args[1]
	return t.Ite(t.Finite(x), t.And(
		t.Not(t.IsNaN(r)), t.Eq(t.SignBit(r), t.SignBit(x)),
		t.Implies(t.Between(x, -1e308, 1e308), t.Between(r, -1e308, 1e308)),
		t.Implies(t.IsInf(r), t.And(t.Ge(n, t.Int(-308)), t.Le(n, t.Int(-293)), t.Above(t.Abs(x), 1.4e308))),
		t.Implies(t.And(t.Equals(n, -308), t.Above(t.Abs(x), 1.6e308)), t.IsInf(r)),
		t.Implies(t.Is(x, 0), t.Is(r, 0)),
		t.Implies(t.Natural(n), t.And(t.Implies(t.Between(x, -1, 1), t.Between(r, -1, 1)), t.Implies(t.Between(r, -0.9, 0.9), t.Between(x, -1, 1)))),
	), t.Same(r, x))
}

func floatRatio(c *object.Context, args []object.Value) object.Value {
	c.RequireFinite(c.FloatTerm(args[0]), "NaN to integer ratio", "Infinity to integer ratio")
	exact := new(big.Rat).SetFloat64(c.ConcretizedFloat(args[0], "float.as_integer_ratio"))
	return object.NewTuple(object.NewBigInt(exact.Num()), object.NewBigInt(exact.Denom()))
}

func installRounding(r *object.Registry) {
	toInt := func(mode term.RoundingMode) object.NativeFunc {
		return func(c *object.Context, args []object.Value) object.Value { return c.FloatToInt(mode, args[0]) }
	}
	r.Methods(object.FloatType, object.Natives{
		"__int__(self)": toInt(term.Trunc), "__trunc__(self)": toInt(term.Trunc),
		"__floor__(self)": toInt(term.Floor), "__ceil__(self)": toInt(term.Ceil),
		"__round__(self, ndigits=)": func(c *object.Context, args []object.Value) object.Value {
			if object.OrNone(args[1]) == object.None {
				return c.FloatToInt(term.HalfEven, args[0])
			}
			return roundFloat(c, args[0], c.Integer(args[1]))
		},
		"as_integer_ratio(self)": floatRatio,
	})
	r.Methods(object.IntType, object.Natives{
		"__round__(self, ndigits=)": func(c *object.Context, args []object.Value) object.Value {
			n := c.AsInt(args[0])
			if args[1] == nil || !c.Holds(c.Less(c.Integer(args[1]), object.Zero)) {
				return n
			}
			unit := c.IntTerm(c.IntBinary(ir.Power, object.Int(10), c.Subtract(object.Zero, c.Integer(args[1]))))
			return object.IntOf(c.Terms.Mul(external.RoundedQuotient(c.Terms, term.HalfEven, c.IntTerm(n), unit), unit))
		},
		"as_integer_ratio(self)": func(c *object.Context, args []object.Value) object.Value {
			return object.NewTuple(c.AsInt(args[0]), object.One)
		},
	})
}
