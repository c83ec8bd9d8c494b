package object

import "slices"

// Instance is an object of a class that is not a native value class: a user's object, an exception,
// or a model's.
type Instance struct {
	cell[fields]
	class *Type
	// payload is the value that an instance of a builtin's subclass wraps, or nil.
	payload Value
	input   LazyFields // of an input object
}

type fields struct {
	attributes
	origin  *Origin  // of an exception that has been raised
	deleted []string // of an input object's fields
}

func (f fields) clone() fields { return fields{f.attributes.clone(), f.origin, slices.Clip(f.deleted)} }

// Type implements Value.
func (x *Instance) Type() *Type { return x.class }

func (x *Instance) references(c *Context, visit func(Value)) {
	visitAll(x.read(c).values, visit)
	visit(x.payload)
	visit(x.class)
}

func (c *Context) newInstance(class *Type) *Instance {
	if class != nil && class.finalizes {
		c.MakingFinalizable(class)
	}
	return &Instance{cell: newCell(c, fields{}), class: class}
}

// allocate is object.__new__.
func allocate(c *Context, class *Type) *Instance {
	if len(class.abstract) > 0 && class.payload == nil && !class.IsSubclass(BaseException) {
		c.Raise(TypeError, "Can't instantiate abstract class %s without an implementation for abstract method '%s'",
			class.Name, class.abstract[0])
	}
	return c.newInstance(class)
}

// changeClass is `x.__class__ = to`. The class is no part of what states copy, so only an instance that no other state sees can change it.
func (x *Instance) changeClass(c *Context, to Value) Value {
	class, ok := to.(*Type)
	isOrdinary := func(t *Type) bool {
		return !t.finalizes && !slices.ContainsFunc(t.MRO, func(base *Type) bool {
			return base.library && !IsPlainBase(base) || !base.library && base.slotsOnly || len(base.slots) > 0
		})
	}
	if !ok || x.owner != c.Heap.Epoch || x.input != nil || class.library || x.class.library || !isOrdinary(class) || !isOrdinary(x.class) {
		return NotModelled("this change to an object's __class__")
	}
	x.class, c.Wrote = class, true
	return None
}

// Plain returns the builtin value that v is or wraps.
func Plain(v Value) Value {
	if x, ok := v.(*Instance); ok && x.payload != nil {
		return x.payload
	}
	return v
}

// Field returns one of the instance's own attributes, or nil.
func (x *Instance) Field(c *Context, name string) Value {
	x.readsAttribute(c, name)
	content := x.read(c)
	if v := content.get(name); v != nil || x.input == nil || slices.Contains(content.deleted, name) {
		return v
	}
	return x.input.Initial(c, name)
}

// Written returns the attributes that the path has set, and reports whether it has deleted none of an input's.
func (x *Instance) Written(c *Context) (parts []Part, whole bool) {
	content := x.read(c)
	for at, name := range content.names {
		parts = append(parts, Part{name, content.values[at]})
	}
	return parts, len(content.deleted) == 0
}

// allFields returns the instance's own attributes.
func (x *Instance) allFields(c *Context) attributes {
	return x.fieldsWhere(c, func(LazyFields, string) bool { return true })
}

// settledFields is allFields without those of an input that only a fork could make.
func (x *Instance) settledFields(c *Context) attributes {
	return x.fieldsWhere(c, LazyFields.IsSettled)
}

func (x *Instance) fieldsWhere(c *Context, wanted func(LazyFields, string) bool) attributes {
	x.readsAttribute(c, AnyName)
	written := x.read(c).attributes
	if x.input == nil {
		return written
	}
	var all attributes
	for _, name := range x.input.Declared() {
		if wanted(x.input, name) || written.get(name) != nil {
			all.set(name, x.Field(c, name))
		}
	}
	for at, name := range written.names {
		all.set(name, written.values[at])
	}
	return all
}

// SetField sets one of the instance's own attributes; nil removes it.
func (x *Instance) SetField(c *Context, name string, v Value) {
	own, usual := x.write(c, x), x.class.fieldNames
	if n := len(own.names); v != nil && n < len(usual) && usual[n] == name && (n == 0 || &own.names[0] == &usual[0]) {
		own.names, own.values = usual[:n+1:n+1], append(slices.Grow(own.values, len(usual)-n), v)
		return
	}
	if own.set(name, v); len(own.names) > len(usual) && !x.class.native {
		x.class.fieldNames = own.names
	}
	if v == nil && x.input != nil && !slices.Contains(own.deleted, name) {
		own.deleted = append(own.deleted, name)
	}
}

// RevertField makes a field of an input object what it was on entry.
func (x *Instance) RevertField(c *Context, name string) {
	own := x.write(c, x)
	own.set(name, nil)
	own.deleted = slices.DeleteFunc(slices.Clone(own.deleted), func(other string) bool { return other == name })
}

// IsAbstract reports whether the class refuses to be called.
func (t *Type) IsAbstract() bool { return len(t.abstract) > 0 }

// Blank returns the instance that a call of the class passes to init, or nil if that call does more or less.
func (t *Type) Blank(c *Context, init *Function) Value {
	if t.Lookup(c, "__new__") != ObjectType.Own(c, "__new__") || t.Lookup(c, "__init__") != init {
		return nil
	}
	return allocate(c, t)
}

// namespace is __dict__: a dict whose methods reach the instance. What bypasses them cuts the path.
func (x *Instance) namespace(c *Context) Value {
	for _, class := range x.class.MRO {
		if class.library && !IsPlainBase(class) && (!class.native || !class.IsSubclass(BaseException)) || len(class.slots) > 0 {
			NotModelled("the __dict__ of a '%s'", class.Name)
		}
	}
	return c.Defer("namespace_of", x)
}

func init() {
	defineBuiltinTypes(ObjectType)
	defineIntrinsics(Natives{
		"allocate(cls)": func(c *Context, args []Value) Value {
			class := Operand[*Type](args[0])
			if class.payload != nil || class.IsSubclass(TypeType) {
				return c.Raise(TypeError, "object.__new__(%s) is not safe", class.Name)
			}
			return allocate(c, class)
		},
		"wrap(cls, value)": func(c *Context, args []Value) Value {
			if args[0] == BoolType {
				return c.Raise(TypeError, "int.__new__(bool) is not safe")
			}
			x := allocate(c, Operand[*Type](args[0]))
			x.payload = args[1]
			return x
		},
		"unusable_dict()": func(c *Context, _ []Value) Value {
			d := c.dictOfAttributes(attributes{})
			c.Poison(d, Cut{Kind: Unmodelled, Why: "this use of a __dict__ is not modelled"})
			return d
		},
		"set_own_field(instance, name, value=)": func(c *Context, args []Value) Value {
			Operand[*Instance](args[0]).SetField(c, attributeName(c, args[1]), args[2])
			return None
		},
		"plain(value)": func(_ *Context, args []Value) Value { return Plain(args[0]) },
		"own_field(instance, name)": func(c *Context, args []Value) Value {
			return OrMissing(Operand[*Instance](args[0]).Field(c, Operand[*Str](args[1]).Name()))
		},
		"own_fields(instance)": func(c *Context, args []Value) Value {
			return c.dictOfAttributes(Operand[*Instance](args[0]).allFields(c))
		},
	})
}
