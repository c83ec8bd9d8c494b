package input

import (
	"math/rand/v2"
	"unicode"

	"pinaka-go/explore/internal/literal"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// BytesShape is the shape of bytes.
var BytesShape Shape = bytesShape{}

type bytesShape struct{}

func (bytesShape) String() string        { return "bytes" }
func (bytesShape) uniform() *object.Type { return nil }

func byteAt(t *term.Table, at Place) *term.Term {
	return at.apply(t, term.Symbol{Sort: term.Int, Range: term.Between(0, unicode.MaxLatin1)})
}

func (bytesShape) make(c *object.Context, at Place) object.Value {
	return object.InputBytes(c.TextOf(object.IntOf(at.length(c.Terms)), func(i object.Value) object.Value { return object.IntOf(byteAt(c.Terms, at.item(c.IntTerm(i)))) }))
}

func (bytesShape) spell(s *Speller, at Place) string {
	if text, ok := s.documentAt(byteAt(s.c.Terms, s.item(at, 0))); ok {
		return literal.QuoteBytes(text)
	}
	runes := make([]rune, s.length(at))
	for i := range runes {
		runes[i] = rune(s.evaluate(byteAt(s.c.Terms, s.item(at, i))).(object.Int))
	}
	return literal.QuoteBytes(runes)
}

func (bytesShape) Sample(random *rand.Rand, size int) string {
	alphabet := []rune(oneOf(random, "ab", "01", "aZ0 =\n", "\x00\x01\x7f\u0080Ãÿ"))
	runes := make([]rune, random.IntN(size+1))
	for i := range runes {
		runes[i] = oneOf(random, alphabet...)
	}
	return literal.QuoteBytes(runes)
}
