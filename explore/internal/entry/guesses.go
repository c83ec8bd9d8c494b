package entry

import (
	"fmt"
	"iter"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/infer"
	"pinaka-go/frontend/lazyregexp"
	"pinaka-go/frontend/syntax"
)

// guesses records which types of the inputs are inferred, since a verdict may rest on them.
type guesses struct {
	files   map[*object.Module]*infer.File
	hints   map[string]object.Value
	checker checkerNames
	reader  *input.Annotations // while the parameters are read
	guessed []guessedParameter
	// guessedTypes holds the text of every guessed shape.
	guessedTypes string
	replaced     map[int]string // the guesses that stand in for the first ones, by parameter
	stated       map[int]string // the assumption about each
	constraints  []constraint
	examplesLeft []map[int]string // not nil while ExampleGuesses runs
	added        int              // the number of shapes that type tests have added
}

type guessedParameter struct {
	at        int
	annotated bool // in part
	whole     bool // not even its class is declared
}

// usualTypes are tried for a parameter without an annotation, if the first guess does not fit.
var usualTypes = []string{"int", "str", "list[int]", "list[str]", "list[list[int]]", "dict[int, list[int]]", "dict[str, str]", "bytes"}

// HasGuesses reports whether the type of some input, or of a part of one, is inferred.
func (p *Program) HasGuesses() bool { return len(p.guessed) > 0 || p.guessedTypes != "" }

// IsGuessed reports whether a parameter's type is inferred. It is not where any object is a fair argument.
func (p *Program) IsGuessed(name string) bool {
	return slices.ContainsFunc(p.guessed, func(g guessedParameter) bool {
		return p.Parameters[g.at].Name == name && p.def.Name != "__eq__" && p.def.Name != "__ne__" && !p.isDeclaredObject(name)
	})
}

func (p *Program) isDeclaredObject(name string) bool {
	return slices.ContainsFunc(slices.Concat(p.def.Args.Posonlyargs, p.def.Args.Args, p.def.Args.Kwonlyargs), func(arg *syntax.Arg) bool {
		class, ok := arg.Annotation.(*syntax.Name)
		return arg.Arg == name && ok && class.ID == "object"
	})
}

// settleGuesses replaces guesses that make sample inputs fail for their type, if others do better, and states them.
func (p *Program) settleGuesses() {
	if len(p.guessed) > 0 {
		notes := p.Machine.Notes
		p.preferExamples()
		p.improveGuesses()
		p.Machine.Notes = notes
	}
	p.stateGuesses()
	input.Tests(p.context).Mistyped = false
}

// stateGuesses notes each guess, in place of what was said about its parameter before.
func (p *Program) stateGuesses() {
	if p.stated == nil {
		p.stated = map[int]string{}
	}
	for _, g := range p.guessed {
		how := "not annotated"
		if g.annotated {
			how = "not fully annotated"
		}
		text := fmt.Sprintf("%s: %s (%s)", p.Parameters[g.at].Name, p.Parameters[g.at].Shape, how)
		if at := slices.Index(p.Machine.Notes, p.stated[g.at]); at >= 0 {
			p.Machine.Notes[at] = text
		} else {
			p.Machine.Note(text)
		}
		p.stated[g.at] = text
	}
}

// preferExamples gives a parameter of no known class the type that the first example passes, if there is one.
func (p *Program) preferExamples() {
	known := map[int]string{}
	for _, example := range slices.Backward(p.exampleGuesses()) {
		for at, text := range example {
			if input.IsOfUnknownClass(p.Parameters[at].Shape) {
				known[at] = text
			}
		}
	}
	if len(known) > 0 {
		p.replaced = known
		_ = p.readParameters() // if time is up, the search will say so
	}
}

