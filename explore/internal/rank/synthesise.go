package rank

import (
	"slices"
	"strconv"

	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// synthesise looks for a linear measure that falls on every transition. It is guided by
// counterexamples (CEGIS): it solves for coefficients that suit some sample steps, and adds a step
// that they do not suit, until there is none.
func (r *ranker) synthesise(all []transition) Measure {
	const mostRounds, largestCoefficient = 24, 16
	k, loc := r.terms, all[0].from
	features := r.features(all)
	unknowns := make([]*term.Term, len(features))
	for at := range unknowns {
		symbol := term.Symbol{Name: "coefficient " + strconv.Itoa(at), Sort: term.Int}
		if !features[at].IsConst() {
			symbol.Range = term.Between(-largestCoefficient, largestCoefficient)
		}
		unknowns[at] = k.Apply(k.Declare(symbol))
	}
	demands := r.solver.Root()
	for range mostRounds {
		solution := r.smallModel(demands)
		if solution == nil {
			return nil
		}
		guess := k.Int(0)
		for at, feature := range features {
			guess = k.Add(guess, k.Mul(k.Const(solution.Get(unknowns[at].Symbol())), feature))
		}
		m := r.everywhere(loc, guess)
		at := slices.IndexFunc(all, func(t transition) bool {
			_, falls := r.change(m, t)
			return !r.implies(t.path, falls)
		})
		if at < 0 {
			return m
		}
		t := all[at]
		_, falls := r.change(m, t)
		step := r.smallModel(r.solver.Extend(t.path, k.Not(falls)))
		if step == nil {
			return nil
		}
		before, after := k.Int(0), k.Int(0)
		for at, feature := range features {
			each := r.everywhere(loc, feature)
			old, knownOld := step.Eval(each[t.from])
			next, knownNext := step.Eval(k.Substitute(each[t.to], t.next))
			if !knownOld || !knownNext {
				return nil
			}
			before, after = k.Add(before, k.Mul(k.Const(old), unknowns[at])), k.Add(after, k.Mul(k.Const(next), unknowns[at]))
		}
		demands = r.solver.Extend(demands, k.And(k.Ge(before, k.Int(0)), k.Lt(after, before)))
	}
	return nil
}

// features lists 1, the integers of the first transition's location, and the fixed ones that its tests mention.
func (r *ranker) features(all []transition) []*term.Term {
	const mostFeatures = 9
	loc := all[0].from
	features := []*term.Term{r.terms.Int(1)}
	for _, t := range all {
		for _, cond := range t.path.Conds()[min(loc.Prefix, t.path.Len()):] {
			for _, app := range term.Applications(cond) {
				if app.Sort() == term.Int && len(app.Args()) == 0 && (r.isFixed(app.Symbol()) || r.measureOf(loc, app) != nil) {
					features = union(features, []*term.Term{app})
				}
			}
		}
	}
	for _, v := range loc.Variables {
		if v.Symbol.Sort() == term.Int && !v.Hidden {
			features = union(features, []*term.Term{v.Symbol})
		}
	}
	return features[:min(len(features), mostFeatures)]
}

func (r *ranker) model(path *incremental.Path) *term.Model {
	if !r.yield() {
		return nil
	}
	model, answer := r.solver.Solve(path, rankingBudget)
	if answer != incremental.Sat {
		return nil
	}
	return model
}

func (r *ranker) smallModel(path *incremental.Path) *term.Model {
	if model := r.model(path); model != nil {
		return r.solver.Shrink(path, model)
	}
	return nil
}
