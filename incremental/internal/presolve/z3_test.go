package presolve_test

import (
	"testing"

	"pgregory.net/rapid"

	"pinaka-go/incremental"
	"pinaka-go/incremental/internal/presolve"
	"pinaka-go/incremental/term"
)

// linearFamilies are those that Z3 decides exactly and fast.
var linearFamilies = families[:5]

func TestAnswersAgreeWithZ3(t *testing.T) {
	forWalks(t, linearFamilies, 1, func(t *rapid.T, w *walk) {
		z3 := incremental.New(t.Context(), w.table, incremental.Options{Mode: incremental.Fresh})
		defer z3.Close()
		for range 16 {
			cond := w.draw(term.Bool)
			got := w.solve(t, cond)
			want := z3.Check(z3.Extend(z3.Root(), w.table.And(w.conds...)), cond)
			if got != presolve.Unknown && want != incremental.Unknown && got.String() != want.String() {
				t.Fatalf("%v and %v is %v, but Z3 says %v", w.conds, cond, got, want)
			}
			w.step(w.table.Eq(cond, w.table.Bool(want != incremental.Unsat)))
		}
	})
}
