// Package incremental answers whether a path condition is satisfiable. It is not API.
//
// A [Path] is an immutable conjunction that shares its prefix with its relatives. A query on one
// meets, in order, the literals that the path already holds, the presolver, and Z3.
//
// Z3 is used by counterexample-guided abstraction refinement (CEGAR). The solver that follows the
// search sees an abstraction in linear integer arithmetic and uninterpreted functions (package encode),
// bound by valid lemmas (package theory), so Unsat is always right. A model is believed only once the
// path evaluates to true in Go. A spurious one shows which lemmas to add, and Z3 is asked again.
//
// What a few rounds leave open goes to a portfolio (strategy.go): enumeration, stochastic local
// search, Z3's nonlinear arithmetic, and bit-blasting.
package incremental

import (
	"context"
	"time"

	"go.uber.org/zap"

	"pinaka-go/incremental/internal/theory"
	"pinaka-go/incremental/internal/witness"
	"pinaka-go/incremental/internal/z3"
	"pinaka-go/incremental/term"
)

// Mode says how much of Z3's state outlives a query.
type Mode uint8

// The modes. They give the same answers.
const (
	Full    Mode = iota // one solver, whose scopes mirror the path
	Partial             // a new solver after each backtrack
	Fresh               // a new solver for each query
)

// String returns the mode's name on the command line.
func (m Mode) String() string { return [...]string{"full", "partial", "fresh"}[m] }

// Answer is the outcome of a query. Sat and Unsat are both certain.
type Answer uint8

// The answers.
const (
	Unknown Answer = iota
	Sat
	Unsat
)

// String returns the answer as SMT-LIB spells it.
func (a Answer) String() string { return [...]string{"unknown", "sat", "unsat"}[a] }

// Options configure a Solver.
type Options struct {
	Mode         Mode
	Presolve     bool        // decide in Go what is cheap to decide
	BreadthFirst bool        // queries will alternate among distant paths
	Log          *zap.Logger // may be nil
}

// Stats count a Solver's work.
type Stats struct {
	Calls     int           // checks by Z3
	Created   int           // Z3 solvers made
	Presolved int           // queries that the presolver answered
	Time      time.Duration // spent on the queries that it did not
}

// Solver decides paths. It serves one goroutine, like its term.Table.
type Solver struct {
	// DefersQuantifiers makes a branch look for a plain contradiction only, and leave the rest to Refutes.
	DefersQuantifiers bool
	// IsHasty leaves branches and implications to a glance by the presolver. Solve and Refutes still ask Z3.
	IsHasty bool

	ctx     context.Context
	terms   *term.Table
	options Options
	stats   Stats
	root    *Path
	lemmas  theory.Lemmas

	features  map[*term.Term]theory.Features
	engine    *engine       // nil until Z3 is needed
	starting  time.Duration // spent on loading and starting Z3
	presolver presolver
	searcher  *witness.Searcher // nil until it is needed
	literals  literals
	refuted   map[*term.Term]*refuted
}

// New returns a Solver for terms of one table. When ctx ends, Z3 is interrupted, and what needs it
// is Unknown from then on.
func New(ctx context.Context, terms *term.Table, o Options) *Solver {
	if o.Log == nil {
		o.Log = zap.NewNop()
	}
	root := &Path{classified: true, bounded: true, feasible: true}
	return &Solver{
		ctx: ctx, terms: terms, options: o,
		root: root, literals: literals{path: root},
		lemmas:   theory.NewLemmas(terms),
		features: map[*term.Term]theory.Features{},
	}
}

// Close frees Z3's memory.
func (s *Solver) Close() {
	if s.engine != nil {
		s.engine.z3.Close()
		s.engine = nil
	}
}

// Library returns the version of Z3 in use, and its file.
func Library() (version, file string, err error) { return z3.Library() }

// LoadError is not nil once a query has gone unanswered because Z3 is not installed.
func LoadError() error { return z3.LoadError() }

