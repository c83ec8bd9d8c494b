package incremental

import (
	"context"
	"fmt"
	"math"
	"testing"
	"unicode"

	"pinaka-go/incremental/internal/encode"
	"pinaka-go/incremental/term"
)

// A text is a sequence as the machine holds one: a length and a function from index to element.
type text struct {
	length *term.Term
	at     func(i *term.Term) *term.Term
}

// A fixture writes conditions briefly.
type fixture struct {
	*term.Table
	a, b, c, x, y *term.Term // three Ints and two Floats
	s, t          text
}

func newFixture() fixture {
	k := fixture{Table: term.NewTable()}
	k.a, k.b, k.c = k.Var("a", term.Int), k.Var("b", term.Int), k.Var("c", term.Int)
	k.x, k.y, k.s, k.t = k.Var("x", term.Float), k.Var("y", term.Float), k.input("s"), k.input("t")
	return k
}

func (k fixture) input(name string) text {
	element := k.Declare(term.Symbol{Name: name, Arity: 1, Sort: term.Int, Range: term.Between(0, unicode.MaxRune)})
	length := k.Declare(term.Symbol{Name: "len_" + name, Sort: term.Int, Range: term.AtLeast(0)})
	return text{k.Apply(length), func(i *term.Term) *term.Term { return k.Apply(element, i) }}
}

func (k fixture) literal(s string) text {
	return text{k.Int(int64(len(s))), func(i *term.Term) *term.Term {
		result := k.Int(0)
		for j := range len(s) {
			result = k.Ite(k.Eq(i, k.Int(int64(j))), k.Int(int64(s[j])), result)
		}
		return result
	}}
}

func (k fixture) join(s, t text) text {
	return text{k.Add(s.length, t.length), func(i *term.Term) *term.Term {
		return k.Ite(k.Lt(i, s.length), s.at(i), t.at(k.Sub(i, s.length)))
	}}
}

func (k fixture) slice(s text, from, to *term.Term) text {
	return text{k.Sub(to, from), func(i *term.Term) *term.Term { return s.at(k.Add(from, i)) }}
}

func (k fixture) reversed(s text) text {
	return text{s.length, func(i *term.Term) *term.Term { return s.at(k.Sub(k.Sub(s.length, k.Int(1)), i)) }}
}

func (k fixture) matches(s, part text, at *term.Term) *term.Term {
	return k.All(part.length, func(i *term.Term) *term.Term { return k.Eq(s.at(k.Add(at, i)), part.at(i)) })
}

func (k fixture) equal(s, t text) *term.Term {
	return k.And(k.Eq(s.length, t.length), k.matches(s, t, k.Int(0)))
}

func (k fixture) contains(s, part text) *term.Term {
	return k.Any(k.Add(k.Sub(s.length, part.length), k.Int(1)), func(i *term.Term) *term.Term { return k.matches(s, part, i) })
}

func (k fixture) sorted(s text) *term.Term {
	return k.All(k.Sub(s.length, k.Int(1)), func(i *term.Term) *term.Term { return k.Le(s.at(i), s.at(k.Add(i, k.Int(1)))) })
}

func (k fixture) in(n *term.Term, lo, hi int64) *term.Term {
	return k.And(k.Le(k.Int(lo), n), k.Le(n, k.Int(hi)))
}

func (k fixture) inFloats(x *term.Term, lo, hi float64) *term.Term {
	return k.And(k.Le(k.Float(lo), x), k.Le(x, k.Float(hi)))
}

type example struct {
	name  string
	want  Answer
	conds []*term.Term
}

func is(name string, want Answer, conds ...*term.Term) example { return example{name, want, conds} }

