package input

import (
	"math/rand/v2"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// sequenceShape is list[T] or tuple[T, ...].
type sequenceShape struct {
	class *object.Type
	item  Shape
}

// ListShape returns the shape list[item].
func ListShape(item Shape) Shape { return &sequenceShape{object.ListType, item} }

// TupleShape returns the shape tuple[item, ...].
func TupleShape(item Shape) Shape { return &sequenceShape{object.TupleType, item} }

func (s *sequenceShape) uniform() *object.Type { return nil }

func (s *sequenceShape) String() string {
	if s.class == object.TupleType {
		return "tuple[" + s.item.String() + ", ...]"
	}
	return "list[" + s.item.String() + "]"
}

// inputView is the content of the input at a place, which is of that class.
type inputView struct {
	length  *term.Term
	uniform *object.Type
	at      Place
	class   *object.Type
	item    Shape // nil in a string
}

func viewOfInput(at Place, class *object.Type, item Shape, length *term.Term) object.View {
	return &inputView{length, item.uniform(), at, class, item}
}

func (v *inputView) Len() *term.Term       { return v.length }
func (v *inputView) Uniform() *object.Type { return v.uniform }

func (v *inputView) At(c *object.Context, i *term.Term) object.Value {
	if v.class == object.StrType {
		return object.IntOf(codePoint(c.Terms, v.at.item(i)))
	}
	return v.item.make(c, v.at.item(i))
}

func (s *sequenceShape) make(c *object.Context, at Place) object.Value {
	content := viewOfInput(at, s.class, s.item, at.length(c.Terms))
	if s.class == object.TupleType {
		return object.TupleOfView(content)
	}
	return meet(c, at, s, sameShape(s), func() object.Value { return object.InputList(c, content) })
}

func (s *sequenceShape) spell(speller *Speller, at Place) string {
	write := func(at Place) string {
		items := make([]string, speller.length(at))
		for i := range items {
			items[i] = s.item.spell(speller, speller.item(at, i))
		}
		if s.item.uniform() != nil {
			return displayRuns(s.class, items)
		}
		return object.Display(s.class, items)
	}
	if s.class == object.TupleType {
		return write(at)
	}
	return speller.mutable(at, write)
}

func (s *sequenceShape) Sample(random *rand.Rand, size int) string {
	items := make([]string, random.IntN(size+1))
	for i := range items {
		items[i] = s.item.Sample(random, size)
	}
	return object.Display(s.class, items)
}
