package entry

import (
	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/incremental/term"
)

// Input is one concrete input, as Python expressions.
type Input struct {
	Earlier []EarlierCall // whose variables the values may use
	Values  []string      // one for each parameter that has a shape
	Choices machine.Choices
}

// Spell writes the input that a model gives a symbolic state. The error is a *Failure.
func (p *Program) Spell(s *machine.State, model *term.Model) (whole Input, err error) {
	err = p.Machine.Try(s, func() {
		speller := input.NewSpeller(p.context, model)
		for _, parameter := range p.Varying() {
			whole.Values = append(whole.Values, speller.Spell(parameter.Shape, parameter.Name))
		}
		whole.Choices = s.SpellChoices(speller)
	})
	return whole, err
}

// SpellState writes what a model gives those fields of the input objects that the path of a state rests on.
func (p *Program) SpellState(s *machine.State, model *term.Model) (state []string) {
	_ = p.Machine.Try(s, func() { // a part is better than nothing
		speller := input.NewSpeller(p.context, model)
		for _, parameter := range p.Varying() {
			state = append(state, speller.SpellState(parameter.Shape, parameter.Name, s.Path.Conds())...)
		}
	})
	return state
}

// InputOf returns the whole input of a concrete run that was started with these values.
func InputOf(s *machine.State, values []string) Input {
	return Input{Values: values, Choices: s.Choices()}
}
