package external

import (
	"math"

	"pinaka-go/incremental/term"
)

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

// IsRoot reports whether a Float term is the square root of its first argument.
func IsRoot(x *term.Term) bool {
	if x.Op() == term.OpApply && x.Symbol().Name == PowerSymbol().Name {
		exponent, _ := x.Args()[1].FloatValue()
		return exponent == 0.5
	}
	return x.Op() == term.OpSqrt
}

// A proof seldom needs more of int(n / 1.3) or int(sqrt(n)) than its size beside n. Linear bounds
// give that, and keep the floats out of every later query.

// Estimate says that a float lies between least * N and most * N, with both factors in units of 1 / unitFactor.
type Estimate struct {
	N           *term.Term
	least, most int64
}

const unitFactor = 1 << 16

// EstimateOf bounds a finite float that is the square root of an int, or an int scaled by a positive constant.
func EstimateOf(x *term.Term) (Estimate, bool) {
	args := x.Args()
	if len(args) == 2 && x.Op() == term.OpFMul && args[0].IsConst() {
		args = []*term.Term{args[1], args[0]}
	}
	if len(args) == 0 || args[0].Op() != term.OpToFloat {
		return Estimate{}, false
	}
	n := args[0].Args()[0]
	factor, _ := args[len(args)-1].FloatValue()
	switch {
	case IsRoot(x):
		return Estimate{n, 0, unitFactor}, true
	case x.Op() == term.OpFDiv:
		factor = 1 / factor
	case x.Op() != term.OpFMul:
		return Estimate{}, false
	}
	if factor > 1.0/unitFactor && factor < unitFactor {
		units := int64(math.Round(factor * unitFactor))
		return Estimate{n, units - 1, units + 1}, true // half a unit is far more than the roundings come to
	}
	return Estimate{}, false
}

// Bounds returns what holds of the rounded float, for each sign of N.
func (e Estimate) Bounds(t *term.Table, mode term.RoundingMode, rounded *term.Term) (ifNatural, ifNegative *term.Term) {
	r := t.Scale(term.N(unitFactor), rounded)
	least, most := t.Scale(term.N(e.least), e.N), t.Scale(term.N(e.most), e.N)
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
	return between(least, most, term.Floor), between(most, least, term.Ceil)
}
