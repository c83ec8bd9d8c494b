package encode_test

import (
	"math"
	"testing"
	"time"

	"pinaka-go/incremental/internal/encode"
	"pinaka-go/incremental/internal/theory"
	"pinaka-go/incremental/internal/z3"
	"pinaka-go/incremental/term"
)

func newContext(t *testing.T) *z3.Context {
	t.Helper()
	c, err := z3.NewContext(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(c.Close)
	return c
}

func satisfiable(t *testing.T, c *z3.Context, kind z3.Kind, formulas []z3.Expr) bool {
	t.Helper()
	solver := c.NewSolver(kind, 0)
	defer solver.Close()
	for _, formula := range formulas {
		solver.Assert(formula)
	}
	result, err := solver.Check(time.Minute)
	if err != nil || result != z3.Sat && result != z3.Unsat {
		t.Fatal(result, err)
	}
	return result == z3.Sat
}

// abstraction returns the translation of cond with the facts of its subterms, and no lemmas.
func abstraction(e *encode.Encoder, cond *term.Term) []z3.Expr {
	formulas := []z3.Expr{e.Encode(cond).Expr}
	term.Walk(func(t *term.Term) bool {
		formulas = append(formulas, e.Encode(t).Facts...)
		return true
	}, cond)
	return formulas
}

func TestComparisonsOfOrdinalsAreExact(t *testing.T) {
	c, l := newContext(t), theory.NewLemmas(term.NewTable())
	e, x, y := encode.New(c, l, false), l.Var("x", term.Float), l.Var("y", term.Float)
	floats := []float64{math.Inf(-1), -1, math.Copysign(0, -1), 0, 5e-324, math.Inf(1), math.NaN()}
	for _, a := range floats {
		for _, b := range floats {
			fixed := l.And(l.Identical(x, l.Float(a)), l.Identical(y, l.Float(b)))
			right := l.And(l.Eq(l.Lt(x, y), l.Bool(a < b)), l.Eq(l.Le(l.Neg(x), y), l.Bool(-a <= b)),
				l.Eq(l.Eq(l.Abs(x), y), l.Bool(math.Abs(a) == b)))
			if !satisfiable(t, c, z3.Linear, abstraction(e, fixed)) ||
				satisfiable(t, c, z3.Linear, abstraction(e, l.And(fixed, l.Not(right)))) {
				t.Errorf("wrong at %v and %v", a, b)
			}
		}
	}
}

func TestOnlyANonlinearEncoderKnowsProducts(t *testing.T) {
	c, l := newContext(t), theory.NewLemmas(term.NewTable())
	a, b := l.Var("a", term.Int), l.Var("b", term.Int)
	wrong := l.And(l.Eq(a, l.Int(2)), l.Eq(b, l.Int(3)), l.Eq(l.Mul(a, b), l.Int(7)))
	for _, products := range []bool{false, true} {
		if satisfiable(t, c, z3.Simple, abstraction(encode.New(c, l, products), wrong)) == products {
			t.Errorf("with products %v, the opposite was expected", products)
		}
	}
}

func TestBlastLeavesOutWhatHasNoWidth(t *testing.T) {
	c, l := newContext(t), theory.NewLemmas(term.NewTable())
	a, b := l.Var("a", term.Int), l.Var("b", term.Int)
	conds := []*term.Term{l.Eq(l.Mul(a, a), l.Int(9)), l.Lt(a, b)}
	proved := map[*term.Term]term.Interval{a: term.Between(0, 7)}
	for trial, want := range map[int]int{0: 1, 8: 2} {
		if got := encode.Blast(c, l, conds, proved, trial).Kept; len(got) != want {
			t.Errorf("trial width %d keeps %v", trial, got)
		}
	}
}

// With the operand fixed, a conversion has the value that Go gives it, and no other.
func TestBlastedConversionsAreExact(t *testing.T) {
	c, l := newContext(t), theory.NewLemmas(term.NewTable())
	a := l.Var("a", term.Int)
	for _, n := range []term.Num{
		term.N(0), term.N(-3), term.N(theory.ExactInts + 1), term.N(-theory.ExactInts - 3), term.N(math.MinInt64),
		term.PowerOfTwo(200).Add(term.PowerOfTwo(147)),
	} {
		m := term.NewModel()
		m.Set(a.Symbol(), term.NumValue(n))
		for _, subject := range []*term.Term{l.ToFloat(a), l.Ratio(a, l.Int(4)), l.ToInt(l.Ratio(a, l.Int(2)))} {
			value, _ := m.Eval(subject)
			right := l.Identical(l.Barrier(subject), l.Const(value))
			proved := map[*term.Term]term.Interval{a: term.Point(n), subject: term.Span(n.Abs().Neg(), n.Abs())}
			possible := func(cond *term.Term) bool {
				return satisfiable(t, c, z3.Floats, encode.Blast(c, l, []*term.Term{cond}, proved, 0).Formulas)
			}
			if yes, no := possible(right), possible(l.Not(right)); !yes || no {
				t.Errorf("%v at %v: right is %v, wrong is %v", subject, n, yes, no)
			}
		}
	}
}
