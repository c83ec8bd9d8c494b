package object

import "pinaka-go/frontend/ir"

// An operator is tried three ways: numbers at once, a native method of the left operand's class,
// and last the prelude, which follows the whole protocol of reflected methods.

type methodNames struct{ forward, reflected, inPlace string }

func namesOf(stem string) methodNames {
	return methodNames{"__" + stem + "__", "__r" + stem + "__", "__i" + stem + "__"}
}

var operatorNames = [...]methodNames{
	ir.Add: namesOf("add"), ir.Subtract: namesOf("sub"), ir.Multiply: namesOf("mul"),
	ir.Divide: namesOf("truediv"), ir.FloorDivide: namesOf("floordiv"), ir.Modulo: namesOf("mod"),
	ir.Power: namesOf("pow"), ir.ShiftLeft: namesOf("lshift"), ir.ShiftRight: namesOf("rshift"),
	ir.BitAnd: namesOf("and"), ir.BitOr: namesOf("or"), ir.BitXor: namesOf("xor"),
	ir.MatrixMultiply: namesOf("matmul"),
}

// OperatorMethods returns the names of the special methods that an operator may call.
func OperatorMethods(op ir.Operator) (forward, reflected, inPlace string) {
	return operatorNames[op].forward, operatorNames[op].reflected, operatorNames[op].inPlace
}

var unaryNames = [...]string{ir.Negate: "__neg__", ir.Plus: "__pos__", ir.Invert: "__invert__"}

// Binary is a op b, or a op= b.
func Binary(c *Context, op ir.Operator, a, b Value, inPlace bool) Value {
	if result := c.numberBinary(op, a, b); result != nil {
		return result
	}
	names := operatorNames[op]
	if inPlace && a.Type().Lookup(c, names.inPlace) != nil {
		if result := nativeOperator(c, names.inPlace, a, b); result != nil {
			return result
		}
		return c.Defer("in_place_operation", a, b, NewStr(names.inPlace), NewStr(names.forward), NewStr(names.reflected), NewStr(op.String()))
	}
	if result := nativeOperator(c, names.forward, a, b); result != nil {
		return result
	}
	return c.Defer("binary_operation", a, b, NewStr(names.forward), NewStr(names.reflected), NewStr(op.String()))
}

// nativeOperator returns nil unless a Go method settles the operation on two builtin values.
func nativeOperator(c *Context, name string, a, b Value) Value {
	method := a.Type().methods[name]
	if method == nil || !b.Type().native {
		return nil
	}
	if result := method.run(c, []Value{a, b}); result != NotImplemented {
		return result
	}
	return nil
}

// Unary is op v.
func Unary(c *Context, op ir.UnaryOperator, v Value) Value {
	if op == ir.Not {
		if truth := Truth(c, v); IsBool(truth) {
			return c.Not(truth)
		}
		return c.Defer("negation", v)
	}
	if result := special(c, v, unaryNames[op]); result != nil {
		return result
	}
	return c.Raise(TypeError, "bad operand type for unary %s: '%s'", op, v.Type().Name)
}

// sized is a builtin container.
type sized interface{ length(c *Context) Value }

// subscriptable is a builtin container with a fast path for its items. Nil leaves it to its methods.
type subscriptable interface {
	getItem(c *Context, key Value) Value
}

// indexesByMethod reports whether subscripting a builtin sequence has to call the key's __index__.
func (c *Context) indexesByMethod(sequence, key Value) bool {
	x, ok := key.(*Instance)
	if !ok || x.payload != nil {
		return false
	}
	_, ok = sequence.(indexed)
	return ok && x.class.Lookup(c, "__index__") != nil
}

// GetItem is v[key].
func GetItem(c *Context, v, key Value) Value {
	if c.indexesByMethod(v, key) {
		return c.Defer("item_at_index", v, key)
	}
	if container, ok := v.(subscriptable); ok {
		if item := container.getItem(c, key); item != nil {
			return item
		}
	}
	if result := special(c, v, "__getitem__", key); result != nil {
		return result
	}
	if class, ok := v.(*Type); ok {
		return c.Defer("subscript_class", class, key)
	}
	return c.RaiseVerbatim(TypeError, "'%s' object is not subscriptable", v.Type())
}

// SetItem is v[key] = to.
func SetItem(c *Context, v, key, to Value) Value {
	if c.indexesByMethod(v, key) {
		return c.Defer("store_at_index", v, key, to)
	}
	if list, ok := v.(*List); ok && list.setItem(c, key, to) != nil {
		return None
	}
	if dict, ok := v.(*Dict); ok && dict.overwrite(c, key, to) != nil {
		return None
	}
	if result := special(c, v, "__setitem__", key, to); result != nil {
		return result
	}
	return c.RaiseVerbatim(TypeError, "'%s' object does not support item assignment", v.Type())
}

// DeleteItem is del v[key].
func DeleteItem(c *Context, v, key Value) Value {
	if result := special(c, v, "__delitem__", key); result != nil {
		return result
	}
	return c.Raise(TypeError, "'%s' object doesn't support item deletion", v.Type().Name)
}

func lengthOf(c *Context, args []Value) Value {
	if container, ok := args[0].(sized); ok {
		return container.length(c)
	}
	return nil
}

func itemOf(c *Context, args []Value) Value { return args[0].(subscriptable).getItem(c, args[1]) }

func iteratorOf(c *Context, args []Value) Value { return Iter(c, args[0]) }

func init() {
	defineIntrinsics(Natives{"as_length(size)": func(c *Context, args []Value) Value { return c.asLength(args[0]) }})
	defineBuiltins(Natives{
		"&len(obj)": lengthOf,
		"&abs(x)": func(c *Context, args []Value) Value {
			if isSmallInt(args[0]) {
				return c.absolute(args[0])
			}
			if result := special(c, args[0], "__abs__"); result != nil {
				return result
			}
			return c.Raise(TypeError, "bad operand type for abs(): '%s'", args[0].Type().Name)
		},
	})
}
