package object

import "pinaka-go/incremental/term"

// The limits keep any one operation quick and small, and Go's stack finite. Beyond them a path is cut.
const (
	maxIntBits = 1 << 22
	maxItems   = 1 << 24
	// maxDepth bounds what Go follows by recursion: terms, views of views, and objects that hold objects.
	maxDepth = 50_000
)

func tooLarge(what string) Value {
	panic(Cut{TooLarge, what + " is too large to compute"})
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
	c.CheckDeadline()
	if c.depth >= maxDepth {
		tooLarge("a value nested over 50,000 deep")
	}
	c.depth++
}

func (c *Context) ascend() { c.depth-- }
