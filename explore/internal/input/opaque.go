package input

import (
	"math/rand/v2"

	"pinaka-go/explore/internal/object"
)

// opaqueShape is a type that is not modelled. Its value cuts only the paths that use it.
type opaqueShape struct {
	value *object.Opaque
	text  string // a value to write where the path has not used it, or ""
}

// OpaqueShape returns the shape of an input that is not modelled; what is a noun phrase.
func OpaqueShape(what, text string) Shape { return opaqueShape{&object.Opaque{What: what}, text} }

func (s opaqueShape) String() string        { return "object" }
func (s opaqueShape) uniform() *object.Type { return nil }

// make gives a value of its own each time, lest two places pass for one object.
func (s opaqueShape) make(*object.Context, Place) object.Value {
	return &object.Opaque{What: s.value.What}
}

// Sample writes nothing, which is no input: a run might use the value.
func (s opaqueShape) Sample(*rand.Rand, int) string { return "" }

func (s opaqueShape) spell(*Speller, Place) string {
	if s.text == "" {
		s.value.Type()
	}
	return s.text
}

func isOpaque(shape Shape) bool {
	_, ok := soleMember(shape).(opaqueShape)
	return ok
}
