package external

import (
	"testing"

	"pinaka-go/incremental/term"
)

// TestDigitLemmas requires what the solver is told of digits to be true.
func TestDigitLemmas(t *testing.T) {
	terms := term.NewTable()
	n, place := terms.Var("n", term.Int), terms.Var("place", term.Int)
	for base := range baseLetters {
		count, digit := terms.Declare(DigitCount(base)), terms.Declare(DigitAt(base))
		lemmas := terms.And(count.Facts(terms, terms.Apply(count, n)), digit.Definition(terms, terms.Apply(digit, n, place)))
		for _, number := range []int64{0, 1, -1, 7, 8, 9, 10, 15, 16, -99, 100, 255, 256, 1e18, 1<<63 - 1} {
			for at := range int64(24) {
				model := term.NewModel()
				model.Set(n.Symbol(), term.IntValue(number))
				if model.Set(place.Symbol(), term.IntValue(at-1)); !model.Holds(lemmas) {
					t.Errorf("the lemmas of base %d are false of %d at place %d", base, number, at-1)
				}
			}
		}
	}
}
