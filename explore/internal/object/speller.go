package object

import (
	"fmt"
	"strconv"
	"strings"

	"pinaka-go/incremental/term"
)

// Speller writes a path's inputs, under a model, as Python expressions to be evaluated in order.
// An object that stands in several places is named with := where it first appears.
type Speller struct {
	c      *Context
	values *term.Evaluator
	met    map[term.Label]*spelledObject // by place
	names  int
	items  int
}

type spelledObject struct {
	at      Place // of its first meeting, whose symbols give its content
	places  int
	name    string
	writing bool
}

// NewSpeller returns the speller for the state whose heap c holds.
func NewSpeller(c *Context, model *term.Model) *Speller {
	s := &Speller{c: c, values: model.Evaluator(), met: map[term.Label]*spelledObject{}}
	objects := map[Value]*spelledObject{}
	for met := c.Heap.met; met != nil; met = met.earlier {
		if objects[met.object] == nil {
			first := met
			if met.sameAs != nil {
				first = met.sameAs
			}
			objects[met.object] = &spelledObject{at: s.concrete(first.at)}
		}
		objects[met.object].places++
		s.met[s.concrete(met.at).key()] = objects[met.object]
	}
	return s
}

// Spell writes the input with this name. One that is too large to write cuts the path.
func (s *Speller) Spell(shape Shape, name string) string { return shape.spell(s, NewPlace(name)) }

// SpellUnshared is Spell for a value that MakeUnshared has made.
func (s *Speller) SpellUnshared(shape Shape, label term.Label) string {
	return shape.spell(s, placeAt(label, nil))
}

func (s *Speller) constant(t *term.Term) *term.Term {
	v := s.values.Eval(t)
	if !v.Known() {
		tooLarge("the failing input")
	}
	return s.c.Terms.Const(v)
}

func (s *Speller) evaluate(t *term.Term) Value { return ScalarOf(s.constant(t)) }

func (s *Speller) concrete(at Place) Place {
	indices := make([]*term.Term, len(at.indices))
	for i, index := range at.indices {
		indices[i] = s.constant(index)
	}
	return Place{at.name, at.origin, indices}
}

func (p Place) key() term.Label {
	indices := make([]string, len(p.indices))
	for i, index := range p.indices {
		indices[i] = term.Python(index)
	}
	return term.Label{Name: fill(p.name, indices), Origin: p.origin}
}

func (s *Speller) item(at Place, i int) Place { return at.item(s.c.Terms.Int(int64(i))) }

func (s *Speller) length(at Place) int {
	const mostItems = 1 << 20
	n := s.c.Count(s.evaluate(at.length(s.c.Terms)))
	if s.items += n; s.items > mostItems {
		tooLarge("the failing input")
	}
	return n
}

// mutable writes an object once, and afterwards its name.
func (s *Speller) mutable(at Place, write func(Place) string) string {
	object := s.met[at.key()]
	switch {
	case object == nil || object.places == 1:
		return write(at)
	case object.writing:
		panic(Cut{Unmodelled, "the failing input contains itself, which no expression can build"})
	case object.name != "":
		return object.name
	}
	object.writing = true
	text := write(object.at)
	s.names++
	object.name, object.writing = "shared"+strconv.Itoa(s.names), false
	return "(" + object.name + " := " + text + ")"
}

// display writes a list or a tuple. With compress, a long run of one item is written as a product.
func display(class *Type, items []string, compress bool) string {
	const longRun = 10
	bracket := func(items []string) string {
		switch text := strings.Join(items, ", "); {
		case class == ListType:
			return "[" + text + "]"
		case len(items) == 1:
			return "(" + text + ",)"
		default:
			return "(" + text + ")"
		}
	}
	var parts []string
	written := 0
	for from, to := 0, 0; compress && from < len(items); from = to {
		for to < len(items) && items[to] == items[from] {
			to++
		}
		if to-from >= longRun {
			if written < from {
				parts = append(parts, bracket(items[written:from]))
			}
			parts, written = append(parts, fmt.Sprintf("%s * %d", bracket(items[from:from+1]), to-from)), to
		}
	}
	if written < len(items) || len(items) == 0 {
		parts = append(parts, bracket(items[written:]))
	}
	return strings.Join(parts, " + ")
}
