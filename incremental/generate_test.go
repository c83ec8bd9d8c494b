package incremental

import (
	"math"
	"slices"

	"pgregory.net/rapid"

	"pinaka-go/incremental/term"
)

// A generator draws terms of every operation, over a few inputs.
type generator struct {
	*term.Table
	draw   *rapid.T
	x, y   *term.Term
	u, v   *term.Term // floats
	flag   *term.Term
	f      *term.Symbol // 0 or 1, and read only at 0, 1 and 2
	square *term.Symbol // external
	index  *term.Term   // of the First being built, if any

	ints   []term.Num
	floats []float64
}

var (
	smallInts = []term.Num{term.N(0), term.N(1), term.N(-1), term.N(2), term.N(3), term.N(-3), term.N(5), term.N(8), term.N(-7), term.N(90)}
	edgeInts  = append(slices.Clone(smallInts),
		term.N(exactInts-1), term.N(exactInts+1), term.N(-exactInts-3), term.PowerOfTwo(64), term.PowerOfTwo(1023),
		term.PowerOfTwo(1024).Neg(), term.PowerOfTwo(1024).Sub(term.PowerOfTwo(970)), term.PowerOfTwo(1100))
	edgeFloats = []float64{
		0, math.Copysign(0, -1), 1, -1, 0.5, -0.5, 0.1, 1.5, -2.5, 3, 360, 1e-20, -5e-324, 5e-324, 1 << 52, 1<<52 - 0.5,
		-(1 << 53), 1e300, math.MaxFloat64, -math.MaxFloat64, math.Inf(1), math.Inf(-1), math.NaN(),
	}
)

func newGenerator(draw *rapid.T, terms *term.Table) *generator {
	return &generator{
		Table: terms, draw: draw, ints: smallInts, floats: edgeFloats,
		x: terms.Var("x", term.Int), y: terms.Var("y", term.Int), flag: terms.Var("flag", term.Bool),
		u: terms.Var("u", term.Float), v: terms.Var("v", term.Float),
		f: terms.Declare(term.Symbol{Name: "f", Arity: 1, Sort: term.Int, Range: term.Between(0, 1)}),
		square: terms.Declare(term.Symbol{
			Name: "square", Arity: 1, Sort: term.Int, Range: term.AtLeast(0),
			Eval:  func(args []term.Value) term.Value { return term.Compute(term.OpMul, args[0], args[0]) },
			Facts: func(t *term.Table, app *term.Term) *term.Term { return t.Le(app.Args()[0], app) },
		}),
	}
}

func choose[T any](g *generator, choices ...T) T {
	// rapid favours small numbers, so stir the draw.
	return choices[rapid.Uint64().Draw(g.draw, "choice")*0x9e3779b97f4a7c15>>33%uint64(len(choices))]
}

type binary = func(a, b *term.Term) *term.Term

type unary = func(a *term.Term) *term.Term

func (g *generator) integer(depth int) *term.Term {
	if depth == 0 {
		leaves := all(g.x, g.y, g.x, g.y, g.Num(choose(g, g.ints...)))
		if g.index != nil {
			leaves = append(leaves, g.index, g.index, g.index)
		}
		return choose(g, leaves...)
	}
	operand := func() *term.Term { return g.integer(choose(g, 0, depth-1)) }
	switch choose(g, "binary", "binary", "binary", "binary", "unary", "read", "ite", "first", "float") {
	case "binary":
		return choose[binary](g, g.Add, g.Sub, g.Mul, g.FloorDiv, g.Mod, g.Min, g.Max, g.Pow, g.Shl, g.Shr,
			g.BitAnd, g.BitOr, g.BitXor)(operand(), operand())
	case "unary":
		return choose[unary](g, g.Abs, g.BitLength, g.BitCount, func(a *term.Term) *term.Term { return g.Apply(g.square, a) })(operand())
	case "read":
		return g.Apply(g.f, g.Mod(operand(), g.Int(3)))
	case "ite":
		return g.Ite(g.boolean(depth-1), operand(), operand())
	case "first":
		return g.first(depth)
	default:
		return g.ToInt(g.float(depth - 1))
	}
}

