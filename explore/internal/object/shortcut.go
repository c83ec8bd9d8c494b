package object

import (
	"slices"

	"pinaka-go/frontend/ir"
)

// The shortcuts do in Go, for the plainest values, what the prelude does for all. Each returns nil
// before it has changed anything, or else leaves the heap as the prelude would.

func (it *SequenceIterator) isSteady(c *Context) bool {
	if _, concrete := it.read(c).value.(Int); !concrete {
		return false
	}
	if text, ok := it.source.(*Str); ok {
		return text.IsConcrete()
	}
	s := c.SequenceIn(it.source)
	return s != nil && s.view == nil
}

func (it *RangeIterator) isSteady(c *Context) bool {
	return isSmallInt(it.read(c).value) && isSmallInt(it.source.stop)
}

func isSmallInt(v Value) bool {
	_, ok := v.(Int)
	return ok
}

// isSteady reports whether v is an iterator whose next step neither forks nor runs Python code.
func (c *Context) isSteady(v Value) bool {
	switch it := v.(type) {
	case *SequenceIterator:
		return it.isSteady(c)
	case *RangeIterator:
		return it.isSteady(c)
	}
	return false
}

// advanceBuiltin is Next for an instance of one of our classes.
func advanceBuiltin(c *Context, v Value) Value {
	first, second := PlainPair(c, v)
	if second == nil {
		return first
	}
	return NewPair(first, second)
}

// PlainPair advances an enumerate or a zip of two. It returns the two parts of the item, or else Exhausted or nil alone.
func PlainPair(c *Context, v Value) (first, second Value) {
	x, ok := v.(*Instance)
	switch {
	case !ok || !x.class.library:
	case x.class.Name == "enumerate":
		return advanceEnumerate(c, x)
	case x.class.Name == "zip":
		return advanceZip(c, x)
	}
	return nil, nil
}

func advanceEnumerate(c *Context, x *Instance) (first, second Value) {
	count, items := x.Field(c, "_count"), x.Field(c, "_items")
	if !isSmallInt(count) || !c.isSteady(items) {
		return nil, nil
	}
	item := Next(c, items)
	if IsExhausted(item) {
		return item, nil
	}
	x.SetField(c, "_count", c.Add(count, One))
	return count, item
}

func advanceZip(c *Context, x *Instance) (first, second Value) {
	sources, ok := x.Field(c, "_sources").(*Tuple)
	if !ok || len(sources.items) != 2 || x.Field(c, "_strict") != False {
		return nil, nil
	}
	if sources.items[0] == sources.items[1] || !c.isSteady(sources.items[0]) || !c.isSteady(sources.items[1]) {
		return nil, nil
	}
	if first = Next(c, sources.items[0]); IsExhausted(first) {
		return first, nil
	}
	if second = Next(c, sources.items[1]); IsExhausted(second) {
		return second, nil
	}
	return first, second
}

// PlainClass is type(v) for a concrete int, while no test of a type is recorded.
func (c *Context) PlainClass(v Value) Value {
	if !isSmallInt(v) || c.Tests != nil && c.Tests.Tracks() {
		return nil
	}
	return IntType
}

// PlainTest decides `is` on two native classes, and `in` on a character of concrete text.
func (c *Context) PlainTest(op ir.Comparison, a, b Value) (holds, ok bool) {
	switch y := b.(type) {
	case *Type:
		x, isClass := a.(*Type)
		holds, ok = (x == y) == (op == ir.Is), isClass && x.native && y.native && (op == ir.Is || op == ir.IsNot)
	case *Str:
		if op == ir.In || op == ir.NotIn {
			found, isKnown := concreteMembership(c, a, y).(Bool)
			holds, ok = bool(found) == (op == ir.In), isKnown
		}
	}
	return holds, ok && !c.userTests()
}

// PlainStore is l[at] = item where the list is of concrete length and holds that index. It reports whether it does.
func (l *List) PlainStore(c *Context, at Int, item Value) bool {
	if uint64(at) >= uint64(len(l.read(c).items)) {
		return false
	}
	l.write(c, l).items[at] = item
	return true
}

// PlainAppend is l.append(item) where the list is of concrete length. It reports whether it is.
func (l *List) PlainAppend(c *Context, item Value) bool {
	if s := l.read(c); s.view != nil || len(s.items) >= maxItems {
		return false
	}
	s := l.write(c, l)
	s.items = append(s.items, item)
	return true
}

// PlainItem is l[at] where the list is of concrete length and holds that index.
func (l *List) PlainItem(c *Context, at Int) Value {
	items := l.read(c).items
	if at < 0 {
		at += Int(len(items))
	}
	if uint64(at) >= uint64(len(items)) {
		return nil
	}
	return items[at]
}

// NewPair returns a tuple of two, in one allocation.
func NewPair(first, second Value) *Tuple {
	pair := &struct {
		Tuple
		both [2]Value
	}{both: [2]Value{first, second}}
	pair.items = pair.both[:]
	return &pair.Tuple
}

// concreteMembership is `item in container` for a character in a string, and for a dict or a set.
func concreteMembership(c *Context, item, container Value) Value {
	switch container := container.(type) {
	case *Str:
		if needle, ok := item.(*Str); ok && len(needle.runes) == 1 && container.IsConcrete() {
			return Bool(slices.Contains(container.runes, needle.runes[0]))
		}
	case *Dict:
		return container.read(c).holdsPlainly(c, item)
	case *Set:
		return container.read(c).holdsPlainly(c, item)
	}
	return nil
}

func (t *table) holdsPlainly(c *Context, item Value) Value {
	if at, ok := t.plainPosition(c, item); ok {
		return Bool(at >= 0)
	}
	return nil
}

// plainPosition finds a concrete int, string or tuple among concrete keys. It is -1 for one that is absent.
func (t *table) plainPosition(c *Context, v Value) (at int, ok bool) {
	if t.open != nil || t.loose > 0 || t.custom > 0 || !isPlainKey(v, true) {
		return 0, false
	}
	return t.probe(c, key{value: v, form: v, digest: c.digest(v)}), true
}

func isPlainKey(v Value, outermost bool) bool {
	switch v := v.(type) {
	case Int:
		return true
	case *Str:
		return v.IsConcrete()
	case *Tuple:
		return outermost && v.view == nil && !slices.ContainsFunc(v.items, func(item Value) bool { return !isPlainKey(item, false) })
	}
	return false
}

// overwrite is d[key] = item for a plain key that d has already.
func (d *Dict) overwrite(c *Context, key, item Value) Value {
	at, ok := d.read(c).plainPosition(c, key)
	if !ok || at < 0 {
		return nil
	}
	d.write(c, d).entries[at].item = item
	return None
}
