package input

import (
	"math"
	"math/rand/v2"
	"strconv"
	"unicode"

	"pinaka-go/explore/internal/literal"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// The shapes of the scalars and of strings.
var (
	IntShape   Shape = scalarShape{object.IntType, term.Int}
	BoolShape  Shape = scalarShape{object.BoolType, term.Bool}
	FloatShape Shape = scalarShape{object.FloatType, term.Float}
	StrShape   Shape = strShape{}
	NoneShape  Shape = constantShape{object.None, "None"}
)

type scalarShape struct {
	class *object.Type
	sort  term.Sort
}

func (s scalarShape) String() string        { return s.class.Name }
func (s scalarShape) uniform() *object.Type { return s.class }

func (s scalarShape) make(c *object.Context, at Place) object.Value {
	return object.ScalarOf(at.apply(c.Terms, term.Symbol{Sort: s.sort}))
}

func (s scalarShape) spell(speller *Speller, at Place) string {
	return object.Show(speller.c, speller.evaluate(at.apply(speller.c.Terms, term.Symbol{Sort: s.sort})))
}

func oneOf[T any](random *rand.Rand, options ...T) T { return options[random.IntN(len(options))] }

func (s scalarShape) Sample(random *rand.Rand, size int) string {
	boundary := size > 2 && random.IntN(4) == 0
	switch {
	case s.sort == term.Bool:
		return oneOf(random, "False", "True")
	case s.sort == term.Int && boundary:
		return oneOf(random, "10", "-10", "100", "255", "256", "1000", "-1000", "2**31", "2**64", "-2**64", "10**400")
	case s.sort == term.Int:
		return strconv.Itoa(random.IntN(3*size+2) - size)
	case boundary:
		return literal.Float(oneOf(random, math.Inf(1), math.Inf(-1), math.NaN(), 1e200, 1e308, -1e308, 5e-324, -1e-20, math.Copysign(0, -1)))
	}
	return literal.Float(float64(random.IntN(6*size+3)-2*size) / 2)
}

type complexShape struct{}

func (complexShape) String() string        { return "complex" }
func (complexShape) uniform() *object.Type { return nil }

func (complexShape) make(c *object.Context, at Place) object.Value {
	return &object.Complex{Real: FloatShape.make(c, at.part(".real")), Imag: FloatShape.make(c, at.part(".imag"))}
}

func (complexShape) spell(s *Speller, at Place) string {
	return "complex(" + FloatShape.spell(s, at.part(".real")) + ", " + FloatShape.spell(s, at.part(".imag")) + ")"
}

func (complexShape) Sample(random *rand.Rand, size int) string {
	return "complex(" + FloatShape.Sample(random, size) + ", " + FloatShape.Sample(random, size) + ")"
}

type strShape struct{}

func (strShape) String() string        { return "str" }
func (strShape) uniform() *object.Type { return object.StrType }

func codePoint(t *term.Table, at Place) *term.Term {
	return at.inside("ord").apply(t, term.Symbol{Sort: term.Int, Range: term.Between(0, unicode.MaxRune), Role: term.CodePoint})
}

func (strShape) make(c *object.Context, at Place) object.Value {
	return object.InputStr(&inputView{length: at.length(c.Terms), uniform: object.IntType, at: at, class: object.StrType})
}

func (strShape) spell(s *Speller, at Place) string {
	if text, ok := s.documentAt(codePoint(s.c.Terms, s.item(at, 0))); ok {
		return literal.Quote(text)
	}
	runes := make([]rune, s.length(at))
	for i := range runes {
		runes[i] = rune(s.evaluate(codePoint(s.c.Terms, s.item(at, i))).(object.Int))
	}
	return literal.Quote(runes)
}

func (strShape) Sample(random *rand.Rand, size int) string {
	alphabet := []rune(oneOf(random, "ab", "abzAZ", "01", "0123456789", "aA0 ", "aZ09 -_.,:/()\n", "a \x00éß²İ٣😀"))
	runes := make([]rune, random.IntN(size+1))
	for i := range runes {
		runes[i] = oneOf(random, alphabet...)
	}
	return literal.Quote(runes)
}

// constantShape has one value: None, or a member of a Literal.
type constantShape struct {
	value object.Value
	text  string
}

// ConstantShape returns the shape of one value, which is written as text.
func ConstantShape(value object.Value, text string) Shape { return constantShape{value, text} }

func (s constantShape) String() string {
	if _, isClass := s.value.(*object.Type); isClass {
		return "type[" + s.text + "]"
	}
	return s.text
}

func (s constantShape) uniform() *object.Type                    { return object.MergeClass(s.value) }
func (s constantShape) make(*object.Context, Place) object.Value { return s.value }
func (s constantShape) spell(*Speller, Place) string             { return s.text }
func (s constantShape) Sample(*rand.Rand, int) string            { return s.text }
