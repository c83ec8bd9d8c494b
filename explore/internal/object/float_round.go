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
			return external.RoundedQuotient(t, mode, args[0], args[1])
		}
	case external.IsRoot(x):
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

// modestInt returns the Int that x converts, if that is modest.
func (c *Context) modestInt(x *term.Term) *term.Term {
	if x.Op() == term.OpToFloat && c.within(x.Args()[0], -modestInts, modestInts) {
		return x.Args()[0]
	}
	return nil
}

// roughlyRounded approximates the rounding of a finite float, in a coarse proof. Otherwise it returns nil.
func (c *Context) roughlyRounded(mode term.RoundingMode, x *term.Term) Value {
	e, ok := external.EstimateOf(x)
	if !ok || !c.Approximations.Coarse || x.IsOpen() {
		return nil
	}
	result := c.Approximation(term.Symbol{Sort: term.Int})()
	natural := c.Floats().Natural(e.N)
	ifNatural, ifNegative := e.Bounds(c.Terms, mode, c.IntTerm(result))
	if c.Implies(natural) {
		c.Assume(ifNatural)
	} else {
		c.Assume(c.Terms.Ite(natural, ifNatural, ifNegative))
	}
	return result
}
