package prove

import "pinaka-go/incremental/term"

// The domains of induction variables, which are linear in the count of iterations.

// observedStrides proposes that an integer changes by at least, and at most, what it was seen to.
type observedStrides struct{}

func (observedStrides) Propose(s *Scope) {
	if s.isHead() {
		s.byStrides(s.stridesOf(s.Subject.Symbol)...)
	}
}

// unitStrides proposes the same of 1 and -1.
type unitStrides struct{}

func (unitStrides) Propose(s *Scope) {
	if s.isHead() {
		s.byStrides(s.terms.Int(1), s.terms.Int(-1))
	}
}

func (s *Scope) byStrides(strides ...*term.Term) {
	t, q := s.terms, s.Subject.Symbol
	for _, stride := range strides {
		s.around(q, t.Add(s.first(q), t.Mul(stride, t.Sub(s.rounds, s.arrivals[0].rounds))))
	}
}

// stridesOf lists the constants by which q was seen to change in one iteration.
func (s *summary) stridesOf(q *term.Term) (strides []*term.Term) {
	t, first := s.terms, s.arrivals[0]
	for _, arrival := range s.arrivals[1:] {
		stride := t.Sub(arrival.values[q], q)
		if t.Sub(arrival.rounds, first.rounds) == t.Int(1) {
			stride = t.Sub(arrival.values[q], first.values[q])
		}
		if lo, ok := stride.Bounds().Min(); ok {
			strides = union(strides, []*term.Term{t.Num(lo)})
		}
		if hi, ok := stride.Bounds().Max(); ok {
			strides = union(strides, []*term.Term{t.Num(hi)})
		}
	}
	return strides
}
