package incremental

import (
	"slices"

	"pinaka-go/incremental/internal/theory"
	"pinaka-go/incremental/term"
)

// Path is a conjunction: its parent and one more condition. Its meaning never changes.
type Path struct {
	parent *Path
	cond   *term.Term
	length int

	feasible bool         // proved satisfiable
	hard     bool         // asked, and Unknown
	doubtful bool         // the first hard one on its way, and about text for which no witness was found
	missed   bool         // the presolver could not decide it
	model    *term.Model  // satisfies the path, or is nil; shared, and never changed
	lemmas   []*term.Term // found while deciding the path, and kept for its descendants
	learnt   []*term.Term // consequences that a branch has shown

	// These are derived from the parent's on first need.
	bounded, classified bool
	features            theory.Features
	symbols             []*term.Symbol // of the last condition alone
	limits              *index[term.Interval]
}

// Parent returns the path without its last condition, or nil for the root.
func (p *Path) Parent() *Path { return p.parent }

// Cond returns the last condition, or nil for the root.
func (p *Path) Cond() *term.Term { return p.cond }

// Len returns the number of conditions.
func (p *Path) Len() int { return p.length }

// IsDoubtful reports whether the last condition has made the path undecided, and likely infeasible.
func (p *Path) IsDoubtful() bool { return p.doubtful }

// Conds returns the conditions, oldest first.
func (p *Path) Conds() []*term.Term {
	conds := make([]*term.Term, p.length)
	for ; p.parent != nil; p = p.parent {
		conds[p.length-1] = p.cond
	}
	return conds
}

func (p *Path) child(cond *term.Term) *Path {
	return &Path{parent: p, cond: cond, length: p.length + 1}
}

// inherit takes over what is known of an equivalent path.
func (p *Path) inherit(equivalent *Path) {
	p.feasible = p.feasible || equivalent.feasible
	if p.model == nil {
		p.model = equivalent.model
	}
}

// derive calls step on p and its ancestors that are not done, oldest first. The root is done.
func (p *Path) derive(done func(*Path) bool, step func(*Path)) {
	var buffer [8]*Path
	pending := buffer[:0]
	for ; !done(p); p = p.parent {
		pending = append(pending, p)
	}
	for _, q := range slices.Backward(pending) {
		step(q)
	}
}

// commonAncestor returns the longest path of which both are extensions.
func commonAncestor(a, b *Path) *Path {
	for a != b {
		if a.length < b.length {
			a, b = b, a
		}
		a = a.parent
	}
	return a
}
