package entry

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// Every run of an entry point begins in the prelude's harness, which makes the inputs, assumes the
// precondition, makes the call and checks the rest of the contract.

// Start returns the state that stands for every input.
func (p *Program) Start(watcher *machine.Watcher) *machine.State {
	s := p.Imported()
	s.Watcher = watcher
	p.Continue(s, nil)
	return s
}

// Follow returns the state at the end of a route that another machine has taken, or nil; see [machine.Machine.Follow].
func (p *Program) Follow(route machine.Route) *machine.State { return p.Machine.Follow(route, p.Start) }

// StartWith returns the state that runs one input.
func (p *Program) StartWith(input Input) (*machine.State, error) {
	s := p.Imported()
	s.Replay(input.Choices)
	return p.startConcretely(s, input)
}

// StartSample returns the state that runs some input of about the given size; InputOf tells which.
func (p *Program) StartSample(random *rand.Rand, size int) (*machine.State, []string, error) {
	var values []string
	for _, parameter := range p.Varying() {
		value := parameter.Shape.Sample(random, size)
		if parameter.Shape.String() == "str" && size > 2 && random.IntN(2) == 0 {
			value = cmp.Or(p.mutatedLiteral(random), value)
		}
		values = append(values, value)
	}
	if size%3 == 2 {
		p.shareObject(values)
	}
	s, err := p.StartOn(values, random, size)
	return s, values, err
}

// StartOn returns the state that runs these values, with random choices of about the given size.
func (p *Program) StartOn(values []string, random *rand.Rand, size int) (*machine.State, error) {
	s := p.Imported()
	s.Sample(random, size)
	return p.startConcretely(s, Input{Values: values})
}

// shareObject passes the first argument again for the next parameter of its class, as in `text.append(text)`.
func (p *Program) shareObject(values []string) {
	varying := p.Varying()
	for at := 1; at < len(varying) && input.IsObjectShape(varying[0].Shape); at++ {
		if varying[at].Shape.String() == varying[0].Shape.String() {
			values[0], values[at] = "(shared1 := "+values[0]+")", "shared1"
			return
		}
	}
}

func (p *Program) startConcretely(s *machine.State, in Input) (*machine.State, error) {
	p.Machine.Enter(s)
	expression, err := p.valuesOf(in)
	if err != nil {
		return nil, err
	}
	p.launch(s, p.context.Helper("given_inputs"), expression)
	return s, nil
}

// launch begins the prelude's harness, which gets the inputs from gather(source, their number).
func (p *Program) launch(s *machine.State, gather, source object.Value) {
	p.Machine.Enter(s)
	s.BeginInputs()
	var names, fixed []object.Value
	for _, parameter := range p.Parameters {
		names = append(names, object.NewStr(parameter.Name))
		if parameter.Shape == nil {
			fixed = append(fixed, parameter.Fixed)
		} else {
			fixed = append(fixed, object.Missing)
		}
	}
	usesOld := slices.ContainsFunc(p.Contract.Post, func(clause ir.Clause) bool { return clause.UsesOld })
	clauses := func(clauses []ir.Clause) object.Value { return p.Machine.Clauses(p.Main, clauses) }
	args := []object.Value{
		object.NewTuple(names...), object.NewTuple(fixed...), gather, source,
		clauses(p.Contract.Pre), clauses(p.Contract.Post), object.Bool(usesOld),
	}
	if p.Function == "" {
		p.Machine.Begin(s, p.context.Helper("run_script"), append(args, p.Main, p.callee)...)
		return
	}
	p.Machine.Begin(s, p.context.Helper("run_function"), append(args, p.callee, clauses(p.overriddenPre), object.NewTuple(p.guarded...),
		clauses(p.Contract.Raises), clauses(p.documented), object.Bool(p.isTest), object.Bool(p.form == enteredAndLeft), p.invariants())...)
}
