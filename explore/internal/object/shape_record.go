package object

import (
	"math/rand/v2"
	"strconv"
	"strings"
)

// recordShape is a tuple of fixed length.
type recordShape struct{ items []Shape }

func (s *recordShape) uniform() *Type { return nil }
func (s *recordShape) String() string {
	return "tuple[" + joinShapes(s.items, ", ", Shape.String) + "]"
}

func fixedItem(at Place, i int) Place { return at.part("[" + strconv.Itoa(i) + "]") }

func (s *recordShape) make(c *Context, at Place) Value {
	items := make([]Value, len(s.items))
	for i, item := range s.items {
		items[i] = item.make(c, fixedItem(at, i))
	}
	return NewTuple(items...)
}

func (s *recordShape) spell(speller *Speller, at Place) string {
	items := make([]string, len(s.items))
	for i, item := range s.items {
		items[i] = item.spell(speller, fixedItem(at, i))
	}
	return display(TupleType, items, false)
}

func (s *recordShape) Sample(random *rand.Rand, size int) string {
	items := make([]string, len(s.items))
	for i, item := range s.items {
		items[i] = item.Sample(random, size)
	}
	return display(TupleType, items, false)
}

// namedTupleShape is a NamedTuple.
type namedTupleShape struct {
	recordShape
	class *Type
	name  string
}

func (s *namedTupleShape) String() string { return s.class.Name }

func (s *namedTupleShape) make(c *Context, at Place) Value {
	items := s.recordShape.make(c, at)
	return &Instance{cell: frozenCell(c, fields{}), class: s.class, payload: items}
}

func (s *namedTupleShape) call(items string) string {
	return s.name + strings.TrimSuffix(strings.TrimSuffix(items, ")"), ",") + ")"
}

func (s *namedTupleShape) spell(speller *Speller, at Place) string {
	return s.call(s.recordShape.spell(speller, at))
}

func (s *namedTupleShape) Sample(random *rand.Rand, size int) string {
	return s.call(s.recordShape.Sample(random, size))
}

// typedDictShape is a TypedDict.
type typedDictShape struct {
	name   string
	keys   []string
	values []Shape
}

func (s *typedDictShape) String() string { return s.name }
func (s *typedDictShape) uniform() *Type { return nil }

func (s *typedDictShape) place(at Place, n int) Place {
	return at.part("[" + strings.ReplaceAll(Quote([]rune(s.keys[n])), hole, `\x3f`) + "]")
}

func (s *typedDictShape) make(c *Context, at Place) Value {
	c.Note("a TypedDict is explored with its declared keys alone, in their order")
	return c.meet(at, s, sameShape(s), func() Value {
		var entries attributes
		for n, value := range s.values {
			entries.set(s.keys[n], value.make(c, s.place(at, n)))
		}
		return &Dict{cell: frozenCell(c, *c.dictOfAttributes(entries).read(c))}
	})
}

func (s *typedDictShape) display(value func(n int) string) string {
	keys, values := make([]string, len(s.keys)), make([]string, len(s.keys))
	for n, key := range s.keys {
		keys[n], values[n] = Quote([]rune(key)), value(n)
	}
	return displayTable(DictType, keys, values)
}

func (s *typedDictShape) spell(speller *Speller, at Place) string {
	return speller.mutable(at, func(at Place) string {
		return s.display(func(n int) string { return s.values[n].spell(speller, s.place(at, n)) })
	})
}

func (s *typedDictShape) Sample(random *rand.Rand, size int) string {
	return s.display(func(n int) string { return s.values[n].Sample(random, size) })
}
