package entry

import (
	"errors"
	"iter"
	"maps"
	"slices"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
)

// One signature may call for several searches, each with other shapes for the parameters: with the
// classes that the code was seen to test for, with another constraint of a type variable, or with
// another guess at a type. The methods here step through those variants.

// constraint is the choice of one type for a constrained type variable, since all its uses must agree.
type constraint struct {
	variable      string
	chosen, count int
}

func (s annotationSource) Constraint(variable string, count int) int {
	at := slices.IndexFunc(s.constraints, func(c constraint) bool { return c.variable == variable && c.count == count })
	if at < 0 {
		s.constraints = append(s.constraints, constraint{variable, 0, count})
		return 0
	}
	return s.constraints[at].chosen
}

// Widen adds to the inputs the classes that the runs so far have told apart. It reports whether
// that calls for another search.
func (p *Program) Widen() bool {
	tests := input.Tests(p.context)
	if !tests.Grown && !tests.Missed {
		return false
	}
	before, missed := p.added, tests.Missed
	tests.Grown, tests.Missed = false, false
	p.ReadAgain()
	return missed || p.added != before
}

// AdmitEndless lets the iterators among the inputs go on for ever.
func (p *Program) AdmitEndless() {
	if tests := input.Tests(p.context); tests != nil {
		tests.Endless = true
		p.ReadAgain()
	}
}

// NextConstraints moves on to the next combination of constraints, and reports whether there is one.
func (p *Program) NextConstraints() bool {
	for i := range p.constraints {
		c := &p.constraints[i]
		if c.chosen = (c.chosen + 1) % c.count; c.chosen > 0 {
			p.ReadAgain()
			return true
		}
	}
	return false
}

// ReadAgain gives the parameters the shapes of the current variant. It cuts the analysis if it runs out of time.
func (p *Program) ReadAgain() {
	if failure, ok := errors.AsType[*machine.Failure](p.readParameters()); ok {
		panic(object.Cut{Kind: failure.Cut.Kind, Why: failure.Error()})
	}
	p.stateGuesses()
}

// ExampleGuesses gives the unannotated parameters the types of each call in the file, where those
// are new. Unless the loop is left early, they end up as they were.
func (p *Program) ExampleGuesses() iter.Seq[struct{}] {
	return func(yield func(struct{}) bool) {
		first, examples := p.replaced, p.newExampleGuesses()
		defer func() { p.examplesLeft = nil }()
		for at, example := range examples {
			p.examplesLeft = examples[at+1:]
			if p.replace(first, example); !yield(struct{}{}) {
				return
			}
		}
		if len(examples) > 0 {
			p.replace(first, nil)
		}
	}
}

// HasOtherVariants reports whether NextConstraints or ExampleGuesses has more to give.
func (p *Program) HasOtherVariants() bool {
	if p.examplesLeft != nil {
		return len(p.examplesLeft) > 0
	}
	return slices.ContainsFunc(p.constraints, func(c constraint) bool { return c.chosen+1 < c.count }) || len(p.newExampleGuesses()) > 0
}

func (p *Program) newExampleGuesses() (distinct []map[int]string) {
	const most = 6
	if len(p.guessed) == 0 {
		return nil
	}
	for _, example := range p.exampleGuesses() {
		if len(example) > 0 && len(distinct) < most && !slices.ContainsFunc(distinct, func(other map[int]string) bool { return maps.Equal(example, other) }) {
			distinct = append(distinct, example)
		}
	}
	return distinct
}

// exampleGuesses returns for each call the types of its arguments that the guesses lack, by parameter.
func (p *Program) exampleGuesses() (examples []map[int]string) {
	for _, types := range p.Syntax(p.Main).ExampleTypes(p.def) {
		example := map[int]string{}
		for _, g := range p.guessed {
			parameter := p.Parameters[g.at]
			if text := types[parameter.Name]; text != "" && !g.annotated && !input.HasMember(parameter.Shape, text) {
				example[g.at] = text
			}
		}
		examples = append(examples, example)
	}
	return examples
}

func (p *Program) replace(first, others map[int]string) {
	p.replaced = map[int]string{}
	maps.Copy(p.replaced, first)
	maps.Copy(p.replaced, others)
	p.ReadAgain()
}