func (k fixture) sequenceExamples() []example {
	s, t, a, n, lit := k.s, k.t, k.a, k.Int, k.literal
	pad := "=============================="
	digits := k.All(s.length, func(i *term.Term) *term.Term { return k.in(s.at(i), '0', '9') })
	return []example{
		is("split and join", Unsat, k.Le(n(0), a), k.Le(a, s.length),
			k.Not(k.equal(k.join(k.slice(s, n(0), a), k.slice(s, a, s.length)), s))),
		is("equal but at 3", Unsat, k.equal(s, t), k.Lt(n(3), s.length), k.Ne(s.at(n(3)), t.at(n(3)))),
		is("equality is symmetric", Unsat, k.equal(s, t), k.Not(k.equal(t, s))),
		is("reversed twice", Unsat, k.equal(k.reversed(s), t), k.Not(k.equal(k.reversed(t), s))),
		is("palindrome's ends", Unsat, k.equal(s, k.reversed(s)), k.Lt(n(0), s.length), k.Ne(s.at(n(0)), s.at(k.Sub(s.length, n(1))))),
		is("across the seam", Sat, k.Le(s.length, n(12)), k.Not(k.contains(s, lit("ADMIN!"))),
			k.contains(k.join(k.join(lit(pad+" ROAD"), s), lit(" "+pad)), lit("ADMIN!"))),
		is("not across this seam", Unsat, k.Not(k.contains(s, lit("ab"))), k.contains(k.join(lit("xy"), s), lit("ab"))),
		is("suffix is contained", Unsat, k.Not(k.contains(k.join(s, t), t))),
		is("prefix is contained", Unsat, k.Not(k.contains(k.join(s, t), s))),
		is("contained but longer", Sat, k.contains(s, t), k.Lt(n(2), t.length), k.Not(k.matches(s, t, n(0)))),
		is("part's element", Unsat, k.contains(s, t), k.Lt(n(0), t.length), k.Eq(t.at(n(0)), n('a')), k.Not(k.contains(s, lit("a")))),
		is("long and uniform", Sat, k.Eq(s.length, n(5000)), digits, k.equal(s, t)),
		is("digits have no letter", Unsat, digits, k.contains(s, lit("x"))),
		is("short and sorted", Unsat, k.in(s.length, 1, 12), k.sorted(s), k.Lt(s.at(k.Sub(s.length, n(1))), s.at(n(0)))),
		is("strings need not commute", Sat, k.Not(k.equal(k.join(s, t), k.join(t, s)))),
	}
}

