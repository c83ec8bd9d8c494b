package explore

// tryLargeInputs looks for a recursion that goes as deep as an input is large. The search would
// need a thousand nested calls to get there.
func (c *checker) tryLargeInputs() {
	limit := c.options.RecursionLimit
	if limit == 0 || limit > 100_000 || !c.options.Trials || c.options.MaxDepth > 0 {
		return
	}
	for _, input := range c.program.LargeInputs(limit + limit/10) {
		if c.ctx.Err() == nil {
			c.tryInput(input)
		}
	}
}
