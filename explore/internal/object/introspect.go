package object

import (
	"iter"
	"slices"

	"pinaka-go/explore/prelude"
)

// What the reading of annotations asks about classes and concrete values, without running code.

// UserClasses lists the first class that each class statement of the loaded source has made. Of the standard
// library's it leaves out those that extend only builtins and models, lest they be inputs for every dict or Mapping.
func (c *Context) UserClasses() []*Type {
	isStandard := func(class *Type) bool { return class.body != nil && class.body.Module.IsStandard() }
	return slices.DeleteFunc(slices.Clone(c.userClasses), func(class *Type) bool {
		return isStandard(class) && !slices.ContainsFunc(class.Bases, isStandard)
	})
}

// IsNative reports whether the class is defined in Go.
func (t *Type) IsNative() bool { return t.native }

// Metaclass returns the class of the class, or nil if that is `type`.
func (t *Type) Metaclass() *Type { return t.meta }

// Wraps returns the builtin class whose value the instances hold, as those of a list's subclass do, or nil.
func (t *Type) Wraps() *Type { return t.payload }

// HasDict reports whether the instances have a __dict__.
func (t *Type) HasDict() bool { return !t.slotsOnly }

// MayHaveSubclasses is false only if no path has derived a class from this one.
func (t *Type) MayHaveSubclasses() bool { return t.native || t.subclassed }

// IsPlainBase reports whether a class of the library gives its instances no state.
func IsPlainBase(class *Type) bool {
	return class == ObjectType || class.traits.Has(prelude.Stateless) ||
		class.library && class.meta != nil && class.meta.traits.Has(prelude.PlainMetaclass) && class.payload == nil && class.slotsOnly
}

// IsSlot reports whether a class's attribute is the descriptor for a name in its __slots__.
func IsSlot(attribute Value) bool {
	_, ok := attribute.(*slot)
	return ok
}

// Wrapped returns the function's __wrapped__, or nil.
func (f *Function) Wrapped(c *Context) Value { return f.attribute(c, "__wrapped__") }

// Named returns the keys of a dict, which must be strings, and their values.
func (d *Dict) Named(c *Context) (names []string, values []Value) {
	named := d.attributes(c)
	return named.names, named.values
}

// ListedEntries yields the keys and items that a dict or a set holds one by one, and nothing for any
// other value. The key of an entry that has been removed is nil.
func ListedEntries(c *Context, v Value) iter.Seq2[Value, Value] {
	return func(yield func(key, item Value) bool) {
		if container, ok := v.(keyed); ok {
			for _, e := range container.read(c).entries {
				if !yield(e.value, e.item) {
					return
				}
			}
		}
	}
}
