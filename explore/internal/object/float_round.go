package object

import (
	"math"

	"pinaka-go/explore/internal/external"
	"pinaka-go/incremental/term"
)

// FloatToInt rounds a float to an int.
func (c *Context) FloatToInt(mode term.RoundingMode, v Value) Value {
	if f, ok := v.(Float); ok && math.Abs(float64(f)) < external.ExactInts {
		x := term.FloatValue(float64(f))
		return Int(term.Compute(term.Op(mode), x, x).Float())
	}
	t, x := c.Floats(), c.FloatTerm(v)
	if n := c.roundedExactly(mode, x); n != nil {
		return IntOf(n)
	}
	c.RequireFinite(x, "float NaN to integer", "float infinity to integer")
	if rough := c.roughlyRounded(mode, x); rough != nil {
		return rough
	}
	return IntOf(t.ToInt(t.Round(mode, x)))
}

// RequireFinite raises "cannot convert ..." if x is NaN or infinite, ending the message with the words given.
func (c *Context) RequireFinite(x *term.Term, ifNaN, ifInfinite string) {
	if t := c.Floats(); c.Decide(t.Not(t.Finite(x))) {
		if c.Decide(t.IsNaN(x)) {
			c.RaiseWith(ValueError, c.OfFunction(NewStr("cannot convert "+ifNaN)))
		}
		c.RaiseWith(OverflowError, c.OfFunction(NewStr("cannot convert "+ifInfinite)))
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
			return RoundedQuotient(t, mode, args[0], args[1])
		}
	case x.Op() == term.OpSqrt || x.Op() == term.OpApply && isPower(x) && args[1] == t.Float(0.5):
		if n := c.modestInt(args[0]); n != nil {
			root := c.ApplyExternal(external.RootSymbol(), n)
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
	return x.Symbol().Name == external.PowerSymbol().Name
}

// modestInt returns the Int that x converts, if that is modest.
func (c *Context) modestInt(x *term.Term) *term.Term {
	if x.Op() == term.OpToFloat && c.within(x.Args()[0], -modestInts, modestInts) {
		return x.Args()[0]
	}
	return nil
}

// RoundedQuotient rounds the exact n / d, where d is not 0.
func RoundedQuotient(t *term.Table, mode term.RoundingMode, n, d *term.Term) *term.Term {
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
