package lower

import (
	"math"
	"math/big"

	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// Constant returns the value of a literal, a signed number or a tuple of such.
func Constant(e syntax.Expr) (ir.Constant, bool) {
	switch e := e.(type) {
	case *syntax.Constant:
		switch value := e.Value.(type) {
		case syntax.Str:
			return ir.Str(value), true
		case syntax.Ellipsis:
			return ir.Ellipsis{}, true
		}
		return e.Value, true
	case *syntax.Name:
		return true, e.ID == "__debug__"
	case *syntax.UnaryOp:
		if literal, ok := e.Operand.(*syntax.Constant); ok && e.Op == syntax.USub {
			return negate(literal.Value)
		}
	case *syntax.Tuple:
		return constantTuple(e.Elts)
	}
	return nil, false
}

func negate(value any) (ir.Constant, bool) {
	switch value := value.(type) {
	case int64:
		return -value, true
	case float64:
		return -value, true
	case complex128:
		return -value, true
	case *big.Int:
		negative := new(big.Int).Neg(value)
		if negative.IsInt64() {
			return negative.Int64(), true
		}
		return negative, true
	}
	return nil, false
}

func constantTuple(items []syntax.Expr) (ir.Constant, bool) {
	tuple := ir.Tuple{}
	for _, item := range items {
		value, ok := Constant(item)
		if !ok {
			return nil, false
		}
		tuple = append(tuple, value)
	}
	return tuple, true
}

// constantTruth returns the truth of the literals that people write as a test.
func constantTruth(e syntax.Expr) (truth, known bool) {
	literal, ok := e.(*syntax.Constant)
	if !ok {
		return false, false
	}
	switch value := literal.Value.(type) {
	case nil:
		return false, true
	case bool:
		return value, true
	case int64:
		return value != 0, true
	}
	return false, false
}

// constant returns the operand for a value. Equal scalars and strings share one.
func (b *builder) constant(value ir.Constant) ir.Reg {
	var key any
	switch v := value.(type) {
	case nil, bool, int64, ir.Ellipsis:
		key = v
	case float64:
		key = math.Float64bits(v)
	case ir.Str:
		key = strKey(v)
	default:
		return b.newConstant(value)
	}
	r, ok := b.constants[key]
	if !ok {
		r = b.newConstant(value)
		b.constants[key] = r
	}
	return r
}

// strKey keeps apart the lone surrogates, which a conversion to string would all replace alike.
func strKey(s ir.Str) string {
	key := make([]byte, 0, 3*len(s))
	for _, r := range s {
		key = append(key, byte(r), byte(r>>8), byte(r>>16))
	}
	return string(key)
}

func (b *builder) newConstant(value ir.Constant) ir.Reg {
	b.fn.Constants = append(b.fn.Constants, value)
	return ^ir.Reg(len(b.fn.Constants) - 1)
}

func (b *builder) str(text string) ir.Reg { return b.constant(ir.Str(text)) }

func (b *builder) integer(n int) ir.Reg { return b.constant(int64(n)) }
