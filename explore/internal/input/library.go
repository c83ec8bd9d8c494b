package input

import (
	"math/rand/v2"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/infer"
)

// rangeShape is a range with the step 1.
type rangeShape struct{}

func (rangeShape) String() string        { return "range" }
func (rangeShape) uniform() *object.Type { return nil }

func (rangeShape) make(c *object.Context, at Place) object.Value {
	c.Note("a range is explored with the step 1")
	return object.InputRange(c, IntShape.make(c, at.part(".start")), IntShape.make(c, at.part(".stop")))
}

func (rangeShape) spell(s *Speller, at Place) string {
	return "range(" + IntShape.spell(s, at.part(".start")) + ", " + IntShape.spell(s, at.part(".stop")) + ")"
}

func (rangeShape) Sample(random *rand.Rand, size int) string {
	return "range(" + IntShape.Sample(random, size) + ", " + IntShape.Sample(random, size) + ")"
}

// iteratorShape is an iterator over a tuple.
type iteratorShape struct{ source sequenceShape }

func (s *iteratorShape) String() string        { return "iter(" + s.source.String() + ")" }
func (s *iteratorShape) uniform() *object.Type { return nil }

func (s *iteratorShape) make(c *object.Context, at Place) object.Value {
	return meet(c, at, s, sameShape(s), func() object.Value {
		return object.InputIterator(c, s.source.make(c, at.inside("tuple")).(*object.Tuple))
	})
}

func (s *iteratorShape) spell(speller *Speller, at Place) string {
	return speller.mutable(at, func(at Place) string { return "iter(" + s.source.spell(speller, at.inside("tuple")) + ")" })
}

func (s *iteratorShape) Sample(random *rand.Rand, size int) string {
	return "iter(" + s.source.Sample(random, size) + ")"
}

// collectionShape is a deque, a Counter or a defaultdict: one of our models around a list or a dict.
type collectionShape struct {
	class   *object.Type
	content Shape
	factory *object.Type // of a defaultdict
	opening string       // of the constructor's call
}

func (s *collectionShape) String() string        { return s.class.Name + "[" + s.content.String() + "]" }
func (s *collectionShape) uniform() *object.Type { return nil }

func (s *collectionShape) make(c *object.Context, at Place) object.Value {
	return meet(c, at, s, sameShape(s), func() object.Value {
		content := ownContent{s.content}.make(c, at.inside(s.inner()))
		switch {
		case s.class.Wraps() == nil:
			return object.InputInstance(c, s.class, nil, object.Part{Name: "_deque__items", Value: content},
				object.Part{Name: "_deque__limit", Value: object.None}, object.Part{Name: "_deque__changes", Value: object.Zero})
		case s.factory != nil:
			return object.InputInstance(c, s.class, content, object.Part{Name: "default_factory", Value: s.factory})
		}
		return object.InputInstance(c, s.class, content)
	})
}

func (s *collectionShape) inner() string {
	if s.class.Wraps() == nil {
		return "list"
	}
	return "dict"
}

func (s *collectionShape) spell(speller *Speller, at Place) string {
	return speller.mutable(at, func(at Place) string { return s.opening + s.content.spell(speller, at.inside(s.inner())) + ")" })
}

func (s *collectionShape) Sample(random *rand.Rand, size int) string {
	return s.opening + s.content.Sample(random, size) + ")"
}

func (a *Annotations) collection(name string, args []object.Value) Shape {
	s, arguments := &collectionShape{}, ""
	switch name {
	case "deque":
		s.content = ListShape(a.item(args, 0))
		a.Context.Note("a deque is explored without a maxlen")
	case "counter":
		name, s.content = "Counter", DictShape(a.argument(args, 0, (*infer.Use).Key), IntShape)
	default:
		value := a.item(args, 1)
		s.content, s.factory = DictShape(a.argument(args, 0, (*infer.Use).Key), value), factoryOf(value)
		arguments = s.factory.Name + ", "
		a.Context.Note("a defaultdict is explored with the class of its values as its factory")
	}
	class, written := a.Sources.Standard("collections", name)
	s.class, s.opening = class.(*object.Type), written+"("+arguments
	return s
}

func factoryOf(value Shape) *object.Type {
	switch shape := soleMember(value).(type) {
	case *sequenceShape:
		return shape.class
	case *tableShape:
		return shape.class
	case scalarShape, strShape:
		return shape.uniform()
	}
	object.NotModelled("an input that is a defaultdict of %s", value)
	return nil
}

func firstOf(values []object.Value) object.Value {
	if len(values) == 0 {
		return nil
	}
	return values[0]
}
