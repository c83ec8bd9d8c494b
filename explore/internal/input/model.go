package input

import (
	"math/rand/v2"
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// A model's class with the trait as-input says in two static methods how its instances are inputs.
// They must be immutable, as one is made anew at each read.
//
// _input_parts() returns another annotation to read in its place, or a tuple. A string in that is an
// assumption for the report. Any other item is a part: (field, expression, domain) or (field, expression,
// domain, usual). The expression reads the part from an instance, for which $ stands once. The domain is an
// annotation or a range, and trials draw from the range `usual`. A range's expression counts its steps
// from 0, and the ranges of one field are added up.
//
// _input_text(name_of, *fields) writes an instance, given the text of each field. name_of(cls) is an
// expression for a class.

// ModelWriter is the part of Sources that runs an _input_text.
type ModelWriter interface {
	Writer(function object.Value) func(fields []string) string
}

// modelShape is exactly one such class.
type modelShape struct {
	class  *object.Type
	fields []modelField
	notes  []string
	write  func(fields []string) string // gives "" if it cannot
	// standsFor is the shape of the base class, if this one is a stand-in for that.
	standsFor Shape
}

// modelField is one part with a shape, or else the sum of some counts.
type modelField struct {
	name   string
	shape  Shape
	read   string
	counts []count
}

// count is an int part, which adds its unit to the field that many times.
type count struct {
	read         string
	unit         term.Num
	all, sampled term.Interval
}

func partAt(at Place, expression string) Place {
	before, after, _ := strings.Cut(expression, "$")
	return at.between(before, after)
}

func (f modelField) sum(t *term.Table, at Place) *term.Term {
	total := t.Int(0)
	for _, part := range f.counts {
		total = t.Add(total, t.Scale(part.unit, partAt(at, part.read).apply(t, term.Symbol{Sort: term.Int, Range: part.all})))
	}
	return total
}

func (s *modelShape) String() string        { return s.class.Name }
func (s *modelShape) uniform() *object.Type { return nil }

func (s *modelShape) make(c *object.Context, at Place) object.Value {
	for _, note := range s.notes {
		c.Note(note)
	}
	parts := make([]object.Part, len(s.fields))
	for i, field := range s.fields {
		if parts[i].Name = field.name; field.shape != nil {
			parts[i].Value = field.shape.make(c, partAt(at, field.read))
		} else {
			sum := field.sum(c.Terms, at)
			if parts[i].Value = object.IntOf(sum); s.standsFor != nil && c.Tests != nil {
				Tests(c).standIn(sum)
			}
		}
	}
	return object.InputInstance(c, s.class, nil, parts...)
}

func (s *modelShape) spell(speller *Speller, at Place) string {
	texts := make([]string, len(s.fields))
	for i, field := range s.fields {
		if field.shape != nil {
			texts[i] = field.shape.spell(speller, partAt(at, field.read))
		} else {
			total, _ := speller.constant(field.sum(speller.c.Terms, at)).Num()
			texts[i] = total.String()
		}
	}
	text := s.write(texts)
	if text == "" {
		panic(inputTooLarge)
	}
	return text
}

func (s *modelShape) Sample(random *rand.Rand, size int) string {
	if s.standsFor != nil { // a concrete run cannot tell a stand-in
		return s.standsFor.Sample(random, size)
	}
	texts := make([]string, len(s.fields))
	for i, field := range s.fields {
		if field.shape != nil {
			if texts[i] = field.shape.Sample(random, size); texts[i] == "" {
				return ""
			}
			continue
		}
		var total term.Num
		for _, part := range field.counts {
			lo, _ := part.sampled.Lo()
			hi, _ := part.sampled.Hi()
			total = total.Add(part.unit.Mul(term.N(lo + random.Int64N(hi-lo+1))))
		}
		texts[i] = total.String()
	}
	return s.write(texts)
}

// models reads a class with the trait as-input, and its subclasses. Those of the library, as datetime
// is of date, count only where the code tests for them.
func (a *Annotations) models(class *object.Type) Shape {
	if a.Sources == nil {
		object.NotModelled("a nondeterministic %s", class.Name)
	}
	shapes := []Shape{a.model(class)}
	if a.Context.Tests != nil {
		for _, tested := range Tests(a.Context).subclasses {
			if tested != class && tested.DeclaresInputs() && tested.IsSubclass(class) {
				shapes = append(shapes, a.model(tested))
				Tests(a.Context).Added++
			}
		}
		if told := a.toldSubclass(class); told != nil && !slices.Contains(Tests(a.Context).subclasses, told) {
			standIn := a.model(told).(*modelShape)
			standIn.standsFor, shapes = shapes[0], append(shapes, standIn)
			Tests(a.Context).Added++
		}
	}
	for _, other := range a.Context.UserClasses() {
		if other.IsSubclass(class) && !other.IsAbstract() {
			shapes = append(shapes, OrOpaque(func() Shape { return a.exactly(other) }))
		}
	}
	return UnionShape(append(shapes, a.laterSubclasses(class)...)...)
}

func (a *Annotations) model(class *object.Type) Shape {
	method := func(name string) object.Value { return class.Own(a.Context, name).(*object.StaticMethod).Function }
	declared := a.Sources.Force(method("_input_parts"))
	parts, ok := declared.(*object.Tuple)
	if !ok {
		return a.Shape(declared)
	}
	s := &modelShape{class: class, write: a.Sources.(ModelWriter).Writer(method("_input_text"))}
	for _, part := range listed(parts) {
		if note, ok := part.(*object.Str); ok {
			s.notes = append(s.notes, note.Name())
		} else {
			a.addPart(s, listed(part.(*object.Tuple)))
		}
	}
	return s
}

func (a *Annotations) addPart(s *modelShape, part []object.Value) {
	name, read, domain := part[0].(*object.Str).Name(), part[1].(*object.Str).Name(), part[2]
	at := slices.IndexFunc(s.fields, func(field modelField) bool { return field.name == name })
	if at < 0 {
		at, s.fields = len(s.fields), append(s.fields, modelField{name: name, read: read})
	}
	field := &s.fields[at]
	switch all, isRange := domain.(*object.Range); {
	case isRange:
		unit, steps := stepsOf(all)
		sampledUnit, sampled := stepsOf(part[len(part)-1].(*object.Range))
		field.counts = append(field.counts, count{read, unit, steps, sampled.Scale(sampledUnit.Div(unit))})
	case domain == object.IntType: // and never a bool
		field.shape = IntShape
	default:
		field.shape = a.Shape(domain)
	}
}

// stepsOf returns the step of a range, and the multiples of it that the range holds.
func stepsOf(r *object.Range) (unit term.Num, multiples term.Interval) {
	bounds := r.Arguments()
	start, _ := object.NumOf(bounds[0])
	stop, _ := object.NumOf(bounds[1])
	unit, _ = object.NumOf(bounds[2])
	return unit, term.Span(start.Div(unit), stop.Sub(term.N(1)).Div(unit))
}
