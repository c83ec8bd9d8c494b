package object

import (
	"slices"

	"pinaka-go/explore/internal/literal"
)

// GetAttr is v.name.
func GetAttr(c *Context, v Value, name string) Value {
	class := v.Type()
	if class.hidden != nil {
		c.keepHidden(class, name)
	}
	if class.intercepts {
		if _, plain := class.Lookup(c, "__getattribute__").(*builtinMethod); !plain {
			return c.Defer("get_intercepted", v, NewStr(name))
		}
	}
	if class == FloatType && IntType.Provision(c, name) == nil {
		c.UsedAsFloat(v)
	}
	found := findAttribute(c, v, name)
	if _, computed := found.(*TailCall); found != nil && !computed {
		return found
	}
	if !class.native && class.Lookup(c, "__getattr__") != nil {
		return c.Defer("get_intercepted", v, NewStr(name))
	}
	if found == nil {
		c.missedAttribute(v, name)
		return noAttribute(c, v, name, c.RaiseVerbatim)
	}
	return found
}

// findAttribute is object.__getattribute__, with nil in place of AttributeError.
func findAttribute(c *Context, v Value, name string) Value {
	class := v.Type()
	var own Value
	switch v := v.(type) {
	case *Instance:
		if name == "__dict__" && !class.slotsOnly {
			return v.namespace(c)
		}
		if name == "__traceback__" && class.IsSubclass(BaseException) {
			return &Opaque{What: "a traceback"}
		}
		if own = v.Field(c, name); own != nil && isKeywordField(c, class, name) {
			return own
		}
	case *Type:
		return classAttributeOf(c, v, name)
	case *Super:
		return v.attribute(c, name)
	case *Module:
		if c.RequireNotRemoved(v, name); name == "__dict__" && v.HasProgramState() {
			return c.Defer("globals_of", v)
		}
		return v.attribute(c, name)
	case *Function:
		if found := v.attribute(c, name); found != nil {
			return found
		}
	case *Method:
		if name == "__func__" {
			c.keepForm(v, name)
		}
		if name == "__doc__" || class.Lookup(c, name) == nil {
			c.RequireNotAdded(v, name)
			return findAttribute(c, v.Function, name)
		}
	case *StaticMethod, *ClassMethod:
		if slices.Contains([]string{"__name__", "__qualname__", "__module__"}, name) {
			return NotModelled("%s.%s", class.Name, name)
		}
	case *Generator:
		if v.StandsIn && !IsDunder(name) {
			c.keepForm(v, name)
		}
	case *Alias:
		if v.Origin != UnionType && (!IsDunder(name) || slices.Contains(forwardedByAliases, name)) {
			return v.attribute(name)
		}
	}
	inherited := class.Lookup(c, name)
	if inherited == nil || own != nil && (!IsDataDescriptor(c, inherited) || isSupplied(inherited, class)) {
		return own
	}
	return bind(c, inherited, v, class)
}

func classAttributeOf(c *Context, class *Type, name string) Value {
	meta := class.Type()
	if found := meta.dataDescriptor(c, name); found != nil {
		return bind(c, found, class, meta)
	}
	if found := class.Lookup(c, name); found != nil {
		return bind(c, found, nil, class)
	}
	if found := meta.Lookup(c, name); found != nil {
		return bind(c, found, class, meta)
	}
	return nil
}

// dataDescriptor returns the metaclass's attribute if it goes before a class's own. Unlike Lookup it
// passes over what we lack of `type`, such as __doc__, which the class's own attribute then answers.
func (t *Type) dataDescriptor(c *Context, name string) Value {
	for _, base := range t.MRO {
		if found := base.Own(c, name); IsDataDescriptor(c, found) {
			return found
		} else if found != nil {
			break
		}
	}
	return nil
}

// noAttribute raises AttributeError. Only for a read is its message known to be CPython's.
func noAttribute(c *Context, v Value, name string, raise func(*Type, string, ...any) Value) Value {
	c.RequireNotAdded(v, name)
	class := v.Type()
	switch v := v.(type) {
	case *Module:
		return c.Raise(AttributeError, "module '%s' has no attribute '%s'", v.Name, name)
	case *Type:
		if missesForCertain(v) && missesForCertain(class) && (!IsDunder(name) || v.isPlain() && !slices.Contains(addedToClasses, name)) {
			return raise(AttributeError, "type object '%s' has no attribute '%s'", v, name)
		}
		class = v
	case *Alias: // types.GenericAlias forwards most special names, and typing's aliases have their own
	default:
		if missesForCertain(class) && (name != "__dict__" && name != "__weakref__" || class.native && class.slotsOnly) {
			return raise(AttributeError, "'%s' object has no attribute '%s'", class, name)
		}
	}
	return NotModelled("%s.%s", class.Name, name)
}

// SetAttr is v.name = to, or `del v.name` if to is nil.
func SetAttr(c *Context, v Value, name string, to Value) Value {
	class := v.Type()
	if class.hidden != nil {
		c.keepHidden(class, name)
	}
	switch {
	case !class.intercepts:
		return storeAttribute(c, v, name, to)
	case to == nil:
		return special(c, v, "__delattr__", NewStr(name))
	}
	return special(c, v, "__setattr__", NewStr(name), to)
}

