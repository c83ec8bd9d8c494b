package object

import (
	"math/big"

	"pinaka-go/frontend/ir"
	"pinaka-go/incremental/term"
)

// IntBinary is a op b on plain ints, or nil if ints have no such operator.
func (c *Context) IntBinary(op ir.Operator, a, b Value) Value {
	switch op {
	case ir.MatrixMultiply:
		return nil
	case ir.Divide:
		return c.trueDivide(a, b)
	case ir.FloorDivide, ir.Modulo:
		if isZero := c.Holds(c.EqualInts(b, Zero)); isZero && op == ir.Modulo {
			return c.RaiseVerbatim(ZeroDivisionError, "integer modulo by zero")
		} else if isZero {
			return c.RaiseVerbatim(ZeroDivisionError, "integer division or modulo by zero")
		}
		b = c.Settled(b)
	case ir.ShiftLeft, ir.ShiftRight:
		if c.Holds(c.Less(b, Zero)) {
			return c.RaiseVerbatim(ValueError, "negative shift count")
		}
		if b = c.Settled(b); op == ir.ShiftLeft {
			c.NoteSize(b)
		}
	case ir.Power:
		if c.Holds(c.Less(b, Zero)) {
			return c.floatBinary(op, a, b)
		}
		b = c.Settled(b)
	}
	return c.Arithmetic(op, a, b)
}

// Arithmetic is a op b on plain ints where that raises nothing and gives an int.
func (c *Context) Arithmetic(op ir.Operator, a, b Value) Value {
	if x, ok := a.(Int); ok {
		if y, ok := b.(Int); ok {
			if z, ok := SmallArithmetic(op, x, y); ok {
				return c.Box(z)
			}
		}
	}
	if x, ok := NumOf(a); ok {
		if y, ok := NumOf(b); ok {
			return bigArithmetic(op, x, y)
		}
	}
	return IntOf(symbolicArithmetic[op](c.Terms, c.IntTerm(a), c.IntTerm(b)))
}

var symbolicArithmetic = [...]func(*term.Table, *term.Term, *term.Term) *term.Term{
	ir.Add:         (*term.Table).Add,
	ir.Subtract:    (*term.Table).Sub,
	ir.Multiply:    (*term.Table).Mul,
	ir.FloorDivide: (*term.Table).FloorDiv,
	ir.Modulo:      (*term.Table).Mod,
	ir.Power:       (*term.Table).Pow,
	ir.ShiftLeft:   (*term.Table).Shl,
	ir.ShiftRight:  (*term.Table).Shr,
	ir.BitAnd:      (*term.Table).BitAnd,
	ir.BitOr:       (*term.Table).BitOr,
	ir.BitXor:      (*term.Table).BitXor,
}

// SmallArithmetic is the machine's fast path: a op b, where that is plainly an Int.
func SmallArithmetic(op ir.Operator, a, b Int) (Int, bool) {
	switch op {
	case ir.Add:
		sum := a + b
		return sum, (sum > a) == (b > 0)
	case ir.Subtract:
		difference := a - b
		return difference, (difference < a) == (b > 0)
	case ir.Multiply:
		return a * b, a == Int(int32(a)) && b == Int(int32(b))
	case ir.FloorDivide, ir.Modulo:
		if b <= 0 {
			break
		}
		quotient, remainder := a/b, a%b
		if remainder < 0 {
			quotient, remainder = quotient-1, remainder+b
		}
		if op == ir.Modulo {
			return remainder, true
		}
		return quotient, true
	case ir.ShiftLeft:
		if 0 <= b && b < 63 {
			return a << b, a<<b>>b == a
		}
	case ir.ShiftRight:
		if b >= 0 {
			return a >> b, true
		}
	case ir.BitAnd:
		return a & b, true
	case ir.BitOr:
		return a | b, true
	case ir.BitXor:
		return a ^ b, true
	}
	return 0, false
}

func bigArithmetic(op ir.Operator, a, b term.Num) Value {
	switch op {
	case ir.Add:
		return IntOfNum(a.Add(b))
	case ir.Subtract:
		return IntOfNum(a.Sub(b))
	case ir.Multiply:
		return IntOfNum(a.Mul(b))
	case ir.FloorDivide:
		return IntOfNum(a.Div(b))
	case ir.Modulo:
		return IntOfNum(a.Mod(b))
	case ir.Power:
		return bigPower(a, b)
	case ir.ShiftLeft:
		if a.Sign() != 0 && term.N(MaxIntBits).Less(b) {
			return tooLarge("this shift")
		}
		return NewBigInt(new(big.Int).Lsh(a.Big(), shiftCount(b)))
	case ir.ShiftRight:
		return NewBigInt(new(big.Int).Rsh(a.Big(), shiftCount(b)))
	case ir.BitAnd:
		return NewBigInt(new(big.Int).And(a.Big(), b.Big()))
	case ir.BitOr:
		return NewBigInt(new(big.Int).Or(a.Big(), b.Big()))
	}
	return NewBigInt(new(big.Int).Xor(a.Big(), b.Big()))
}

// shiftCount caps a count at one that already shifts every bit out.
func shiftCount(count term.Num) uint {
	n, _ := count.Min(term.N(MaxIntBits + 1)).Int64()
	return uint(n)
}

func bigPower(base, exponent term.Num) Value {
	if term.N(MaxIntBits).Less(exponent.Mul(term.N(int64(base.BitLen() - 1)))) {
		return tooLarge("this power")
	}
	if base.BitLen() <= 1 && exponent.Sign() > 0 { // 0, 1 or -1: only the exponent's parity matters
		exponent = term.N(2).Sub(exponent.Mod(term.N(2)))
	}
	return NewBigInt(new(big.Int).Exp(base.Big(), exponent.Big(), nil))
}

// compareInts is a op b on plain ints, for one of the six orderings.
func (c *Context) compareInts(op ir.Comparison, a, b Value) Value {
	switch op {
	case ir.Equal:
		return c.EqualInts(a, b)
	case ir.NotEqual:
		return c.Not(c.EqualInts(a, b))
	case ir.Less:
		return c.Less(a, b)
	case ir.LessEqual:
		return c.AtMost(a, b)
	case ir.Greater:
		return c.Less(b, a)
	}
	return c.AtMost(b, a)
}
