package object

import (
	"math/big"

	"pinaka-go/incremental/term"
)

// Int is a concrete int that fits 64 bits.
type Int int64

// BigInt is a concrete int that does not.
type BigInt struct{ num term.Num }

// SymInt is a symbolic int. Its term is never a constant.
type SymInt struct{ Term *term.Term }

// IntType is the class int.
var IntType = valueType("int")

// Type implements Value.
func (Int) Type() *Type { return IntType }

// Type implements Value.
func (*BigInt) Type() *Type { return IntType }

// Type implements Value.
func (SymInt) Type() *Type { return IntType }

var (
	Zero     Value = Int(0)
	One      Value = Int(1)
	MinusOne Value = Int(-1)
)

// NewInt returns n as a value.
func NewInt[N int | int32 | int64](n N) Value { return Int(n) }

// NewBigInt returns n, which the caller must not change afterwards, as a value.
func NewBigInt(n *big.Int) Value { return IntOfNum(term.BigNum(n)) }

// IntOfNum returns n as a value.
func IntOfNum(n term.Num) Value {
	if small, ok := n.Int64(); ok {
		return Int(small)
	}
	if n.BitLen() > MaxIntBits {
		return tooLarge("an integer of over a million digits")
	}
	return &BigInt{n}
}

// NumOf returns the number in a concrete int.
func NumOf(v Value) (term.Num, bool) {
	switch v := v.(type) {
	case Int:
		return term.N(int64(v)), true
	case *BigInt:
		return v.num, true
	}
	return term.Num{}, false
}

// IntOf returns the value of an Int term.
func IntOf(t *term.Term) Value {
	if t.Op() != term.OpConst {
		return SymInt{shallow(t)}
	}
	if n, ok := t.Int64(); ok {
		return Int(n)
	}
	n, _ := t.BigInt()
	return NewBigInt(n)
}

// IntTerm returns the term of an Int, a BigInt or a SymInt.
func (c *Context) IntTerm(v Value) *term.Term {
	switch v := v.(type) {
	case Int:
		return c.Terms.Int(int64(v))
	case *BigInt:
		return c.Terms.Num(v.num)
	}
	return Operand[SymInt](v).Term
}

// AsInt returns an int, a bool or an instance of int's subclass as a plain int, and anything else as nil.
func (c *Context) AsInt(v Value) Value {
	switch x := v.(type) {
	case Int, SymInt, *BigInt:
		return v
	case Bool:
		if x {
			return One
		}
		return Zero
	case SymBool:
		return IntOf(c.Terms.Ite(x.Term, c.Terms.Int(1), c.Terms.Int(0)))
	case *Instance:
		if x.payload != nil {
			return c.AsInt(x.payload)
		}
	}
	return nil
}

// Integer is AsInt for an argument that must be an int.
func (c *Context) Integer(v Value) Value {
	if n := c.AsInt(v); n != nil {
		return n
	}
	if v.Type().Lookup(c, "__index__") != nil {
		return NotModelled("an object with __index__ in this place")
	}
	return c.Raise(TypeError, "'%s' object cannot be interpreted as an integer", v.Type().Name)
}

func (c *Context) absolute(v Value) Value {
	if n, ok := v.(Int); ok && n >= 0 {
		return v
	}
	if n, ok := NumOf(v); ok {
		return IntOfNum(n.Abs())
	}
	return IntOf(c.Terms.Abs(c.IntTerm(v)))
}

func init() {
	defineBuiltinTypes(IntType)
	defineIntrinsics(Natives{
		"settled(n)": func(c *Context, args []Value) Value { return c.Settled(args[0]) },
	})
	plain := func(c *Context, args []Value) Value { return c.AsInt(args[0]) }
	IntType.define(Natives{
		"new(*args)": func(c *Context, args []Value) Value {
			if len(args) == 1 && IsFloat(args[0]) {
				return c.FloatToInt(term.Trunc, args[0])
			}
			if len(args) == 1 && args[0].Type().native {
				return c.AsInt(args[0])
			}
			return nil
		},
		"__int__(self)": plain, "__index__(self)": plain, "__pos__(self)": plain, "__trunc__(self)": plain,
		"__floor__(self)": plain, "__ceil__(self)": plain, "conjugate(self)": plain,
		"@real(self)": plain, "@numerator(self)": plain,
		"@imag(self)":        func(*Context, []Value) Value { return Zero },
		"@denominator(self)": func(*Context, []Value) Value { return One },
		"is_integer(self)":   func(*Context, []Value) Value { return True },
		"__bool__(self)":     func(c *Context, args []Value) Value { return Truth(c, args[0]) },
		"__abs__(self)":      func(c *Context, args []Value) Value { return c.absolute(c.AsInt(args[0])) },
		"__neg__(self)":      func(c *Context, args []Value) Value { return c.Subtract(Zero, c.AsInt(args[0])) },
		"__invert__(self)":   func(c *Context, args []Value) Value { return c.Subtract(MinusOne, c.AsInt(args[0])) },
		"bit_length(self)": func(c *Context, args []Value) Value {
			return IntOf(c.Terms.BitLength(c.IntTerm(c.AsInt(args[0]))))
		},
		"bit_count(self)": func(c *Context, args []Value) Value {
			return IntOf(c.Terms.BitCount(c.IntTerm(c.AsInt(args[0]))))
		},
	})
}
