package presolve

import (
	"testing"

	"pinaka-go/incremental/term"
)

// spine is a loop with an exit at each step. Its condition is built from the loop's state.
type spine struct {
	*term.Table
	n, state *term.Term
	element  *term.Symbol
}

func (s *spine) at(i int64) *term.Term { return s.Apply(s.element, s.Int(i)) }

var spines = map[string]func(s *spine, i int64) *term.Term{
	"counter":    func(s *spine, i int64) *term.Term { return s.Lt(s.Int(i), s.n) },
	"exclusions": func(s *spine, i int64) *term.Term { return s.Ne(s.n, s.Int(2*i)) },
	"scan":       func(s *spine, i int64) *term.Term { return s.Gt(s.at(i), s.Int(0)) },
	"offset scan": func(s *spine, i int64) *term.Term {
		return s.Gt(s.Apply(s.element, s.Add(s.n, s.Int(i))), s.Int(0))
	},
	"search":    func(s *spine, i int64) *term.Term { return s.Ne(s.at(i), s.n) },
	"below":     func(s *spine, i int64) *term.Term { return s.Lt(s.at(i), s.n) },
	"ascending": func(s *spine, i int64) *term.Term { return s.Lt(s.at(i), s.at(i+1)) },
	"bounded ascent": func(s *spine, i int64) *term.Term {
		return s.And(s.Ge(s.at(i), s.Int(0)), s.Lt(s.at(i), s.at(i+1)))
	},
	"checksum": func(s *spine, i int64) *term.Term {
		s.state = s.Mod(s.Add(s.Mul(s.state, s.Int(31)), s.at(i)), s.Int(1009))
		return s.Ne(s.state, s.Int(0))
	},
}

// descend follows a spine and returns the work that it took.
func descend(tb testing.TB, cond func(*spine, int64) *term.Term, depth int64) (work int) {
	tb.Helper()
	t := term.NewTable()
	s := &spine{t, t.Var("n", term.Int), t.Int(0), t.Declare(term.Symbol{Name: "xs", Arity: 1, Sort: term.Int})}
	f := New(t)
	for i := range depth {
		stay := cond(s, i)
		for _, side := range [...]*term.Term{stay, t.Not(stay)} {
			if answer := f.Decide(side); answer != Sat {
				tb.Fatalf("step %d is %v", i, answer)
			}
			work += 1 + f.work
		}
		f.Assume(stay)
	}
	return work
}

func TestWorkGrowsLinearlyWithDepth(t *testing.T) {
	for name, cond := range spines {
		t.Run(name, func(t *testing.T) {
			if short, long := descend(t, cond, 500), descend(t, cond, 5000); long > 12*short {
				t.Errorf("ten times the depth takes %d visits, up from %d", long, short)
			}
		})
	}
}

func BenchmarkSpines(b *testing.B) {
	const depth = 10000
	for name, cond := range spines {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				descend(b, cond, depth)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*depth), "ns/branch")
		})
	}
}
