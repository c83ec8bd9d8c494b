package history

import (
	"cmp"
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// Invariant is a formula over the measures of an object. It belongs to no machine and never changes, so jobs may share it.
type Invariant struct {
	measures []measure  // those that it speaks of
	formula  *term.Term // in a table of its own
	text     string
}

// String writes it as Python. It is empty if the invariant says nothing.
func (inv *Invariant) String() string { return inv.text }

// of returns the formula for one object, or nil if a field lacks a measure.
func (inv *Invariant) of(c *object.Context, field func(name string, whole bool) object.Value) *term.Term {
	values := map[*term.Term]*term.Term{}
	for _, m := range inv.measures {
		value := m.of(c, field(m.field, m.kind >= truth))
		if value == nil {
			return nil
		}
		values[m.variable(c.Terms)] = value
	}
	return c.Terms.Substitute(c.Terms.Importer().Import(inv.formula), values)
}

// projection gathers the states of an object, each as some facts about its measures. It only guesses: an Invariant is checked before it is used.
type projection struct {
	terms    *term.Table
	solver   *incremental.Solver
	measures []measure
	cases    [][]*term.Term
}

// add takes the state with a path, in which the measures have these values. One that says nothing is nil.
func (p *projection) add(path *incremental.Path, values []*term.Term) {
	t, renamed := p.terms, map[*term.Term]*term.Term{}
	for at, value := range values {
		if value != nil && value.Op() == term.OpApply && renamed[value] == nil {
			renamed[value] = p.measures[at].variable(t)
		}
	}
	isVisible := func(of *term.Term) bool {
		return !slices.ContainsFunc(term.Applications(of), func(app *term.Term) bool { return renamed[app] == nil })
	}
	var facts, guesses, meanings []*term.Term
	for at, value := range values {
		variable := p.measures[at].variable(t)
		switch {
		case value == nil:
		case isVisible(value):
			facts = append(facts, t.Eq(variable, t.Substitute(value, renamed)))
		case value.Sort() == term.Int:
			for n, other := range values {
				if n != at && other != nil && other.Sort() == term.Int && !other.IsConst() {
					guesses = append(guesses, comparisons(t, value, other)...)
					meanings = append(meanings, comparisons(t, variable, p.measures[n].variable(t))...)
				}
			}
		}
		if value != nil && value.Sort() == term.Int {
			facts = append(facts, within(t, variable, p.solver.Bounds(path, value))...)
		}
	}
	for _, fact := range conjuncts(t.And(path.Conds()...)) {
		if isVisible(fact) {
			facts = append(facts, t.Substitute(fact, renamed))
		}
	}
	for at, holds := range p.solver.ImpliedLinearly(path, guesses) {
		if holds {
			facts = append(facts, meanings[at])
		}
	}
	whole := t.And(facts...)
	if !slices.ContainsFunc(p.cases, func(other []*term.Term) bool { return t.And(other...) == whole }) {
		p.cases = append(p.cases, p.inOrder(conjuncts(whole)))
	}
}

func comparisons(t *term.Table, a, b *term.Term) []*term.Term {
	return []*term.Term{t.Le(a, b), t.Lt(a, b), t.Ge(a, b), t.Gt(a, b)}
}

func within(t *term.Table, variable *term.Term, bounds term.Interval) (facts []*term.Term) {
	if least, ok := bounds.Min(); ok {
		facts = append(facts, t.Ge(variable, t.Num(least)))
	}
	if most, ok := bounds.Max(); ok {
		facts = append(facts, t.Le(variable, t.Num(most)))
	}
	return facts
}

func conjuncts(t *term.Term) []*term.Term {
	if t.Op() == term.OpAnd {
		return slices.Clone(t.Args())
	}
	return slices.DeleteFunc([]*term.Term{t}, (*term.Term).IsConst)
}

// inOrder joins two bounds that meet, and puts the flags first, as they guard the rest, and then the short facts.
// The order does not depend on which terms the table had before.
func (p *projection) inOrder(facts []*term.Term) []*term.Term {
	t := p.terms
	for _, a := range p.measures {
		for _, b := range p.measures {
			if x, y := a.variable(t), b.variable(t); a != b && min(a.kind, b.kind) >= number && slices.Contains(facts, t.Le(x, y)) && slices.Contains(facts, t.Le(y, x)) {
				facts = append(slices.DeleteFunc(facts, func(fact *term.Term) bool { return fact == t.Le(x, y) || fact == t.Le(y, x) }), t.Eq(x, y))
			}
		}
	}
	rank := func(fact *term.Term) int {
		if at := slices.IndexFunc(p.measures, func(m measure) bool { return fact == m.variable(t) || fact == t.Not(m.variable(t)) }); at >= 0 {
			return at - len(p.measures)
		} else if fact.Op() == term.OpEq {
			return 0
		}
		return len(term.Applications(fact))
	}
	slices.SortFunc(facts, func(a, b *term.Term) int {
		return cmp.Or(rank(a)-rank(b), strings.Compare(term.Python(a), term.Python(b)))
	})
	return slices.Compact(facts)
}

func (p *projection) either(cases [][]*term.Term) *term.Term {
	var each []*term.Term
	for _, facts := range cases {
		each = append(each, p.terms.And(facts...))
	}
	return p.terms.Or(each...)
}

func (p *projection) implies(facts []*term.Term, goal *term.Term) bool {
	return p.solver.ImpliedLinearly(p.solver.Extend(p.solver.Root(), p.terms.And(facts...)), []*term.Term{goal})[0]
}

// simplify drops the facts and the cases without which the whole says the same. It takes out those facts that all cases have, and returns them.
func (p *projection) simplify() (common []*term.Term) {
	for _, fact := range p.inOrder(slices.Concat(p.cases...)) {
		if !slices.ContainsFunc(p.cases, func(facts []*term.Term) bool { return !slices.Contains(facts, fact) && !p.implies(facts, fact) }) {
			common = append(common, fact)
		}
	}
	common = needed(common, func(others []*term.Term, fact *term.Term) bool { return p.implies(others, fact) })
	p.cases = needed(p.cases, func(others [][]*term.Term, facts []*term.Term) bool { return p.implies(facts, p.either(others)) })
	whole := p.either(p.cases)
	for at, facts := range p.cases {
		p.cases[at] = needed(facts, func(others []*term.Term, _ *term.Term) bool { return p.implies(slices.Concat(common, others), whole) })
	}
	p.cases = needed(p.cases, func(others [][]*term.Term, facts []*term.Term) bool {
		return p.implies(slices.Concat(common, facts), p.either(others))
	})
	return common
}

// needed drops each item that is spare beside the others, from the last to the first.
func needed[T any](items []T, isSpare func(others []T, item T) bool) []T {
	for at := len(items) - 1; at >= 0; at-- {
		if others := slices.Concat(items[:at], items[at+1:]); isSpare(others, items[at]) {
			items = others
		}
	}
	return items
}

// invariant returns the one that covers the cases.
func (p *projection) invariant() *Invariant {
	common := p.simplify()
	whole, own := p.terms.And(p.terms.And(common...), p.either(p.cases)), term.NewTable()
	if whole.IsConst() {
		return &Invariant{formula: own.Bool(true)}
	}
	inv, mentioned := &Invariant{}, term.Applications(whole)
	for _, m := range p.measures {
		if slices.Contains(mentioned, m.variable(p.terms)) {
			m.variable(own)
			inv.measures = append(inv.measures, m)
		}
	}
	inv.formula = own.Importer().Import(whole)
	texts := spelled(common)
	if len(p.cases) == 1 {
		texts = append(texts, spelled(p.cases[0])...)
	} else {
		var cases []string
		for _, facts := range p.cases {
			cases = append(cases, strings.Join(spelled(facts), " and "))
		}
		if either := strings.Join(cases, " or "); len(texts) > 0 {
			texts = append(texts, "("+either+")")
		} else {
			texts = []string{either}
		}
	}
	inv.text = strings.Join(texts, " and ")
	return inv
}

func spelled(facts []*term.Term) (texts []string) {
	for _, fact := range facts {
		if text := term.Python(fact); strings.Contains(text, " or ") || strings.Contains(text, " if ") {
			texts = append(texts, "("+text+")")
		} else {
			texts = append(texts, text)
		}
	}
	return texts
}
