package ucd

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
		terms, table := term.NewTable(), New(name)()
		x, symbol := terms.Var("x", term.Int), terms.Declare(table.symbol())
		app := terms.Apply(symbol, x)
		lemmas := terms.And(symbol.Facts(terms, app), symbol.Definition(terms, app))
		for i, r := range table.runs {
			if r.first > unicode.MaxLatin1 && i%max(8, len(table.runs)/16) != 0 { // each point costs as much as the whole table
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

// TestPiecesAgreeWithEvaluation looks at both ends and the middle of every piece, and at each listed code point.
func TestPiecesAgreeWithEvaluation(t *testing.T) {
	for line := range strings.Lines(unicodeTables) {
		name, _, _ := strings.Cut(line, "\t")
		table := New(name)()
		pieces, eval, next := table.Pieces(), table.symbol().Eval, int64(0)
		var points []int64
		for _, piece := range pieces {
			if piece.First != next {
				t.Fatalf("%s has no piece at %#x", name, next)
			}
			points, next = append(points, piece.First, (piece.First+piece.Last)/2, piece.Last), piece.Last+1
		}
		for _, r := range table.runs {
			points = append(points, r.first, r.last, min(r.first+1, unicode.MaxRune))
		}
		for _, point := range append(points, unicode.MaxRune) {
			piece := pieces.At(point)
			if piece.Shifts {
				piece.Constant += point
			}
			if got := eval([]term.Value{term.IntValue(point)}); !got.Num().Is(piece.Constant) {
				t.Fatalf("%s is %v at %#x, but its piece says %d", name, got, point, piece.Constant)
			}
		}
	}
}
