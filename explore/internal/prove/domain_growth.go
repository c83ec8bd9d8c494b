package prove

import (
	"math"
	"slices"

	"pinaka-go/incremental/term"
)

// linearGrowth shows that a running total does not overflow a float, once that has stood in the way of a proof.
// It would have to pass 2**1023, but its steps are far smaller, and no input has more than sys.maxsize items.
type linearGrowth struct{}

func (linearGrowth) Propose(s *Scope) {
	if !s.mayOverflow || !s.isHead() {
		return
	}
	t := s.terms
	if s.Subject.Key == roundsKey {
		s.offer(&candidate{fact: t.Le(s.rounds, t.Int(math.MaxInt64)), axiom: haveFewItems(t, slices.Concat(s.top.ends, s.top.fixed))})
		return
	}
	moved := t.Sub(s.Subject.Symbol, s.first(s.Subject.Symbol))
	for _, bits := range []int{256, 512} { // the step of an outer loop is a whole inner one
		steps := t.Scale(term.PowerOfTwo(bits), t.Sub(s.rounds, s.arrivals[0].rounds))
		s.add(t.Le(moved, steps), t.Ge(moved, t.Neg(steps)))
	}
}

// haveFewItems says that each container whose length some terms mention has no more than sys.maxsize items.
func haveFewItems(t *term.Table, terms []*term.Term) *term.Term {
	var bounds []*term.Term
	term.Walk(func(part *term.Term) bool {
		if symbol := part.Symbol(); symbol != nil && (symbol.Role == term.InputLength || symbol.Role == term.SummaryLength) && !part.IsOpen() {
			bounds = append(bounds, t.Le(part, t.Int(math.MaxInt64)))
		}
		return true
	}, terms...)
	return t.And(bounds...)
}
