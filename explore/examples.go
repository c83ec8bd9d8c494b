package explore

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/frontend/lazyregexp"
)

// Suite is a few small inputs that together take every branch that was found feasible, without
// failing. The inputs that do fail are the Result's findings.
type Suite struct {
	*Result
	Examples []Example
	// Failures has a test for each finding. One that raises nothing cannot be repeated on CPython.
	Failures []Example
	// Uncovered lists the entry point's lines that no example and no finding runs.
	Uncovered []int
	// Globals lists the module's own names, which the expressions may use.
	Globals []string
	// ImportRoots lists the folders from which the user's modules were imported.
	ImportRoots []string
	// Unseen lists the modules that are imported outside any try statement, and were not found.
	Unseen []string
}

// Example is one call and what it does. Its expressions are for the module's scope.
type Example struct {
	// Earlier are the calls that come first, and bring objects and modules into their state.
	Earlier []EarlierCall
	// Given names some of the arguments. They are evaluated first, in order.
	Given   []Binding
	Call    string
	Use     Use
	Choices []string
	// Outside is what the world must give.
	Outside []OutsideResult
	// Raises is the class of its exception. Without one, Assertions are conditions on `result`, and
	// Effects are conditions on the given names. Those two reach the module by the name Subject.
	Raises              string
	Assertions, Effects []string
	// Clause is a postcondition that the call breaks. It speaks of the given names, and of the
	// result: as Self if that is set, and else as `_` or `__return__`.
	Clause, Self string
	// Lasting says that the call changes the state of a module, which a later one could see.
	Lasting bool
}

// EarlierCall is an expression. Its result goes to the variable Name, if that is set; or it raises the class Raises.
type EarlierCall struct{ Name, Text, Raises string }

// Subject is the name of the module in an Example's assertions.
const Subject = entry.Subject

// Use says what runs an Example's call to its end, and gives `result`.
type Use string

// The uses.
const (
	AsValue     Use = "value"
	AsStatement Use = "statement" // the call is an assignment or a deletion, and has no result
	AsList      Use = "list"      // `list(call)`
	AsCoroutine Use = "await"     // `asyncio.run(call)`
	AsContext   Use = "with"      // `with call as result: pass`
)

// Examples checks the target for all its failures, and collects inputs that cover its branches.
func Examples(ctx context.Context, target Target, options Options) (*Suite, error) {
	if target.Function == "" {
		return nil, errors.New("tests are written for functions only")
	}
	target.writesCalls = true
	options.AllFindings, options.Prove, options.Merge, options.Jobs = true, false, false, 1
	result, suite, err := produce(ctx, target.sharingImports(options), options, func(a *analysis) (suite Suite, _ error) {
		c := a.cover()
		c.coverWithHistories()
		suite.Globals, suite.ImportRoots, suite.Uncovered = a.program.Globals(), a.program.Machine.Importer.Roots(), c.uncoveredLines()
		suite.Unseen = a.program.Machine.UnseenModules()
		for _, chosen := range c.withOrdinary(c.fewest()) {
			suite.Examples = append(suite.Examples, chosen.example)
		}
		for _, finding := range a.result.Findings {
			suite.Failures = append(suite.Failures, c.failure(finding))
		}
		return suite, nil
	})
	suite.Result = result
	return &suite, err
}

// stepsForTest bounds the test of a run that took some steps.
func stepsForTest(s *machine.State) int64 { return 2*s.Steps + 1_000_000 }

// describe returns the test that repeats a concrete run.
func (a *analysis) describe(s *machine.State, input entry.Input) (Example, bool) {
	if s.HasThreads() || s.Kind == machine.Deadlock || s.IsUnretrieved() { // a test could not force the schedule, or would not see the failure
		return Example{}, false
	}
	test, ok := a.program.TestCase(input, s.Outcome, stepsForTest(s))
	example := exampleOf(test, input)
	example.Outside = s.OutsideResults()
	return example, ok && s.UnseenModule() == "" // a test would call the real code
}

func exampleOf(test entry.TestCase, input entry.Input) Example {
	example := Example{
		Call: test.Call, Use: Use(test.Use), Choices: input.Choices.Texts(machine.Nondet),
		Raises: test.Raises, Assertions: test.Result, Effects: test.Effects, Clause: test.Clause, Self: test.Self, Lasting: test.Lasting,
	}
	for _, call := range input.Earlier {
		example.Earlier = append(example.Earlier, EarlierCall(call))
	}
	for at, name := range test.Variables {
		example.Given = append(example.Given, Binding{name, input.Values[at]})
	}
	return example
}

// describeFailure returns the test that shows a finding.
func (a *analysis) describeFailure(f Finding) Example {
	const mostSteps = 20_000_000
	input := entry.Input{Earlier: f.earlier, Choices: append(machine.ChoicesOf(machine.Nondet, f.Choices), machine.ChoicesOf(machine.Outside, f.draws)...)}
	for _, binding := range f.Inputs {
		input.Values = append(input.Values, binding.Value)
	}
	if s, err := a.program.StartWith(input); err == nil && len(f.RandomChoices) == 0 && f.Unseen == "" && f.Schedule == nil && f.Kind != machine.Deadlock {
		a.program.Machine.Run(s, mostSteps)
		if example, ok := a.describe(s, input); ok && example.Raises != "" && a.isFailure(s.Outcome) {
			return example
		}
		if test, ok := a.program.ClauseTestCase(input, s.Clause, stepsForTest(s)); ok {
			example := exampleOf(test, input)
			example.Outside = f.Outside
			return example
		}
	}
	return Example{Call: f.Call, Use: AsValue, Choices: f.Choices}
}

// emptyInput matches a zero, or an empty string or container.
var emptyInput = lazyregexp.New(`(^|[^\w.])0(\.0)?($|[^\w.])|''|\[\]|\{\}|(^|\W)\(\)`)

// isOrdinary reports whether an input is short and has no empty part.
func isOrdinary(input entry.Input) bool {
	const longest = 80
	text := strings.Join(input.Values, ", ")
	return len(text) <= longest && len(input.Earlier) == 0 && !emptyInput().MatchString(text)
}

// withOrdinary adds a call on ordinary values if there is none. Shrinking leaves zeros, on which
// `2 * n` and `3 * n` agree.
func (c *coverage) withOrdinary(chosen []*candidate) []*candidate {
	if c.ordinary == nil || slices.ContainsFunc(chosen, func(one *candidate) bool { return one.ordinary }) {
		return chosen
	}
	if len(chosen) == 1 && maps.Equal(chosen[0].goals, c.ordinary.goals) {
		chosen = nil
	}
	return append(chosen, c.ordinary)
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
