package prove

import (
	"slices"
	"strconv"

	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

const (
	mostCandidates   = 80
	largestCandidate = 60
)

// candidates guesses measures, the likeliest first: how far each test is from failing, then the
// quantities themselves, then the gaps between the numbers that one test mentions.
func (r *ranker) candidates(all []transition) []measure {
	k := r.program.Machine.Terms
	var measures []measure
	add := func(h *Head, guesses ...*term.Term) {
		for _, guess := range guesses {
			if guess.Op() == term.OpSum && guess.Offset().Sign() < 0 {
				guess = k.Sub(guess, k.Num(guess.Offset())) // `hi - lo` reads better than `hi - lo - 1`
			}
			known := slices.ContainsFunc(measures, func(m measure) bool { return term.Same(m[h], guess) })
			if m := r.measureOf(h, guess); m != nil && !known && len(measures) < mostCandidates {
				measures = append(measures, m)
			}
		}
	}
	tests := map[*Head][]*term.Term{}
	for _, t := range all {
		tests[t.from] = union(tests[t.from], comparisons(t.path.Conds()[min(t.from.States[0].Path.Len(), t.path.Len()):]))
	}
	for _, h := range r.heads {
		for _, test := range tests[h] {
			add(h, slacks(k, test)...)
		}
	}
	for _, h := range r.heads {
		for _, q := range h.Quantities {
			add(h, sizes(k, q.Symbol)...)
		}
		for _, fact := range comparisons(h.Invariant) {
			add(h, slacks(k, fact)...)
		}
	}
	for _, h := range r.heads {
		for _, test := range tests[h] {
			add(h, gaps(k, applications(test))...)
		}
	}
	return measures
}

// comparisons lists those of integers within the conditions. One that stands alone keeps its sense.
func comparisons(conds []*term.Term) (found []*term.Term) {
	isComparison := func(t *term.Term) bool { return t.Op() == term.OpLe || t.Op() == term.OpEq }
	for _, cond := range conds {
		if atom, _ := cond.Literal(); isComparison(atom) {
			found = append(found, cond)
		}
	}
	term.Walk(func(t *term.Term) bool {
		if isComparison(t) && !t.IsOpen() {
			found = union(found, []*term.Term{t})
		}
		return t.Sort() == term.Bool
	}, conds...)
	return found
}

// slacks returns by how much a comparison holds, and by how much it fails.
func slacks(k *term.Table, comparison *term.Term) []*term.Term {
	atom, positive := comparison.Literal()
	excess := k.Sub(atom.Args()[0], atom.Args()[1])
	switch {
	case atom.Op() == term.OpEq:
		return []*term.Term{excess, k.Neg(excess), k.Abs(excess)}
	case positive:
		return []*term.Term{k.Neg(excess), excess}
	}
	return []*term.Term{excess}
}

func sizes(k *term.Table, q *term.Term) []*term.Term {
	switch q.Sort() {
	case term.Bool:
		return []*term.Term{k.Ite(q, k.Int(1), k.Int(0)), k.Ite(q, k.Int(0), k.Int(1))}
	case term.Float:
		return []*term.Term{q, k.Neg(q)}
	}
	return []*term.Term{q, k.Neg(q), k.Abs(q)}
}

func gaps(k *term.Table, numbers []*term.Term) (differences []*term.Term) {
	for _, a := range numbers {
		for _, b := range numbers {
			if a != b && a.Sort() == term.Int && b.Sort() == term.Int && !a.IsOpen() && !b.IsOpen() {
				differences = append(differences, k.Sub(a, b))
			}
		}
	}
	return differences
}

// measureOf carries a term over from one head to all, by the keys of its quantities. It returns nil
// unless the term varies, and depends on nothing but those and what stays fixed while the loop runs.
func (r *ranker) measureOf(h *Head, t *term.Term) measure {
	varies := false
	for _, app := range applications(t) {
		at := slices.IndexFunc(h.Quantities, func(q Quantity) bool { return q.Symbol == app })
		if at < 0 && !r.isFixed(app.Symbol()) || at >= 0 && h.Quantities[at].Key == roundsKey {
			return nil
		}
		varies = varies || at >= 0
	}
	if !varies || t.Size() > largestCandidate {
		return nil
	}
	return r.everywhere(h, t)
}

// everywhere restates t for each head. Any value will do for a quantity that a head lacks.
func (r *ranker) everywhere(h *Head, t *term.Term) measure {
	m := measure{}
	for _, other := range r.heads {
		renamed := map[*term.Term]*term.Term{}
		for _, q := range h.Quantities {
			renamed[q.Symbol] = r.program.Machine.Terms.Const(q.Symbol.Symbol().Default())
			for _, same := range other.Quantities {
				if same.Key == q.Key && same.Symbol.Sort() == q.Symbol.Sort() {
					renamed[q.Symbol] = same.Symbol
				}
			}
		}
		m[other] = r.program.Machine.Terms.Substitute(t, renamed)
	}
	return m
}

// isFixed reports whether a symbol is older than the loop. A later one means something else in each iteration.
func (r *ranker) isFixed(symbol *term.Symbol) bool {
	origin := symbol.Origin
	return origin.Step <= r.entry.Steps && !slices.ContainsFunc(r.heads, func(h *Head) bool { return origin.Summary >= h.serial })
}

// synthesise looks for a linear measure that falls on every transition. It solves for coefficients
// that suit some sample steps, and adds a step that they do not suit, until there is none.
func (r *ranker) synthesise(all []transition) measure {
	const mostRounds, largestCoefficient = 24, 16
	k, h := r.program.Machine.Terms, all[0].from
	features := r.features(all)
	unknowns := make([]*term.Term, len(features))
	for at := range unknowns {
		symbol := term.Symbol{Name: "coefficient " + strconv.Itoa(at), Sort: term.Int}
		if !features[at].IsConst() {
			symbol.Range = term.Between(-largestCoefficient, largestCoefficient)
		}
		unknowns[at] = k.Apply(k.Declare(symbol))
	}
	demands := r.program.Machine.Solver.Root()
	for range mostRounds {
		solution := r.smallModel(demands)
		if solution == nil {
			return nil
		}
		guess := k.Int(0)
		for at, feature := range features {
			guess = k.Add(guess, k.Mul(k.Const(solution.Get(unknowns[at].Symbol())), feature))
		}
		m := r.everywhere(h, guess)
		at := slices.IndexFunc(all, func(t transition) bool {
			_, falls := r.change(m, t)
			return !r.implies(t.path, falls)
		})
		if at < 0 {
			return m
		}
		t := all[at]
		_, falls := r.change(m, t)
		step := r.smallModel(r.program.Machine.Solver.Extend(t.path, k.Not(falls)))
		if step == nil {
			return nil
		}
		before, after := k.Int(0), k.Int(0)
		for at, feature := range features {
			each := r.everywhere(h, feature)
			old, knownOld := step.Eval(each[t.from])
			next, knownNext := step.Eval(k.Substitute(each[t.to], t.next))
			if !knownOld || !knownNext {
				return nil
			}
			before, after = k.Add(before, k.Mul(k.Const(old), unknowns[at])), k.Add(after, k.Mul(k.Const(next), unknowns[at]))
		}
		demands = r.program.Machine.Solver.Extend(demands, k.And(k.Ge(before, k.Int(0)), k.Lt(after, before)))
	}
	return nil
}

// features lists 1, the integers of the first transition's head, and the fixed ones that its tests mention.
func (r *ranker) features(all []transition) []*term.Term {
	const mostFeatures = 9
	h := all[0].from
	features := []*term.Term{r.program.Machine.Terms.Int(1)}
	for _, t := range all {
		for _, cond := range t.path.Conds()[min(h.States[0].Path.Len(), t.path.Len()):] {
			for _, app := range applications(cond) {
				if app.Sort() == term.Int && len(app.Args()) == 0 && (r.isFixed(app.Symbol()) || r.measureOf(h, app) != nil) {
					features = union(features, []*term.Term{app})
				}
			}
		}
	}
	for _, q := range h.Quantities {
		if q.Symbol.Sort() == term.Int && q.Text() != "" && q.Key != roundsKey {
			features = union(features, []*term.Term{q.Symbol})
		}
	}
	return features[:min(len(features), mostFeatures)]
}

func (r *ranker) smallModel(path *incremental.Path) *term.Model {
	if !r.yield() {
		return nil
	}
	model, answer := r.program.Machine.Solver.Solve(path, rankingBudget)
	if answer != incremental.Sat {
		return nil
	}
	return r.program.Machine.Solver.Shrink(path, model)
}
