package incremental

import (
	"time"

	"go.uber.org/zap"

	"pinaka-go/incremental/term"
	"pinaka-go/incremental/z3"
)

// Budgets are counts wherever they can be, so that answers do not hang on the machine's load.
// Effort is in Z3's own units, a few million to the second; times are only a backstop.
const (
	branchTime = 2 * time.Second

	linearEffort    = 100_000
	secondEffort    = 1_000_000
	nonlinearEffort = 20_000
	bitsEffort      = 300_000

	branchRounds = 8
	solveRounds  = 32
	lastRounds   = 400

	branchGuesses = 100
	solveGuesses  = 5_000

	// Steps are the indices that the evaluation of a condition may try.
	branchSteps = 1 << 14
	solveSteps  = 1 << 20
)

// A query is one attempt to decide a path.
type query struct {
	*Solver
	path     *Path
	features features
	deadline time.Time
	steps    int
	stalled  bool // some check came back Unknown
	// nearMiss is the latest model that did not satisfy the path. Other methods start from it.
	nearMiss *term.Model
	// stated and estimated hold the ranges of floats, once one is needed.
	stated, estimated map[*term.Term]floatRange
}

// run applies a strategy to p. Sat leaves a model in p, unless the strategy says otherwise.
func (s *Solver) run(p *Path, budget time.Duration, strategy func(*query) Answer) Answer {
	if s.ctx.Err() != nil {
		return Unknown
	}
	start := time.Now()
	answer := strategy(&query{Solver: s, path: p, features: s.classify(p), deadline: start.Add(budget), steps: branchSteps})
	elapsed := time.Since(start)
	s.stats.Time += elapsed
	if answer == Unknown {
		s.options.Log.Debug("query undecided", zap.Int("conditions", p.length), zap.Duration("time", elapsed))
	}
	return answer
}

// branch is the strategy for a new child. Where Z3 is exact, it fetches no model.
func (q *query) branch() Answer {
	p := q.path
	second := func() Answer { return q.native(z3.Simple, secondEffort, q.left()) }
	if q.features == 0 {
		if answer := q.exact(); answer != Unknown || p.parent.hard {
			return answer
		}
		return q.firstOf(q.exhaust, second)
	}
	if m := p.parent.model; m != nil && satisfies(m, []*term.Term{p.cond}, q.steps) {
		p.model = m
		return Sat
	}
	if p.parent.hard && q.featuresOf(p.cond) == 0 {
		// What made the parent hard is still there, so look only for a plain contradiction.
		return q.linearized(1)
	}
	rounds := branchRounds
	if q.has(floating) || p.parent.hard {
		rounds /= 2
	}
	return q.firstOf(
		// Guessing comes before refinement, whose lemmas would weigh on all later queries.
		q.when(!q.has(quantified), func() Answer { return q.linearized(1) }),
		q.when(!q.has(quantified), func() Answer { return q.guess(branchGuesses) }),
		q.unlessStalled(func() Answer { return q.linearized(rounds) }),
		q.when(!q.has(nonlinear|floating), q.ifStalled(second)),
		q.when(q.has(bitwise) && !q.has(floating), func() Answer { return q.finite(nil, bitsEffort, q.left()) }),
		q.when(q.has(nonlinear), func() Answer { return q.native(z3.Simple, nonlinearEffort, q.left()/10) }),
	)
}

