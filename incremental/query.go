package incremental

import (
	"time"

	"go.uber.org/zap"

	"pinaka-go/incremental/internal/encode"
	"pinaka-go/incremental/internal/theory"
	"pinaka-go/incremental/internal/z3"
	"pinaka-go/incremental/term"
)

// A query is one attempt to decide a path.
type query struct {
	*Solver
	path     *Path
	features theory.Features
	deadline time.Time
	steps    int
	stalled  bool // some check came back Unknown
	// spurious is the latest model that did not satisfy the path. Other methods start from it.
	spurious *term.Model
	// stated and estimated hold the ranges of floats, once one is needed.
	stated, estimated map[*term.Term]floatRange
}

// run applies a strategy to p. Sat leaves a model in p, unless the strategy says otherwise.
func (s *Solver) run(p *Path, budget time.Duration, strategy func(*query) Answer) Answer {
	if s.ctx.Err() != nil {
		return Unknown
	}
	start := time.Now()
	answer := strategy(&query{Solver: s, path: p, features: s.classify(p), deadline: s.now().Add(budget), steps: branchSteps})
	elapsed := time.Since(start)
	s.stats.Time += elapsed
	if answer == Unknown {
		s.options.Log.Debug("query undecided", zap.Int("conditions", p.length), zap.Duration("time", elapsed))
	}
	return answer
}

func (q *query) left() time.Duration { return q.deadline.Sub(q.now()) }

func (q *query) expired() bool { return q.left() <= 0 || q.ctx.Err() != nil }

// within runs a method on a share of the time.
func (q *query) within(limit time.Duration, method func() Answer) Answer {
	defer func(whole time.Time) { q.deadline = whole }(q.deadline)
	q.deadline = q.now().Add(limit)
	return method()
}

// exact asks about a path that the linear solver takes exactly. The last condition is an
// assumption, so both sides of a branch find their common prefix in place.
func (q *query) exact() Answer {
	live := q.follow(q.path.parent)
	if live == nil {
		return Unknown
	}
	return q.check(live, q.path.cond)
}

// linearized runs so many rounds of abstraction refinement, on the solver that follows the search.
func (q *query) linearized(rounds int) Answer {
	live := q.follow(q.path)
	if live == nil {
		return Unknown
	}
	return q.refine(live, rounds)
}

// oneShot asks a new solver, which is given products as they are, for Z3's nonlinear arithmetic.
func (q *query) oneShot(kind z3.Kind, effort int, limit time.Duration) Answer {
	e := q.start()
	if e == nil {
		return Unknown
	}
	own := newSession(q.Solver, encode.New(e.z3, q.lemmas, true), kind, effort)
	defer own.solver.Close()
	for _, cond := range q.path.Conds() {
		own.assert(cond)
	}
	for _, lemma := range q.lemmas.AmongQuotients(own.introduced.order) {
		own.addLemma(lemma)
	}
	return q.within(limit, func() Answer { return q.refine(own, solveRounds) })
}

// check asks a session's solver, under assumptions.
func (q *query) check(s *session, assumed ...*term.Term) Answer {
	var buffer [4]z3.Expr
	assumptions := buffer[:0]
	for _, cond := range assumed {
		assumptions = append(assumptions, s.introduce(cond))
	}
	check := s.solver.Check
	if s.slowToInterrupt() {
		check = s.solver.CheckOrAbandon
	}
	answer := q.answer(check(q.left(), assumptions...))
	if answer == Unknown {
		s.unusable, q.stalled = true, true
	}
	return answer
}

// answer counts and translates the outcome of one check.
func (q *query) answer(result z3.Result, err error) Answer {
	q.stats.Calls++
	switch {
	case err != nil:
		q.options.Log.Debug("Z3 gave no answer", zap.Error(err))
	case result == z3.Sat:
		return Sat
	case result == z3.Unsat:
		return Unsat
	}
	return Unknown
}

// all lists terms.
func all(terms ...*term.Term) []*term.Term { return terms }
