// Package termtest draws random expressions for tests. It is not API.
//
// An [Expr] is a plain tree with three readings that share no code: a term made by the simplifying
// constructors, a naive value, and naive Python.
package termtest

import (
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
	"strings"

	"pinaka-go/incremental/term"
)

// Env holds a bool, a *big.Int or a float64 for each variable and index.
type Env map[string]any

// Expr is an operation on operands, a variable or a constant.
type Expr struct {
	op       *operation
	operands []*Expr
	name     string // of a variable, or of the index that the operation binds
	constant any
}

// Variables are those that expressions range over. There is also a function, [Function].
var Variables = []term.Symbol{
	{Name: "x", Sort: term.Int}, {Name: "y", Sort: term.Int}, {Name: "i", Sort: term.Int},
	{Name: "n", Sort: term.Int, Range: term.AtLeast(0)},
	{Name: "d", Sort: term.Int, Range: term.Between(-3, 9)},
	{Name: "bit", Sort: term.Int, Range: term.Between(0, 1)},
	{Name: "p", Sort: term.Bool}, {Name: "q", Sort: term.Bool},
	{Name: "u", Sort: term.Float}, {Name: "v", Sort: term.Float},
}

// Function is f. Naive values and [FunctionSource] take it to be k * k % 7.
var Function = term.Symbol{Name: "f", Arity: 1, Sort: term.Int}

// FunctionSource is the naive meaning of [Function] in Python.
const FunctionSource = "lambda k: k * k % 7"

// Generator draws expressions.
type Generator struct {
	// Choose returns a number in [0, n).
	Choose func(n int) int
	// Only lists the operations to use, by their constructors' names. Empty means all.
	Only string
	// Small keeps integer constants and values near zero.
	Small bool
}

// Expr draws an expression of the sort and at most that depth.
func (g Generator) Expr(sort term.Sort, depth int) *Expr { return g.within(sort, depth, nil) }

func (g Generator) within(sort term.Sort, depth int, indices []string) *Expr {
	if depth == 0 || sort != term.Bool && g.Choose(4) == 0 {
		return g.leaf(sort, indices)
	}
	fitting, names := make([]*operation, 0, 32), strings.Fields(g.Only)
	for i := range operations {
		if op := &operations[i]; sortOf(op.signature[0]) == sort && (g.Only == "" || slices.Contains(names, op.name)) {
			fitting = append(fitting, op)
		}
	}
	if len(fitting) == 0 {
		return g.leaf(sort, indices)
	}
	e := &Expr{op: fitting[g.Choose(len(fitting))]}
	for _, kind := range []byte(e.op.signature[2:]) {
		var operand *Expr
		switch kind {
		case 'k':
			operand = &Expr{constant: g.value(term.Int)}
		case 's':
			operand = g.count(indices)
		case 'P':
			e.name = fmt.Sprint("index", len(indices))
			operand = g.within(term.Bool, max(depth-1, 1), append(indices[:len(indices):len(indices)], e.name))
		default:
			operand = g.within(sortOf(kind), depth-1, indices)
		}
		e.operands = append(e.operands, operand)
	}
	return e
}

// count draws an operand that is always small.
func (g Generator) count(indices []string) *Expr {
	if g.Choose(3) == 0 {
		return &Expr{constant: big.NewInt([]int64{0, 1, 2, 3, 9, 33, -1}[g.Choose(7)])}
	}
	names := append([]string{"d", "d", "bit"}, indices...)
	return &Expr{name: names[g.Choose(len(names))]}
}

func (g Generator) leaf(sort term.Sort, indices []string) *Expr {
	if g.Choose(4) == 0 {
		return &Expr{constant: g.value(sort)}
	}
	if sort == term.Int && len(indices) > 0 && g.Choose(2) == 0 {
		return &Expr{name: indices[g.Choose(len(indices))]}
	}
	var names []string
	for _, s := range Variables {
		if s.Sort == sort {
			names = append(names, s.Name)
		}
	}
	return &Expr{name: names[g.Choose(len(names))]}
}

var floats = []float64{
	0, 1, -1, 0.5, -0.5, 2.5, -3.5, 3, 0.1, math.Copysign(0, -1), 1 << 53, 1<<53 - 1, -1 << 63, 1e-5, 1e22,
	math.SmallestNonzeroFloat64, math.MaxFloat64, math.Inf(1), math.Inf(-1), math.NaN(),
}

