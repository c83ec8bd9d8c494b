package explore

import (
	"slices"

	"pinaka-go/explore/internal/entry"
)

// An input is run for as long as its calls go deeper within so many steps.
const shortLook, longLook = 20_000, 150_000

// tryLargeInputs looks for a recursion that goes as deep as an input is large. The search would
// need a thousand nested calls to get there.
func (c *checker) tryLargeInputs() {
	limit := c.options.RecursionLimit
	if limit == 0 || limit > 100_000 || !c.options.Trials || c.options.MaxDepth > 0 {
		return
	}
	inputs := c.program.LargeInputs(limit + limit/10)
	for _, steps := range []int64{shortLook, longLook} { // those that go deep at once need not wait for the slow ones
		inputs = slices.DeleteFunc(inputs, func(input entry.Input) bool { return c.ctx.Err() != nil || c.tryInput(input, steps) })
	}
}
