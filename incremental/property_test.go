package incremental

import (
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"pinaka-go/incremental/term"
	"pinaka-go/incremental/z3"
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
				g := newGenerator(t, terms)
				conds, models := g.domain()
				worlds := []world{{s.Extend(s.Root(), terms.And(conds...)), models}}
				for range 3 {
					from, cond := choose(g, worlds...), g.boolean(2)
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
func checkWorld(t *rapid.T, s *Solver, w world, g *generator) bool {
	number := g.integer(1)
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

// atomsOf returns the closed operations in t that have lemmas.
func atomsOf(t *term.Term) (atoms []*term.Term) {
	term.Walk(func(u *term.Term) bool {
		if featuresOfRoot(u) != 0 && !u.IsOpen() {
			atoms = append(atoms, u)
		}
		return true
	}, t)
	return atoms
}

// everyLemma returns the lemmas of each kind about an atom, around the values in m.
func everyLemma(l lemmas, atom *term.Term, others []*term.Term, m *term.Model, g *generator) []*term.Term {
	found := append(l.basic(atom), l.identity(atom))
	if atom.Op() == term.OpFirst {
		return append(found, l.notBefore(atom, g.integer(0)))
	}
	if atom.Op() == term.OpMul {
		found = append(found, l.residues(atom, 3)...)
	}
	for _, other := range others {
		if other.Op() == atom.Op() && other.Symbol() == atom.Symbol() {
			found = append(found, l.between(atom, other)...)
		}
	}
	var point []*term.Term
	for _, arg := range atom.Args() {
		value, ok := m.Eval(arg)
		if !ok {
			return found
		}
		point = append(point, l.Const(value))
	}
	proposed := term.NumValue(choose(g, g.ints...).Abs())
	if atom.Sort() == term.Float {
		proposed = term.FloatValue(choose(g, g.floats...))
	}
	return append(found, l.near(atom, point, proposed)...)
}

func TestLemmasAreTrue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := newGenerator(t, term.NewTable())
		g.ints = choose(g, smallInts, edgeInts)
		var atoms []*term.Term
		for range 8 {
			atoms = append(append(atoms, atomsOf(g.integer(choose(g, 1, 3)))...), atomsOf(g.float(choose(g, 1, 2)))...)
		}
		var quotients []*term.Term
		for range 6 {
			quotients = append(quotients, g.FloorDiv(g.integer(0), g.Int(choose[int64](g, 2, 3, 4, 12))))
		}
		found := newLemmas(g.Table).amongQuotients(quotients)
		for _, atom := range atoms {
			found = append(found, everyLemma(newLemmas(g.Table), atom, atoms, g.model(), g)...)
		}
		for range 20 {
			m := g.model()
			for _, lemma := range found {
				if value, ok := m.Eval(lemma); ok && !value.Bool() {
					x, y, u, v := m.Get(g.x.Symbol()), m.Get(g.y.Symbol()), m.Get(g.u.Symbol()), m.Get(g.v.Symbol())
					t.Fatalf("%v is false at x=%v y=%v u=%v v=%v", lemma, x, y, u, v)
				}
			}
		}
	})
}

// With its inputs fixed, a term can have in each encoding the value that Go gives it.
func TestEncodingsAgreeWithEvaluation(t *testing.T) {
	terms := term.NewTable()
	s := New(t.Context(), terms, Options{})
	defer s.Close()
	rapid.Check(t, func(t *rapid.T) {
		g := newGenerator(t, terms)
		g.ints = choose(g, smallInts, edgeInts)
		m, subject := g.model(), choose(g, g.integer, g.integer, g.float, g.boolean)(choose(g, 1, 2))
		value, ok := m.Eval(subject)
		if !ok {
			t.Skip("too large to evaluate")
		}
		p := s.Root()
		for _, input := range all(g.x, g.y, g.u, g.v, g.flag) {
			p = s.Extend(p, s.lemmas.identical(input, terms.Const(m.Get(input.Symbol()))))
		}
		right := s.lemmas.identical(subject, terms.Const(value))
		for name, method := range map[string]func(*query) Answer{
			"linear": func(q *query) Answer { return q.linearized(branchRounds) },
			"native": func(q *query) Answer { return q.native(z3.Simple, nonlinearEffort, patience) },
			"finite": func(q *query) Answer { return q.blastPart(q.path.Conds(), term.NewModel(), nil, bitsEffort) },
		} {
			if s.run(p.child(right), patience, method) == Unsat {
				t.Fatalf("%s: %v cannot be %v under %v", name, subject, value, p.Conds())
			}
		}
	})
}

// With the operand fixed, a conversion has the value that Go gives it, and no other.
func TestBlastedConversionsAreExact(t *testing.T) {
	k := newKit()
	s := New(t.Context(), k.Table, Options{})
	defer s.Close()
	for _, n := range []term.Num{
		term.N(0), term.N(-3), term.N(exactInts + 1), term.N(-exactInts - 3), term.N(math.MinInt64),
		term.PowerOfTwo(200).Add(term.PowerOfTwo(147)),
	} {
		m := term.NewModel()
		m.Set(k.a.Symbol(), term.NumValue(n))
		p := s.path(k.Eq(k.a, k.Num(n)))
		for _, subject := range all(k.ToFloat(k.a), k.Ratio(k.a, k.Int(4)), k.ToInt(k.Ratio(k.a, k.Int(2)))) {
			value, _ := m.Eval(subject)
			right := s.lemmas.identical(s.lemmas.veiled(subject), k.Const(value))
			blast := func(q *query) Answer {
				proved := map[*term.Term]term.Interval{k.a: term.Point(n), subject: term.Span(n.Abs().Neg(), n.Abs())}
				conds := all(q.path.cond)
				return q.blast(q.newBlaster(conds, proved, 0), conds, term.NewModel(), 0, ample)
			}
			if yes, no := s.run(p.child(right), ample, blast), s.run(p.child(k.Not(right)), ample, blast); yes != Sat || no != Unsat {
				t.Errorf("%v at %v: right is %v, wrong is %v", subject, n, yes, no)
			}
		}
	}
}
