package input

import (
	"math/big"
	"math/rand/v2"

	"pinaka-go/explore/internal/external"
	"pinaka-go/explore/internal/literal"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// RandomShape returns the shape of one draw from `random`: an int from lo to hi, which the prelude
// goes on to assume, or without them the result of random.random().
func RandomShape(lo, hi object.Value) Shape {
	if lo == nil {
		return unitShape{FloatShape}
	}
	return drawShape{IntShape, lo, hi}
}

// BetweenShape returns the shape of an int, or of a float if lo is one, whose samples lie from lo to hi.
func BetweenShape(lo, hi object.Value) Shape {
	if object.IsFloat(lo) {
		return spanShape{FloatShape, lo, hi}
	}
	return drawShape{IntShape, lo, hi}
}

type spanShape struct {
	Shape
	lo, hi object.Value
}

// Sample favours the start, and steps from it of a moment, a minute, an hour or a day, as clocks are drawn so.
func (s spanShape) Sample(random *rand.Rand, _ int) string {
	lo, _ := s.lo.(object.Float)
	hi, _ := s.hi.(object.Float)
	return literal.Float(float64(min(hi, lo+oneOf[object.Float](random, 0, 0, 0.5, 1, 61, 3601, 86401, 4e7))))
}

type drawShape struct {
	Shape
	lo, hi object.Value
}

// Sample serves concrete runs, in which the bounds are constants. It favours the ends.
func (s drawShape) Sample(random *rand.Rand, _ int) string {
	lo, _ := object.NumOf(s.lo)
	hi, _ := object.NumOf(s.hi)
	offset := term.BigNum(new(big.Int).SetUint64(random.Uint64())).Mod(hi.Sub(lo).Add(term.N(1)))
	return literal.Int(oneOf(random, lo, hi, lo.Add(offset), hi.Sub(offset)))
}

// unitShape is a multiple of 2 ** -53 from 0 up to 1: random.random() gives no other float.
type unitShape struct{ Shape }

func unitTerm(t *term.Table, at Place) *term.Term {
	scaled := at.between("int(", " * 2**53)")
	return t.Ratio(scaled.apply(t, term.Symbol{Sort: term.Int, Range: term.Between(0, external.ExactInts-1)}), t.Int(external.ExactInts))
}

func (unitShape) make(c *object.Context, at Place) object.Value {
	return object.FloatOf(unitTerm(c.Terms, at))
}

func (unitShape) spell(s *Speller, at Place) string {
	return object.Show(s.c, s.evaluate(unitTerm(s.c.Terms, at)))
}

func (unitShape) Sample(random *rand.Rand, _ int) string {
	return literal.Float(oneOf(random, 0, external.AlmostOne, random.Float64(), random.Float64()))
}
