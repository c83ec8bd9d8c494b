package object

import (
	"slices"

	"pinaka-go/incremental/term"
)

// openTable is a table of symbolic size: a view of keys, a view of items, and a function from a key
// to its position. It is immutable. An insertion or a removal wraps that function, so the solver
// sees searches of the first view only.
//
// That the keys are distinct is assumed where a key is read by its position. Nothing else depends on
// it, and a counterexample's repeated keys are replaced when it is spelled.
type openTable struct {
	keys  *keyIndex
	items View
}

// keyIndex is a view of keys that can be searched.
type keyIndex struct {
	View
	find     func(c *Context, form Value) (found, position Value)
	everyKey func(c *Context, test func(key) Value) Value
}

// searchedKeys takes a view of keys that are their own forms, and are read without a fork.
func searchedKeys(keys View) *keyIndex {
	size := IntOf(keys.Len())
	return &keyIndex{
		View: keys,
		find: func(c *Context, form Value) (found, position Value) {
			position = c.firstWhere(size, func(i *term.Term) Value { return c.sameForm(keys.At(c, i), form) })
			return c.Less(position, size), position
		},
		everyKey: func(c *Context, test func(key) Value) Value {
			return c.ForAll(size, func(i *term.Term) Value {
				form := keys.At(c, i)
				return test(key{value: form, form: form})
			})
		},
	}
}

// listedKeys takes any view of keys. A search forks on its size, and on each key.
func listedKeys(keys View) *keyIndex {
	listed := func(c *Context) *table {
		var positions table
		for at := range c.Count(c.ViewLength(keys)) {
			m := positions.find(c, c.plainKey(keys.At(c, c.Terms.Int(int64(at)))))
			c.Assume(c.BoolTerm(c.Not(m.found)))
			positions.insert(c, m.key, Int(at))
		}
		return &positions
	}
	return &keyIndex{
		View: keys,
		find: func(c *Context, form Value) (found, position Value) {
			if c.Approximations.Rough && c.Approximates(c.ViewLength(keys)) {
				if found, position = c.someLookUp(keys); c.Holds(found) {
					c.plainKey(keys.At(c, c.IntTerm(position))) // no key runs code of its own
					return True, position
				}
				return False, Zero
			}
			positions := listed(c)
			m := positions.find(c, key{value: form, form: form})
			if m.found == False {
				return False, Zero
			}
			return m.found, positions.get(c, m)
		},
		everyKey: func(c *Context, test func(key) Value) Value { return listed(c).everyKey(c, test) },
	}
}

func (c *Context) plainKey(v Value) key {
	k, ok := c.keyOf(v)
	if !ok {
		NotModelled("an input dict or set whose keys define __hash__")
	}
	return k
}

func (o *openTable) joins(sample Value) bool {
	return o.items.Uniform() != nil && o.items.Uniform() == mergeClass(sample)
}

func (o *openTable) stored(c *Context, position, item Value) *openTable {
	return &openTable{o.keys, storeInView(o.items, c.IntTerm(position), item)}
}

func (o *openTable) extended(c *Context, k key, item Value) *openTable {
	old := o.keys
	keys := &keyIndex{
		View: c.joinViews(old, c.ViewOfItems([]Value{k.value})),
		find: func(c *Context, form Value) (found, position Value) {
			isNew := c.sameForm(k.form, form)
			found, position = old.find(c, form)
			return c.Or(isNew, found), c.Choose(isNew, IntOf(old.Len()), position)
		},
		everyKey: func(c *Context, test func(key) Value) Value { return c.And(old.everyKey(c, test), test(k)) },
	}
	return &openTable{keys, c.joinViews(o.items, c.ViewOfItems([]Value{item}))}
}

