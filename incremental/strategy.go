package incremental

import (
	"time"

	"pinaka-go/incremental/internal/theory"
	"pinaka-go/incremental/internal/z3"
)

// Budgets are counts wherever they can be, so that answers do not hang on the machine's load.
// Effort is in Z3's own units, a few million to the second; times are only a backstop.
const (
	branchTime   = 2 * time.Second
	matchingTime = 5 * branchTime // One such query serves all the candidates of an invariant.

	linearEffort    = 100_000
	secondEffort    = 1_000_000
	nonlinearEffort = 20_000
	bitsEffort      = 300_000

	branchRounds = 8
	solveRounds  = 32
	lastRounds   = 400

	branchMoves = 100
	solveMoves  = 5_000

	// Steps are the indices that the evaluation of a condition may try.
	branchSteps = 1 << 14
	solveSteps  = 1 << 20
)

// branch is the strategy for a new child. Where Z3 is exact, it fetches no model.
func (q *query) branch() Answer {
	p := q.path
	second := func() Answer { return q.oneShot(z3.Simple, secondEffort, q.left()) }
	if q.features == 0 {
		if answer := q.exact(); answer != Unknown || p.parent.hard {
			return answer
		}
		return q.firstOf(q.enumerate, second)
	}
	if q.DefersQuantifiers && q.has(theory.Quantified) {
		if q.exact() == Unsat {
			return Unsat
		}
		return Unknown
	}
	if q.keepsModel() {
		return Sat
	}
	if q.isAboutSequencesAlone() {
		return q.branchOnSequences()
	}
	if p.parent.hard && q.featuresOf(p.cond) == 0 {
		// What made the parent hard is still there, so look only for a plain contradiction.
		return q.linearized(1)
	}
	rounds := branchRounds
	if q.has(theory.Floating) || p.parent.hard {
		rounds /= 2
	}
	return q.firstOf(
		q.seekWitness(glanceWork),
		// Local search comes before refinement, whose lemmas would weigh on all later queries.
		q.when(!q.has(theory.Quantified), func() Answer { return q.linearized(1) }),
		q.when(!q.has(theory.Quantified), func() Answer { return q.localSearch(branchMoves) }),
		q.unlessStalled(func() Answer { return q.linearized(rounds) }),
		q.when(!q.has(theory.Nonlinear|theory.Floating), q.ifStalled(second)),
		q.when(q.has(theory.Bitwise) && !q.has(theory.Floating), func() Answer { return q.bitBlast(nil, bitsEffort, q.left()) }),
		q.when(q.has(theory.Nonlinear), func() Answer { return q.oneShot(z3.Simple, nonlinearEffort, q.left()/10) }),
	)
}

// keepsModel reports whether the parent's model satisfies the path too, and if so gives it that.
func (q *query) keepsModel() bool {
	m := q.path.parent.model
	if m == nil || !satisfies(m, all(q.path.cond), q.steps) {
		return false
	}
	q.path.model = m
	return true
}

// glance is the strategy for a question whose answer only simplifies.
func (q *query) glance() Answer {
	switch {
	case !q.isAboutSequencesAlone():
		return q.branch()
	case q.keepsModel():
		return Sat
	}
	return q.firstOf(q.seekWitness(glanceWork), q.withKeptLemmas(2))
}

// branchOnSequences leaves models to the search in Go, and refutations to Z3.
func (q *query) branchOnSequences() Answer {
	if q.path.parent.hard {
		return q.firstOf(q.seekWitness(glanceWork), q.refuteSlice, q.withKeptLemmas(2))
	}
	answer := q.firstOf(
		q.seekWitness(glanceWork),
		q.refuteSlice,
		q.withKeptLemmas(branchRounds/2),
		q.seekWitness(branchWork),
		q.withKeptLemmas(branchRounds),
	)
	q.path.doubtful = answer == Unknown
	return answer
}

// solve is the strategy that tries everything. A method that may not end leaves time for the next.
func (q *query) solve() Answer {
	q.steps = solveSteps
	blast := func() Answer { return q.bitBlast(trialWidths, 0, q.left()*3/4) }
	return q.firstOf(
		q.seekWitness(branchWork),
		func() Answer { return q.within(q.left()/3, func() Answer { return q.linearized(solveRounds) }) },
		q.seekWitness(solveWork),
		q.when(q.features != theory.Quantified, func() Answer { return q.within(q.left()/2, q.enumerate) }),
		q.when(q.has(theory.Nonlinear), func() Answer { return q.oneShot(z3.Simple, 5*nonlinearEffort, q.left()/10) }),
		q.when(!q.has(theory.Nonlinear), q.ifStalled(func() Answer { return q.oneShot(z3.Simple, secondEffort, q.left()/3) })),
		func() Answer { return q.within(q.left()/4, func() Answer { return q.localSearch(solveMoves) }) },
		q.when(q.has(theory.Bitwise|theory.Floating), blast),
		q.when(q.has(theory.Nonlinear) && !q.has(theory.Bitwise|theory.Floating), func() Answer { return q.bitBlast(trialWidths[:2], bitsEffort, q.left()/4) }),
		q.when(!q.has(theory.Nonlinear), q.ifStalled(func() Answer { return q.oneShot(z3.General, 0, q.left()) })),
		q.when(q.has(theory.Nonlinear), func() Answer { return q.oneShot(z3.General, 0, q.left()/2) }),
		q.when(q.has(theory.Nonlinear) && !q.has(theory.Bitwise|theory.Floating), blast),
		q.when(q.features != 0, func() Answer { return q.linearized(lastRounds) }),
	)
}

func (q *query) has(some theory.Features) bool { return q.features&some != 0 }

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
