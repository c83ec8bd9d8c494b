package explore

import (
	"pinaka-go/explore/machine"
	"pinaka-go/explore/prove/cycle"
)

// diverges runs an input, and returns a proof that it never stops, or nil.
func (a *analysis) diverges(input machine.Input) *cycle.Divergence {
	const enoughSteps = 2_000_000
	s, err := a.program.StartWith(input)
	if err != nil {
		return nil
	}
	return cycle.Repeats(a.program, s, enoughSteps)
}
