package smtlib_test

import (
	"math"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"pinaka-go/incremental/smtlib"
	"pinaka-go/incremental/term"
)

// expect runs scripts as one file on each solver that is installed, and compares the answers.
func expect(t *testing.T, scripts, want []string, solvers ...[]string) {
	t.Helper()
	for _, command := range solvers {
		t.Run(command[0], func(t *testing.T) {
			if _, err := exec.LookPath(command[0]); err != nil {
				t.Skip(err)
			}
			solver := exec.CommandContext(t.Context(), command[0], command[1:]...)
			solver.Stdin = strings.NewReader(strings.Join(scripts, "(reset)\n"))
			out, err := solver.CombinedOutput()
			lines := strings.Split(strings.TrimSpace(string(out)), "\n")
			if err != nil || len(lines) != 2*len(want) {
				t.Fatalf("%v: %s", err, out)
			}
			for i := range want {
				if got := lines[2*i+1]; got != want[i] {
					t.Errorf("got %s, want %s:\n%s", got, want[i], scripts[i])
				}
			}
		})
	}
}

var (
	z3   = []string{"z3", "-in", "-T:60"}
	cvc5 = []string{"cvc5", "--lang=smt2", "--full-saturate-quant", "--tlimit=60000"}
)

// differs returns a script that is unsat if each term has, at the given inputs, the value Go gives it.
func differs(k *term.Table, inputs map[*term.Term]term.Value, order []*term.Term, subjects ...*term.Term) string {
	same := func(a *term.Term, v term.Value) *term.Term {
		switch {
		case v.Sort() != term.Float:
			return k.Eq(a, k.Const(v))
		case math.IsNaN(v.Float()):
			return k.IsNaN(a)
		}
		return k.And(k.Eq(a, k.Const(v)), k.Eq(k.SignBit(a), k.SignBit(k.Const(v))))
	}
	m := term.NewModel()
	var conds, right []*term.Term
	for _, input := range order {
		m.Set(input.Symbol(), inputs[input])
		conds = append(conds, same(input, inputs[input]))
	}
	for _, subject := range subjects {
		value, _ := m.Eval(subject)
		right = append(right, same(subject, value))
	}
	return smtlib.Script(k, "values", append(conds, k.Not(k.And(right...))))
}

func TestIntegerOperations(t *testing.T) {
	k := term.NewTable()
	a, b := k.Var("a", term.Int), k.Var("b", term.Int)
	var plain, recursive []string
	for _, pair := range [][2]int64{{7, 2}, {-7, 2}, {7, -3}, {-6, -4}, {5, 0}} {
		inputs := map[*term.Term]term.Value{a: term.IntValue(pair[0]), b: term.IntValue(pair[1])}
		order := []*term.Term{a, b}
		plain = append(plain, differs(k, inputs, order, k.FloorDiv(a, b), k.Mod(a, b), k.Mod(a, k.Int(3)), k.FloorDiv(a, k.Int(-3)),
			k.Mul(a, b), k.Abs(a), k.Min(a, b), k.Max(a, b), k.Ite(k.Lt(a, b), a, k.Neg(b))))
		recursive = append(recursive, differs(k, inputs, order, k.Pow(a, b), k.Shl(a, b), k.Shr(a, b),
			k.BitAnd(a, b), k.BitOr(a, b), k.BitXor(a, b), k.BitLength(a), k.BitCount(a)))
	}
	unsat := slices.Repeat([]string{"unsat"}, len(plain))
	expect(t, plain, unsat, z3, cvc5)
	expect(t, recursive, unsat, z3, cvc5)
}

func TestFloatOperations(t *testing.T) {
	k := term.NewTable()
	x, y, n := k.Var("x", term.Float), k.Var("y", term.Float), k.Var("n", term.Int)
	inputs := map[*term.Term]term.Value{x: term.FloatValue(-2.5), y: term.FloatValue(0.1), n: term.IntValue(-7)}
	script := differs(k, inputs, []*term.Term{x, y, n}, k.Add(x, y), k.Sub(x, y), k.Neg(x), k.Abs(x), k.IsInf(x),
		k.Round(term.Floor, x), k.Round(term.Ceil, x), k.Round(term.Trunc, x), k.Round(term.HalfEven, x))
	expect(t, []string{script}, []string{"unsat"}, z3, cvc5)
}

func TestFirstsAndRanges(t *testing.T) {
	k := term.NewTable()
	f := k.Declare(term.Symbol{Name: "f", Arity: 1, Sort: term.Int, Range: term.Between(0, 9)})
	n := k.Var("n", term.Int)
	read := func(i *term.Term) *term.Term { return k.Apply(f, i) }
	distinct := k.All(n, func(i *term.Term) *term.Term {
		return k.All(i, func(j *term.Term) *term.Term { return k.Ne(read(i), read(j)) })
	})
	expect(t, []string{
		smtlib.Script(k, "nested", []*term.Term{distinct, k.Lt(k.Int(5), n), k.Eq(read(k.Int(1)), read(k.Int(4)))}),
		smtlib.Script(k, "range", []*term.Term{k.Lt(k.Int(20), n), k.Eq(read(n), n)}),
		smtlib.Script(k, "plain", []*term.Term{k.Lt(k.Int(2), n), k.Eq(read(n), n)}),
	}, []string{"unsat", "unsat", "sat"}, z3, cvc5)
}

func TestNamesStayText(t *testing.T) {
	k := term.NewTable()
	const hostile = "a| Int) (assert false) \"\\\n\x1b[0m é"
	var conds []*term.Term
	for i, name := range []string{hostile, "div", "true", "py.min", "x", "x'", ""} {
		conds = append(conds, k.Eq(k.Var(name, term.Int), k.Int(int64(i))), k.Var(name, term.Bool))
	}
	script := smtlib.Script(k, hostile, conds)
	if strings.ContainsAny(script, "\x1b\\é") {
		t.Errorf("not escaped:\n%s", script)
	}
	expect(t, []string{script}, []string{"sat"}, z3, cvc5)
}
