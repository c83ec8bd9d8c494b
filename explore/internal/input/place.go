package input

import (
	"slices"
	"strings"

	"pinaka-go/incremental/term"
)

// Place is where in the inputs a value stands, such as grid[i][j]. The symbols of a place are
// functions of its indices, so one set of symbols serves every item of a sequence.
type Place struct {
	name    string // with hole for each index
	origin  term.Origin
	indices []*term.Term
	// isOwned says that the container there is at no other place.
	isOwned bool
}

// hole cannot occur in a name.
const hole = "?"

// NewPlace returns the place of a whole input.
func NewPlace(name string) Place { return Place{name: name, origin: term.Origin{Sources: term.Input}} }

func (p Place) label() term.Label { return term.Label{Name: p.name, Origin: p.origin} }

// isWhole reports whether the place is that of a parameter.
func (p Place) isWhole() bool { return !strings.ContainsAny(p.name, ".[(") }

// between returns the place of something that is written around p.
func (p Place) between(before, after string) Place {
	p.name = before + p.name + after
	return p
}

// part returns the place of a fixed part: ".balance" or "[0]".
func (p Place) part(suffix string) Place { return p.between("", suffix) }

func (p Place) item(i *term.Term) Place {
	p.indices = append(slices.Clip(p.indices), i)
	return p.part("[" + hole + "]")
}

// inside returns the place that a call makes of p: len(p).
func (p Place) inside(function string) Place { return p.between(function+"(", ")") }

// fill prints a place's name with its indices.
func fill(name string, indices []string) string {
	var text strings.Builder
	for i, piece := range strings.Split(name, hole) {
		if i > 0 {
			text.WriteString(unwrapped(indices[i-1], text.String()))
		}
		text.WriteString(piece)
	}
	return text.String()
}

// apply returns the term that prints as the place. The symbol gives its sort, range and cases.
func (p Place) apply(t *term.Table, symbol term.Symbol) *term.Term {
	symbol.Name, symbol.Origin, symbol.Arity = p.name, p.origin, len(p.indices)
	symbol.Python = func(indices []string) string { return fill(p.name, indices) }
	return t.Apply(t.Declare(symbol), p.indices...)
}

func (p Place) length(t *term.Table) *term.Term {
	return p.inside("len").apply(t, term.Symbol{
		Sort: term.Int, Range: term.AtLeast(0), Role: term.InputLength,
		Container: func(indices []string) string { return fill(p.name, indices) },
	})
}

func placeAt(label term.Label, indices []*term.Term) Place {
	return Place{name: strings.ReplaceAll(label.Name, hole, "*") + strings.Repeat("["+hole+"]", len(indices)), origin: label.Origin, indices: indices}
}

func (p Place) key() term.Label {
	indices := make([]string, len(p.indices))
	for i, index := range p.indices {
		indices[i] = term.Python(index)
	}
	return term.Label{Name: fill(p.name, indices), Origin: p.origin}
}

// unwrapped leaves it to Python to count a negative index from the end. The text before the index
// ends with the sequence and a bracket.
func unwrapped(index, before string) string {
	at := strings.LastIndex(index, " else ")
	if at < 0 {
		return index
	}
	plain, sequence := index[at+len(" else "):], strings.TrimSuffix(before, "[")
	for _, name := range []string{sequence, strings.TrimPrefix(sequence, "ord("), strings.TrimPrefix(sequence, "len(")} {
		length, rest := "len("+name+")", " if "+plain+" < 0 else "+plain
		if index == plain+" + "+length+rest || index == length+" + "+plain+rest {
			return plain
		}
	}
	return index
}
