package object

// iterator is an iterator that Go can advance. Its next returns an item, Exhausted or a request.
type iterator interface{ next(c *Context) Value }

// indexed is a container that is iterated by position.
type indexed interface {
	Value
	sized
	// item returns what stands at a position within bounds.
	item(c *Context, position Value) Value
}

func (l *List) item(c *Context, position Value) Value  { return l.read(c).at(c, position) }
func (t *Tuple) item(c *Context, position Value) Value { return t.at(c, position) }

// SequenceIterator walks a list, a tuple or a string. Its cell holds the next position, or nil once
// it is exhausted: a list that grows afterwards does not revive it.
type SequenceIterator struct {
	cell[boxed]
	source indexed
}

// RangeIterator walks a range. Its cell holds the next number.
type RangeIterator struct {
	cell[boxed]
	source *Range
}

// IteratorType is the class of the iterators that are written in Go.
var IteratorType = finalType("iterator")

// Type implements Value.
func (*SequenceIterator) Type() *Type { return IteratorType }

// Type implements Value.
func (*RangeIterator) Type() *Type { return IteratorType }

func (it *SequenceIterator) references(_ *Context, visit func(Value)) { visit(it.source) }
func (*RangeIterator) references(*Context, func(Value))               {}

func (it *SequenceIterator) next(c *Context) Value {
	position := it.read(c).value
	if at, ok := position.(Int); ok {
		if item := it.plainItem(c, at); item != nil {
			it.write(c, it).value = c.Box(at + 1)
			return item
		}
	}
	if c.Tests != nil {
		if raised := c.Tests.Advanced(c, it.source, position); raised != nil {
			return raised
		}
	}
	if position == nil || c.Holds(c.AtMost(it.source.length(c), position)) {
		it.write(c, it).value = nil
		return Exhausted
	}
	item := it.source.item(c, position)
	it.write(c, it).value = c.Add(position, One)
	return item
}

// plainItem returns nil unless the source is of a concrete length, and reaches that far.
func (it *SequenceIterator) plainItem(c *Context, at Int) Value {
	var items []Value
	switch source := it.source.(type) {
	case *List:
		items = source.read(c).items
	case *Tuple:
		items = source.items
	case *Str:
		if source.IsConcrete() && int(at) < len(source.runes) {
			return c.strOfRune(source.runes[at])
		}
	}
	if int(at) < len(items) {
		return items[at]
	}
	return nil
}

func (it *RangeIterator) next(c *Context) Value {
	n := it.read(c).value
	if at, ok := n.(Int); ok && !it.source.backward {
		if stop, ok := it.source.stop.(Int); ok && at < stop {
			it.write(c, it).value = c.Add(n, it.source.step)
			return n
		}
	}
	if c.Holds(it.source.ends(c, n)) {
		return Exhausted
	}
	it.write(c, it).value = c.Add(n, it.source.step)
	return n
}

// IsCounted reports whether v is an iterator over a concrete number of items, whose loop needs no bound.
func IsCounted(c *Context, v Value) bool {
	const long = 1 << 10
	var remaining Value
	switch it := v.(type) {
	case *SequenceIterator:
		if text, ok := it.source.(*Str); ok && text.lazy != nil {
			return false
		}
		remaining = it.source.length(c)
	case *DictIterator:
		remaining = it.size
	case *SetIterator:
		remaining = it.size
	case *RangeIterator:
		if _, concrete := it.source.stop.(Int); concrete {
			remaining = it.source.size(c)
		}
	}
	n, ok := remaining.(Int)
	return ok && n < long
}

// Iter is iter(v).
func Iter(c *Context, v Value) Value {
	switch v := v.(type) {
	case indexed:
		return &SequenceIterator{newCell(c, boxed{Zero}), v}
	case *Range:
		return &RangeIterator{newCell(c, boxed{v.start}), v}
	case iterator:
		return v.(Value)
	}
	if v.Type().native {
		if it := special(c, v, "__iter__"); it != nil {
			return it
		}
	}
	return c.Defer("iterate", v)
}

// IsExhausted is v == Exhausted, without the call that comparing interfaces takes.
func IsExhausted(v Value) bool {
	_, singleton := v.(*Singleton)
	return singleton && v == Exhausted
}

// Next is next(v), with Exhausted in place of StopIteration.
func Next(c *Context, v Value) Value {
	switch it := v.(type) {
	case *SequenceIterator: // the commonest, named to spare them a dynamic call
		return it.next(c)
	case *RangeIterator:
		return it.next(c)
	case iterator:
		return it.next(c)
	}
	// An iterator of ours may offer _advance, which spares it raising StopIteration.
	if class := v.Type(); class.library {
		if item := advanceBuiltin(c, v); item != nil {
			return item
		}
		if advance := class.Own(c, "_advance"); advance != nil {
			return Call(advance, v)
		}
	}
	return c.Defer("advance_by_method", v)
}

// Snapshot returns a copy of what iterating v gives, if no Python code has to run.
func (c *Context) Snapshot(v Value) (Sequence, bool) {
	switch v := v.(type) {
	case *List, *Tuple:
		return c.SequenceIn(v).clone(), true
	case *Range:
		return v.sequence(c), true
	case *Str:
		return v.characters(c), true
	case *Bytes, *ByteArray:
		return c.sequenceOfView(Latin1Of(c, v).View(c)), true
	case *Dict:
		return v.read(c).sequence(c, keysPart), true
	case *DictView:
		return v.snapshot(c), true
	}
	return Sequence{}, false
}

// Unpack returns the tuple of values for n targets, of which the one at star, if any, is starred.
func Unpack(c *Context, v Value, n, star int) Value {
	if t, ok := v.(*Tuple); ok && t.view == nil && len(t.items) == n && star < 0 {
		return t
	}
	s, ok := c.Snapshot(v)
	if !ok {
		return c.Defer("unpack", v, Int(n), Int(star))
	}
	length, least, bound := s.length(c), n, ""
	if star >= 0 {
		least, bound = n-1, "at least "
	}
	if c.Holds(c.Less(length, Int(least))) {
		opening := sprintf("not enough values to unpack (expected %s%d, got ", []any{bound, least})
		return c.RaiseWith(ValueError, c.ofOperation(c.Concat(opening, c.IntText(length), NewStr(")"))))
	}
	if star < 0 && c.Holds(c.Less(Int(n), length)) {
		return c.RaiseVerbatim(ValueError, "too many values to unpack (expected %d)", n)
	}
	values := make([]Value, n)
	for i := range values {
		switch {
		case star < 0 || i < star:
			values[i] = s.at(c, Int(i))
		case i == star:
			values[i] = c.listOf(s.slice(c, c.spanOf(Int(i), c.Subtract(length, Int(least)))))
		default:
			values[i] = s.at(c, c.Subtract(length, Int(n-i)))
		}
	}
	return NewTuple(values...)
}

func init() {
	IteratorType.define(Natives{"__iter__(self)": returnSelf})
	defineBuiltins(Natives{"iter(iterable)": iteratorOf})
	defineIntrinsics(Natives{
		"start_iterating(iterable)": iteratorOf,
		"&advance(iterator)":        func(c *Context, args []Value) Value { return Next(c, args[0]) },
	})
}