// solve is the strategy that tries everything. A method that may not end leaves time for the next.
func (q *query) solve() Answer {
	q.steps = solveSteps
	blast := func() Answer { return q.finite(trialWidths, 0, q.left()*3/4) }
	return q.firstOf(
		func() Answer { return q.within(q.left()/3, func() Answer { return q.linearized(solveRounds) }) },
		q.when(q.features != quantified, func() Answer { return q.within(q.left()/2, q.exhaust) }),
		q.when(q.has(nonlinear), func() Answer { return q.native(z3.Simple, 5*nonlinearEffort, q.left()/10) }),
		q.when(!q.has(nonlinear), q.ifStalled(func() Answer { return q.native(z3.Simple, secondEffort, q.left()/3) })),
		func() Answer { return q.within(q.left()/4, func() Answer { return q.guess(solveGuesses) }) },
		q.when(q.has(bitwise|floating), blast),
		q.when(q.has(nonlinear) && !q.has(bitwise|floating), func() Answer { return q.finite(trialWidths[:2], bitsEffort, q.left()/4) }),
		q.when(!q.has(nonlinear), q.ifStalled(func() Answer { return q.native(z3.General, 0, q.left()) })),
		q.when(q.has(nonlinear), func() Answer { return q.native(z3.General, 0, q.left()/2) }),
		q.when(q.has(nonlinear) && !q.has(bitwise|floating), blast),
		q.when(q.features != 0, func() Answer { return q.linearized(lastRounds) }),
	)
}

func (q *query) has(some features) bool { return q.features&some != 0 }

func (q *query) when(applies bool, method func() Answer) func() Answer {
	if applies {
		return method
	}
	return nil
}

// ifStalled makes a method wait for Z3 to have run out of effort, as opposed to lemmas.
func (q *query) ifStalled(method func() Answer) func() Answer {
	return func() Answer {
		if !q.stalled {
			return Unknown
		}
		return method()
	}
}

func (q *query) unlessStalled(method func() Answer) func() Answer {
	return func() Answer {
		if q.stalled {
			return Unknown
		}
		return method()
	}
}

// firstOf tries methods until one knows.
func (q *query) firstOf(methods ...func() Answer) Answer {
	for _, method := range methods {
		if method == nil || q.expired() {
			continue
		}
		if answer := method(); answer != Unknown {
			return answer
		}
	}
	return Unknown
}

func (q *query) left() time.Duration { return time.Until(q.deadline) }

func (q *query) expired() bool { return q.left() <= 0 || q.ctx.Err() != nil }

// within runs a method on a share of the time.
func (q *query) within(limit time.Duration, method func() Answer) Answer {
	defer func(whole time.Time) { q.deadline = whole }(q.deadline)
	q.deadline = time.Now().Add(limit)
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

// linearized refines the linear solver's view of the path.
func (q *query) linearized(rounds int) Answer {
	live := q.follow(q.path)
	if live == nil {
		return Unknown
	}
	return q.refine(live, rounds)
}

// native asks a solver of its own, in which products are products.
func (q *query) native(kind z3.Kind, effort int, limit time.Duration) Answer {
	e := q.start()
	if e == nil {
		return Unknown
	}
	own := newSession(q.Solver, newEncoder(e, q.lemmas, true), kind, effort)
	defer own.solver.Close()
	for _, cond := range q.path.Conds() {
		own.assert(cond)
	}
	for _, lemma := range q.lemmas.amongQuotients(own.introduced.order) {
		own.teach(lemma)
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
	if s.unruly() {
		check = s.solver.CheckOrAbandon
	}
	answer := q.answer(check(q.left(), assumptions...))
	if answer == Unknown {
		s.spoilt, q.stalled = true, true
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

// accept keeps m as the path's model if it is one, and as the near miss if not.
func (q *query) accept(m *term.Model) bool {
	if satisfies(m, q.path.Conds(), q.steps) {
		q.path.model = m
		return true
	}
	q.nearMiss = m
	return false
}

// satisfies evaluates conditions in Go, the newest first: that one is the likeliest to fail.
func satisfies(m *term.Model, conds []*term.Term, steps int) bool {
	e := evaluator(m, steps)
	for i := len(conds) - 1; i >= 0; i-- {
		if !e.Eval(conds[i]).Bool() {
			return false
		}
	}
	return true
}

func evaluator(m *term.Model, steps int) *term.Evaluator {
	e := m.Evaluator()
	e.Steps = steps
	return e
}
