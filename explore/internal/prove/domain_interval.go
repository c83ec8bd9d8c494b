package prove

// The domains that compare one quantity with constants, or with its first value.

// iterated proposes that there has been an iteration.
type iterated struct{}

func (iterated) Propose(s *Scope) {
	s.add(s.terms.Ge(s.Subject.Symbol, s.terms.Int(1)))
}

// truthValues proposes that a flag is true, and that it is false.
type truthValues struct{}

func (truthValues) Propose(s *Scope) {
	s.add(s.Subject.Symbol, s.terms.Not(s.Subject.Symbol))
}

// floatRanges proposes that a float is finite, has a sign, or stays on one side of its first value.
// The comparisons are negated, so that they hold of a NaN.
type floatRanges struct{}

func (floatRanges) Propose(s *Scope) {
	t, q := s.terms, s.Subject.Symbol
	s.add(t.Not(t.IsNaN(q)), t.Not(t.IsInf(q)), t.Not(t.Lt(q, t.Float(0))), t.Not(t.Le(q, t.Float(0))), t.Not(t.Lt(q, t.Float(1))))
	if first := s.first(q); s.in.parent == nil {
		s.add(t.Not(t.Lt(q, first)), t.Not(t.Gt(q, first)))
	}
}

// signs proposes that an integer is not negative, and that it is positive.
type signs struct{}

func (signs) Propose(s *Scope) {
	t, q := s.terms, s.Subject.Symbol
	s.add(t.Ge(q, t.Int(0)), t.Ge(q, t.Int(1)))
}

// monotonic proposes that an integer stays on one side of its first value.
type monotonic struct{}

func (monotonic) Propose(s *Scope) {
	if q := s.Subject.Symbol; s.isHead() {
		s.around(q, s.first(q))
	}
}

// nearZero proposes -1, 0 and 1 as bounds, and that an integer is not 0.
type nearZero struct{}

func (nearZero) Propose(s *Scope) {
	t, q := s.terms, s.Subject.Symbol
	s.near(q, t.Int(0))
	s.add(t.Ne(q, t.Int(0)))
}

// parity proposes that an integer stays even, or stays odd.
type parity struct{}

func (parity) Propose(s *Scope) {
	t, q := s.terms, s.Subject.Symbol
	if first := s.first(q); first.Size() <= largestBound && s.in.parent == nil {
		s.add(t.Eq(t.Mod(t.Sub(q, first), t.Int(2)), t.Int(0)))
	}
}

// characterClasses proposes the ends of the digits, of the letters and of ASCII as bounds.
type characterClasses struct{}

func (characterClasses) Propose(s *Scope) {
	for _, limit := range "09AZaz\x7f" {
		s.around(s.Subject.Symbol, s.terms.Int(int64(limit)))
	}
}
