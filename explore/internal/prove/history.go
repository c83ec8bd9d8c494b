package prove

import (
	"fmt"
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// A quantity with a constant stride has a known value in every earlier iteration. So what one
// iteration does with the item at hand can be said of all the items that the loop has passed.
// An attempt notes what its iterations do, and the next one proposes that of the whole past.

// noteHistory learns what the iterations of a head do with items.
func (l *lessons) noteHistory(h *head) {
	var ways []*term.Term
	for _, edge := range h.edges {
		ways = append(ways, h.testsOfItems(edge))
		l.noteRecords(h, testsOf(edge), edge.roots)
	}
	l.note(h.site, hint{fact: h.terms.Or(ways...), kind: history})
	if edges := h.ownEdges(); h.precision > quick && len(edges) > 0 {
		l.noteTallies(h, edges)
		l.noteStores(h, edges)
	}
}

// testsOf returns the conditions that an iteration has met.
func testsOf(edge *sample) []*term.Term {
	if v := visitTo(edge); v != nil {
		return v.since(edge.state)
	}
	return nil
}

func (s *summary) testsOfItems(edge *sample) *term.Term {
	return s.terms.And(slices.DeleteFunc(testsOf(edge), func(cond *term.Term) bool { return !s.readsItem(cond) })...)
}

// readsItem reports whether t applies a function to something that varies.
func (s *summary) readsItem(t *term.Term) bool {
	return slices.ContainsFunc(term.Applications(t), func(app *term.Term) bool {
		return len(app.Args()) > 0 && slices.ContainsFunc(term.Applications(app), s.top.binds)
	})
}

// noteRecords finds the comparisons of an item with a quantity, in an iteration's tests and in its min and max.
func (l *lessons) noteRecords(h *head, terms []*term.Term, variables []object.Part) {
	t := h.terms
	for _, variable := range variables {
		if n, ok := variable.Value.(object.SymInt); ok && (n.Term.Op() == term.OpMin || n.Term.Op() == term.OpMax) {
			terms = append(terms, t.Le(n.Term.Args()[0], n.Term.Args()[1]))
		}
	}
	for _, test := range terms {
		form, _, ok := bound(test)
		if ok && form.Op() == term.OpSum && len(form.Args()) == 2 && h.readsItem(form) && h.speaksOf(h.top, form) {
			l.note(h.site, hint{fact: form, kind: record})
		}
	}
}

// noteTallies finds the integers to which an item adds, and the flags that one sets.
func (l *lessons) noteTallies(h *head, edges []*sample) {
	t := h.terms
	for _, q := range h.top.quantities {
		if q.Symbol.Sort() == term.Float {
			continue
		}
		var step *term.Term
		for _, edge := range edges {
			one := edge.values[q.Symbol]
			if q.Symbol.Sort() == term.Int {
				one = t.Sub(one, q.Symbol)
			}
			if step == nil {
				step = one
			}
			step = t.Ite(h.testsOfItems(edge), one, step)
		}
		if h.readsItem(step) && h.speaksOf(h.top, step) {
			l.note(h.site, hint{fact: step, kind: tally, key: q.Key})
		}
	}
}

// noteStores finds what an iteration appends to a sequence, or stores in it: an arm of the choice
// that reading the sequence then is.
func (l *lessons) noteStores(h *head, edges []*sample) {
	for _, items := range h.scopes {
		if !h.isFlat(items) {
			continue
		}
		q := items.quantities[0]
		for _, s := range items.samples {
			if read := s.values[q.Symbol]; read.Op() == term.OpIte && read.Sort() != term.Float && slices.Contains(edges, s.arrival) {
				for _, arm := range read.Args()[1:] {
					if h.speaksOf(h.top, arm) {
						l.note(h.site, hint{fact: arm, kind: store, key: q.Key})
					}
				}
			}
		}
	}
}

// isFlat reports whether a scope is about the items of a sequence that is in no other, with one quantity each.
func (s *summary) isFlat(items *scope) bool {
	return items.parent == s.top && items.length != nil && len(items.quantities) == 1
}

// stride returns the one constant by which a quantity of the top scope changes, or nil.
func (s *summary) stride(q *term.Term) *term.Term {
	if q.Sort() == term.Int {
		if strides := s.stridesOf(q); len(strides) == 1 {
			return strides[0]
		}
	}
	return nil
}

// past returns t as it was in any iteration, and reports whether that is all of it: a quantity
// without a stride, or with the excepted one, keeps its latest value.
func (s *summary) past(of, except *term.Term) (in func(round *term.Term) *term.Term, whole bool) {
	t, first := s.terms, s.arrivals[0]
	varying := slices.DeleteFunc(term.Applications(of), func(app *term.Term) bool { return !s.top.binds(app) })
	strided := slices.DeleteFunc(slices.Clone(varying), func(q *term.Term) bool { return s.stride(q) == nil || s.stride(q) == except })
	return func(round *term.Term) *term.Term {
		then := map[*term.Term]*term.Term{}
		for _, q := range strided {
			then[q] = t.Add(first.values[q], t.Mul(s.stride(q), t.Sub(round, first.rounds)))
		}
		return t.Substitute(of, then)
	}, len(strided) == len(varying)
}

// fromHistory proposes that a fact held in each earlier iteration.
func (p *proposer) fromHistory(h *hint, fact *term.Term) {
	if in, whole := p.past(fact, nil); whole {
		p.addFrom(h, p.t.All(p.rounds, in))
	}
}

// fromRecord proposes that a quantity's latest value is the greatest, or the least, of the items passed.
func (p *proposer) fromRecord(h *hint, difference *term.Term) {
	t, zero, one := p.t, p.t.Int(0), p.t.Int(1)
	in, whole := p.past(difference, zero)
	if whole || term.Same(in(zero), in(one)) {
		return
	}
	// The first item is often taken before the loop, which starts at the second.
	for _, early := range []*term.Term{zero, one} {
		always := func(compare func(a, b *term.Term) *term.Term) *term.Term {
			return t.All(t.Add(p.rounds, early), func(round *term.Term) *term.Term { return compare(in(t.Sub(round, early)), zero) })
		}
		p.addFrom(h, always(t.Le), always(t.Ge), t.Not(always(t.Ne)))
	}
}

// fromTally proposes that an integer is the sum of its steps, and that it or a flag has its first
// value just if no step has changed it.
func (p *proposer) fromTally(h *hint, q, step *term.Term) {
	t, first := p.t, p.first(q)
	idle := t.Eq(t.Substitute(step, map[*term.Term]*term.Term{q: first}), first)
	if q.Sort() == term.Int {
		idle = t.Eq(step, t.Int(0))
		if in, whole := p.past(step, nil); whole {
			p.ofSum(q, in)
		}
	}
	if in, whole := p.past(idle, nil); whole && step.Op() != term.OpApply {
		unchanged, allIdle := t.Eq(q, first), t.All(p.rounds, in)
		p.addFrom(h, t.Implies(unchanged, allIdle), t.Implies(allIdle, unchanged))
	}
}

// ofSum proposes that q has grown by step in each iteration. The sum of the first so many steps is a
// function of which the solver knows a few values. Loops with the same step share it, and so agree.
func (p *proposer) ofSum(q *term.Term, step func(round *term.Term) *term.Term) {
	t, start := p.t, p.arrivals[0].rounds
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
	p.offer(&candidate{
		fact:  t.Eq(q, t.Add(p.first(q), t.Sub(sum(p.rounds), sum(start)))),
		axiom: t.And(t.Eq(t.Apply(symbol, t.Int(0)), t.Int(0)), unfolded(start), unfolded(p.rounds)),
	})
}

// fromStore proposes that each item is what some iteration has stored. Which one, its index tells
// by any quantity that moves in steps of one.
func (p *proposer) fromStore(item, stored *term.Term) {
	if !p.isFlat(p.in) {
		return
	}
	t, first := p.t, p.arrivals[0]
	in, whole := p.past(stored, nil)
	for _, q := range integersOf(p.top) {
		if stride := p.stride(q); whole && (stride == t.Int(1) || stride == t.Int(-1)) {
			round := t.Add(first.rounds, t.Mul(stride, t.Sub(p.in.given, first.values[q])))
			p.offer(&candidate{fact: t.Eq(item, in(round)), definition: in(round)})
			p.add(t.Implies(t.And(t.Le(t.Int(0), round), t.Lt(round, p.rounds)), t.Eq(item, in(round))))
		}
	}
}
