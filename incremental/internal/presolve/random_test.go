package presolve_test

import (
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"pinaka-go/incremental/internal/presolve"
	"pinaka-go/incremental/term"
	"pinaka-go/incremental/term/termtest"
)

// families are operations that the presolver reasons about together.
var families = []string{
	"Eq Ne Lt Le",
	"Eq Ne Lt Ge Add Sub Scale",
	"Eq Ne Le Add Sub Scale DivBy ModBy",
	"Eq Lt Ite Not And Or Iff Sub Abs Min Max",
	"Eq Ne Lt Apply Add",
	"Eq Le Add Neg Mul FloorDiv Mod Pow",
	"Eq Lt Ge Sub FloorDiv Mod Abs Min",
	"Eq Le Shl Shr BitAnd BitOr BitXor BitLength BitCount",
	"Eq Lt Not Add Apply First Any All",
	"FEq FLt FGe IsNaN IsInf SignBit FNeg FAbs Ite",
	"FEq FLt FGe IsNaN IsInf SignBit FAdd FSub FMul Div Sqrt Fmod Round",
	"Eq Le FEq FLt IsInf SignBit Round ToFloat ToInt Ratio",
	"",
}

// walk is a path that grows and shrinks at random.
type walk struct {
	*presolve.Facts
	termtest.Generator
	table *term.Table
	conds []*term.Term
}

func forWalks(t *testing.T, families []string, count int, property func(*rapid.T, *walk)) {
	t.Helper()
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		for range count {
			table := term.NewTable()
			g := termtest.Generator{Choose: random.IntN, Only: families[random.IntN(len(families))], Small: random.IntN(4) > 0}
			property(t, &walk{Facts: presolve.New(table), Generator: g, table: table})
		}
	})
}

func (w *walk) draw(sort term.Sort) *term.Term { return w.Expr(sort, 1+w.Choose(3)).Term(w.table) }

// step assumes cond, and now and then goes back some way.
func (w *walk) step(cond *term.Term) {
	w.Assume(cond)
	if w.conds = append(w.conds, cond); w.Choose(12) == 0 {
		w.conds = w.conds[:w.Choose(len(w.conds))]
		w.Retract(len(w.conds))
	}
}

// solve is Solve, and checks the model.
func (w *walk) solve(t *rapid.T, cond *term.Term) presolve.Answer {
	answer, model := w.Solve(cond)
	if answer == presolve.Sat {
		if value, ok := model.Eval(w.table.And(w.table.And(w.conds...), cond)); ok && !value.Bool() {
			t.Fatalf("the model of %v and %v is none", w.conds, cond)
		}
	}
	return answer
}

// The path is that of a hidden input, so nothing that is true of that input may be refuted.
func TestHiddenInputIsNeverRefuted(t *testing.T) {
	forWalks(t, families, 12, func(t *rapid.T, w *walk) {
		hidden := w.Env()
		for range 24 {
			cond, number := w.draw(term.Bool), w.draw(term.Int)
			if value := hidden.Evaluator().Eval(number); value.Known() && !w.Bounds(number).Contains(value.Num()) {
				t.Fatalf("under %v, %v is within %v, but not in %s", w.conds, number, w.Bounds(number), hidden.Source())
			}
			truth := hidden.Evaluator().Eval(cond)
			if !truth.Known() {
				continue
			}
			cond = w.table.Eq(cond, w.table.Const(truth))
			w.solve(t, w.table.Not(cond))
			if w.Decide(cond) == presolve.Unsat || w.solve(t, cond) == presolve.Unsat {
				t.Fatalf("%v and %v are refuted, but hold in %s", w.conds, cond, hidden.Source())
			}
			w.step(cond)
		}
	})
}
