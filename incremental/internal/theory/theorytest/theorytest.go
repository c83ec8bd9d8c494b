// Package theorytest draws random terms of every operation, for the tests of the solver and its lemmas.
package theorytest

import (
	"math"
	"slices"

	"pgregory.net/rapid"

	"pinaka-go/incremental/internal/theory"
	"pinaka-go/incremental/term"
)

// A Generator draws terms of every operation, over a few inputs.
type Generator struct {
	*term.Table
	draw   *rapid.T
	X, Y   *term.Term
	U, V   *term.Term // floats
	Flag   *term.Term
	F      *term.Symbol // 0 or 1, and read only at 0, 1 and 2
	square *term.Symbol // external
	index  *term.Term   // of the First being built, if any

	// Ints and Floats are the values that constants and models are drawn from.
	Ints   []term.Num
	Floats []float64
}

// Values to draw from: small ones, and those at which operations change their behaviour.
var (
	SmallInts = []term.Num{term.N(0), term.N(1), term.N(-1), term.N(2), term.N(3), term.N(-3), term.N(5), term.N(8), term.N(-7), term.N(90)}
	EdgeInts  = append(slices.Clone(SmallInts),
		term.N(theory.ExactInts-1), term.N(theory.ExactInts+1), term.N(-theory.ExactInts-3), term.PowerOfTwo(64), term.PowerOfTwo(1023),
		term.PowerOfTwo(1024).Neg(), term.PowerOfTwo(1024).Sub(term.PowerOfTwo(970)), term.PowerOfTwo(1100))
	edgeFloats = []float64{
		0, math.Copysign(0, -1), 1, -1, 0.5, -0.5, 0.1, 1.5, -2.5, 3, 360, 1e-20, -5e-324, 5e-324, 1 << 52, 1<<52 - 0.5,
		-(1 << 53), 1e300, math.MaxFloat64, -math.MaxFloat64, math.Inf(1), math.Inf(-1), math.NaN(),
	}
)

// NewGenerator declares the inputs in a table.
func NewGenerator(draw *rapid.T, terms *term.Table) *Generator {
	return &Generator{
		Table: terms, draw: draw, Ints: SmallInts, Floats: edgeFloats,
		X: terms.Var("x", term.Int), Y: terms.Var("y", term.Int), Flag: terms.Var("flag", term.Bool),
		U: terms.Var("u", term.Float), V: terms.Var("v", term.Float),
		F: terms.Declare(term.Symbol{Name: "f", Arity: 1, Sort: term.Int, Range: term.Between(0, 1)}),
		square: terms.Declare(term.Symbol{
			Name: "square", Arity: 1, Sort: term.Int, Range: term.AtLeast(0),
			Eval:  func(args []term.Value) term.Value { return term.Compute(term.OpMul, args[0], args[0]) },
			Facts: func(t *term.Table, app *term.Term) *term.Term { return t.Le(app.Args()[0], app) },
		}),
	}
}

// Choose draws one of the choices, each about as often.
func Choose[T any](g *Generator, choices ...T) T {
	// rapid favours small numbers, so stir the draw.
	return choices[rapid.Uint64().Draw(g.draw, "choice")*0x9e3779b97f4a7c15>>33%uint64(len(choices))]
}

type binary = func(a, b *term.Term) *term.Term

type unary = func(a *term.Term) *term.Term

// DrawInt draws an Int of about the given depth.
func (g *Generator) DrawInt(depth int) *term.Term {
	if depth == 0 {
		leaves := []*term.Term{g.X, g.Y, g.X, g.Y, g.Num(Choose(g, g.Ints...))}
		if g.index != nil {
			leaves = append(leaves, g.index, g.index, g.index)
		}
		return Choose(g, leaves...)
	}
	operand := func() *term.Term { return g.DrawInt(Choose(g, 0, depth-1)) }
	switch Choose(g, "binary", "binary", "binary", "binary", "unary", "read", "ite", "first", "float") {
	case "binary":
		return Choose[binary](g, g.Add, g.Sub, g.Mul, g.FloorDiv, g.Mod, g.Min, g.Max, g.Pow, g.Shl, g.Shr,
			g.BitAnd, g.BitOr, g.BitXor)(operand(), operand())
	case "unary":
		return Choose[unary](g, g.Abs, g.BitLength, g.BitCount, func(a *term.Term) *term.Term { return g.Apply(g.square, a) })(operand())
	case "read":
		return g.Apply(g.F, g.Mod(operand(), g.Int(3)))
	case "ite":
		return g.Ite(g.DrawBool(depth-1), operand(), operand())
	case "first":
		return g.first(depth)
	default:
		return g.ToInt(g.DrawFloat(depth - 1))
	}
}

