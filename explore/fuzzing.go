package explore

import (
	"slices"
	"time"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/fuzz"
	"pinaka-go/explore/internal/machine"
)

// The fuzzer takes turns with a search that does not end soon. It gets as much as the search while some
// statement is unreached or some failure lacks an input, and it still comes to new branches.

const (
	// effortPerSecond is about how many instructions run in a second.
	effortPerSecond = 15_000_000
	// leastFuzzing is an effort that repays reading the examples.
	leastFuzzing = 400_000
	mostFuzzing  = 12_000_000 // once the search has ended
)

func (c *checker) takeFuzzingTurn() {
	var spent, lastGain int64
	if c.fuzzer != nil {
		spent, lastGain = c.fuzzer.Effort, c.fuzzer.LastGain
	}
	due := c.effort() - spent + int64(c.program.Machine.Solver.Stats().Time.Seconds()*effortPerSecond)
	switch {
	case c.gap == nil && len(c.pending) == 0 && !slices.Contains(c.program.Code.Reached, false):
		due /= 16
	case spent > 4*lastGain+8*leastFuzzing:
		due /= 3
	default:
		due = max(due, leastFuzzing)
	}
	if due >= leastFuzzing {
		c.fuzz(func(f *fuzz.Fuzzer) bool { return f.Effort < due }, max(time.Since(c.started), 2*longestWait))
	}
}

// fuzzToTheEnd goes on for as long as it pays, where the search has left a question open.
func (c *checker) fuzzToTheEnd() {
	most := forever
	if c.options.Timeout > 0 {
		most = c.options.Timeout / 3
	}
	c.fuzz(func(f *fuzz.Fuzzer) bool { return f.Effort < min(3*f.LastGain+leastFuzzing, mostFuzzing) }, most)
}

func (c *checker) fuzz(goesOn func(*fuzz.Fuzzer) bool, most time.Duration) {
	began := time.Now()
	isDone := func() bool { return c.isSettled() || c.ctx.Err() != nil || time.Since(began) > most }
	if !c.mayTrySamples() || len(c.program.Varying()) == 0 || isDone() {
		return
	}
	if c.fuzzer == nil {
		c.fuzzer = fuzz.New(c.program)
	}
	for f := c.fuzzer; goesOn(f) && !f.IsExhausted() && !isDone(); {
		if s, input := f.Try(); s != nil && c.isNewFailure(s) && c.program.Misfit(s) == "" && f.IsFresh(s) {
			input.Values = f.Shrink(func(values []string) bool {
				return c.failsAlike(entry.Input{Values: values, Choices: input.Choices}, s)
			})
			_ = c.confirm(input, s.Steps) // a run that does not replay shows nothing
		}
	}
}

// failsAlike reports whether an input fails as an earlier run has.
func (c *checker) failsAlike(input entry.Input, earlier *machine.State) bool {
	s, err := c.program.StartWith(input)
	if err != nil {
		return false
	}
	s.Orders = &machine.Orders{}
	c.program.Machine.Run(s, stepsPerTrial+earlier.Steps-c.program.ImportSteps())
	return s.Kind == earlier.Kind && s.Line == earlier.Line && c.isFailure(s.Outcome)
}