func (k fixture) integerExamples() []example {
	a, b, c, n := k.a, k.b, k.c, k.Int
	leaps := func(year *term.Term) *term.Term {
		year = k.Sub(year, n(1))
		return k.Add(k.Sub(k.FloorDiv(year, n(4)), k.FloorDiv(year, n(100))), k.FloorDiv(year, n(400)))
	}
	gray := func(a *term.Term) *term.Term { return k.BitXor(a, k.Shr(a, n(1))) }
	return []example{
		is("leap days", Unsat, k.Le(a, b), k.Lt(leaps(b), leaps(a))),
		is("remainder's sign", Unsat, k.Lt(b, n(0)), k.Lt(n(0), k.Mod(a, b))),
		is("divmod", Unsat, k.Ne(k.Add(k.Mul(k.FloorDiv(a, b), b), k.Mod(a, b)), a)),
		is("multiple", Unsat, k.Lt(n(0), b), k.Ne(k.Mod(k.Mul(a, b), b), n(0))),
		is("factors", Sat, k.Lt(n(1), a), k.Lt(n(1), b), k.Eq(k.Mul(a, b), n(8633))),
		is("prime", Unsat, k.Lt(n(1), a), k.Lt(n(1), b), k.Eq(k.Mul(a, b), n(97))),
		is("right triangle", Sat, k.Lt(n(0), a), k.Lt(n(0), b), k.Eq(k.Add(k.Mul(a, a), k.Mul(b, b)), k.Mul(c, c))),
		is("square of a sum", Unsat, k.Ne(k.Mul(k.Add(a, b), k.Sub(a, b)), k.Sub(k.Mul(a, a), k.Mul(b, b)))),
		is("consecutive product is even", Unsat, k.Ne(k.Mod(k.Mul(a, k.Add(a, n(1))), n(2)), n(0))),
		is("logarithm", Sat, k.Eq(k.Pow(n(3), a), n(3486784401))),
		is("no logarithm", Unsat, k.Eq(k.Shl(n(1), a), n(1000))),
		is("powers grow", Unsat, k.Le(n(0), a), k.Lt(a, b), k.Ge(k.Pow(n(2), a), k.Pow(n(2), b))),
		is("gray code", Unsat, k.in(a, 0, 65534), k.Ne(k.BitCount(k.BitXor(gray(a), gray(k.Add(a, n(1))))), n(1))),
		is("bounded through another", Unsat, k.in(a, 0, 255), k.Le(n(0), b), k.Le(b, a), k.Gt(k.BitOr(a, b), n(255))),
		is("clearing a bit lowers", Unsat, k.Lt(n(0), a), k.Ge(k.BitAnd(a, k.Sub(a, n(1))), a)),
		is("adder", Unsat, k.Ne(k.Add(k.BitXor(a, b), k.Scale(term.N(2), k.BitAnd(a, b))), k.Add(a, b))),
		is("and distributes over or", Unsat, k.Ne(k.BitAnd(a, k.BitOr(b, c)), k.BitOr(k.BitAnd(a, b), k.BitAnd(a, c)))),
		is("cleared flags stay clear", Unsat, k.Ne(k.BitAnd(k.BitAnd(a, k.Sub(n(-1), b)), b), n(0))),
		is("remainders multiply", Unsat, k.Lt(n(0), c), k.Ne(k.Mod(k.Mul(k.Mod(a, c), k.Mod(b, c)), c), k.Mod(k.Mul(a, b), c))),
		is("divisors of the opposite", Unsat, k.Eq(k.Mod(a, b), n(0)), k.Ne(k.Mod(k.Neg(a), b), n(0))),
		is("two ways to round up", Unsat, k.Lt(n(0), b),
			k.Ne(k.FloorDiv(k.Add(a, k.Sub(b, n(1))), b), k.Neg(k.FloorDiv(k.Neg(a), b)))),
		is("unbounded bits", Sat, k.Eq(k.BitXor(a, b), n(0x5a5a5)), k.Eq(k.BitAnd(a, b), n(0x21210)), k.Eq(k.BitCount(a), n(9))),
		is("bit length", Unsat, k.Eq(k.BitLength(a), n(70)), k.Lt(k.Abs(a), k.Num(term.PowerOfTwo(69)))),
	}
}

func (k fixture) floatExamples() []example {
	a, b, x, y, n, f := k.a, k.b, k.x, k.y, k.Int, k.Float
	rest := k.Fmod(x, f(360))
	return []example{
		is("NaN is unordered", Sat, k.Not(k.Lt(x, y)), k.Not(k.Ge(x, y))),
		is("nothing between neighbours", Unsat, k.Lt(f(1), x), k.Lt(x, f(math.Nextafter(1, 2)))),
		is("true division rounds", Sat, k.in(a, 0, 1<<60-1), k.Ne(k.ToInt(k.Ratio(a, n(2))), k.FloorDiv(a, n(2)))),
		is("small division does not", Unsat, k.in(a, 0, 1<<40), k.Ne(k.ToInt(k.Ratio(a, n(3))), k.FloorDiv(a, n(3)))),
		is("no root of two", Unsat, k.inFloats(x, 1, 2), k.Eq(k.Mul(x, x), f(2))),
		is("remainder reaches modulus", Sat, k.inFloats(x, -720, 720), k.Lt(rest, f(0)), k.Ge(k.Add(rest, f(360)), f(360))),
		is("fahrenheit", Unsat, k.inFloats(x, 0, 100), k.Not(k.inFloats(k.Add(k.Mul(x, f(1.8)), f(32)), 32, 212))),
		is("squares are not negative", Unsat, k.Lt(k.Add(k.Mul(x, x), k.Mul(y, y)), f(0))),
		is("midpoint", Unsat, k.Le(f(0), x), k.Le(x, y), k.Le(y, f(1e9)), k.Lt(y, k.Div(k.Add(x, y), f(2)))),
		is("midpoint overflows", Sat, k.Le(x, y), k.Lt(y, k.Div(k.Add(x, y), f(2)))),
		is("absorption", Sat, k.Lt(f(0), y), k.inFloats(x, 1, 1e300), k.Eq(k.Add(x, y), x)),
		is("equation", Sat, k.Eq(k.Add(k.Mul(x, f(3)), f(1)), f(38.5))),
		is("fraction", Unsat, k.Le(n(0), a), k.Le(a, b), k.Lt(n(0), b), k.Not(k.inFloats(k.Ratio(a, b), 0, 1))),
		is("threshold", Unsat, k.Lt(k.Ratio(a, n(10)), f(2.5)), k.Ge(a, n(25))),
		is("conversion is monotone", Unsat, k.Le(a, b), k.Lt(k.ToFloat(b), k.ToFloat(a))),
		is("conversion is not injective", Sat, k.Lt(a, b), k.Eq(k.ToFloat(b), k.ToFloat(a))),
		is("conversion overflows", Sat, k.IsInf(k.Mul(k.ToFloat(a), f(2))), k.Not(k.IsInf(k.ToFloat(a)))),
		is("few values", Unsat, k.in(a, 0, 255), k.Ne(k.ToInt(k.Round(term.HalfEven, k.Mul(k.Ratio(a, n(255)), f(255)))), a)),
		is("one of few values", Sat, k.in(a, 1, 49), k.Ne(k.Mul(k.Ratio(n(1), a), k.ToFloat(a)), f(1))),
		is("floor", Unsat, k.inFloats(x, -1e9, 1e9), k.Lt(x, k.ToFloat(k.ToInt(k.Round(term.Floor, x))))),
	}
}

