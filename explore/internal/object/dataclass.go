package object

import (
	"slices"

	"pinaka-go/explore/prelude"
	"pinaka-go/frontend"
)

const generatedFile = "<generated>"

// defineFunction compiles the source of one def, named `make`, as a part of the prelude.
func defineFunction(c *Context, args []Value) Value {
	source := Operand[*Str](args[0]).Name()
	return remember(&c.constants, "d"+source, func() Value {
		parsed := frontend.NewLibrary(generatedFile, source)
		definition, err := parsed.Definition("make")
		if err != nil {
			return NotModelled("a generated method with such names")
		}
		module := &Module{Name: "builtins", File: generatedFile, Origin: RuntimeModule, TakesFrames: true, static: &prelude.Source{Library: parsed}}
		return c.staticFunction(module, definition)
	})
}

// copyClass makes a data class anew, with a slot for each of the names that no base has one for.
func copyClass(c *Context, args []Value) Value {
	original := Operand[*Type](args[0])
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
	defineIntrinsics(Natives{"copy_class(cls, slots)": copyClass, "define_function(source)": defineFunction})
}
