package input

import (
	"math/rand/v2"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// uuidShape is a UUID, which our model keeps as its hexadecimal digits.
type uuidShape struct {
	class *object.Type
	name  string // an expression for the class
}

const (
	uuidDigits = 32
	hexDigits  = "0123456789abcdef"
)

func (uuidShape) String() string        { return "UUID" }
func (uuidShape) uniform() *object.Type { return nil }

func uuidDigit(t *term.Table, at Place, i *term.Term) *term.Term {
	return at.part(".hex").item(i).between("int(", ", 16)").apply(t, term.Symbol{Sort: term.Int, Range: term.Between(0, 15)})
}

func (s uuidShape) make(c *object.Context, at Place) object.Value {
	return meet(c, at, s, sameShape(s), func() object.Value {
		t := c.Terms
		digits := c.TextOf(object.Int(uuidDigits), func(i object.Value) object.Value {
			digit := uuidDigit(t, at, c.IntTerm(i))
			return object.IntOf(t.Add(digit, t.Ite(t.Lt(digit, t.Int(10)), t.Int('0'), t.Int('a'-10))))
		})
		return object.InputInstance(c, s.class, nil, object.Part{Name: "_digits", Value: digits})
	})
}

func (s uuidShape) text(digit func(i int) int) string {
	var digits strings.Builder
	for i := range uuidDigits {
		digits.WriteByte(hexDigits[digit(i)])
	}
	return s.name + "('" + digits.String() + "')"
}

func (s uuidShape) spell(speller *Speller, at Place) string {
	return speller.mutable(at, func(at Place) string {
		t := speller.c.Terms
		return s.text(func(i int) int { return int(speller.evaluate(uuidDigit(t, at, t.Int(int64(i)))).(object.Int)) })
	})
}

func (s uuidShape) Sample(random *rand.Rand, size int) string {
	return s.text(func(int) int { return random.IntN(min(1+3*size, len(hexDigits))) })
}
