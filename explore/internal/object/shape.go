package object

import (
	"math/rand/v2"
	"slices"
	"strings"

	"pinaka-go/incremental/term"
)

// Shape is the type of an input: it makes the symbolic value that stands for all of them, and writes
// one of them as Python.
type Shape interface {
	// String returns the shape as an annotation.
	String() string
	// make returns the input at a place. It gives the same value each time, and it forks only if
	// uniform is nil.
	make(c *Context, at Place) Value
	// uniform returns the mergeable class of every value, or nil.
	uniform() *Type
	// spell writes the input at a place, whose indices are constants, under the speller's model.
	spell(s *Speller, at Place) string
	// Sample writes some value; the larger the size, the larger it may be.
	Sample(random *rand.Rand, size int) string
}

// MakeInput returns the symbolic value of the input with this name.
func MakeInput(c *Context, shape Shape, name string) Value {
	if !slices.Contains(c.Heap.inputs, name) {
		c.Heap.inputs = append(slices.Clip(c.Heap.inputs), name)
	}
	return shape.make(c, NewPlace(name))
}

// UnusedName adds underscores to a name until no input has it, so that an expression can mention both.
func (c *Context) UnusedName(name string) string {
	for slices.Contains(c.Heap.inputs, name) {
		name += "_"
	}
	return name
}

// MakeUnshared returns a symbolic value that is new, and so is none of the objects met before.
func MakeUnshared(c *Context, shape Shape, label term.Label) Value {
	met := c.Heap.met
	defer func() { c.Heap.met = met }()
	c.Heap.met = nil
	return shape.make(c, placeAt(label, nil))
}

func joinShapes(shapes []Shape, separator string, text func(Shape) string) string {
	parts := make([]string, len(shapes))
	for i, shape := range shapes {
		parts[i] = text(shape)
	}
	return strings.Join(parts, separator)
}

// Place is where in the inputs a value stands, such as grid[i][j]. The symbols of a place are
// functions of its indices, so one set of symbols serves every item of a sequence.
type Place struct {
	name    string // with hole for each index
	origin  term.Origin
	indices []*term.Term
}

// hole cannot occur in a name.
const hole = "?"

// NewPlace returns the place of a whole input.
func NewPlace(name string) Place { return Place{name: name, origin: term.Origin{Sources: term.Input}} }

func (p Place) label() term.Label { return term.Label{Name: p.name, Origin: p.origin} }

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
	return p.inside("len").apply(t, term.Symbol{Sort: term.Int, Range: term.AtLeast(0), Role: term.InputLength})
}

// isInputLength reports whether a term is one that Place.length has made.
func isInputLength(t *term.Term) bool {
	return t.Symbol() != nil && t.Symbol().Role == term.InputLength
}

// metInput is a mutable input that this path has made.
type metInput struct {
	at      Place
	shape   Shape
	object  Value
	sameAs  *metInput // the earlier one that it is, if any
	earlier *metInput

	firstLength *term.Term // see Membership
}

// meet returns the mutable input at a place: the one met there before, one met elsewhere that fits,
// or a new one. Recording it is no write: an instruction that runs again finds it, and agrees.
func (c *Context) meet(at Place, shape Shape, fits func(Shape) bool, create func() Value) Value {
	var others []*metInput
	for met := c.Heap.met; met != nil; met = met.earlier {
		if met.at.label() == at.label() && c.Holds(c.samePlace(met.at, at)) {
			return met.object
		}
		if met.sameAs == nil && (fits(met.shape) || met.mayStandFor(at, shape)) {
			others = append(others, met)
		} else if met.sameAs == nil && !IsObjectShape(shape) && overlap(met.shape, shape) {
			c.Note("an input of type " + met.shape.String() + " is never the same object as one of type " + shape.String())
		}
	}
	met := &metInput{at: at, shape: shape}
	for _, other := range slices.Backward(others) {
		both := Place{"(" + at.name + " is " + other.at.name + ")", at.origin.Join(other.at.origin), slices.Concat(at.indices, other.at.indices)}
		if !c.Decide(c.Terms.Not(both.apply(c.Terms, term.Symbol{Sort: term.Bool, Cases: identityCases(at, other.at)}))) {
			met.object, met.sameAs = other.object, other
			break
		}
	}
	if met.object == nil {
		met.object = create()
		c.revise(met, fits)
	}
	met.earlier, c.Heap.met = c.Heap.met, met
	return met.object
}

func identityCases(a, b Place) func([]string, int) string {
	return func(indices []string, same int) string {
		return fill(a.name+[]string{" is not ", " is "}[same]+b.name, indices)
	}
}

func (c *Context) samePlace(a, b Place) Value {
	same := True
	for i, index := range a.indices {
		same = c.And(same, BoolOf(c.Terms.Eq(index, b.indices[i])))
	}
	return same
}

func sameShape(shape Shape) func(Shape) bool {
	return func(other Shape) bool { return other.String() == shape.String() }
}

// overlap reports whether two shapes have a value in common, other than an empty container.
func overlap(a, b Shape) bool {
	switch x := a.(type) {
	case *unionShape:
		return slices.ContainsFunc(x.members, func(member Shape) bool { return overlap(b, member) })
	case *sequenceShape:
		if y, ok := b.(*sequenceShape); ok {
			return x.class == y.class && overlap(x.item, y.item)
		}
	case *tableShape:
		if y, ok := b.(*tableShape); ok {
			return x.class == y.class && overlap(x.key, y.key) && overlap(x.item, y.item)
		}
	case *typedDictShape:
		y, ok := b.(*tableShape)
		return slices.ContainsFunc(membersOf(b), sameShape(a)) || ok && y.class == DictType && overlap(y.key, StrShape)
	}
	switch b.(type) {
	case *unionShape, *typedDictShape:
		return overlap(b, a)
	}
	return isOpaque(a) || isOpaque(b) || a.String() == b.String()
}
