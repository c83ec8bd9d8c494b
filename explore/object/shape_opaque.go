package object

import (
	"math/rand/v2"
	"slices"
)

// opaqueShape is a type that is not modelled. Its value cuts only the paths that use it.
type opaqueShape struct {
	value *Opaque
	text  string // a value to write where the path has not used it, or ""
}

// OpaqueShape returns the shape of an input that is not modelled; what is a noun phrase.
func OpaqueShape(what, text string) Shape { return opaqueShape{&Opaque{what}, text} }

func (s opaqueShape) String() string { return "object" }
func (s opaqueShape) uniform() *Type { return nil }

// make gives a value of its own each time, lest two places pass for one object.
func (s opaqueShape) make(*Context, Place) Value { return &Opaque{s.value.What} }

// Sample writes nothing, which is no input: a run might use the value.
func (s opaqueShape) Sample(*rand.Rand, int) string { return "" }

func (s opaqueShape) spell(*Speller, Place) string {
	if s.text == "" {
		s.value.Type()
	}
	return s.text
}

func isOpaque(shape Shape) bool {
	_, ok := shape.(opaqueShape)
	return ok
}

// WithDefault adds a parameter's default, written as text, to a shape that may lack it: one that is
// not modelled, or any if the default is None.
func WithDefault(shape Shape, value Value, text string) Shape {
	members := slices.Clone(membersOf(shape))
	if value != None && !slices.ContainsFunc(members, isOpaque) {
		return shape
	}
	for i, member := range members {
		if opaque, ok := member.(opaqueShape); ok {
			members[i] = opaqueShape{opaque.value, text}
		}
	}
	if value == None {
		text = "None"
	}
	return UnionShape(append([]Shape{constantShape{value, text}}, members...)...)
}

func membersOf(shape Shape) []Shape {
	if union, ok := shape.(*unionShape); ok {
		return union.members
	}
	return []Shape{shape}
}

// UnionShape returns the shape of a value that has any of the given ones. Beside objects None comes
// first, so that a recursive structure ends where the path has not looked.
func UnionShape(shapes ...Shape) Shape {
	var members []Shape
	for _, shape := range shapes {
		for _, member := range membersOf(shape) {
			if !slices.ContainsFunc(members, func(other Shape) bool { return isSameMember(member, other) }) {
				members = append(members, member)
			}
		}
	}
	if at := slices.Index(members, NoneShape); at > 0 && slices.ContainsFunc(members, IsObjectShape) {
		members = slices.Insert(slices.Delete(members, at, at+1), 0, NoneShape)
	}
	if len(members) == 1 {
		return members[0]
	}
	return &unionShape{members}
}

func isSameMember(a, b Shape) bool {
	if IsObjectShape(a) {
		return a == b // two classes may have one name
	}
	return a.String() == b.String()
}

// TupleShape returns the shape tuple[item, ...].
func TupleShape(item Shape) Shape { return &sequenceShape{TupleType, item} }

// ConstantShape returns the shape of one value, which is written as text.
func ConstantShape(value Value, text string) Shape { return constantShape{value, text} }
