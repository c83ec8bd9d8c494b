package entry

import (
	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/incremental/term"
)

// Input is one concrete input, as Python expressions.
type Input struct {
	Values  []string // one for each parameter that has a shape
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

// InputOf returns the whole input of a concrete run that was started with these values.
func InputOf(s *machine.State, values []string) Input {
	return Input{Values: values, Choices: s.Choices()}
}
