package prove

import (
	"slices"

	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// Houdini keeps every candidate that holds, and a reader wants those that the proof rests on. They are
// found afterwards: the facts that rule out what the run has ruled out, and then those that keep these true.
// Only the printed text depends on this.

// evidence is what an attempt keeps for that.
type evidence struct {
	// assumed tells which conditions are a loop's facts.
	assumed  map[*term.Term]assumption
	ruledOut []duty
}

// assumption is some facts of a scope, at one place.
type assumption struct {
	facts []*term.Term
	state func(facts []*term.Term) *term.Term
}

// duty is a goal that a path implies.
type duty struct {
	path *incremental.Path
	goal *term.Term
}

const (
	mostDuties = 5000
	// mostTrimmingQueries bounds the time that a shorter text may cost.
	mostTrimmingQueries = 400
)

func (e *evidence) noteRuledOut(path *incremental.Path, goal *term.Term) {
	if len(e.assumed) > 0 && len(e.ruledOut) <= mostDuties {
		e.ruledOut = append(e.ruledOut, duty{path, goal})
	}
}

// assume adds to the path what state makes of some facts.
func (b *binding) assume(facts []*term.Term, state func([]*term.Term) *term.Term) {
	cond := state(facts)
	if b.evidence != nil {
		b.evidence.assumed[cond] = assumption{facts, state}
	}
	b.context.Assume(cond)
}

// separately takes facts apart, and those that hold after an iteration too.
func separately(t *term.Table, facts []*term.Term) (parts []*term.Term) {
	for _, fact := range term.Conjuncts(facts...) {
		at := slices.IndexFunc(fact.Args(), func(u *term.Term) bool { return u.Op() == term.OpAnd })
		if fact.Op() != term.OpOr || len(fact.Args()) != 2 || at < 0 {
			parts = append(parts, fact)
			continue
		}
		for _, part := range term.Conjuncts(fact.Args()[at]) {
			parts = append(parts, t.Or(fact.Args()[1-at], part))
		}
	}
	return parts
}

// trimming finds the needed facts of one proof.
type trimming struct {
	*Proof
	// homes has the facts of the final summaries.
	homes   map[*term.Term]factHome
	needed  map[*term.Term]bool
	duties  []duty
	queries int
}

type factHome struct {
	*summary
	in *scope
}

// neededFacts returns the facts that the proof rests on, or nil if that would take too long to tell.
func (p *Proof) neededFacts() map[*term.Term]bool {
	if len(p.ruledOut) > mostDuties {
		return nil
	}
	r := trimming{Proof: p, homes: map[*term.Term]factHome{}, needed: map[*term.Term]bool{}, duties: slices.Clone(p.ruledOut)}
	for _, loop := range p.Loops {
		for _, h := range loop.Heads {
			for _, in := range h.scopes {
				for _, fact := range separately(p.terms, in.facts) {
					r.homes[fact] = factHome{h.summary, in}
					// These have simplified terms, which leaves no trace.
					if form, _, ok := bound(fact); in.parent != nil && (ok && !in.ranges[form].Equal(term.Interval{}) || in.definition != nil && fact.Op() == term.OpEq) {
						r.needed[fact] = true
					}
				}
			}
		}
	}
	done := map[duty]bool{}
	for at := 0; at < len(r.duties); at++ {
		if d := r.duties[at]; !done[d] {
			done[d] = true
			r.discharge(d)
		}
		if r.queries > mostTrimmingQueries {
			return nil
		}
	}
	return r.needed
}

// discharge adds the facts that a duty takes, and their own duties.
func (r *trimming) discharge(d duty) {
	var spare []*term.Term
	for _, cond := range d.path.Conds() {
		for _, fact := range separately(r.terms, r.assumed[cond].facts) {
			if _, isFinal := r.homes[fact]; !isFinal {
				return // it is of a run that a later one has replaced
			}
			if !r.needed[fact] {
				spare = union(spare, []*term.Term{fact})
			}
		}
	}
	slices.SortStableFunc(spare, func(a, b *term.Term) int { return a.Size() - b.Size() })
	if len(spare) == 0 || r.follows(d, nil) || !r.follows(d, spare) {
		return
	}
	// The shortest run of the simplest facts that will do ends in one that is needed.
	for len(spare) > 0 && r.queries <= mostTrimmingQueries {
		last, _ := slices.BinarySearchFunc(spare[:len(spare)-1], true, func(fact *term.Term, _ bool) int {
			if r.follows(d, spare[:slices.Index(spare, fact)+1]) {
				return 1
			}
			return -1
		})
		r.need(spare[last])
		if spare = spare[:last]; r.follows(d, nil) {
			return
		}
	}
}

func (r *trimming) need(fact *term.Term) {
	home := r.homes[fact]
	r.needed[fact] = true
	for _, of := range home.in.samples {
		r.duties = append(r.duties, duty{of.state.Path, home.goalFor(of, r.terms.Implies(r.terms.And(home.in.axioms...), fact), of.allValues())})
	}
}

// follows reports whether a duty is met with only the needed facts, and some more.
func (r *trimming) follows(d duty, more []*term.Term) bool {
	conds := d.path.Conds()
	for at, cond := range conds {
		if assumed, ok := r.assumed[cond]; ok {
			conds[at] = assumed.state(slices.DeleteFunc(separately(r.terms, assumed.facts), func(fact *term.Term) bool {
				return !r.needed[fact] && !slices.Contains(more, fact)
			}))
		}
	}
	r.queries++
	return r.solver.ImpliedByMatching(r.solver.Extend(r.solver.Root(), r.terms.And(conds...)), []*term.Term{d.goal})[0]
}

// only returns the head with none but the needed facts.
func (h *Head) only(t *term.Table, needed map[*term.Term]bool) *Head {
	trimmed := *h
	trimmed.scopes, trimmed.unneeded = nil, h.Invariant
	for _, in := range h.scopes {
		fewer := *in
		fewer.facts = slices.DeleteFunc(separately(t, in.facts), func(fact *term.Term) bool { return !needed[fact] })
		trimmed.scopes = append(trimmed.scopes, &fewer)
	}
	trimmed.Invariant = slices.Concat(trimmed.scopes[0].facts, h.scopes[0].polynomials)
	return &trimmed
}
