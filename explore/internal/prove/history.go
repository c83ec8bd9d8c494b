package prove

import (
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
			arms := []*term.Term{s.values[q.Symbol]} // where reading forks, each arm is a sample
			if arms[0].Op() == term.OpIte {
				arms = arms[0].Args()[1:]
			}
			for _, arm := range arms {
				if arm.Sort() != term.Float && slices.Contains(edges, s.arrival) && h.speaksOf(h.top, arm) {
					l.note(h.site, hint{fact: arm, kind: store, key: q.Key})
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
