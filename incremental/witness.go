package incremental

import (
	"pinaka-go/incremental/internal/theory"
	"pinaka-go/incremental/internal/witness"
	"pinaka-go/incremental/term"
)

// The budgets of the search for a witness, in evaluated terms: some ten thousand to the millisecond.
const (
	glanceWork = 6_000
	branchWork = 60_000
	solveWork  = 600_000
)

// isAboutSequences reports whether the path reads text or scans a sequence, where Z3 is slow to find a model.
func (q *query) isAboutSequences() bool {
	return q.options.Presolve && q.has(theory.Quantified|theory.Tabulated)
}

// isAboutSequencesAlone says also that no operation in it needs another method.
func (q *query) isAboutSequencesAlone() bool {
	return q.isAboutSequences() && !q.has(theory.Nonlinear|theory.Bitwise|theory.Floating)
}

// seekWitness returns a method that narrows the inputs in Go. It starts from Z3's last model or an ancestor's.
func (q *query) seekWitness(budget int) func() Answer {
	return q.when(q.isAboutSequences(), func() Answer {
		conds := q.path.Conds()
		for _, cond := range conds {
			if !witness.CanSolve(cond) {
				return Unknown
			}
		}
		if q.searcher == nil {
			q.searcher = witness.New(q.terms)
		}
		outcome, model := q.searcher.Solve(conds, q.nearestModel(), budget+workPerCondition*len(conds))
		switch {
		case outcome == witness.Refuted:
			q.stats.Presolved++
			return Unsat
		case outcome == witness.Found && q.accept(model):
			q.stats.Presolved++
			return Sat
		}
		return Unknown
	})
}

const workPerCondition = 64

// nearestModel returns the latest spurious model, else the nearest ancestor's. The caller must not change it.
func (q *query) nearestModel() *term.Model {
	m := q.spurious
	for p := q.path; m == nil && p != nil; p = p.parent {
		m = p.model
	}
	if m == nil {
		return term.NewModel()
	}
	return m
}
