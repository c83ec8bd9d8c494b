package input

import (
	"math/rand/v2"
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/infer"
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental/term"
)

// rangeShape is a range. The step 1 comes first, as it keeps the arithmetic linear.
type rangeShape struct{}

// step returns that of the range at a place.
func (rangeShape) step(c *object.Context, at Place) *term.Term {
	t, more := c.Terms, c.IntTerm(IntShape.make(c, at.part(".step").between("(", " - 1)")))
	return t.Ite(t.Eq(more, t.Int(-1)), t.Int(1), t.Add(more, t.Int(1)))
}

func (rangeShape) String() string        { return "range" }
func (rangeShape) uniform() *object.Type { return nil }

func (s rangeShape) make(c *object.Context, at Place) object.Value {
	var step object.Value
	if !c.Decide(c.Terms.Eq(s.step(c, at), c.Terms.Int(1))) {
		step = object.IntOf(s.step(c, at))
	}
	return object.InputRange(c, IntShape.make(c, at.part(".start")), IntShape.make(c, at.part(".stop")), step)
}

func (s rangeShape) spell(speller *Speller, at Place) string {
	bounds := IntShape.spell(speller, at.part(".start")) + ", " + IntShape.spell(speller, at.part(".stop"))
	if step := object.Show(speller.c, speller.evaluate(s.step(speller.c, at))); step != "1" {
		bounds += ", " + step
	}
	return "range(" + bounds + ")"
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
		return object.InputIterator(c, yieldedShape{&s.source}.make(c, at.inside("tuple")).(*object.Tuple))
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
	factory Shape  // of a defaultdict
	opening string // of the constructor's call
	// mayBeBounded says that a deque may have a maxlen.
	mayBeBounded bool
}

// room returns how many more items the deque at a place can take, or a negative number if it has no maxlen.
func (s *collectionShape) room(c *object.Context, at Place) *term.Term {
	if !s.mayBeBounded {
		return c.Terms.Int(-1)
	}
	return c.Terms.Add(at.inside("room").apply(c.Terms, term.Symbol{Sort: term.Int, Range: term.Between(0, 1<<32)}), c.Terms.Int(-1))
}

func (s *collectionShape) maxlen(c *object.Context, at Place) *term.Term {
	return c.Terms.Add(at.inside(s.inner()).length(c.Terms), s.room(c, at))
}

// boundsDeques reports whether some code may give a deque a maxlen.
func boundsDeques(code *ir.Function) bool {
	for pc, in := range code.Code {
		isCall := func(call ir.Instr) bool { return call.Op == ir.Call && call.A == in.Dst }
		if at := slices.IndexFunc(code.Code[pc:], isCall); slices.Contains(in.Names, "maxlen") || in.Name == "deque" && !in.InAnnotation && at >= 0 && len(code.Code[pc+at].Args) == 2 {
			return true
		}
	}
	return slices.ContainsFunc(code.Functions, boundsDeques)
}

func (s *collectionShape) String() string {
	if _, isFunction := s.factory.(*functionShape); isFunction || s.factory == NoneShape {
		return s.class.Name + "[" + s.content.String() + ", " + s.factory.String() + "]"
	}
	return s.class.Name + "[" + s.content.String() + "]"
}

func (s *collectionShape) uniform() *object.Type { return nil }

func (s *collectionShape) make(c *object.Context, at Place) object.Value {
	return meet(c, at, s, sameShape(s), func() object.Value {
		content := ownContent{s.content}.make(c, at.inside(s.inner()))
		switch {
		case s.class.Wraps() == nil:
			limit := object.None
			if !c.Decide(c.Terms.Eq(s.room(c, at), c.Terms.Int(-1))) {
				limit = object.IntOf(s.maxlen(c, at))
			}
			return object.InputInstance(c, s.class, nil, object.Part{Name: "_deque__items", Value: content},
				object.Part{Name: "_deque__limit", Value: limit}, object.Part{Name: "_deque__changes", Value: object.Zero})
		case s.factory != nil:
			return object.InputInstance(c, s.class, content, object.Part{Name: "default_factory", Value: s.factory.make(c, at.part(".default_factory"))})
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
	return speller.mutable(at, func(at Place) string {
		arguments := s.content.spell(speller, at.inside(s.inner()))
		if speller.evaluate(s.room(speller.c, at)) != object.Int(-1) {
			arguments += ", " + object.Show(speller.c, speller.evaluate(s.maxlen(speller.c, at)))
		}
		if s.factory != nil {
			arguments = s.factory.spell(speller, at.part(".default_factory")) + ", " + arguments
		}
		return s.opening + arguments + ")"
	})
}

func (s *collectionShape) Sample(random *rand.Rand, size int) string {
	if s.factory == nil {
		return s.opening + s.content.Sample(random, size) + ")"
	}
	factory := s.factory.Sample(random, size)
	if factory == "" {
		return ""
	}
	return s.opening + factory + ", " + s.content.Sample(random, size) + ")"
}

func (a *Annotations) collection(name string, args []object.Value) Shape {
	s := &collectionShape{}
	switch name {
	case "deque":
		s.content = ListShape(a.item(args, 0))
		s.mayBeBounded = a.Owner == nil || slices.ContainsFunc(a.Context.UserClasses(), func(class *object.Type) bool {
			return (class.IsSubclass(a.Owner) || a.Owner.IsSubclass(class)) && boundsDeques(class.Body().Function)
		})
		if !s.mayBeBounded {
			a.Context.Note("a deque is explored without a maxlen, as its class gives it none")
		}
	case "counter":
		name, s.content = "Counter", DictShape(a.argument(args, 0, (*infer.Use).Key), IntShape)
	}
	class, written := a.Sources.Standard("collections", name)
	s.class, s.opening = class.(*object.Type), written+"("
	return s
}

// defaultDicts starts with the class of the values as the factory, and takes others where the code can tell.
func (a *Annotations) defaultDicts(args []object.Value) Shape {
	usual := a.defaultDict(args, func(value Shape) Shape { return ConstantShape(factoryOf(value), factoryOf(value).Name) })
	if a.IsWithinClass() {
		a.Context.Note("a defaultdict is explored with the class of its values as its factory")
		return usual
	}
	a.Context.Note("a defaultdict has a factory, unless the code reads default_factory or catches KeyError")
	tells := func(member string) bool {
		return member == LookUp || member == GuardedLookUp || member == "default_factory"
	}
	return a.watching(usual, tells, func(tests []typeTest) []Shape {
		more := []Shape{a.defaultDict(args, anyFactory)}
		if slices.ContainsFunc(tests, func(test typeTest) bool { return test.kind == usesMember && test.attribute != LookUp }) {
			more = append(more, a.defaultDict(args, func(Shape) Shape { return NoneShape }))
		}
		return more
	})
}

func anyFactory(value Shape) Shape { return &functionShape{result: value, isFactory: true} }

func (a *Annotations) defaultDict(args []object.Value, factory func(value Shape) Shape) Shape {
	value := a.item(args, 1)
	s := &collectionShape{content: DictShape(a.argument(args, 0, (*infer.Use).Key), value), factory: factory(value)}
	class, written := a.Sources.Standard("collections", "defaultdict")
	s.class, s.opening = class.(*object.Type), written+"("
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