func (s *Solver) path(conds ...*term.Term) *Path {
	p := s.Root()
	for _, cond := range conds {
		p = s.Extend(p, cond)
	}
	return p
}

func TestExamples(t *testing.T) {
	k := newFixture()
	s := New(t.Context(), k.Table, Options{})
	defer s.Close()
	for _, examples := range [][]example{k.sequenceExamples(), k.integerExamples(), k.floatExamples()} {
		for _, e := range examples {
			t.Run(e.name, func(t *testing.T) {
				p := s.path(e.conds...)
				m, got := s.Solve(p, ample)
				if got != e.want {
					t.Fatalf("got %v, want %v", got, e.want)
				}
				if got == Sat && (!satisfies(m, e.conds, 0) || !satisfies(s.Shrink(p, m), e.conds, 0)) {
					t.Error("a model does not satisfy the path")
				}
			})
		}
	}
}

func TestBranch(t *testing.T) {
	k := newFixture()
	s := New(t.Context(), k.Table, Options{})
	defer s.Close()
	positive, other := s.Branch(s.Root(), k.Lt(k.Int(0), k.a))
	if positive == nil || other == nil || positive.Parent() != s.Root() || positive.Len() != 1 {
		t.Fatalf("got %v and %v", positive, other)
	}
	for _, wantCalls := range []int{4, 4} {
		if yes, no := s.Branch(positive, k.Le(k.Int(0), k.a)); yes != positive || no != nil || s.Stats().Calls != wantCalls {
			t.Errorf("an implied condition gave %v and %v after %d calls", yes, no, s.Stats().Calls)
		}
	}
	if s.Assume(other, k.Lt(k.Int(0), k.a)) != nil || s.Stats().Calls != 4 {
		t.Error("a known literal was not looked up")
	}
	if got := s.Bounds(positive, k.Scale(term.N(2), k.a)); !got.Equal(term.AtLeast(2)) {
		t.Errorf("bounds %v", got)
	}
	if got := s.Check(s.Extend(positive, k.Lt(k.a, k.Int(-5))), k.Bool(true)); got != Unsat {
		t.Errorf("an unchecked contradiction is %v", got)
	}
}

// explore counts the paths through a chain of independent branches.
func explore(s *Solver, p *Path, depth int) int {
	if depth == 0 {
		return 1
	}
	yes, no := s.Branch(p, s.terms.Lt(s.terms.Var(fmt.Sprint("v", depth), term.Int), s.terms.Int(0)))
	return explore(s, yes, depth-1) + explore(s, no, depth-1)
}

