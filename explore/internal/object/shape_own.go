package object

// ownContent is the shape of a container that is part of another object, so that no other input is it.
type ownContent struct{ Shape }

func (s ownContent) String() string { return "own " + s.Shape.String() }

// make returns the list or the dict. A prover calls it too, for a container that may be any of these.
func (s ownContent) make(c *Context, at Place) Value {
	return c.meet(at, s, func(Shape) bool { return false }, func() Value {
		if list, ok := s.Shape.(*sequenceShape); ok {
			return &List{frozenCell(c, (&sequenceShape{TupleType, list.item}).make(c, at).(*Tuple).Sequence)}
		}
		return &Dict{cell: frozenCell(c, s.Shape.(*tableShape).content(c, at))}
	})
}
