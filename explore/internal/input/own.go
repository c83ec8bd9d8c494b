package input

import "pinaka-go/explore/internal/object"

// ownContent is the shape of a container that is part of another object, so that no other input aliases it.
type ownContent struct{ Shape }

func (s ownContent) String() string { return "own " + s.Shape.String() }

// make returns the list or the dict. A prover calls it too, for a container that may be any of these.
func (s ownContent) make(c *object.Context, at Place) object.Value {
	return meet(c, at, s, func(Shape) bool { return false }, func() object.Value {
		if list, ok := s.Shape.(*sequenceShape); ok {
			return object.InputList(c, viewOfInput(at, object.TupleType, list.item, at.length(c.Terms)))
		}
		return s.Shape.(*tableShape).create(c, at)
	})
}
