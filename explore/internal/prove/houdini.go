package prove

import (
	"cmp"
	"slices"
	"time"

	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// hintBudget is spent on a hint that takes more than linear reasoning.
const hintBudget = 150 * time.Millisecond

// houdini returns the candidates that hold of every sample. One that fails only at the entry is kept
// for later iterations.
func (s *summary) houdini(in *scope, candidates []*candidate) []*candidate {
	for _, atEntry := range []bool{false, true} {
		for _, sample := range in.samples {
			if sample.arrival.isEntry != atEntry {
				continue
			}
			s.ask(sample, candidates)
			candidates = slices.DeleteFunc(candidates, func(c *candidate) bool {
				holds := sample.holds[c.fact]
				c.later = c.later || !holds && atEntry
				return !holds && (!atEntry || c.always || s.rounds.IsConst() || c.isPolynomial())
			})
		}
	}
	return candidates
}

// ask finds out which candidates hold of a sample.
func (s *summary) ask(of *sample, candidates []*candidate) {
	var asked []*candidate
	var goals []*term.Term
	values := of.allValues()
	for _, c := range candidates {
		if _, known := of.holds[c.fact]; !known {
			goal := cmp.Or(c.goal, c.fact)
			if c.axiom != nil {
				goal = s.terms.Implies(c.axiom, goal)
			}
			asked, goals = append(asked, c), append(goals, s.goalFor(of, goal, values))
		}
	}
	if len(asked) == 0 {
		return
	}
	s.yield()
	s.addHorizon(of, asked, goals)
	asked, goals = s.askFitted(of, asked, goals)
	implied := s.solver.Implied
	if s.precision == quick {
		implied = s.solver.ImpliedLinearly
	} else if s.structural > 0 {
		implied = s.solver.ImpliedByMatching
	}
	for at, holds := range implied(of.state.Path, goals) {
		c := asked[at]
		if !holds && c.hint != nil && c.hint.hard && s.structural == 0 {
			_, answer := s.solver.Solve(s.solver.Extend(of.state.Path, s.terms.Not(goals[at])), hintBudget)
			holds = answer == incremental.Unsat
		}
		if of.holds[c.fact] = holds; !holds && c.hint != nil && of.from == s {
			s.lessons.noteBreak(c, of, goals[at])
		}
	}
}

// adopt makes the strongest candidates the facts of a scope.
func (s *summary) adopt(in *scope, candidates []*candidate) {
	t := s.terms
	var later []*term.Term
	in.ranges = map[*term.Term]term.Interval{}
	for _, c := range strongest(candidates) {
		if c.axiom != nil {
			in.axioms = append(in.axioms, c.axiom)
		}
		if c.isPolynomial() {
			in.polynomials = append(in.polynomials, c.fact)
		} else if c.later {
			later = append(later, c.fact)
		} else {
			if in.facts = append(in.facts, c.fact); s.structural == 0 { // otherwise the items must be the summary's functions
				in.definition = cmp.Or(in.definition, c.definition)
				in.narrow(c.fact)
			}
		}
	}
	if len(later) > 0 {
		in.facts = append(in.facts, t.Or(t.Le(s.rounds, t.Int(0)), t.And(later...)))
	}
	if entry := s.arrivals[0]; in.parent == nil && entry.isEntry && s.precision > quick && !s.rounds.IsConst() {
		var unchanged []*term.Term
		for _, q := range in.quantities {
			if q.Symbol.Sort() != term.Float && q.Key != roundsKey {
				unchanged = append(unchanged, t.Eq(q.Symbol, entry.values[q.Symbol]))
			}
		}
		in.facts = append(in.facts, t.Or(t.Ge(s.rounds, t.Int(1)), t.And(unchanged...)))
	}
}

// bound reads a fact as an interval for a linear form.
func bound(fact *term.Term) (form *term.Term, interval term.Interval, ok bool) {
	atom, positive := fact.Literal()
	if atom.Op() != term.OpLe {
		return nil, interval, false
	}
	limit, _ := atom.Args()[1].Num()
	if positive {
		return atom.Args()[0], term.UpTo(limit), true
	}
	return atom.Args()[0], term.From(limit.Add(term.N(1))), true
}

func (s *scope) narrow(fact *term.Term) {
	if form, interval, ok := bound(fact); ok && form.Op() == term.OpApply {
		if narrowed := s.ranges[form].Meet(interval); !narrowed.Meet(form.Bounds()).IsEmpty() {
			s.ranges[form] = narrowed
		}
	}
}

// strongest leaves out the bounds that a tighter one implies.
func strongest(candidates []*candidate) []*candidate {
	byForm := map[*term.Term][]*candidate{}
	for _, c := range candidates {
		if form, _, ok := bound(c.fact); ok {
			byForm[form] = append(byForm[form], c)
		}
	}
	return slices.DeleteFunc(slices.Clone(candidates), func(c *candidate) bool {
		form, interval, _ := bound(c.fact)
		return slices.ContainsFunc(byForm[form], func(other *candidate) bool {
			_, tighter, _ := bound(other.fact)
			return other != c && (c.later || !other.later) && tighter.Within(interval) && !tighter.Equal(interval)
		})
	})
}
