package witness

import (
	"math/rand/v2"
	"testing"

	"pinaka-go/incremental/term"
	"pinaka-go/incremental/term/termtest"
)

// The conditions are those of a hidden input, so they may never be refuted. Package incremental tests text.
func TestHiddenInputIsNeverRefuted(t *testing.T) {
	families := []string{"Eq Ne Lt Le", "Eq Ne Le Add Sub Scale Ite Not And Or Iff Abs Min Max", "Eq Lt Not Or Add Apply First Any All", ""}
	random, found, refuted := rand.New(rand.NewPCG(1, 0)), 0, 0
	for range 600 {
		table := term.NewTable()
		g := termtest.Generator{Choose: random.IntN, Only: families[random.IntN(len(families))], Small: random.IntN(3) > 0}
		s, hidden := New(table), g.Env().Evaluator()
		var conds []*term.Term
		for range 6 {
			cond := g.Expr(term.Bool, 1+random.IntN(3)).Term(table)
			truth := hidden.Eval(cond)
			if !truth.Known() {
				continue
			}
			cond = table.Eq(cond, table.Const(truth))
			for _, side := range []*term.Term{table.Not(cond), cond} {
				path := append(conds[:len(conds):len(conds)], side)
				switch outcome, m := s.Solve(path, term.NewModel(), 5000); {
				case outcome == Refuted && side == cond:
					t.Fatalf("%v is refuted", path)
				case outcome == Refuted:
					refuted++
				case outcome == Found:
					if value, ok := m.Eval(table.And(path...)); ok && !value.Bool() {
						t.Fatalf("the model of %v is none", path)
					}
					found++
				}
			}
			conds = append(conds, cond)
		}
	}
	if found < 1000 || refuted < 200 {
		t.Errorf("only %d found and %d refuted", found, refuted)
	}
}
