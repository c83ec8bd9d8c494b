// Package external describes to the solver the functions that Go can compute and it cannot. It is not API.
//
// Such a function is an uninterpreted symbol with facts that hold of every application. The facts are
// enough to prove that no exception follows, and a model counts only once the function's true values
// satisfy the path. A false fact would prove anything, so tests evaluate each one on awkward arguments.
//
// The package works on terms alone. It holds the means to describe a function, and the few functions
// that package object needs for the language's own operators. Libraries keep theirs to themselves.
package external

import (
	"math/big"
	"strings"

	"pinaka-go/incremental/term"
)

// Facts returns a condition that holds of r, the function's result on args.
type Facts func(t Floats, r *term.Term, args []*term.Term) *term.Term

// Evaluation computes a function, or returns the zero Value if that is too costly.
type Evaluation func(args []term.Value) term.Value

// BuiltinSymbol describes an external function that prints as a call of name.
func BuiltinSymbol(name string, sort term.Sort, eval Evaluation, known Facts) term.Symbol {
	return term.Symbol{
		Name: name + "()", Sort: sort, Eval: eval,
		Python: func(args []string) string { return name + "(" + strings.Join(args, ", ") + ")" },
		Facts:  func(t *term.Table, app *term.Term) *term.Term { return known(Floats{t}, app, app.Args()) },
	}
}

// MathSymbol is BuiltinSymbol for a function of the module math.
func MathSymbol(name string, sort term.Sort, eval Evaluation, known Facts) term.Symbol {
	return BuiltinSymbol("__import__('math')."+name, sort, eval, known)
}

// WithNear gives a monotone function its lemma around a point; see term.Symbol.
func WithNear(symbol term.Symbol, near func(t Floats, r *term.Term, args, point []*term.Term) *term.Term) term.Symbol {
	symbol.Near = func(t *term.Table, app *term.Term, point []*term.Term) *term.Term {
		return near(Floats{t}, app, app.Args(), point)
	}
	return symbol
}

// OnFloats2 adapts a function of two floats.
func OnFloats2(f func(x, y float64) float64) Evaluation {
	return func(args []term.Value) term.Value { return term.FloatValue(f(args[0].Float(), args[1].Float())) }
}

// OnInts adapts a function that returns nil where it has no result.
func OnInts(f func(ns []*big.Int) *big.Int) Evaluation {
	return func(args []term.Value) term.Value {
		ns := make([]*big.Int, len(args))
		for i, arg := range args {
			ns[i] = arg.BigInt()
		}
		if n := f(ns); n != nil {
			return term.BigValue(n)
		}
		return term.Value{}
	}
}

// NaturalSymbol describes a function of math whose result is never negative.
func NaturalSymbol(name string, f func(ns []*big.Int) *big.Int, known Facts) term.Symbol {
	symbol := MathSymbol(name, term.Int, OnInts(f), known)
	symbol.Range = term.AtLeast(0)
	return symbol
}

// RootSymbol is math.isqrt, and 0 for a negative argument.
func RootSymbol() term.Symbol {
	root := func(ns []*big.Int) *big.Int { return new(big.Int).Sqrt(term.BigNum(ns[0]).Max(term.N(0)).Big()) }
	return NaturalSymbol("isqrt", root, func(t Floats, r *term.Term, args []*term.Term) *term.Term {
		n, next := args[0], t.Add(r, t.Int(1))
		return t.Implies(t.Natural(n), t.And(t.Le(t.Mul(r, r), n), t.Lt(n, t.Mul(next, next)),
			t.Le(t.Scale(term.N(2), r), t.Add(n, t.Int(1))), t.Eq(t.Equals(r, 0), t.Equals(n, 0))))
	})
}
