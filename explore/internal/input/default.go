package input

import (
	"slices"

	"pinaka-go/explore/internal/object"
)

// WithDefault adds a parameter's default, written as text, to a shape that may lack it.
func WithDefault(c *object.Context, shape Shape, value object.Value, text string) Shape {
	if covers(c, shape, value) {
		return shape
	}
	union := joinUnion([]Shape{shape})
	for i, member := range union.members {
		if opaque, ok := member.(opaqueShape); ok {
			union.members[i] = opaqueShape{opaque.value, text}
		}
	}
	if value == object.None {
		text = "None"
	}
	return UnionShape(constantShape{value, text}, union)
}

// Admits reports whether a concrete value is of the type that a shape stands for, or may be.
func Admits(c *object.Context, shape Shape, value object.Value) bool {
	return covers(c, shape, value) || slices.ContainsFunc(membersOf(shape), func(member Shape) bool {
		class := classOfShape(member)
		return isOpaque(member) && value != object.None || IsObjectShape(member) && class == value.Type() ||
			slices.Contains(narrowerNumbers[class], value.Type())
	})
}

// covers reports whether the inputs of a shape include one that behaves as a concrete value does.
// They never cover an instance that the module has made, which the code may recognise by `is`.
func covers(c *object.Context, shape Shape, value object.Value) bool {
	if _, opaque := value.(*object.Opaque); opaque {
		return false
	}
	all := func(shape Shape, values []object.Value) bool {
		return !slices.ContainsFunc(values, func(item object.Value) bool { return !covers(c, shape, item) })
	}
	return slices.ContainsFunc(membersOf(shape), func(member Shape) bool {
		if classOfShape(member) != value.Type() {
			return false
		}
		switch s := member.(type) {
		case constantShape:
			return object.Same(s.value, value) || c.Equal(s.value, value, 0) == object.True
		case *sequenceShape:
			items, listed := c.SequenceIn(value).Listed()
			return listed && all(s.item, items)
		case *recordShape:
			items, _ := value.(*object.Tuple).Listed()
			for i := range items {
				if len(items) != len(s.items) || !covers(c, s.items[i], items[i]) {
					return false
				}
			}
			return len(items) == len(s.items)
		case *tableShape:
			for key, item := range object.ListedEntries(c, value) {
				if key != nil && !(covers(c, s.key, key) && covers(c, s.item, item)) {
					return false
				}
			}
			return true
		}
		return member.uniform() != nil || member == BytesShape || value.Type() == object.ComplexType
	})
}

// addDefault lets a constructor's parameter take its default, and so too the field that stores it as it is.
func (a *Annotations) addDefault(shape *instanceShape, parameter *constructorParameter, value object.Value, stored bool) {
	if _, opaque := value.(*object.Opaque); !opaque && parameter.fallback == " " && slices.ContainsFunc(membersOf(parameter.shape), func(member Shape) bool {
		return IsObjectShape(member) && classOfShape(member) == value.Type()
	}) {
		return
	}
	parameter.shape = WithDefault(a.Context, parameter.shape, value, parameter.fallback)
	if field := shape.field(parameter.field); field != nil && stored && !a.isLibraryMark(value) {
		field.shape = WithDefault(a.Context, field.shape, value, parameter.fallback)
		parameter.held = field.shape
	}
}

// isLibraryMark reports whether a default is a model's own, such as a dataclass's for a field with a factory.
func (a *Annotations) isLibraryMark(value object.Value) bool {
	x, ok := value.(*object.Instance)
	return value == object.Missing || ok && x.Type().IsLibrary() && x.Type() != object.ObjectType
}
