package object

// Slice is a slice object. A bound that is left out is None.
type Slice struct{ Start, Stop, Step Value }

// SliceType is the class slice.
var SliceType = finalType("slice")

// Type implements Value.
func (*Slice) Type() *Type { return SliceType }

func (s *Slice) references(_ *Context, visit func(Value)) {
	visitAll([]Value{s.Start, s.Stop, s.Step}, visit)
}

// span is a slice resolved against a length: count positions from start by step. All are ints.
type span struct{ start, stop, step, count Value }

// spanOf returns the count positions that follow one another from start.
func (c *Context) spanOf(start, count Value) span {
	return span{start, c.Add(start, count), One, count}
}

func (s span) isConcrete() bool {
	_, start := s.start.(Int)
	_, step := s.step.(Int)
	_, count := s.count.(Int)
	return start && step && count
}

// sliceOf copies a concrete span.
func sliceOf[T any](items []T, s span) []T {
	part := make([]T, s.count.(Int))
	start, step := int(s.start.(Int)), int(s.step.(Int))
	for i := range part {
		part[i] = items[start+i*step]
	}
	return part
}

func (s *Slice) resolve(c *Context, length Value) span {
	step := One
	if s.Step != None {
		if step = c.Settled(c.Integer(s.Step)); c.Holds(c.EqualInts(step, Zero)) {
			c.RaiseVerbatim(ValueError, "slice step cannot be zero")
		}
	}
	lowest, highest := Zero, length
	first, last := lowest, highest
	backward := c.Holds(c.Less(step, Zero))
	if backward {
		lowest, highest = MinusOne, c.Subtract(length, One)
		first, last = highest, lowest
	}
	clamp := func(bound, otherwise Value) Value {
		if bound == None {
			return otherwise
		}
		i := c.Settled(c.Integer(bound))
		switch negative := c.Known(c.Less(i, Zero)); negative {
		case True:
			return c.Greater(c.Add(i, length), lowest)
		case False:
			return c.Lesser(i, highest)
		default:
			return c.Choose(negative, c.Greater(c.Add(i, length), lowest), c.Lesser(i, highest))
		}
	}
	start, stop := clamp(s.Start, first), clamp(s.Stop, last)
	return span{start, stop, step, c.stepsBetween(start, stop, step, backward)}
}

// stepsBetween is len(range(start, stop, step)).
func (c *Context) stepsBetween(start, stop, step Value, backward bool) Value {
	if backward {
		start, stop, step = stop, start, c.Subtract(Zero, step)
	}
	distance := c.Greater(c.Subtract(stop, start), Zero)
	return c.FloorDiv(c.Add(distance, c.Subtract(step, One)), step)
}

func init() {
	defineBuiltinTypes(SliceType)
	SliceType.define(Natives{
		"new(first, stop=, step=)": func(_ *Context, args []Value) Value {
			if args[1] == nil {
				return &Slice{None, args[0], None}
			}
			return &Slice{args[0], args[1], OrNone(args[2])}
		},
		"@start(self)": func(_ *Context, args []Value) Value { return args[0].(*Slice).Start },
		"@stop(self)":  func(_ *Context, args []Value) Value { return args[0].(*Slice).Stop },
		"@step(self)":  func(_ *Context, args []Value) Value { return args[0].(*Slice).Step },
		"indices(self, length)": func(c *Context, args []Value) Value {
			length := c.Integer(args[1])
			if c.Holds(c.Less(length, Zero)) {
				return c.Raise(ValueError, "length should not be negative")
			}
			s := args[0].(*Slice).resolve(c, length)
			return NewTuple(s.start, s.stop, s.step)
		},
	})
}
