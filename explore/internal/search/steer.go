package search

import (
	"slices"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/frontend/ir"
)

// forkSite is the instruction of the user's at which a state waits, and the innermost one.
type forkSite struct{ users, innermost *ir.Instr }

func siteOf(s *machine.State) (site forkSite) {
	if f := s.UserFrame(); f != nil {
		site.users = f.Instr()
	}
	site.innermost = s.Frame.Instr()
	return site
}

// Steer makes a depth-first search go on with the waiting state that is nearest to some goal, as far as its depth allows.
// Each time that a fork's site is chosen it counts as further off,
// so that one which leads nowhere gives way to the others. Of equal states the oldest wins, as the search would come to it last.
func (s *Search) Steer(distance func(*machine.State) int) {
	const perChoice = 40
	w := s.worklist
	if w.breadthFirst || w.distance != nil {
		return
	}
	best, least := -1, 0
	for at, state := range w.ready {
		if state.Status != machine.Running {
			return // a path that has ended may settle the verdict
		}
		if d := distance(state) + perChoice*s.chosen[siteOf(state)]; best < 0 || d < least {
			best, least = at, d
		}
	}
	if best < 0 {
		return
	}
	if s.chosen == nil {
		s.chosen = map[forkSite]int{}
	}
	state := w.ready[best]
	s.chosen[siteOf(state)]++
	w.ready = append(slices.Delete(w.ready, best, best+1), state)
}
