package object

import "pinaka-go/incremental/term"

// Range is a range. Its direction is decided when it is made.
type Range struct {
	start, stop, step Value
	backward          bool
}

const rangeInMessages = "range object"

// RangeType is the class range.
var RangeType = finalType("range")

// Arguments returns the start, the stop and the step.
func (r *Range) Arguments() []Value { return []Value{r.start, r.stop, r.step} }

// Type implements Value.
func (*Range) Type() *Type { return RangeType }

func newRange(c *Context, args []Value) Value {
	r := &Range{start: Zero, stop: c.Settled(c.Integer(args[0])), step: One}
	if args[1] != nil {
		r.start, r.stop = r.stop, c.Settled(c.Integer(args[1]))
	}
	if args[2] != nil {
		if r.step = c.Settled(c.Integer(args[2])); c.Holds(c.EqualInts(r.step, Zero)) {
			return c.RaiseVerbatim(ValueError, "range() arg 3 must not be zero")
		}
		r.backward = c.Holds(c.Less(r.step, Zero))
	}
	return r
}

func (r *Range) size(c *Context) Value { return c.stepsBetween(r.start, r.stop, r.step, r.backward) }

func (r *Range) at(c *Context, position Value) Value {
	return c.Add(r.start, c.Multiply(position, r.step))
}

// ends reports whether n is at or past the range's stop.
func (r *Range) ends(c *Context, n Value) Value {
	if r.backward {
		return c.AtMost(n, r.stop)
	}
	return c.AtMost(r.stop, n)
}

func (r *Range) getItem(c *Context, key Value) Value {
	slice, ok := key.(*Slice)
	if !ok {
		return r.at(c, c.position(c.index(key, "range"), r.size(c), rangeInMessages))
	}
	part := slice.resolve(c, r.size(c))
	return newRange(c, []Value{r.at(c, part.start), r.at(c, part.stop), c.Multiply(r.step, part.step)})
}

func (r *Range) sequence(c *Context) Sequence {
	size := r.size(c)
	c.NoteSize(size)
	if _, symbolic := size.(SymInt); symbolic {
		return Sequence{view: NewView(c.IntTerm(size), IntType, func(c *Context, i *term.Term) Value { return r.at(c, IntOf(i)) })}
	}
	items := make([]Value, c.Count(size))
	for i := range items {
		items[i] = r.at(c, Int(i))
	}
	return Sequence{items: items}
}

func rangeContains(c *Context, args []Value) Value {
	r := args[0].(*Range)
	if !args[1].Type().native || c.AsInt(args[1]) == nil {
		return nil
	}
	n := c.AsInt(args[1])
	started := c.AtMost(r.start, n)
	if r.backward {
		started = c.AtMost(n, r.start)
	}
	onStep := c.EqualInts(c.Modulo(c.Subtract(n, r.start), r.step), Zero)
	return c.And(c.And(started, c.Not(r.ends(c, n))), onStep)
}

func init() {
	defineBuiltinTypes(RangeType)
	RangeType.define(Natives{
		"new(first, stop=, step=)": newRange,
		"__len__(self)":            func(c *Context, args []Value) Value { return c.asLength(args[0].(*Range).size(c)) },
		"__getitem__(self, key)":   itemOf,
		"__contains__(self, item)": rangeContains,
		"__iter__(self)":           iteratorOf,
		"__bool__(self)": func(c *Context, args []Value) Value {
			r := args[0].(*Range)
			return c.Not(r.ends(c, r.start))
		},
		"@start(self)": func(_ *Context, args []Value) Value { return args[0].(*Range).start },
		"@stop(self)":  func(_ *Context, args []Value) Value { return args[0].(*Range).stop },
		"@step(self)":  func(_ *Context, args []Value) Value { return args[0].(*Range).step },
	})
}
