package object

import (
	"math"
	"strings"

	"pinaka-go/incremental/term"
)

// An external function is one that Go can compute and a solver cannot. The solver is told facts that
// hold of every application, which is enough to prove that no exception follows; and a model counts only
// once the function's true values satisfy the path.

// facts returns a condition that holds of r, the function's result on args.
type facts func(t floats, r *term.Term, args []*term.Term) *term.Term

// evaluation computes a function, or returns the zero Value if that is too costly.
type evaluation func(args []term.Value) term.Value

// builtinSymbol describes an external function that prints as a call of name.
func builtinSymbol(name string, sort term.Sort, eval evaluation, known facts) term.Symbol {
	return term.Symbol{
		Name: name + "()", Sort: sort, Eval: eval,
		Python: func(args []string) string { return name + "(" + strings.Join(args, ", ") + ")" },
		Facts:  func(t *term.Table, app *term.Term) *term.Term { return known(floats{t}, app, app.Args()) },
	}
}

// mathSymbol is builtinSymbol for a function of the module math.
func mathSymbol(name string, sort term.Sort, eval evaluation, known facts) term.Symbol {
	return builtinSymbol("__import__('math')."+name, sort, eval, known)
}

// withNear gives a monotone function its lemma around a point; see term.Symbol.
func withNear(symbol term.Symbol, near func(t floats, r *term.Term, args, point []*term.Term) *term.Term) term.Symbol {
	symbol.Near = func(t *term.Table, app *term.Term, point []*term.Term) *term.Term {
		return near(floats{t}, app, app.Args(), point)
	}
	return symbol
}

// external applies an external function. On constants the result is a constant.
func (c *Context) external(symbol term.Symbol, args ...*term.Term) *term.Term {
	symbol.Arity = len(args)
	constant := true
	for _, arg := range args {
		constant = constant && arg.IsConst()
		if arg.Sort() == term.Int {
			symbol.Name += "i" // a symbol takes operands of one sort in each place
		}
	}
	result := c.Terms.Apply(c.Terms.Declare(symbol), args...)
	if constant && !result.IsConst() {
		tooLarge("this result")
	}
	return result
}

func onFloats2(f func(x, y float64) float64) evaluation {
	return func(args []term.Value) term.Value { return term.FloatValue(f(args[0].Float(), args[1].Float())) }
}

// monotone says that r = f(x) lies on the proper side of f at each point, give or take the C library's error.
func (t floats) monotone(r, x *term.Term, f func(float64) float64, rising bool, points ...float64) *term.Term {
	all := t.Bool(true)
	for _, point := range points {
		before, after := t.Le(x, t.Float(point)), t.Le(t.Float(point), x)
		if !rising {
			before, after = after, before
		}
		all = t.And(all, t.flanks(r, f(point), before, after))
	}
	return all
}

// flanks says when r is at most and when it is at least a value, give or take the C library's error.
func (t floats) flanks(r *term.Term, value float64, atMost, atLeast *term.Term) *term.Term {
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return t.Bool(true)
	}
	slack := math.Abs(value)*2.5e-15 + 1e-320 // five units in the last place, at each of two points
	return t.And(t.Implies(atMost, t.Not(t.above(r, value+slack))), t.Implies(atLeast, t.Not(t.below(r, value-slack))))
}
