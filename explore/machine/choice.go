package machine

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"pinaka-go/explore/object"
	"pinaka-go/incremental/term"
)

// choice is a value that a nondet_* call, or one into `random`, has returned.
type choice struct {
	shape   object.Shape
	random  bool
	number  int        // among those of its kind
	label   term.Label // of its symbols, in a symbolic run
	text    string     // in a concrete run
	earlier *choice
}

// labelOf labels the symbols of a choice. One iteration of an abstract state stands for many,
// so there the number of the choice says nothing.
func (m *Machine) labelOf(c *choice) term.Label {
	origin, list := term.Origin{Sources: term.Choice}, "choices"
	if m.state.Abstract {
		origin.Step = m.state.Steps
		return term.Label{Name: "choice_" + strconv.FormatInt(origin.Step, 10), Origin: origin}
	}
	if c.random {
		list = "random_choices"
	}
	return term.Label{Name: m.UnusedName(list) + "[" + strconv.Itoa(c.number) + "]", Origin: origin}
}

func (s *State) allChoices() []*choice {
	var all []*choice
	for c := s.choices; c != nil; c = c.earlier {
		all = append(all, c)
	}
	slices.Reverse(all)
	return all
}

// choiceSource gives a concrete run the text of each choice, or "" if it has none left.
type choiceSource func(*choice) string

func recordedChoices(input Input) choiceSource {
	return func(c *choice) string {
		recorded := input.Choices
		if c.random {
			recorded = input.RandomChoices
		}
		if c.number < len(recorded) {
			return recorded[c.number]
		}
		return ""
	}
}

func sampledChoices(random *rand.Rand, size int) choiceSource {
	return func(c *choice) string { return c.shape.Sample(random, size) }
}

func (m *Machine) choose(shape object.Shape, random bool) object.Value {
	if m.Sealed {
		return object.NotModelled("a choice that cannot be replayed")
	}
	s := m.state
	made := &choice{shape: shape, random: random, earlier: s.choices}
	for c := s.choices; c != nil; c = c.earlier {
		if c.random == random {
			made.number = c.number + 1
			break
		}
	}
	if s.source == nil {
		if s.Watcher == nil {
			return object.NotModelled("a nondeterministic value during the import")
		}
		made.label = m.labelOf(made)
		value := object.MakeUnshared(m.Context, made.shape, made.label)
		s.choices = made
		return value
	}
	made.text = s.source(made)
	value, err := m.Expression(s.Frame.Code.Module, made.text)
	if err != nil {
		panic(dropped)
	}
	s.choices = made
	return object.Call(value)
}
