package incremental

import (
	"context"

	"pinaka-go/incremental/internal/encode"
	"pinaka-go/incremental/internal/theory"
	"pinaka-go/incremental/internal/z3"
	"pinaka-go/incremental/term"
)

// A session is a Z3 solver that holds a path, and the lemmas of every term in it.
type session struct {
	ctx     context.Context
	solver  *z3.Solver
	encoder *encode.Encoder
	path    *Path
	depth   int // of the deepest term so far
	// unusable is set by a check that was cut short, after which Z3's state is not to be trusted.
	unusable bool

	introduced orderedSet   // terms whose lemmas are in place
	asserted   orderedSet   // lemmas
	atoms      []*term.Term // the introduced terms to which Z3 is free to give values, operands first
	// generations counts the instances that it took to derive each atom, and generation is that of the next.
	generations map[*term.Term]int
	generation  int
	scopes      []scope // one for each condition of the path, if it can be popped
}

// A scope is the state of a session before a push.
type scope struct{ introduced, asserted, atoms int }

func newSession(s *Solver, e *encode.Encoder, kind z3.Kind, effort int) *session {
	s.stats.Created++
	return &session{ctx: s.ctx, solver: s.engine.z3.NewSolver(kind, effort), encoder: e, path: s.root, generations: map[*term.Term]int{}}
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
			s.addLemma(lemma)
		}
	})
	s.path = p
}

func (s *session) assert(cond *term.Term) { s.solver.Assert(s.introduce(cond)) }

// addLemma asserts a lemma, and reports whether it is new.
func (s *session) addLemma(lemma *term.Term) bool {
	if truth, _ := lemma.BoolValue(); truth || !s.asserted.add(lemma) {
		return false
	}
	s.assert(lemma)
	return true
}

// introduce translates t, and asserts what Z3 must know of its subterms.
func (s *session) introduce(t *term.Term) z3.Expr {
	known := s.encoder.Encode(t)
	if s.depth = max(s.depth, known.Depth); known.Depth <= encode.MaxDepth {
		s.define(t)
	}
	return known.Expr
}

// slowToInterrupt reports whether Z3 may be slow to notice an interruption.
func (s *session) slowToInterrupt() bool {
	const tameDepth, tameTerms = 64, 2048
	return s.encoder.Nonlinear || s.depth > tameDepth || len(s.introduced.order) > tameTerms
}

func (s *session) define(t *term.Term) {
	known := s.encoder.Encode(t)
	// Once the context has ended, no check is made that could miss a lemma.
	if known.Plain || s.ctx.Err() != nil || !s.introduced.add(t) {
		return
	}
	for _, arg := range theory.ClosedArgs(t) {
		s.define(arg)
	}
	if known.Atom {
		if s.atoms = append(s.atoms, t); s.generation > 0 {
			s.generations[t] = s.generation
		} else {
			delete(s.generations, t)
		}
	}
	for _, fact := range known.Facts {
		s.solver.Assert(fact)
	}
	for _, lemma := range s.encoder.LemmasOf(t, known) {
		s.addLemma(lemma)
	}
}

// An orderedSet holds terms in the order of their arrival, and can drop the latest.
type orderedSet struct {
	members map[*term.Term]struct{}
	order   []*term.Term
}

// add reports whether t is new.
func (o *orderedSet) add(t *term.Term) bool {
	if _, ok := o.members[t]; ok {
		return false
	}
	if o.members == nil {
		o.members = map[*term.Term]struct{}{}
	}
	o.members[t], o.order = struct{}{}, append(o.order, t)
	return true
}

func (o *orderedSet) truncate(length int) {
	for _, t := range o.order[length:] {
		delete(o.members, t)
	}
	o.order = o.order[:length]
}
