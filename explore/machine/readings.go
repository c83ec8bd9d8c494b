package machine

import (
	"slices"

	"pinaka-go/explore/object"
)

// An entry point's annotations may be read more than once, each time for other inputs: those that
// its runs have told apart, another constraint of a type variable, or another guess.

// constraint is the choice of one type for a constrained type variable, since all its uses must agree.
type constraint struct {
	variable      string
	chosen, count int
}

func (s sources) Constraint(variable string, count int) int {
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
	tests := p.Tests
	if !tests.Grown && !tests.Missed {
		return false
	}
	before, missed := tests.Added, tests.Missed
	tests.Grown, tests.Missed = false, false
	p.readAgain()
	return missed || tests.Added != before
}

// NextConstraints moves on to the next combination of constraints, and reports whether there is one.
func (p *Program) NextConstraints() bool {
	for i := range p.constraints {
		c := &p.constraints[i]
		if c.chosen = (c.chosen + 1) % c.count; c.chosen > 0 {
			p.readAgain()
			return true
		}
	}
	return false
}

// readAgain is for parameters that have been read once. It cuts the analysis if it runs out of time.
func (p *Program) readAgain() {
	if failure, ok := p.readParameters().(*Failure); ok {
		panic(object.Cut{Kind: failure.Cut.Kind, Why: failure.Error()})
	}
	p.stateGuesses()
}
