package incremental

import (
	"context"

	"pinaka-go/incremental/term"
	"pinaka-go/incremental/z3"
)

// A session is a Z3 solver that holds a path, and the lemmas of every term in it.
type session struct {
	ctx     context.Context
	solver  *z3.Solver
	encoder *encoder
	path    *Path
	depth   int // of the deepest term so far
	// spoilt is set by a check that was cut short, after which Z3's state is not to be trusted.
	spoilt bool

	introduced trail        // terms whose lemmas are in place
	asserted   trail        // lemmas
	atoms      []*term.Term // the introduced terms to which Z3 is free to give values, operands first
	scopes     []scope      // one for each condition of the path, if it can be popped
}

// A scope is the state of a session before a push.
type scope struct{ introduced, asserted, atoms int }

func newSession(s *Solver, e *encoder, kind z3.Kind, effort int) *session {
	s.stats.Created++
	return &session{ctx: s.ctx, solver: e.z3.NewSolver(kind, effort), encoder: e, path: s.root}
}

// moveTo pops to the common ancestor and asserts the rest of p. Without scopes it can only advance.
func (s *session) moveTo(p *Path, scoped bool) {
	common := commonAncestor(s.path, p)
	if common != s.path {
		before := s.scopes[common.length]
		s.solver.Pop(len(s.scopes) - common.length)
		s.scopes, s.atoms = s.scopes[:common.length], s.atoms[:before.atoms]
		s.introduced.truncate(before.introduced)
		s.asserted.truncate(before.asserted)
	}
	p.derive(func(q *Path) bool { return q == common }, func(q *Path) {
		if scoped {
			s.solver.Push()
			s.scopes = append(s.scopes, scope{len(s.introduced.order), len(s.asserted.order), len(s.atoms)})
		}
		s.assert(q.cond)
		for _, lemma := range q.lemmas {
			s.teach(lemma)
		}
	})
	s.path = p
}

func (s *session) assert(cond *term.Term) { s.solver.Assert(s.introduce(cond)) }

// teach asserts a lemma, and reports whether it is news.
func (s *session) teach(lemma *term.Term) bool {
	if truth, _ := lemma.BoolValue(); truth || !s.asserted.add(lemma) {
		return false
	}
	s.assert(lemma)
	return true
}

// introduce translates t, and asserts what Z3 must know of its subterms.
func (s *session) introduce(t *term.Term) z3.Expr {
	known := s.encoder.encode(t)
	if s.depth = max(s.depth, known.depth); known.depth <= maxDepth {
		s.define(t)
	}
	return known.expr
}

// unruly reports whether Z3 may be slow to notice an interruption.
func (s *session) unruly() bool {
	const tameDepth, tameTerms = 64, 2048
	return s.encoder.native || s.depth > tameDepth || len(s.introduced.order) > tameTerms
}

func (s *session) define(t *term.Term) {
	known := s.encoder.encode(t)
	// Once the context has ended, no check is made that could miss a lemma.
	if known.plain || s.ctx.Err() != nil || !s.introduced.add(t) {
		return
	}
	for _, arg := range closedArgs(t) {
		s.define(arg)
	}
	if known.atom {
		s.atoms = append(s.atoms, t)
	}
	for _, fact := range known.facts {
		s.solver.Assert(fact)
	}
	for _, lemma := range s.encoder.lemmasOf(t, known) {
		s.teach(lemma)
	}
}

// closedArgs returns the operands that have a value of their own.
func closedArgs(t *term.Term) []*term.Term {
	if t.Op() == term.OpFirst {
		return t.Args()[:1]
	}
	return t.Args()
}

// A trail is a set of terms from which the latest can be taken back.
type trail struct {
	members map[*term.Term]struct{}
	order   []*term.Term
}

// add reports whether t is new.
func (r *trail) add(t *term.Term) bool {
	if _, ok := r.members[t]; ok {
		return false
	}
	if r.members == nil {
		r.members = map[*term.Term]struct{}{}
	}
	r.members[t], r.order = struct{}{}, append(r.order, t)
	return true
}

func (r *trail) truncate(length int) {
	for _, t := range r.order[length:] {
		delete(r.members, t)
	}
	r.order = r.order[:length]
}
