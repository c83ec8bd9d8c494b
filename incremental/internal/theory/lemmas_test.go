package theory_test

import (
	"math"
	"testing"

	"pinaka-go/incremental/internal/theory"
	"pinaka-go/incremental/term"
)

// TestLemmasAreTrue draws its terms at random, so it seldom meets the one point at which a lemma is
// tight. The tests here take each shape of term through every combination of such points.

// A grid gives each of some variables all of the same values.
type grid struct {
	variables []*term.Term
	values    []term.Value
}

// each visits every combination, in one model that it changes.
func (g grid) each(visit func(*term.Model)) {
	m := term.NewModel()
	var vary func(variables []*term.Term)
	vary = func(variables []*term.Term) {
		if len(variables) == 0 {
			visit(m)
			return
		}
		for _, value := range g.values {
			m.Set(variables[0].Symbol(), value)
			vary(variables[1:])
		}
	}
	vary(g.variables)
}

func (g grid) check(t *testing.T, lemmas []*term.Term) {
	t.Helper()
	g.each(func(m *term.Model) {
		e := m.Evaluator()
		for _, lemma := range lemmas {
			if value := e.Eval(lemma); value.Known() && !value.Bool() {
				var at []term.Value
				for _, variable := range g.variables {
					at = append(at, m.Get(variable.Symbol()))
				}
				t.Fatalf("%v is false where %v are %v", lemma, g.variables, at)
			}
		}
	})
}

// lemmasAbout returns the lemmas of every kind about the atoms in the terms, near the points of a grid.
func lemmasAbout(l theory.Lemmas, points grid, terms ...*term.Term) []*term.Term {
	var found []*term.Term
	seen := map[*term.Term]bool{}
	add := func(lemmas []*term.Term) {
		for _, lemma := range lemmas {
			if !seen[lemma] {
				seen[lemma], found = true, append(found, lemma)
			}
		}
	}
	var atoms []*term.Term
	for _, t := range terms {
		add(all(l.Identity(t)))
		atoms = append(atoms, atomsOf(t)...)
	}
	for _, atom := range atoms {
		add(append(l.Basic(atom), l.Identity(atom)))
		if atom.Op() == term.OpMul {
			add(l.Residues(atom, 3))
		}
		for _, other := range atoms {
			if other.Op() == atom.Op() {
				add(l.Between(atom, other))
			}
		}
		points.each(func(m *term.Model) {
			var point []*term.Term
			for _, arg := range atom.Args() {
				value, _ := m.Eval(arg)
				point = append(point, l.Const(value))
			}
			proposed, _ := m.Eval(atom)
			add(l.Near(atom, point, proposed))
		})
	}
	return found
}

func intValues(ns ...int64) (values []term.Value) {
	for _, n := range ns {
		values = append(values, term.IntValue(n))
	}
	return values
}

// floatValues returns NaN, and the sizes with either sign.
func floatValues(sizes ...float64) []term.Value {
	values := []term.Value{term.FloatValue(math.NaN())}
	for _, size := range sizes {
		values = append(values, term.FloatValue(size), term.FloatValue(-size))
	}
	return values
}

func TestIntegerLemmasOnAllSmallNumbers(t *testing.T) {
	k := term.NewTable()
	a, b, c, n := k.Var("a", term.Int), k.Var("b", term.Int), k.Var("c", term.Int), k.Int
	not := func(x *term.Term) *term.Term { return k.Sub(n(-1), x) }
	everywhere := grid{all(a, b, c), intValues(-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 6)}
	for _, terms := range [][]*term.Term{
		all(k.Mul(a, b), k.Mul(b, c), k.Mul(a, c), k.Mul(a, a), k.Mul(b, b)),
		all(k.Mul(c, k.FloorDiv(a, c)), k.Mul(c, k.FloorDiv(k.Neg(b), c))),
		all(k.Mod(k.Sub(k.Mod(b, c), k.Mod(a, c)), c), k.Mod(k.Add(k.Mul(a, c), b), c), k.Mod(k.Mul(k.Mod(a, n(3)), b), n(3))),
		all(k.Pow(a, b), k.Pow(n(3), a), k.Pow(n(3), b), k.Pow(n(-2), a), k.Shl(a, b), k.Shr(a, b)),
		all(k.BitLength(a), k.BitLength(b), k.BitCount(a)),
		all(k.BitAnd(k.BitOr(a, not(b)), k.BitXor(c, k.Neg(a))), k.BitAnd(not(k.BitAnd(a, b)), k.BitXor(a, n(0x55)))),
	} {
		everywhere.check(t, lemmasAbout(theory.NewLemmas(k), grid{all(a, b), intValues(-2, 0, 3)}, terms...))
	}
}

func TestFloatLemmasAtTheEdges(t *testing.T) {
	k := term.NewTable()
	x, y, f := k.Var("x", term.Float), k.Var("y", term.Float), k.Float
	sizes := []float64{0, 1.5e-323, 0.1, 1.5, 2.5, 3, math.MaxFloat64, math.Inf(1)}
	for _, size := range []float64{5e-324, 0x1p-1022, 0x1p-1021, 0.5, 1, 2, 0x1p52, 0x1p53, 0x1p1023} {
		sizes = append(sizes, math.Nextafter(size, 0), size, math.Nextafter(size, math.Inf(1)))
	}
	everywhere := grid{all(x, y), floatValues(sizes...)}
	points := grid{all(x, y), floatValues(0, 2.5, math.Inf(1))}
	groups := [][]*term.Term{
		all(k.Div(k.Add(x, y), f(2)), k.Mul(k.Add(x, y), f(0.5))), all(k.Sqrt(x), k.Sqrt(y), k.ToInt(x), k.ToInt(y)),
	}
	for _, op := range []binary{k.Add, k.Sub, k.Mul, k.Div, k.Fmod} {
		groups = append(groups, all(op(x, y), op(y, f(-3))))
	}
	for _, mode := range []term.RoundingMode{term.Floor, term.Ceil, term.Trunc, term.HalfEven} {
		groups = append(groups, all(k.ToInt(k.Round(mode, x)), k.Round(mode, y)))
	}
	for _, terms := range groups {
		everywhere.check(t, lemmasAbout(theory.NewLemmas(k), points, terms...))
	}
}

func TestConversionLemmasAtTheEdges(t *testing.T) {
	k := term.NewTable()
	a, b := k.Var("a", term.Int), k.Var("b", term.Int)
	values := intValues(-7, -3, -2, -1, 0, 1, 2, 3, 10)
	overflow := term.PowerOfTwo(1024).Sub(term.PowerOfTwo(970))
	for _, size := range []term.Num{term.N(theory.ExactInts), term.N(2 * theory.ExactInts), term.PowerOfTwo(1023), overflow, term.PowerOfTwo(1075)} {
		for _, near := range []term.Num{size.Sub(term.N(1)), size, size.Add(term.N(1))} {
			values = append(values, term.NumValue(near), term.NumValue(near.Neg()))
		}
	}
	quotient := k.Ratio(a, b)
	grid{all(a, b), values}.check(t, lemmasAbout(theory.NewLemmas(k), grid{all(a, b), intValues(-3, theory.ExactInts+1)},
		k.ToInt(quotient), k.ToInt(k.Round(term.Floor, quotient)), k.ToInt(k.Round(term.Ceil, quotient)),
		k.Ratio(b, k.Int(3)), k.ToInt(k.ToFloat(a)), k.ToFloat(b)))
}
