package incremental

import (
	"time"

	"pinaka-go/incremental/internal/presolve"
)

// The presolver earns a point for each answer and pays missCost for each Unknown. In debt it gets a
// small budget and no models, so that it adds little to queries that Z3 has to answer anyway.
const (
	missCost  = 3
	maxCredit = 64
	debtShare = 16
)

// presolver keeps one presolve.Facts in step with the path being asked about.
type presolver struct {
	facts  *presolve.Facts
	path   *Path // whose conditions the facts hold
	credit int
}

// factsAt moves the facts to p, by way of the common ancestor.
func (s *Solver) factsAt(p *Path) *presolve.Facts {
	state := &s.presolver
	if state.facts == nil {
		*state = presolver{facts: presolve.New(s.terms), path: s.root, credit: maxCredit}
	}
	if state.path != p {
		shared := commonAncestor(state.path, p)
		state.facts.Retract(shared.length)
		p.derive(func(q *Path) bool { return q == shared }, func(q *Path) { state.facts.Assume(q.cond) })
		state.path = p
	}
	return state.facts
}

// budgetAt grows with the path, as the cost of asking Z3 instead does.
func budgetAt(p *Path) int { return presolve.DefaultBudget + 64*p.length }

// presolve decides a new path.
func (s *Solver) presolve(p *Path) Answer {
	facts, state := s.factsAt(p.parent), &s.presolver
	if facts.Budget = budgetAt(p); state.credit < 0 {
		facts.Budget /= debtShare
	}
	if p.parent.missed && !facts.Satisfied() {
		s.lendModel(p.parent)
	}
	answer := facts.Decide(p.cond)
	if p.missed = answer == presolve.Unknown; p.missed {
		state.credit = max(state.credit-missCost, -maxCredit)
		return Unknown
	}
	state.credit = min(state.credit+1, maxCredit)
	if answer == presolve.Sat {
		return Sat
	}
	return Unsat
}

func (s *Solver) isHasty() bool { return s.IsHasty && s.options.Presolve }

// refuteHastily decides a new path by a little of the presolver's work, or not at all.
func (s *Solver) refuteHastily(p *Path) Answer {
	const hastyShare = 8
	facts := s.factsAt(p.parent)
	facts.Budget = presolve.DefaultBudget / hastyShare
	s.stats.Presolved++
	if facts.Decide(p.cond) == presolve.Unsat {
		return Unsat
	}
	return Unknown
}

// lendModel gives the presolver Z3's model of p. Without one it would miss all that lies below p.
func (s *Solver) lendModel(p *Path) {
	if p.model == nil && p.feasible && s.presolver.credit >= 0 {
		s.run(p, branchTime, func(q *query) Answer { return q.linearized(1) })
	}
	if p.model != nil {
		s.presolver.facts.Adopt(p.model)
	}
}

// findModel decides p by the presolver, or else by a strategy for Z3. Sat leaves a model in p.
func (s *Solver) findModel(p *Path, budget time.Duration, strategy func(*query) Answer) Answer {
	if p.model == nil && s.options.Presolve {
		facts := s.factsAt(p)
		facts.Budget = solveShare * budgetAt(p)
		switch answer, m := facts.Solve(s.terms.Bool(true)); {
		case answer == presolve.Unsat:
			return Unsat
		case answer == presolve.Sat && satisfies(m, p.Conds(), solveSteps):
			p.model = m
		}
	}
	if p.model != nil {
		return Sat
	}
	return s.run(p, budget, strategy)
}

// solveShare is how much harder the presolver tries when a model is wanted.
const solveShare = 16
