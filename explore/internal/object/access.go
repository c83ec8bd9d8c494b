package object

import "pinaka-go/explore/prelude"

// Access is a read or a write of a mutable object, as the scheduler of threads hears of it.
type Access struct {
	Object uint64 // its Serial
	Writes bool
	// IsOwn says that the object was made since the latest fork, and is no input.
	IsOwn bool
}

func (c *Context) accessing(head *header, writes bool) {
	c.OnAccess(Access{head.id, writes, head.owner == c.Heap.Epoch})
}

// Serial numbers the mutable objects in the order of their making. A lazy input is made when it is first read.
func Serial(object Mutable) uint64 { return object.head().id }

// LatestSerial is at least the Serial of every object so far, and below that of every later one.
func (c *Context) LatestSerial() uint64 { return c.serial }

// Ancestor is a frozen heap, and the LatestSerial of its time.
type Ancestor struct {
	Heap   *Heap
	Serial uint64
}

// Has reports whether v is a mutable object that is as old as the ancestor, which may be nil.
func (a *Ancestor) Has(v Value) bool {
	if a == nil {
		return false
	}
	object, ok := v.(Mutable)
	return ok && Serial(object) <= a.Serial
}

// Since tells the pairing that both heaps come from an ancestor, so that it need not walk what they share.
func (p *Pairing) Since(ancestor *Ancestor) { p.ancestor = ancestor }

// IsThinWrapper reports whether the code stands for one C call.
func (code *Code) IsThinWrapper() bool { return code.traits.Has(prelude.ThinWrapper) }

// IsUninterrupted reports whether the code keeps other threads out of what it calls.
func (code *Code) IsUninterrupted() bool { return code.traits.Has(prelude.Uninterrupted) }

// IsInterruptible reports whether the code models Python code within which threads may switch, though here they do not.
func (code *Code) IsInterruptible() bool { return code.traits.Has(prelude.Interruptible) }

// TakesModules reports whether m is a model of a package that has CPython's own modules beside ours.
func (m *Module) TakesModules() bool { return m.directives.File.Has(prelude.TakesModules) }

// IsWithin reports whether another set has all the spots of s.
func (s *Spots) IsWithin(other *Spots) bool {
	for s != nil && other.Has(s.Spot) {
		s = s.rest
	}
	return s == nil
}
