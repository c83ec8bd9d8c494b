package object

import (
	"math/rand/v2"
	"slices"

	"pinaka-go/frontend/infer"
)

// rangeShape is a range with the step 1.
type rangeShape struct{}

func (rangeShape) String() string { return "range" }
func (rangeShape) uniform() *Type { return nil }

func (rangeShape) make(c *Context, at Place) Value {
	c.Note("a range is explored with the step 1")
	return newRange(c, []Value{IntShape.make(c, at.part(".start")), IntShape.make(c, at.part(".stop")), nil})
}

func (rangeShape) spell(s *Speller, at Place) string {
	return "range(" + IntShape.spell(s, at.part(".start")) + ", " + IntShape.spell(s, at.part(".stop")) + ")"
}

func (rangeShape) Sample(random *rand.Rand, size int) string {
	return "range(" + IntShape.Sample(random, size) + ", " + IntShape.Sample(random, size) + ")"
}

// iteratorShape is an iterator over a tuple.
type iteratorShape struct{ source sequenceShape }

func (s *iteratorShape) String() string { return "iter(" + s.source.String() + ")" }
func (s *iteratorShape) uniform() *Type { return nil }

func (s *iteratorShape) make(c *Context, at Place) Value {
	return c.meet(at, s, sameShape(s), func() Value {
		return &SequenceIterator{frozenCell(c, boxed{Zero}), s.source.make(c, at.inside("tuple")).(*Tuple)}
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
	class   *Type
	content Shape
	factory *Type  // of a defaultdict
	opening string // of the constructor's call, or "" if the file has no name for the class
}

func (s *collectionShape) String() string { return s.class.Name + "[" + s.content.String() + "]" }
func (s *collectionShape) uniform() *Type { return nil }

func (s *collectionShape) make(c *Context, at Place) Value {
	return c.meet(at, s, sameShape(s), func() Value {
		content := ownContent{s.content}.make(c, at.inside(s.inner()))
		x := &Instance{cell: frozenCell(c, fields{}), class: s.class}
		if s.class.payload == nil {
			x.data.attributes = attributes{[]string{"_deque__items", "_deque__limit", "_deque__changes"}, []Value{content, None, Zero}}
		} else if x.payload = content; s.factory != nil {
			x.data.set("default_factory", s.factory)
		}
		return x
	})
}

func (s *collectionShape) inner() string {
	if s.class.payload == nil {
		return "list"
	}
	return "dict"
}

func (s *collectionShape) spell(speller *Speller, at Place) string {
	if s.opening == "" {
		NotModelled("writing a %s, which the file has no name for,", s.class.Name)
	}
	return speller.mutable(at, func(at Place) string { return s.opening + s.content.spell(speller, at.inside(s.inner())) + ")" })
}

func (s *collectionShape) Sample(random *rand.Rand, size int) string {
	if s.opening == "" {
		return ""
	}
	return s.opening + s.content.Sample(random, size) + ")"
}

func (a *Annotations) collection(name string, args []Value) Shape {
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
	s.class = a.Sources.Collection(name)
	if written := a.Sources.NameOf(s.class); written != "" {
		s.opening = written + "(" + arguments
	}
	return s
}

func factoryOf(value Shape) *Type {
	switch shape := soleMember(value).(type) {
	case *sequenceShape:
		return shape.class
	case *tableShape:
		return shape.class
	case scalarShape, strShape:
		return shape.uniform()
	}
	NotModelled("an input that is a defaultdict of %s", value)
	return nil
}

// classObjects reads type[C]: the class and its subclasses.
func (a *Annotations) classObjects(args []Value) Shape {
	if text, ok := firstOf(args).(*Str); ok {
		args = []Value{a.Sources.Annotation(a.Scope, text.Name())}
	}
	base, ok := firstOf(args).(*Type)
	if !ok || base.body == nil {
		NotModelled("an input that is any class")
	}
	var shapes []Shape
	for _, class := range slices.Concat([]*Type{base}, a.Context.userClasses) {
		if class.IsSubclass(base) && len(class.abstract) == 0 {
			shapes = append(shapes, constantShape{class, a.nameOf(class)})
		}
	}
	if len(shapes) == 0 {
		NotModelled("an input that is an abstract class")
	}
	return UnionShape(shapes...)
}

func firstOf(values []Value) Value {
	if len(values) == 0 {
		return nil
	}
	return values[0]
}
