package input

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// This file tells of the fields of input objects, for those who ask which states such an object can be in.

// Field is one that the instances of a class may have.
type Field struct {
	Name  string
	Shape Shape
	// Parameter is that of the constructor which is stored in it, or "".
	Parameter string
	// IsOptional says that it may be unset, and IsDeleted that it may become so.
	IsOptional, IsDeleted bool
	// IsImmutable and IsFlat are about its values. A flat one is immutable, or a container of such.
	IsImmutable, IsFlat, IsNullable bool
	// IsGiven says that a generated constructor stores its argument there.
	IsGiven bool
	// IsRefined says that its type is open, and that the code tells apart the classes of its values.
	IsRefined bool
}

// FieldsOf describes the fields of one of a shape's classes.
func FieldsOf(c *object.Context, shape Shape, class *object.Type) (fields []Field) {
	instance := exactShape(shape, class)
	init, _ := class.Provision(c, "__init__").(*object.Function)
	for _, field := range instance.fields {
		f := Field{
			Name: field.name, Shape: field.shape, IsOptional: field.optional, IsDeleted: instance.future.Assigned(class, field.name).Deleted,
			IsImmutable: isImmutable(field.shape), IsNullable: slices.Contains(membersOf(field.shape), NoneShape), IsRefined: isRefined(c, field.shape),
			IsFlat: !slices.ContainsFunc(membersOf(field.shape), func(member Shape) bool { return !isImmutable(member) && !holdsImmutables(member) }),
		}
		for _, parameter := range instance.parameters {
			if parameter.field == field.name && parameter.held != nil {
				f.Parameter, f.IsGiven = parameter.name, init == nil || init.Code.Module.IsStandIn() && class.Provision(c, "__dataclass_fields__") != nil
			}
		}
		fields = append(fields, f)
	}
	return fields
}

func isImmutable(shape Shape) bool {
	switch shape := shape.(type) {
	case *unionShape, *recordShape:
		return holdsImmutables(shape)
	case *sequenceShape:
		return shape.class == object.TupleType && holdsImmutables(shape)
	case *tableShape:
		return shape.class == object.FrozenSetType && holdsImmutables(shape)
	case constantShape:
		_, isObject := shape.value.(*object.Instance) // a member of an enumeration, or a sentinel
		_, isMutable := shape.value.(object.Mutable)
		return isObject || !isMutable
	}
	return shape.uniform() != nil || shape == BytesShape
}

func holdsImmutables(shape Shape) bool {
	_, isObject := shape.(*instanceShape)
	return !isObject && !slices.ContainsFunc(itemsOf(shape), func(part Shape) bool { return part == nil || !isImmutable(part) })
}

// itemsOf is partsOf, which also looks into the containers of the library.
func itemsOf(shape Shape) []Shape {
	if library, ok := shape.(*collectionShape); ok {
		return partsOf(library.content)
	}
	return partsOf(shape)
}

func isRefined(c *object.Context, shape Shape) bool {
	if union, ok := shape.(*unionShape); ok && slices.ContainsFunc(union.slots, func(slot *typeSlot) bool {
		return slot.kind != numberSlot && len(Tests(c).met[slot.key]) > 0
	}) {
		return true
	}
	_, isObject := shape.(*instanceShape)
	return !isObject && slices.ContainsFunc(itemsOf(shape), func(part Shape) bool { return part != nil && isRefined(c, part) })
}

// KeyOf returns the shape of the keys of a dict or a set, if they are ints or strings; or nil.
func KeyOf(shape Shape) Shape {
	if table, ok := soleMember(shape).(*tableShape); ok && (table.key.uniform() == object.IntType || table.key.uniform() == object.StrType) {
		return table.key
	}
	return nil
}

// ItemOf returns the shape of the items of a list or a deque, or nil.
func ItemOf(shape Shape) Shape {
	if library, ok := soleMember(shape).(*collectionShape); ok {
		shape = library.content
	}
	if list, ok := soleMember(shape).(*sequenceShape); ok && list.class == object.ListType {
		return list.item
	}
	return nil
}

// MakeAt returns the symbolic value of an input that has no name. It may be an object that has been met before.
func MakeAt(c *object.Context, shape Shape, label term.Label) object.Value {
	return shape.make(c, placeAt(label, nil))
}

// IsLazy reports whether an object is an input whose fields are made when they are read.
func IsLazy(x *object.Instance) bool {
	_, ok := x.LazyFields().(*inputFields)
	return ok
}

// AssumeSet assumes that a field of an input object was set on entry.
func AssumeSet(c *object.Context, x *object.Instance, name string) {
	if in := x.LazyFields().(*inputFields); in.field(name).optional {
		c.Assume(in.isSet(c.Terms, name))
	}
}

func (in *inputFields) isSet(t *term.Table, name string) *term.Term {
	return in.at.between("('"+name+"' in vars(", "))").apply(t, term.Symbol{Sort: term.Bool})
}

// SpellState writes, as conditions, the fields of an input object that some conditions speak of.
func (s *Speller) SpellState(shape Shape, name string, conditions []*term.Term) (state []string) {
	at := NewPlace(name)
	if union, ok := shape.(*unionShape); ok {
		shape = union.selected(s, at)
	}
	instance, ok := shape.(*instanceShape)
	if !ok {
		return nil
	}
	symbols := term.Applications(s.c.Terms.And(conditions...))
	for _, field := range instance.fields {
		place, isSet := at.part("."+field.name), (&inputFields{instance, at}).isSet(s.c.Terms, field.name)
		switch {
		case slices.Contains(symbols, isSet) && s.evaluate(isSet) == object.False:
			state = append(state, "'"+field.name+"' not in vars("+name+")")
		case !isOpaque(field.shape) && slices.ContainsFunc(symbols, func(app *term.Term) bool { return mentions(app.Symbol().Name, place.name) }):
			state = append(state, strings.Replace(place.name+" == "+field.shape.spell(s, place), " == None", " is None", 1))
		}
	}
	return state
}

// mentions reports whether the name of a symbol holds that of a place, and not only a longer one.
func mentions(symbol, place string) bool {
	_, rest, found := strings.Cut(symbol, place)
	return found && (rest == "" || strings.ContainsAny(rest[:1], ".[) "))
}
