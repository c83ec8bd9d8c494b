package prove

import (
	"fmt"
	"slices"

	"pinaka-go/incremental/term"
)

// learntFacts proposes what earlier attempts have learnt of this loop or recursion: see hintKind.
type learntFacts struct{}

func (learntFacts) Propose(s *Scope) {
	t := s.terms
	for _, h := range s.hints[s.site] {
		fact := s.renewed(h.fact)
		about := slices.IndexFunc(s.in.quantities, func(q Quantity) bool { return q.Key == h.key && q.Symbol.Sort() == fact.Sort() })
		if slices.ContainsFunc(term.Applications(fact), s.isStale) || about < 0 && (h.key != "" || s.in.parent != nil) {
			continue
		}
		if s.structural > 0 && (isQuantified(fact) || slices.ContainsFunc(term.Applications(fact), isSummarisedItem)) {
			continue // it would only burden the matching
		}
		form, limit, isBound := bound(fact)
		switch {
		case h.kind == obligation:
			s.addFrom(h, fact)
		case h.kind == history:
			s.fromHistory(h, fact)
		case h.kind == record:
			s.fromRecord(h, fact)
		case h.kind == tally:
			s.fromTally(h, s.in.quantities[about].Symbol, fact)
		case h.kind == store:
			s.fromStore(s.in.quantities[about].Symbol, fact)
		case isBound:
			hi, _ := limit.Max()
			s.addFrom(h, fact, t.Not(fact))
			s.add(t.Le(form, t.Num(hi.Add(term.N(1)))), t.Ge(form, t.Num(hi)))
		case fact.Op() == term.OpEq && !h.hard:
			s.add(t.Not(fact))
			s.around(fact.Args()[0], fact.Args()[1])
		default:
			s.addFrom(h, fact)
			s.add(t.Not(fact))
		}
	}
}

func isSummarisedItem(app *term.Term) bool {
	return app.Symbol().Origin.Summary > 0 && len(app.Args()) > 0
}

// isStale reports whether a symbol is of this site, but of another summary.
func (s *Scope) isStale(app *term.Term) bool {
	home, known := s.symbols.homes[app]
	return known && home.site == s.site && !s.in.binds(app) && (s.caller == nil || !s.caller.top.binds(app))
}

// fromHistory proposes that a fact held in each earlier iteration.
func (s *Scope) fromHistory(h *hint, fact *term.Term) {
	if in, whole := s.past(fact, nil); whole {
		s.addFrom(h, s.terms.All(s.rounds, in))
	}
}

// fromRecord proposes that a quantity's latest value is the greatest, or the least, of the items passed.
func (s *Scope) fromRecord(h *hint, difference *term.Term) {
	t, zero, one := s.terms, s.terms.Int(0), s.terms.Int(1)
	in, whole := s.past(difference, zero)
	if whole || term.Same(in(zero), in(one)) {
		return
	}
	// The first item is often taken before the loop, which starts at the second.
	for _, early := range []*term.Term{zero, one} {
		always := func(compare func(a, b *term.Term) *term.Term) *term.Term {
			return t.All(t.Add(s.rounds, early), func(round *term.Term) *term.Term { return compare(in(t.Sub(round, early)), zero) })
		}
		s.addFrom(h, always(t.Le), always(t.Ge), t.Not(always(t.Ne)))
	}
}

// fromTally proposes that an integer is the sum of its steps, and that it or a flag has its first
// value just if no step has changed it.
func (s *Scope) fromTally(h *hint, q, step *term.Term) {
	t, first := s.terms, s.first(q)
	idle := t.Eq(t.Substitute(step, map[*term.Term]*term.Term{q: first}), first)
	if q.Sort() == term.Int {
		idle = t.Eq(step, t.Int(0))
		if in, whole := s.past(step, nil); whole {
			s.ofSum(q, in)
		}
	}
	if in, whole := s.past(idle, nil); whole && step.Op() != term.OpApply {
		unchanged, allIdle := t.Eq(q, first), t.All(s.rounds, in)
		s.addFrom(h, t.Implies(unchanged, allIdle), t.Implies(allIdle, unchanged))
	}
}

// ofSum proposes that q has grown by step in each iteration. The sum of the first so many steps is a
// function of which the solver knows a few values. Loops with the same step share it, and so agree.
func (s *Scope) ofSum(q *term.Term, step func(round *term.Term) *term.Term) {
	t, start := s.terms, s.arrivals[0].rounds
	each := step(shownIndex(t))
	label := term.Label{Name: fmt.Sprint("sum ", each.ID())}
	for _, app := range term.Applications(each) {
		label = label.Join(" ", app.Symbol().Label()) // so it is as young as they are
	}
	symbol := t.Declare(term.Symbol{Name: label.Name, Origin: label.Origin, Sort: term.Int, Arity: 1, Python: func(args []string) string {
		return "sum(" + term.Python(each) + " for i in range(" + args[0] + "))"
	}})
	sum := func(n *term.Term) *term.Term {
		if n == t.Int(0) {
			return n
		}
		return t.Apply(symbol, n)
	}
	unfolded := func(n *term.Term) *term.Term {
		last := t.Sub(n, t.Int(1))
		return t.Eq(sum(n), t.Add(sum(last), step(last)))
	}
	s.offer(&candidate{
		fact:  t.Eq(q, t.Add(s.first(q), t.Sub(sum(s.rounds), sum(start)))),
		axiom: t.And(t.Eq(t.Apply(symbol, t.Int(0)), t.Int(0)), unfolded(start), unfolded(s.rounds)),
	})
}

// fromStore proposes that each item is what some iteration has stored. Which one, its index tells
// by any quantity that moves in steps of one.
func (s *Scope) fromStore(item, stored *term.Term) {
	if !s.isFlat(s.in) {
		return
	}
	t, first := s.terms, s.arrivals[0]
	in, whole := s.past(stored, nil)
	for _, q := range integersOf(s.top) {
		if stride := s.stride(q); whole && (stride == t.Int(1) || stride == t.Int(-1)) {
			round := t.Add(first.rounds, t.Mul(stride, t.Sub(s.in.given, first.values[q])))
			s.offer(&candidate{fact: t.Eq(item, in(round)), definition: in(round)})
			s.add(t.Implies(t.And(t.Le(t.Int(0), round), t.Lt(round, s.rounds)), t.Eq(item, in(round))))
		}
	}
}
