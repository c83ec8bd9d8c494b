package object

import (
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental/term"
)

// numberBinary is a op b if both are builtin numbers that have the operator, and else nil.
func (c *Context) numberBinary(op ir.Operator, a, b Value) Value {
	if !IsNumber(a) || !IsNumber(b) {
		return nil
	}
	if IsFloat(a) || IsFloat(b) {
		if c.userTests() {
			c.Tests.Calculated(c, op, a, b)
		}
		return c.floatBinary(op, a, b)
	}
	if IsBool(a) && IsBool(b) {
		switch op {
		case ir.BitAnd:
			return c.And(a, b)
		case ir.BitOr:
			return c.Or(a, b)
		case ir.BitXor:
			return BoolOf(c.Terms.Ne(c.BoolTerm(a), c.BoolTerm(b)))
		}
	}
	return c.IntBinary(op, c.AsInt(a), c.AsInt(b))
}

// compareNumbers is a op b for one of the six orderings if both are builtin numbers, and else nil.
func (c *Context) compareNumbers(op ir.Comparison, a, b Value) Value {
	switch {
	case !IsNumber(a) || !IsNumber(b):
		return nil
	case IsFloat(a) || IsFloat(b):
		return c.CompareFloats(op, a, b)
	case IsBool(a) && IsBool(b) && op == ir.Equal:
		return BoolOf(c.Terms.Eq(c.BoolTerm(a), c.BoolTerm(b)))
	}
	return c.compareInts(op, c.AsInt(a), c.AsInt(b))
}

// ScalarOf returns the int, bool or float of a term.
func ScalarOf(t *term.Term) Value {
	switch t.Sort() {
	case term.Bool:
		return BoolOf(t)
	case term.Float:
		return FloatOf(t)
	}
	return IntOf(t)
}

// IsNumber reports whether v is an int, a bool or a float.
func IsNumber(v Value) bool {
	switch v.(type) {
	case Int, SymInt, Bool, SymBool, *BigInt, Float, SymFloat:
		return true
	}
	return false
}

// numberMethod makes a special method of a class of numbers. It accepts the operands that the class does.
func numberMethod(class *Type, compute func(c *Context, self, other Value) Value) NativeFunc {
	return func(c *Context, args []Value) Value {
		self, other := args[0], Plain(args[1])
		switch {
		case len(args) > 2 && OrNone(args[2]) != None: // a modulus
			return nil
		case !IsNumber(other) || IsFloat(other) && class != FloatType:
			return NotImplemented
		case class == IntType:
			self = c.AsInt(self) // only bool's own methods keep two bools a bool
		}
		return compute(c, self, other)
	}
}

func defineNumberOperators(class *Type, first, last ir.Operator) {
	for op := first; op <= last; op++ {
		parameters := "(self, other)"
		if op == ir.Power {
			parameters = "(self, other, modulus=)"
		}
		forward := func(c *Context, self, other Value) Value { return c.numberBinary(op, self, other) }
		reflected := func(c *Context, self, other Value) Value { return c.numberBinary(op, other, self) }
		class.define(Natives{
			operatorNames[op].forward + parameters:   numberMethod(class, forward),
			operatorNames[op].reflected + parameters: numberMethod(class, reflected),
		})
	}
}

func init() {
	defineNumberOperators(IntType, ir.Add, ir.BitXor)
	defineNumberOperators(BoolType, ir.BitAnd, ir.BitXor)
	defineNumberOperators(FloatType, ir.Add, ir.Power)
	for op := ir.Equal; op <= ir.GreaterEqual; op++ {
		compare := func(c *Context, self, other Value) Value { return c.compareNumbers(op, self, other) }
		for _, class := range []*Type{IntType, FloatType} {
			class.define(Natives{comparisonNames[op].forward + "(self, other)": numberMethod(class, compare)})
		}
	}
}
