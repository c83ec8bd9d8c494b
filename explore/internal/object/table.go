package object

import (
	"iter"
	"math/bits"
	"slices"

	"pinaka-go/incremental/term"
)

// table is the content of a dict or a set. Its keys are distinct on the path, and stand in the order
// of insertion. A concrete key is found by its digest; any other is compared with each entry, which
// gives a term for "present" and a condition for each place where it may be. A table of symbolic
// size is open, and has no entries.
type table struct {
	entries []entry // a removed one is zero, and never the last
	index   []int32 // open addressing by digest, of positions plus one; nil while the table is small
	filled  int32   // slots of the index that are taken, those of removed entries included
	live    int32
	loose   int32 // entries without a digest
	custom  int32 // entries with a custom key
	edits   int32 // counts insertions and removals, for the iterators
	// priorEdits is added to edits in a table that a prover has filled, and is nil in any other.
	priorEdits Value
	history    history
	open       *openTable
}

type entry struct {
	key
	item Value // None in a set
}

// keyed is a dict or a set.
type keyed interface {
	Mutable
	read(c *Context) *table
	write(c *Context, self Mutable) *table
}

const smallTable = 8

func (t table) clone() table {
	t.entries, t.index = slices.Clone(t.entries), slices.Clone(t.index)
	return t
}

// all yields the entries of a table that is not open.
func (t *table) all() iter.Seq2[int, *entry] {
	return func(yield func(int, *entry) bool) {
		for at := range t.entries {
			if e := &t.entries[at]; e.value != nil && !yield(at, e) {
				return
			}
		}
	}
}

func (t *table) length(c *Context) Value {
	if t.open != nil {
		return c.ViewLength(t.open.keys)
	}
	return Int(t.live)
}

// version differs once a key has been inserted or removed.
func (t *table) version(c *Context) Value {
	if t.priorEdits != nil {
		return c.Add(t.priorEdits, Int(t.edits))
	}
	return Int(t.edits)
}

func (t *table) references(visit func(Value)) {
	for _, e := range t.all() {
		visit(e.value)
		visit(e.item)
	}
}

// digest is that of a frozenset, in which order does not count.
func (t *table) digest() uint64 {
	if t.open != nil || t.loose > 0 {
		return 0
	}
	var sum uint64
	for _, e := range t.all() {
		sum += e.digest
	}
	return mix(4, sum)
}

// match is where a key may be.
type match struct {
	key      key
	found    Value
	at       int     // where it is if it is found and none of maybe holds
	maybe    []rival // the other entries that it may equal
	position Value   // in an open table
}

type rival struct {
	at   int
	when Value
}

// search looks for a value, unless Python code has to run.
func (t *table) search(c *Context, v Value) (match, bool) {
	if located, ok := v.(*locatedKey); ok {
		return match{key: located.key, found: Bool(located.at >= 0), at: located.at}, true
	}
	if class, ok := v.(*Type); ok && c.Tests != nil && c.Tests.WasAsked(class) {
		for _, e := range t.all() {
			c.Tests.ComparedTo(class, e.value, false)
		}
	}
	k, ok := c.keyOf(v)
	if !ok || t.custom > 0 {
		return match{}, false
	}
	return t.find(c, k), true
}

// find looks for a key among others, none of them custom. It never forks on the key.
func (t *table) find(c *Context, k key) match {
	m := match{key: k, found: False, at: -1}
	if t.open != nil {
		m.found, m.position = t.open.keys.find(c, k.form)
		return m
	}
	if k.digest != 0 {
		if m.at = t.probe(c, k); m.at >= 0 || t.loose == 0 {
			m.found = Bool(m.at >= 0)
			return m
		}
	}
	for at, e := range t.all() {
		if k.digest != 0 && e.digest != 0 {
			continue
		}
		switch same := c.sameForm(e.form, k.form); same {
		case True:
			return match{key: k, found: True, at: at}
		case False:
		default:
			m.found, m.maybe = c.Or(m.found, same), append(m.maybe, rival{at, same})
		}
	}
	if last := len(m.maybe) - 1; last >= 0 {
		m.at, m.maybe = m.maybe[last].at, m.maybe[:last]
	}
	return m
}

// probe returns the position of a concrete key among the concrete ones, or -1.
func (t *table) probe(c *Context, k key) int {
	holds := func(at int) bool {
		return at < len(t.entries) && t.entries[at].digest == k.digest && c.sameForm(t.entries[at].form, k.form) == True
	}
	if t.index == nil {
		for at := range t.entries {
			if holds(at) {
				return at
			}
		}
		return -1
	}
	mask := uint64(len(t.index) - 1)
	for slot := k.digest & mask; t.index[slot] != 0; slot = (slot + 1) & mask {
		if at := int(t.index[slot] - 1); holds(at) {
			return at
		}
	}
	return -1
}

// joins reports whether the items at all places of a match are of one mergeable class with sample.
func (t *table) joins(m match, sample Value) bool {
	class := mergeClass(sample)
	return class != nil && class == mergeClass(t.entries[m.at].item) &&
		!slices.ContainsFunc(m.maybe, func(r rival) bool { return mergeClass(t.entries[r.at].item) != class })
}

