package incremental

import (
	"math/rand/v2"
	"slices"
	"testing"
	"unicode"

	"pinaka-go/incremental/internal/witness"
	"pinaka-go/incremental/term"
)

const alphabet, longestText = 6, 3

// texts draws conditions on one short string over a small alphabet, which has two classes and a case mapping.
type texts struct {
	*term.Table
	*rand.Rand
	length       *term.Term
	item, lower  *term.Symbol
	classes      [2]*term.Symbol
	confinements []*term.Term
}

func newTexts(seed uint64) *texts {
	g := &texts{Table: term.NewTable(), Rand: rand.New(rand.NewPCG(seed, 0))}
	points := term.Between(0, unicode.MaxRune)
	g.length = g.Apply(g.Declare(term.Symbol{Name: "n", Sort: term.Int, Range: term.AtLeast(0), Role: term.InputLength}))
	g.item = g.Declare(term.Symbol{Name: "s", Arity: 1, Sort: term.Int, Range: points})
	g.classes = [2]*term.Symbol{g.tabulate("a", term.Bool, 0, 1, 1, 0, 1, 0), g.tabulate("b", term.Bool, 1, 0, 0, 0, 0, 1)}
	g.lower = g.tabulate("lower", term.Int, 0, 2, 2, 0, 0, -5)
	g.confinements = all(g.Le(g.length, g.number(longestText)), g.All(g.length, func(i *term.Term) *term.Term {
		return g.Lt(g.Apply(g.item, i), g.number(alphabet))
	}))
	return g
}

func (g *texts) number(k int) *term.Term { return g.Table.Int(int64(k)) }

// tabulate declares a class by its values, or a mapping by its shifts.
func (g *texts) tabulate(name string, sort term.Sort, constants ...int64) *term.Symbol {
	var pieces term.Pieces
	for i, k := range append(constants, 0) {
		pieces = append(pieces, term.Piece{First: int64(i), Last: int64(i), Shifts: sort == term.Int, Constant: k})
	}
	pieces[alphabet].Last = unicode.MaxRune
	symbol := term.Symbol{Name: name, Arity: 1, Sort: sort, Pieces: func() term.Pieces { return pieces }}
	symbol.Eval = func(args []term.Value) term.Value {
		k, _ := args[0].Int64()
		if sort == term.Bool {
			return term.BoolValue(pieces.At(k).Constant == 1)
		}
		return term.IntValue(k + pieces.At(k).Constant)
	}
	if sort == term.Int {
		symbol.Range = pieces.Domain()
	}
	return g.Declare(symbol)
}

// character reads the string. Outside it, it gives 0, so that brute force has every input in hand.
func (g *texts) character(i *term.Term, lowered bool) *term.Term {
	point := g.Apply(g.item, i)
	if lowered {
		point = g.Apply(g.lower, point)
	}
	return g.Ite(g.And(g.Le(g.number(0), i), g.Lt(i, g.length)), point, g.number(0))
}

// test draws a test of the character at an index.
func (g *texts) test() func(i *term.Term) *term.Term {
	kind, k, lowered, negated := g.IntN(5), g.IntN(alphabet), g.IntN(3) == 0, g.Table.Bool(g.IntN(2) == 0)
	return func(i *term.Term) *term.Term {
		point := g.character(i, lowered)
		return g.Eq(negated, [...]*term.Term{
			g.Apply(g.classes[0], point), g.Apply(g.classes[1], point), g.Eq(point, g.number(k)), g.Le(point, g.number(k)),
			g.Eq(point, g.character(g.number(k%longestText), false)),
		}[kind])
	}
}

func (g *texts) position(depth int) *term.Term {
	if depth == 0 {
		return []*term.Term{g.number(g.IntN(longestText)), g.Sub(g.length, g.number(g.IntN(2)))}[g.IntN(2)]
	}
	start, test := g.position(depth-1), g.test()
	switch g.IntN(4) {
	case 0:
		return g.Add(start, g.First(g.Sub(g.length, start), func(i *term.Term) *term.Term { return test(g.Add(start, i)) }))
	case 1:
		return g.Sub(start, g.First(start, func(i *term.Term) *term.Term { return test(g.Sub(g.Sub(start, i), g.number(1))) }))
	case 2:
		return g.Min(start, g.position(depth-1))
	}
	return start
}

func (g *texts) condition() *term.Term {
	switch test := g.test(); g.IntN(6) {
	case 0:
		return g.Lt(g.position(2), g.position(1))
	case 1:
		return g.Any(g.position(1), test)
	case 2:
		other := g.test()
		return g.Any(g.length, func(i *term.Term) *term.Term { return g.And(test(i), g.All(i, other)) })
	case 3:
		return g.Or(g.condition(), test(g.position(0)))
	default:
		return test(g.position(g.IntN(2)))
	}
}

// models returns every string that the confinements admit.
func (g *texts) models() []*term.Model {
	models := []*term.Model{term.NewModel()}
	for i := 0; i < len(models); i++ {
		n, _ := models[i].Get(g.length.Symbol()).Int64()
		for k := int64(0); k < alphabet && n < longestText; k++ {
			longer := models[i].Clone()
			longer.Set(g.item, term.IntValue(k), term.IntValue(n))
			longer.Set(g.length.Symbol(), term.IntValue(n+1))
			models = append(models, longer)
		}
	}
	return models
}

