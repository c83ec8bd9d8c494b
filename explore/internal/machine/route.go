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

// Follow runs the program from its start, and at each fork takes the side that the route took.
// Two solvers need not give up on the same queries or pin the same values, so the run may stray.
// Follow returns nil unless it comes to the same place under the very same conditions.
func (p *Program) Follow(route Route) *State {
	conds, importer := route.path.Conds(), p.Machine.Terms.Importer()
	agrees := func(path *incremental.Path) bool {
		if path.Len() > len(conds) {
			return false
		}
		wanted := importer.Import(conds[path.Len()-1])
		return wanted != nil && term.Same(wanted, path.Cond())
	}
	var s *State
	s = p.Start(&Watcher{Forked: func(running, sibling *State, _ *term.Term) {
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
		p.Machine.Run(s, route.end.steps-s.Steps)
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
