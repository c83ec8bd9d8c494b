// Package formats is what the models of binascii, struct, hashlib, unicodedata, json and the codecs
// cannot do well in Python: what needs Go's library, and what is one term for text of any length.
// It is not API.
//
// Bytes travel as their Latin-1 text, and the models have checked the arguments.
package formats

import (
	"unicode"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// Install adds the library to the run time.
func Install(r *object.Registry) {
	installDigests(r)
	installTranscoding(r)
	installFloats(r)
	installUnicode(r)
	installJSON(r)
}

// text is a string that is ready to be read.
type text struct {
	*object.Str
	c *object.Context
	n object.Value
	// at returns the code point at an index; outside the string, some code point.
	at func(i object.Value) object.Value
}

// textOf may fork if the string is lazy.
func textOf(c *object.Context, v object.Value) text {
	s := object.Operand[*object.Str](v).Forced(c)
	var view object.View
	return text{s, c, s.Length(c), func(i object.Value) object.Value {
		if k, known := i.(object.Int); known && s.IsConcrete() {
			if uint64(k) < uint64(len(s.Runes())) {
				return object.Int(s.Runes()[k])
			}
			return object.Zero
		}
		if view == nil {
			view = s.View(c)
		}
		return view.At(c, c.IntTerm(i))
	}}
}

// bytes returns the content of concrete Latin-1 text.
func (t text) bytes() []byte {
	data := make([]byte, len(t.Runes()))
	for i, r := range t.Runes() {
		data[i] = byte(r)
	}
	return data
}

func latin1(c *object.Context, data []byte) *object.Str {
	return object.Latin1Of(c, object.NewBytes(data))
}

func nameOf(v object.Value) string { return object.Operand[*object.Str](v).Name() }

func within(c *object.Context, n object.Value, least, most object.Int) object.Value {
	return c.And(c.AtMost(least, n), c.AtMost(n, most))
}

// unknownBytes stands for n bytes that are not computed.
func unknownBytes(c *object.Context, n object.Value, why string) *object.Str {
	at := c.Arbitrary(term.Symbol{Sort: term.Int, Arity: 1, Range: term.Between(0, unicode.MaxLatin1)}, why)
	return c.TextOf(n, func(i object.Value) object.Value { return object.IntOf(c.Terms.Apply(at, c.IntTerm(i))) })
}

// lookUp returns table[n], or n beyond the table's end. Neighbours that are moved alike share one test.
func lookUp(c *object.Context, table []rune, n object.Value) object.Value {
	if k, known := n.(object.Int); known {
		if uint64(k) < uint64(len(table)) {
			return object.Int(table[k])
		}
		return n
	}
	shift := object.Zero
	for first, end := 0, 0; first < len(table); first = end {
		by := int(table[first]) - first
		for end < len(table) && int(table[end])-end == by {
			end++
		}
		if by != 0 {
			shift = c.Choose(within(c, n, object.Int(first), object.Int(end-1)), object.Int(by), shift)
		}
	}
	return c.Add(n, shift)
}
