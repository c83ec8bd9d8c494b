package prove

import (
	"slices"

	"pinaka-go/explore/internal/algebra"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// The polynomial equations of a summary are kept off the path, where they would make each branch a
// nonlinear query. They are brought in only to prove a polynomial candidate, or to refute a failure.

// polynomialsOf returns those of the heads that s descends from.
func polynomialsOf(s *machine.State) (equations []*term.Term) {
	for v := visitsOf(s); v != nil; v = v.earlier {
		equations = append(equations, v.picture.top.polynomials...)
	}
	return equations
}

// idealOf returns what follows from the equations that hold in s, and from the divisions there and in the goals.
func (a *attempt) idealOf(s *machine.State, goals ...*term.Term) *algebra.Ideal {
	t := a.terms
	conds := term.Conjuncts(append(s.Path.Conds(), polynomialsOf(s)...)...)
	var zeros, perhaps []*term.Term // the second are 0 if a bound is tight, or a remainder is known
	for _, cond := range conds {
		if cond.Op() == term.OpEq {
			zeros = append(zeros, t.Sub(cond.Args()[0], cond.Args()[1]))
		} else if form, interval, ok := bound(cond); ok {
			limit, isUpper := interval.Max()
			if !isUpper {
				limit, _ = interval.Min()
			}
			perhaps = union(perhaps, []*term.Term{t.Sub(form, t.Num(limit))})
		}
	}
	all := slices.Concat(conds, goals)
	term.Walk(func(part *term.Term) bool {
		if part.Op() == term.OpMod && !part.IsOpen() {
			perhaps = union(perhaps, []*term.Term{part, t.Sub(part, t.Int(1))})
		}
		return true
	}, all...)
	asked := make([]*term.Term, len(perhaps))
	for at, zero := range perhaps {
		asked[at] = t.Eq(zero, t.Int(0))
	}
	for at, holds := range a.solver.ImpliedLinearly(s.Path, asked) {
		if holds {
			zeros = append(zeros, perhaps[at])
		}
	}
	return algebra.NewIdeal(t, append(zeros, algebra.Divisions(t, all...)...))
}

// withAlgebra returns the path of s with its polynomial equations, and with what they say of its products.
func (a *attempt) withAlgebra(s *machine.State) *incremental.Path {
	equations, conds := polynomialsOf(s), s.Path.Conds()
	if len(equations) == 0 {
		return s.Path
	}
	lemmas := a.idealOf(s).Lemmas(slices.Concat(conds, equations)...)
	return a.solver.Extend(s.Path, a.terms.And(slices.Concat(equations, lemmas)...))
}

// askFitted decides those fitted candidates of a sample that are not for the solver, and returns the others.
func (s *summary) askFitted(of *sample, asked []*candidate, goals []*term.Term) (others []*candidate, otherGoals []*term.Term) {
	var ideal *algebra.Ideal
	for at, c := range asked {
		switch goal := goals[at]; {
		case c.fitted && of.isSuperseded():
			of.holds[c.fact] = true
		case c.isPolynomial() && goal.Op() == term.OpEq:
			if ideal == nil {
				ideal = s.idealOf(of.state, slices.DeleteFunc(slices.Clone(goals), func(g *term.Term) bool { return g.Op() != term.OpEq })...)
			}
			of.holds[c.fact] = ideal.Contains(s.terms.Sub(goal.Args()[0], goal.Args()[1]))
		default:
			others, otherGoals = append(others, c), append(otherGoals, goal)
		}
	}
	return others, otherGoals
}

// isSuperseded reports whether an arrival comes from a run of a head whose shape has changed since.
// That run could not assume a fact about what has only now begun to vary, and no proof rests on it,
// as the head runs again.
func (s *sample) isSuperseded() bool {
	v := visitTo(s)
	return v != nil && v.picture.shape.String() != s.from.shape.String()
}

func (c *candidate) isPolynomial() bool {
	return c.fitted && c.fact.Op() == term.OpEq && algebra.HasProducts(c.fact)
}
