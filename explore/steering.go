package explore

import (
	"maps"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/reach"
)

// steering turns a search that does not end soon toward the entry point's unreached lines, or else toward
// the forks that it has left behind. It changes only the order of the paths.
type steering struct {
	nextEffort int64
	unreached  map[int32]bool
	compass    *reach.Compass

	// streak counts the latest paths in a row that have met the same cut.
	streak  int
	lastCut machine.Outcome
	// isFutile says that the search has been given up for that.
	isFutile bool
}

const (
	effortPerSteer = 20_000
	longestStreak  = 5_000
)

func (c *checker) steer() {
	s := &c.steering
	if c.turns.calls == 0 || c.effort() < s.nextEffort || c.options.MaxPaths > 0 {
		return
	}
	unreached, file := map[int32]bool{}, c.program.Code.File
	for _, line := range unreachableLines(c.program.Code) {
		unreached[int32(line)] = true
	}
	// Each turn leaves the siblings of a path waiting, so they come ever less often.
	pause := c.effort() / 64
	if len(unreached) == 0 {
		pause = c.effort() / 4
	}
	s.nextEffort = c.effort() + max(pause, effortPerSteer)
	if s.compass == nil || !maps.Equal(unreached, s.unreached) {
		s.unreached, s.compass = unreached, &reach.Compass{IsGoal: func(in string, line int32) bool { return unreached[line] && in == file }}
	}
	c.search.Steer(s.compass.Distance)
}

// meetsOneCut hears of a path's end. It reports whether none has returned, and so many have met one cut that the rest will too.
func (c *checker) meetsOneCut(ended *machine.State) bool {
	s := &c.steering
	if ended.Status == machine.Dropped {
		return false
	}
	if s.streak++; ended.Status != machine.Cut || ended.Cut.Kind != object.Unmodelled || ended.Line != s.lastCut.Line || ended.Cut.Why != s.lastCut.Cut.Why {
		s.streak, s.lastCut = 0, ended.Outcome
	}
	s.isFutile = s.streak >= longestStreak && c.result.Paths.Returned == 0 && c.search.Waiting() > 0
	return s.isFutile
}
