package input

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf16"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// json.loads of symbolic text is first approximated by any JSON value, which is made lazily as an input is.
// That is enough for a proof. For a counterexample, the input that the text came from is spelled as the
// JSON text of that value. If the program has tested the text too, this may not replay, and the exact
// search takes over, with a parser.

// jsonShape is any value that json.loads returns.
type jsonShape struct{}

var jsonKinds = &unionShape{members: []Shape{
	DictShape(StrShape, jsonShape{}), ListShape(jsonShape{}), NoneShape, IntShape, StrShape, BoolShape, FloatShape,
}}

func (jsonShape) String() string                                { return "JSON value" }
func (jsonShape) uniform() *object.Type                         { return nil }
func (jsonShape) make(c *object.Context, at Place) object.Value { return jsonKinds.make(c, at) }
func (jsonShape) spell(s *Speller, at Place) string             { return jsonKinds.spell(s, at) }
func (jsonShape) Sample(*rand.Rand, int) string                 { return "None" }

// document is symbolic text that a path has read as JSON.
type document struct {
	first   *term.Term // the text's first code point, which tells the input that it came from
	value   Place
	earlier *document
}

func someJSON(c *object.Context, args []object.Value) object.Value {
	first := c.IntTerm(object.Operand[*object.Str](args[0]).View(c).At(c, c.Terms.Int(0)))
	label := c.IntTerm(c.SomeCount()).Symbol().Label()
	value := MakeUnshared(c, jsonShape{}, label)
	r := recordOf(c.Heap)
	r.documents = &document{first, placeAt(label, nil), r.documents}
	c.Heap.Inputs = r
	return value
}

// documentAt returns the JSON text that an input must be, given the term of its first code point.
func (s *Speller) documentAt(first *term.Term) (text []rune, ok bool) {
	for d := recordOf(s.c.Heap).documents; d != nil; d = d.earlier {
		if s.readsFrom(d.first, first) {
			return []rune(s.json(d.value)), true
		}
	}
	return nil, false
}

// readsFrom reports whether a code point is one of the same input string as another.
func (s *Speller) readsFrom(point, other *term.Term) bool {
	if point.Symbol() == nil || point.Symbol().Label() != other.Symbol().Label() {
		return point.Op() == term.OpIte && (s.readsFrom(point.Args()[1], other) || s.readsFrom(point.Args()[2], other))
	}
	last := len(other.Args()) - 1
	return slices.EqualFunc(point.Args()[:last], other.Args()[:last], func(a, b *term.Term) bool { return s.constant(a) == s.constant(b) })
}

// json writes the value at a place as json.dumps does.
func (s *Speller) json(at Place) string {
	switch kind := jsonKinds.selected(s, at).(type) {
	case *sequenceShape:
		items := make([]string, s.jsonLength(at))
		for i := range items {
			items[i] = s.json(s.item(at, i))
		}
		return "[" + strings.Join(items, ", ") + "]"
	case *tableShape:
		var keys, entries []string
		for i := range s.jsonLength(at) {
			key := s.jsonString(s.item(keysOf(at), i))
			for serial := i; slices.Contains(keys, key); serial++ { // the path cannot have read a repeated key
				key = fmt.Sprintf(`"key%d"`, serial)
			}
			keys, entries = append(keys, key), append(entries, key+": "+s.json(s.item(valuesOf(at), i)))
		}
		return "{" + strings.Join(entries, ", ") + "}"
	case strShape:
		return s.jsonString(at)
	case scalarShape:
		return s.jsonScalar(s.evaluate(at.apply(s.c.Terms, term.Symbol{Sort: kind.sort})))
	}
	return "null"
}

// jsonLength ends a document whose model would nest for ever where the path has not looked.
func (s *Speller) jsonLength(at Place) int {
	const deepest = 32
	if len(at.indices) > deepest {
		return 0
	}
	return s.length(at)
}

func (s *Speller) jsonScalar(v object.Value) string {
	switch x, _ := v.(object.Float); {
	case object.IsBool(v):
		return strings.ToLower(object.Show(s.c, v))
	case math.IsNaN(float64(x)):
		return "NaN"
	case math.IsInf(float64(x), 1):
		return "Infinity"
	case math.IsInf(float64(x), -1):
		return "-Infinity"
	}
	return object.Show(s.c, v)
}

func (s *Speller) jsonString(at Place) string {
	text := []byte{'"'}
	for i := range s.length(at) {
		switch r := rune(s.evaluate(codePoint(s.c.Terms, s.item(at, i))).(object.Int)); {
		case r == '"' || r == '\\':
			text = append(text, '\\', byte(r))
		case ' ' <= r && r <= '~':
			text = append(text, byte(r))
		case r > math.MaxUint16:
			high, low := utf16.EncodeRune(r)
			text = fmt.Appendf(text, `\u%04x\u%04x`, high, low)
		default:
			text = fmt.Appendf(text, `\u%04x`, r)
		}
	}
	return string(append(text, '"'))
}
