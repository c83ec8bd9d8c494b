package object

import (
	"cmp"
	"slices"
)

// makeClass is the core of type.__new__: (metaclass, name, bases, namespace).
func makeClass(c *Context, args []Value) Value {
	members := Operand[*Dict](Plain(args[3])).members(c)
	name, ok := Plain(args[1]).(*Str)
	if !ok {
		return c.Raise(TypeError, "type.__new__() argument 1 must be str, not %s", args[1].Type().Name)
	}
	class := &Type{Name: name.Name()}
	if meta := Operand[*Type](args[0]); meta != TypeType {
		class.meta = meta
	}
	class.inherit(c, Operand[*Tuple](args[2]).Items(c))
	classCell, _ := members.get("__classcell__").(*Cell)
	members.set("__classcell__", nil)
	if name, ok := members.get("__qualname__").(*Str); ok {
		class.qualifiedName = name.Name()
		members.set("__qualname__", nil)
	}
	class.Written = slices.Clone(members.names)
	class.adopt(c, members)
	if classCell != nil {
		classCell.Set(c, class)
	}
	return class
}

func (t *Type) inherit(c *Context, bases []Value) {
	if len(bases) == 0 {
		bases = []Value{ObjectType}
	}
	t.slotsOnly = true
	for _, v := range bases {
		base, ok := v.(*Type)
		switch {
		case !ok:
			c.Raise(TypeError, "bases must be types, not %s", v.Type().Name)
		case base.final:
			NotModelled("a subclass of %s", base.Name)
		case base.payload != nil:
			t.payload = base.payload
		}
		if !base.native && !base.subclassed {
			base.subclassed, c.bases = true, append(c.bases, base)
		}
		t.Bases = append(t.Bases, base)
		t.slotsOnly = t.slotsOnly && base.slotsOnly
		t.intercepts = t.intercepts || base.intercepts
		t.finalizes = t.finalizes || base.finalizes
		t.hidden = append(t.hidden, base.hidden...)
	}
	order := linearize(t.Bases)
	if order == nil {
		c.Raise(TypeError, "Cannot create a consistent method resolution order (MRO)")
	}
	t.MRO = append([]*Type{t}, order...)
	t.requireOneLayout(c)
}

// interceptors are the methods that change how every attribute is reached.
var interceptors = []string{"__getattribute__", "__setattr__", "__delattr__"}

func (t *Type) adopt(c *Context, members attributes) {
	if members.get("__class__") != nil {
		NotModelled("a class with __class__")
	}
	if t.finalizes = t.finalizes || members.get("__del__") != nil; t.IsSubclass(TypeType) {
		t.RequireNoFinalizer() // its instances are classes, which newInstance does not make
	}
	t.declareSlots(c, &members)
	if f, ok := members.get("__new__").(*Function); ok {
		members.set("__new__", &StaticMethod{f})
	}
	for _, name := range []string{"__init_subclass__", "__class_getitem__"} {
		if f, ok := members.get(name).(*Function); ok {
			members.set(name, &ClassMethod{f})
		}
	}
	if members.get("__eq__") != nil && members.get("__hash__") == nil {
		members.set("__hash__", None)
	}
	if members.get("__doc__") == nil {
		members.set("__doc__", None)
	}
	if repr := members.get("__repr__"); repr != nil {
		f, ok := repr.(*Function)
		c.customRepr = c.customRepr || !ok || !f.Code.Module.IsStandIn()
	}
	t.cell = newCell(c, members)
	t.intercepts = t.intercepts || slices.ContainsFunc(interceptors, func(name string) bool { return members.get(name) != nil })
}

// HasFinalizer reports whether the class or a base defines __del__.
func (t *Type) HasFinalizer() bool { return t.finalizes }

// RequireNoFinalizer cuts the path that would make an instance with __del__, as we do not know when that runs.
func (t *Type) RequireNoFinalizer() {
	if t.finalizes {
		NotModelled("an instance of %s, a class with __del__,", t.Name)
	}
}

// fixedInClasses are the attributes that CPython refuses to change, or that we keep outside the class's members.
var fixedInClasses = []string{
	"__del__", "__class__", "__name__", "__qualname__", "__bases__", "__base__", "__mro__", "__dict__", "__abstractmethods__",
}

func (t *Type) setAttribute(c *Context, name string, v Value) {
	switch {
	case t.native || t.inC && c.userReaches():
		c.Raise(TypeError, "cannot set '%s' attribute of immutable type '%s'", name, t.Name)
	case slices.Contains(fixedInClasses, name), v == nil && (name == "__doc__" || name == "__module__"),
		t.subclassed && !t.intercepts && slices.Contains(interceptors, name):
		NotModelled("changing a class's %s", name)
	case v == nil && t.Own(c, name) == nil:
		c.Raise(AttributeError, "type object '%s' has no attribute '%s'", t.Name, name)
	}
	// The flag only selects the slow path, so it may outlive this state.
	t.intercepts = t.intercepts || slices.Contains(interceptors, name)
	c.customRepr = c.customRepr || name == "__repr__"
	t.write(c, t).set(name, v)
}

