package incremental

import (
	"slices"

	"pinaka-go/incremental/term"
)

// Path is a conjunction: its parent and one more condition. Its meaning never changes.
type Path struct {
	parent *Path
	cond   *term.Term
	length int

	feasible bool         // proved satisfiable
	hard     bool         // asked, and Unknown
	model    *term.Model  // satisfies the path, or is nil; shared, and never changed
	lemmas   []*term.Term // found while deciding the path, and kept for its descendants
	learnt   []*term.Term // consequences that a branch has shown

	// These are derived from the parent's on first need.
	bounded, classified bool
	features            features
	limits              *index[term.Interval]

	presolved presolved
}

// Parent returns the path without its last condition, or nil for the root.
func (p *Path) Parent() *Path { return p.parent }

// Cond returns the last condition, or nil for the root.
func (p *Path) Cond() *term.Term { return p.cond }

// Len returns the number of conditions.
func (p *Path) Len() int { return p.length }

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

// eachLiteral visits the conjuncts of cond, or of its negation.
func eachLiteral(cond *term.Term, want bool, visit func(atom *term.Term, truth bool)) {
	atom, positive := cond.Literal()
	truth := positive == want
	visit(atom, truth)
	if atom.Op() == term.OpAnd && truth || atom.Op() == term.OpOr && !truth {
		for _, arg := range atom.Args() {
			if arg.Size() <= maxLiteralSize {
				eachLiteral(arg, truth, visit)
			}
		}
	}
}

// maxLiteralSize caps the operands that are searched for literals: sharing can make them huge.
const maxLiteralSize = 1 << 12

// knowledge is what a path says of a condition without any reasoning.
type knowledge uint8

const (
	open knowledge = iota
	holds
	fails
)

func knowing(truth bool) knowledge {
	if truth {
		return holds
	}
	return fails
}

// bounds returns an interval for t from the ranges of symbols and the path's comparisons.
func (p *Path) bounds(t *term.Term) term.Interval {
	p.derive(func(q *Path) bool { return q.bounded }, func(q *Path) {
		q.limits, q.bounded = q.parent.limits, true
		eachLiteral(q.cond, true, q.limit)
	})
	const maxVisits = 256
	visits := 0
	var of func(*term.Term) term.Interval
	of = func(t *term.Term) term.Interval {
		bounds, _ := p.limits.get(t)
		if visits++; visits > maxVisits {
			return bounds.Meet(t.Bounds())
		}
		return bounds.Meet(term.BoundsFrom(t, of))
	}
	return of(t)
}

// limit records what a literal says of the bounds of its left side.
func (p *Path) limit(atom *term.Term, truth bool) {
	if atom.Op() != term.OpLe && atom.Op() != term.OpEq {
		return
	}
	form, k, one := atom.Args()[0], atom.Args()[1].Value().Num(), term.N(1)
	bounds, _ := p.limits.get(form)
	bounds = bounds.Meet(form.Bounds())
	switch {
	case truth && atom.Op() == term.OpEq:
		bounds = bounds.Meet(term.Point(k))
	case truth:
		bounds = bounds.Meet(term.UpTo(k))
	case atom.Op() == term.OpLe || bounds.AllAtLeast(k):
		bounds = bounds.Meet(term.From(k.Add(one)))
	case bounds.AllAtMost(k):
		bounds = bounds.Meet(term.UpTo(k.Sub(one)))
	default:
		return
	}
	p.limits = p.limits.with(form, bounds)
}
