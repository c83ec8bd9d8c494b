package object

import (
	"cmp"
	"slices"

	"pinaka-go/incremental/term"
)

// CPython iterates a set in the order of its hash table, which for most items differs from run to
// run. One case is certain: ints that are not negative and are below the table's size each have
// their own slot, and so come in ascending order. For any other set every order is explored.

// setOrder says why a path is one of several that CPython may take.
const setOrder = "the order of a set"

// history is what CPython's layout of a set depends on, besides its items.
type history struct {
	widest    Int  // the largest int that it has held
	shrunk    bool // a removal has left a slot that a later insertion may take
	disturbed bool // an item may be out of its own slot
}

func (h *history) inserted(k key) {
	n, ok := k.value.(Int)
	h.widest, h.disturbed = max(h.widest, n), h.disturbed || h.shrunk || !ok || n < 0
}

// ascends reports whether CPython gives the items in ascending order.
func (t *table) ascends() bool {
	slots := Int(8) // at least: a table is never three fifths full
	for Int(t.live)*5 >= (slots-1)*3 {
		slots *= 2
	}
	return t.open == nil && !t.history.disturbed && t.history.widest < slots
}

// positions lists where the entries are, in CPython's order if that is certain.
func (t *table) positions() (positions []int, certain bool) {
	for at := range t.all() {
		positions = append(positions, at)
	}
	if t.ascends() {
		slices.SortFunc(positions, func(a, b int) int { return cmp.Compare(t.entries[a].value.(Int), t.entries[b].value.(Int)) })
	}
	return positions, t.ascends()
}

// SetIterator walks a set whose items are listed.
type SetIterator struct {
	cell[pending]
	watch
	certain bool
}

// pending is the items that are still to come. They are shared, and never changed.
type pending struct {
	Sequence
	done bool
}

func (p pending) clone() pending { return p }

// Type implements Value.
func (*SetIterator) Type() *Type { return IteratorType }

func (it *SetIterator) references(_ *Context, visit func(Value)) { visit(it.source) }

func (it *SetIterator) next(c *Context) Value {
	rest := *it.read(c)
	if !rest.done {
		it.unchanged(c, "Set")
	}
	left := rest.length(c)
	if c.Holds(c.AtMost(left, Zero)) {
		it.write(c, it).done = true
		return Exhausted
	}
	at := Zero
	if !it.certain {
		at = c.anyPosition(left)
	}
	item := rest.at(c, at)
	switch i, concrete := at.(Int); {
	case !concrete || rest.view != nil:
		rest.Sequence = Sequence{view: c.skipping(rest.AsView(c), at)}
	case i == 0:
		rest.items = rest.items[1:]
	default:
		rest.items = slices.Concat(rest.items[:i], rest.items[i+1:])
	}
	*it.write(c, it) = rest
	return item
}

// anyPosition returns each position below a size that is positive.
func (c *Context) anyPosition(size Value) Value {
	if n, ok := size.(Int); ok {
		return Int(c.ChooseUnspecified(int(n), setOrder))
	}
	position := c.arbitraryWord(term.AtLeast(0), setOrder)
	c.Assume(c.BoolTerm(c.Less(position, size)))
	return position
}

// OpenSetIterator walks a set of symbolic size in an arbitrary order. Its cell holds how many items
// it has given, or nil once it is exhausted.
type OpenSetIterator struct {
	cell[boxed]
	watch
	order, inverse *term.Symbol
}

// Type implements Value.
func (*OpenSetIterator) Type() *Type { return IteratorType }

func (it *OpenSetIterator) references(_ *Context, visit func(Value)) { visit(it.source) }

func (it *OpenSetIterator) next(c *Context) Value {
	given := it.read(c).value
	if given != nil {
		it.unchanged(c, "Set")
	}
	if given == nil || c.Holds(c.AtMost(it.size, given)) {
		it.write(c, it).value = nil
		return Exhausted
	}
	t := c.Terms
	position := t.Apply(it.order, c.IntTerm(given))
	c.Assume(t.And(t.Lt(position, c.IntTerm(it.size)), t.Eq(t.Apply(it.inverse, position), c.IntTerm(given))))
	item := it.source.read(c).partAt(c, keysPart, IntOf(position))
	it.write(c, it).value = c.Add(given, One)
	return item
}

func iterateSet(c *Context, args []Value) Value {
	s := args[0].(*Set)
	t := s.read(c)
	if t.open != nil {
		permutation := term.Symbol{Sort: term.Int, Arity: 1, Range: term.AtLeast(0)}
		return &OpenSetIterator{newCell(c, boxed{Zero}), c.watch(s), c.Arbitrary(permutation, setOrder), c.Arbitrary(permutation, setOrder)}
	}
	positions, certain := t.positions()
	items := make([]Value, len(positions))
	for i, at := range positions {
		items[i] = t.entries[at].value
	}
	return &SetIterator{newCell(c, pending{Sequence: Sequence{items: items}}), c.watch(s), certain}
}

func setPop(c *Context, args []Value) Value {
	s := args[0].(*Set)
	t := s.read(c)
	if c.Holds(c.EqualInts(t.length(c), Zero)) {
		return c.RaiseVerbatim(KeyError, "pop from an empty set")
	}
	var taken match
	switch positions, certain := t.positions(); {
	case t.open != nil:
		taken.position = c.anyPosition(t.length(c))
	case certain:
		taken.at = positions[0]
	default:
		taken.at = positions[c.ChooseUnspecified(len(positions), setOrder)]
	}
	item := t.partAt(c, keysPart, cmp.Or(taken.position, Value(Int(taken.at))))
	s.write(c, s).remove(c, taken)
	return item
}

// KeysAsInserted returns a new list of the keys of a dict or a set, in the order in which they were added.
func (c *Context) KeysAsInserted(table Value) *List {
	return c.listOf(Operand[keyed](table).read(c).sequence(c, keysPart))
}

func init() {
	defineIntrinsics(Natives{
		"keys_as_inserted(table)": func(c *Context, args []Value) Value { return c.KeysAsInserted(args[0]) },
		"has_open_order(value)": func(c *Context, args []Value) Value {
			s, ok := args[0].(*Set)
			return Bool(ok && !s.read(c).ascends() && (s.read(c).open != nil || s.read(c).live > 2))
		},
		"unknowable(n)": func(c *Context, args []Value) Value { return Int(c.ChooseUnspecified(c.Count(args[0]), setOrder)) },
	})
}