// skipping returns the view without the item at a position within bounds.
func (c *Context) skipping(v View, removed Value) View {
	return NewView(c.Terms.Sub(v.Len(), c.Terms.Int(1)), v.Uniform(), func(c *Context, i *term.Term) Value {
		at := IntOf(i)
		return v.At(c, c.IntTerm(c.Choose(c.Less(at, removed), at, c.Add(at, One))))
	})
}

func (o *openTable) without(c *Context, removed Value) *openTable {
	old := o.keys
	keys := &keyIndex{
		View: c.skipping(old, removed),
		find: func(c *Context, form Value) (found, position Value) {
			found, position = old.find(c, form)
			return c.And(found, c.Not(c.EqualInts(position, removed))),
				c.Choose(c.Less(removed, position), c.Subtract(position, One), position)
		},
		everyKey: func(c *Context, test func(key) Value) Value {
			return old.everyKey(c, func(k key) Value {
				_, position := old.find(c, k.form)
				return c.Or(c.EqualInts(position, removed), test(k))
			})
		},
	}
	return &openTable{keys, c.skipping(o.items, removed)}
}

// standsAt returns whether a search for the key ends at that position.
func (o *openTable) standsAt(c *Context, form, position Value) Value {
	found, at := o.keys.find(c, form)
	return c.And(found, c.EqualInts(at, position))
}

// keyAt returns the key at a position within bounds.
func (o *openTable) keyAt(c *Context, position Value) key {
	k := c.plainKey(o.keys.At(c, c.IntTerm(position)))
	c.Assume(c.BoolTerm(o.standsAt(c, k.form, position)))
	return k
}

// readKey is keyAt for a reader, who needs no form. Keys that only Python can compare are not known to be
// distinct then, which admits more tables than there are.
func (o *openTable) readKey(c *Context, position Value) Value {
	v := o.keys.At(c, c.IntTerm(position))
	if _, isOpaque := v.(*Opaque); !c.Exact && (isOpaque || c.keyForm(v, 0) == nil) {
		return v
	}
	return o.keyAt(c, position).value
}

// distinctKeys returns the view of the keys, for a reader who may count on their being distinct.
func (o *openTable) distinctKeys(c *Context) View {
	if o.keys.Uniform() == nil {
		return NewView(o.keys.Len(), nil, func(c *Context, i *term.Term) Value { return o.readKey(c, IntOf(i)) })
	}
	c.Assume(c.BoolTerm(c.ForAll(IntOf(o.keys.Len()), func(i *term.Term) Value {
		return o.standsAt(c, o.keys.At(c, i), IntOf(i))
	})))
	return o.keys.View
}

// closed returns the table with its entries written out. It forks on a symbolic size.
func (t *table) closed(c *Context) *table {
	if t.open == nil {
		return t
	}
	var listed table
	for at := range c.Count(t.length(c)) {
		listed.insert(c, t.open.keyAt(c, Int(at)), t.open.items.At(c, c.Terms.Int(int64(at))))
	}
	listed.edits, listed.priorEdits, listed.history = t.edits, t.priorEdits, t.history
	return &listed
}

// at returns a part of the entry at a position within bounds.
func (o *openTable) at(c *Context, p part, position Value) Value {
	var e entry
	if p != valuesPart {
		e.value = o.readKey(c, position)
	}
	if p != keysPart {
		e.item = o.items.At(c, c.IntTerm(position))
	}
	return p.of(&e)
}

// sequence returns a part of each entry, in the order of insertion.
func (t *table) sequence(c *Context, p part) Sequence {
	o := t.open
	switch {
	case o == nil:
		items := slices.Grow([]Value(nil), int(t.live))
		for _, e := range t.all() {
			items = append(items, p.of(e))
		}
		return Sequence{items: items}
	case p == keysPart:
		return c.sequenceOfView(o.distinctKeys(c))
	case p == valuesPart:
		return c.sequenceOfView(o.items)
	}
	return c.sequenceOfView(NewView(o.keys.Len(), nil, func(c *Context, i *term.Term) Value { return o.at(c, p, IntOf(i)) }))
}
