package algebra_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pinaka-go/explore/internal/algebra"
	"pinaka-go/incremental/term"
)

func variables() (k *term.Table, x, y, z *term.Term) {
	k = term.NewTable()
	return k, k.Var("x", term.Int), k.Var("y", term.Int), k.Var("z", term.Int)
}

func TestFitFindsJustTheEquationsThatHold(t *testing.T) {
	k, x, y, z := variables()
	random := rand.New(rand.NewPCG(1, 1))
	for want, zOf := range map[*term.Term]func(x, y int64) int64{
		k.Eq(z, k.Sub(k.Scale(term.N(3), x), y)):           func(x, y int64) int64 { return 3*x - y },
		k.Eq(k.Scale(term.N(2), z), k.Add(k.Mul(x, x), x)): func(x, _ int64) int64 { return x * (x + 1) / 2 },
		k.Eq(z, k.Add(k.Mul(k.Mul(x, x), y), k.Int(7))):    func(x, y int64) int64 { return x*x*y + 7 },
		k.Bool(true): func(_, _ int64) int64 { return random.Int64N(1000) },
	} {
		var points [][]term.Num
		for range 200 {
			x, y := random.Int64N(100)-50, random.Int64N(100)-50
			points = append(points, []term.Num{term.N(x), term.N(y), term.N(zOf(x, y))})
		}
		if got := k.And(algebra.Fit(k, []*term.Term{x, y, z}, points, 4)...); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestAnIdealHoldsTheConsequencesOfItsEquations(t *testing.T) {
	k, x, y, z := variables()
	// Neither leading monomial divides the other, so the first consequence needs an S-polynomial.
	ideal := algebra.NewIdeal(k, []*term.Term{k.Sub(k.Mul(x, y), k.Int(1)), k.Sub(k.Mul(x, z), k.Int(2))})
	for zero, want := range map[*term.Term]bool{
		k.Sub(z, k.Scale(term.N(2), y)):        true,
		k.Sub(k.Mul(k.Add(y, z), x), k.Int(3)): true,
		k.Sub(z, y):                            false,
		k.Sub(k.Mul(y, z), k.Int(3)):           false,
	} {
		if got := ideal.Contains(zero); got != want {
			t.Errorf("%v == 0: got %v", zero, got)
		}
	}
}

// Each round makes equations that hold at one point, where every lemma must then hold too.
func TestLemmasHoldWhereTheEquationsDo(t *testing.T) {
	k, x, y, z := variables()
	random := rand.New(rand.NewPCG(2, 2))
	var some func(depth int) *term.Term
	some = func(depth int) *term.Term {
		if depth == 0 {
			return []*term.Term{x, y, z, k.Int(random.Int64N(7) - 3)}[random.IntN(4)]
		}
		operations := []func(a, b *term.Term) *term.Term{k.Add, k.Sub, k.Mul, k.Mul, k.FloorDiv, k.Mod}
		return operations[random.IntN(len(operations))](some(depth-1), some(random.IntN(depth)))
	}
	told := 0
	for range 200 {
		point := term.NewModel()
		for _, v := range []*term.Term{x, y, z} {
			point.Set(v.Symbol(), k.Int(random.Int64N(9)-4).Value())
		}
		goal, zeros := some(3), []*term.Term{some(2), some(2)}
		for at, zero := range zeros {
			value, _ := point.Eval(zero)
			zeros[at] = k.Sub(zero, k.Const(value))
		}
		lemmas := algebra.NewIdeal(k, append(zeros, algebra.Divisions(k, goal)...)).Lemmas(goal)
		for _, lemma := range slices.DeleteFunc(lemmas, func(l *term.Term) bool { return l == k.Bool(true) }) {
			if told++; !point.Holds(lemma) {
				t.Errorf("%v does not follow from %v", lemma, zeros)
			}
		}
	}
	if told == 0 {
		t.Error("there were no lemmas")
	}
}
