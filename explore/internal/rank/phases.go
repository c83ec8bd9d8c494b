package rank

import (
	"slices"

	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// Phase is a set of transitions in which a run could stay, but for its ranking function.
type Phase struct {
	Ranking []Measure
	Step    Step
	// Pauses says that the ranking may stay the same on some transitions, which form no cycle.
	Pauses bool
}

// Step is that over which a ranking function falls.
type Step uint8

// The steps. Each is tried where the one before has no measure.
const (
	Single   Step = iota // one transition
	Followed             // one that another of its phase follows, whose guard is then known too
	Double               // two of those in a row
)

// mostTransitions caps those of which every pair is looked at.
const mostTransitions = 16

// FindPhases is a dearer Find. It splits the transitions into phases between which no run can go
// back and forth, and ranks each phase by itself, with more kinds of measure.
func FindPhases(terms *term.Table, solver *incremental.Solver, system System, yield func() bool) (phases []Phase, found bool) {
	r, all := newRanker(terms, solver, system, yield)
	if len(all) > mostTransitions {
		return nil, false
	}
	guesses := r.candidates(all)
	return r.rankPhases(r.bySides(all), Phase{}, append(guesses, r.combinations(all)...))
}

// rankPhases ranks the transitions that the measures so far have left.
func (r *ranker) rankPhases(left []transition, sofar Phase, guesses []Measure) (phases []Phase, found bool) {
	if len(left) > 2*mostTransitions || len(sofar.Ranking) > mostMeasures || !r.yield() {
		return nil, false
	}
	for _, part := range r.components(left) {
		phase, rest := sofar, part
		switch measures := r.progress(part, guesses); {
		case measures != nil:
			phase.Ranking = slices.Concat(phase.Ranking, measures)
			for _, m := range measures {
				rest = r.without(m, rest)
			}
		case phase.Step == Double:
			return nil, false
		default:
			phase.Step++
			rest = r.pairs(part, phase.Step)
		}
		within, found := r.rankPhases(rest, phase, guesses)
		if !found {
			return nil, false
		}
		if phases = append(phases, within...); len(within) == 0 && len(phase.Ranking) > 0 {
			phase.Pauses = len(rest) > 0
			phases = append(phases, phase)
		}
	}
	return phases, true
}

// progress returns measures that rise on none of the transitions, and rule out some part of them.
func (r *ranker) progress(all []transition, guesses []Measure) []Measure {
	const deepest = 4
	falls := r.score(all, guesses, r.solver.ImpliedLinearly)
	if most := slices.Max(falls); most > 0 {
		return []Measure{guesses[slices.Index(falls, most)]}
	}
	if m := r.linear(all); m != nil && r.score(all, []Measure{m}, r.impliesEach)[0] > 0 {
		return []Measure{m}
	}
	for depth := 2; depth <= deepest; depth++ {
		if nested := r.nested(all, depth); nested != nil && r.ranks(nested, all) {
			return nested
		}
	}
	for at, m := range guesses {
		if falls[at] == 0 && r.sinks(m, all) && r.mayFall(m, all) {
			return []Measure{m}
		}
	}
	return nil
}

// sinks reports whether m gets less on every transition, and so is negative from some time on.
func (r *ranker) sinks(m Measure, all []transition) bool {
	return !slices.ContainsFunc(all, func(t transition) bool {
		return !r.implies(t.path, r.terms.Lt(r.terms.Substitute(m[t.to], t.next), m[t.from]))
	})
}

// bySides splits each transition that tests `a != b` into one with `a < b` and one with `a > b`.
func (r *ranker) bySides(all []transition) (split []transition) {
	for _, whole := range all {
		parts := []transition{whole}
		for _, cond := range whole.guard() {
			atom, positive := cond.Literal()
			if positive || atom.Op() != term.OpEq || r.measureOf(whole.from, atom.Args()[0]) == nil || 2*len(parts)*len(all) > mostTransitions {
				continue
			}
			var sides []transition
			for _, t := range parts {
				below, above := r.solver.Branch(t.path, r.terms.Lt(atom.Args()[0], atom.Args()[1]))
				for _, t.path = range []*incremental.Path{below, above} {
					if t.path != nil {
						sides = append(sides, t)
					}
				}
			}
			parts = sides
		}
		split = append(split, parts...)
	}
	return split
}

// components returns the strongly connected components of the graph that joins each transition to
// those that can follow it. An endless run stays in one of them from some time on.
func (r *ranker) components(all []transition) (parts [][]transition) {
	reaches := make([][]bool, len(all))
	for i, first := range all {
		for _, second := range all {
			_, follows := r.compose(first, second)
			reaches[i] = append(reaches[i], follows)
		}
	}
	for via := range all {
		for i := range all {
			for j := range all {
				reaches[i][j] = reaches[i][j] || reaches[i][via] && reaches[via][j]
			}
		}
	}
	placed := make([]bool, len(all))
	for i := range all {
		var part []transition
		for j, t := range all {
			if !placed[j] && reaches[i][j] && reaches[j][i] {
				placed[j], part = true, append(part, t)
			}
		}
		if part != nil {
			parts = append(parts, part)
		}
	}
	return parts
}

// pairs returns a transition for each two that can follow each other.
func (r *ranker) pairs(all []transition, step Step) (pairs []transition) {
	for _, first := range all {
		for _, second := range all {
			if both, follows := r.compose(first, second); follows {
				if step == Followed {
					both.to, both.next = first.to, first.next
				}
				pairs = append(pairs, both)
			}
		}
	}
	return pairs
}
