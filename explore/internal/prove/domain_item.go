package prove

import (
	"slices"

	"pinaka-go/incremental/term"
)

// The domains of items, and of a call's results. Those have no first value, so their samples suggest the facts.

// sampleBounds proposes the values of some samples as bounds, and the interval that holds them all.
type sampleBounds struct{}

func (sampleBounds) Propose(s *Scope) {
	if s.isHead() {
		return
	}
	t, q := s.terms, s.Subject.Symbol
	if s.in.inRevision && s.in.length == nil && s.in.given != nil {
		s.around(q, s.in.given) // the length that a row of an input had on entry
	}
	var hull *term.Interval
	for at, sample := range s.in.samples {
		if at < mostSamples && !isCodePoint(s.Subject.Key) {
			s.around(q, sample.values[q])
		}
		bounds := s.solver.Bounds(sample.state.Path, sample.values[q])
		if hull != nil {
			bounds = bounds.Join(*hull)
		}
		hull = &bounds
	}
	if lo, ok := hull.Min(); ok {
		s.add(t.Ge(q, t.Num(lo)))
	}
	if hi, ok := hull.Max(); ok {
		s.add(t.Le(q, t.Num(hi)))
	}
}

// samplePaths proposes of every item what the path conditions of some samples say of theirs.
type samplePaths struct{}

func (samplePaths) Propose(s *Scope) {
	if s.isHead() {
		return
	}
	q, samples := s.Subject.Symbol, s.in.samples[:min(len(s.in.samples), mostSamples)]
	var cases []*term.Term
	for _, sample := range samples {
		value := sample.values[q]
		if value.IsConst() {
			cases = append(cases, s.terms.Eq(q, value))
		}
		if value.Op() != term.OpApply {
			continue
		}
		var said []*term.Term
		for _, cond := range sample.state.Path.Conds() {
			if cond.Size() <= largestHint && slices.Contains(term.Applications(cond), value) {
				if fact := s.terms.Substitute(cond, map[*term.Term]*term.Term{value: q}); s.speaksOf(s.in, fact) {
					said = append(said, fact)
				}
			}
		}
		if s.add(said...); len(said) > 0 {
			cases = append(cases, s.terms.And(said...))
		}
	}
	s.add(s.terms.Or(cases...))
}

// segments proposes facts of the items before some index, or after it: the part of a sequence that
// a loop has passed, and may have written.
type segments struct{}

func (segments) Propose(s *Scope) {
	if s.in.length == nil {
		return
	}
	t, q := s.terms, s.Subject.Symbol
	facts := []*term.Term{t.Ge(q, t.Int(0)), t.Ge(q, t.Int(1))}
	for _, sample := range s.in.samples {
		if value := sample.values[q]; value.Op() == term.OpIte {
			facts = union(facts, []*term.Term{t.Eq(q, value.Args()[1]), t.Eq(q, value.Args()[2])})
		}
	}
	for _, passed := range append(integersOf(s.top), s.rounds) {
		for _, fact := range facts {
			s.add(t.Implies(t.Lt(s.in.given, passed), fact), t.Implies(t.Gt(s.in.given, passed), fact))
		}
	}
}
