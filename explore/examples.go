package explore

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"pinaka-go/explore/machine"
)

// Suite is a few small inputs that together take every branch that was found feasible, without
// failing. The inputs that do fail are the Result's findings.
type Suite struct {
	*Result
	Examples []Example
	// Uncovered lists the entry point's lines that no example and no finding runs.
	Uncovered []int
	// Globals lists the module's own names, which the expressions may use.
	Globals []string
	// CallByName is the call whose arguments are variables named as the parameters.
	CallByName string
	Generator  bool
}

// Example is one call and what it does. Its expressions are for the module's scope.
type Example struct {
	// Given names the arguments that the call changes. They are evaluated first, in order.
	Given   []Binding
	Call    string
	Choices []string
	// Raises is the class of a deliberate exception. Without one, Assertions are conditions on
	// `result` and on the given names.
	Raises     string
	Assertions []string
}

// Examples checks the target for all its failures, and collects inputs that cover its branches.
func Examples(ctx context.Context, target Target, options Options) (*Suite, error) {
	if target.Function == "" {
		return nil, errors.New("tests are written for functions only")
	}
	options.AllFindings, options.Prove, options.Merge, options.Jobs = true, false, false, 1
	result, suite, err := produce(ctx, target, options, func(a *analysis) (suite Suite, _ error) {
		c := a.cover()
		suite.Globals, suite.Uncovered = a.program.Globals(), c.uncoveredLines()
		var names []string
		for _, parameter := range a.program.Varying() {
			names = append(names, parameter.Name)
		}
		suite.CallByName, suite.Generator = a.program.CallText(names), a.program.Code.IsGenerator
		for _, chosen := range c.fewest() {
			suite.Examples = append(suite.Examples, chosen.example)
		}
		return suite, nil
	})
	suite.Result = result
	return &suite, err
}

// describe says what a concrete run that has ended without failing did.
func (a *analysis) describe(s *machine.State, input machine.Input) (example Example, ok bool) {
	p := a.program
	example = Example{Call: p.CallText(input.Values), Choices: input.Choices}
	if s.Status == machine.Raised {
		example.Raises = p.NameableClass(s)
		return example, example.Raises != ""
	}
	given := func(parameter string) string { return parameter + "_given" }
	result, changed, err := p.Expectations(input, 100*s.Steps+1_000_000, given)
	example.Assertions = result
	// Later arguments may use the names that earlier ones bind, so all up to a changed one are named.
	values, varying := slices.Clone(input.Values), p.Varying()
	for at, parameter := range slices.Backward(varying) {
		if len(changed[parameter.Name]) > 0 || len(example.Given) > 0 {
			example.Given = slices.Insert(example.Given, 0, Binding{given(parameter.Name), values[at]})
			example.Assertions = slices.Insert(example.Assertions, len(result), changed[parameter.Name]...)
			values[at] = given(parameter.Name)
		}
	}
	example.Call = p.CallText(values)
	return example, err == nil && len(example.Assertions) > 0
}

// fewest picks greedily the candidate that covers most of what is left, then drops any that the others make needless.
func (c *coverage) fewest() []*candidate {
	slices.SortStableFunc(c.candidates, func(a, b *candidate) int { return cmp.Compare(a.size, b.size) })
	covering := map[goal]int{}
	count := func(one *candidate, wanted int) (n int) {
		for g := range one.goals {
			if covering[g] == wanted {
				n++
			}
		}
		return n
	}
	change := func(one *candidate, by int) {
		for g := range one.goals {
			covering[g] += by
		}
	}
	var chosen []*candidate
	for len(c.candidates) > 0 {
		best := slices.MaxFunc(c.candidates, func(a, b *candidate) int { return cmp.Compare(count(a, 0), count(b, 0)) })
		if count(best, 0) == 0 {
			break
		}
		chosen = append(chosen, best)
		change(best, 1)
	}
	chosen = slices.DeleteFunc(chosen, func(one *candidate) bool {
		needless := count(one, 1) == 0
		if needless {
			change(one, -1)
		}
		return needless
	})
	slices.SortStableFunc(chosen, func(a, b *candidate) int { return cmp.Compare(a.size, b.size) })
	return chosen
}
