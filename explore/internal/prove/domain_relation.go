package prove

import (
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// The relational domains, which compare one integer with another.

// iteratorEnds proposes that the position of an iterator does not pass the end of what is iterated.
type iteratorEnds struct{}

func (iteratorEnds) Propose(s *Scope) {
	if s.Subject.role == object.Position {
		for _, end := range s.top.ends {
			s.around(s.Subject.Symbol, end)
		}
	}
}

// rowLengths proposes that each row of a table is as long as some integer in sight, or one longer.
type rowLengths struct{}

func (rowLengths) Propose(s *Scope) {
	t, q := s.terms, s.Subject.Symbol
	if s.isRowLength() {
		for _, bound := range s.bounds() {
			s.add(t.Eq(q, bound), t.Eq(q, t.Add(bound, t.Int(1))))
		}
	}
}

// symbolicBounds proposes each integer in sight as a bound, give or take one.
type symbolicBounds struct{}

func (symbolicBounds) Propose(s *Scope) {
	for _, bound := range s.bounds() {
		s.near(s.Subject.Symbol, bound)
	}
}

// octagons proposes bounds on the difference of two integers, and on their sum.
type octagons struct{}

func (octagons) Propose(s *Scope) {
	t, a, b := s.terms, s.Subject.Symbol, s.Other.Symbol
	s.near(a, b)
	if s.in.parent == nil {
		s.around(t.Sub(a, b), t.Sub(s.first(a), s.first(b)))
		s.around(t.Add(a, b), t.Add(s.first(a), s.first(b)))
	}
}

// conservedNodes proposes that some integer in sight is the size of all the linked structures together,
// or that of one and a count.
type conservedNodes struct{}

func (conservedNodes) Propose(s *Scope) {
	t := s.terms
	sums := []*term.Term{t.Int(0)}
	for _, size := range s.in.quantities {
		if strings.HasPrefix(size.Key, sizeKey) {
			sums[0] = t.Add(sums[0], size.Symbol)
			for _, count := range integersOf(s.in) {
				sums = append(sums, t.Add(size.Symbol, count))
			}
		}
	}
	for _, bound := range s.bounds() {
		for _, sum := range sums {
			if !sum.IsConst() {
				s.add(t.Eq(sum, bound))
			}
		}
	}
}

// maxPlus proposes as a bound of one integer the greater, or the lesser, of its first value and
// another integer. Such a bound is a disjunction, which no convex domain can state.
type maxPlus struct{}

func (maxPlus) Propose(s *Scope) {
	if !s.isHead() {
		return
	}
	for _, pair := range [][2]Quantity{{s.Subject, s.Other}, {s.Other, s.Subject}} {
		a, b := pair[0].Symbol, pair[1].Symbol
		s.around(a, s.terms.Max(b, s.first(a)))
		s.around(a, s.terms.Min(b, s.first(a)))
	}
}
