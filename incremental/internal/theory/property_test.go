package theory_test

import (
	"testing"

	"pgregory.net/rapid"

	"pinaka-go/incremental/internal/theory"
	"pinaka-go/incremental/internal/theory/theorytest"
	"pinaka-go/incremental/term"
)

// atomsOf returns the closed operations in t that have lemmas.
func atomsOf(t *term.Term) (atoms []*term.Term) {
	term.Walk(func(u *term.Term) bool {
		if theory.FeaturesOfRoot(u) != 0 && !u.IsOpen() {
			atoms = append(atoms, u)
		}
		return true
	}, t)
	return atoms
}

// everyLemma returns the lemmas of each kind about an atom, around the values in m.
func everyLemma(l theory.Lemmas, atom *term.Term, others []*term.Term, m *term.Model, g *theorytest.Generator) []*term.Term {
	found := append(l.Basic(atom), l.Identity(atom))
	if atom.Op() == term.OpFirst {
		return append(found, l.NotBefore(atom, g.DrawInt(0)))
	}
	if atom.Op() == term.OpMul {
		found = append(found, l.Residues(atom, 3)...)
	}
	for _, other := range others {
		if other.Op() == atom.Op() && other.Symbol() == atom.Symbol() {
			found = append(found, l.Between(atom, other)...)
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
	proposed := term.NumValue(theorytest.Choose(g, g.Ints...).Abs())
	if atom.Sort() == term.Float {
		proposed = term.FloatValue(theorytest.Choose(g, g.Floats...))
	}
	return append(found, l.Near(atom, point, proposed)...)
}

func TestLemmasAreTrue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := theorytest.NewGenerator(t, term.NewTable())
		g.Ints = theorytest.Choose(g, theorytest.SmallInts, theorytest.EdgeInts)
		var atoms []*term.Term
		for range 8 {
			atoms = append(append(atoms, atomsOf(g.DrawInt(theorytest.Choose(g, 1, 3)))...), atomsOf(g.DrawFloat(theorytest.Choose(g, 1, 2)))...)
		}
		var quotients []*term.Term
		for range 6 {
			quotients = append(quotients, g.FloorDiv(g.DrawInt(0), g.Int(theorytest.Choose[int64](g, 2, 3, 4, 12))))
		}
		found := theory.NewLemmas(g.Table).AmongQuotients(quotients)
		for _, atom := range atoms {
			found = append(found, everyLemma(theory.NewLemmas(g.Table), atom, atoms, g.DrawModel(), g)...)
		}
		for range 20 {
			m := g.DrawModel()
			for _, lemma := range found {
				if value, ok := m.Eval(lemma); ok && !value.Bool() {
					x, y, u, v := m.Get(g.X.Symbol()), m.Get(g.Y.Symbol()), m.Get(g.U.Symbol()), m.Get(g.V.Symbol())
					t.Fatalf("%v is false at x=%v y=%v u=%v v=%v", lemma, x, y, u, v)
				}
			}
		}
	})
}

// all lists terms.
func all(terms ...*term.Term) []*term.Term { return terms }

type binary = func(a, b *term.Term) *term.Term
