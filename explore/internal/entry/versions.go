package entry

import (
	"slices"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// Versions is two versions of a function under one way to call it. They take the same inputs, and
// each returns the first round of an observation; see _pinaka/observe.py.
type Versions struct {
	Old, New *Program
	form     callForm
	// given lists the inputs of the whole old version that this call has.
	given []int
	// usual says that the call may be written as any other is.
	usual bool
}

// Versions pairs p with a changed version on its machine, once for each way to call p that may tell
// them apart. The first pair takes all inputs. If some calls are left out, gap says which.
func (p *Program) Versions(changed *Program) (pairs []*Versions, gap string, err error) {
	input.Tests(p.context).Compares = true
	same := p.takesSameCalls(changed)
	switch {
	case p.text != changed.text || p.form != changed.form || p.takesInstance() && !changed.takesInstance():
		return nil, "it has become another kind of function, so its callers differ", nil
	case !same && (p.decorated || changed.decorated):
		return nil, "its parameters have changed behind a decorator, which may take others", nil
	case !same:
		p.Machine.Note("only the calls that fit the old parameters are compared")
	}
	forms, complete := p.callForms(changed)
	if !complete {
		gap = "there are too many ways to leave arguments to their defaults"
	}
	if p.form == enteredAndLeft {
		gap = "what a context manager does when its block raises is not compared"
	}
	for _, form := range forms {
		pair, err := p.pair(changed, form)
		if err != nil {
			return nil, "", err
		}
		pair.usual = same && len(form.omitted) == 0
		pairs = append(pairs, pair)
	}
	return pairs, gap, nil
}

func (p *Program) pair(changed *Program, form callForm) (*Versions, error) {
	older, newer := *p, *changed
	v := &Versions{Old: &older, New: &newer, form: form}
	older.Parameters, newer.Parameters = slices.Clone(p.Parameters), slices.Clone(changed.Parameters[:changed.implicits()])
	for at, parameter := range p.Parameters {
		if fixed := p.fixedIn(form, at); fixed != nil {
			older.Parameters[at] = Parameter{Name: parameter.Name, Fixed: fixed}
			continue
		}
		v.given = append(v.given, at-p.implicits())
		newer.Parameters = append(newer.Parameters, Parameter{Name: parameter.Name, Shape: changed.ownShape(parameter)})
	}
	bind, err := changed.Evaluate(older.binder(form, changed))
	if err != nil {
		return nil, err
	}
	defaults := make([]object.Value, changed.Code.Signature.Positional+changed.Code.Signature.KeywordOnly)
	for at := range defaults {
		if defaults[at] = changed.function.Default(at); defaults[at] == nil {
			defaults[at] = object.None
		}
	}
	newer.callee = withArguments(p.context.Helper("call_rebound"), bind, object.NewTuple(defaults...), changed.callee)
	older.Contract, newer.Contract = ir.Contract{Pre: p.Contract.Pre}, ir.Contract{}
	older.obligations, newer.obligations = obligations{guarded: p.guarded}, obligations{}
	older.observe()
	newer.observe()
	return v, nil
}

// withArguments fills in a function's first arguments.
func withArguments(function object.Value, arguments ...object.Value) object.Value {
	for _, argument := range arguments {
		function = &object.Method{Function: function, Self: argument}
	}
	return function
}

// ownShape returns a shape like that of another version's parameter. It prefers one of p's, which refers to p's classes.
func (p *Program) ownShape(theirs Parameter) input.Shape {
	shape := theirs.Shape
	for _, ours := range p.Varying() {
		if ours.Shape.String() == theirs.Shape.String() {
			if shape = ours.Shape; ours.Name == theirs.Name {
				break
			}
		}
	}
	return shape
}

func (p *Program) observe() {
	var watched []object.Value
	for _, at := range p.watched() {
		watched = append(watched, object.Int(at))
	}
	p.callee = withArguments(p.context.Helper("observe"), object.NewTuple(watched...), p.callee)
}

// watched lists the parameters whose values the caller has: the inputs, and the self of __init__.
func (p *Program) watched() (positions []int) {
	for at, parameter := range p.Parameters {
		if parameter.Shape != nil || at == 0 && p.implicit && p.def.Name == "__init__" {
			positions = append(positions, at)
		}
	}
	return positions
}

// Input returns the part of an input of the first pair that this one takes.
func (v *Versions) Input(whole Input) Input {
	part := whole
	part.Values = nil
	for _, at := range v.given {
		part.Values = append(part.Values, whole.Values[at])
	}
	return part
}

// CallText writes the call with the values of its inputs.
func (v *Versions) CallText(values []string) string {
	if v.usual {
		return v.Old.CallText(values)
	}
	positional, keywords := v.Old.arguments(v.form, values)
	return v.Old.writeCall(append(positional, keywords...))
}

// Round is one stage of observing a call: its result or exception, or the next item of an iterator that it has returned.
type Round struct{ value object.Value }

// RoundOf returns the round that s has just ended.
func RoundOf(s *machine.State) Round { return Round{s.Value} }

func (p *Program) partOf(r Round, at int) object.Value {
	return r.value.(*object.Tuple).Items(p.context)[at]
}

// IsLast reports whether nothing is left to observe after a round.
func (p *Program) IsLast(r Round) bool { return p.partOf(r, 1) == object.Int(0) }

// BeginRound makes s, which has ended a round, go on to the next.
func (p *Program) BeginRound(s *machine.State, earlier Round) {
	p.Machine.Begin(s, p.context.Helper("observe_further"), p.partOf(earlier, 2))
}

// BeginComparison makes s go on to return whether two rounds differ.
func (p *Program) BeginComparison(s *machine.State, a, b Round) {
	p.Machine.Begin(s, p.context.Helper("observations_differ"), a.value, b.value)
}

// DescribeObservation says what a concrete run has done up to a round: "returns 3". Of the
// arguments it tells those that differ from the values that it was started with.
func (p *Program) DescribeObservation(s *machine.State, r Round, values []string) string {
	const enoughSteps = 10_000_000
	outcome := p.Machine.Apply(s, enoughSteps, p.context.Helper("describe_observation"), p.partOf(r, 2))
	if outcome.Status != machine.Returned {
		return "ends with a value that cannot be shown"
	}
	told := outcome.Value.(*object.Tuple).Items(p.context)
	text, watched := told[0].(*object.Str).Name(), p.watched()
	for at, shown := range object.Strings(p.context, told[1]) {
		if shown != "" && !slices.Contains(values, shown) {
			text += ", leaving " + p.Parameters[watched[at]].Name + " = " + shown
		}
	}
	return text
}
