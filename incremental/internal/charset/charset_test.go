package charset

import (
	"math/rand/v2"
	"testing"
	"unicode"

	"pinaka-go/incremental/term"
)

func TestFoldingKeepsTheMeaning(t *testing.T) {
	table, random := term.NewTable(), rand.New(rand.NewPCG(1, 0))
	f := NewFolder(table)
	x := table.Apply(table.Declare(term.Symbol{Name: "x", Sort: term.Int, Range: codePoints}))
	flag := table.Var("flag", term.Bool)
	pieces := term.Pieces{{Last: 2, Shifts: true, Constant: 3}, {First: 3, Last: unicode.MaxRune, Shifts: true}}
	lower := table.Declare(term.Symbol{
		Name: "lower", Arity: 1, Sort: term.Int, Range: codePoints, Pieces: func() term.Pieces { return pieces },
		Eval: func(args []term.Value) term.Value {
			k, _ := args[0].Int64()
			return term.IntValue(k + pieces.At(k).Constant)
		},
	})
	var draw func(depth int) *term.Term
	draw = func(depth int) *term.Term {
		if k := table.Int(random.Int64N(7)); depth == 0 {
			return []*term.Term{table.Eq(x, k), table.Le(x, k), table.Gt(x, k), table.Ne(table.Apply(lower, x), k), flag}[random.IntN(5)]
		}
		a, b, c := draw(depth-1), draw(random.IntN(depth)), draw(0)
		return []*term.Term{table.And(a, b, c), table.Or(a, b, c), table.Or(table.Not(a), b)}[random.IntN(3)]
	}
	changed := 0
	for range 2000 {
		cond := draw(1 + random.IntN(3))
		folded := f.Fold(cond)
		if folded != cond {
			changed++
		}
		for i, k := range []int64{0, 1, 2, 3, 4, 5, 6, 7, unicode.MaxRune} {
			m := term.NewModel()
			m.Set(x.Symbol(), term.IntValue(k))
			if m.Set(flag.Symbol(), term.BoolValue(i%2 == 0)); m.Holds(cond) != m.Holds(folded) {
				t.Fatalf("%v and %v differ at %d", cond, folded, k)
			}
		}
	}
	if changed < 500 {
		t.Errorf("only %d were folded", changed)
	}
}
