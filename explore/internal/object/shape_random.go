package object

import (
	"math/big"
	"math/rand/v2"

	"pinaka-go/explore/internal/external"
	"pinaka-go/incremental/term"
)

// RandomShape returns the shape of one draw from `random`: an int from lo to hi, which the prelude
// goes on to assume, or without them the result of random.random().
func RandomShape(lo, hi Value) Shape {
	if lo == nil {
		return unitShape{FloatShape}
	}
	return drawShape{IntShape, lo, hi}
}

type drawShape struct {
	Shape
	lo, hi Value
}

// Sample serves concrete runs, in which the bounds are constants. It favours the ends.
func (s drawShape) Sample(random *rand.Rand, _ int) string {
	lo, _ := NumOf(s.lo)
	hi, _ := NumOf(s.hi)
	offset := term.BigNum(new(big.Int).SetUint64(random.Uint64())).Mod(hi.Sub(lo).Add(term.N(1)))
	return showBig(oneOf(random, lo, hi, lo.Add(offset), hi.Sub(offset)))
}

// unitShape is a multiple of 2 ** -53 from 0 up to 1: random.random() gives no other float.
type unitShape struct{ Shape }

func unitTerm(t *term.Table, at Place) *term.Term {
	scaled := at.between("int(", " * 2**53)")
	return t.Ratio(scaled.apply(t, term.Symbol{Sort: term.Int, Range: term.Between(0, external.ExactInts-1)}), t.Int(external.ExactInts))
}

func (unitShape) make(c *Context, at Place) Value { return FloatOf(unitTerm(c.Terms, at)) }

func (unitShape) spell(s *Speller, at Place) string {
	return Show(s.c, s.evaluate(unitTerm(s.c.Terms, at)))
}

func (unitShape) Sample(random *rand.Rand, _ int) string {
	return showFloat(oneOf(random, 0, external.AlmostOne, random.Float64(), random.Float64()))
}

func init() {
	defineIntrinsics(Natives{"unrecorded_draw()": func(c *Context, _ []Value) Value {
		return IntOf(c.Terms.Apply(c.Arbitrary(term.Symbol{Sort: term.Int}, "a random generator with a seed or a state of its own")))
	}})
}
