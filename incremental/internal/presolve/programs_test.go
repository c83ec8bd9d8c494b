package presolve_test

import (
	"math"
	"testing"

	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// run is one path of a program written against terms. The programs are run again for each path.
type run struct {
	*term.Table
	solver   *incremental.Solver
	path     *incremental.Path
	recorded []bool // the decisions that lead to where this run is new
	taken    []bool
	forks    *[]fork
}

type fork struct {
	path      *incremental.Path
	decisions []bool
}

// test decides a condition, and leaves the other side, if feasible, for a later run.
func (r *run) test(cond *term.Term) bool {
	if len(r.taken) < len(r.recorded) {
		r.taken = r.recorded[: len(r.taken)+1 : len(r.taken)+1]
		return r.taken[len(r.taken)-1]
	}
	yes, no := r.solver.Branch(r.path, cond)
	if yes != nil && no != nil {
		*r.forks = append(*r.forks, fork{no, append(r.taken[:len(r.taken):len(r.taken)], false)})
	}
	if r.path, r.taken = yes, append(r.taken, yes != nil); yes == nil {
		r.path = no
	}
	return yes != nil
}

func (r *run) ints(count int) (xs []*term.Term) {
	for i := range count {
		xs = append(xs, r.Var("abcdefghijk"[i:i+1], term.Int))
	}
	return xs
}

func (r *run) list() (size *term.Term, at func(*term.Term) *term.Term) {
	element := r.Declare(term.Symbol{Name: "xs", Arity: 1, Sort: term.Int})
	return r.Apply(r.Declare(term.Symbol{Name: "len(xs)", Sort: term.Int, Range: term.AtLeast(0)})),
		func(i *term.Term) *term.Term { return r.Apply(element, i) }
}

// explore runs a program on all its paths. It counts those on which it returns true and false.
func explore(tb testing.TB, program func(*run) bool) (passed, failed int, stats incremental.Stats) {
	tb.Helper()
	table := term.NewTable()
	solver := incremental.New(tb.Context(), table, incremental.Options{Presolve: true})
	defer solver.Close()
	for forks := []fork{{path: solver.Root()}}; len(forks) > 0; {
		next := forks[len(forks)-1]
		forks = forks[:len(forks)-1]
		if program(&run{Table: table, solver: solver, path: next.path, recorded: next.decisions, forks: &forks}) {
			passed++
		} else {
			failed++
		}
	}
	return passed, failed, solver.Stats()
}

// programs return whether their assertion holds.
var programs = []struct {
	name  string
	paths int
	body  func(*run) bool
}{
	{"diamonds", 2048, diamonds},
	{"sort", 720, insertionSort},
	{"partitions", 203, partitions},
	{"hailstone", 415, hailstone},
	{"search", 169, binarySearch},
	{"midpoints", 15, midpoints},
	{"triangle", 5, triangle},
	{"remainder", 3, remainder},
	{"largest", 2, largest},
	{"aliased elements", 3, aliasedElements},
	{"floats", 4, floatGuards},
}

func TestOrdinaryProgramsNeedNoZ3(t *testing.T) {
	for _, p := range programs {
		passed, failed, stats := explore(t, p.body)
		if passed != p.paths || failed != 0 || stats.Calls != 0 {
			t.Errorf("%s: %d paths pass, %d fail, in %d calls to Z3; want %d, 0, 0", p.name, passed, failed, stats.Calls, p.paths)
		}
	}
}

func BenchmarkPrograms(b *testing.B) {
	for _, p := range programs {
		b.Run(p.name, func(b *testing.B) {
			queries := 0
			for b.Loop() {
				_, _, stats := explore(b, p.body)
				queries += stats.Presolved
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(queries), "ns/query")
		})
	}
}

func diamonds(r *run) bool {
	total := r.Int(0)
	for _, x := range r.ints(11) {
		if !r.test(r.Gt(x, r.Int(0))) {
			x = r.Neg(x)
		}
		total = r.Add(total, x)
	}
	return r.test(r.Ge(total, r.Int(0)))
}

func insertionSort(r *run) bool {
	xs := r.ints(6)
	for i := range xs {
		for j := i; j > 0 && r.test(r.Gt(xs[j-1], xs[j])); j-- {
			xs[j-1], xs[j] = xs[j], xs[j-1]
		}
	}
	return r.test(r.Le(xs[0], xs[5])) && r.test(r.Le(xs[1], xs[3]))
}

// partitions compares every pair, so that most answers follow from earlier ones.
func partitions(r *run) bool {
	xs := r.ints(6)
	for i, x := range xs {
		for _, y := range xs[:i] {
			r.test(r.Eq(x, y))
		}
	}
	return true
}

func hailstone(r *run) bool {
	n, one, two := r.ints(1)[0], r.Int(1), r.Int(2)
	if !r.test(r.And(r.Le(one, n), r.Lt(n, r.Int(100000)))) {
		return true
	}
	for step := 0; step < 12 && !r.test(r.Eq(n, one)); step++ {
		if r.test(r.Eq(r.Mod(n, two), r.Int(0))) {
			n = r.FloorDiv(n, two)
		} else {
			n = r.Add(r.Mul(r.Int(3), n), one)
		}
	}
	return r.test(r.Ge(n, one))
}

func binarySearch(r *run) bool {
	size, at := r.list()
	wanted, one := r.ints(1)[0], r.Int(1)
	if r.test(r.Gt(size, r.Int(16))) {
		return true
	}
	for i := one; r.test(r.Lt(i, size)); i = r.Add(i, one) {
		if r.test(r.Ge(at(r.Sub(i, one)), at(i))) {
			return true
		}
	}
	lo, hi := r.Int(0), size
	for r.test(r.Lt(lo, hi)) {
		if mid := r.FloorDiv(r.Add(lo, hi), r.Int(2)); r.test(r.Lt(at(mid), wanted)) {
			lo = r.Add(mid, one)
		} else {
			hi = mid
		}
	}
	for i := r.Int(0); r.test(r.Lt(i, size)); i = r.Add(i, one) {
		if !r.test(r.Eq(r.Lt(at(i), wanted), r.Lt(i, lo))) {
			return false
		}
	}
	return true
}

func midpoints(r *run) bool {
	size, at := r.list()
	lo, hi := r.Int(0), size
	for step := 0; step < 3 && r.test(r.Lt(lo, hi)); step++ {
		mid := r.FloorDiv(r.Add(lo, hi), r.Int(2))
		if !r.test(r.Ge(mid, r.Int(0))) || !r.test(r.Lt(mid, size)) {
			return false
		}
		if r.test(r.Lt(at(mid), r.Int(0))) {
			lo = r.Add(mid, r.Int(1))
		} else {
			hi = mid
		}
	}
	return true
}

func triangle(r *run) bool {
	sides := r.ints(3)
	for i, side := range sides {
		if r.test(r.Le(r.Add(sides[(i+1)%3], sides[(i+2)%3]), side)) {
			return true
		}
	}
	r.test(r.Eq(sides[0], sides[1]))
	return r.test(r.Gt(sides[2], r.Int(0)))
}

func remainder(r *run) bool {
	a, b := r.ints(2)[0], r.ints(2)[1]
	if r.test(r.Gt(b, r.Int(0))) {
		return r.test(r.Lt(r.Mod(a, b), b))
	}
	return r.test(r.Eq(b, r.Int(0))) || r.test(r.Gt(r.Mod(a, b), b))
}

func largest(r *run) bool {
	xs := r.ints(3)
	top := r.Max(r.Max(xs[0], xs[1]), xs[2])
	r.test(r.Eq(top, xs[1]))
	return r.test(r.Ge(top, xs[0]))
}

func aliasedElements(r *run) bool {
	_, at := r.list()
	i, j := r.Var("i", term.Int), r.Var("j", term.Int)
	return !r.test(r.Lt(at(i), at(j))) || r.test(r.Lt(i, j)) || r.test(r.Gt(i, j))
}

func floatGuards(r *run) bool {
	u := r.Var("u", term.Float)
	sine := r.Declare(term.Symbol{Name: "sin", Arity: 1, Sort: term.Float, Eval: func(args []term.Value) term.Value {
		return term.FloatValue(math.Sin(args[0].Float()))
	}})
	if !r.test(r.Gt(u, r.Float(0.25))) || !r.test(r.Lt(u, r.Float(1000))) {
		return true
	}
	r.test(r.Lt(r.Apply(sine, u), r.Float(0)))
	return r.test(r.Gt(r.Div(r.Float(1), r.Mul(u, u)), r.Float(0)))
}
