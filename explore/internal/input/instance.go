package input

import (
	"math/rand/v2"
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
)

// An input object is any instance whose fields have their types, since methods may have changed it
// after it was built. It starts empty: a field that the path has not written is made from its shape
// when it is read. As text it is a call of its constructor, with each parameter taken from the field
// that stores it. That call may build another object than the path saw, so only replay makes a finding.

// instanceShape is exactly one class of the user's.
type instanceShape struct {
	class      *object.Type
	title      string  // see Sources
	arguments  []Shape // of a generic class
	name       string  // an expression for the class, or ""
	content    Shape   // of a subclass of list, str or the like
	fields     []*fieldShape
	parameters []constructorParameter
	future     object.Future
	nesting    int // of the calls of spell or Sample that are under way
}

type fieldShape struct {
	name     string
	shape    Shape
	optional bool   // the constructor may leave it unset
	note     string // the assumption that reading it makes
}

type constructorParameter struct {
	name      string
	field     string // the field that stores it, whose symbols it shares
	shape     Shape
	held      Shape // the shape of that field, or nil
	byKeyword bool
	fallback  string // the text of its default: "" if it has none, and " " if that is no literal
}

// admits reports whether the parameter can take the values of a shape that is no union.
func (p constructorParameter) admits(member Shape) bool {
	return slices.ContainsFunc(membersOf(p.shape), func(own Shape) bool { return !isOpaque(own) && sameShape(unconstrained(own))(unconstrained(member)) })
}

// spell writes the value of the parameter's field if it can take that, and else one of its own.
func (p constructorParameter) spell(speller *Speller, object Place) string {
	at, held := object.part("."+p.field), p.held
	if union, ok := held.(*unionShape); ok {
		held = union.selected(speller, at)
	}
	if held != nil && p.admits(held) {
		return held.spell(speller, at)
	}
	return p.shape.spell(speller, object.part("."+p.name).inside("given"))
}

// inputFields is where an input object gets the fields that have not been written.
type inputFields struct {
	*instanceShape
	at Place
}

func (s *instanceShape) uniform() *object.Type { return nil }

func (s *instanceShape) String() string {
	if len(s.arguments) > 0 {
		return s.title + "[" + joinShapes(s.arguments, ", ", Shape.String) + "]"
	}
	return s.title
}

func (s *instanceShape) make(c *object.Context, at Place) object.Value {
	fits := func(other Shape) bool {
		instance, ok := other.(*instanceShape)
		return ok && instance.class == s.class && (len(s.arguments) == 0 || len(instance.arguments) == 0 || sameShape(s)(other))
	}
	return meet(c, at, s, fits, func() object.Value {
		in := &inputFields{s, at}
		if invariant := s.invariantAt(c, at); invariant != nil {
			invariant.Assume(func(name string, whole bool) object.Value { return in.onEntry(c, name, whole) })
		}
		return object.LazyInstance(c, s.class, in)
	})
}

func (s *instanceShape) field(name string) *fieldShape {
	for _, field := range s.fields {
		if field.name == name {
			return field
		}
	}
	return nil
}

// Declared implements object.LazyFields.
func (in *inputFields) Declared() []string {
	names := make([]string, len(in.fields))
	for i, field := range in.fields {
		names[i] = field.name
	}
	return names
}

// IsSettled implements object.LazyFields.
func (in *inputFields) IsSettled(name string) bool {
	field := in.field(name)
	return !field.optional && field.shape.uniform() != nil
}

// Initial implements object.LazyFields.
func (in *inputFields) Initial(c *object.Context, name string) object.Value {
	field := in.field(name)
	if field == nil {
		field = in.strayField(c, name)
	}
	if field == nil {
		return nil
	}
	if field.note != "" {
		c.Note(field.note)
		if tests := Tests(c); tests != nil {
			tests.ReadsGuessedField = true
		}
	}
	if field.optional && c.Decide(c.Terms.Not(in.isSet(c.Terms, name))) {
		return nil
	}
	at, invariant := in.at.part("."+name), in.invariantAt(c, in.at)
	at.isOwned = invariant != nil && slices.Contains(invariant.Owned, name)
	return field.shape.make(c, at)
}

// call writes a call of the constructor. It returns "" if a required argument has no text.
func (s *instanceShape) call(argument func(constructorParameter) string) string {
	s.nesting++
	defer func() { s.nesting-- }()
	var args []string
	for _, parameter := range s.parameters {
		switch text := argument(parameter); {
		case parameter.fallback != "" && parameter.byKeyword && (text == "" || text == parameter.fallback):
		case text == "":
			return ""
		case parameter.byKeyword:
			args = append(args, parameter.name+"="+text)
		default:
			args = append(args, text)
		}
	}
	return s.name + "(" + strings.Join(args, ", ") + ")"
}

func (s *instanceShape) spell(speller *Speller, at Place) string {
	const deepest = 90 // CPython's parser refuses much more
	if s.name == "" || s.nesting > deepest {
		panic(object.Cut{Kind: object.Unmodelled, Why: "no call of its constructor can be written for the " + s.class.Name})
	}
	return speller.mutable(at, func(at Place) string {
		return s.call(func(parameter constructorParameter) string { return parameter.spell(speller, at) })
	})
}

func (s *instanceShape) Sample(random *rand.Rand, size int) string {
	if s.name == "" || s.nesting > size {
		return ""
	}
	inner := size
	if s.nesting > 0 {
		inner = max(size-1, 0)
	}
	return s.call(func(parameter constructorParameter) string { return parameter.shape.Sample(random, inner) })
}

// IsObjectShape reports whether an input may be an instance of one of the user's classes.
func IsObjectShape(shape Shape) bool {
	if union, ok := shape.(*unionShape); ok {
		return slices.ContainsFunc(union.members, IsObjectShape)
	}
	_, ok := shape.(*instanceShape)
	return ok
}
