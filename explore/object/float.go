package object

import (
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental/term"
)

// Float is a concrete float.
type Float float64

// SymFloat is a symbolic float. Its term is never a constant.
type SymFloat struct{ Term *term.Term }

// FloatType is the class float.
var FloatType = valueType("float")

// Type implements Value.
func (Float) Type() *Type { return FloatType }

// Type implements Value.
func (SymFloat) Type() *Type { return FloatType }

// FloatOf returns the value of a Float term.
func FloatOf(t *term.Term) Value {
	if f, ok := t.FloatValue(); ok {
		return Float(f)
	}
	return SymFloat{t}
}

// FloatTerm returns the term of a Float or a SymFloat.
func (c *Context) FloatTerm(v Value) *term.Term {
	if f, ok := v.(Float); ok {
		return c.Terms.Float(float64(f))
	}
	return v.(SymFloat).Term
}

func isFloat(v Value) bool {
	switch v.(type) {
	case Float, SymFloat:
		return true
	}
	return false
}

func (c *Context) floatBinary(op ir.Operator, _, _ Value) Value {
	return NotModelled("%s on floats", op)
}

func (c *Context) compareFloats(op ir.Comparison, _, _ Value) Value {
	return NotModelled("%s on floats", op)
}

// alikeFloats is `a is b or a == b`, the test of containers.
func (c *Context) alikeFloats(_, _ Value) Value { return NotModelled("comparing floats") }

func (c *Context) trueDivide(_, _ Value) Value { return NotModelled("true division") }

func (c *Context) negativePower(_, _ Value) Value { return NotModelled("a negative exponent") }

func init() { defineBuiltinTypes(FloatType) }