// MemoryInUse returns about how many bytes Z3 holds, for all solvers. Any goroutine may call it.
func MemoryInUse() int64 { return z3.MemoryInUse() }

// Stats returns the counters so far.
func (s *Solver) Stats() Stats { return s.stats }

// Root returns the path with no condition.
func (s *Solver) Root() *Path { return s.root }

// Extend returns p and cond, without asking whether that is feasible.
func (s *Solver) Extend(p *Path, cond *term.Term) *Path {
	if s.literals.lookUp(p, cond) == holds {
		return p
	}
	return p.child(cond)
}

// Branch splits p on cond. A side that is proved infeasible is nil, and then the other is p itself.
// A side that is Unknown is kept.
func (s *Solver) Branch(p *Path, cond *term.Term) (whenTrue, whenFalse *Path) {
	switch s.literals.lookUp(p, cond) {
	case holds:
		return p, nil
	case fails:
		return nil, p
	default:
	}
	opposite := s.terms.Not(cond)
	if whenTrue = p.child(cond); s.ask(whenTrue) == Unsat {
		s.literals.learn(p, opposite)
		return nil, p
	}
	if whenFalse = p.child(opposite); s.ask(whenFalse) == Unsat {
		s.literals.learn(p, cond)
		p.inherit(whenTrue)
		return p, nil
	}
	return whenTrue, whenFalse
}

// Assume returns p and cond, or nil if that is proved infeasible.
func (s *Solver) Assume(p *Path, cond *term.Term) *Path {
	switch s.literals.lookUp(p, cond) {
	case holds:
		return p
	case fails:
		return nil
	default:
	}
	if child := p.child(cond); s.ask(child) != Unsat {
		return child
	}
	return nil
}

// Check decides p and cond, on the short budget of a branch.
func (s *Solver) Check(p *Path, cond *term.Term) Answer { return s.check(p, cond, (*query).branch) }

// Implies reports whether p was shown to imply cond. It is for simplifications, which can be done without,
// so on text it spends less than Check.
func (s *Solver) Implies(p *Path, cond *term.Term) bool {
	return s.check(p, s.terms.Not(cond), (*query).glance) == Unsat
}

func (s *Solver) check(p *Path, cond *term.Term, strategy func(*query) Answer) Answer {
	switch known := s.literals.lookUp(p, cond); {
	case known == fails:
		return Unsat
	case known == holds && p.feasible:
		return Sat
	}
	return s.askBy(p.child(cond), strategy)
}

// Solve tries hard to decide p within the budget. A model is the caller's own, and satisfies the
// whole path when evaluated in Go.
func (s *Solver) Solve(p *Path, budget time.Duration) (*term.Model, Answer) {
	if answer := s.findModel(p, budget, (*query).solve); answer != Sat {
		return nil, answer
	}
	return p.model.Clone(), Sat
}

// Bounds returns an interval that holds the Int t wherever p does. It does not ask Z3.
func (s *Solver) Bounds(p *Path, t *term.Term) term.Interval {
	bounds := p.bounds(t)
	if s.options.Presolve && !t.IsOpen() {
		bounds = bounds.Meet(s.factsAt(p).Bounds(t))
	}
	return bounds
}

// ask decides a new child on the short budget.
func (s *Solver) ask(child *Path) Answer { return s.askBy(child, (*query).branch) }

func (s *Solver) askBy(child *Path, strategy func(*query) Answer) Answer {
	answer := Unknown
	if s.wasRefuted(child) {
		answer = Unsat
	} else if s.isHasty() {
		return s.refuteHastily(child)
	} else if s.options.Presolve {
		answer = s.presolve(child)
	}
	if answer != Unknown {
		s.stats.Presolved++
	} else {
		answer = s.run(child, branchTime, strategy)
	}
	child.feasible, child.hard = answer == Sat, answer == Unknown
	return answer
}