// storeAttribute is object.__setattr__ and object.__delattr__.
func storeAttribute(c *Context, v Value, name string, to Value) Value {
	switch v := v.(type) {
	case *Module:
		if !v.HasProgramState() {
			return NotModelled("changing %s.%s", v.Name, name)
		}
		if to == nil && v.Get(c, name) == nil {
			return noAttribute(c, v, name, c.Raise)
		}
		v.Patch(c, name, to)
		return None
	case *Function:
		if to == nil && v.read(c).get(name) == nil {
			return NotModelled("deleting a function's %s", name)
		}
		v.setAttribute(c, name, to)
		return None
	case *Type:
		if found := v.Type().dataDescriptor(c, name); found == nil || found == TypeType.Own(c, name) {
			v.setAttribute(c, name, to)
			return None
		}
	case *StaticMethod, *ClassMethod, *Alias:
		return NotModelled("changing an attribute of a %s", v.Type().Name)
	}
	if x, ok := v.(*Instance); ok && name == "__class__" {
		return x.changeClass(c, to)
	}
	if name == "__class__" || name == "__dict__" {
		return NotModelled("changing an object's %s", name)
	}
	if to != nil && isKeywordField(c, v.Type(), name) {
		v.(*Instance).SetField(c, name, to)
		return None
	}
	inherited := v.Type().Lookup(c, name)
	if IsDataDescriptor(c, inherited) && !isSupplied(inherited, v.Type()) {
		return storeThrough(c, inherited, v, name, to)
	}
	x, hasRoom := v.(*Instance)
	if own, ok := inherited.(*slot); ok {
		x, name = own.field(v)
	} else {
		hasRoom = hasRoom && (!x.class.slotsOnly || x.class.inC) && !c.refusesAttribute(x.class, name)
	}
	if !hasRoom || to == nil && x.Field(c, name) == nil {
		return noAttribute(c, v, name, c.Raise)
	}
	if x.class.IsSubclass(BaseException) {
		x.setExceptionField(c, name, to)
	} else {
		x.SetField(c, name, to)
	}
	return None
}

// isKeywordField tells what ImportError, AttributeError and NameError take by keyword. The errors that we raise lack these fields.
func isKeywordField(c *Context, class *Type, name string) bool {
	return (name == "name" || name == "obj" || name == "path") && class.IsSubclass(BaseException) && class.Provision(c, name) == Missing
}

func storeThrough(c *Context, descriptor, self Value, name string, to Value) Value {
	var call Value
	switch property, ok := descriptor.(*Property); {
	case ok && to != nil && property.setter != nil:
		call = Call(property.setter, self, to)
	case ok && to == nil && property.deleter != nil:
		call = Call(property.deleter, self)
	case !ok && to != nil:
		call = special(c, descriptor, "__set__", self, to)
	case !ok:
		call = special(c, descriptor, "__delete__", self)
	}
	if call == nil {
		return c.Raise(AttributeError, "attribute '%s' of '%s' object is not writable", name, self.Type().Name)
	}
	return call
}

func attributeName(c *Context, v Value) string {
	name, ok := Plain(v).(*Str)
	if !ok {
		c.Raise(TypeError, "attribute name must be string, not '%s'", v.Type().Name)
	}
	return literal.UTF8(name.ConcreteName(c, "a symbolic attribute name"))
}

func init() {
	ObjectType.define(Natives{"@__class__(self)": classOf})
	for _, class := range []*Type{ObjectType, TypeType} {
		class.define(Natives{
			"__getattribute__(self, name)": func(c *Context, args []Value) Value {
				name := attributeName(c, args[1])
				if found := findAttribute(c, args[0], name); found != nil {
					return found
				}
				return noAttribute(c, args[0], name, c.Raise)
			},
			"__setattr__(self, name, value)": func(c *Context, args []Value) Value {
				if _, isClass := args[0].(*Type); isClass && class == ObjectType {
					return c.Raise(TypeError, "can't apply this __setattr__ to a class")
				}
				return storeAttribute(c, args[0], attributeName(c, args[1]), args[2])
			},
			"__delattr__(self, name)": func(c *Context, args []Value) Value {
				return storeAttribute(c, args[0], attributeName(c, args[1]), nil)
			},
		})
	}
	get := func(c *Context, args []Value) Value { return GetAttr(c, args[0], attributeName(c, args[1])) }
	defineBuiltins(Natives{"getattr(obj, name)": get})
	defineIntrinsics(Natives{
		"get_attribute(obj, name)": get,
		"set_attribute(obj, name, value=)": func(c *Context, args []Value) Value {
			return SetAttr(c, args[0], attributeName(c, args[1]), args[2])
		},
		"bind_descriptor(attribute, obj)": func(c *Context, args []Value) Value {
			return bind(c, args[0], args[1], args[1].Type())
		},
	})
}
