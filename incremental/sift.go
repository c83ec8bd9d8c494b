package incremental

import (
	"slices"

	"pinaka-go/incremental/term"
	"pinaka-go/incremental/z3"
)

// siftRounds is how many models are corrected before one is taken as it is.
const siftRounds = 4

// Sift reports, for each of many conditions, whether p was shown to imply it. It asks for a model
// that breaks some of them and drops all that it breaks, so it needs few queries. A condition that
// takes more than linear reasoning and a few lemmas may be dropped though it holds.
func (s *Solver) Sift(p *Path, conds []*term.Term) []bool { return s.sift(p, conds, true) }

// SiftLinearly is Sift without looking for lemmas, and so faster.
func (s *Solver) SiftLinearly(p *Path, conds []*term.Term) []bool { return s.sift(p, conds, false) }

func (s *Solver) sift(p *Path, conds []*term.Term, refines bool) []bool {
	implied := make([]bool, len(conds))
	var standing []int
	for i, cond := range conds {
		if known := s.settle(p, cond); known == open {
			standing = append(standing, i)
		} else {
			implied[i] = known == holds
		}
	}
	for len(standing) > 0 {
		goals := make([]*term.Term, len(standing))
		for at, i := range standing {
			goals[at] = conds[i]
		}
		var broken []bool
		answer := s.run(p.child(s.terms.Not(s.terms.And(goals...))), branchTime, func(q *query) (answer Answer) {
			broken, answer = q.breakSome(goals, &refines)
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

// settle tells, without Z3, that p implies cond or that it does not.
func (s *Solver) settle(p *Path, cond *term.Term) knowledge {
	known := s.literals.lookUp(p, cond)
	if known == open && s.options.Presolve {
		if answer := s.presolve(p.child(s.terms.Not(cond))); answer != Unknown {
			return knowing(answer == Unsat)
		}
	}
	return known
}

// breakSome tells which goals are false in the linear solver's model of the path, true or not.
// Once refining has been of no use, it is not tried again.
func (q *query) breakSome(goals []*term.Term, refines *bool) ([]bool, Answer) {
	broken := make([]bool, len(goals))
	if *refines && q.has(quantified|nonlinear|bitwise|external) {
		switch q.linearized(siftRounds) {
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
		exprs[i] = live.encoder.encode(goal).expr
	}
	values, err := live.solver.Values(exprs)
	if err != nil {
		live.spoilt = true
		return nil, Unknown
	}
	for i, value := range values {
		broken[i] = value.Sign() == 0
	}
	return broken, Sat
}
