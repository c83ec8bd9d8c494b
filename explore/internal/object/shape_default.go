package object

import "slices"

// WithDefault adds a parameter's default, written as text, to a shape that may lack it.
func (c *Context) WithDefault(shape Shape, value Value, text string) Shape {
	if c.covers(shape, value) {
		return shape
	}
	union := joinUnion([]Shape{shape})
	for i, member := range union.members {
		if opaque, ok := member.(opaqueShape); ok {
			union.members[i] = opaqueShape{opaque.value, text}
		}
	}
	if value == None {
		text = "None"
	}
	return UnionShape(constantShape{value, text}, union)
}

// Admits reports whether a concrete value is of the type that a shape stands for, or may be.
func (c *Context) Admits(shape Shape, value Value) bool {
	return c.covers(shape, value) || slices.ContainsFunc(membersOf(shape), func(member Shape) bool {
		class := classOfShape(member)
		return isOpaque(member) && value != None || IsObjectShape(member) && class == value.Type() ||
			slices.Contains(narrowerNumbers[class], value.Type())
	})
}

// covers reports whether some input of a shape is as good as a concrete value. No input is an
// instance that the module has made, and the code may tell that one by `is`.
func (c *Context) covers(shape Shape, value Value) bool {
	if _, opaque := value.(*Opaque); opaque {
		return false
	}
	all := func(shape Shape, values []Value) bool {
		return !slices.ContainsFunc(values, func(item Value) bool { return !c.covers(shape, item) })
	}
	return slices.ContainsFunc(membersOf(shape), func(member Shape) bool {
		if classOfShape(member) != value.Type() {
			return false
		}
		switch s := member.(type) {
		case constantShape:
			return Same(s.value, value) || c.Equal(s.value, value, 0) == True
		case *sequenceShape:
			return c.SequenceIn(value).view == nil && all(s.item, c.SequenceIn(value).items)
		case *recordShape:
			items := value.(*Tuple).items
			for i := range items {
				if len(items) != len(s.items) || !c.covers(s.items[i], items[i]) {
					return false
				}
			}
			return len(items) == len(s.items)
		case *tableShape:
			return !slices.ContainsFunc(value.(keyed).read(c).entries, func(e entry) bool {
				return e.value != nil && !(c.covers(s.key, e.value) && c.covers(s.item, e.item))
			})
		}
		return member.uniform() != nil || member == BytesShape || value.Type() == ComplexType
	})
}

// addDefault lets a constructor's parameter take its default, and so too the field that stores it as it is.
func (a *Annotations) addDefault(shape *instanceShape, parameter *constructorParameter, value Value, stored bool) {
	if _, opaque := value.(*Opaque); !opaque && parameter.fallback == " " && slices.ContainsFunc(membersOf(parameter.shape), func(member Shape) bool {
		return IsObjectShape(member) && classOfShape(member) == value.Type()
	}) {
		return
	}
	parameter.shape = a.Context.WithDefault(parameter.shape, value, parameter.fallback)
	if field := shape.field(parameter.field); field != nil && stored && !a.isLibraryMark(value) {
		field.shape = a.Context.WithDefault(field.shape, value, parameter.fallback)
		parameter.held = field.shape
	}
}

// isLibraryMark reports whether a default is a model's own, such as a dataclass's for a field with a factory.
func (a *Annotations) isLibraryMark(value Value) bool {
	x, ok := value.(*Instance)
	return value == Missing || ok && x.class.library && x.class != ObjectType
}
