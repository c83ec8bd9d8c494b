package object

import (
	"slices"
	"strconv"
	"strings"

	"pinaka-go/explore/internal/literal"
	"pinaka-go/incremental/term"
)

// Show writes a value for a reader, as a Python expression over the inputs as they were on entry.
// What no expression can say is put in angle brackets. It runs no Python code, and leaves the path
// and the heap alone.
func Show(c *Context, v Value) string {
	text, _ := ShowExactly(c, v)
	return text
}

// ShowExactly is Show, and also reports whether the text is an expression for all of the value.
func ShowExactly(c *Context, v Value) (text string, exact bool) {
	return (&shower{c: c, room: mostShown}).run(v)
}

// ShowBriefly is Show with all but the first few items left out.
func ShowBriefly(c *Context, v Value) string {
	const few = 64
	text, _ := (&shower{c: c, room: few}).run(v)
	return text
}

// ShowData is ShowExactly in a form that is meant to be evaluated and compared: an object of the
// user's is the dict of its fields, with its class's name under the key `...`, and whatever is no
// data is `...`. Equal concrete values have equal texts.
func ShowData(c *Context, v Value) (text string, exact bool) {
	return (&shower{c: c, room: mostShown, asData: true}).run(v)
}

// NoData is how ShowData writes `...`.
const NoData = "Ellipsis"

const mostShown = 100_000

type shower struct {
	c       *Context
	asData  bool
	room    int     // values that may still be written
	open    []Value // those being written
	indices int     // of the comprehensions being written
	inexact bool
}

// passiveHost answers only what the path has settled.
type passiveHost struct {
	Host
	terms *term.Table
}

var needsFork = Cut{Kind: Unmodelled, Why: "the value depends on a choice that the path has not made"}

func (passiveHost) Assume(*term.Term)                          {}
func (passiveHost) Note(string)                                {}
func (passiveHost) Enumerate(*term.Term) int64                 { panic(needsFork) }
func (passiveHost) FewValues(*term.Term) []int64               { panic(needsFork) }
func (passiveHost) Concretize(*term.Term, string) *term.Term   { panic(needsFork) }
func (passiveHost) Arbitrary(term.Symbol, string) *term.Symbol { panic(needsFork) }
func (passiveHost) ChooseUnspecified(int, string) int          { panic(needsFork) }

func (h passiveHost) Decide(cond *term.Term) bool {
	holds := h.Implies(cond)
	if !holds && !h.Implies(h.terms.Not(cond)) {
		panic(needsFork)
	}
	return holds
}

func (s *shower) run(v Value) (text string, exact bool) {
	c := s.c
	host, inputs, wrote := c.Host, c.Heap.Inputs, c.Wrote
	defer func() { c.Host, c.Heap.Inputs, c.Wrote = host, inputs, wrote }()
	c.Host = passiveHost{host, c.Terms}
	return s.value(v), !s.inexact
}

// ShowTerm implements Describer.
func (s *shower) ShowTerm(t *term.Term) string { return s.term(t) }

// ShowValue implements Describer.
func (s *shower) ShowValue(v Value) string { return s.value(v) }

// lacking stands for something that cannot be written.
func (s *shower) lacking(text string) string {
	s.inexact = true
	return text
}

func (s *shower) value(v Value) (text string) {
	const deepest = 30
	s.room--
	if object, ok := v.(Mutable); s.room < 0 || len(s.open) > deepest || ok && (slices.Contains(s.open, v) || s.c.Poisoned(object)) {
		return s.lacking("...")
	}
	if text, ok := s.scalar(v); ok {
		return text
	}
	s.open = append(s.open, v)
	defer func() {
		s.open = s.open[:len(s.open)-1]
		switch signal := recover().(type) {
		case nil:
		case Cut, Raised:
			text = s.lacking("<" + v.Type().Name + ">")
		default:
			panic(signal)
		}
	}()
	if inputs := s.c.Heap.Inputs; inputs != nil {
		if name, ok := inputs.Describe(s.c, s, v); ok {
			return name
		}
	}
	return s.compound(v)
}