// settle forks on where a key is, given that it is found.
func (m match) settle(c *Context) match {
	for _, r := range m.maybe {
		if c.Holds(r.when) {
			m.at = r.at
			break
		}
	}
	m.maybe = nil
	return m
}

// get returns the item of a key that is found. It forks only between items that cannot be joined.
func (t *table) get(c *Context, m match) Value {
	if t.open != nil {
		return t.open.items.At(c, c.IntTerm(m.position))
	}
	if len(m.maybe) > 0 && !t.joins(m, t.entries[m.at].item) {
		m = m.settle(c)
	}
	item := t.entries[m.at].item
	for _, r := range slices.Backward(m.maybe) {
		item = c.Choose(r.when, t.entries[r.at].item, item)
	}
	return item
}

// getOr returns the item of a key, or fallback if it is absent.
func (t *table) getOr(c *Context, m match, fallback Value) Value {
	if _, symbolic := m.found.(SymBool); symbolic {
		if t.open == nil && t.joins(m, fallback) || t.open != nil && t.open.joins(fallback) {
			return c.Choose(c.Known(m.found), t.get(c, m), fallback)
		}
	}
	if c.Holds(m.found) {
		return t.get(c, m)
	}
	return fallback
}

// decide settles all that put needs to know, so that it does not fork.
func (t *table) decide(c *Context, m match, item Value) match {
	m.found = Bool(c.Holds(m.found))
	if m.found == True && len(m.maybe) > 0 && !t.joins(m, item) {
		return m.settle(c)
	}
	return m
}

// put stores an item under a key whose match is decided.
func (t *table) put(c *Context, m match, item Value) {
	switch {
	case m.found == False:
		t.insert(c, m.key, item)
	case t.open != nil:
		t.open = t.open.stored(c, m.position, item)
	default:
		elsewhere := False
		for _, r := range m.maybe {
			t.entries[r.at].item = c.Choose(r.when, item, t.entries[r.at].item)
			elsewhere = c.Or(elsewhere, r.when)
		}
		t.entries[m.at].item = c.Choose(elsewhere, t.entries[m.at].item, item)
	}
}

// insert adds a key that is absent.
func (t *table) insert(c *Context, k key, item Value) {
	t.edits++
	t.history.inserted(k)
	if t.open != nil {
		t.open = t.open.extended(c, k, item)
		return
	}
	c.Count(Int(t.live) + 1)
	t.entries = append(t.entries, entry{k, item})
	t.tally(k, 1)
	switch {
	case len(t.entries) > smallTable && int(t.filled)*2 >= len(t.index) || len(t.entries) > 2*int(t.live)+smallTable:
		t.rebuild()
	case t.index != nil:
		t.link(len(t.entries) - 1)
	}
}

func (t *table) tally(k key, by int32) {
	t.live += by
	if k.digest == 0 {
		t.loose += by
	}
	if k.custom {
		t.custom += by
	}
}

func (t *table) link(at int) {
	digest, mask := t.entries[at].digest, uint64(len(t.index)-1)
	if digest == 0 {
		return
	}
	slot := digest & mask
	for t.index[slot] != 0 {
		slot = (slot + 1) & mask
	}
	t.index[slot] = int32(at + 1)
	t.filled++
}

// rebuild drops the removed entries, and makes an index with room to grow.
func (t *table) rebuild() {
	t.entries = slices.DeleteFunc(t.entries, func(e entry) bool { return e.value == nil })
	t.index, t.filled = make([]int32, 4<<bits.Len(uint(t.live)|smallTable)), 0
	for at := range t.entries {
		t.link(at)
	}
}

// remove takes out a key that is found, and whose match is settled.
func (t *table) remove(c *Context, m match) {
	t.edits++
	t.history.shrunk = true
	if t.open != nil {
		t.open = t.open.without(c, m.position)
		return
	}
	t.tally(t.entries[m.at].key, -1)
	t.entries[m.at] = entry{}
	for len(t.entries) > 0 && t.entries[len(t.entries)-1].value == nil {
		t.entries = t.entries[:len(t.entries)-1]
	}
}

// everyKey returns whether test, which never forks, holds of each key. None of them is custom.
func (t *table) everyKey(c *Context, test func(key) Value) Value {
	if t.open != nil {
		return t.open.keys.everyKey(c, test)
	}
	all := True
	for _, e := range t.all() {
		if all = c.And(all, test(e.key)); all == False {
			break
		}
	}
	return all
}

// hasKeys returns whether each key of part is one of whole. Neither has custom keys.
func (c *Context) hasKeys(whole, part *table) Value {
	return part.everyKey(c, func(k key) Value { return whole.find(c, k).found })
}

func (c *Context) sameKeys(a, b *table) Value {
	if a.open != nil && b.open != nil && a.open.keys == b.open.keys {
		return True
	}
	if a.open != nil {
		a, b = b, a
	}
	same := BoolOf(c.Terms.Eq(a.size(c), b.size(c)))
	if same == False {
		return False
	}
	if same = c.And(same, c.hasKeys(b, a)); a.open != nil {
		return c.And(same, c.hasKeys(a, b)) // it follows by counting, which the solver cannot do
	}
	return same
}

// size is the length as a term, which may stand under a binder.
func (t *table) size(c *Context) *term.Term {
	if t.open != nil {
		return t.open.keys.Len()
	}
	return c.Terms.Int(int64(t.live))
}
