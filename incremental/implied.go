package incremental

import (
	"slices"

	"pinaka-go/incremental/internal/theory"
	"pinaka-go/incremental/internal/z3"
	"pinaka-go/incremental/term"
)

// impliedRounds is how many models are corrected before one is taken as it is.
const impliedRounds = 4

// Implied reports, for each of many conditions, whether p was shown to imply it. Like a step of Houdini,
// it asks for a model that falsifies some of them and drops all those, so it needs few queries. A condition
// that takes more than linear reasoning and a few lemmas may be dropped though it holds.
func (s *Solver) Implied(p *Path, conds []*term.Term) []bool { return s.implied(p, conds, true) }

// ImpliedLinearly is Implied without looking for lemmas, and so faster.
func (s *Solver) ImpliedLinearly(p *Path, conds []*term.Term) []bool {
	return s.implied(p, conds, false)
}

func (s *Solver) implied(p *Path, conds []*term.Term, refines bool) []bool {
	implied := make([]bool, len(conds))
	var standing []int
	for i, cond := range conds {
		if known := s.impliesCheaply(p, cond); known == open {
			standing = append(standing, i)
		} else {
			implied[i] = known == holds
		}
	}
	for len(standing) > 0 && !s.isHasty() {
		goals := make([]*term.Term, len(standing))
		for at, i := range standing {
			goals[at] = conds[i]
		}
		var broken []bool
		answer := s.run(p.child(s.terms.Not(s.terms.And(goals...))), branchTime, func(q *query) (answer Answer) {
			broken, answer = q.falsified(goals, &refines)
			return answer
		})
		if answer == Unsat {
			for _, i := range standing {
				implied[i] = true
			}
		}
		if answer != Sat || !slices.Contains(broken, true) {
			break
		}
		var left []int
		for at, i := range standing {
			if !broken[at] {
				left = append(left, i)
			}
		}
		standing = left
	}
	return implied
}

// impliesCheaply tells, without Z3, that p implies cond or that it does not.
func (s *Solver) impliesCheaply(p *Path, cond *term.Term) knowledge {
	known := s.literals.lookUp(p, cond)
	if known == open && s.isHasty() {
		return knowing(s.refuteHastily(p.child(s.terms.Not(cond))) == Unsat)
	}
	if known == open && s.options.Presolve {
		if answer := s.presolve(p.child(s.terms.Not(cond))); answer != Unknown {
			return knowing(answer == Unsat)
		}
	}
	return known
}

// falsified tells which goals are false in the linear solver's model of the path, spurious or not.
// Once refining has been of no use, it is not tried again.
func (q *query) falsified(goals []*term.Term, refines *bool) ([]bool, Answer) {
	broken := make([]bool, len(goals))
	if *refines && q.has(theory.Quantified|theory.Nonlinear|theory.Bitwise|theory.External) {
		switch q.linearized(impliedRounds) {
		case Unsat:
			return nil, Unsat
		case Sat:
			values := evaluator(q.path.model, q.steps)
			for i, goal := range goals {
				broken[i] = !values.Eval(goal).Bool()
			}
			return broken, Sat
		default:
			*refines = false
		}
	}
	live := q.follow(q.path)
	if live == nil {
		return nil, Unknown
	}
	if answer := q.check(live); answer != Sat {
		return nil, answer
	}
	exprs := make([]z3.Expr, len(goals))
	for i, goal := range goals {
		exprs[i] = live.encoder.Encode(goal).Expr
	}
	values, err := live.solver.Values(exprs)
	if err != nil {
		live.unusable = true
		return nil, Unknown
	}
	for i, value := range values {
		broken[i] = value.Sign() == 0
	}
	return broken, Sat
}
