package rank

import (
	"slices"

	"pinaka-go/incremental/term"
)

const (
	mostCandidates   = 80
	largestCandidate = 60
)

// candidates guesses measures, the likeliest first: how far each test is from failing, then the
// variables themselves, then the differences of the numbers that one test mentions.
func (r *ranker) candidates(all []transition) []Measure {
	k := r.terms
	var measures []Measure
	add := func(loc *Location, guesses ...*term.Term) {
		for _, guess := range guesses {
			if guess.Op() == term.OpSum && guess.Offset().Sign() < 0 {
				guess = k.Sub(guess, k.Num(guess.Offset())) // `hi - lo` reads better than `hi - lo - 1`
			}
			known := slices.ContainsFunc(measures, func(m Measure) bool { return term.Same(m[loc], guess) })
			if m := r.measureOf(loc, guess); m != nil && !known && len(measures) < mostCandidates {
				measures = append(measures, m)
			}
		}
	}
	tests := map[*Location][]*term.Term{}
	for _, t := range all {
		tests[t.from] = union(tests[t.from], comparisons(t.guard()))
	}
	for _, loc := range r.Locations {
		for _, test := range tests[loc] {
			add(loc, slacks(k, test)...)
		}
	}
	for _, loc := range r.Locations {
		for _, v := range loc.Variables {
			add(loc, sizes(k, v.Symbol)...)
		}
		for _, fact := range comparisons(loc.Invariant) {
			add(loc, slacks(k, fact)...)
		}
	}
	for _, loc := range r.Locations {
		for _, test := range tests[loc] {
			add(loc, differences(k, term.Applications(test))...)
		}
	}
	return measures
}

// combinations guesses the least, the greatest and the sum of two measures: of the slacks of the
// tests, or of the variables.
func (r *ranker) combinations(all []transition) (measures []Measure) {
	const mostParts = 5
	if len(all) == 0 {
		return nil
	}
	k, loc := r.terms, all[0].from
	var parts []*term.Term
	add := func(part *term.Term) {
		if part.Op() == term.OpSum && part.Offset().Sign() < 0 {
			part = k.Sub(part, k.Num(part.Offset()))
		}
		if part.Sort() == term.Int && len(parts) < mostParts && r.measureOf(loc, part) != nil {
			parts = union(parts, []*term.Term{part})
		}
	}
	for _, t := range all {
		for _, cond := range t.guard() {
			if atom, _ := cond.Literal(); atom.Op() == term.OpLe {
				add(slacks(k, cond)[0])
			}
		}
	}
	for _, v := range loc.Variables {
		add(v.Symbol)
	}
	for at, b := range parts {
		for _, a := range parts[:at] {
			for _, both := range []*term.Term{k.Min(a, b), k.Max(a, b), k.Add(a, b)} {
				if m := r.measureOf(loc, both); m != nil {
					measures = append(measures, m)
				}
			}
		}
	}
	return measures
}

// comparisons lists the comparisons of integers within the conditions. One that is a whole condition
// keeps its negation, if it has one.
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

// sizes returns the measures that one variable suggests.
func sizes(k *term.Table, v *term.Term) []*term.Term {
	switch v.Sort() {
	case term.Bool:
		return []*term.Term{k.Ite(v, k.Int(1), k.Int(0)), k.Ite(v, k.Int(0), k.Int(1))}
	case term.Float:
		return []*term.Term{v, k.Neg(v)}
	}
	return []*term.Term{v, k.Neg(v), k.Abs(v)}
}

func differences(k *term.Table, numbers []*term.Term) (all []*term.Term) {
	for _, a := range numbers {
		for _, b := range numbers {
			if a != b && a.Sort() == term.Int && b.Sort() == term.Int && !a.IsOpen() && !b.IsOpen() {
				all = append(all, k.Sub(a, b))
			}
		}
	}
	return all
}

// measureOf carries a term over from one location to all, by the keys of its variables. It returns nil
// unless the term varies, and depends on nothing but those and what stays fixed while the loop runs.
func (r *ranker) measureOf(loc *Location, t *term.Term) Measure {
	varies := false
	for _, app := range term.Applications(t) {
		at := slices.IndexFunc(loc.Variables, func(v Variable) bool { return v.Symbol == app })
		if at < 0 && !r.isFixed(app.Symbol()) {
			return nil
		}
		varies = varies || at >= 0
	}
	if !varies || t.Size() > largestCandidate {
		return nil
	}
	return r.everywhere(loc, t)
}

// everywhere restates t for each location. Any value will do for a variable that a location lacks.
func (r *ranker) everywhere(loc *Location, t *term.Term) Measure {
	m := Measure{}
	for _, other := range r.Locations {
		renamed := map[*term.Term]*term.Term{}
		for _, v := range loc.Variables {
			renamed[v.Symbol] = r.terms.Const(v.Symbol.Symbol().Default())
			for _, same := range other.Variables {
				if same.Key == v.Key && same.Symbol.Sort() == v.Symbol.Sort() {
					renamed[v.Symbol] = same.Symbol
				}
			}
		}
		m[other] = r.terms.Substitute(t, renamed)
	}
	return m
}

// union appends the terms that all lacks.
func union(all, more []*term.Term) []*term.Term {
	for _, t := range more {
		if !slices.Contains(all, t) {
			all = append(all, t)
		}
	}
	return all
}
