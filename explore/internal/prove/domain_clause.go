package prove

import (
	"slices"

	"pinaka-go/incremental/term"
)

// shortClauses learns disjunctions from counterexamples to induction. An obligation says that the state
// is not the one from which a failure was reached, and so is a long clause. Few of its literals are the
// reason, as a rule. Like IC3, this drops the others: it proposes each two, and each three of a few.
type shortClauses struct{}

func (shortClauses) Propose(s *Scope) {
	const mostLiterals, mostForTriples, mostClauses = 8, 5, 80
	if !s.isHead() {
		return
	}
	t, before := s.terms, len(s.proposed)
	for _, h := range s.hints[s.site] {
		if h.kind != obligation || len(s.proposed)-before > mostClauses {
			continue
		}
		literals := slices.DeleteFunc(disjuncts(t, s.renewed(h.fact)), func(literal *term.Term) bool {
			return readsItems(literal) || !isLinear(literal) || slices.ContainsFunc(term.Applications(literal), s.isStale)
		})
		literals = literals[max(len(literals)-mostLiterals, 0):]
		for i, a := range literals {
			for j, b := range literals[:i] {
				if s.add(t.Or(b, a)); len(literals) <= mostForTriples {
					for _, c := range literals[:j] {
						s.add(t.Or(c, b, a))
					}
				}
			}
		}
	}
}

// disjuncts returns the literals of a clause.
func disjuncts(t *term.Table, clause *term.Term) (literals []*term.Term) {
	for _, negated := range conjuncts(t.Not(clause)) {
		literals = append(literals, t.Not(negated))
	}
	return literals
}
