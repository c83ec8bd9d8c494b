package prove

import (
	"slices"

	"pinaka-go/incremental/term"
)

// equations solves the recurrences of one iteration in closed form, for facts that no domain has.
func (h *head) equations() (equations []*term.Term) {
	t, integers := h.terms, integersOf(h.top)
	integers = integers[:min(len(integers), mostPaired)]
	edges := h.ownEdges()
	if len(edges) == 0 {
		return nil
	}
	change := func(q *term.Term, edge int) *term.Term { return t.Sub(t.Substitute(q, edges[edge].values), q) }
	since := func(q *term.Term) *term.Term { return t.Sub(q, t.Substitute(q, h.arrivals[0].values)) }
	last := len(edges) - 1

	// What changes by a constant is a line in the count of iterations.
	lines := map[*term.Term]*term.Term{}
	for _, q := range integers {
		if stride := change(q, 0); stride.IsConst() && stride == change(q, last) {
			lines[q] = t.Add(h.arrivals[0].values[q], t.Mul(stride, h.rounds))
		}
	}
	for at, q := range integers {
		if lines[q] != nil {
			continue
		}
		// What changes by a line is a parabola: the count times the mean of the first and the last change.
		stride := t.Substitute(change(q, 0), lines)
		after := func(rounds *term.Term) *term.Term {
			return t.Substitute(stride, map[*term.Term]*term.Term{h.rounds: rounds})
		}
		if first := after(t.Int(0)); !stride.IsConst() && isLinear(stride) && !slices.ContainsFunc(term.Applications(first), h.top.binds) {
			equations = append(equations, t.Eq(t.Scale(term.N(2), since(q)), t.Mul(h.rounds, t.Add(first, after(t.Sub(h.rounds, t.Int(1)))))))
		}
		// Of two that change by other constants on another path, some sum changes alike on both.
		for _, other := range integers[:at] {
			x, y := t.Sub(change(other, 0), change(other, last)), t.Sub(change(q, last), change(q, 0))
			if sum := t.Add(t.Mul(x, q), t.Mul(y, other)); x.IsConst() && y.IsConst() && change(sum, 0).IsConst() {
				equations = append(equations, t.Eq(since(sum), t.Mul(change(sum, 0), h.rounds)))
			}
		}
	}
	return equations
}
