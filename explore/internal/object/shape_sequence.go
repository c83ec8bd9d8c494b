package object

import (
	"math/rand/v2"

	"pinaka-go/incremental/term"
)

// sequenceShape is list[T] or tuple[T, ...].
type sequenceShape struct {
	class *Type
	item  Shape
}

// ListShape returns the shape list[item].
func ListShape(item Shape) Shape { return &sequenceShape{ListType, item} }

// TupleShape returns the shape tuple[item, ...].
func TupleShape(item Shape) Shape { return &sequenceShape{TupleType, item} }

func (s *sequenceShape) uniform() *Type { return nil }

func (s *sequenceShape) String() string {
	if s.class == TupleType {
		return "tuple[" + s.item.String() + ", ...]"
	}
	return "list[" + s.item.String() + "]"
}

// inputView is the content of the input at a place, which is of that class.
type inputView struct {
	extent
	at    Place
	class *Type
	item  Shape // nil in a string
}

func viewOfInput(at Place, class *Type, item Shape, length *term.Term) View {
	return &inputView{extent{length, item.uniform()}, at, class, item}
}

func (v *inputView) At(c *Context, i *term.Term) Value {
	if v.class == StrType {
		return IntOf(codePoint(c.Terms, v.at.item(i)))
	}
	return v.item.make(c, v.at.item(i))
}

func (s *sequenceShape) make(c *Context, at Place) Value {
	content := Sequence{view: viewOfInput(at, s.class, s.item, at.length(c.Terms))}
	if s.class == TupleType {
		return &Tuple{content}
	}
	return c.meet(at, s, sameShape(s), func() Value { return &List{frozenCell(c, content)} })
}

func (s *sequenceShape) spell(speller *Speller, at Place) string {
	write := func(at Place) string {
		items := make([]string, speller.length(at))
		for i := range items {
			items[i] = s.item.spell(speller, speller.item(at, i))
		}
		return display(s.class, items, s.item.uniform() != nil)
	}
	if s.class == TupleType {
		return write(at)
	}
	return speller.mutable(at, write)
}

func (s *sequenceShape) Sample(random *rand.Rand, size int) string {
	items := make([]string, random.IntN(size+1))
	for i := range items {
		items[i] = s.item.Sample(random, size)
	}
	return display(s.class, items, false)
}