func (g *Generator) first(depth int) *term.Term {
	// First may call its predicate again, which must not draw again.
	outer, count := g.index, g.Min(g.DrawInt(0), g.Int(40))
	var standIn, body *term.Term
	return g.First(count, func(i *term.Term) *term.Term {
		if body == nil {
			g.index = g.Var("i"+string(rune('0'+depth)), term.Int)
			standIn, body = g.index, g.DrawBool(depth-1)
			g.index = outer
		}
		return g.Substitute(body, map[*term.Term]*term.Term{standIn: i})
	})
}

// DrawFloat draws a Float of about the given depth.
func (g *Generator) DrawFloat(depth int) *term.Term {
	if depth == 0 {
		return Choose(g, g.U, g.V, g.U, g.ToFloat(g.X), g.Float(Choose(g, g.Floats...)))
	}
	operand := func() *term.Term { return g.DrawFloat(Choose(g, 0, depth-1)) }
	switch Choose(g, "binary", "binary", "binary", "unary", "round", "ratio", "convert", "ite") {
	case "binary":
		return Choose[binary](g, g.Add, g.Sub, g.Mul, g.Div, g.Fmod)(operand(), operand())
	case "unary":
		return Choose[unary](g, g.Neg, g.Abs, g.Sqrt)(operand())
	case "round":
		return g.Round(Choose(g, term.Floor, term.Ceil, term.Trunc, term.HalfEven), operand())
	case "ratio":
		return g.Ratio(g.DrawInt(depth-1), g.DrawInt(0))
	case "convert":
		return g.ToFloat(g.DrawInt(depth - 1))
	default:
		return g.Ite(g.Flag, operand(), operand())
	}
}

// DrawBool draws a condition of about the given depth.
func (g *Generator) DrawBool(depth int) *term.Term {
	switch kind := Choose(g, "int", "int", "int", "int", "float", "class", "logic"); {
	case kind == "float":
		return Choose[binary](g, g.Eq, g.Lt, g.Le, g.Ne)(g.DrawFloat(depth), g.DrawFloat(0))
	case kind == "class":
		return Choose[unary](g, g.IsNaN, g.IsInf, g.SignBit)(g.DrawFloat(depth))
	case kind == "logic" && depth > 0:
		return Choose[binary](g, g.Eq, g.Implies, func(a, b *term.Term) *term.Term { return g.And(a, b) })(
			g.DrawBool(depth-1), Choose(g, g.Flag, g.DrawBool(depth-1)))
	default:
		return Choose[binary](g, g.Eq, g.Lt, g.Le, g.Ne)(g.DrawInt(depth), g.DrawInt(0))
	}
}

// DrawModel draws values for the inputs.
func (g *Generator) DrawModel() *term.Model {
	m := term.NewModel()
	for _, n := range []*term.Term{g.X, g.Y} {
		m.Set(n.Symbol(), term.NumValue(Choose(g, g.Ints...)))
	}
	for _, f := range []*term.Term{g.U, g.V} {
		m.Set(f.Symbol(), term.FloatValue(Choose(g, g.Floats...)))
	}
	m.Set(g.Flag.Symbol(), term.BoolValue(Choose(g, true, false)))
	for i := range int64(3) {
		m.Set(g.F, term.IntValue(Choose[int64](g, 0, 1)), term.IntValue(i))
	}
	return m
}
