package z3

/*
#cgo noescape bridge_apply
#cgo nocallback bridge_apply
#cgo noescape bridge_call
#cgo nocallback bridge_call
#include <stdlib.h>
#include "bridge.h"
*/
import "C"

import (
	"math"
	"math/big"
	"slices"
	"unsafe"
)

// An Expr is a Z3 term. The zero Expr stands for one that could not be built.
type Expr struct{ ast C.Z3_ast }

// A Sort is Bool, Int or a BitVector. Floats are made from bit-vectors.
type Sort int

// The sorts that have no parameter.
const (
	Bool Sort = C.SORT_BOOL
	Int  Sort = C.SORT_INT
)

// BitVector returns the sort of bit-vectors of a positive width.
func BitVector(width int) Sort { return Sort(width) }

// An Op is an operator of SMT-LIB.
type Op int

// Bit-vectors are read as signed, and floats round to the nearest, ties to even.
const (
	Not Op = C.OP_NOT
	And Op = C.OP_AND
	Or  Op = C.OP_OR
	Ite Op = C.OP_ITE
	Eq  Op = C.OP_EQ

	Add Op = C.OP_ADD
	Sub Op = C.OP_SUB
	Mul Op = C.OP_MUL
	Le  Op = C.OP_LE
	Lt  Op = C.OP_LT

	BitsAdd      Op = C.OP_BV_ADD
	BitsSub      Op = C.OP_BV_SUB
	BitsMul      Op = C.OP_BV_MUL
	BitsNeg      Op = C.OP_BV_NEG
	BitsQuotient Op = C.OP_BV_QUOTIENT // Rounds toward zero.
	BitsMod      Op = C.OP_BV_MOD      // Has the sign of the divisor.
	BitsLe       Op = C.OP_BV_LE
	BitsLt       Op = C.OP_BV_LT
	BitsAnd      Op = C.OP_BV_AND
	BitsOr       Op = C.OP_BV_OR
	BitsXor      Op = C.OP_BV_XOR
	BitsShl      Op = C.OP_BV_SHL
	BitsShr      Op = C.OP_BV_SHR

	FloatAdd        Op = C.OP_FP_ADD
	FloatSub        Op = C.OP_FP_SUB
	FloatMul        Op = C.OP_FP_MUL
	FloatDiv        Op = C.OP_FP_DIV
	FloatSqrt       Op = C.OP_FP_SQRT
	FloatNeg        Op = C.OP_FP_NEG
	FloatAbs        Op = C.OP_FP_ABS
	FloatFloor      Op = C.OP_FP_FLOOR
	FloatCeil       Op = C.OP_FP_CEIL
	FloatTrunc      Op = C.OP_FP_TRUNC
	FloatRound      Op = C.OP_FP_ROUND
	FloatEq         Op = C.OP_FP_EQ
	FloatLe         Op = C.OP_FP_LE
	FloatLt         Op = C.OP_FP_LT
	FloatIsNaN      Op = C.OP_FP_IS_NAN
	FloatIsInf      Op = C.OP_FP_IS_INF
	FloatIsNegative Op = C.OP_FP_IS_NEGATIVE
	FloatFromBits   Op = C.OP_FP_FROM_BITS   // Reinterprets 64 bits.
	FloatFromSigned Op = C.OP_FP_FROM_SIGNED // Rounds the value of a bit-vector.
)

// accepts reports whether op takes n operands: the bridge reads them unchecked.
func (op Op) accepts(n int) bool {
	switch op {
	case And, Or:
		return true
	case Add, Sub, Mul:
		return n > 0
	case Ite:
		return n == 3
	case Not, BitsNeg, FloatSqrt, FloatNeg, FloatAbs, FloatFloor, FloatCeil, FloatTrunc, FloatRound,
		FloatIsNaN, FloatIsInf, FloatIsNegative, FloatFromBits, FloatFromSigned:
		return n == 1
	default:
		return n == 2
	}
}

