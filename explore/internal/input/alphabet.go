package input

import (
	"math/rand/v2"

	"pinaka-go/explore/internal/literal"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// alphabetShape is a string whose characters lie in some ranges, such as a token or the text of a file.
type alphabetShape struct {
	Shape
	ranges []rune       // the first and the last of each, in ascending order
	length object.Value // nil for any
	least  int          // of any length
}

// AlphabetShape returns the shape of the strings of a length, or of any if that is nil, over some ranges.
func AlphabetShape(ranges []rune, length object.Value) Shape {
	return &alphabetShape{Shape: StrShape, ranges: ranges, length: length}
}

// NamesShape returns the shape of a list of strings over some ranges, none of which is empty.
func NamesShape(ranges []rune) Shape {
	return ListShape(&alphabetShape{Shape: StrShape, ranges: ranges, least: 1})
}

func (s *alphabetShape) String() string { return "Annotated[str, " + literal.Quote(s.ranges) + "]" }

// point reads what falls between two ranges as the end of the lower one, so that no path needs a quantifier.
func (s *alphabetShape) point(t *term.Table, at Place) *term.Term {
	span := term.Between(int64(s.ranges[0]), int64(s.ranges[len(s.ranges)-1]))
	drawn := at.inside("ord").apply(t, term.Symbol{Sort: term.Int, Range: span, Role: term.CodePoint})
	point := drawn
	for gap := 1; gap+1 < len(s.ranges); gap += 2 {
		below, above := t.Int(int64(s.ranges[gap])), t.Int(int64(s.ranges[gap+1]))
		point = t.Ite(t.And(t.Lt(below, drawn), t.Lt(drawn, above)), below, point)
	}
	return point
}

func (s *alphabetShape) size(t *term.Table, at Place) object.Value {
	if s.length != nil {
		return s.length
	}
	return object.IntOf(t.Add(at.length(t), t.Int(int64(s.least))))
}

func (s *alphabetShape) make(c *object.Context, at Place) object.Value {
	return c.TextOf(s.size(c.Terms, at), func(i object.Value) object.Value { return object.IntOf(s.point(c.Terms, at.item(c.IntTerm(i)))) })
}

func (s *alphabetShape) spell(speller *Speller, at Place) string {
	return literal.Quote(s.runes(speller, at))
}

func (s *alphabetShape) runes(speller *Speller, at Place) []rune {
	c := speller.c
	const longest = 1 << 20
	n := c.Count(speller.evaluate(c.IntTerm(s.size(c.Terms, at))))
	if n > longest {
		panic(inputTooLarge)
	}
	runes := make([]rune, n)
	for i := range runes {
		runes[i] = rune(speller.evaluate(s.point(c.Terms, speller.item(at, i))).(object.Int))
	}
	return runes
}

// Sample serves concrete runs, in which the length is a constant.
func (s *alphabetShape) Sample(random *rand.Rand, size int) string {
	return literal.Quote(s.sampleRunes(random, size))
}

func (s *alphabetShape) sampleRunes(random *rand.Rand, size int) []rune {
	const longest = 1 << 16
	n, fixed := s.length.(object.Int)
	likely := []rune(oneOf(random, "01", "0123456789", "a1\n", "ab=,: \n", "aZ09 -_.,:/#\n"))
	if !fixed {
		n = object.Int(s.least + random.IntN(size+1))
	}
	runes := make([]rune, min(n, longest))
	for i := range runes {
		if runes[i] = oneOf(random, likely...); fixed || !s.admits(runes[i]) {
			pair := s.ranges[2*random.IntN(len(s.ranges)/2):]
			runes[i] = pair[0] + random.Int32N(pair[1]-pair[0]+1)
		}
	}
	return runes
}

func (s *alphabetShape) admits(r rune) bool {
	for pair := s.ranges; len(pair) > 0; pair = pair[2:] {
		if pair[0] <= r && r <= pair[1] {
			return true
		}
	}
	return false
}
