package object

import "slices"

// Dict is a dict.
type Dict struct {
	cell[table]
	linked bool // it is the content of an OrderedDict, whose iterators are stricter
}

// DictType is the class dict.
var DictType = valueType("dict")

// Type implements Value.
func (*Dict) Type() *Type { return DictType }

func (d *Dict) references(c *Context, visit func(Value)) { d.read(c).references(visit) }

func (d *Dict) length(c *Context) Value { return d.read(c).length(c) }

// Lookup returns the value under a string key, or nil.
func (d *Dict) Lookup(c *Context, name string) Value {
	t := d.read(c)
	m, ok := t.search(c, NewStr(name))
	if !ok {
		return NotModelled("a namespace with keys that define __hash__")
	}
	if !c.Holds(m.found) {
		return nil
	}
	return t.get(c, m)
}

// attributes returns a copy of a dict of keywords or of a namespace, whose keys must be strings.
func (d *Dict) attributes(c *Context) attributes {
	var named attributes
	for _, e := range d.read(c).closed(c).all() {
		named.names, named.values = append(named.names, attributeName(c, e.value)), append(named.values, e.item)
	}
	return named
}

// members is attributes for the namespace of a new class, in which CPython allows any key.
func (d *Dict) members(c *Context) attributes {
	for _, e := range d.read(c).closed(c).all() {
		if !e.value.Type().IsSubclass(StrType) {
			NotModelled("a class's member whose name is no string")
		}
	}
	return d.attributes(c)
}

func (c *Context) dictOfAttributes(named attributes) *Dict {
	t := table{entries: slices.Grow([]entry(nil), len(named.names))}
	for at, name := range named.names {
		k, _ := c.keyOf(NewStr(name))
		t.insert(c, k, named.values[at])
	}
	return &Dict{cell: newCell(c, t)}
}

func (d *Dict) getItem(c *Context, key Value) Value {
	t := d.read(c)
	if at, ok := t.plainPosition(c, key); ok && at >= 0 {
		return t.entries[at].item
	}
	m, ok := t.search(c, key)
	if !ok {
		return nil
	}
	if c.Holds(c.Not(m.found)) {
		return c.RaiseWith(KeyError, m.key.value)
	}
	return t.get(c, m)
}

// withKey makes a method whose second parameter is a key. If Python code has to find the key, the
// prelude's method does so, and calls this one again with the located key.
func withKey(method func(c *Context, self keyed, m match, args []Value) Value) NativeFunc {
	return func(c *Context, args []Value) Value {
		self := Plain(args[0]).(keyed)
		m, ok := self.read(c).search(c, args[1])
		if !ok {
			return nil
		}
		return method(c, self, m, args)
	}
}

var containsKey = withKey(func(_ *Context, _ keyed, m match, _ []Value) Value { return m.found })

func dictSubscript(c *Context, self keyed, m match, args []Value) Value {
	if !c.Holds(c.Not(m.found)) {
		return self.read(c).get(c, m)
	}
	if fallback := special(c, args[0], "__missing__", m.key.value); fallback != nil {
		return fallback
	}
	return c.RaiseWith(KeyError, m.key.value)
}

func dictStore(c *Context, self keyed, m match, args []Value) Value {
	m = self.read(c).decide(c, m, args[2])
	self.write(c, self).put(c, m, args[2])
	return None
}

func dictSetDefault(c *Context, self keyed, m match, args []Value) Value {
	if c.Holds(m.found) {
		return self.read(c).get(c, m)
	}
	self.write(c, self).insert(c, m.key, OrNone(args[2]))
	return OrNone(args[2])
}

// dictPop does not hash the key if the dict is empty, as on CPython.
func dictPop(c *Context, args []Value) Value {
	if t := args[0].(keyed).read(c); args[1].Type().Lookup(c, "__hash__") == None && c.Holds(c.EqualInts(t.length(c), Zero)) {
		return popMatch(c, nil, match{key: key{value: args[1]}, found: False}, args)
	}
	return withKey(popMatch)(c, args)
}

func popMatch(c *Context, self keyed, m match, args []Value) Value {
	if c.Holds(c.Not(m.found)) {
		if args[2] == nil {
			return c.RaiseWith(KeyError, m.key.value)
		}
		return args[2]
	}
	m = m.settle(c)
	item := self.read(c).get(c, m)
	self.write(c, self).remove(c, m)
	return item
}

func removeKey(c *Context, self keyed, m match, _ []Value) Value {
	if c.Holds(c.Not(m.found)) {
		return c.RaiseWith(KeyError, m.key.value)
	}
	m = m.settle(c)
	self.write(c, self).remove(c, m)
	return None
}

