package incremental

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"pinaka-go/incremental/internal/theory"
	"pinaka-go/incremental/internal/theory/theorytest"
	"pinaka-go/incremental/internal/z3"
	"pinaka-go/incremental/term"
)

const (
	// ample is a budget that no example comes near.
	ample = time.Minute
	// patience is the budget for a random query, which may be Unknown.
	patience = 2 * time.Second
)

// A world is a path together with all of its models.
type world struct {
	path   *Path
	models []*term.Model
}

// where returns the models in which cond holds. It skips the run if evaluation cannot tell.
func (w world) where(t *rapid.T, cond *term.Term) []*term.Model {
	return slices.DeleteFunc(slices.Clone(w.models), func(m *term.Model) bool {
		value, ok := m.Eval(cond)
		if !ok {
			t.Skip("too large to evaluate")
		}
		return !value.Bool()
	})
}

func TestModesAgreeWithBruteForce(t *testing.T) {
	for _, o := range []Options{{Mode: Full}, {Mode: Partial}, {Mode: Fresh}, {Mode: Full, BreadthFirst: true, Presolve: true}} {
		t.Run(o.Mode.String(), func(t *testing.T) {
			terms := term.NewTable()
			s := New(t.Context(), terms, o)
			defer s.Close()
			asked, unknown := 0, 0
			rapid.Check(t, func(t *rapid.T) {
				g := theorytest.NewGenerator(t, terms)
				conds, models := confine(g)
				worlds := []world{{s.Extend(s.Root(), terms.And(conds...)), models}}
				for range 3 {
					from, cond := theorytest.Choose(g, worlds...), g.DrawBool(2)
					yes, no := s.Branch(from.path, cond)
					for _, w := range []world{{yes, from.where(t, cond)}, {no, from.where(t, terms.Not(cond))}} {
						if asked++; w.path == nil && len(w.models) > 0 {
							t.Fatalf("a feasible side of %v is pruned under %v", cond, from.path.Conds())
						} else if w.path != nil && !checkWorld(t, s, w, g) {
							unknown++
						} else if len(w.models) > 0 {
							worlds = append(worlds, w)
						}
					}
				}
			})
			if t.Logf("%d of %d unknown", unknown, asked); unknown*50 > asked {
				t.Error("too many are unknown")
			}
		})
	}
}

// checkWorld holds Solve and Bounds against the models, and reports whether Solve knew.
func checkWorld(t *rapid.T, s *Solver, w world, g *theorytest.Generator) bool {
	number := g.DrawInt(1)
	bounds := s.Bounds(w.path, number)
	for _, m := range w.models {
		if value, ok := m.Eval(number); ok && !bounds.Contains(value.Num()) {
			t.Fatalf("%v is %v, outside %v, under %v", number, value, bounds, w.path.Conds())
		}
	}
	m, answer := s.Solve(w.path, patience)
	if answer == Unknown {
		return false
	}
	if (answer == Sat) != (len(w.models) > 0) || answer == Sat && !satisfies(m, w.path.Conds(), 0) {
		t.Fatalf("%v with %d models: %v", answer, len(w.models), w.path.Conds())
	}
	return true
}

// With its inputs fixed, a term can have in each encoding the value that Go gives it.
func TestEncodingsAgreeWithEvaluation(t *testing.T) {
	terms := term.NewTable()
	s := New(t.Context(), terms, Options{})
	defer s.Close()
	rapid.Check(t, func(t *rapid.T) {
		g := theorytest.NewGenerator(t, terms)
		g.Ints = theorytest.Choose(g, theorytest.SmallInts, theorytest.EdgeInts)
		m, subject := g.DrawModel(), theorytest.Choose(g, g.DrawInt, g.DrawInt, g.DrawFloat, g.DrawBool)(theorytest.Choose(g, 1, 2))
		value, ok := m.Eval(subject)
		if !ok {
			t.Skip("too large to evaluate")
		}
		p := s.Root()
		for _, input := range all(g.X, g.Y, g.U, g.V, g.Flag) {
			p = s.Extend(p, s.lemmas.Identical(input, terms.Const(m.Get(input.Symbol()))))
		}
		right := s.lemmas.Identical(subject, terms.Const(value))
		for name, method := range map[string]func(*query) Answer{
			"linear":       func(q *query) Answer { return q.linearized(branchRounds) },
			"one-shot":     func(q *query) Answer { return q.oneShot(z3.Simple, nonlinearEffort, patience) },
			"bit-blasting": func(q *query) Answer { return q.blastSlice(q.path.Conds(), term.NewModel(), nil, bitsEffort) },
		} {
			if s.run(p.child(right), patience, method) == Unsat {
				t.Fatalf("%s: %v cannot be %v under %v", name, subject, value, p.Conds())
			}
		}
	})
}

// confine limits the inputs to a few values. It returns the conditions that say so, and all their models.
func confine(g *theorytest.Generator) (conds []*term.Term, models []*term.Model) {
	models = []*term.Model{term.NewModel()}
	vary := func(c cell, values ...term.Value) {
		var product []*term.Model
		for _, m := range models {
			for _, value := range values {
				product = append(product, m.Clone())
				c.set(product[len(product)-1], value)
			}
		}
		models = product
	}
	for _, n := range all(g.X, g.Y) {
		lo := theorytest.Choose[int64](g, -4, -2, 0, 2)
		conds = append(conds, g.Le(g.Int(lo), n), g.Le(n, g.Int(lo+3)))
		vary(cell{symbol: n.Symbol()}, term.IntValue(lo), term.IntValue(lo+1), term.IntValue(lo+2), term.IntValue(lo+3))
	}
	l := theory.NewLemmas(g.Table)
	for _, f := range all(g.U, g.V) {
		a, b := g.Float(theorytest.Choose(g, g.Floats...)), g.Float(theorytest.Choose(g, g.Floats...))
		conds = append(conds, g.Or(l.Identical(f, a), l.Identical(f, b)))
		vary(cell{symbol: f.Symbol()}, a.Value(), b.Value())
	}
	vary(cell{symbol: g.Flag.Symbol()}, term.BoolValue(false), term.BoolValue(true))
	for i := range int64(3) {
		vary(cell{g.F, []term.Value{term.IntValue(i)}}, term.IntValue(0), term.IntValue(1))
	}
	return conds, models
}
