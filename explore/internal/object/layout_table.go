package object

import "pinaka-go/incremental/term"

// layoutOfTable gives a dict's or a set's keys and items as two tuples. Filled with others, it is a
// table of those, in no certain order if it is a set.
func layoutOfTable(c *Context, self keyed, tag any, blank func(*Context) Mutable) *Layout {
	t := self.read(c)
	if t.custom > 0 {
		return nil
	}
	var keys, items Sequence
	if t.open != nil {
		keys.view, items.view = t.open.keys, t.open.items
	} else {
		keys, items = t.sequence(c, keysPart), t.sequence(c, valuesPart)
	}
	parts := []Part{{Hidden + "edits", t.version(c)}, {Hidden + "keys", &Tuple{keys}}, {Hidden + "values", &Tuple{items}}}
	if self.Type() != DictType {
		parts = parts[:2]
	}
	return &Layout{Tag: tag, Parts: parts, Blank: blank, Fill: func(c *Context, target Mutable, parts []Value) Value {
		keys := needs[*Tuple](parts[1]).AsView(c)
		items := nones(keys.Len())
		if len(parts) > 2 {
			items = needs[*Tuple](parts[2]).AsView(c)
		}
		filled := c.tableOfViews(keys, items)
		filled.edits, filled.priorEdits, filled.history.disturbed = 0, c.Integer(parts[0]), true
		*target.(keyed).write(c, target) = filled
		return target
	}}
}

func (c *Context) tableOfViews(keys, items View) table {
	c.Assume(c.Terms.Eq(keys.Len(), items.Len()))
	var t table
	listed, keysListed := keys.(*itemsView)
	values, itemsListed := items.(*itemsView)
	switch index, indexed := keys.(*keyIndex); {
	case indexed:
		t.open = &openTable{index, items}
	case keysListed && (itemsListed || items.Uniform() != nil):
		for at, v := range listed.items {
			if itemsListed {
				t.insert(c, c.plainKey(v), values.items[at])
			} else {
				t.insert(c, c.plainKey(v), items.At(c, c.Terms.Int(int64(at))))
			}
		}
	case keys.Uniform() != nil:
		t.open = &openTable{searchedKeys(keys), items}
	default:
		t.open = &openTable{c.vagueKeys(keys), items}
	}
	return t
}

// vagueKeys knows only that a key stays where it was found. It serves tuples of ints.
func (c *Context) vagueKeys(keys View) *keyIndex {
	table := c.Arbitrary(term.Symbol{Sort: term.Int}, "the keys of a summarised table")
	return &keyIndex{
		View: keys,
		find: func(c *Context, form Value) (found, position Value) {
			if c.Approximations.Rough && isClosedText(c, form) {
				return c.someLookUp(keys)
			}
			var leaves []*term.Term
			symbol := term.Symbol{Name: table.Name + " position " + c.outline(form, &leaves), Origin: table.Origin, Sort: term.Int, Range: term.AtLeast(0)}
			symbol.Arity = len(leaves)
			position = IntOf(c.Terms.Apply(c.Terms.Declare(symbol), leaves...))
			return c.Less(position, IntOf(keys.Len())), position
		},
		everyKey: func(*Context, func(key) Value) Value { return NotModelled("comparing such keys in a proof") },
	}
}

// isClosedText reports whether a form is None or a string, and does not stand under a binder.
func isClosedText(c *Context, form Value) bool {
	text, ok := form.(*Str)
	if !ok || text.IsConcrete() {
		return ok || form == None
	}
	view := text.View(c)
	return !view.Len().IsOpen() && !c.IntTerm(view.At(c, c.Terms.Var("<index>", term.Int))).IsOpen()
}

// someLookUp approximates the search for a key: it may be anywhere, or missing.
func (c *Context) someLookUp(keys View) (found, position Value) {
	position = c.SomeCount()
	return c.Less(position, IntOf(keys.Len())), position
}

// outline adds the ints in a form to leaves, and returns a name for how they nest.
func (c *Context) outline(form Value, leaves *[]*term.Term) string {
	if n := c.AsInt(form); n != nil {
		*leaves = append(*leaves, c.IntTerm(n))
		return "i"
	}
	tuple, ok := form.(*Tuple)
	if !ok || tuple.view != nil {
		NotModelled("a %s as a key in a proof", form.Type().Name)
	}
	name := "t"
	for _, item := range tuple.items {
		name += c.outline(item, leaves)
	}
	return name + "_"
}

func (d *Dict) layout(c *Context) *Layout {
	type linked bool
	return layoutOfTable(c, d, linked(d.linked), func(c *Context) Mutable { return &Dict{newCell(c, table{}), d.linked} })
}

func (s *Set) layout(c *Context) *Layout {
	return layoutOfTable(c, s, s.class, func(c *Context) Mutable { return &Set{newCell(c, table{}), s.class} })
}

func (v *DictView) layout(*Context) *Layout {
	return &Layout{
		Tag: v.Type(), Parts: []Part{{Hidden + "dict", v.dict}},
		Fill: func(_ *Context, _ Mutable, parts []Value) Value { return &DictView{needs[*Dict](parts[0]), v.part} },
	}
}

const watchParts = 3

// parts are those of an iterator: its progress, and what it watches.
func (w watch) parts(progress Part) []Part {
	return []Part{progress, {Hidden + "source", w.source}, {Hidden + "size", w.size}, {Hidden + "edits", w.version}}
}

// fill completes the watch of a blank iterator.
func (w *watch) fill(c *Context, parts []Value) {
	if w.source == nil {
		*w = watch{needs[keyed](parts[1]), c.Integer(parts[2]), c.Integer(parts[3])}
	}
}

func (it *DictIterator) layout(c *Context) *Layout {
	return &Layout{
		Tag: it.dictWalk, Fixed: watchParts, Roles: iteratorRoles, Parts: it.parts(Part{Hidden + "position", it.read(c).value}),
		Blank: func(c *Context) Mutable { return &DictIterator{cell: newCell(c, boxed{}), dictWalk: it.dictWalk} },
		Fill: func(c *Context, target Mutable, parts []Value) Value {
			it := target.(*DictIterator)
			it.write(c, it).value = parts[0]
			it.fill(c, parts)
			return it
		},
	}
}

func (it *SetIterator) layout(c *Context) *Layout {
	type tag struct{ certain, done bool }
	rest := *it.read(c)
	return &Layout{
		Tag: tag{it.certain, rest.done}, Fixed: watchParts, Parts: it.parts(Part{Hidden + "rest", &Tuple{rest.Sequence}}),
		Roles: []PartRole{0, Source},
		Blank: func(c *Context) Mutable { return &SetIterator{cell: newCell(c, pending{}), certain: it.certain} },
		Fill: func(c *Context, target Mutable, parts []Value) Value {
			it := target.(*SetIterator)
			*it.write(c, it) = pending{needs[*Tuple](parts[0]).Sequence, rest.done}
			it.fill(c, parts)
			return it
		},
	}
}

func (it *OpenSetIterator) layout(c *Context) *Layout {
	return &Layout{
		Tag: it.order, Fixed: watchParts, Roles: iteratorRoles, Parts: it.parts(Part{Hidden + "position", it.read(c).value}),
		Blank: func(c *Context) Mutable {
			return &OpenSetIterator{cell: newCell(c, boxed{}), order: it.order, inverse: it.inverse}
		},
		Fill: func(c *Context, target Mutable, parts []Value) Value {
			it := target.(*OpenSetIterator)
			it.write(c, it).value = parts[0]
			it.fill(c, parts)
			return it
		},
	}
}
