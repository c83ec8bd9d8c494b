package object

// A prover's summary holds copies. Where the original can still be reached, the two must not be told
// apart. What it cannot copy, it forgets.

// movedObject is one whose place a copy may have taken.
type movedObject struct {
	object  Mutable
	earlier *movedObject
}

var twoNames = Cut{Kind: Unmodelled, Why: "an object is used through two names, of which a proof can follow one", Cause: Cause{IsForgotten: true}}

// Move makes it cut the path to use an object, or to ask whether another of its class is that one.
func (c *Context) Move(object Mutable) {
	c.Poison(object, twoNames)
	c.Heap.moved = &movedObject{object, c.Heap.moved}
}

// sameObject is a == b in Go, unless one may be a copy of the other.
func (c *Context) sameObject(a, b Value) bool {
	if a == b {
		return true
	}
	for moved := c.Heap.moved; moved != nil; moved = moved.earlier {
		if (moved.object == a || moved.object == b) && a != nil && b != nil && a.Type() == b.Type() {
			panic(twoNames)
		}
	}
	switch a.(type) {
	case *Method, *DictView:
		if c.Approximations.Copies && b != nil && a.Type() == b.Type() {
			panic(twoNames)
		}
	}
	c.distinguished(a, b)
	return false
}

// byIdentity returns v as its own key, unless it or a key in some table may be a copy of the other.
func (c *Context) byIdentity(v Value) Value {
	for moved := c.Heap.moved; moved != nil; moved = moved.earlier {
		if moved.object.Type() == v.Type() {
			panic(twoNames)
		}
	}
	return v
}

// Forgotten returns a value that stands for any other, and so cannot be used.
func Forgotten() Value { return ForgottenIn(nil) }

// ForgottenIn is Forgotten, and a use of the value names the code.
func ForgottenIn(code *Code) Value {
	return &Opaque{What: "a value that a proof has no summary of", Cause: Cause{IsForgotten: true, ForgottenIn: code}}
}

// CanForget reports whether Forgotten stands for v. The machine and the prelude test for a few
// values without using them.
func CanForget(v Value) bool {
	switch v.(type) {
	case nil, *Generator, *Cell:
		return false
	}
	return v != Missing && v != Exhausted
}
