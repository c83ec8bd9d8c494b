package machine

import (
	"pinaka-go/explore/object"
	"pinaka-go/incremental/term"
)

// Input is one concrete input, as Python expressions.
type Input struct {
	Values                 []string // one for each parameter that has a shape
	Choices, RandomChoices []string
}

// Spell writes the input that a model gives a symbolic state. The error is a *Failure.
func (p *Program) Spell(s *State, model *term.Model) (input Input, err error) {
	err = p.Try(s, func() {
		speller := object.NewSpeller(p.Context, model)
		for _, parameter := range p.Varying() {
			input.Values = append(input.Values, speller.Spell(parameter.Shape, parameter.Name))
		}
		for _, c := range s.allChoices() {
			input.addChoice(c, speller.SpellUnshared(c.shape, c.label))
		}
	})
	return input, err
}

// InputOf returns the whole input of a concrete run that was started with these values.
func InputOf(s *State, values []string) Input {
	input := Input{Values: values}
	for _, c := range s.allChoices() {
		input.addChoice(c, c.text)
	}
	return input
}

func (input *Input) addChoice(c *choice, text string) {
	if c.random {
		input.RandomChoices = append(input.RandomChoices, text)
	} else {
		input.Choices = append(input.Choices, text)
	}
}
