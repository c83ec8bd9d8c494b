package object

import "pinaka-go/incremental/term"

// Checkpoint is what a Context has learnt from all its states, as of one moment. Its caches are no
// part of that, since they change no outcome.
type Checkpoint struct {
	terms              *term.Checkpoint
	customRepr         bool
	userClasses, bases int
}

// Checkpoint returns what the context has learnt so far.
func (c *Context) Checkpoint() Checkpoint {
	return Checkpoint{c.Terms.Checkpoint(), c.customRepr, len(c.userClasses), len(c.bases)}
}

// Rewind forgets what was learnt since a checkpoint. No state that has run since may be used again.
func (c *Context) Rewind(to Checkpoint) {
	c.Terms.Rewind(to.terms)
	c.Exact, c.Sealed, c.Approximations, c.paces, c.customRepr = false, false, Approximations{}, 0, to.customRepr
	for _, class := range c.userClasses[to.userClasses:] {
		class.body.hasMadeClass = false
	}
	for _, class := range c.bases[to.bases:] {
		class.subclassed = false
	}
	c.userClasses, c.bases = c.userClasses[:to.userClasses], c.bases[:to.bases]
}
