package object

import (
	"slices"

	"pinaka-go/frontend"
)

// isAbstract reports whether a class's member was marked by abstractmethod.
func isAbstract(c *Context, member Value) bool {
	c.descend()
	defer c.ascend()
	switch m := member.(type) {
	case *Function:
		return m.read(c).get("__isabstractmethod__") == True
	case *StaticMethod:
		return isAbstract(c, m.Function)
	case *ClassMethod:
		return isAbstract(c, m.Function)
	case *Property:
		return isAbstract(c, m.getter) || isAbstract(c, m.setter) || isAbstract(c, m.deleter)
	}
	return false
}

// findAbstract records which abstract methods a class that ABCMeta has just made leaves unimplemented.
func findAbstract(c *Context, args []Value) Value {
	class := args[0].(*Type)
	names := slices.Clone(class.read(c).names)
	for _, base := range class.Bases {
		names = append(names, base.abstract...)
	}
	slices.Sort(names)
	class.abstract = slices.DeleteFunc(slices.Compact(names), func(name string) bool {
		return !isAbstract(c, class.provision(c, name))
	})
	return None
}

// provision is Lookup, but gives Missing for an attribute that CPython has and we lack.
func (t *Type) provision(c *Context, name string) Value {
	for _, class := range t.MRO {
		if v := class.own(c, name); v != nil {
			return v
		}
		if class.library && isUnmodelled(class.Name, name) {
			return Missing
		}
	}
	return nil
}

// defineFunction compiles the source of one def, named `make`, as a part of the prelude.
func defineFunction(c *Context, args []Value) Value {
	source := args[0].(*Str).Name()
	return remember(&c.constants, "d"+source, func() Value {
		const file = "<generated>"
		parsed, err := frontend.ParseLibrary(file, source)
		var definition *frontend.Definition
		if err == nil {
			definition, err = parsed.Definition("make")
		}
		if err != nil {
			return NotModelled("a generated method with such names")
		}
		module := &Module{Name: "builtins", File: file, Library: true, TakesFrames: true, static: &preludeFile{path: file, Library: parsed}}
		return c.staticFunction(module, definition)
	})
}

// copyClass makes a data class anew, with a slot for each of the names that no base has one for.
func copyClass(c *Context, args []Value) Value {
	original := args[0].(*Type)
	members := original.read(c).clone()
	var slots []Value
	for _, name := range Strings(c, args[1]) {
		members.set(name, nil)
		if !slices.ContainsFunc(original.MRO, func(base *Type) bool { return slices.Contains(base.slots, name) }) {
			slots = append(slots, NewStr(name))
		}
	}
	members.set("__slots__", NewTuple(slots...))
	class := &Type{Name: original.Name, qualifiedName: original.qualifiedName, meta: original.meta, abstract: original.abstract}
	class.inherit(c, classTuple(original.Bases).(*Tuple).items)
	class.adopt(c, members)
	class.body = original.body
	if at := slices.Index(c.userClasses, original); at >= 0 {
		c.userClasses[at] = class
	}
	return class
}

func init() {
	defineIntrinsics(natives{
		"find_abstract(cls)":      findAbstract,
		"copy_class(cls, slots)":  copyClass,
		"define_function(source)": defineFunction,
		"provides(cls, name)": func(c *Context, args []Value) Value {
			member := args[0].(*Type).provision(c, args[1].(*Str).Name())
			return Bool(member != nil && member != None)
		},
		"opaque(what)": func(_ *Context, args []Value) Value { return &Opaque{args[0].(*Str).Name()} },
	})
}
