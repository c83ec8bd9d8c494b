package input

import (
	"math/rand/v2"
	"strings"

	"pinaka-go/explore/internal/object"
)

// opaqueShape is a type that is not modelled. Its value cuts only the paths that use it.
type opaqueShape struct {
	value *object.Opaque
	text  string // a value to write where the path has not used it, or ""
}

// OpaqueShape returns the shape of an input that is not modelled; what is a noun phrase.
func OpaqueShape(what, text string) Shape {
	return opaqueShape{&object.Opaque{What: what, Cause: object.Cause{Stage: object.MakingInputs}}, text}
}

// shapeAfter returns the shape of an input whose annotation was cut.
func shapeAfter(cut object.Cut) Shape {
	if cut.Root != "" {
		return opaqueShape{value: &object.Opaque{What: "the type of an input", Cause: cut.Cause}}
	}
	return OpaqueShape(strings.TrimSuffix(cut.Why, " is not modelled"), "")
}

func (s opaqueShape) String() string        { return "object" }
func (s opaqueShape) uniform() *object.Type { return nil }

// make gives a value of its own each time, lest two places pass for one object.
func (s opaqueShape) make(*object.Context, Place) object.Value {
	return &object.Opaque{What: s.value.What, Cause: s.value.Cause}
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
