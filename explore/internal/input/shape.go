package input

import (
	"math/rand/v2"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// Shape is the type of an input: it makes the symbolic value that stands for all of them, and writes
// one of them as Python.
type Shape interface {
	// String returns the shape as an annotation. Unions, aliasing and pools take two shapes with one text for the same type.
	String() string
	// make returns the input at a place. It gives the same value each time, and may fork only if
	// uniform returns nil.
	make(c *object.Context, at Place) object.Value
	// uniform returns the class of all its values if they are scalars or strings, and else nil; see object.View.
	uniform() *object.Type
	// spell writes the input at a place, whose indices are constants, under the speller's model.
	spell(s *Speller, at Place) string
	// Sample writes some value; the larger the size, the larger it may be.
	Sample(random *rand.Rand, size int) string
}

// Make returns the symbolic value of the input with this name, or the call that gives it.
func Make(c *object.Context, shape Shape, name string) object.Value {
	c.ReserveName(name)
	at, chosen := NewPlace(name), joinUnion([]Shape{shape})
	if union, ok := shape.(*unionShape); ok {
		chosen = union
	}
	if built, ok := chosen.choose(c, at).(*builtShape); ok {
		return built.build(c, at, chosen.slots)
	}
	return shape.make(c, at)
}

// MakeUnshared returns a symbolic value that is new, and so is none of the objects met before.
func MakeUnshared(c *object.Context, shape Shape, label term.Label) object.Value {
	met := recordOf(c.Heap).met
	defer func() { setMet(c.Heap, met) }()
	setMet(c.Heap, nil)
	return shape.make(c, placeAt(label, nil))
}

func joinShapes(shapes []Shape, separator string, text func(Shape) string) string {
	parts := make([]string, len(shapes))
	for i, shape := range shapes {
		parts[i] = text(shape)
	}
	return strings.Join(parts, separator)
}

// listed returns the items of a tuple, or none if its length is symbolic.
func listed(tuple *object.Tuple) []object.Value {
	items, _ := tuple.Listed()
	return items
}
