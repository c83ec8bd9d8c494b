package rank

import (
	"maps"
	"slices"
	"strconv"

	"pinaka-go/incremental/term"
)

// compose returns the transition that takes one and then another, or false if no run does.
func (r *ranker) compose(first, second transition) (both transition, feasible bool) {
	if first.to != second.from {
		return both, false
	}
	later := renaming{r, map[*term.Term]*term.Term{}}
	for _, v := range second.from.Variables {
		if value := first.next[v.Symbol]; value != nil {
			later.values[v.Symbol] = value
		}
	}
	known := term.Conjuncts(first.path.Conds()...)
	var conds []*term.Term
	for _, cond := range term.Conjuncts(second.path.Conds()...) {
		if cond = later.of(cond); cond != nil && !slices.Contains(known, cond) {
			conds = append(conds, cond)
		}
	}
	both = transition{from: first.from, to: second.to, next: maps.Clone(second.next)}
	for _, v := range second.to.Variables {
		value := second.next[v.Symbol]
		if value != nil {
			value = later.of(value)
		}
		if value == nil {
			value = r.copyOf(v.Symbol)
		}
		both.next[v.Symbol] = value
	}
	both.path = r.solver.Assume(first.path, r.terms.And(conds...))
	return both, both.path != nil
}

// renaming restates the terms of a transition for its being taken after another. A symbol that is
// not fixed, such as a choice, means something else each time, and so gets a copy.
type renaming struct {
	*ranker
	values map[*term.Term]*term.Term
}

// of returns nil if t applies a function that is not fixed, as the items of a list that changes are.
func (n renaming) of(t *term.Term) *term.Term {
	for _, app := range term.Applications(t) {
		switch {
		case n.values[app] != nil || n.isFixed(app.Symbol()):
		case len(app.Args()) > 0:
			return nil
		default:
			n.values[app] = n.copyOf(app)
		}
	}
	return n.terms.Substitute(t, n.values)
}

func (r *ranker) copyOf(variable *term.Term) *term.Term {
	like := variable.Symbol()
	symbol := r.terms.Declare(term.Symbol{Name: "copy " + strconv.Itoa(len(r.copies)), Sort: like.Sort, Range: like.Range})
	r.copies[symbol] = true
	return r.terms.Apply(symbol)
}

func (r *ranker) isFixed(s *term.Symbol) bool { return !r.copies[s] && r.IsFixed(s) }
