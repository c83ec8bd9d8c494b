package machine

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"pinaka-go/explore/object"
)

// choice is a value that a nondet_* call, or one into `random`, has returned.
type choice struct {
	shape   object.Shape
	random  bool
	number  int    // among those of its kind
	text    string // in a concrete run
	earlier *choice
}

func (c *choice) name() string {
	if c.random {
		return "random_choices[" + strconv.Itoa(c.number) + "]"
	}
	return "choices[" + strconv.Itoa(c.number) + "]"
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
		value := object.MakeUnshared(m.Context, made.shape, s.choiceName(made))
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
