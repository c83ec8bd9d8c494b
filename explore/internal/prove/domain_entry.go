package prove

import (
	"slices"

	"pinaka-go/incremental/term"
)

// entries proposes what a memo keeps: that each value of a dict is the function of its key that some
// sample shows, wherever the key meets the conditions that it met there.
type entries struct{}

func (entries) Propose(s *Scope) {
	const most = 24
	if s.in.entryKey == nil {
		return
	}
	for _, sample := range s.in.samples[:min(len(s.in.samples), most)] {
		proposeEntry(s, sample, sample.values[s.in.entryKey], sample.values[s.Subject.Symbol])
	}
}

func proposeEntry(s *Scope, of *sample, key, value *term.Term) {
	t := s.terms
	if key.Op() == term.OpIte && value.Op() == term.OpIte && key.Args()[0] == value.Args()[0] { // an entry at any index is one of several
		proposeEntry(s, of, key.Args()[1], value.Args()[1])
		proposeEntry(s, of, key.Args()[2], value.Args()[2])
		return
	}
	if key.IsConst() {
		s.add(t.Implies(t.Eq(s.in.entryKey, key), t.Eq(s.Subject.Symbol, value)))
	}
	if key.Op() != term.OpApply || value.Size() > largestHint {
		return
	}
	named := map[*term.Term]*term.Term{key: s.in.entryKey}
	var met []*term.Term
	for _, cond := range of.state.Path.Conds() {
		if cond.Size() <= largestHint && slices.Equal(term.Applications(cond), []*term.Term{key}) {
			met = append(met, t.Substitute(cond, named))
		}
	}
	fact := t.Eq(s.Subject.Symbol, t.Substitute(value, named))
	s.add(fact, t.Implies(t.And(met...), fact))
}
