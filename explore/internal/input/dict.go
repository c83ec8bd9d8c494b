package input

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// tableShape is dict[K, V], set[K] or frozenset[K].
type tableShape struct {
	class     *object.Type
	key, item Shape
}

// DictShape returns the shape dict[key, value].
func DictShape(key, value Shape) Shape { return &tableShape{object.DictType, key, value} }

// SetShape returns the shape set[item] or frozenset[item].
func SetShape(class *object.Type, item Shape) Shape { return &tableShape{class, item, NoneShape} }

func (s *tableShape) uniform() *object.Type { return nil }

func (s *tableShape) String() string {
	if s.class == object.DictType {
		return "dict[" + s.key.String() + ", " + s.item.String() + "]"
	}
	return s.class.Name + "[" + s.key.String() + "]"
}

func keysOf(at Place) Place   { return at.inside("list") }
func valuesOf(at Place) Place { return at.part(".values()").inside("list") }

// isFlat reports whether making a value of the shape never forks.
func isFlat(s Shape) bool {
	if record, ok := soleMember(s).(*recordShape); ok {
		return !slices.ContainsFunc(record.items, func(item Shape) bool { return !isFlat(item) })
	}
	return s.uniform() != nil
}

// intOrBoolShape is a key that is an int or a bool. Both are made from one int, so that a search need not fork on which it is.
type intOrBoolShape struct{ *unionShape }

func (s *tableShape) keyShape() Shape {
	if union, ok := s.key.(*unionShape); ok && len(union.members) == 2 && union.members[0] == IntShape && union.members[1] == BoolShape {
		return intOrBoolShape{union}
	}
	return s.key
}

func (s intOrBoolShape) make(c *object.Context, at Place) object.Value {
	if s.choose(c, at) == IntShape {
		return s.unionShape.make(c, at)
	}
	n := IntShape.make(c, at)
	c.Assume(c.BoolTerm(c.Or(c.EqualInts(n, object.Zero), c.EqualInts(n, object.One))))
	return c.EqualInts(n, object.One)
}

func (s intOrBoolShape) spell(speller *Speller, at Place) string {
	text := IntShape.spell(speller, at)
	if s.selected(speller, at) == BoolShape && (text == "0" || text == "1") {
		return object.Show(speller.c, object.Bool(text == "1"))
	}
	return text
}

func (s *tableShape) make(c *object.Context, at Place) object.Value {
	return meet(c, at, s, sameShape(s), func() object.Value { return s.create(c, at) })
}

// create returns a new dict or set, which is no alias of another.
func (s *tableShape) create(c *object.Context, at Place) object.Value {
	length := at.length(c.Terms)
	keys := viewOfInput(keysOf(at), object.ListType, s.keyShape(), length)
	var searched object.View
	switch _, mixed := s.keyShape().(intOrBoolShape); {
	case mixed:
		searched = viewOfInput(keysOf(at), object.ListType, IntShape, length)
	case soleMember(s.key) == BoolShape:
		c.Assume(c.Terms.Le(length, c.Terms.Int(2)))
	case isFlat(s.key):
		searched = keys
	default:
		limitToKeys(c, length, s.key)
	}
	return object.InputTable(c, s.class, keys, viewOfInput(valuesOf(at), object.ListType, s.item, length), searched)
}

func (s *tableShape) spell(speller *Speller, at Place) string {
	return speller.mutable(at, func(at Place) string {
		keys := make([]string, speller.length(at))
		items := make([]string, len(keys))
		for i := range keys {
			keys[i] = s.keyShape().spell(speller, speller.item(keysOf(at), i))
			items[i] = s.item.spell(speller, speller.item(valuesOf(at), i))
		}
		if _, mixed := s.keyShape().(intOrBoolShape); mixed || isFlat(s.key) {
			s.makeDistinct(keys)
		}
		return object.DisplayTable(s.class, keys, items)
	})
}

// makeDistinct replaces each repeated key, which the path cannot have read, by an unlikely one.
func (s *tableShape) makeDistinct(keys []string) {
	taken, seen := map[string]bool{}, map[string]bool{}
	for _, text := range keys {
		taken[text] = true
	}
	serial := 100
	for i, text := range keys {
		for tries := 0; seen[text] && taken[keys[i]] && tries <= len(keys); tries++ {
			serial++
			keys[i] = spareKey(s.key, serial)
		}
		seen[text], taken[keys[i]] = true, true
	}
}

func spareKey(shape Shape, serial int) string {
	switch shape = membersOf(shape)[0]; shape {
	case IntShape:
		return strconv.Itoa(serial)
	case FloatShape:
		return strconv.Itoa(serial) + ".0"
	case StrShape:
		return "'key" + strconv.Itoa(serial) + "'"
	}
	if record, ok := shape.(*recordShape); ok {
		items := make([]string, len(record.items))
		for i, item := range record.items {
			items[i] = spareKey(item, serial)
		}
		return object.Display(object.TupleType, items)
	}
	return shape.Sample(rand.New(rand.NewPCG(0, uint64(serial))), 1)
}

func (s *tableShape) Sample(random *rand.Rand, size int) string {
	var keys, items []string
	for range random.IntN(size + 1) {
		if text := s.key.Sample(random, size); !slices.Contains(keys, text) {
			keys, items = append(keys, text), append(items, s.item.Sample(random, size))
		}
	}
	return object.DisplayTable(s.class, keys, items)
}

// limitToKeys bounds the size of a table whose keys are one of some constants.
func limitToKeys(c *object.Context, length *term.Term, key Shape) {
	if !slices.ContainsFunc(membersOf(key), func(member Shape) bool { _, ok := member.(constantShape); return !ok }) {
		c.Assume(c.Terms.Le(length, c.Terms.Int(int64(len(membersOf(key))))))
	}
}

// table reads a dict or a set. Only a call can insert keys whose __hash__ is written in Python, so
// a parameter with such keys is built from a list. That takes a path for each size, which is a loss if the code never looks inside.
func (a *Annotations) table(class *object.Type, key, item Shape) Shape {
	if a.Sources == nil || a.contained || a.IsWithinClass() || !a.Use.Shows() || !a.runsHash(key) {
		return &tableShape{class, key, item}
	}
	entry := key
	if class == object.DictType {
		entry = &recordShape{[]Shape{key, item}}
	}
	return a.built(class, "a "+class.Name+" whose keys define __hash__ is never the same object as another input", class.Name+"(%s)",
		entriesShape{&sequenceShape{object.TupleType, entry}, key})
}

// runsHash reports whether hashing some value of a shape runs Python.
func (a *Annotations) runsHash(key Shape) bool {
	return slices.ContainsFunc(membersOf(key), func(member Shape) bool {
		if record, ok := member.(*recordShape); ok {
			return slices.ContainsFunc(record.items, a.runsHash)
		}
		class := classOfShape(member)
		if class == nil || class.IsNative() {
			return false
		}
		_, isPython := object.Provided(a.Context, class, "__hash__").(*object.Function)
		return isPython
	})
}

// entriesShape is the tuple from which a table is built.
type entriesShape struct {
	Shape
	key Shape
}

func (s entriesShape) make(c *object.Context, at Place) object.Value {
	limitToKeys(c, at.length(c.Terms), s.key)
	return s.Shape.make(c, at)
}
