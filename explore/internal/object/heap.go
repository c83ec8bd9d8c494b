package object

import (
	"cmp"
	"slices"
)

// The heap is copied on write. A mutable object is a Go pointer, which is its identity, to a cell
// that holds its content and the epoch that made it. Each fork gives both states a new epoch. Within
// its own epoch an object is changed in place, and Go collects it when it is dropped. Later its
// cell is frozen, and a state that writes to it keeps its own version in a persistent trie.

// Epoch names the stretch of one path between two forks. What carries it is unshared.
type Epoch uint64

func (c *Context) newEpoch() Epoch { return Epoch(c.nextSerial()) }

// Heap is one state's view of the mutable objects.
type Heap struct {
	Epoch    Epoch
	versions *version
	// Inputs is nil until the path has made or revised an input object.
	Inputs     Inputs
	inputNames []string // the names of the whole inputs made so far
	identities

	DigitLimit DigitLimit
	// Watch is set once the import is over, and Overwritten lists the watched spots that were set since.
	Watch       *Watch
	Overwritten *Spots
}

// Fork returns a copy of h, and freezes what the two share.
func (c *Context) Fork(h *Heap) Heap {
	h.Epoch = c.newEpoch()
	sibling := *h
	sibling.Epoch = c.newEpoch()
	return sibling
}

// Mutable is a value whose content lives in the heap.
type Mutable interface {
	Value
	head() *header
	// references visits the values that the content holds.
	references(c *Context, visit func(Value))
}

type header struct {
	id       uint64
	owner    Epoch
	shadowed bool // some state has its own version, or it is watched
	// watched says that a Watch hears of each read, and namesWatched of each read of an attribute.
	watched, namesWatched bool
}

func (h *header) head() *header { return h }

// content is what a cell holds. A clone shares nothing that a write may change.
type content[T any] interface{ clone() T }

type cell[T content[T]] struct {
	header
	data T
}

func newCell[T content[T]](c *Context, data T) cell[T] {
	return cell[T]{header{id: c.nextSerial(), owner: c.Heap.Epoch}, data}
}

// frozenCell is for an object that is older than the run, such as an input. Its first content stays
// readable, and every write to it shows in Heap.Changed.
func frozenCell[T content[T]](c *Context, data T) cell[T] {
	return cell[T]{header{id: c.nextSerial()}, data}
}

// read returns the content, which the caller must not change.
func (x *cell[T]) read(c *Context) *T {
	if c.OnAccess != nil {
		c.accessing(&x.header, false)
	}
	if x.shadowed {
		if x.watched {
			c.reading(&x.header, AnyName)
		}
		if v := c.Heap.versions.find(x.id); v != nil {
			return contentOf[T](v)
		}
	}
	return &x.data
}

// write returns the content for changing. No Decide may follow in this instruction.
func (x *cell[T]) write(c *Context, self Mutable) *T {
	if c.Wrote = true; c.OnAccess != nil {
		c.accessing(&x.header, true)
	}
	heap := c.Heap
	if x.owner == heap.Epoch {
		return &x.data
	}
	if v := heap.versions.find(x.id); v != nil && v.written == heap.Epoch {
		return contentOf[T](v)
	}
	data := (*x.read(c)).clone()
	heap.put(self, &data)
	return &data
}

func contentOf[T any](v *version) *T {
	if cut, poisoned := v.data.(Cut); poisoned {
		panic(cut)
	}
	return v.data.(*T)
}

// version is a node of a digital search trie, keyed by the object's id.
type version struct {
	owner    Epoch // of this node
	written  Epoch // of its data
	id       uint64
	object   Mutable
	data     any
	children [4]*version
}

func (v *version) find(id uint64) *version {
	for rest := id; v != nil && v.id != id; rest >>= 2 {
		v = v.children[rest&3]
	}
	return v
}

func (h *Heap) put(object Mutable, data any) {
	head := object.head()
	head.shadowed, head.owner = true, 0
	link := &h.versions
	for rest := head.id; ; rest >>= 2 {
		switch {
		case *link == nil:
			*link = &version{owner: h.Epoch, id: head.id, object: object}
		case (*link).owner != h.Epoch:
			private := **link
			private.owner = h.Epoch
			*link = &private
		}
		if node := *link; node.id == head.id {
			node.written, node.data = h.Epoch, data
			return
		}
		link = &(*link).children[rest&3]
	}
}

// Changed lists the frozen objects that were written since h was forked from before, oldest first.
func (h *Heap) Changed(before *Heap) []Mutable {
	var changed []Mutable
	var walk func(now, then *version)
	walk = func(now, then *version) {
		if now == nil || now == then {
			return
		}
		if then == nil || now.data != then.data {
			changed = append(changed, now.object)
		}
		for i, child := range now.children {
			var earlier *version
			if then != nil {
				earlier = then.children[i]
			}
			walk(child, earlier)
		}
	}
	walk(h.versions, before.versions)
	slices.SortFunc(changed, func(a, b Mutable) int { return cmp.Compare(a.head().id, b.head().id) })
	return changed
}

// Poison makes any later use of object cut the path.
func (c *Context) Poison(object Mutable, cut Cut) { c.Heap.put(object, cut) }

// Poisoned reports whether object has been poisoned.
func (c *Context) Poisoned(object Mutable) bool {
	v := c.Heap.versions.find(object.head().id)
	if v == nil {
		return false
	}
	_, poisoned := v.data.(Cut)
	return poisoned
}

// References visits the values that v holds directly. Of a symbolic sequence it visits none.
func References(c *Context, v Value, visit func(Value)) {
	visitPresent := func(held Value) {
		if held != nil {
			visit(held)
		}
	}
	if object, ok := v.(Mutable); ok && c.Poisoned(object) {
		return
	}
	if holder, ok := v.(interface{ references(*Context, func(Value)) }); ok {
		c.descend()
		defer c.ascend()
		holder.references(c, visitPresent)
	}
}

func visitAll(values []Value, visit func(Value)) {
	for _, v := range values {
		visit(v)
	}
}

// IsChanged reports whether v is a frozen object that has been written.
func (c *Context) IsChanged(v Value) bool {
	object, ok := v.(Mutable)
	return ok && c.Heap.versions.find(object.head().id) != nil
}