func (g Generator) value(sort term.Sort) any {
	switch sort {
	case term.Bool:
		return g.Choose(2) == 0
	case term.Float:
		return floats[g.Choose(len(floats))]
	default:
	}
	n := big.NewInt(int64(g.Choose(13) - 4))
	if !g.Small && g.Choose(4) == 0 {
		power := new(big.Int).Lsh(big.NewInt(int64(1-2*g.Choose(2))), []uint{4, 8, 32, 53, 63, 64, 1024}[g.Choose(7)])
		n.Add(power, big.NewInt(int64(g.Choose(3)-1)))
	}
	return n
}

// Env draws a value within its range for each variable.
func (g Generator) Env() Env {
	env := Env{}
	for _, s := range Variables {
		env[s.Name] = g.value(s.Sort)
		if n, ok := env[s.Name].(*big.Int); ok {
			env[s.Name] = s.Range.Clamp(term.BigNum(n)).Big()
		}
	}
	return env
}

// Evaluator evaluates terms as Expr.Value does expressions.
func (env Env) Evaluator() *term.Evaluator {
	return &term.Evaluator{Read: func(app *term.Term, args []term.Value) term.Value {
		if len(args) > 0 {
			return valueOf(function(args[0].BigInt()))
		}
		return valueOf(env[app.Symbol().Name])
	}}
}

// Source returns the values as a Python dictionary.
func (env Env) Source() string {
	text := "dict(f=" + FunctionSource
	for _, s := range Variables {
		text += ", " + s.Name + "=" + valueOf(env[s.Name]).String()
	}
	return text + ")"
}

// Term builds the expression with the table's constructors.
func (e *Expr) Term(t *term.Table) *term.Term {
	scope := map[string]*term.Term{}
	for _, s := range Variables {
		scope[s.Name] = t.Apply(t.Declare(s))
	}
	return e.build(t, scope)
}

func (e *Expr) build(t *term.Table, scope map[string]*term.Term) *term.Term {
	switch {
	case e.constant != nil:
		return t.Const(valueOf(e.constant))
	case e.op == nil:
		return scope[e.name]
	case e.name != "":
		binder := e.op.build.(func(*term.Table, *term.Term, func(*term.Term) *term.Term) *term.Term)
		return binder(t, e.operands[0].build(t, scope), func(i *term.Term) *term.Term {
			inner := maps.Clone(scope)
			inner[e.name] = i
			return e.operands[1].build(t, inner)
		})
	}
	args := []any{t}
	for _, operand := range e.operands {
		args = append(args, operand.build(t, scope))
	}
	return invoke(e.op.build, args...).(*term.Term)
}

// Value computes the expression naively.
func (e *Expr) Value(env Env) term.Value { return valueOf(e.naive(env)) }

func (e *Expr) naive(env Env) any {
	switch {
	case e.constant != nil:
		return e.constant
	case e.op == nil:
		return env[e.name]
	case e.name != "":
		inner := maps.Clone(env)
		var truths []bool
		for i := range e.operands[0].naive(env).(*big.Int).Int64() {
			inner[e.name] = big.NewInt(i)
			truths = append(truths, e.operands[1].naive(inner).(bool))
		}
		return invoke(e.op.naive, truths)
	}
	var args []any
	for _, operand := range e.operands {
		args = append(args, operand.naive(env))
	}
	return invoke(e.op.naive, args...)
}

// String returns the expression as Python that needs the math module. It may raise.
func (e *Expr) String() string {
	switch {
	case e.constant != nil:
		return "(" + valueOf(e.constant).String() + ")"
	case e.op == nil:
		return e.name
	}
	pairs := []string{"@", e.name}
	for i, operand := range e.operands {
		pairs = append(pairs, fmt.Sprint("$", i+1), operand.String())
	}
	return "(" + strings.NewReplacer(pairs...).Replace(e.op.source) + ")"
}

func valueOf(v any) term.Value {
	switch v := v.(type) {
	case bool:
		return term.BoolValue(v)
	case float64:
		return term.FloatValue(v)
	default:
		return term.BigValue(v.(*big.Int))
	}
}

func sortOf(kind byte) term.Sort {
	return [...]term.Sort{'b': term.Bool, 'i': term.Int, 'f': term.Float}[kind]
}
