package object

import (
	"math"

	"pinaka-go/incremental/term"
)

// A proof seldom needs more of int(n / 1.3) or int(sqrt(n)) than its size beside n. Linear bounds
// give that, and keep the floats out of every later query.

// estimate says that a float lies between least * n and most * n, with both factors in units of 1 / unitFactor.
type estimate struct {
	n           *term.Term
	least, most int64
}

const unitFactor = 1 << 16

// estimateOf bounds a finite float that is the square root of an int, or an int scaled by a positive constant.
func estimateOf(x *term.Term) (estimate, bool) {
	args := x.Args()
	if len(args) == 2 && x.Op() == term.OpFMul && args[0].IsConst() {
		args = []*term.Term{args[1], args[0]}
	}
	if len(args) == 0 || args[0].Op() != term.OpToFloat {
		return estimate{}, false
	}
	n := args[0].Args()[0]
	factor, _ := args[len(args)-1].FloatValue()
	switch {
	case x.Op() == term.OpSqrt, x.Op() == term.OpApply && isPower(x) && factor == 0.5:
		return estimate{n, 0, unitFactor}, true
	case x.Op() == term.OpFDiv:
		factor = 1 / factor
	case x.Op() != term.OpFMul:
		return estimate{}, false
	}
	if factor > 1.0/unitFactor && factor < unitFactor {
		units := int64(math.Round(factor * unitFactor))
		return estimate{n, units - 1, units + 1}, true // half a unit is far more than the roundings come to
	}
	return estimate{}, false
}

// roughlyRounded approximates the rounding of a finite float, in a coarse proof. Otherwise it returns nil.
func (c *Context) roughlyRounded(mode term.RoundingMode, x *term.Term) Value {
	e, ok := estimateOf(x)
	if !ok || !c.Approximations.Coarse || x.IsOpen() {
		return nil
	}
	t, result := c.Terms, c.Approximation(term.Symbol{Sort: term.Int})()
	r := t.Scale(term.N(unitFactor), c.IntTerm(result))
	least, most := t.Scale(term.N(e.least), e.n), t.Scale(term.N(e.most), e.n)
	between := func(lo, hi *term.Term, towardsZero term.RoundingMode) *term.Term {
		almostOne := t.Int(unitFactor - 1)
		if mode != term.Ceil && (mode != term.Trunc || towardsZero != term.Ceil) {
			lo = t.Sub(lo, almostOne)
		}
		if mode != term.Floor && (mode != term.Trunc || towardsZero != term.Floor) {
			hi = t.Add(hi, almostOne)
		}
		return t.And(t.Le(lo, r), t.Le(r, hi))
	}
	natural := c.Floats().Natural(e.n)
	if c.Implies(natural) {
		c.Assume(between(least, most, term.Floor))
	} else {
		c.Assume(t.Ite(natural, between(least, most, term.Floor), between(most, least, term.Ceil)))
	}
	return result
}