// Each way to decide text is held against brute force: the search for a witness, Z3 alone, and all together.
func TestTextAgreesWithBruteForce(t *testing.T) {
	asked, unknown := 0, map[string]int{}
	for seed := range uint64(20) {
		g := newTexts(seed)
		whole, plain := New(t.Context(), g.Table, Options{Presolve: true}), New(t.Context(), g.Table, Options{})
		searcher, conds, models := witness.New(g.Table), g.confinements, g.models()
		for range 8 {
			cond := g.condition()
			for _, side := range all(cond, g.Not(cond)) {
				path := append(slices.Clone(conds), side)
				want := pickAnswer(slices.ContainsFunc(models, func(m *term.Model) bool { return m.Holds(side) }))
				outcome, m := searcher.Solve(path, models[g.IntN(len(models))], solveWork)
				if outcome == witness.Found && !satisfies(m, path, 0) {
					t.Fatalf("the witness of %v is none", path)
				}
				answers := map[string]Answer{"the search": [...]Answer{witness.Found: Sat, witness.Refuted: Unsat}[outcome]}
				for name, s := range map[string]*Solver{"the whole": whole, "Z3": plain} {
					p := s.Root()
					for _, earlier := range conds {
						p = s.Extend(p, earlier)
					}
					answers[name] = s.Check(p, side)
				}
				asked++
				for name, got := range answers {
					if got == Unknown {
						unknown[name]++
					} else if got != want {
						t.Fatalf("%s says %v of %v", name, got, path)
					}
				}
			}
			cond = g.Eq(cond, g.Table.Bool(models[g.IntN(len(models))].Holds(cond)))
			conds, models = append(slices.Clone(conds), cond), slices.DeleteFunc(models, func(m *term.Model) bool { return !m.Holds(cond) })
		}
		whole.Close()
		plain.Close()
	}
	if t.Logf("of %d, unknown: %v", asked, unknown); unknown["the whole"]*50 > asked || unknown["the search"]*10 > asked {
		t.Error("too many are unknown")
	}
}

func pickAnswer(satisfiable bool) Answer {
	if satisfiable {
		return Sat
	}
	return Unsat
}

// With no table written out for Z3 and no bound on the length, the lemmas still tell two classes apart.
func TestDisjointClassesAreRefutedForEveryLength(t *testing.T) {
	g := newTexts(0)
	s := New(t.Context(), g.Table, Options{Presolve: true})
	defer s.Close()
	is := func(class int) func(*term.Term) *term.Term {
		return func(i *term.Term) *term.Term { return g.Apply(g.classes[class], g.Apply(g.item, i)) }
	}
	if got := s.Check(s.Extend(s.Root(), g.All(g.length, is(0))), g.Any(g.length, is(1))); got != Unsat {
		t.Errorf("got %v", got)
	}
}

// The presolver alone meets the classes, the mapping and the comparisons of one character.
func TestTestsOfOneCharacterNeedNoZ3(t *testing.T) {
	g := newTexts(0)
	point := g.Apply(g.item, g.number(0))
	lowered := g.Apply(g.lower, point)
	var tests []*term.Term
	for _, subject := range all(point, lowered) {
		for _, test := range all(g.Apply(g.classes[0], subject), g.Apply(g.classes[1], subject), g.Eq(subject, g.number(4)), g.Le(subject, g.number(2))) {
			tests = append(tests, test, g.Not(test))
		}
	}
	s := New(t.Context(), g.Table, Options{Presolve: true})
	defer s.Close()
	for range 2000 {
		p, conds := s.Root(), all(pick(g.Rand, tests), pick(g.Rand, tests), pick(g.Rand, tests), pick(g.Rand, tests))
		for _, cond := range conds[1:] {
			p = s.Extend(p, cond)
		}
		satisfiable := false
		for k := range int64(alphabet + 1) {
			m := term.NewModel()
			m.Set(g.item, term.IntValue(k), term.IntValue(0))
			satisfiable = satisfiable || satisfies(m, conds, 0)
		}
		if got := s.Check(p, conds[0]); got != pickAnswer(satisfiable) {
			t.Fatalf("%v is %v", conds, got)
		}
	}
	if calls := s.Stats().Calls; calls > 0 {
		t.Errorf("%d calls to Z3", calls)
	}
}

func TestARefutedSliceAnswersOnOtherPaths(t *testing.T) {
	g := newTexts(0)
	s := New(t.Context(), g.Table, Options{Presolve: true})
	defer s.Close()
	isZero := func(i *term.Term) *term.Term { return g.Eq(g.Apply(g.item, i), g.number(0)) }
	isLow := func(i *term.Term) *term.Term { return g.Le(g.Apply(g.item, i), g.number(3)) }
	premise, question := g.All(g.length, isZero), g.Not(g.All(g.length, isLow))
	unrelated := g.Any(g.Var("m", term.Int), isZero)
	if got := s.Check(s.Extend(s.Extend(s.Root(), premise), unrelated), question); got != Unsat {
		t.Fatalf("got %v", got)
	}
	calls := s.Stats().Calls
	if got := s.Check(s.Extend(s.Extend(s.Root(), premise), g.Not(unrelated)), question); got != Unsat || s.Stats().Calls > calls {
		t.Errorf("on the other side: %v, after %d more calls", got, s.Stats().Calls-calls)
	}
	if got := s.Check(s.Extend(s.Root(), unrelated), question); got != Sat {
		t.Errorf("without the premise: %v", got)
	}
}
