package explore

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"pinaka-go/explore/machine"
	"pinaka-go/explore/object"
	"pinaka-go/incremental/term"
)

// tryGuess runs the input that an abstract failure suggests. Most such inputs do not fail.
func (c *checker) tryGuess(s *machine.State, model *term.Model) {
	if input, err := c.program.Spell(s, model); err == nil {
		c.tryInput(input)
	}
}

// tryInput reports an input if it soon fails, or fails while its calls keep getting deeper.
func (c *checker) tryInput(input machine.Input) {
	const stepsPerLook = 150_000
	s, err := c.program.StartWith(input)
	if err != nil || c.isSettled() {
		return
	}
	for depth := int32(0); s.Status == machine.Running && (depth == 0 || s.Frame.Depth > depth+1); {
		depth = s.Frame.Depth
		c.program.Run(s, stepsPerLook)
	}
	if c.isFailure(s.Outcome) {
		_ = c.replay(input, s.Steps) // a guess that does not replay shows nothing
	}
}

// tryLargeInputs looks for a recursion that goes as deep as an input is large. The search would
// need a thousand nested calls to get there.
func (c *checker) tryLargeInputs() {
	const tries = 48
	limit := c.options.RecursionLimit
	if limit == 0 || limit > 100_000 || !c.options.Trials || c.options.MaxDepth > 0 {
		return
	}
	random, parameters := rand.New(rand.NewPCG(1, 2)), c.program.Varying()
	tried := map[string]bool{}
	for try := range tries {
		var input machine.Input
		for _, parameter := range parameters {
			value := parameter.Shape.Sample(random, try%4)
			if large := largeValues(parameter.Shape, limit+limit/10); len(large) > 0 && (try < len(large) || random.IntN(2) == 0) {
				value = large[try%len(large)]
			}
			input.Values = append(input.Values, value)
		}
		if text := strings.Join(input.Values, ", "); !tried[text] && c.ctx.Err() == nil {
			tried[text] = true
			c.tryInput(input)
		}
	}
}

// largeValues writes some values of a shape whose size is n or more.
func largeValues(shape object.Shape, n int) (values []string) {
	patterns := map[string][]string{
		"int":         {"N", "-N", "3 * N", "10 ** N", "-10 ** N"},
		"float":       {"N.0", "-N.0", "1e308"},
		"str":         {"'a' * N", "'1' * N", "'a' * 2 * N", "'ab' * N"},
		"list[int]":   {"[*range(N)]", "[0] * N", "[*range(N, 0, -1)]", "[1] * 2 * N"},
		"list[float]": {"[n / 1 for n in range(N)]", "[0.0] * N"},
		"list[str]":   {"['a'] * N"},
	}
	for member := range strings.SplitSeq(shape.String(), " | ") {
		for _, pattern := range patterns[member] {
			values = append(values, strings.ReplaceAll(pattern, "N", fmt.Sprint(n)))
		}
	}
	return values
}
