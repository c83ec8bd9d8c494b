package object

import "slices"

// IsTotallyOrdered reports whether `<` orders any two such values that differ, and never raises.
// Floats are left out, for NaN and as their sum depends on the order.
func IsTotallyOrdered(a, b Value) bool {
	switch x := a.(type) {
	case *Tuple:
		y, ok := b.(*Tuple)
		return ok && x.view == nil && y.view == nil && slices.EqualFunc(x.items, y.items, IsTotallyOrdered)
	case *Str:
		return b.Type() == StrType
	}
	return IsNumber(a) && IsNumber(b) && !IsFloat(a) && !IsFloat(b)
}

func (s *Sequence) isTotallyOrdered() bool {
	if s.view != nil {
		return s.view.Uniform() != nil && s.view.Uniform() != FloatType
	}
	return !slices.ContainsFunc(s.items, func(item Value) bool { return !IsTotallyOrdered(item, s.items[0]) })
}

// unorderedItems gives the list of a set's items if their order cannot show in a sum, a minimum or a
// sorted list, and anything else as it is.
func unorderedItems(c *Context, args []Value) Value {
	if s, ok := args[0].(*Set); ok {
		if items := s.read(c).sequence(c, keysPart); items.isTotallyOrdered() {
			return c.listOf(items)
		}
	}
	return args[0]
}

// heapMark is the heap as it was, for telling whether a call had effects.
type heapMark struct {
	Heap
	Moment
}

func (*heapMark) Type() *Type { return signalType }

func init() {
	defineIntrinsics(Natives{
		"unordered_items(iterable)": unorderedItems,
		"keys_as_inserted(table)": func(c *Context, args []Value) Value {
			return c.listOf(Operand[keyed](args[0]).read(c).sequence(c, keysPart))
		},
		"totally_ordered(items)": func(c *Context, args []Value) Value { return Bool(c.SequenceIn(args[0]).isTotallyOrdered()) },
		"has_open_order(value)": func(c *Context, args []Value) Value {
			s, ok := args[0].(*Set)
			return Bool(ok && !s.read(c).ascends() && (s.read(c).open != nil || s.read(c).live > 2))
		},
		"unknowable(n)": func(c *Context, args []Value) Value { return Int(c.ChooseUnspecified(c.Count(args[0]), setOrder)) },
		"mark_heap()":   func(c *Context, _ []Value) Value { return &heapMark{c.Fork(c.Heap), c.Now()} },
		"changed_since(mark)": func(c *Context, args []Value) Value {
			mark := Operand[*heapMark](args[0])
			return Bool(slices.ContainsFunc(c.Heap.Changed(&mark.Heap), mark.Precedes))
		},
	})
}
