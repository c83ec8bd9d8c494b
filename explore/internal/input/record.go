package input

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"pinaka-go/explore/internal/literal"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// recordShape is a tuple of fixed length.
type recordShape struct{ items []Shape }

func (s *recordShape) uniform() *object.Type { return nil }
func (s *recordShape) String() string {
	return "tuple[" + joinShapes(s.items, ", ", Shape.String) + "]"
}

func fixedItem(at Place, i int) Place { return at.part("[" + strconv.Itoa(i) + "]") }

func (s *recordShape) make(c *object.Context, at Place) object.Value {
	items := make([]object.Value, len(s.items))
	for i, item := range s.items {
		items[i] = item.make(c, fixedItem(at, i))
	}
	return object.NewTuple(items...)
}

func (s *recordShape) spell(speller *Speller, at Place) string {
	items := make([]string, len(s.items))
	for i, item := range s.items {
		items[i] = item.spell(speller, fixedItem(at, i))
	}
	return object.Display(object.TupleType, items)
}

func (s *recordShape) Sample(random *rand.Rand, size int) string {
	items := make([]string, len(s.items))
	for i, item := range s.items {
		items[i] = item.Sample(random, size)
	}
	return object.Display(object.TupleType, items)
}

// namedTupleShape is a NamedTuple.
type namedTupleShape struct {
	recordShape
	class *object.Type
	title string
	name  string // an expression for the class
}

func (s *namedTupleShape) String() string { return s.title }

func (s *namedTupleShape) make(c *object.Context, at Place) object.Value {
	return object.InputInstance(c, s.class, s.recordShape.make(c, at))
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
	name     string
	keys     []string
	values   []Shape
	optional []string // of the keys
}

func (s *typedDictShape) String() string        { return s.name }
func (s *typedDictShape) uniform() *object.Type { return nil }

func (s *typedDictShape) quoted(n int) string {
	return strings.ReplaceAll(literal.Quote([]rune(s.keys[n])), hole, `\x3f`)
}

func (s *typedDictShape) place(at Place, n int) Place { return at.part("[" + s.quoted(n) + "]") }

// has is the condition that the nth key is there.
func (s *typedDictShape) has(t *term.Table, at Place, n int) *term.Term {
	if !slices.Contains(s.optional, s.keys[n]) {
		return t.Bool(true)
	}
	return at.between("("+s.quoted(n)+" in ", ")").apply(t, term.Symbol{Sort: term.Bool})
}

func (s *typedDictShape) make(c *object.Context, at Place) object.Value {
	c.Note("a TypedDict is explored with its declared keys alone, in their order")
	return meet(c, at, s, sameShape(s), func() object.Value {
		var entries []object.Part
		for n, value := range s.values {
			if !c.Decide(c.Terms.Not(s.has(c.Terms, at, n))) {
				entries = append(entries, object.Part{Name: s.keys[n], Value: value.make(c, s.place(at, n))})
			}
		}
		return object.InputDict(c, entries)
	})
}

func (s *typedDictShape) display(has func(n int) bool, value func(n int) string) string {
	var keys, values []string
	for n, key := range s.keys {
		if has(n) {
			keys, values = append(keys, literal.Quote([]rune(key))), append(values, value(n))
		}
	}
	return object.DisplayTable(object.DictType, keys, values)
}

func (s *typedDictShape) spell(speller *Speller, at Place) string {
	return speller.mutable(at, func(at Place) string {
		return s.display(
			func(n int) bool { return speller.evaluate(s.has(speller.c.Terms, at, n)) == object.True },
			func(n int) string { return s.values[n].spell(speller, s.place(at, n)) })
	})
}

func (s *typedDictShape) Sample(random *rand.Rand, size int) string {
	return s.display(
		func(n int) bool { return !slices.Contains(s.optional, s.keys[n]) || random.IntN(2) == 0 },
		func(n int) string { return s.values[n].Sample(random, size) })
}
