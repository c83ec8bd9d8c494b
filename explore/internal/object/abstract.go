package object

import (
	"cmp"
	"slices"

	"pinaka-go/explore/internal/catalog"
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
	case *Instance:
		if p := PropertyOf(c, m); p != nil {
			mark := cmp.Or(m.Field(c, "__isabstractmethod__"), m.class.Provision(c, "__isabstractmethod__"))
			return mark == True || mark == Missing && isAbstract(c, p)
		}
	}
	return false
}

// findAbstract records which abstract methods a class that ABCMeta has just made leaves unimplemented.
func findAbstract(c *Context, args []Value) Value {
	class := Operand[*Type](args[0])
	names := slices.Clone(class.read(c).names)
	for _, base := range class.Bases {
		names = append(names, base.abstract...)
	}
	slices.Sort(names)
	class.abstract = slices.DeleteFunc(slices.Compact(names), func(name string) bool {
		return !isAbstract(c, class.Provision(c, name))
	})
	return None
}

// NamesTuple returns a tuple of strings.
func NamesTuple(names []string) Value {
	items := make([]Value, len(names))
	for at, name := range names {
		items[at] = NewStr(name)
	}
	return NewTuple(items...)
}

// Provision is Lookup, but gives Missing for an attribute that CPython has and we lack.
func (t *Type) Provision(c *Context, name string) Value {
	for _, class := range t.MRO {
		if v := class.Own(c, name); v != nil {
			return v
		}
		if class.library && catalog.Has(class.Name, name) {
			return Missing
		}
	}
	return nil
}

func init() {
	defineIntrinsics(Natives{
		"find_abstract(cls)":  findAbstract,
		"abstract_names(cls)": func(_ *Context, args []Value) Value { return NamesTuple(Operand[*Type](args[0]).abstract) },
		"provides(cls, name)": func(c *Context, args []Value) Value {
			member := Operand[*Type](args[0]).Provision(c, Operand[*Str](args[1]).Name())
			return Bool(member != nil && member != None)
		},
		"opaque(what)": func(_ *Context, args []Value) Value { return &Opaque{What: Operand[*Str](args[0]).Name()} },
	})
}
