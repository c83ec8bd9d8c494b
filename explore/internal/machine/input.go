package machine

import (
	"pinaka-go/explore/internal/input"
	"pinaka-go/incremental/term"
)

// Input is one concrete input, as Python expressions.
type Input struct {
	Values  []string // one for each parameter that has a shape
	Choices Choices
}

// Spell writes the input that a model gives a symbolic state. The error is a *Failure.
func (p *Program) Spell(s *State, model *term.Model) (whole Input, err error) {
	err = p.Machine.Try(s, func() {
		speller := input.NewSpeller(p.Machine.Context, model)
		for _, parameter := range p.Varying() {
			whole.Values = append(whole.Values, speller.Spell(parameter.Shape, parameter.Name))
		}
		for _, c := range s.allChoices() {
			spelled := c.Choice
			spelled.Text = speller.SpellUnshared(c.shape, c.label)
			whole.Choices = append(whole.Choices, spelled)
		}
	})
	return whole, err
}

// InputOf returns the whole input of a concrete run that was started with these values.
func InputOf(s *State, values []string) Input {
	input := Input{Values: values}
	for _, c := range s.allChoices() {
		input.Choices = append(input.Choices, c.Choice)
	}
	return input
}
