package input

import (
	"fmt"
	"strconv"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// Speller writes a path's inputs, under a model, as Python expressions to be evaluated in order.
// An object that stands in several places is named with := where it first appears.
type Speller struct {
	c      *object.Context
	values *term.Evaluator
	met    map[term.Label]*spelledObject // by place
	names  int
	items  int
}

type spelledObject struct {
	at      Place // of its first meeting, whose symbols give its content
	object  object.Value
	built   *builtShape // of its first meeting, if a call has made it
	places  int
	name    string
	writing bool
}

var inputTooLarge = object.Cut{Kind: object.TooLarge, Why: "the failing input is too large to compute"}

// NewSpeller returns the speller for the state whose heap c holds.
func NewSpeller(c *object.Context, model *term.Model) *Speller {
	s := &Speller{c: c, values: model.Evaluator(), met: map[term.Label]*spelledObject{}}
	objects := map[object.Value]*spelledObject{}
	for _, met := range []*metInput{recordOf(c.Heap).met, recordOf(c.Heap).built} {
		for ; met != nil; met = met.earlier {
			if objects[met.object] == nil {
				first := met
				if met.sameAs != nil {
					first = met.sameAs
				}
				objects[met.object] = &spelledObject{at: s.concrete(first.at), object: met.object, name: first.variable}
				objects[met.object].built, _ = first.shape.(*builtShape)
			}
			objects[met.object].places++
			s.met[s.concrete(met.at).key()] = objects[met.object]
		}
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
		panic(inputTooLarge)
	}
	return s.c.Terms.Const(v)
}

func (s *Speller) evaluate(t *term.Term) object.Value { return object.ScalarOf(s.constant(t)) }

func (s *Speller) concrete(at Place) Place {
	indices := make([]*term.Term, len(at.indices))
	for i, index := range at.indices {
		indices[i] = s.constant(index)
	}
	return Place{name: at.name, origin: at.origin, indices: indices}
}

func (s *Speller) item(at Place, i int) Place { return at.item(s.c.Terms.Int(int64(i))) }

func (s *Speller) length(at Place) int { return s.count(at.length(s.c.Terms)) }

func (s *Speller) count(length *term.Term) int {
	const mostItems = 1 << 20
	n := s.c.Count(s.evaluate(length))
	if s.items += n; s.items > mostItems {
		panic(inputTooLarge)
	}
	return n
}

// mutable writes an object once, and afterwards its name.
func (s *Speller) mutable(at Place, write func(Place) string) string {
	met := s.met[at.key()]
	switch {
	case met == nil || met.places == 1:
		return write(at)
	case met.writing:
		panic(object.Cut{Kind: object.Unmodelled, Why: "the failing input contains itself, which no expression can build"})
	case met.name != "":
		return met.name
	}
	met.writing = true
	text := write(met.at)
	s.names++
	met.name, met.writing = "shared"+strconv.Itoa(s.names), false
	return "(" + met.name + " := " + text + ")"
}

// displayRuns writes a list or a tuple, with each long run of one item as a product.
func displayRuns(class *object.Type, items []string) string {
	const longRun = 10
	var parts []string
	written := 0
	for from, to := 0, 0; from < len(items); from = to {
		for to < len(items) && items[to] == items[from] {
			to++
		}
		if to-from >= longRun {
			if written < from {
				parts = append(parts, object.Display(class, items[written:from]))
			}
			parts, written = append(parts, fmt.Sprintf("%s * %d", object.Display(class, items[from:from+1]), to-from)), to
		}
	}
	if written < len(items) || len(items) == 0 {
		parts = append(parts, object.Display(class, items[written:]))
	}
	return strings.Join(parts, " + ")
}
