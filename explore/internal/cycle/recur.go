package cycle

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

const (
	sampledLaps = 6
	mostRounds  = 16
)

// recurrence is the search for a recurrent set: one that holds a concrete state, and that a period maps into itself.
type recurrence struct {
	*template
	period int
	// related says that facts about pairs of symbols are guessed too, which costs far more.
	related bool
	// samples are the concrete state, and those that it comes to after whole periods.
	samples  []*machine.State
	bindings []binding // of the samples
	facts    []*term.Term
	tried    map[*term.Term]bool
}

// recur tries to prove that the concrete state origin, which is isolated, comes back for ever. The proof has no place yet, and may be nil.
func recur(m *machine.Machine, origin *machine.State, period int) *Divergence {
	r := &recurrence{template: newTemplate(m, origin), period: period, samples: []*machine.State{origin}}
	for len(r.samples) <= sampledLaps {
		l := runLap(m, r.samples[len(r.samples)-1], origin.Path, period)
		if l.escaped {
			return nil
		}
		r.samples = append(r.samples, l.arrivals[0])
		if b, _ := r.fit(l.arrivals[0]); b == nil {
			return nil
		}
		if len(r.names) == 0 {
			return &Divergence{Reason: r.explain(), IsExact: true}
		}
	}
	for _, r.related = range []bool{false, true} {
		if r.seedCandidates() && r.houdini() {
			r.simplify()
			return &Divergence{Reason: r.explain()}
		}
		if len(r.symbols) < 2 {
			break
		}
	}
	return nil
}

// seedCandidates starts over with the facts that hold of every sample.
func (r *recurrence) seedCandidates() bool {
	r.bindings, r.facts, r.tried = nil, nil, map[*term.Term]bool{}
	for _, sample := range r.samples {
		b, widened := r.fit(sample)
		if b == nil || widened {
			return false
		}
		r.bindings = append(r.bindings, b)
	}
	if r.related {
		r.propose(relations(r.terms, r.symbols, r.bindings))
	}
	r.propose(candidates(r.terms, r.symbols, r.bindings))
	return true
}

// propose adds those of the conditions that are new and hold of every sample, and reports whether there are any.
func (r *recurrence) propose(conds []*term.Term) (added bool) {
	for _, cond := range conds {
		fails := func(b binding) bool {
			holds, known := r.terms.Substitute(cond, b).BoolValue()
			return !known || !holds
		}
		if !r.tried[cond] && !cond.IsConst() && r.speaksFor(cond) && !slices.ContainsFunc(r.bindings, fails) {
			r.facts, added = append(r.facts, cond), true
		}
		r.tried[cond] = true
	}
	return added
}

// houdini drops facts until the rest are inductive. Where a path escapes, it adds the facts that would bar it.
func (r *recurrence) houdini() bool {
	for range mostRounds {
		l := r.lap(r.facts)
		if l.escaped {
			if l.escape == nil || !r.propose(r.negations(l.escape.Conds()[len(r.facts):])) {
				return false
			}
			continue
		}
		plain := sides(r.terms, l.tests) // the facts that read best, which simplify drops last
		switch kept, fits, widened := r.survivors(l, r.facts); {
		case !fits || widened && !r.seedCandidates():
			return false
		case widened:
		case len(kept) < len(r.facts):
			r.facts = kept
		case !r.propose(plain):
			slices.SortStableFunc(r.facts, func(a, b *term.Term) int { return slices.Index(plain, a) - slices.Index(plain, b) })
			return true
		}
	}
	return false
}

func (r *recurrence) negations(conds []*term.Term) (negated []*term.Term) {
	for _, cond := range conds {
		negated = append(negated, r.terms.Not(cond))
	}
	return negated
}

func (r *recurrence) lap(facts []*term.Term) lap {
	path := r.solver.Root()
	for _, fact := range facts {
		path = r.solver.Extend(path, fact)
	}
	return runLap(r.machine, r.state, path, r.period)
}

// survivors returns the facts that hold again at the end of each path.
func (r *recurrence) survivors(l lap, facts []*term.Term) (kept []*term.Term, fits, widened bool) {
	kept = slices.Clone(facts)
	for _, s := range l.arrivals {
		b, widened := r.fit(s)
		if b == nil || widened {
			return nil, b != nil, widened
		}
		goals := make([]*term.Term, len(kept))
		for at, fact := range kept {
			goals[at] = r.terms.Substitute(fact, b)
		}
		var standing []*term.Term
		for at, holds := range r.solver.Implied(s.Path, goals) {
			if holds || r.hasFloats() && r.solver.Check(s.Path, r.terms.Not(goals[at])) == incremental.Unsat {
				standing = append(standing, kept[at])
			}
		}
		kept = standing
	}
	return kept, true, false
}

// hasFloats reports whether facts may take more than the linear reasoning that checks many at once.
func (r *recurrence) hasFloats() bool {
	return slices.ContainsFunc(r.symbols, func(x *term.Term) bool { return x.Sort() == term.Float })
}

// simplify drops the facts that the proof can do without, the least telling first.
func (r *recurrence) simplify() {
	const mostTries = 40
	for tries, at, chunk := 0, 0, max(len(r.facts)/4, 1); tries < mostTries && at < len(r.facts); tries++ {
		end := min(at+chunk, len(r.facts))
		switch fewer := slices.Concat(r.facts[:at], r.facts[end:]); {
		case r.isClosed(fewer):
			r.facts = fewer
		case chunk > 1:
			chunk /= 2
		default:
			at, chunk = end, max((len(r.facts)-end)/4, 1)
		}
	}
}

func (r *recurrence) isClosed(facts []*term.Term) bool {
	defer func(proved template) { *r.template = proved }(*r.template) // fitting may widen it
	r.names = maps.Clone(r.names)
	l := r.lap(facts)
	if l.escaped {
		return false
	}
	kept, fits, widened := r.survivors(l, facts)
	return fits && !widened && len(kept) == len(facts)
}

func (r *recurrence) explain() string {
	what, every := "the loop never ends", "iteration"
	if f := r.state.Frame; pointOf(f).isCall() {
		what, every = f.Code.Name+" calls itself for ever", "call"
	}
	if r.period > 1 {
		every = fmt.Sprintf("%d %ss", r.period, every)
	}
	switch {
	case len(r.names) == 0:
		return fmt.Sprintf("%s: its state repeats every %s", what, every)
	case len(r.facts) == 0:
		return fmt.Sprintf("%s: its state repeats every %s, but for %s, which cannot stop it", what, every, r.places())
	}
	var facts []string
	for _, fact := range r.facts {
		text := term.Python(fact)
		if fact.Op() == term.OpOr && len(r.facts) > 1 {
			text = "(" + text + ")"
		}
		facts = append(facts, text)
	}
	return fmt.Sprintf("%s: from `%s` it has no way out, and that holds again after every %s, in which only %s can change",
		what, strings.Join(facts, " and "), every, r.places())
}

func (r *recurrence) places() string {
	names := slices.Sorted(maps.Keys(r.names))
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return names[0]
}