func TestModesMakeSolversAsTheySay(t *testing.T) {
	for mode, want := range map[Mode]int{Full: 1, Partial: 4, Fresh: 14} {
		s := New(t.Context(), term.NewTable(), Options{Mode: mode})
		if paths, stats := explore(s, s.Root(), 3), s.Stats(); paths != 8 || stats.Calls != 14 || stats.Created != want {
			t.Errorf("%v: %d paths, %+v", mode, paths, stats)
		}
		s.Close()
	}
}

func TestTranslationsAreReleased(t *testing.T) {
	k := newFixture()
	s := New(t.Context(), k.Table, Options{})
	defer s.Close()
	p := s.Assume(s.Root(), k.Eq(k.Mod(k.a, k.Int(2)), k.Int(0)))
	for i := range int64(50) {
		s.engine.maxHeld = 40
		if got := s.Check(p, k.Eq(k.a, k.Int(i))); (got == Sat) != (i%2 == 0) || s.engine.z3.Held() > 50 {
			t.Fatalf("%d: %v, with %d terms held", i, got, s.engine.z3.Held())
		}
	}
}

func TestUnknownAfterTheContextEnds(t *testing.T) {
	k := newFixture()
	ctx, cancel := context.WithCancel(t.Context())
	s := New(ctx, k.Table, Options{})
	defer s.Close()
	p := s.Assume(s.Root(), k.Lt(k.a, k.b))
	cancel()
	if yes, no := s.Branch(p, k.Lt(k.b, k.a)); yes == nil || no == nil {
		t.Error("a side was pruned")
	}
	if _, got := s.Solve(p, ample); got != Unknown {
		t.Errorf("got %v", got)
	}
}

func TestShrink(t *testing.T) {
	k := newFixture()
	s := New(t.Context(), k.Table, Options{})
	defer s.Close()
	first := func(s text) *term.Term { return s.at(k.Int(0)) }
	p := s.path(k.Lt(k.Int(1), k.s.length), k.equal(k.s, k.t), k.Lt(k.Int(300), k.c),
		k.Eq(k.b, k.Add(k.Scale(term.N(2), k.a), k.Int(1))), k.Lt(k.Float(1234.5678), k.x))
	m := term.NewModel()
	for variable, value := range map[*term.Term]int64{k.s.length: 70, k.t.length: 70, k.a: 5000, k.b: 10001, k.c: 99999} {
		m.Set(variable.Symbol(), term.IntValue(value))
	}
	m.Set(k.x.Symbol(), term.FloatValue(math.Nextafter(1234.5678, 2000)))
	m = s.Shrink(p, m)
	for _, want := range all(k.Eq(k.t.length, k.Int(2)), k.Eq(first(k.s), k.Int('a')), k.Eq(k.c, k.Int(301)),
		k.in(k.a, -4, 4), k.Eq(k.x, k.Float(1e6)), k.And(p.Conds()...)) {
		if !m.Holds(want) {
			t.Errorf("not so: %v", want)
		}
	}
}

func TestTermsBeyondZ3AreUnknown(t *testing.T) {
	k := newFixture()
	s := New(t.Context(), k.Table, Options{})
	defer s.Close()
	deep := k.a
	for range encode.MaxDepth + 1 {
		deep = k.s.at(deep)
	}
	for _, cond := range all(k.Eq(deep, k.Int(7)), k.Eq(k.a, k.Num(term.PowerOfTwo(1<<19)))) {
		if got := s.Check(s.Root(), cond); got != Unknown {
			t.Errorf("got %v", got)
		}
		if got := s.Check(s.path(k.Lt(k.a, k.b)), k.Lt(k.b, k.a)); got != Unsat {
			t.Errorf("the next query is %v", got)
		}
	}
}

func TestBreadthFirstKeepsASolverOnEachLongBranch(t *testing.T) {
	k := newFixture()
	s := New(t.Context(), k.Table, Options{BreadthFirst: true})
	defer s.Close()
	paths := search(s, fork(k.Lt(k.c, k.Int(0)), countTo(k, k.a, 0, 40), countTo(k, k.b, 0, 40)))
	if paths != 82 || s.Stats().Created != 2 {
		t.Errorf("%d paths, %+v", paths, s.Stats())
	}
}
