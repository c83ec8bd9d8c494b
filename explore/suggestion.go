package explore

import (
	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/incremental/term"
)

// tryModel runs the input that an abstract failure suggests. Most such inputs do not fail.
func (c *checker) tryModel(s *machine.State, model *term.Model) {
	if input, err := c.program.Spell(s, model); err == nil {
		c.tryInput(input, longLook)
	}
}

// tryInput reports an input if it soon fails, or fails while its calls keep getting deeper.
func (c *checker) tryInput(input entry.Input, stepsPerLook int64) (ended bool) {
	s, err := c.program.StartWith(input)
	if err != nil || c.isSettled() {
		return true
	}
	for depth := int32(0); s.Status == machine.Running && (depth == 0 || s.Frame.Depth > depth+1); {
		depth = s.Frame.Depth
		c.program.Machine.Run(s, stepsPerLook)
	}
	if c.isFailure(s.Outcome) {
		_ = c.replay(input, s.Steps) // an input that does not replay shows nothing
	}
	return s.Status != machine.Running
}
