package machine

import (
	"fmt"
	"slices"

	"pinaka-go/explore/object"
	"pinaka-go/frontend/ir"
)

// Observe makes each run of p return an observation of the call, exceptions included, in place of
// its result. Postconditions are then not checked.
func (p *Program) Observe() {
	p.callee = &object.Method{Function: p.Helper("observe"), Self: p.callee}
	p.Contract = ir.Contract{Pre: p.Contract.Pre}
}

// TakeInputsOf makes p's inputs the very symbols of another program on its machine, whose
// precondition then stands for both.
func (p *Program) TakeInputsOf(other *Program) error {
	if p.Code.Signature != other.Code.Signature || len(p.Varying()) != len(other.Varying()) {
		return fmt.Errorf("the two versions of %s take different parameters", p.Function)
	}
	for at, theirs := range other.Parameters {
		ours := &p.Parameters[at]
		// A shape of the same name is kept, as it refers to this version's classes.
		if ours.Name = theirs.Name; theirs.Shape != nil && fmt.Sprint(ours.Shape) != theirs.Shape.String() {
			ours.Shape = theirs.Shape
		}
	}
	p.Contract.Pre = nil
	return nil
}

// OtherDefault returns a parameter that has a default in p, and another or none in the other
// version, or "".
func (p *Program) OtherDefault(other *Program) string {
	for at := range p.Code.Signature.Positional + p.Code.Signature.KeywordOnly {
		if text := p.defaultText(at); text != "" && text != other.defaultText(at) {
			return p.Code.Variables[at]
		}
	}
	return ""
}

func (p *Program) defaultText(parameter int) string {
	value := p.function.Default(parameter)
	if value == nil {
		return ""
	}
	p.Enter(p.imported)
	return object.Show(p.Context, value)
}

// StartAfter returns the state that runs p on the inputs of a path that has ended.
func (p *Program) StartAfter(ended *State) *State {
	s := p.Start(ended.Watcher)
	s.Path, s.Approximated = ended.Path, ended.Approximated
	s.Steps = max(s.Steps, ended.Steps) // which keeps the arbitrary symbols apart
	s.Forks, s.Depth, s.DeepAt = ended.Forks, ended.Depth, ended.DeepAt
	return s
}

func (p *Program) observation(s *State) []object.Value {
	return s.Value.(*object.Tuple).Items(p.Context)
}

// BeginComparison makes s, which has returned an observation, go on to return whether it differs
// from that of an earlier state.
func (p *Program) BeginComparison(s, earlier *State) {
	p.Begin(s, p.Helper("observations_differ"), p.observation(earlier)[0], p.observation(s)[0])
}

// DescribeObservation says what a concrete run that has returned an observation did: "returns 3".
// Of the arguments it tells those that differ from the values that it was started with.
func (p *Program) DescribeObservation(s *State, values []string) string {
	var text string
	p.Enter(s)
	observed := p.observation(s)
	outcome := observed[1].(*object.Tuple).Items(p.Context)
	if text = outcome[0].(*object.Str).Name() + " "; text == "raises " {
		text += outcome[1].(*object.Str).Name()
	} else {
		text += object.Show(p.Context, outcome[1])
	}
	for at, after := range observed[2].(*object.Tuple).Items(p.Context) {
		_, mutable := after.(object.Mutable)
		if shown := object.Show(p.Context, after); mutable && p.Parameters[at].Shape != nil && !slices.Contains(values, shown) {
			text += ", leaving " + p.Parameters[at].Name + " = " + shown
		}
	}
	return text
}
