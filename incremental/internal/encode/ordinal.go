package encode

import (
	"math"

	"pinaka-go/incremental/internal/z3"
	"pinaka-go/incremental/term"
)

// A float's ordinal is its place in the order of all floats: 0.0 is 0, -0.0 is -1, and NaN comes last.
// On ordinals, comparing and negating floats is linear arithmetic.
const (
	InfinityOrdinal = 0x7FF << 52
	nanOrdinal      = InfinityOrdinal + 1
)

func ordinalOf(f float64) int64 {
	switch {
	case math.IsNaN(f):
		return nanOrdinal
	case math.Signbit(f):
		return -1 - ordinalOf(-f)
	}
	return int64(math.Float64bits(f))
}

// FloatOfOrdinal returns the float at a place in the order.
func FloatOfOrdinal(ordinal int64) float64 {
	if ordinal < 0 {
		return -FloatOfOrdinal(-1 - ordinal)
	}
	return math.Float64frombits(uint64(ordinal))
}

// onOrdinals translates an operation that needs nothing of floats but their order.
func (e *Encoder) onOrdinals(op term.Op, args []z3.Expr) z3.Expr {
	if len(args) == 0 {
		return z3.Expr{} // an index outside its First
	}
	c, a, b := e.z3, args[0], args[len(args)-1]
	is := func(x z3.Expr, ordinal int64) z3.Expr { return c.Apply(z3.Eq, x, c.Int(ordinal)) }
	atMost := func(x z3.Expr, ordinal int64) z3.Expr { return c.Apply(z3.Le, x, c.Int(ordinal)) }
	above := func(x z3.Expr, ordinal int64) z3.Expr { return c.Apply(z3.Lt, c.Int(ordinal), x) }
	// notAbove differs from <= on ordinals only in that the two zeros are equal.
	notAbove := func(x, y z3.Expr) z3.Expr {
		return c.Apply(z3.Or, c.Apply(z3.Le, x, y), c.Apply(z3.And, atMost(x, 0), above(y, -2)))
	}
	mirrored := func() z3.Expr { return c.Apply(z3.Sub, c.Int(-1), a) }
	switch op {
	case term.OpFLe:
		return c.Apply(z3.And, atMost(b, InfinityOrdinal), notAbove(a, b))
	case term.OpFLt:
		return c.Apply(z3.And, atMost(b, InfinityOrdinal), c.Apply(z3.Not, notAbove(b, a)))
	case term.OpFEq:
		return c.Apply(z3.And, atMost(b, InfinityOrdinal), notAbove(a, b), notAbove(b, a))
	case term.OpIsNaN:
		return above(a, InfinityOrdinal)
	case term.OpIsInf:
		return c.Apply(z3.Or, is(a, InfinityOrdinal), atMost(a, -1-InfinityOrdinal))
	case term.OpSignBit:
		return atMost(a, -1)
	case term.OpFNeg:
		return c.Apply(z3.Ite, atMost(a, InfinityOrdinal), mirrored(), a)
	case term.OpFAbs:
		return c.Apply(z3.Ite, atMost(a, -1), mirrored(), a)
	default:
		return z3.Expr{}
	}
}
