package term_test

import (
	"math"
	"runtime"
	"strings"
	"testing"

	"pinaka-go/incremental/term"
)

// fixture is a table with some symbols.
type fixture struct {
	*term.Table
	x, y, n, u, kind *term.Term
	element          *term.Symbol
}

func newFixture() fixture {
	t := term.NewTable()
	return fixture{
		Table: t, x: t.Var("x", term.Int), y: t.Var("y", term.Int), u: t.Var("u", term.Float),
		n: t.Apply(t.Declare(term.Symbol{Name: "len(xs)", Sort: term.Int, Range: term.AtLeast(0)})),
		kind: t.Apply(t.Declare(term.Symbol{
			Name: "kind", Sort: term.Int, Range: term.Between(0, 2),
			Cases: func(_ []string, k int) string { return []string{"z is None", "type(z) is int", "type(z) is str"}[k] },
		})),
		element: t.Declare(term.Symbol{
			Name: "xs", Arity: 1, Sort: term.Int, Python: func(args []string) string { return "xs[" + args[0] + "]" },
		}),
	}
}

func (f fixture) holdsX(i *term.Term) *term.Term { return f.Eq(f.Apply(f.element, i), f.x) }

func TestReadableText(t *testing.T) {
	f := newFixture()
	x, y, k := f.x, f.y, f.Int
	for want, built := range map[string]*term.Term{
		"y != 0 and x // y > 2": f.And(f.Ne(y, k(0)), f.Gt(f.FloorDiv(x, y), k(2))),
		"y != -1":               f.Ne(f.Add(y, k(1)), k(0)),
		"x >= y":                f.Le(f.Sub(y, x), k(0)),
		"x <= y + 1":            f.Lt(f.Mul(k(2), x), f.Add(f.Mul(y, k(2)), k(3))),
		"5 - x":                 f.Sub(k(5), x),
		"-(x // 3)":             f.Neg(f.FloorDiv(x, k(3))),
		"x // 6":                f.FloorDiv(f.Shr(x, k(1)), k(3)),
		"x % 256":               f.BitAnd(x, k(255)),
		"x % 2 != 0":            f.Eq(f.Mod(x, k(2)), k(1)),
		"len(xs) != 0":          f.Gt(f.n, k(0)),
		"min(x, y)":             f.Min(y, x),
		"u < float('inf')":      f.Lt(f.u, f.Float(math.Inf(1))),
		"x > 2":                 f.Gt(f.ToFloat(x), f.Float(2.5)),
		"z is None":             f.Eq(f.kind, k(0)),
		"z is not None":         f.Ne(f.kind, k(0)),
		"type(z) is str":        f.Gt(f.kind, k(1)),

		"any(x == xs[i] for i in range(len(xs)))": f.Any(f.n, f.holdsX),
		"all(x == xs[i] for i in range(y - 1))":   f.All(f.Sub(y, k(1)), f.holdsX),
		"x == xs[0] or x == xs[1]":                f.Any(k(2), f.holdsX),
	} {
		if got := term.Python(built); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestOneTermForOneMeaning(t *testing.T) {
	f := newFixture()
	nested := func() *term.Term {
		return f.All(f.n, func(i *term.Term) *term.Term {
			return f.Any(i, func(j *term.Term) *term.Term { return f.Lt(f.Apply(f.element, i), f.Apply(f.element, j)) })
		})
	}
	var underBinder *term.Term
	f.Any(f.y, func(i *term.Term) *term.Term { underBinder = nested(); return f.holdsX(i) })
	for _, pair := range [][2]*term.Term{
		{f.Lt(f.x, f.y), f.Not(f.Le(f.y, f.x))},
		{f.Le(f.Mul(f.Int(3), f.x), f.Int(7)), f.Lt(f.x, f.Int(3))},
		{f.Sub(f.Add(f.x, f.y), f.x), f.y},
		{nested(), underBinder},
		{f.Instantiate(f.First(f.n, f.holdsX), f.Int(3)), f.holdsX(f.Int(3))},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%s and %s are two terms", pair[0], pair[1])
		}
	}
}

func TestModel(t *testing.T) {
	f := newFixture()
	m := term.NewModel()
	m.Set(f.n.Symbol(), term.IntValue(9))
	m.Set(f.x.Symbol(), term.IntValue(5))
	m.Set(f.element, term.IntValue(5), term.IntValue(4))
	before := m.Clone()
	m.Set(f.x.Symbol(), term.IntValue(1e12))
	m.Set(f.n.Symbol(), term.IntValue(1e12))
	if found := f.First(f.n, f.holdsX); !before.Holds(f.Eq(found, f.Int(4))) {
		t.Errorf("%s is not 4", found)
	}
	refuses := f.Declare(term.Symbol{Name: "g", Arity: 1, Sort: term.Int, Eval: func([]term.Value) term.Value { return term.Value{} }})
	for _, hard := range []*term.Term{f.Pow(f.Int(2), f.x), f.First(f.n, f.holdsX), f.Apply(refuses, f.Int(1))} {
		if value, ok := m.Eval(hard); ok {
			t.Errorf("%s is %s, want no value", hard, value)
		}
	}
}

func TestDeepAndSharedTerms(t *testing.T) {
	f := newFixture()
	deep, wide := f.x, f.x
	for i := range int64(100_000) {
		deep = f.Mod(f.Add(f.Mul(deep, deep), f.y), f.Int(1009))
		wide = f.Add(wide, f.Apply(f.element, f.Int(i)))
	}
	m := term.NewModel()
	m.Set(f.x.Symbol(), term.IntValue(1))
	one := f.Substitute(deep, map[*term.Term]*term.Term{f.x: f.Int(1), f.y: f.Int(0)})
	if one != f.Int(1) || !m.Holds(f.Eq(deep, wide)) {
		t.Errorf("want 1 throughout, got %s", one)
	}
	if text, complete := term.PythonExact(deep); complete || !strings.Contains(text, term.TooLarge) {
		t.Error("an exponential text is not reported")
	}
}

func TestTableForgets(t *testing.T) {
	f := newFixture()
	build := func() *term.Term { return f.Lt(f.Mul(f.x, f.y), f.Int(-1000)) }
	first := build()
	for i := range int64(1_000_000) {
		f.Add(f.x, f.Int(i))
	}
	runtime.GC()
	var stats runtime.MemStats
	if runtime.ReadMemStats(&stats); stats.HeapAlloc > 64<<20 {
		t.Errorf("the table holds %d MB", stats.HeapAlloc>>20)
	}
	if again := build(); again.ID() <= first.ID() || !term.Same(first, again) || term.Same(first, f.Not(again)) {
		t.Errorf("%s should be a new term of the same structure", again)
	}
}
