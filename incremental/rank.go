package incremental

import (
	"math"

	"pinaka-go/incremental/term"
	"pinaka-go/incremental/z3"
)

// A float's rank is its place in the order of all floats: 0.0 is 0, -0.0 is -1, and NaN comes last.
// On ranks, comparing and negating floats is linear arithmetic.
const (
	infinityRank = 0x7FF << 52
	nanRank      = infinityRank + 1
)

func rankOf(f float64) int64 {
	switch {
	case math.IsNaN(f):
		return nanRank
	case math.Signbit(f):
		return -1 - rankOf(-f)
	}
	return int64(math.Float64bits(f))
}

func floatOfRank(rank int64) float64 {
	if rank < 0 {
		return -floatOfRank(-1 - rank)
	}
	return math.Float64frombits(uint64(rank))
}

// onRanks translates an operation that needs nothing of floats but their order.
func (e *encoder) onRanks(op term.Op, args []z3.Expr) z3.Expr {
	if len(args) == 0 {
		return z3.Expr{} // an index outside its First
	}
	c, a, b := e.z3, args[0], args[len(args)-1]
	is := func(x z3.Expr, rank int64) z3.Expr { return c.Apply(z3.Eq, x, c.Int(rank)) }
	atMost := func(x z3.Expr, rank int64) z3.Expr { return c.Apply(z3.Le, x, c.Int(rank)) }
	above := func(x z3.Expr, rank int64) z3.Expr { return c.Apply(z3.Lt, c.Int(rank), x) }
	// notAbove differs from <= on ranks only in that the two zeros are equal.
	notAbove := func(x, y z3.Expr) z3.Expr {
		return c.Apply(z3.Or, c.Apply(z3.Le, x, y), c.Apply(z3.And, atMost(x, 0), above(y, -2)))
	}
	mirrored := func() z3.Expr { return c.Apply(z3.Sub, c.Int(-1), a) }
	switch op {
	case term.OpFLe:
		return c.Apply(z3.And, atMost(b, infinityRank), notAbove(a, b))
	case term.OpFLt:
		return c.Apply(z3.And, atMost(b, infinityRank), c.Apply(z3.Not, notAbove(b, a)))
	case term.OpFEq:
		return c.Apply(z3.And, atMost(b, infinityRank), notAbove(a, b), notAbove(b, a))
	case term.OpIsNaN:
		return above(a, infinityRank)
	case term.OpIsInf:
		return c.Apply(z3.Or, is(a, infinityRank), atMost(a, -1-infinityRank))
	case term.OpSignBit:
		return atMost(a, -1)
	case term.OpFNeg:
		return c.Apply(z3.Ite, atMost(a, infinityRank), mirrored(), a)
	case term.OpFAbs:
		return c.Apply(z3.Ite, atMost(a, -1), mirrored(), a)
	default:
		return z3.Expr{}
	}
}
