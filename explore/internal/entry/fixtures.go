package entry

import (
	"slices"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/frontend"
)

// requireNoFixtures refuses a test that takes a fixture, or has one run unasked. Its value is not ours to choose, and its
// setup may change anything, so even one that the test does not read rules out a verdict.
func (p *Program) requireNoFixtures(entry frontend.Entry) error {
	for _, name := range p.Module.Fixtures(entry) {
		if !slices.ContainsFunc(p.Types, func(declared ParameterType) bool { return declared.Name == name }) {
			return machine.NotRunnable(machine.Outcome{Status: machine.Cut, Line: entry.Code.Line},
				"pytest supplies "+name+", and its fixtures and marks are not run; --input '"+name+":TYPE' makes it an input")
		}
	}
	if mark := p.Module.Excuse(entry); mark != "" {
		return machine.NotRunnable(machine.Outcome{Status: machine.Cut, Line: entry.Code.Line}, "the test need not pass, as it is marked @"+mark)
	}
	if setup := p.Module.SetupBefore(entry); setup != "" {
		return machine.NotRunnable(machine.Outcome{Status: machine.Cut, Line: entry.Code.Line}, "the test's setup is not run: "+setup)
	}
	return nil
}
