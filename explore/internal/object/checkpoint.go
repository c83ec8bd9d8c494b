package object

import (
	"slices"

	"pinaka-go/incremental/term"
)

// Checkpoint is what a Context has learnt from all its states, as of one moment. Its caches are no
// part of that, since they change no outcome.
type Checkpoint struct {
	terms              *term.Checkpoint
	customRepr         bool
	userClasses, bases []*Type
}

// Checkpoint returns what the context has learnt so far.
func (c *Context) Checkpoint() Checkpoint {
	return Checkpoint{c.Terms.Checkpoint(), c.customRepr, slices.Clone(c.userClasses), slices.Clone(c.bases)}
}

// Rewind forgets what was learnt since a checkpoint. No state that has run since may be used again.
func (c *Context) Rewind(to Checkpoint) {
	c.Terms.Rewind(to.terms)
	c.Exact, c.Sealed, c.Approximations, c.paces = false, false, Approximations{}, 0
	c.Recall(to)
}

// Recall makes the context know just the classes that it knew at a checkpoint, which may be one that it was rewound past.
func (c *Context) Recall(at Checkpoint) {
	c.markClasses(false)
	c.customRepr, c.userClasses, c.bases = at.customRepr, slices.Clone(at.userClasses), slices.Clone(at.bases)
	c.markClasses(true)
}

// IsAt reports whether the context has learnt of no class since a checkpoint.
func (c *Context) IsAt(at Checkpoint) bool {
	return c.customRepr == at.customRepr && len(c.userClasses) == len(at.userClasses) && len(c.bases) == len(at.bases)
}

func (c *Context) markClasses(known bool) {
	for _, class := range c.userClasses {
		class.body.hasMadeClass = known
	}
	for _, class := range c.bases {
		class.subclassed = known
	}
}
