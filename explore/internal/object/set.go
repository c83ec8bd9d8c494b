package object

// Set is a set or a frozenset.
type Set struct {
	cell[table]
	class *Type
}

// The classes of sets.
var (
	SetType       = valueType("set")
	FrozenSetType = valueType("frozenset")
)

// Type implements Value.
func (s *Set) Type() *Type { return s.class }

func (s *Set) references(c *Context, visit func(Value)) { s.read(c).references(visit) }

func (s *Set) length(c *Context) Value { return s.read(c).length(c) }

// setOfItems returns the set of items, or nil if Python code has to run.
func (c *Context) setOfItems(class *Type, items []Value) Value {
	var t table
	for _, item := range items {
		m, ok := t.search(c, item)
		if !ok {
			return nil
		}
		if !c.Holds(m.found) {
			t.insert(c, m.key, None)
		}
	}
	return &Set{newCell(c, t), class}
}

func newSet(class *Type) NativeFunc {
	return func(c *Context, args []Value) Value {
		if args[0] == nil {
			return c.setOfItems(class, nil)
		}
		if source, ok := args[0].(*Set); ok && class == FrozenSetType && source.class == class {
			return source
		}
		switch source := Plain(args[0]).(type) {
		case *Set:
			return &Set{newCell(c, source.read(c).clone()), class}
		case *Dict:
			if source == args[0] {
				return &Set{newCell(c, source.read(c).keysAlone(c)), class}
			}
		}
		if s, ok := c.Snapshot(args[0]); ok && s.view == nil {
			return c.setOfItems(class, s.items)
		} else if ok {
			return c.someSetOf(class, s.view)
		}
		return nil
	}
}

// keysAlone returns the content of the set of a dict's keys.
func (t *table) keysAlone(c *Context) table {
	var keys table
	if t.open != nil {
		keys.open = &openTable{t.open.keys, nones(t.open.keys.Len())}
	}
	for _, e := range t.all() {
		keys.insert(c, e.key, None)
	}
	return keys
}

var setAdd = withKey(func(c *Context, self keyed, m match, _ []Value) Value {
	if !c.Holds(m.found) {
		self.write(c, self).insert(c, m.key, None)
	}
	return None
})

func setDiscard(c *Context, self keyed, m match, args []Value) Value {
	if c.Holds(c.Not(m.found)) {
		return None
	}
	return removeKey(c, self, m, args)
}

// withMember lets a method look for a set, as for the frozenset of its items.
func withMember(method NativeFunc) NativeFunc {
	return func(c *Context, args []Value) Value {
		if s, ok := Plain(args[1]).(*Set); ok && args[1].Type().Lookup(c, "__hash__") == None {
			args = []Value{args[0], &Set{newCell(c, s.read(c).clone()), FrozenSetType}}
		}
		return method(c, args)
	}
}

// comparingKeys makes an intrinsic of two dicts or sets, which leaves custom keys to the prelude.
func comparingKeys(compare func(c *Context, a, b *table) Value) NativeFunc {
	return func(c *Context, args []Value) Value {
		a, b := Operand[keyed](args[0]).read(c), Operand[keyed](args[1]).read(c)
		if a.custom+b.custom > 0 {
			return nil
		}
		return compare(c, a, b)
	}
}

func (c *Context) shareNoKey(a, b *table) Value {
	if a.open != nil {
		a, b = b, a
	}
	return a.everyKey(c, func(k key) Value { return c.Not(b.find(c, k).found) })
}

func init() {
	defineBuiltinTypes(SetType, FrozenSetType)
	for _, class := range []*Type{SetType, FrozenSetType} {
		class.define(Natives{
			"new(iterable=)":           newSet(class),
			"__len__(self)":            lengthOf,
			"__iter__(self)":           iterateSet,
			"__contains__(self, item)": withMember(containsKey),
		})
	}
	SetType.define(Natives{
		"&add(self, item)":    setAdd,
		"remove(self, item)":  withMember(withKey(removeKey)),
		"discard(self, item)": withMember(withKey(setDiscard)),
		"&pop(self)":          setPop,
		"clear(self)":         clearTable,
	})
	defineIntrinsics(Natives{
		"make_set(*items)":      func(c *Context, items []Value) Value { return c.setOfItems(SetType, items) },
		"set_add(items, item)":  setAdd,
		"has_keys(whole, part)": comparingKeys((*Context).hasKeys),
		"same_keys(a, b)":       comparingKeys((*Context).sameKeys),
		"share_no_key(a, b)":    comparingKeys((*Context).shareNoKey),
	})
}
