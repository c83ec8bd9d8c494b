package object

import (
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental/term"
)

// numberBinary is a op b if both are builtin numbers that have the operator, and else nil.
func (c *Context) numberBinary(op ir.Operator, a, b Value) Value {
	if !isNumber(a) || !isNumber(b) {
		return nil
	}
	if isFloat(a) || isFloat(b) {
		return c.floatBinary(op, a, b)
	}
	if isBool(a) && isBool(b) {
		switch op {
		case ir.BitAnd:
			return c.and(a, b)
		case ir.BitOr:
			return c.or(a, b)
		case ir.BitXor:
			return BoolOf(c.Terms.Ne(c.BoolTerm(a), c.BoolTerm(b)))
		}
	}
	return c.intBinary(op, c.asInt(a), c.asInt(b))
}

// compareNumbers is a op b for one of the six orderings if both are builtin numbers, and else nil.
func (c *Context) compareNumbers(op ir.Comparison, a, b Value) Value {
	switch {
	case !isNumber(a) || !isNumber(b):
		return nil
	case isFloat(a) || isFloat(b):
		return c.compareFloats(op, a, b)
	case isBool(a) && isBool(b) && op == ir.Equal:
		return BoolOf(c.Terms.Eq(c.BoolTerm(a), c.BoolTerm(b)))
	}
	return c.compareInts(op, c.asInt(a), c.asInt(b))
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

func isNumber(v Value) bool {
	switch v.(type) {
	case Int, SymInt, Bool, SymBool, *BigInt, Float, SymFloat:
		return true
	}
	return false
}

// defineNumberMethods gives a class of numbers its special methods, which accept the operands that admits does.
func defineNumberMethods(class *Type, last ir.Operator, admits func(Value) bool) {
	method := func(compute func(c *Context, self, other Value) Value) NativeFunc {
		return func(c *Context, args []Value) Value {
			if len(args) > 2 && orNone(args[2]) != None { // a modulus
				return nil
			}
			if other := Plain(args[1]); admits(other) {
				return compute(c, args[0], other)
			}
			return NotImplemented
		}
	}
	methods := natives{}
	for op := ir.Add; op <= last; op++ {
		parameters := "(self, other)"
		if op == ir.Power {
			parameters = "(self, other, modulus=)"
		}
		methods[operatorNames[op].forward+parameters] = method(func(c *Context, self, other Value) Value {
			return c.numberBinary(op, self, other)
		})
		methods[operatorNames[op].reflected+parameters] = method(func(c *Context, self, other Value) Value {
			return c.numberBinary(op, other, self)
		})
	}
	for op := ir.Equal; op <= ir.GreaterEqual; op++ {
		methods[comparisonNames[op].forward+"(self, other)"] = method(func(c *Context, self, other Value) Value {
			return c.compareNumbers(op, self, other)
		})
	}
	class.define(methods)
}

func init() {
	defineNumberMethods(IntType, ir.BitXor, func(v Value) bool { return isNumber(v) && !isFloat(v) })
	defineNumberMethods(FloatType, ir.Power, isNumber)
	for _, name := range []string{"__and__", "__or__", "__xor__", "__rand__", "__ror__", "__rxor__"} {
		BoolType.define(natives{name + "(self, other)": IntType.methods[name].run})
	}
}
