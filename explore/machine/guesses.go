package machine

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"pinaka-go/explore/guess"
	"pinaka-go/explore/object"
)

// guesses is what the program's inputs owe to inference.
type guesses struct {
	files   map[*object.Module]*guess.File
	hints   map[string]object.Value
	guessed []guessedParameter
	// guessedTypes holds the text of every guessed shape.
	guessedTypes string
}

type guessedParameter struct {
	at        int
	annotated bool // in part
}

// otherGuesses are tried for a parameter without an annotation, if the first guess does not fit.
var otherGuesses = []string{"int", "str", "list[int]", "list[str]", "list[list[int]]", "dict[int, list[int]]"}

// settleGuesses replaces guesses that make sample inputs fail for their type, if others do better, and states them.
func (p *Program) settleGuesses() {
	if len(p.guessed) > 0 {
		notes := p.Notes
		p.improveGuesses()
		p.Notes = notes
	}
	for _, g := range p.guessed {
		how := "not annotated"
		if g.annotated {
			how = "not fully annotated"
		}
		p.note(fmt.Sprintf("%s: %s (%s)", p.Parameters[g.at].Name, p.Parameters[g.at].Shape, how))
	}
}

// improveGuesses changes one parameter at a time, then all together, until no sample misfits.
func (p *Program) improveGuesses() {
	var open []int
	for _, g := range p.guessed {
		if !g.annotated && g.at < p.Code.Signature.Positional && p.function.Default(g.at) == nil {
			open = append(open, g.at)
		}
	}
	if len(open) == 0 || !p.samplesMisfit() {
		return
	}
	first, types := slices.Clone(p.Parameters), p.guessedTypes
	for _, group := range append(slices.Collect(slices.Chunk(open, 1)), open) {
		for _, text := range otherGuesses {
			shape, err := p.declaredShape(ParameterType{Annotation: text})
			if err != nil {
				continue
			}
			for _, at := range group {
				p.Parameters[at].Shape = shape
			}
			if p.guessedTypes = types + " " + text; !p.samplesMisfit() {
				return
			}
			copy(p.Parameters, first)
		}
	}
	p.guessedTypes = types
}

func (p *Program) samplesMisfit() bool {
	const samples, stepsEach = 8, 4_000
	random := rand.New(rand.NewPCG(1, 1))
	for n := range samples {
		if s, _, err := p.StartSample(random, 1+n/3); err == nil {
			if p.Run(s, stepsEach); p.Misfit(s) != "" {
				return true
			}
		}
	}
	return false
}

// Misfit returns a reason if the end of a concrete run may be due to a wrong guess at how to call
// the entry point, and so is no finding. Else it returns "".
func (p *Program) Misfit(s *State) string {
	if s.Status != Raised || s.Kind != "TypeError" && (s.Kind != "AttributeError" || s.Deliberate) || p.guessedTypes == "" && !p.decorated {
		return ""
	}
	message := p.Message(s)
	if p.decorated && strings.Contains(message, "argument") && strings.Contains(message, "()") {
		return "a decorator may have changed the parameters (" + message + ")"
	}
	words := func(text string) []string {
		return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' })
	}
	guessed := slices.DeleteFunc(words(p.guessedTypes), func(word string) bool { return word == "None" })
	named := slices.ContainsFunc(words(message), func(word string) bool { return slices.Contains(guessed, word) })
	if len(guessed) > 0 && !strings.Contains(message, "NoneType") && (named || s.Deliberate) {
		return "it may be due to a guessed type (" + message + "); annotate the input, or give its type with --input"
	}
	return ""
}

// StartConstructed returns a state whose object inputs are fresh from their constructors, or nil if
// there are no such inputs. Start covers its paths, but only these are sure to have a counterexample.
func (p *Program) StartConstructed(watcher *Watcher) *State {
	if !slices.ContainsFunc(p.Parameters, func(parameter Parameter) bool { return object.IsObjectShape(parameter.Shape) }) {
		return nil
	}
	return p.startSymbolically(watcher, "constructed_inputs")
}
