package object

import (
	"strings"
	"testing"
	"unicode"

	"pinaka-go/incremental/term"
	"pinaka-go/testdata/cpython"
)

func TestUnicodeTables(t *testing.T) {
	if cpython.Run(t, "", "testdata/unicode_tables.py") != unicodeTables {
		t.Error("unicode_tables.txt is out of date: print it again with testdata/unicode_tables.py")
	}
}

// TestTraitLemmas requires what the solver is told of a trait to be true at the edges of its runs.
func TestTraitLemmas(t *testing.T) {
	for line := range strings.Lines(unicodeTables) {
		name, _, _ := strings.Cut(line, "\t")
		terms, table := term.NewTable(), newTrait(name)()
		x, symbol := terms.Var("x", term.Int), terms.Declare(table.symbol())
		app := terms.Apply(symbol, x)
		lemmas := terms.And(symbol.Facts(terms, app), symbol.Definition(terms, app))
		for i, r := range table.runs {
			if r.first > unicode.MaxLatin1 && i%8 != 0 {
				continue
			}
			for _, point := range []int64{r.first - 1, r.first, r.first + 1, r.last, r.last + 1} {
				model := term.NewModel()
				if model.Set(x.Symbol(), term.IntValue(point)); !model.Holds(lemmas) {
					t.Errorf("the lemmas of %s are false at %#x", name, point)
				}
			}
		}
	}
}

func TestDigitLemmas(t *testing.T) {
	terms := term.NewTable()
	n, place := terms.Var("n", term.Int), terms.Var("place", term.Int)
	for base := range baseLetters {
		count, digit := terms.Declare(digitCount(base)), terms.Declare(digitAt(base))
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