// Apply returns op applied to args.
func (c *Context) Apply(op Op, args ...Expr) Expr {
	if c.unusable(args...) || !op.accepts(len(args)) {
		return Expr{}
	}
	return c.hold(C.bridge_apply(c.bridge, C.bridge_op(op), C.uint(len(args)), asts(args)))
}

// Call applies the uninterpreted function that has this name, this result and the sorts of args.
// With no args it is a constant. A name lies in [0, 2**29).
func (c *Context) Call(name int, result Sort, args ...Expr) Expr {
	if c.unusable(args...) {
		return Expr{}
	}
	return c.hold(C.bridge_call(c.bridge, C.int(name), C.int(result), C.uint(len(args)), asts(args)))
}

// Bool returns true or false.
func (c *Context) Bool(value bool) Expr {
	if value {
		return c.Apply(And)
	}
	return c.Apply(Or)
}

// Int returns an integer.
func (c *Context) Int(value int64) Expr { return c.small(value, Int) }

// maxNumberBits caps a numeral. Z3 reads one in quadratic time, and cannot be interrupted meanwhile.
const maxNumberBits = 1 << 17

// Number returns an integer, or a bit-vector that holds it in two's complement.
func (c *Context) Number(value *big.Int, sort Sort) Expr {
	if sort != Int && value.Sign() < 0 {
		value = new(big.Int).Mod(value, new(big.Int).Lsh(big.NewInt(1), uint(sort)))
	}
	if value.BitLen() > maxNumberBits {
		return Expr{}
	}
	if value.IsInt64() || c.Abandoned() {
		return c.small(value.Int64(), sort)
	}
	decimal := C.CString(value.String())
	defer C.free(unsafe.Pointer(decimal))
	return c.hold(C.bridge_large(c.bridge, decimal, C.int(sort)))
}

func (c *Context) small(value int64, sort Sort) Expr {
	if c.Abandoned() {
		return Expr{}
	}
	return c.hold(C.bridge_small(c.bridge, C.int64_t(value), C.int(sort)))
}

// Float returns a double.
func (c *Context) Float(value float64) Expr {
	return c.Apply(FloatFromBits, c.Number(new(big.Int).SetUint64(math.Float64bits(value)), BitVector(64)))
}

// Extract returns the bits of x from high down to low.
func (c *Context) Extract(x Expr, high, low int) Expr { return c.indexed(C.OP_EXTRACT, high, low, x) }

// SignExtend returns x with extra more copies of its top bit.
func (c *Context) SignExtend(x Expr, extra int) Expr { return c.indexed(C.OP_SIGN_EXTEND, extra, 0, x) }

// ZeroExtend returns x below extra more zeros.
func (c *Context) ZeroExtend(x Expr, extra int) Expr { return c.indexed(C.OP_ZERO_EXTEND, extra, 0, x) }

// FloatToSigned truncates x to a bit-vector. The result is unspecified where it does not fit.
func (c *Context) FloatToSigned(x Expr, width int) Expr {
	return c.indexed(C.OP_FP_TO_SIGNED, width, 0, x)
}

func (c *Context) indexed(op C.bridge_op, i, j int, x Expr) Expr {
	if c.unusable(x) {
		return Expr{}
	}
	return c.hold(C.bridge_indexed(c.bridge, op, C.uint(i), C.uint(j), x.ast))
}

func (c *Context) unusable(args ...Expr) bool {
	return c.Abandoned() || slices.Contains(args, Expr{})
}

func (c *Context) hold(ast C.Z3_ast) Expr {
	if ast == nil {
		c.fail()
		return Expr{}
	}
	c.held = append(c.held, Expr{ast})
	return Expr{ast}
}

// asts views terms as a C array.
func asts(terms []Expr) *C.Z3_ast { return (*C.Z3_ast)(unsafe.Pointer(unsafe.SliceData(terms))) }
