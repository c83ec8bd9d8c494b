package change

import (
	"slices"

	"pinaka-go/explore/internal/object"
)

// What the analysis asks about the values that the import has left.

// declaredFieldsOf lists those of a named tuple, or else the names that a class and its bases annotate, in a dataclass's order.
func declaredFieldsOf(c *object.Context, class *object.Type) (names []string) {
	if fields, ok := object.Provided(c, class, "_fields").(*object.Tuple); ok && class.Wraps() == object.TupleType {
		return object.Strings(c, fields)
	}
	for _, base := range slices.Backward(class.MRO) {
		if base.IsLibrary() || c.Poisoned(base) {
			continue
		}
		if annotations, ok := base.Own(c, "__annotations__").(*object.Dict); ok && !c.Poisoned(annotations) {
			declared, _ := annotations.Named(c)
			for _, name := range declared {
				if !slices.Contains(names, name) {
					names = append(names, name)
				}
			}
		}
	}
	return names
}

// isContainer reports whether a value keeps others in a way of the library's: a list, a deque, an iterator.
func isContainer(v object.Value) bool {
	switch v := v.(type) {
	case *object.Module, *object.Type, *object.Function, *object.Cell:
		return false
	case *object.Instance:
		return object.Plain(v) != v || extendsStandard(v.Type()) || slices.ContainsFunc(v.Type().MRO, func(base *object.Type) bool {
			return base.IsLibrary() && !object.IsPlainBase(base) && base.Metaclass() == nil || base == v.Type() && base.IsLibrary()
		})
	case object.Mutable, *object.Tuple, *object.DictView:
		return true
	}
	return false
}

// storageOf lists the objects that a change to a container may write: itself, and the parts of a model.
func storageOf(c *object.Context, container object.Value) []object.Mutable {
	whole, ok := container.(object.Mutable)
	if !ok || c.Poisoned(whole) {
		return nil
	}
	parts := []object.Mutable{whole}
	if x, ok := container.(*object.Instance); ok && extendsStandard(x.Type()) {
		seen := map[object.Mutable]bool{whole: true}
		for at := 0; at < len(parts); at++ {
			object.References(c, parts[at], func(held object.Value) {
				if part, ok := held.(object.Mutable); ok && !seen[part] && isContainer(held) && !object.IsImmutable(held) {
					seen[part], parts = true, append(parts, part)
				}
			})
		}
		return parts
	}
	switch container.(type) {
	case *object.Instance, *object.Generator:
		object.References(c, container, func(held object.Value) {
			if part, ok := held.(object.Mutable); ok && isContainer(held) {
				parts = append(parts, part)
			}
		})
	}
	return parts
}

// visitContents visits the values that a container holds directly.
func visitContents(c *object.Context, v object.Value, visit func(object.Value)) {
	if isContainer(v) {
		object.References(c, v, func(held object.Value) {
			if x, ok := v.(*object.Instance); !ok || held != x.Type() {
				visit(held)
			}
		})
	}
}

// changesBy reports whether a container has a method of this name, which is one that changes it.
func changesBy(c *object.Context, container object.Value, method string) bool {
	class := container.Type()
	if method == "__missing__" && class.IsLibrary() && class.Name != "defaultdict" {
		return false
	}
	return object.Provided(c, class, method) != nil
}

func isEnumeration(c *object.Context, class *object.Type) bool {
	return class.Metaclass() != nil && object.Provided(c, class, "_members_") != nil
}

// isReadOnly reports whether a spot is a member of an enumeration, or the name or the value of one.
func isReadOnly(c *object.Context, spot object.Spot) bool {
	switch v := spot.Object.(type) {
	case *object.Type:
		member, ok := object.Provided(c, v, spot.Name).(*object.Instance)
		return ok && member.Type() == v && isEnumeration(c, v)
	case *object.Instance:
		return (spot.Name == "name" || spot.Name == "value") && isEnumeration(c, v.Type())
	}
	return false
}
