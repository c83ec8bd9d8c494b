package explore

import (
	"errors"
	"strings"

	"pinaka-go/explore/internal/machine"
)

// TestRun is the case of a test that fails.
type TestRun struct {
	// Arguments are those that pytest and Hypothesis have supplied. The value of a fixture is written `...`.
	Arguments []Binding
	// Example is a decorator that makes Hypothesis try them, if they can be written.
	Example string
	// Parameters gives the request.param of each fixture that has one, and Drawn the results of data.draw().
	Parameters []Binding
	Drawn      []string

	// With these the prelude's runner makes the same run on CPython.
	Plan      string
	Conftests []string
	Draws     []string
}

// describeTest adds to a finding how its test was run. A test is written for the files and the packages
// that it has, so a failure that needs anything from outside is an error and no finding.
func (a *analysis) describeTest(f *Finding, s *machine.State) error {
	plan, records := a.program.Test, s.TestRecords()
	switch {
	case plan == nil:
		return nil
	case f.Unseen != "":
		return errors.New("the test uses " + f.Unseen + ", which is not seen")
	case len(f.Outside) > 0:
		return errors.New("the test may rely on what " + f.Outside[0].Call + " gives")
	}
	run := &TestRun{Plan: plan.Text, Conftests: plan.Conftests}
	generated, exact := []string{}, true
	for _, record := range records {
		binding := Binding{record.Name, record.Text}
		switch record.Kind {
		case machine.Generated:
			run.Arguments, generated = append(run.Arguments, binding), append(generated, record.Name+"="+record.Text)
		case machine.Argument:
			run.Arguments = append(run.Arguments, binding)
		case machine.Parameter:
			run.Parameters = append(run.Parameters, binding)
		case machine.DrawInBody:
			run.Drawn = append(run.Drawn, record.Text)
		case machine.RawDraw:
			run.Draws = append(run.Draws, record.Text)
		case machine.Inexact:
			exact = false
		case machine.Callee:
		}
	}
	if exact && len(generated) > 0 {
		run.Example = "@example(" + strings.Join(generated, ", ") + ")"
	}
	f.Test, f.Call = run, a.program.TestCallText(records)
	return nil
}
