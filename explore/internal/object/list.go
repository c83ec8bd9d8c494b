package object

import "slices"

// List is a list.
type List struct{ cell[Sequence] }

// ListType is the class list.
var ListType = valueType("list")

// Type implements Value.
func (*List) Type() *Type { return ListType }

func (l *List) references(c *Context, visit func(Value)) { visitAll(l.read(c).items, visit) }

// NewList returns the list of items, which it takes over.
func (c *Context) NewList(items ...Value) *List { return c.listOf(Sequence{items: items}) }

// ListOfView returns a new list of the items of a view.
func (c *Context) ListOfView(v View) *List { return c.listOf(Sequence{view: v}) }

func (c *Context) listOf(s Sequence) *List { return &List{newCell(c, s)} }

// Items returns the items, which the caller must not change. It forks on a symbolic length.
func (l *List) Items(c *Context) []Value { return l.read(c).Items(c) }

// Unlisted returns the view of a list whose length is symbolic, and else nil.
func (l *List) Unlisted(c *Context) View { return l.read(c).view }

// Reorder gives a list other items: these, or if view is not nil the view's.
func (l *List) Reorder(c *Context, items []Value, view View) {
	l.replace(c, Sequence{items: items, view: view})
}

func (l *List) length(c *Context) Value { return l.read(c).length(c) }

func (l *List) replace(c *Context, s Sequence) { *l.write(c, l) = s }

func (l *List) getItem(c *Context, key Value) Value {
	return l.read(c).subscript(c, key, "list", func(part Sequence) Value { return c.listOf(part) })
}

// setItem is l[key] = item, or nil if the key is a slice.
func (l *List) setItem(c *Context, key, item Value) Value {
	s := l.read(c)
	if i, ok := key.(Int); ok && l.PlainStore(c, i, item) {
		return None
	}
	if _, ok := key.(*Slice); ok {
		return nil
	}
	position := c.position(c.index(key, "list"), s.length(c), "list assignment")
	if i, ok := position.(Int); ok && s.view == nil {
		l.write(c, l).items[i] = item
	} else {
		l.replace(c, c.sequenceOfView(storeInView(s.AsView(c), c.IntTerm(position), item)))
	}
	return None
}

// splice replaces count items from start, which are within bounds, by others.
func (l *List) splice(c *Context, start, count Value, others Sequence) {
	s := l.read(c)
	end := c.Add(start, count)
	from, concreteStart := start.(Int)
	to, concreteEnd := end.(Int)
	if concreteStart && concreteEnd && s.view == nil && others.view == nil {
		c.Count(Int(len(s.items) + len(others.items)))
		s = l.write(c, l)
		if from == 0 && len(others.items) == 0 { // a queue's pop moves nothing
			s.items = s.items[to:]
		} else {
			s.items = slices.Replace(s.items, int(from), int(to), others.items...)
		}
		return
	}
	view, length := s.AsView(c), s.length(c)
	head := view
	if start != length {
		head = c.sliceView(view, c.spanOf(Zero, start))
	}
	tail := c.sliceView(view, c.spanOf(end, c.Subtract(length, end)))
	l.replace(c, c.sequenceOfView(c.joinViews(c.joinViews(head, others.AsView(c)), tail)))
}

func listAppend(c *Context, args []Value) Value {
	if l := Operand[*List](args[0]); !l.PlainAppend(c, args[1]) {
		l.splice(c, l.length(c), Zero, Sequence{items: args[1:]})
	}
	return None
}

func listExtend(c *Context, args []Value) Value {
	others, ok := c.Snapshot(args[1])
	if !ok {
		return nil
	}
	l := args[0].(*List)
	l.splice(c, l.length(c), Zero, others)
	return None
}

func listPop(c *Context, args []Value) Value {
	l := args[0].(*List)
	if items := l.read(c).items; args[1] == nil && len(items) > 0 {
		s, last := l.write(c, l), len(items)-1
		item := s.items[last]
		s.items[last], s.items = nil, s.items[:last]
		return item
	}
	index, length := MinusOne, l.length(c)
	if args[1] != nil {
		index = c.MachineIndex(args[1], length)
	}
	if c.Holds(c.EqualInts(length, Zero)) {
		return c.RaiseVerbatim(IndexError, "pop from empty list")
	}
	position := c.position(index, length, "pop")
	item := l.read(c).at(c, position)
	l.splice(c, position, One, Sequence{})
	return item
}

func listInsert(c *Context, args []Value) Value {
	l := args[0].(*List)
	index := c.MachineIndex(args[1], l.length(c))
	before := (&Slice{index, None, None}).resolve(c, l.length(c)).start
	l.splice(c, before, Zero, Sequence{items: args[2:]})
	return None
}

// listDelete leaves slices with a step to the prelude, as listAssign does.
func listDelete(c *Context, args []Value) Value {
	l := args[0].(*List)
	if _, ok := args[1].(*Slice); ok {
		return listAssign(c, []Value{l, args[1], NewTuple()})
	}
	l.splice(c, c.position(c.index(args[1], "list"), l.length(c), "list assignment"), One, Sequence{})
	return None
}

func listAssign(c *Context, args []Value) Value {
	l := args[0].(*List)
	slice, ok := args[1].(*Slice)
	if !ok {
		return l.setItem(c, args[1], args[2])
	}
	if slice.Step != None {
		return nil
	}
	part := slice.resolve(c, l.length(c))
	others, ok := c.Snapshot(args[2])
	if !ok {
		return nil
	}
	l.splice(c, part.start, part.count, others)
	return None
}

func init() {
	defineBuiltinTypes(ListType)
	defineSequenceMethods(ListType, func(c *Context, s Sequence) Value { return c.listOf(s) })
	defineIntrinsics(Natives{"&list_append(items, item)": listAppend})
	ListType.define(Natives{
		"new(iterable=)": func(c *Context, args []Value) Value {
			if args[0] == nil {
				return c.NewList()
			}
			if s, ok := c.Snapshot(args[0]); ok {
				return c.listOf(s)
			}
			return nil
		},
		"&append(self, item)":          listAppend,
		"extend(self, iterable)":       listExtend,
		"&pop(self, index=)":           listPop,
		"insert(self, index, item)":    listInsert,
		"__delitem__(self, key)":       listDelete,
		"__setitem__(self, key, item)": listAssign,
		"copy(self)":                   func(c *Context, args []Value) Value { return c.listOf(args[0].(*List).read(c).clone()) },
		"__iadd__(instance, iterable)": func(c *Context, args []Value) Value {
			if listExtend(c, []Value{Plain(args[0]), args[1]}) == nil {
				return nil
			}
			return args[0]
		},
	})
}