// improveGuesses takes the first of the other guesses under which no sample input fails for its type.
// If there is none, several are wrong at once, and each parameter in turn takes the type that does best.
func (p *Program) improveGuesses() {
	read := func() { _ = p.readParameters() } // if time is up, the search will say so
	open := p.openParameters()
	if len(open) == 0 {
		return
	}
	fewest := p.misfits(samplesOfGuess)
	if fewest == 0 {
		return
	}
	for range p.otherGuesses(read) {
		if p.misfits(1) == 0 {
			return
		}
	}
	if len(open) == 1 {
		return
	}
	first, best := p.replaced, p.replaced
	for _, at := range slices.Concat(open, open) {
		for _, text := range usualTypes {
			if fewest > 0 {
				p.replaced = map[int]string{}
				maps.Copy(p.replaced, best)
				p.replaced[at] = text
				read()
				if n := p.misfits(fewest); n < fewest {
					fewest, best = n, p.replaced
				}
			}
		}
	}
	if p.replaced = best; fewest > 0 {
		p.replaced = first
	}
	read()
}

// openParameters lists the parameters that have neither a declared class nor a default.
func (p *Program) openParameters() (open []int) {
	for _, g := range p.guessed {
		if g.whole && g.at < p.Code.Signature.Positional+p.Code.Signature.KeywordOnly && p.function.Default(g.at) == nil {
			open = append(open, g.at)
		}
	}
	return open
}

// OtherGuesses gives the parameters of which nothing is known other types: one parameter at a time,
// then all together. Unless the loop is left early, they end up as they were.
func (p *Program) OtherGuesses() iter.Seq[struct{}] { return p.otherGuesses(p.ReadAgain) }

func (p *Program) otherGuesses(read func()) iter.Seq[struct{}] {
	return func(yield func(struct{}) bool) {
		open, first := p.openParameters(), p.replaced
		if len(open) == 0 {
			return
		}
		groups := slices.Collect(slices.Chunk(open, 1))
		if len(open) > 1 {
			groups = append(groups, open)
		}
		for _, group := range groups {
			for _, text := range usualTypes {
				p.replaced = map[int]string{}
				maps.Copy(p.replaced, first)
				for _, at := range group {
					p.replaced[at] = text
				}
				if read(); !yield(struct{}{}) {
					return
				}
			}
		}
		p.replaced = first
		read()
	}
}

const samplesOfGuess = 8

// misfits counts the sample inputs that fail for their type, up to a limit.
func (p *Program) misfits(most int) (count int) {
	const stepsEach = 4_000
	random := rand.New(rand.NewPCG(1, 1))
	for n := 0; n < samplesOfGuess && count < most; n++ {
		if s, _, err := p.StartSample(random, 1+n/3); err == nil {
			if p.Machine.Run(s, stepsEach); p.Misfit(s) != "" {
				count++
			}
		}
	}
	return count
}

// namesObject finds the class object in a message of CPython's, most of which also use it as a noun.
var namesObject = lazyregexp.New(`['"]object['"]|\b(not|got|found|type) object\b|\bobject found\b`)

// Misfit returns a reason if the end of a concrete run may be due to a wrong guess at how to call
// the entry point, and so is no finding. Else it returns "".
func (p *Program) Misfit(s *machine.State) string {
	if s.Status != machine.Raised || s.Kind != "TypeError" && (s.Kind != "AttributeError" || s.Deliberate) || p.context.Tests == nil || p.Function == "" {
		return ""
	}
	message := p.Machine.Message(s)
	if p.decorated && strings.Contains(message, "argument") && strings.Contains(message, "()") {
		return "a decorator may have changed the parameters (" + message + ")"
	}
	words := func(text string) []string {
		return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' })
	}
	guessed := slices.DeleteFunc(words(p.guessedTypes), func(word string) bool { return word == "None" || word == "object" })
	named := slices.ContainsFunc(words(message), func(word string) bool { return slices.Contains(guessed, word) })
	if input.Tests(p.context).HasStranger && namesObject().MatchString(message) {
		return "it may be due to a guessed type (" + message + "); the code tests the class of an input, and no class is known for the other case"
	}
	if len(guessed) > 0 && !strings.Contains(message, "NoneType") && (named || s.Deliberate) {
		input.Tests(p.context).Mistyped = true
		return "it may be due to a guessed type (" + message + "); annotate the input, or give its type with --input"
	}
	return ""
}
