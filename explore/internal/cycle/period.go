package cycle

import (
	"slices"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// The limits of one period.
const (
	mostPaths     = 48
	mostSteps     = 400_000
	stepsPerVisit = 100
	// Each test of a symbol is a query, and an inner loop with a symbolic bound makes no end of them.
	mostSettled     = 32
	settledPerVisit = 16
)

// lap is what one period does to a state.
type lap struct {
	// arrivals are the paths that come back, isolated.
	arrivals []*machine.State
	// escaped says that some path does not come back, or may not. That path is escape, if it is known.
	escaped bool
	escape  *incremental.Path
	// tests are the conditions that the start's path has settled on the way.
	tests []*term.Term
}

// progress is a state's tag during a lap.
type progress struct {
	visits int
	// path is what the forks alone have made of the path. An assumption would add to it, and so hide
	// the runs that it ends.
	path *incremental.Path
}

// runLap follows every path from start, an isolated state, to its period-th visit to the same point.
func runLap(m *machine.Machine, start *machine.State, path *incremental.Path, period int) (l lap) {
	at, s := pointOf(start.Frame), m.Clone(start)
	waiting, settled, gaveUp := []*machine.State{s}, 0, false
	visit := func(s *machine.State) {
		if pointOf(s.Frame) != at || !at.isCall() && !s.Frame.IsIsolated() {
			return
		}
		tag := s.Tag.(progress)
		tag.visits++
		if s.Tag = tag; tag.visits == period {
			l.arrivals, l.escaped = append(l.arrivals, m.Isolate(s)), l.escaped || s.Path != tag.path
			s.Status = machine.Dropped
		}
	}
	s.MarkAbstract()
	s.Path, s.Tag, s.Allowance = path, progress{path: path}, 0
	s.Watcher = &machine.Watcher{
		LoopHead: visit, Called: visit,
		Pruned: func(_ *machine.State, cond *term.Term) {
			l.settled(m.Terms.Not(cond))
			if settled++; settled > mostSettled+settledPerVisit*period {
				l.escaped, gaveUp = true, true
				m.Pause()
			}
		},
		Forked: func(s, sibling *machine.State, _ *term.Term) {
			tag := s.Tag.(progress)
			l.escaped = l.escaped || s.Path.Parent() != tag.path || len(waiting)+len(l.arrivals) > mostPaths
			s.Tag, sibling.Tag = progress{tag.visits, s.Path}, progress{tag.visits, sibling.Path}
			if waiting = append(waiting, sibling); l.escaped {
				m.Pause()
			}
		},
	}
	for end := m.Steps + mostSteps + stepsPerVisit*int64(period); len(waiting) > 0 && !l.escaped; {
		s, waiting = waiting[len(waiting)-1], waiting[:len(waiting)-1]
		if m.Run(s, end-m.Steps); s.Tag.(progress).visits < period && !gaveUp {
			l.escaped, l.escape = true, s.Path
		}
	}
	return l
}

func (l *lap) settled(test *term.Term) {
	const mostTests = 16
	if len(l.tests) < mostTests && !slices.Contains(l.tests, test) {
		l.tests = append(l.tests, test)
	}
}
