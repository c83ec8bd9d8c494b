package explore

import (
	"math/rand/v2"
	"slices"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
)

// trials runs small and boundary inputs concretely. That is cheap, and it finds failures behind
// operations that the solver cannot see through. It never proves anything.
type trials struct {
	random *rand.Rand
	done   int
}

const (
	trialsPerTurn = 24
	finalTrials   = 400
	stepsPerTrial = 40_000
)

// mayTrySamples is false under a bound, where the verdict is about what lies within it.
func (c *checker) mayTrySamples() bool {
	return c.options.Trials && c.options.Unroll == NoBound && c.options.MaxDepth == 0 && c.options.MaxPaths == 0
}

func (c *checker) runTrials(n int) {
	t := &c.trials
	if !c.mayTrySamples() {
		return
	}
	if t.random == nil {
		t.random = rand.New(rand.NewPCG(1, 1))
	}
	for steps := int64(n) * stepsPerTrial / 8; n > 0 && steps > 0 && !c.isSettled() && c.ctx.Err() == nil; n-- {
		size := t.done % min(2+t.done/6, 8)
		t.done++
		s, values, err := c.program.StartSample(t.random, size)
		if err != nil {
			continue
		}
		s.Orders = &machine.Orders{}
		c.program.Machine.Run(s, stepsPerTrial)
		steps -= s.Steps - c.program.ImportSteps()
		if input := entry.InputOf(s, values); len(input.Values)+len(input.Choices) == 0 {
			n = 0 // every trial would be this one
		}
		if c.isFailure(s.Outcome) && !c.isReported(s.Outcome) {
			_ = c.confirm(c.simplest(entry.InputOf(s, values), s), s.Steps) // a trial that does not replay shows nothing
		}
	}
}

// simplest tries shorter values for one parameter at a time, and keeps those that fail alike.
func (c *checker) simplest(input entry.Input, failure *machine.State) entry.Input {
	const triesPerParameter = 24
	for at, parameter := range c.program.Varying() {
		for try := range triesPerParameter {
			candidate := input
			candidate.Values = slices.Clone(input.Values)
			candidate.Values[at] = parameter.Shape.Sample(c.trials.random, try/6)
			if len(candidate.Values[at]) >= len(input.Values[at]) {
				continue
			}
			if c.failsAlike(candidate, failure) {
				input = candidate
			}
		}
	}
	return input
}
