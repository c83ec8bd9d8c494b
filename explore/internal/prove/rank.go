package prove

import (
	"slices"
	"time"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// A ranking shows that no run follows the edges of a loop, or of a recursion, for ever. It is a
// sequence of measures. The first never rises, so it can fall only finitely often before it is
// negative; hence an endless run would in the end take only the edges, or parts of edges, on which it
// does not fall. The next measure need not rise only on those, and so on until no cycle is left.

const (
	mostMeasures = 6
	// mostHardMeasures are tried with the whole solver, if linear reasoning finds none.
	mostHardMeasures = 12
	rankingBudget    = 200 * time.Millisecond
)

// measure is an integer, or a float, of the state at each head.
type measure map[*Head]*term.Term

// transition is an edge, or the part of it that the measures so far have left.
type transition struct {
	from, to *Head
	path     *incremental.Path
	next     map[*term.Term]*term.Term
}

// ranker looks for the ranking of one loop or recursion.
type ranker struct {
	program *machine.Program
	heads   []*Head
	entry   *machine.State
	// yield is Options.Yield.
	yield func() bool
}

// rank returns the measures, of which none are needed if the edges form no cycle.
func (r *ranker) rank() (ranking []measure, found bool) {
	var all []transition
	for _, h := range r.heads {
		for _, edge := range h.Edges {
			all = append(all, transition{h, edge.To, edge.State.Path, edge.Next})
		}
	}
	all = onCycles(all)
	candidates := r.candidates(all)
	for left := all; len(left) > 0; {
		next := r.choose(left, &candidates)
		if next == nil || len(ranking) == mostMeasures {
			return nil, false
		}
		ranking, left = append(ranking, next), r.without(next, left)
	}
	for at := len(ranking) - 2; at >= 0; at-- {
		if fewer := slices.Delete(slices.Clone(ranking), at, at+1); r.ranks(fewer, all) {
			ranking = fewer
		}
	}
	return ranking, true
}

// onCycles keeps the transitions that a run can take twice.
func onCycles(all []transition) []transition {
	return slices.DeleteFunc(slices.Clone(all), func(t transition) bool {
		reached := []*Head{t.to}
		for at := 0; at < len(reached); at++ {
			for _, other := range all {
				if other.from == reached[at] && !slices.Contains(reached, other.to) {
					reached = append(reached, other.to)
				}
			}
		}
		return !slices.Contains(reached, t.from)
	})
}

// change returns the conditions that m does not rise over t, and that it falls. All negative
// integers count as one value. A float needs no floor, as there are finitely many.
func (r *ranker) change(m measure, t transition) (holds, falls *term.Term) {
	k := r.program.Machine.Terms
	before, after := m[t.from], k.Substitute(m[t.to], t.next)
	switch {
	case term.Same(before, after):
		return k.Bool(true), k.Bool(false)
	case before.Sort() == term.Float:
		return k.Le(after, before), k.Lt(after, before)
	}
	return k.Or(k.Le(after, before), k.Lt(after, k.Int(0))), k.And(k.Ge(before, k.Int(0)), k.Lt(after, before))
}

// choose takes from the candidates one that rises nowhere, and falls on as many transitions as can be.
func (r *ranker) choose(left []transition, candidates *[]measure) measure {
	falls := r.score(left, *candidates, r.program.Machine.Solver.Implied)
	if slices.Max(falls) < len(left) {
		hard := (*candidates)[:min(len(*candidates), mostHardMeasures)]
		for at, count := range r.score(left, hard, r.impliesEach) {
			falls[at] = max(falls[at], count)
		}
	}
	best := slices.Index(falls, slices.Max(falls))
	if falls[best] <= 0 {
		if made := r.synthesise(left); made != nil {
			return made
		}
		// One that falls for a while may bring the run to where another takes over.
		for best < len(*candidates) && (falls[best] < 0 || !r.mayFall((*candidates)[best], left)) {
			best++
		}
	}
	if best == len(*candidates) {
		return nil
	}
	chosen := (*candidates)[best]
	*candidates = slices.Delete(*candidates, best, best+1)
	return chosen
}

// score counts, for each measure, the transitions on which it falls. It gives -1 to one that may
// rise, and ends with one more -1, so that it is never empty.
func (r *ranker) score(all []transition, measures []measure, implies func(*incremental.Path, []*term.Term) []bool) []int {
	counts := make([]int, len(measures))
	for _, t := range all {
		var standing []int
		var goals []*term.Term
		for at, m := range measures {
			if counts[at] >= 0 {
				holds, falls := r.change(m, t)
				standing, goals = append(standing, at), append(goals, holds, falls)
			}
		}
		shown := make([]bool, len(goals))
		if r.yield() {
			shown = implies(t.path, goals)
		}
		for i, at := range standing {
			switch holds, falls := shown[2*i], shown[2*i+1]; {
			case falls:
				counts[at]++
			case !holds:
				counts[at] = -1
			}
		}
	}
	return append(counts, -1)
}

func (r *ranker) impliesEach(path *incremental.Path, goals []*term.Term) []bool {
	shown := make([]bool, len(goals))
	for at, goal := range goals {
		shown[at] = r.implies(path, goal)
	}
	return shown
}

func (r *ranker) implies(path *incremental.Path, goal *term.Term) bool {
	return r.program.Machine.Solver.Check(path, r.program.Machine.Terms.Not(goal)) == incremental.Unsat
}

func (r *ranker) mayFall(m measure, all []transition) bool {
	return slices.ContainsFunc(all, func(t transition) bool {
		_, falls := r.change(m, t)
		return !r.implies(t.path, r.program.Machine.Terms.Not(falls))
	})
}

// without returns what is left of the transitions where m does not fall.
func (r *ranker) without(m measure, all []transition) (left []transition) {
	for _, t := range all {
		if _, falls := r.change(m, t); !r.program.Machine.Solver.Implied(t.path, []*term.Term{falls})[0] {
			if t.path = r.program.Machine.Solver.Assume(t.path, r.program.Machine.Terms.Not(falls)); t.path != nil {
				left = append(left, t)
			}
		}
	}
	return onCycles(left)
}

// ranks checks a whole ranking.
func (r *ranker) ranks(ranking []measure, left []transition) bool {
	for _, m := range ranking {
		if r.score(left, []measure{m}, r.impliesEach)[0] < 0 {
			return false
		}
		left = r.without(m, left)
	}
	return len(left) == 0
}