// derives is isinstance and issubclass where no metaclass has a say; else it returns nil.
func derives(c *Context, class *Type, of Value) Value {
	switch of := of.(type) {
	case *Type:
		if of.meta == nil {
			return Bool(class.IsSubclass(of))
		}
	case *Tuple:
		c.descend()
		defer c.ascend()
		for _, member := range of.Items(c) {
			if answer := derives(c, class, member); answer != False {
				return answer
			}
		}
		return False
	}
	return nil
}

func isInstance(c *Context, args []Value) Value {
	if c.Tests != nil && c.runsForUser() {
		c.Tests.TestedInstance(args[0], args[1])
	}
	if isStandIn(args[0]) && mistakesClass(args[0], args[1]) && !c.Running().Module.IsStandIn() {
		return unknownClass(args[0])
	}
	return derives(c, args[0].Type(), args[1])
}

// QualifiedName is the class's __qualname__.
func (t *Type) QualifiedName() string { return cmp.Or(t.qualifiedName, t.Name) }

// Body returns the code of the user's class statement that made the class, or nil.
func (t *Type) Body() *Code { return t.body }

// NestedClass returns a class of this name that a module defines below its top level, or nil.
func (c *Context) NestedClass(module *Module, name string) *Type {
	for _, class := range c.userClasses {
		if class.Name == name && class.body.Module == module && class.QualifiedName() != name {
			return class
		}
	}
	return nil
}

// recordBody notes whose class statement made a class. A metaclass may have given anything.
func recordBody(c *Context, args []Value) Value {
	class, ok := args[0].(*Type)
	switch code := Operand[*Function](args[1]).Code; {
	case !ok || class.native || class.body != nil:
	case code.Module.IsStandIn():
		class.becomeModel(c, code.Module.directives.Of(code.QualifiedName))
	default:
		class.requireNoOverlap(c)
		class.body = code
		if !code.hasMadeClass {
			code.hasMadeClass, c.userClasses = true, append(c.userClasses, class)
		}
	}
	return None
}

func className(_ *Context, args []Value) Value {
	if args[0] == IteratorType { // it stands for several classes of CPython's
		return UnreadableStr("the name of an iterator's class")
	}
	return NewStr(args[0].(*Type).Name)
}

// moduleOf is a class's __module__.
func moduleOf(c *Context, args []Value) Value {
	class := args[0].(*Type)
	if module := class.Own(c, "__module__"); module != nil && !class.native {
		return module
	}
	if c.Builtin(class.Name) != class && class != NoneType && class != FunctionType {
		return NotModelled("the module of %s", class.Name)
	}
	return NewStr("builtins")
}

func classTuple(classes []*Type) Value {
	items := make([]Value, len(classes))
	for i, class := range classes {
		items[i] = class
	}
	return NewTuple(items...)
}

func init() {
	defineBuiltinTypes(TypeType)
	TypeType.define(Natives{
		"new(value)":          classOf,
		"@__name__(self)":     className,
		"@__module__(self)":   moduleOf,
		"@__qualname__(self)": func(_ *Context, args []Value) Value { return NewStr(args[0].(*Type).QualifiedName()) },
		"@__mro__(self)":      func(_ *Context, args []Value) Value { return classTuple(args[0].(*Type).MRO) },
		"@__bases__(self)":    func(_ *Context, args []Value) Value { return classTuple(args[0].(*Type).Bases) },
	})
	defineBuiltins(Natives{
		"&isinstance(obj, class)": isInstance,
		"issubclass(cls, class)": func(c *Context, args []Value) Value {
			if class, ok := args[0].(*Type); ok {
				c.testedClass(class, args[1])
				return derives(c, class, args[1])
			}
			return nil
		},
	})
	defineIntrinsics(Natives{
		"make_class(meta, name, bases, namespace)": makeClass,
		"inherits(cls, base)": func(_ *Context, args []Value) Value {
			return Bool(Operand[*Type](args[0]).IsSubclass(Operand[*Type](args[1])))
		},
		"mark_library(cls)": func(_ *Context, args []Value) Value {
			Operand[*Type](args[0]).library = true
			return None
		},
		"record_body(cls, body)": recordBody,
		"is_library(definition)": func(_ *Context, args []Value) Value {
			if class, ok := args[0].(*Type); ok {
				return Bool(class.library)
			}
			return Bool(Operand[*Function](args[0]).Code.Module.IsStandIn())
		},
		"own_member(cls, name)": func(c *Context, args []Value) Value {
			return OrMissing(Operand[*Type](args[0]).Own(c, Operand[*Str](args[1]).Name()))
		},
		"lookup(cls, name)": func(c *Context, args []Value) Value {
			return OrMissing(Operand[*Type](args[0]).Lookup(c, Operand[*Str](args[1]).Name()))
		},
		"class_members(cls)": func(c *Context, args []Value) Value {
			return c.dictOfAttributes(*Operand[*Type](args[0]).read(c))
		},
	})
}
