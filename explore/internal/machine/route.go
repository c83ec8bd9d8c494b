package machine

import (
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// Route tells another machine how to come to a running state. It never changes, so it may cross goroutines.
type Route struct {
	path *incremental.Path
	end  place
}

// place is how far a state has come.
type place struct {
	steps int64
	forks int32
	line  int32
	pc    int32
	op    ir.Op
}

func (s *State) place() place {
	in := s.Frame.Instr()
	return place{s.Steps, s.Forks, in.Line, s.Frame.PC, in.Op}
}

// Route returns the way from the start of the program to s, which is running.
func (s *State) Route() Route { return Route{s.Path, s.place()} }

// Follow runs a program from the state that start returns, and at each fork takes the side that the route took.
// Two solvers need not give up on the same queries or pin the same values, so the run may stray.
// Follow returns nil unless it comes to the same place under the very same conditions.
func (m *Machine) Follow(route Route, start func(*Watcher) *State) *State {
	conds, importer := route.path.Conds(), m.Terms.Importer()
	agrees := func(path *incremental.Path) bool {
		if path.Len() > len(conds) {
			return false
		}
		wanted := importer.Import(conds[path.Len()-1])
		return wanted != nil && term.Same(wanted, path.Cond())
	}
	var s *State
	s = start(&Watcher{Forked: func(running, sibling *State, _ *term.Term) {
		if agrees(running.Path) {
			return
		}
		if agrees(sibling.Path) {
			s = sibling
		}
		panic(dropped)
	}})
	// A route that ends at a fork ends one step before the instruction that forks.
	for s.Status == Running && s.Steps <= route.end.steps && (s.Steps < route.end.steps || s.Path.Len() < len(conds)) {
		m.Run(s, route.end.steps-s.Steps)
	}
	if s.Status != Running || s.place() != route.end || s.Path.Len() != len(conds) {
		return nil
	}
	for path := s.Path; path.Len() > 0; path = path.Parent() {
		if !agrees(path) {
			return nil
		}
	}
	return s
}

// Follow puts s on the path of a state of the other version, which has gone further.
func (s *State) Follow(ahead *State) {
	s.Path, s.Approximated, s.Watcher = ahead.Path, ahead.Approximated, ahead.Watcher
	s.Steps = max(s.Steps, ahead.Steps) // which keeps the arbitrary symbols apart
	s.Forks, s.Depth, s.DeepAt = ahead.Forks, ahead.Depth, ahead.DeepAt
}
