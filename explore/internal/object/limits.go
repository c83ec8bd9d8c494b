package object

import (
	"math"

	"pinaka-go/incremental/term"
)

// The limits keep any one operation quick and small, and Go's stack finite. Beyond them a path is cut.
const (
	MaxIntBits = 1 << 22
	maxItems   = 1 << 24
	// maxDepth bounds what Go follows by recursion: terms, views of views, and objects that hold objects.
	maxDepth = 50_000
)

// DigitLimit is what sys.set_int_max_str_digits has set, less the default.
type DigitLimit int

func tooLarge(what string) Value {
	panic(Cut{Kind: TooLarge, Why: what + " is too large to compute"})
}

// NoteSize records that a size too large for an index counts as a want of memory, not as OverflowError.
func (c *Context) NoteSize(size Value) {
	switch size := size.(type) {
	case *BigInt:
		tooLarge("a size beyond sys.maxsize")
	case SymInt:
		if !c.Bounds(size.Term).Within(term.Between(math.MinInt64, math.MaxInt64)) {
			if c.Sealed {
				tooLarge("a size that may pass sys.maxsize") // which would end a run that seems endless
			}
			c.Note("memory is endless, so a size or a shift count beyond sys.maxsize is no OverflowError")
		}
	}
}

// asLength checks that len() can give a size, which is not negative.
func (c *Context) asLength(size Value) Value {
	if c.Less(Int(math.MaxInt64), c.Settled(size)) == True {
		return c.Raise(OverflowError, "cannot fit 'int' into an index-sized integer")
	}
	if symbolic, ok := size.(SymInt); !ok || !isInputLength(symbolic.Term) {
		c.NoteSize(size)
	}
	return size
}

// shallow returns t, unless it is too deep to be a value.
func shallow(t *term.Term) *term.Term {
	if t.Depth() > maxDepth {
		tooLarge("a formula over 50,000 operations deep")
	}
	return t
}

// descend begins one level of a recursion whose depth or length the program controls.
// The caller then defers ascend.
func (c *Context) descend() {
	c.Pace()
	if c.depth >= maxDepth {
		tooLarge("a value nested over 50,000 deep")
	}
	c.depth++
}

func (c *Context) ascend() { c.depth-- }

// Pace counts a step of an operation that may take long, and checks the deadline after many.
// A short operation thus ends even after the deadline, as a report needs it to.
func (c *Context) Pace() {
	if c.paces++; c.paces%(1<<16) == 0 {
		c.CheckDeadline()
	}
}
