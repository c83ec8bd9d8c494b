package presolve

import (
	"math"
	"testing"

	"pinaka-go/incremental/term"
)

func TestClassesHoldTheirMembers(t *testing.T) {
	var classes []class
	for modulus := range int64(7) {
		for residue := int64(-2); residue <= 3; residue++ {
			classes = append(classes, classOf(term.N(modulus), term.N(residue)))
		}
	}
	for _, c := range classes {
		for n := int64(-30); n <= 30; n++ {
			x := term.N(n)
			for _, k := range []term.Num{term.N(-4), term.N(-1), term.N(2), term.N(3), term.N(6)} {
				if over, some := c.over(k); c.contains(k.Mul(x)) != (some && over.contains(x)) {
					t.Fatalf("%v over %v is %v, %v, which is wrong at %v", c, k, over, some, x)
				}
			}
			for _, d := range classes {
				if both, some := c.meet(d); (c.contains(x) && d.contains(x)) != (some && both.contains(x)) {
					t.Fatalf("%v and %v meet in %v, %v, which is wrong at %v", c, d, both, some, x)
				}
			}
		}
	}
}

// A float's domain is narrowed from its ends, so each end and each member here is a special value.
func TestFloatDomainsHoldEveryResult(t *testing.T) {
	table := term.NewTable()
	u, v := table.Var("u", term.Float), table.Var("v", term.Float)
	points := []float64{-inf, -math.MaxFloat64, -1.5, math.Copysign(0, -1), 0, 5e-324, 1 << 53, inf}
	sets := []floatSet{onlyNaN}
	for i, lo := range points {
		for _, hi := range points[i:] {
			sets = append(sets, floatSet{lo, hi, false}, floatSet{lo, hi, true})
		}
	}
	points = append(points, math.NaN())
	for _, operation := range []*term.Term{
		table.Add(u, v), table.Sub(u, v), table.Mul(u, v), table.Mul(u, u), table.Div(u, v), table.Fmod(u, v),
		table.Neg(u), table.Abs(u), table.Sqrt(u), table.Round(term.Floor, u), table.Round(term.HalfEven, u), table.ToInt(u),
		table.Lt(u, v), table.Le(u, v), table.Eq(u, v), table.IsNaN(u), table.IsInf(u), table.SignBit(u),
	} {
		f := New(table)
		n := f.node(operation)
		a, b := n.args[0], n.args[len(n.args)-1]
		for _, a.floats = range sets {
			for _, b.floats = range sets {
				n.set = f.implied(n)
				for _, x := range points {
					for _, y := range points {
						if y = pick(a == b, x, y); a.floats.contains(x) && b.floats.contains(y) {
							checkDeductions(t, f, n, x, y)
						}
					}
				}
			}
		}
	}
}

// checkDeductions requires n's domain to admit its result at x and y, and that result to admit them.
func checkDeductions(t *testing.T, f *Facts, n *node, x, y float64) {
	a, b := n.args[0], n.args[len(n.args)-1]
	as, bs := a.floats, b.floats
	result := term.Compute(n.op, term.FloatValue(x), term.FloatValue(y))
	if !f.admits(n, result) {
		t.Fatalf("%v is %v at %v and %v, but not on %v and %v", n.term, result, x, y, as, bs)
	}
	defer f.undo(f.mark())
	f.narrow(n, f.node(f.table.Const(result)).set)
	if f.narrowOperands(n); f.conflict || !a.floats.contains(x) || !b.floats.contains(y) {
		t.Fatalf("that %v is %v rules out %v and %v, on %v and %v", n.term, result, x, y, as, bs)
	}
}
