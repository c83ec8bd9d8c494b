package theory

import "pinaka-go/incremental/term"

// Features is a set of the kinds of operation that linear arithmetic cannot say exactly.
type Features uint8

// The features.
const (
	Nonlinear  Features = 1 << iota // products, powers, and division by what is not a positive constant
	Bitwise                         // shifts and operations on bits
	Floating                        // float arithmetic and conversions
	Quantified                      // a First, which hides a bounded quantifier
	External                        // a function that only Go can evaluate
	Tabulated                       // one that a table gives, such as a class of Unicode; it is External too
)

// FeaturesOfRoot classifies the operation at the root of t.
func FeaturesOfRoot(t *term.Term) Features {
	switch t.Op() {
	case term.OpMul, term.OpPow:
		return Nonlinear
	case term.OpFloorDiv, term.OpMod:
		if !dividesByConstant(t) {
			return Nonlinear
		}
	case term.OpShl, term.OpShr, term.OpBitAnd, term.OpBitOr, term.OpBitXor, term.OpBitLength, term.OpBitCount:
		return Bitwise
	case term.OpFAdd, term.OpFSub, term.OpFMul, term.OpFDiv, term.OpSqrt, term.OpFmod,
		term.OpFloor, term.OpCeil, term.OpTrunc, term.OpHalfEven, term.OpToFloat, term.OpToInt, term.OpRatio:
		return Floating
	case term.OpFirst:
		return Quantified
	case term.OpApply:
		if IsTabulated(t) {
			return External | Tabulated
		}
		if t.Symbol().Eval != nil {
			return External
		}
	default:
	}
	return 0
}

func dividesByConstant(t *term.Term) bool {
	k, ok := t.Args()[1].Num()
	return ok && k.Sign() > 0
}

// IsInput reports whether a model gives t its value.
func IsInput(t *term.Term) bool { return t.Op() == term.OpApply && t.Symbol().Eval == nil }

// ClosedArgs returns the operands that have a value of their own.
func ClosedArgs(t *term.Term) []*term.Term {
	if t.Op() == term.OpFirst {
		return t.Args()[:1]
	}
	return t.Args()
}
