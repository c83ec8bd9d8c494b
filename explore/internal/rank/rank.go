// Package rank finds ranking functions, which show that no run follows the transitions of a loop or
// a recursion for ever. It knows terms and the solver, and nothing of Python. It is not API.
//
// A ranking is lexicographic: a sequence of measures, chosen greedily as by Alias, Darte, Feautrier
// and Gonnord ("Multi-dimensional Rankings, Program Termination, and Complexity Bounds of Flowchart
// Programs", 2010). The first measure never rises, so it can fall only finitely often before it is
// negative. An endless run would thus in the end take only the transitions, or parts of them, on which
// it does not fall. The next measure need not rise only on those, and so on until no cycle is left.
// All negative values count as one, so this includes multiphase ranking functions (Ben-Amram and
// Genaim, "On Multiphase-Linear Ranking Functions", 2017).
//
// Measures are guessed from the guards and the variables. If no guess serves, a linear one is found
// by counterexample-guided synthesis.
//
// Where that fails, FindPhases refines the control flow: it asks which transitions can follow which,
// and ranks each strongly connected component apart, if need be two transitions at a time.
package rank

import (
	"slices"
	"time"

	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

const (
	mostMeasures = 6
	// mostHardMeasures are tried with the whole solver, if linear reasoning finds none.
	mostHardMeasures = 12
	rankingBudget    = 200 * time.Millisecond
)

// System is a transition system: the heads of one loop or recursion, and the ways between them.
type System struct {
	Locations []*Location
	// IsFixed reports whether a symbol that is no variable keeps its value throughout a run.
	IsFixed func(*term.Symbol) bool
}

// Location is a node of a System.
type Location struct {
	Variables []Variable
	// Invariant only suggests measures. What is to be assumed must be on the paths of the edges.
	Invariant []*term.Term
	// Prefix counts the conditions that hold on arrival. The rest of an edge's path is its guard.
	Prefix int
	Edges  []Edge
}

// Variable is a number or a truth value that a transition may change.
type Variable struct {
	Key    string // is the same for the same variable in each location
	Symbol *term.Term
	// Hidden says that the user's program cannot read it. Synthesis uses such a one only if a guard does.
	Hidden bool
}

// Edge is one path from a location to the next.
type Edge struct {
	To   *Location
	Path *incremental.Path
	// Next gives each variable of To its new value, in terms of the old.
	Next map[*term.Term]*term.Term
}

// Measure is one component of a ranking function: an integer, or a float, for each location.
type Measure map[*Location]*term.Term

// transition is an edge, or the part of it that the measures so far have left.
type transition struct {
	from, to *Location
	path     *incremental.Path
	next     map[*term.Term]*term.Term
}

// guard returns the conditions that the transition adds to those of its source.
func (t transition) guard() []*term.Term { return t.path.Conds()[min(t.from.Prefix, t.path.Len()):] }

// ranker looks for the ranking of one system.
type ranker struct {
	System
	terms  *term.Table
	solver *incremental.Solver
	yield  func() bool
	copies map[*term.Symbol]bool // see renaming
}

// newRanker also returns the transitions that are to be ranked.
func newRanker(terms *term.Table, solver *incremental.Solver, system System, yield func() bool) (*ranker, []transition) {
	var all []transition
	for _, from := range system.Locations {
		for _, edge := range from.Edges {
			all = append(all, transition{from, edge.To, edge.Path, edge.Next})
		}
	}
	return &ranker{system, terms, solver, yield, map[*term.Symbol]bool{}}, onCycles(all)
}

// Find returns a lexicographic ranking function, which is empty if the edges form no cycle.
// It calls yield often, and soon gives up once that returns false.
func Find(terms *term.Table, solver *incremental.Solver, system System, yield func() bool) (ranking []Measure, found bool) {
	r, all := newRanker(terms, solver, system, yield)
	candidates := r.candidates(all)
	for left := all; len(left) > 0; {
		next := r.choose(left, &candidates)
		if next == nil || len(ranking) == mostMeasures {
			return nil, false
		}
		ranking, left = append(ranking, next), r.without(next, left)
	}
	// A greedy choice may have been made needless by a later one.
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
		reached := []*Location{t.to}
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
func (r *ranker) change(m Measure, t transition) (holds, falls *term.Term) {
	k := r.terms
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
func (r *ranker) choose(left []transition, candidates *[]Measure) Measure {
	falls := r.score(left, *candidates, r.solver.Implied)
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
		// A multiphase ranking: a measure that falls for a while may bring the run to where another takes over.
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
func (r *ranker) score(all []transition, measures []Measure, implies func(*incremental.Path, []*term.Term) []bool) []int {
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
	return r.solver.Check(path, r.terms.Not(goal)) == incremental.Unsat
}

func (r *ranker) mayFall(m Measure, all []transition) bool {
	return slices.ContainsFunc(all, func(t transition) bool {
		_, falls := r.change(m, t)
		return !r.implies(t.path, r.terms.Not(falls))
	})
}

// without returns what is left of the transitions where m does not fall.
func (r *ranker) without(m Measure, all []transition) (left []transition) {
	for _, t := range all {
		if _, falls := r.change(m, t); !r.solver.Implied(t.path, []*term.Term{falls})[0] {
			if t.path = r.solver.Assume(t.path, r.terms.Not(falls)); t.path != nil {
				left = append(left, t)
			}
		}
	}
	return onCycles(left)
}

// ranks checks a whole ranking.
func (r *ranker) ranks(ranking []Measure, left []transition) bool {
	for _, m := range ranking {
		if r.score(left, []Measure{m}, r.impliesEach)[0] < 0 {
			return false
		}
		left = r.without(m, left)
	}
	return len(left) == 0
}
