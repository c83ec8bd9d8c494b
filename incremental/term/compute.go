package term

import (
	"math"
	"math/big"
)

// maxBits caps the size of a computed product, power or shift.
const maxBits = 1 << 20

// Compute applies a unary or binary operation on numbers; a unary one ignores b. It returns the
// zero Value if the result is too large.
func Compute(op Op, a, b Value) Value {
	switch {
	case !a.Known() || !b.Known():
		return Value{}
	case a.sort == Float:
		return floatOperation(op, a.Float(), b.Float())
	}
	switch op {
	case OpEq, OpIff:
		return BoolValue(a.num.Equal(b.num))
	case OpLe:
		return BoolValue(!b.num.Less(a.num))
	case OpAbs:
		return NumValue(a.num.Abs())
	case OpBitLength:
		return IntValue(int64(a.num.BitLen()))
	case OpBitCount:
		return IntValue(int64(a.num.bitCount()))
	case OpToFloat:
		return FloatValue(a.num.Float())
	case OpRatio:
		return FloatValue(ratio(a.num, b.num))
	default:
		return intBinary(op, a.num, b.num)
	}
}

func intBinary(op Op, a, b Num) Value {
	switch op {
	case OpMul:
		if a.BitLen()+b.BitLen() > maxBits {
			return Value{}
		}
		return NumValue(a.Mul(b))
	case OpFloorDiv:
		return NumValue(a.Div(b))
	case OpMod:
		return NumValue(a.Mod(b))
	case OpMin:
		return NumValue(a.Min(b))
	case OpMax:
		return NumValue(a.Max(b))
	case OpPow:
		return pow(a, b.Max(Num{}))
	case OpShl:
		if a.Is(0) {
			return NumValue(a)
		}
		return Compute(OpMul, NumValue(a), pow(N(2), b.Max(Num{})))
	case OpShr:
		return NumValue(a.Div(PowerOfTwo(int(Between(0, int64(a.BitLen())).Clamp(b).small))))
	default:
		return NumValue(bitwise(op, a, b))
	}
}

func bitwise(op Op, a, b Num) Num {
	small, large := a.small^b.small, (*big.Int).Xor
	switch op {
	case OpBitAnd:
		small, large = a.small&b.small, (*big.Int).And
	case OpBitOr:
		small, large = a.small|b.small, (*big.Int).Or
	default:
	}
	if a.large == nil && b.large == nil {
		return N(small)
	}
	return BigNum(large(new(big.Int), a.Big(), b.Big()))
}

func pow(base, exponent Num) Value {
	switch {
	case exponent.Is(0) || base.Is(-1) && exponent.Mod(N(2)).Is(0):
		return IntValue(1)
	case base.BitLen() <= 1:
		return NumValue(base)
	case exponent.BitLen() > 30 || int64(base.BitLen())*exponent.small > maxBits:
		return Value{}
	case base.Is(2):
		return NumValue(PowerOfTwo(int(exponent.small)))
	}
	return BigValue(new(big.Int).Exp(base.Big(), exponent.Big(), nil))
}

func ratio(a, b Num) float64 {
	switch {
	case b.Is(0):
		return math.NaN()
	case a.BitLen() <= 53 && b.BitLen() <= 53:
		return float64(a.small) / float64(b.small)
	}
	f, _ := new(big.Rat).SetFrac(a.Abs().Big(), b.Abs().Big()).Float64()
	if (a.Sign() < 0) != (b.Sign() < 0) {
		return -f
	}
	return f
}

func floatOperation(op Op, a, b float64) Value {
	switch op {
	case OpFEq:
		return BoolValue(a == b)
	case OpFLt:
		return BoolValue(a < b)
	case OpFLe:
		return BoolValue(a <= b)
	case OpIsNaN:
		return BoolValue(math.IsNaN(a))
	case OpIsInf:
		return BoolValue(math.IsInf(a, 0))
	case OpSignBit:
		return BoolValue(math.Signbit(a) && !math.IsNaN(a))
	case OpToInt:
		return NumValue(TruncNum(a))
	default:
		return FloatValue(floatArithmetic(op, a, b))
	}
}

func floatArithmetic(op Op, a, b float64) float64 {
	switch op {
	case OpFAdd:
		return a + b
	case OpFSub:
		return a - b
	case OpFMul:
		return a * b
	case OpFDiv:
		return a / b
	case OpFNeg:
		return -a
	case OpFAbs:
		return math.Abs(a)
	case OpSqrt:
		return math.Sqrt(a)
	case OpFmod:
		return math.Mod(a, b)
	case OpFloor:
		return math.Floor(a)
	case OpCeil:
		return math.Ceil(a)
	case OpTrunc:
		return math.Trunc(a)
	default:
		return math.RoundToEven(a)
	}
}
