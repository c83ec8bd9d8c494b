package term_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pinaka-go/incremental/term"
	"pinaka-go/incremental/term/termtest"
	"pinaka-go/testdata/cpython"
)

// families are operations that rewrite one another, so that drawing from one makes rules fire.
var families = []string{
	"",
	"Eq Ne Lt Le Gt Ge Add Sub Neg Scale DivBy ModBy",
	"Eq Lt Ge Ite Not And Or Implies Iff Add",
	"Eq Le Add Neg Abs Min Max Mul FloorDiv Mod Pow",
	"Eq Le Scale ModBy Shl Shr BitAnd BitOr BitXor BitLength BitCount",
	"Eq Lt Not And Add Sub Apply First Any All",
	"FEq FLt FGe IsNaN IsInf SignBit FNeg FAbs Round ToFloat ToInt Ratio Ite",
}

func drawExpr(choose func(int) int) (*termtest.Expr, termtest.Generator) {
	g := termtest.Generator{Choose: choose, Only: families[choose(len(families))], Small: choose(2) == 0}
	return g.Expr([]term.Sort{term.Bool, term.Int, term.Bool, term.Int, term.Float}[choose(5)], 1+choose(4)), g
}

// forExprs checks a property of many expressions for each of rapid's seeds.
func forExprs(t *testing.T, property func(*rapid.T, *termtest.Expr, termtest.Generator, *term.Table)) {
	t.Helper()
	rapid.Check(t, func(t *rapid.T) {
		random, table := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), term.NewTable()
		for range 100 {
			e, g := drawExpr(random.IntN)
			property(t, e, g, table)
		}
	})
}

func TestConstructorsKeepTheMeaning(t *testing.T) {
	forExprs(t, func(t *rapid.T, e *termtest.Expr, g termtest.Generator, table *term.Table) {
		built := e.Term(table)
		for range 6 {
			env := g.Env()
			got := env.Evaluator().Eval(built)
			if !got.Known() {
				continue // too large
			}
			if want := e.Value(env); !got.Equal(want) {
				t.Fatalf("%s\nbecame %s\nwhich is %s, not %s, in %s", e, built, got, want, env.Source())
			}
			if built.Sort() == term.Int && !built.Bounds().Contains(got.Num()) {
				t.Fatalf("%s is %s, outside %s, in %s", built, got, built.Bounds(), env.Source())
			}
		}
	})
}

func TestSubstitutionKeepsTheMeaning(t *testing.T) {
	forExprs(t, func(t *rapid.T, e *termtest.Expr, g termtest.Generator, table *term.Table) {
		replacement, env := g.Expr(term.Int, 2), g.Env()
		built := table.Substitute(e.Term(table), map[*term.Term]*term.Term{table.Var("x", term.Int): replacement.Term(table)})
		if got := env.Evaluator().Eval(built); got.Known() {
			env["x"] = replacement.Value(env).BigInt()
			if want := e.Value(env); !got.Equal(want) {
				t.Fatalf("%s with x = %s\nbecame %s\nwhich is %s, not %s, in %s", e, replacement, built, got, want, env.Source())
			}
		}
	})
}

// compareOnCPython reads lines of source, printed term, value and variables. Where the source does
// not raise, the other two must agree with it.
const compareOnCPython = `
import math, sys
sys.set_int_max_str_digits(0)
compared = 0
for line in sys.stdin:
    source, printed, value, env = line.split("\t")
    try:
        want = repr(eval(source, eval(env) | {"math": math}))
    except (ArithmeticError, ValueError):
        continue
    compared += 1
    for text in printed, value:
        try:
            got = repr(eval(text, eval(env)))
        except Exception as error:
            got = repr(error)
        if got != want:
            print(f"{source} is {want}, but {text} is {got}, in {env}")
print(compared > 4000)
`

func TestPrintedTermsAgreeWithCPython(t *testing.T) {
	random, table := rand.New(rand.NewPCG(1, 2)), term.NewTable()
	var lines strings.Builder
	for range 6000 {
		e, g := drawExpr(random.IntN)
		built, env := e.Term(table), g.Env()
		printed, complete := term.PythonExact(built)
		if value := env.Evaluator().Eval(built); complete && value.Known() {
			fmt.Fprintf(&lines, "%s\t%s\t%s\t%s\n", e, printed, value, env.Source())
		}
	}
	if out := cpython.Run(t, lines.String(), "-c", compareOnCPython); out != "True\n" {
		t.Errorf("%.3000s", out)
	}
}
