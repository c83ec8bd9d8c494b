package object

import (
	"pinaka-go/frontend"
	"pinaka-go/incremental/term"
)

// Bool is a concrete bool.
type Bool bool

// SymBool is a symbolic bool. Its term is never a constant.
type SymBool struct{ Term *term.Term }

// The two bools.
var (
	True  Value = Bool(true)
	False Value = Bool(false)
)

// BoolType is the class bool.
var BoolType = func() *Type {
	t := nativeType("bool", IntType)
	t.final, t.slotsOnly = true, true
	return t
}()

// Type implements Value.
func (Bool) Type() *Type { return BoolType }

// Type implements Value.
func (SymBool) Type() *Type { return BoolType }

// BoolOf returns the value of a Bool term.
func BoolOf(t *term.Term) Value {
	if b, ok := t.BoolValue(); ok {
		return Bool(b)
	}
	return SymBool{shallow(t)}
}

// BoolTerm returns the term of a Bool or a SymBool.
func (c *Context) BoolTerm(v Value) *term.Term {
	if b, ok := v.(Bool); ok {
		return c.Terms.Bool(bool(b))
	}
	return Operand[SymBool](v).Term
}

// IsBool reports whether v is a bool, concrete or symbolic.
func IsBool(v Value) bool {
	switch v.(type) {
	case Bool, SymBool:
		return true
	}
	return false
}

func (c *Context) negateIf(negate bool, v Value) Value {
	if negate {
		return c.Not(v)
	}
	return v
}

// Truth is bool(v): a Bool, a SymBool, or a call that gives one.
func Truth(c *Context, v Value) Value {
	switch v := v.(type) {
	case Bool, SymBool:
		return v
	case Int:
		return Bool(v != 0)
	case *BigInt, SymInt:
		c.Observed(v)
		return c.Not(c.EqualInts(v, Zero))
	case Float:
		return Bool(v != 0)
	case SymFloat:
		return BoolOf(c.Terms.Ne(v.Term, c.Terms.Float(0)))
	case *Singleton:
		if v == NotImplemented && c.Version >= frontend.Python314 {
			c.Raise(TypeError, "NotImplemented should not be used in a boolean context")
		}
		return Bool(v != None)
	case sized:
		return c.Less(Zero, v.length(c))
	}
	if class := v.Type(); class.Lookup(c, "__bool__") == nil && class.Lookup(c, "__len__") == nil {
		return True
	}
	return c.Defer("truth", v)
}

func init() {
	defineBuiltinTypes(BoolType)
	BoolType.define(Natives{
		"__invert__(self)": func(c *Context, args []Value) Value { return c.Subtract(MinusOne, c.AsInt(args[0])) },
		"new(value=)":      func(c *Context, args []Value) Value { return Truth(c, OrNone(args[0])) },
	})
}
