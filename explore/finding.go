package explore

import (
	"errors"
	"slices"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
)

func siteOf(o machine.Outcome) failureSite { return failureSite{o.FindingKind(), o.File, int(o.Line)} }

func (a *analysis) hasFinding(o machine.Outcome) bool {
	return slices.ContainsFunc(a.result.Findings, func(f Finding) bool { return f.site() == siteOf(o) })
}

// isReported reports whether a failure has a finding, and no better input is sought for it.
func (a *analysis) isReported(o machine.Outcome) bool {
	return slices.ContainsFunc(a.result.Findings, func(f Finding) bool { return f.site() == siteOf(o) && !a.mayImprove(f) })
}

var errPasses = errors.New("the solver's input does not fail when it is run")

// confirm replays an input, from the very text that the user will get, and reports it if it fails.
// The run that suggested it took the given number of steps.
func (a *analysis) confirm(input entry.Input, steps int64) error {
	s, err := a.program.StartWith(input)
	if err != nil {
		return err
	}
	var trace *tracer
	if a.options.Trace {
		trace = follow(a.program.Machine, s)
	}
	s.Orders = &machine.Orders{}
	// A concrete run walks the sequences that a symbolic one takes whole.
	a.program.Machine.Run(s, 100*steps+20_000_000)
	switch {
	case s.Status == machine.Cut:
		return &machine.Failure{Outcome: s.Outcome}
	case !a.isFailure(s.Outcome):
		return errPasses
	case a.isReported(s.Outcome):
		return nil
	case a.program.Misfit(s) != "":
		return errors.New(a.program.Misfit(s))
	}
	if err := a.failsInEveryOrder(input, s); err != nil {
		return err
	}
	input.Choices = s.Choices()
	finding := a.findingAt(s.FindingKind(), s.File, int(s.Line), input)
	finding.Outside, finding.Unseen = s.OutsideResults(), s.UnseenModule()
	if finding.StandIns = a.program.Machine.UnseenModules(); finding.Unseen != "" {
		finding.StandIns = a.program.Machine.Sourceless()
	}
	if err := a.describeTest(&finding, s); err != nil {
		return err
	}
	finding.Schedule, finding.IsUnretrieved = a.program.Machine.Schedule(s), s.IsUnretrieved()
	if trace != nil {
		finding.Trace = trace.steps
	}
	finding.Message = a.program.Machine.Message(s)
	a.weigh(&finding, input, s)
	a.report(finding)
	return nil
}

// failsInEveryOrder replays a failing run in each other order that its sets may take.
func (a *analysis) failsInEveryOrder(input entry.Input, first *machine.State) error {
	const leastSteps = 100 // what starting a run costs
	for budget := int64(10_000_000); first.Orders.Next(); {
		s, err := a.program.StartWith(input)
		if err != nil {
			return err
		}
		s.Orders = first.Orders
		a.program.Machine.Run(s, budget)
		if budget -= s.Steps + leastSteps; budget <= 0 || !a.isFailure(s.Outcome) || s.Kind != first.Kind {
			return errors.New("the failure may depend on the order of a set")
		}
	}
	return nil
}

// findingAt describes an input. A failure outside the user's source is put at the entry point.
func (a *analysis) findingAt(kind, file string, line int, input entry.Input) Finding {
	source := a.program.Machine.Source(file)
	if source == nil || line == 0 {
		source, line = a.program.Target.Module, max(a.result.Line, 1)
	}
	finding := Finding{
		Kind: kind, File: source.File, Line: line, Source: source.Line(line),
		Call: input.After(a.program.TypedCallText(input.Values)), earlier: input.Earlier,
		Choices: input.Choices.Texts(machine.Nondet), RandomChoices: input.Choices.Texts(machine.Random),
		RepeatingChoices: input.Choices.Texts(machine.Repeating), draws: input.Choices.Texts(machine.Outside),
	}
	for at, parameter := range a.program.Varying() {
		finding.Inputs = append(finding.Inputs, Binding{parameter.Name, input.Values[at]})
	}
	return finding
}
