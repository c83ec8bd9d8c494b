package object

// GetAttr is v.name.
func GetAttr(c *Context, v Value, name string) Value {
	class := v.Type()
	if class.intercepts {
		if _, plain := class.Lookup(c, "__getattribute__").(*builtinMethod); !plain {
			return c.Defer("get_intercepted", v, NewStr(name))
		}
	}
	found := findAttribute(c, v, name)
	if _, computed := found.(*TailCall); found != nil && !computed {
		return found
	}
	if !class.native && class.Lookup(c, "__getattr__") != nil {
		return c.Defer("get_intercepted", v, NewStr(name))
	}
	if found == nil {
		return noAttribute(c, v, name)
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
		own = v.Field(c, name)
	case *Type:
		return classAttributeOf(c, v, name)
	case *Super:
		return v.attribute(c, name)
	case *Module:
		return v.attribute(c, name)
	case *Function:
		if found := v.attribute(c, name); found != nil {
			return found
		}
	case *Method:
		if name != "__func__" && name != "__self__" && name != "__class__" && name != "__call__" {
			return findAttribute(c, v.Function, name)
		}
	}
	inherited := class.Lookup(c, name)
	if inherited == nil || own != nil && !isDataDescriptor(c, inherited) {
		return own
	}
	return bind(c, inherited, v, class)
}

func classAttributeOf(c *Context, class *Type, name string) Value {
	meta := class.Type()
	for _, base := range meta.MRO {
		if found := base.own(c, name); found != nil && isDataDescriptor(c, found) {
			return bind(c, found, class, meta)
		}
	}
	if found := class.Lookup(c, name); found != nil {
		return bind(c, found, nil, class)
	}
	if found := meta.Lookup(c, name); found != nil {
		return bind(c, found, class, meta)
	}
	return nil
}

func noAttribute(c *Context, v Value, name string) Value {
	class := v.Type()
	switch v := v.(type) {
	case *Module:
		return c.Raise(AttributeError, "module '%s' has no attribute '%s'", v.Name, name)
	case *Type:
		if missesForCertain(v) && missesForCertain(class) && len(v.slots(c)) == 0 && !isDunder(name) {
			return c.Raise(AttributeError, "type object '%s' has no attribute '%s'", v.Name, name)
		}
		class = v
	default:
		if missesForCertain(class) && (name != "__dict__" && name != "__weakref__" || class.native && class.slotsOnly) {
			return c.Raise(AttributeError, "'%s' object has no attribute '%s'", class.Name, name)
		}
	}
	return NotModelled("%s.%s", class.Name, name)
}

// SetAttr is v.name = to, or `del v.name` if to is nil.
func SetAttr(c *Context, v Value, name string, to Value) Value {
	switch {
	case !v.Type().intercepts:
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
		if v.Library {
			return NotModelled("changing %s.%s", v.Name, name)
		}
		if to == nil && v.Get(c, name) == nil {
			return noAttribute(c, v, name)
		}
		v.Set(c, name, to)
		return None
	case *Function:
		if to == nil && v.read(c).get(name) == nil {
			return NotModelled("deleting a function's %s", name)
		}
		v.setAttribute(c, name, to)
		return None
	case *Type:
		if v.meta == nil || !isDataDescriptor(c, v.meta.own(c, name)) {
			v.setAttribute(c, name, to)
			return None
		}
	}
	if name == "__class__" || name == "__dict__" {
		return NotModelled("changing an object's %s", name)
	}
	if inherited := v.Type().Lookup(c, name); isDataDescriptor(c, inherited) {
		return storeThrough(c, inherited, v, name, to)
	}
	x, ok := v.(*Instance)
	if !ok || !x.admits(c, name) || to == nil && x.Field(c, name) == nil {
		return noAttribute(c, v, name)
	}
	if _, plain := to.(*Tuple); name == "args" && !plain && AsException(x) != nil {
		return NotModelled("an exception's args that are no tuple")
	}
	x.SetField(c, name, to)
	return None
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
	return encodeRunes(name.Concrete(c, "a symbolic attribute name"))
}

func init() {
	ObjectType.define(natives{"@__class__(self)": func(_ *Context, args []Value) Value { return args[0].Type() }})
	for _, class := range []*Type{ObjectType, TypeType} {
		class.define(natives{
			"__getattribute__(self, name)": func(c *Context, args []Value) Value {
				name := attributeName(c, args[1])
				if found := findAttribute(c, args[0], name); found != nil {
					return found
				}
				return noAttribute(c, args[0], name)
			},
			"__setattr__(self, name, value)": func(c *Context, args []Value) Value {
				return storeAttribute(c, args[0], attributeName(c, args[1]), args[2])
			},
			"__delattr__(self, name)": func(c *Context, args []Value) Value {
				return storeAttribute(c, args[0], attributeName(c, args[1]), nil)
			},
		})
	}
	get := func(c *Context, args []Value) Value { return GetAttr(c, args[0], attributeName(c, args[1])) }
	defineBuiltins(natives{"getattr(obj, name)": get})
	defineIntrinsics(natives{
		"get_attribute(obj, name)": get,
		"set_attribute(obj, name, value=)": func(c *Context, args []Value) Value {
			return SetAttr(c, args[0], attributeName(c, args[1]), args[2])
		},
		"bind_descriptor(attribute, obj)": func(c *Context, args []Value) Value {
			return bind(c, args[0], args[1], args[1].Type())
		},
	})
}
