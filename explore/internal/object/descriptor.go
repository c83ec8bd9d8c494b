package object

import "cmp"

// Method is a callable with its first argument filled in.
type Method struct{ Function, Self Value }

// StaticMethod is a staticmethod.
type StaticMethod struct{ Function Value }

// ClassMethod is a classmethod.
type ClassMethod struct{ Function Value }

// Property is a property. An accessor that it lacks is nil.
type Property struct{ getter, setter, deleter Value }

// builtinMethod is a method of a native class. It checks and unwraps its receiver.
type builtinMethod struct {
	owner    *Type
	name     string
	function Value
	unwraps  bool
}

// The classes of descriptors.
var (
	MethodType        = finalType("method")
	StaticMethodType  = finalType("staticmethod")
	ClassMethodType   = finalType("classmethod")
	PropertyType      = valueType("property")
	builtinMethodType = finalType("method_descriptor")
)

// Type implements Value.
func (*Method) Type() *Type { return MethodType }

// Type implements Value.
func (*StaticMethod) Type() *Type { return StaticMethodType }

// Type implements Value.
func (*ClassMethod) Type() *Type { return ClassMethodType }

// Type implements Value.
func (*Property) Type() *Type { return PropertyType }

func (*builtinMethod) Type() *Type { return builtinMethodType }

func (m *Method) references(_ *Context, visit func(Value))       { visit(m.Function); visit(m.Self) }
func (m *StaticMethod) references(_ *Context, visit func(Value)) { visit(m.Function) }
func (m *ClassMethod) references(_ *Context, visit func(Value))  { visit(m.Function) }
func (p *Property) references(_ *Context, visit func(Value)) {
	visitAll([]Value{p.getter, p.setter, p.deleter}, visit)
}

// accessorsField is where property.__init__ keeps a plain property, in an instance of a subclass.
const accessorsField = ".accessors"

// PropertyOf returns the accessors of a property of any class, or nil for another value.
func PropertyOf(c *Context, v Value) *Property {
	if x, ok := v.(*Instance); ok && x.class.payload == PropertyType {
		v = cmp.Or(x.Field(c, accessorsField), x.payload)
	}
	p, _ := v.(*Property)
	return p
}

// describe makes a native class's function the kind of attribute that its first parameter asks for.
func describe(owner *Type, name string, function Value, receiver string, property bool) Value {
	switch {
	case name == "__new__":
		return &StaticMethod{function}
	case receiver == "cls":
		return &ClassMethod{function}
	case receiver != "self" && receiver != "instance":
		return &StaticMethod{function}
	}
	method := &builtinMethod{owner, name, function, receiver == "self" && owner.payload != nil}
	if property {
		return &Property{getter: method}
	}
	return method
}

// bind applies the descriptor protocol to an attribute found in class. Self is nil when the class
// itself was asked. The result is nil for a slot that is empty.
func bind(c *Context, attribute, self Value, class *Type) Value {
	switch a := attribute.(type) {
	case *Function:
		if self != nil && !a.Code.isBuiltin {
			return &Method{a, self}
		}
	case *builtinMethod:
		if self != nil {
			return &Method{a, self}
		}
	case *StaticMethod:
		return a.Function
	case *ClassMethod:
		if PropertyOf(c, a.Function) != nil {
			return NotModelled("a classmethod of a property")
		}
		return &Method{a.Function, class}
	case *Property:
		if self != nil && a.getter == nil {
			return c.Raise(AttributeError, "property of '%s' object has no getter", class.Name)
		}
		if self != nil {
			return Call(a.getter, self)
		}
	case *slot:
		if self != nil {
			x, name := a.field(self)
			return x.Field(c, name)
		}
	case *Instance:
		if get := a.class.Lookup(c, "__get__"); get != nil {
			return Call(get, a, OrNone(self), class)
		}
	case *Opaque:
		if !a.IsData {
			a.Type() // it may be a descriptor
		}
	}
	return attribute
}

// IsDataDescriptor reports whether a class's attribute goes before an instance's own.
func IsDataDescriptor(c *Context, attribute Value) bool {
	switch a := attribute.(type) {
	case *Property:
		return true
	case *Opaque:
		return !a.IsData
	case *Instance:
		return a.class.Lookup(c, "__set__") != nil || a.class.Lookup(c, "__delete__") != nil
	}
	return false
}

func nilIfNone(v Value) Value {
	if v == None {
		return nil
	}
	return v
}

func init() {
	defineBuiltinTypes(StaticMethodType, ClassMethodType, PropertyType)
	StaticMethodType.define(Natives{
		"new(function)":   func(_ *Context, args []Value) Value { return &StaticMethod{args[0]} },
		"@__func__(self)": func(_ *Context, args []Value) Value { return args[0].(*StaticMethod).Function },
	})
	ClassMethodType.define(Natives{
		"new(function)":   func(_ *Context, args []Value) Value { return &ClassMethod{args[0]} },
		"@__func__(self)": func(_ *Context, args []Value) Value { return args[0].(*ClassMethod).Function },
	})
	MethodType.define(Natives{
		"new(function, instance)": func(c *Context, args []Value) Value {
			if args[1] == None || !isCallable(c, args[0]) {
				return nil
			}
			return &Method{args[0], args[1]}
		},
		"@__func__(self)": func(_ *Context, args []Value) Value { return args[0].(*Method).Function },
		"@__self__(self)": func(_ *Context, args []Value) Value { return args[0].(*Method).Self },
	})
	builtinMethodType.define(Natives{
		"@__name__(self)": func(_ *Context, args []Value) Value { return NewStr(args[0].(*builtinMethod).name) },
		"@__qualname__(self)": func(_ *Context, args []Value) Value {
			return NewStr(args[0].(*builtinMethod).owner.Name + "." + args[0].(*builtinMethod).name)
		},
	})
	PropertyType.define(Natives{
		"new(/, fget=, fset=, fdel=, doc=)": func(_ *Context, args []Value) Value {
			return &Property{nilIfNone(args[0]), nilIfNone(args[1]), nilIfNone(args[2])}
		},
		"@fget(instance)": func(c *Context, args []Value) Value { return OrNone(PropertyOf(c, args[0]).getter) },
		"@fset(instance)": func(c *Context, args []Value) Value { return OrNone(PropertyOf(c, args[0]).setter) },
		"@fdel(instance)": func(c *Context, args []Value) Value { return OrNone(PropertyOf(c, args[0]).deleter) },
	})
	defineIntrinsics(Natives{
		"accessors_of(descriptor)": func(c *Context, args []Value) Value { return PropertyOf(c, args[0]) },
		"set_accessors(descriptor, accessors)": func(c *Context, args []Value) Value {
			Operand[*Instance](args[0]).SetField(c, accessorsField, args[1])
			return None
		},
	})
}