func (s *shower) scalar(v Value) (text string, ok bool) {
	switch x := v.(type) {
	case *Singleton:
		return x.Name, true
	case Bool:
		return map[Bool]string{false: "False", true: "True"}[x], true
	case Int:
		return strconv.FormatInt(int64(x), 10), true
	case *BigInt:
		return literal.Int(x.num), true
	case Float:
		return literal.Float(float64(x)), true
	case *Complex:
		return "complex(" + s.value(x.Real) + ", " + s.value(x.Imag) + ")", true
	case SymBool:
		return s.term(x.Term), true
	case SymInt:
		return s.term(x.Term), true
	case SymFloat:
		return s.term(x.Term), true
	case *Opaque:
		return s.notData("<" + x.What + ">"), true
	}
	return "", false
}

func (s *shower) term(t *term.Term) string {
	text, complete := term.PythonExact(t)
	s.inexact = s.inexact || !complete
	return text
}

func (s *shower) compound(v Value) string {
	switch x := v.(type) {
	case *Str:
		return s.str(x).text
	case *Bytes:
		if x.text.IsConcrete() {
			return literal.QuoteBytes(x.text.runes)
		}
		return s.call("bytes", x.text, NewStr("latin-1"))
	case *List, *Tuple:
		return s.sequence(v.Type(), s.c.SequenceIn(v)).text
	case keyed:
		return s.table(v.Type(), x.read(s.c))
	case *Range:
		return s.call("range", x.start, x.stop, x.step)
	case *Slice:
		return s.call("slice", x.Start, x.Stop, x.Step)
	case *Instance:
		return s.instance(x)
	case *Type:
		return s.notData(x.Name)
	case *Function:
		return s.notData(x.Code.Name)
	}
	return s.notData("<" + v.Type().Name + ">")
}

func (s *shower) notData(text string) string {
	switch {
	case s.asData:
		return NoData
	case text[0] == '<':
		return s.lacking(text)
	}
	return text
}

func (s *shower) values(values []Value) []string {
	var texts []string
	for _, v := range values {
		if texts = append(texts, s.value(v)); s.room < 0 {
			break
		}
	}
	return texts
}

func (s *shower) call(function string, args ...Value) string {
	if function == "range" && args[2] == One {
		args = args[:2]
	}
	return function + "(" + strings.Join(s.values(args), ", ") + ")"
}

func (s *shower) table(class *Type, t *table) string {
	if t.open != nil {
		keys := s.view(ListType, t.open.keys).text
		if class == DictType {
			return "dict(zip(" + keys + ", " + s.view(ListType, t.open.items).text + "))"
		}
		return class.Name + "(" + keys + ")"
	}
	var keys, items []string
	for _, e := range t.all() {
		if keys, items = append(keys, s.value(e.value)), append(items, s.value(e.item)); s.room < 0 {
			break
		}
	}
	if s.asData && class != DictType {
		slices.Sort(keys)
	}
	return DisplayTable(class, keys, items)
}

func (s *shower) instance(x *Instance) string {
	isException := x.class.IsSubclass(BaseException)
	switch {
	case s.asData && (x.class.library || x.payload != nil || isException):
		return NoData
	case isException:
		return s.call(x.class.Name, x.Arguments(s.c)...)
	case x.payload != nil:
		return x.class.Name + "(" + s.value(x.payload) + ")"
	case x.class.library:
		return s.lacking("<" + x.class.Name + ">")
	}
	var parts []string
	for _, field := range s.fields(x) {
		if s.asData {
			parts = append(parts, literal.Quote([]rune(field.name))+": "+field.text)
		} else {
			parts = append(parts, field.name+"="+field.text)
		}
	}
	if s.asData {
		slices.Sort(parts)
		return "{" + strings.Join(append([]string{NoData + ": " + literal.Quote([]rune(x.class.Name))}, parts...), ", ") + "}"
	}
	return x.class.Name + "(" + strings.Join(parts, ", ") + ")"
}

type shownField struct{ name, text string }

// fields includes those of an input object that the path has not read.
func (s *shower) fields(x *Instance) (shown []shownField) {
	own := x.read(s.c)
	var declared []string
	if x.input != nil {
		declared = x.input.Declared()
	}
	for _, name := range declared {
		if own.get(name) == nil && !slices.Contains(own.deleted, name) {
			if text, ok := x.input.Describe(s.c, s, name); ok {
				shown = append(shown, shownField{name, text})
				continue
			}
		}
		if v := x.Field(s.c, name); v != nil {
			shown = append(shown, shownField{name, s.value(v)})
		}
	}
	for at, name := range own.names {
		if own.values[at] != nil && !slices.Contains(declared, name) {
			shown = append(shown, shownField{name, s.value(own.values[at])})
		}
	}
	return shown
}
