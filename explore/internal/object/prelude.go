package object

import (
	"cmp"
	"fmt"

	"pinaka-go/explore/internal/catalog"
	"pinaka-go/explore/prelude"
	"pinaka-go/frontend"
)

// must is for the prelude, where an error is a fault of ours.
func must[T any](v T, err error) T {
	if err != nil {
		panic(fmt.Errorf("prelude: %w", err))
	}
	return v
}

var (
	runtimeFolder  = prelude.Namespace{Part: prelude.Runtime}
	builtinsFolder = prelude.Namespace{Part: prelude.Builtins}
)

// library holds the values that one worker has made from the prelude.
type library struct {
	modules    map[*prelude.Source]*Module
	helpers    map[string]Value
	attributes map[classAttribute]Value
}

type classAttribute struct {
	class *Type
	name  string
}

func remember[K comparable, V any](cache *map[K]V, key K, compute func() V) V {
	v, ok := (*cache)[key]
	if !ok {
		v = compute()
		if *cache == nil {
			*cache = map[K]V{}
		}
		(*cache)[key] = v
	}
	return v
}

func (c *Context) fromFolder(folder prelude.Namespace, name string) Value {
	file := cmp.Or(c.newerDefinition(folder, name), folder.Find(name))
	if file == nil {
		return nil
	}
	module := remember(&c.library.modules, file, func() *Module {
		return &Module{Name: "builtins", File: file.Path, Origin: RuntimeModule, static: file, directives: file.Declared}
	})
	return module.definition(c, name)
}

// definition returns what a name means in a file of the prelude.
func (m *Module) definition(c *Context, name string) Value {
	return remember(&m.defined, name, func() Value {
		if m.static.Defines(name) {
			return c.instantiate(m, name, must(m.static.Definition(name)))
		}
		if v := c.Helper(name); v != nil {
			return v
		}
		return c.Builtin(name)
	})
}

// Helper returns a name of _pinaka, or nil.
func (c *Context) Helper(name string) Value {
	return remember(&c.library.helpers, name, func() Value {
		if v := c.extension[name]; v != nil {
			return v
		}
		return c.fromFolder(runtimeFolder, name)
	})
}

// Defer returns the request to call a helper of the prelude.
func (c *Context) Defer(helper string, args ...Value) Value {
	function := c.Helper(helper)
	if function == nil {
		return NotModelled("this operation (%s)", helper)
	}
	return Call(function, args...)
}

// Builtin returns a builtin, an Opaque for one that is not modelled, or nil if there is none.
func (c *Context) Builtin(name string) Value {
	if v := builtins[plainSpelling(name)]; v != nil {
		return v
	}
	if v := c.fromFolder(builtinsFolder, plainSpelling(name)); v != nil {
		return v
	}
	if catalog.Has("builtins", name) || catalog.HasChanged(0, c.Version, "+", "builtins", name) {
		return &Opaque{What: "the builtin " + name}
	}
	return nil
}

// preludeTwin returns the Python definition that stands behind a native, or nil.
func (c *Context) preludeTwin(n *Native) Value {
	switch {
	case n.owner != nil:
		return c.preludeMethod(n.owner, n.Name)
	case builtins[n.Name] == n:
		return c.fromFolder(builtinsFolder, n.Name)
	}
	return c.fromFolder(runtimeFolder, n.Name)
}

// nativeMethod returns the function behind a native class's method, or nil.
func (c *Context) nativeMethod(class *Type, name string) Value {
	if n := class.methods[name]; n != nil {
		return n
	}
	return c.preludeMethod(class, name)
}

func (c *Context) preludeMethod(class *Type, name string) Value {
	return c.fromFolder(prelude.MethodsOf(class.Name), name)
}

// nativeAttribute returns what a native class itself holds under a name, or nil.
func (c *Context) nativeAttribute(class *Type, name string) Value {
	return remember(&c.library.attributes, classAttribute{class, name}, func() Value {
		if name == constructorName {
			return nil
		}
		switch v := c.nativeMethod(class, name).(type) {
		case *Native:
			return describe(class, name, v, v.receiver, v.property)
		case *Function:
			return describe(class, name, v, v.firstParameter(), false)
		case *Property:
			return describe(class, name, v.getter, "self", true)
		case nil:
			if name == "__new__" && class.payload == class {
				return &StaticMethod{&Method{c.Helper("new_wrapper"), class}}
			}
			return nil
		default:
			return v
		}
	})
}

// instantiate makes the value of a definition in the prelude.
func (c *Context) instantiate(module *Module, name string, d *frontend.Definition) Value {
	switch {
	case d.Function != nil:
		return c.staticFunction(module, d)
	case d.Members == nil:
		return c.Constant(d.Value)
	}
	base := ObjectType
	if len(d.Bases) > 0 {
		if class, ok := module.definition(c, d.Bases[0]).(*Type); ok {
			base = class
		}
	}
	var members attributes
	for _, member := range d.Members {
		members.set(member.Name, c.instantiate(module, member.Name, member))
	}
	class := nativeType(name, base)
	class.native, class.cell = false, frozenCell(c, members)
	traits := module.directives.Of(name)
	class.slotsOnly = base.slotsOnly && (members.get("__slots__") != nil || traits.Has(prelude.InC))
	class.becomeModel(c, traits)
	return class
}

func (c *Context) staticFunction(module *Module, d *frontend.Definition) Value {
	value := func(constant any) Value {
		if name, ok := constant.(frontend.NameDefault); ok {
			return module.definition(c, string(name))
		}
		return c.Constant(constant)
	}
	f := &Function{cell: frozenCell(c, attributes{}), Code: c.Link(d.Function, module)}
	for _, constant := range d.Defaults {
		f.Defaults = append(f.Defaults, value(constant))
	}
	for _, keyword := range d.KeywordDefaults {
		f.keywordDefaults.set(keyword.Name, value(keyword.Value))
	}
	switch {
	case len(d.Decorators) == 0 && d.Function.Name != "__new__":
		return f
	case len(d.Decorators) == 0 || d.Decorators[0] == "staticmethod":
		return &StaticMethod{f}
	case d.Decorators[0] == "classmethod":
		return &ClassMethod{f}
	}
	return &Property{getter: f}
}