func dictPopItem(c *Context, args []Value) Value {
	d := args[0].(*Dict)
	t := d.read(c)
	if c.Holds(c.EqualInts(t.length(c), Zero)) {
		return c.RaiseVerbatim(KeyError, "popitem(): dictionary is empty")
	}
	last := match{at: len(t.entries) - 1, position: c.Subtract(t.length(c), One)}
	var pair Value
	if t.open != nil {
		pair = t.open.at(c, itemsPart, last.position)
	} else {
		pair = itemsPart.of(&t.entries[last.at])
	}
	d.write(c, d).remove(c, last)
	return pair
}

func clearTable(c *Context, args []Value) Value {
	self := args[0].(keyed)
	t := self.write(c, self)
	*t = table{edits: t.edits + 1, priorEdits: t.priorEdits, history: history{shrunk: true}}
	return None
}

func makeDict(c *Context, pairs []Value) Value {
	t := table{entries: slices.Grow([]entry(nil), len(pairs)/2)}
	for pair := range slices.Chunk(pairs, 2) {
		m, ok := t.search(c, pair[0])
		if !ok {
			return nil
		}
		t.put(c, t.decide(c, m, pair[1]), pair[1])
	}
	return &Dict{cell: newCell(c, t)}
}

// adoptTable fills an empty dict or set with a copy of another, whatever its size.
func adoptTable(c *Context, args []Value) Value {
	self, other := Operand[keyed](args[0]), Operand[keyed](args[1]).read(c)
	before := self.read(c)
	if before.length(c) != Zero || other.length(c) == Zero {
		return False
	}
	filled := other.clone()
	filled.edits, filled.priorEdits = before.edits+1, before.priorEdits
	filled.history.disturbed = filled.history.disturbed || before.history.shrunk
	*self.write(c, self) = filled
	return True
}

// equalDicts is a == b, or nil if Python code has to run.
func (c *Context) equalDicts(a, b *table) Value {
	if a.open != nil && a.open == b.open {
		return True
	}
	if a.open != nil {
		a, b = b, a
	}
	if a.custom+b.custom > 0 || !a.isUniform() || !b.isUniform() {
		return nil
	}
	same := c.sameKeys(a, b)
	if same == False {
		return False
	}
	return c.And(same, a.everyKey(c, func(k key) Value {
		mine, theirs := a.find(c, k), b.find(c, k)
		if mine.found == False || theirs.found == False {
			return False
		}
		return c.alike(a.get(c, mine), b.get(c, theirs), 0)
	}))
}

// isUniform reports whether all items are of one mergeable class, so that get never forks.
func (t *table) isUniform() bool {
	if t.open != nil {
		return t.open.items.Uniform() != nil
	}
	for _, e := range t.all() {
		if class := mergeClass(e.item); class == nil || class != mergeClass(t.entries[len(t.entries)-1].item) {
			return false
		}
	}
	return true
}

// TableSize is len(v) of a dict or a set.
func (c *Context) TableSize(v Value) Value { return v.(sized).length(c) }

// IsOpenTable reports whether a dict or a set has entries that are not listed one by one; see table_open.go.
func (c *Context) IsOpenTable(v Value) bool { return v.(keyed).read(c).open != nil }

func init() {
	defineBuiltinTypes(DictType)
	defineIntrinsics(Natives{
		"make_dict(*pairs)":         makeDict,
		"linked_dict()":             func(c *Context, _ []Value) Value { return &Dict{newCell(c, table{}), true} },
		"adopt_table(empty, other)": adoptTable,
	})
	DictType.define(Natives{
		"new()":                           makeDict,
		"__len__(self)":                   lengthOf,
		"__contains__(self, key)":         containsKey,
		"__getitem__(instance, key)":      withKey(dictSubscript),
		"__setitem__(self, key, value)":   withKey(dictStore),
		"__delitem__(self, key)":          withKey(removeKey),
		"setdefault(self, key, default=)": withKey(dictSetDefault),
		"&pop(self, key, default=)":       dictPop,
		"popitem(self)":                   dictPopItem,
		"clear(self)":                     clearTable,
		"&get(self, key, default=)": withKey(func(c *Context, self keyed, m match, args []Value) Value {
			return self.read(c).getOr(c, m, OrNone(args[2]))
		}),
		"copy(self)": func(c *Context, args []Value) Value {
			return &Dict{cell: newCell(c, args[0].(*Dict).read(c).clone())}
		},
		"__eq__(self, other)": func(c *Context, args []Value) Value {
			if other, ok := Plain(args[1]).(*Dict); ok {
				return c.equalDicts(args[0].(*Dict).read(c), other.read(c))
			}
			return NotImplemented
		},
	})
}
