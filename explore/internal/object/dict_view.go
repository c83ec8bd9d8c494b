package object

// DictView is what keys(), values() or items() gives.
type DictView struct {
	dict *Dict
	part part
}

// part is what a view of a dict shows of each entry.
type part uint8

const (
	keysPart part = iota
	valuesPart
	itemsPart
)

func (p part) of(e *entry) Value {
	switch p {
	case keysPart:
		return e.value
	case valuesPart:
		return e.item
	}
	return NewTuple(e.value, e.item)
}

var dictViewTypes = [...]*Type{
	keysPart: finalType("dict_keys"), valuesPart: finalType("dict_values"), itemsPart: finalType("dict_items"),
}

// Type implements Value.
func (v *DictView) Type() *Type { return dictViewTypes[v.part] }

func (v *DictView) references(_ *Context, visit func(Value)) { visit(v.dict) }

func (v *DictView) length(c *Context) Value { return v.dict.length(c) }

func (v *DictView) snapshot(c *Context) Sequence { return v.dict.read(c).sequence(c, v.part) }

// watch lets an iterator tell that its dict or set has changed.
type watch struct {
	source        keyed
	size, version Value
}

func (c *Context) watch(source keyed) watch {
	return watch{source, source.read(c).length(c), source.read(c).version(c)}
}

func (w watch) edited(c *Context) bool {
	return c.Holds(c.Not(c.EqualInts(w.source.read(c).version(c), w.version)))
}

// unchanged returns the table. Where keys changed and their number did not, what CPython does
// hangs on its layout.
func (w watch) unchanged(c *Context, what string) *table {
	t := w.source.read(c)
	if w.edited(c) {
		if c.Holds(c.Not(c.EqualInts(t.length(c), w.size))) {
			c.RaiseVerbatim(RuntimeError, "%s changed size during iteration", what)
		}
		if !c.Holds(c.EqualInts(w.size, Zero)) {
			NotModelled("replacing keys during an iteration")
		}
	}
	return t
}

// DictIterator walks a dict. Its cell holds how many entries it has passed, or nil once it is exhausted.
type DictIterator struct {
	cell[boxed]
	watch
	dictWalk
}

type dictWalk struct {
	part     part
	backward bool
	gaps     bool // the dict had removed entries, which count as passed
}

// Type implements Value.
func (*DictIterator) Type() *Type { return IteratorType }

func (it *DictIterator) references(_ *Context, visit func(Value)) { visit(it.source) }

func (it *DictIterator) next(c *Context) Value {
	passed := it.read(c).value
	if passed == nil {
		return Exhausted
	}
	if it.source.(*Dict).linked && it.edited(c) {
		return it.interrupted(c, passed)
	}
	t := it.unchanged(c, "dictionary")
	if it.gaps && t.priorEdits != nil {
		return NotModelled("summarising a dict during this iteration")
	}
	end := Value(Int(len(t.entries)))
	if t.open != nil {
		end = t.length(c)
	}
	for !c.Holds(c.AtMost(end, passed)) {
		position := passed
		if passed = c.Add(passed, One); it.backward {
			position = c.Subtract(end, passed)
		}
		if item := t.partAt(c, it.part, position); item != nil {
			it.write(c, it).value = passed
			return item
		}
	}
	it.write(c, it).value = nil
	return Exhausted
}

// interrupted is the step after an OrderedDict has changed, which passes only after its last entry.
func (it *DictIterator) interrupted(c *Context, passed Value) Value {
	switch {
	case c.Holds(c.Less(passed, it.size)):
		return c.Raise(RuntimeError, "OrderedDict mutated during iteration")
	case it.gaps:
		return NotModelled("changing an OrderedDict near the end of an iteration")
	}
	return Exhausted
}

// partAt returns a part of the entry at a position within bounds, or nil if that one was removed.
func (t *table) partAt(c *Context, p part, position Value) Value {
	if t.open != nil {
		return t.open.at(c, p, position)
	}
	if e := &t.entries[c.Count(position)]; e.value != nil {
		return p.of(e)
	}
	return nil
}

func iterateDict(backward bool) NativeFunc {
	return func(c *Context, args []Value) Value {
		view, ok := args[0].(*DictView)
		if !ok {
			view = &DictView{args[0].(*Dict), keysPart}
		}
		t := view.dict.read(c)
		return &DictIterator{newCell(c, boxed{Zero}), c.watch(view.dict), dictWalk{view.part, backward, len(t.entries) > int(t.live)}}
	}
}

func init() {
	iteration := Natives{"__iter__(self)": iterateDict(false), "__reversed__(self)": iterateDict(true)}
	DictType.define(iteration)
	for p, name := range [...]string{keysPart: "keys", valuesPart: "values", itemsPart: "items"} {
		class := dictViewTypes[p]
		class.define(iteration)
		class.define(Natives{"__len__(self)": lengthOf})
		defineIntrinsicValues(map[string]Value{class.Name: class})
		DictType.define(Natives{name + "(self)": func(_ *Context, args []Value) Value {
			return &DictView{args[0].(*Dict), part(p)}
		}})
	}
	dictViewTypes[valuesPart].define(Natives{"__contains__(self, value)": func(c *Context, args []Value) Value {
		values := args[0].(*DictView).snapshot(c)
		return values.contains(c, args[1])
	}})
	defineIntrinsics(Natives{"viewed_dict(view)": func(_ *Context, args []Value) Value { return Operand[*DictView](args[0]).dict }})
}
