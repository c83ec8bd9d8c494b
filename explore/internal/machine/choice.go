package machine

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// ChoiceKind says what has made a choice.
type ChoiceKind uint8

// The kinds of choice.
const (
	Nondet  ChoiceKind = iota // a nondet_* call
	Random                    // a draw of `random`
	Outside                   // a draw for the world or for unseen code; see outside.go
	// Repeating is what the nondet_* calls of an endless run return, round and round, after those of Nondet.
	Repeating
	Switch // which thread goes on, and at which point; see schedule.go
)

// List returns the name by which an expression reaches the choices of the kind.
func (k ChoiceKind) List() string {
	return [...]string{Nondet: "choices", Random: "random_choices", Outside: "outside_choices", Repeating: "repeating_choices", Switch: "switches"}[k]
}

// Choice is a value that a call has returned nondeterministically.
type Choice struct {
	Kind ChoiceKind
	// File and Line are the site of the call in the user's source, if a run has told it.
	File string
	Line int32
	Text string // the value, as Python

	of string // the shape that was drawn. A draw for the world, or one that repeats, serves only a call for the same
}

// Choices are those of one run. Each kind's are in the order in which they were made.
type Choices []Choice

// ChoicesOf returns choices of one kind with these values.
func ChoicesOf(kind ChoiceKind, texts []string) (choices Choices) {
	for _, text := range texts {
		choices = append(choices, Choice{Kind: kind, Text: text})
	}
	return choices
}

// Texts returns the values of one kind.
func (choices Choices) Texts(kind ChoiceKind) (texts []string) {
	for _, c := range choices {
		if c.Kind == kind {
			texts = append(texts, c.Text)
		}
	}
	return texts
}

// choice is a Choice on a path. It has a text in a concrete run, and a label in a symbolic one.
type choice struct {
	Choice
	shape   input.Shape
	number  int // among those of its kind
	label   term.Label
	earlier *choice
}

// labelOf labels the symbols of a choice. One iteration of an abstract state stands for many,
// so there the number of the choice says nothing.
func (m *Machine) labelOf(c *choice) term.Label {
	origin := term.Origin{Sources: term.Choice}
	if m.state.isAbstract() {
		origin.Step = m.state.Steps
		return term.Label{Name: "choice_" + strconv.FormatInt(origin.Step, 10), Origin: origin}
	}
	return term.Label{Name: m.Context.UnusedName(c.Kind.List()) + "[" + strconv.Itoa(c.number) + "]", Origin: origin}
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

// Replay makes s a concrete run that makes the given choices. It is dropped if it needs more.
func (s *State) Replay(choices Choices) {
	recorded := map[ChoiceKind]Choices{}
	for _, c := range choices {
		recorded[c.Kind] = append(recorded[c.Kind], c)
	}
	if again := recorded[Repeating]; len(again) > 0 {
		s.repetition = &repetition{after: len(recorded[Nondet]), choices: again}
	}
	s.source = func(c *choice) string {
		if all := recorded[c.Kind]; c.number < len(all) && (c.Kind != Outside || all[c.number].of == "" || all[c.number].of == c.of) {
			return all[c.number].Text
		}
		return ""
	}
}

// Sample makes s a concrete run whose choices are random values of about the given size.
func (s *State) Sample(random *rand.Rand, size int) {
	s.source = func(c *choice) string {
		if c.Kind == Switch {
			return ""
		}
		return c.shape.Sample(random, size)
	}
}

// Choices returns those that s has made. In a symbolic run they have no text; see SpellChoices.
func (s *State) Choices() (choices Choices) {
	for _, c := range s.allChoices() {
		choices = append(choices, c.Choice)
	}
	return choices
}

// SpellChoices returns the choices of a symbolic run, with the values that the speller's model gives them.
func (s *State) SpellChoices(speller *input.Speller) (choices Choices) {
	for _, c := range s.allChoices() {
		spelled := c.Choice
		if c.Kind != Switch {
			spelled.Text = speller.SpellUnshared(c.shape, c.label)
		}
		choices = append(choices, spelled)
	}
	return choices
}

func (m *Machine) choose(shape input.Shape, kind ChoiceKind) object.Value {
	s := m.state
	made := &choice{Choice: Choice{Kind: kind}, shape: shape, earlier: s.choices}
	made.File, made.Line = s.Position()
	if kind != Random {
		made.of = shape.String()
	}
	for c := s.choices; c != nil; c = c.earlier {
		if c.Kind == kind {
			made.number = c.number + 1
			break
		}
	}
	switch {
	case kind == Nondet && s.repetition != nil && made.number >= s.repetition.after:
		return m.repeat(shape)
	case m.Context.Sealed:
		return object.NotModelled("a choice that cannot be replayed")
	case !s.isConcrete():
		if !s.canFork() {
			return object.NotModelled("a nondeterministic value during the import")
		}
		made.label = m.labelOf(made)
		value := input.MakeUnshared(m.Context, made.shape, made.label)
		s.choices = made
		return value
	}
	made.Text = s.source(made)
	value, err := m.Expression(s.Frame.Code.Module, made.Text)
	if err != nil {
		panic(dropped)
	}
	s.choices = made
	return object.Call(value)
}
