package input

import (
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// A function or an iterator that is an input may raise, which only a handler or a `finally` can tell.
// No counterexample is written for that, so a failure on such a path leaves the verdict unknown.

// raisedMark is the field by which the prelude's raise_from_input marks its exceptions.
const raisedMark = "_is_from_input"

// HasRaised reports whether an input has raised an exception. One that escapes says nothing about the code.
func HasRaised(c *object.Context, exception object.Value) bool {
	x, ok := exception.(*object.Instance)
	return ok && x.Field(c, raisedMark) == object.True
}

// mayRaise forks on whether an input raises at a place, for each class that the handlers tell apart. It returns nil if it does not.
func mayRaise(c *object.Context, at Place) object.Value {
	if c.Tests == nil || Tests(c).Stack == nil || c.Exact || c.Sealed || Tests(c).Compares {
		return nil
	}
	for _, class := range Tests(c).Stack.Handled() {
		name := "something"
		if class != nil {
			name = class.Name
		}
		if c.Decide(c.Terms.Not(at.inside("raises_"+name).apply(c.Terms, term.Symbol{Sort: term.Bool}))) {
			continue
		}
		if class == nil {
			return object.NotModelled("catching what an input may raise")
		}
		return c.Defer("raise_from_input", class)
	}
	return nil
}

// yieldedShape is the tuple of what an iterator or a generator yields.
type yieldedShape struct{ Shape }

func (s yieldedShape) make(c *object.Context, at Place) object.Value {
	items := s.Shape.make(c, at)
	if c.Tests != nil {
		Tests(c).yielded[items] = at
	}
	return items
}

// Advanced returns the request to raise in place of the item at a position, or nil.
func (t *TypeTests) Advanced(c *object.Context, items, position object.Value) object.Value {
	at, ok := t.yielded[items]
	if !ok || position == nil {
		return nil
	}
	return mayRaise(c, at.item(c.IntTerm(position)))
}