func (g *generator) first(depth int) *term.Term {
	// First may call its predicate again, which must not draw again.
	outer, count := g.index, g.Min(g.integer(0), g.Int(40))
	var standIn, body *term.Term
	return g.First(count, func(i *term.Term) *term.Term {
		if body == nil {
			g.index = g.Var("i"+string(rune('0'+depth)), term.Int)
			standIn, body = g.index, g.boolean(depth-1)
			g.index = outer
		}
		return g.Substitute(body, map[*term.Term]*term.Term{standIn: i})
	})
}

func (g *generator) float(depth int) *term.Term {
	if depth == 0 {
		return choose(g, g.u, g.v, g.u, g.ToFloat(g.x), g.Float(choose(g, g.floats...)))
	}
	operand := func() *term.Term { return g.float(choose(g, 0, depth-1)) }
	switch choose(g, "binary", "binary", "binary", "unary", "round", "ratio", "convert", "ite") {
	case "binary":
		return choose[binary](g, g.Add, g.Sub, g.Mul, g.Div, g.Fmod)(operand(), operand())
	case "unary":
		return choose[unary](g, g.Neg, g.Abs, g.Sqrt)(operand())
	case "round":
		return g.Round(choose(g, term.Floor, term.Ceil, term.Trunc, term.HalfEven), operand())
	case "ratio":
		return g.Ratio(g.integer(depth-1), g.integer(0))
	case "convert":
		return g.ToFloat(g.integer(depth - 1))
	default:
		return g.Ite(g.flag, operand(), operand())
	}
}

func (g *generator) boolean(depth int) *term.Term {
	switch kind := choose(g, "int", "int", "int", "int", "float", "class", "logic"); {
	case kind == "float":
		return choose[binary](g, g.Eq, g.Lt, g.Le, g.Ne)(g.float(depth), g.float(0))
	case kind == "class":
		return choose[unary](g, g.IsNaN, g.IsInf, g.SignBit)(g.float(depth))
	case kind == "logic" && depth > 0:
		return choose[binary](g, g.Eq, g.Implies, func(a, b *term.Term) *term.Term { return g.And(a, b) })(
			g.boolean(depth-1), choose(g, g.flag, g.boolean(depth-1)))
	default:
		return choose[binary](g, g.Eq, g.Lt, g.Le, g.Ne)(g.integer(depth), g.integer(0))
	}
}

// model draws values for the inputs.
func (g *generator) model() *term.Model {
	m := term.NewModel()
	for _, n := range all(g.x, g.y) {
		m.Set(n.Symbol(), term.NumValue(choose(g, g.ints...)))
	}
	for _, f := range all(g.u, g.v) {
		m.Set(f.Symbol(), term.FloatValue(choose(g, g.floats...)))
	}
	m.Set(g.flag.Symbol(), term.BoolValue(choose(g, true, false)))
	for i := range int64(3) {
		m.Set(g.f, term.IntValue(choose[int64](g, 0, 1)), term.IntValue(i))
	}
	return m
}

// domain confines the inputs. It returns the conditions that say so, and all their models.
func (g *generator) domain() (conds []*term.Term, models []*term.Model) {
	models = []*term.Model{term.NewModel()}
	vary := func(c cell, values ...term.Value) {
		var product []*term.Model
		for _, m := range models {
			for _, value := range values {
				product = append(product, m.Clone())
				c.set(product[len(product)-1], value)
			}
		}
		models = product
	}
	for _, n := range all(g.x, g.y) {
		lo := choose[int64](g, -4, -2, 0, 2)
		conds = append(conds, g.Le(g.Int(lo), n), g.Le(n, g.Int(lo+3)))
		vary(cell{symbol: n.Symbol()}, term.IntValue(lo), term.IntValue(lo+1), term.IntValue(lo+2), term.IntValue(lo+3))
	}
	l := newLemmas(g.Table)
	for _, f := range all(g.u, g.v) {
		a, b := g.Float(choose(g, g.floats...)), g.Float(choose(g, g.floats...))
		conds = append(conds, g.Or(l.identical(f, a), l.identical(f, b)))
		vary(cell{symbol: f.Symbol()}, a.Value(), b.Value())
	}
	vary(cell{symbol: g.flag.Symbol()}, term.BoolValue(false), term.BoolValue(true))
	for i := range int64(3) {
		vary(cell{g.f, []term.Value{term.IntValue(i)}}, term.IntValue(0), term.IntValue(1))
	}
	return conds, models
}
