package explore

import (
	"fmt"

	"go.uber.org/zap"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// stepsPerSlice is how long a state runs before the search looks up from it.
const stepsPerSlice = 1 << 18

// search explores the paths of one program. What becomes of them is its client's business.
type search struct {
	*analysis
	worklist *worklist
	// watcher is shared by all states. A client may add to it before run.
	watcher *machine.Watcher
	// ended gets each path that has ended, and returns whether to go on.
	ended func(*machine.State) bool
	// goesOn, if set, gets each such path first, and may return a state that continues it.
	goesOn func(*machine.State) *machine.State
	// between, if set, is called between slices, and returns whether to go on.
	between func() bool
	// merger, if set, joins the sides of each fork again.
	merger *merger

	// halt says why the search stopped with states left, if a budget ran out.
	halt *machine.Outcome
}

func (a *analysis) newSearch(ended func(*machine.State) bool) *search {
	s := &search{analysis: a, worklist: newWorklist(a.options.Strategy), ended: ended}
	if a.merging {
		s.merger = &merger{analysis: a, worklist: s.worklist}
	}
	s.watcher = &machine.Watcher{
		Forked: s.forked,
		Pruned: func(*machine.State, *term.Term) { a.result.Paths.Pruned++ },
	}
	return s
}

func (s *search) forked(_, sibling *machine.State, _ *term.Term) {
	if s.merger != nil && s.merger.takes(sibling) {
		return
	}
	s.worklist.add(sibling)
	if s.worklist.breadthFirst {
		s.program.Machine.Pause()
	}
}

// run explores from root. It reports whether every path has ended.
func (s *search) run(root *machine.State) (complete bool) {
	s.worklist.add(root)
	for state := s.worklist.take(); state != nil; state = s.worklist.take() {
		spent := s.program.Machine.Run(state, stepsPerSlice)
		if s.merger != nil {
			state = s.merger.converge(state)
		}
		switch {
		case state.Status == machine.Cut && state.Cut.Kind == object.Stopped:
			s.halt = &state.Outcome
			return false
		case state.Status != machine.Running && s.continues(state):
		case state.Status != machine.Running:
			s.count(state)
			if !s.ended(state) {
				return false
			}
		case spent:
			s.worklist.postpone(state)
		default:
			s.worklist.add(state)
		}
		if s.worklist.size() > 0 && (!s.withinBudget() || s.between != nil && !s.between()) {
			return false
		}
	}
	return true
}

func (s *search) continues(ended *machine.State) bool {
	if s.goesOn == nil {
		return false
	}
	next := s.goesOn(ended)
	if next != nil {
		s.worklist.add(next)
	}
	return next != nil
}

func (s *search) count(state *machine.State) {
	switch paths := &s.result.Paths; state.Status {
	case machine.Returned:
		paths.Returned++
	case machine.Raised, machine.Broken:
		paths.Raised++
	case machine.Cut:
		paths.Cut++
	default:
		paths.Pruned++
	}
	if entry := s.options.Log.Check(zap.DebugLevel, "path ended"); entry != nil {
		entry.Write(zap.Stringer("status", state.Status), zap.String("kind", state.Kind), zap.String("cut", state.Cut.Why),
			zap.Int32("line", state.Line), zap.Int("conditions", state.Path.Len()), zap.Int("waiting", s.worklist.size()))
	}
}

func (s *search) withinBudget() bool {
	if s.merger != nil && s.merger.isOverdue() {
		s.stop(object.Undecided, "the merged search takes too long")
	}
	paths := s.result.Paths
	if most := s.options.MaxPaths; most > 0 && paths.Returned+paths.Raised+paths.Cut >= most {
		s.stop(object.Bounded, fmt.Sprintf("the search stopped after %d paths", most))
	}
	return s.halt == nil
}

func (s *search) stop(kind object.CutKind, why string) {
	s.halt = &machine.Outcome{Status: machine.Cut, Cut: object.Cut{Kind: kind, Why: why}}
}
