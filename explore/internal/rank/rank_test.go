package rank_test

import (
	"slices"
	"testing"

	"pinaka-go/explore/internal/rank"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// loop builds a system over the integers x and y. Of the other symbols, only n is fixed.
type loop struct {
	t       *term.Table
	solver  *incremental.Solver
	x, y, n *term.Term
	system  rank.System
}

func newLoop(t *testing.T, locations int) *loop {
	terms := term.NewTable()
	l := &loop{t: terms, x: terms.Var("x", term.Int), y: terms.Var("y", term.Int), n: terms.Var("n", term.Int)}
	l.solver = incremental.New(t.Context(), terms, incremental.Options{Presolve: true})
	t.Cleanup(l.solver.Close)
	l.system.IsFixed = func(s *term.Symbol) bool { return s == l.n.Symbol() }
	for range locations {
		l.system.Locations = append(l.system.Locations, &rank.Location{Variables: []rank.Variable{{Key: "x", Symbol: l.x}, {Key: "y", Symbol: l.y}}})
	}
	return l
}

// edge adds "if the guards hold: x, y = nextX, nextY" between two locations.
func (l *loop) edge(from, to int, nextX, nextY *term.Term, guards ...*term.Term) {
	path := l.solver.Root()
	for _, guard := range guards {
		path = l.solver.Extend(path, guard)
	}
	source := l.system.Locations[from]
	source.Edges = append(source.Edges, rank.Edge{To: l.system.Locations[to], Path: path, Next: map[*term.Term]*term.Term{l.x: nextX, l.y: nextY}})
}

func (l *loop) plus(a *term.Term, k int64) *term.Term { return l.t.Add(a, l.t.Int(k)) }
func (l *loop) positive(a *term.Term) *term.Term      { return l.t.Gt(a, l.t.Int(0)) }

// find returns the ranking function at the first location, as Python.
func (l *loop) find(goesOn bool) (texts []string, found bool) {
	ranking, found := rank.Find(l.t, l.solver, l.system, func() bool { return goesOn })
	for _, m := range ranking {
		texts = append(texts, term.Python(m[l.system.Locations[0]]))
	}
	return texts, found
}

func TestFindsRankingFunctions(t *testing.T) {
	for _, c := range []struct {
		name  string
		build func(*loop)
		want  []string
	}{
		{"no cycle", func(l *loop) { l.edge(0, 1, l.x, l.y) }, nil},
		{"slack of a guard", func(l *loop) { l.edge(0, 0, l.plus(l.x, 1), l.y, l.t.Lt(l.x, l.n)) }, []string{"n - x"}},
		{"two locations", func(l *loop) {
			l.edge(0, 1, l.plus(l.x, -1), l.y, l.positive(l.x))
			l.edge(1, 0, l.x, l.y)
		}, []string{"x"}},
		{"lexicographic", func(l *loop) {
			l.edge(0, 0, l.plus(l.x, -1), l.t.Var("any", term.Int), l.positive(l.x))
			l.edge(0, 0, l.x, l.plus(l.y, -1), l.positive(l.y))
		}, []string{"x", "y"}},
		{"multiphase", func(l *loop) { l.edge(0, 0, l.t.Add(l.x, l.y), l.plus(l.y, -1), l.positive(l.x)) }, []string{"y", "x"}},
		{"synthesised", func(l *loop) {
			l.edge(0, 0, l.plus(l.x, -1), l.plus(l.y, 2), l.positive(l.x), l.positive(l.y))
			l.edge(0, 0, l.plus(l.x, 1), l.plus(l.y, -4), l.positive(l.x), l.positive(l.y))
		}, []string{"3 * x + y"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			l := newLoop(t, 2)
			c.build(l)
			if got, found := l.find(true); !found || !slices.Equal(got, c.want) {
				t.Errorf("got %q, %v, want %q", got, found, c.want)
			}
		})
	}
}

func TestRanksNoEndlessLoop(t *testing.T) {
	for name, build := range map[string]func(*loop){
		"stands still": func(l *loop) { l.edge(0, 0, l.x, l.y, l.positive(l.x)) },
		"has no floor": func(l *loop) { l.edge(0, 0, l.plus(l.x, -1), l.y) },
		"skips zero":   func(l *loop) { l.edge(0, 0, l.plus(l.x, -2), l.y, l.t.Ne(l.x, l.t.Int(0))) },
		"moving bound": func(l *loop) { l.edge(0, 0, l.plus(l.x, 1), l.y, l.t.Lt(l.x, l.t.Var("any", term.Int))) },
		"each edge undoes the other": func(l *loop) {
			l.edge(0, 0, l.plus(l.x, -1), l.plus(l.y, 1), l.positive(l.x))
			l.edge(0, 0, l.plus(l.x, 1), l.plus(l.y, -1), l.positive(l.y))
		},
		"two phases that alternate": func(l *loop) {
			l.edge(0, 0, l.plus(l.x, -1), l.y, l.positive(l.x))
			l.edge(0, 0, l.n, l.y, l.t.Not(l.positive(l.x)))
		},
		"a choice that differs each time": func(l *loop) {
			choice := l.t.Var("any", term.Int)
			l.edge(0, 0, choice, l.y, l.t.Gt(choice, l.x))
		},
		"an item that differs each time": func(l *loop) {
			item := l.t.Apply(l.t.Declare(term.Symbol{Name: "items", Sort: term.Int, Arity: 1}), l.t.Int(0))
			l.edge(0, 0, item, l.y, l.t.Gt(item, l.x))
		},
		"swings": func(l *loop) { l.edge(0, 0, l.t.Add(l.x, l.y), l.t.Neg(l.y), l.positive(l.x)) },
		"rises on the way back": func(l *loop) {
			l.edge(0, 1, l.plus(l.x, -1), l.y, l.positive(l.x))
			l.edge(1, 0, l.plus(l.x, 1), l.y)
		},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLoop(t, 2)
			build(l)
			if got, found := l.find(true); found {
				t.Errorf("a false ranking function: %q", got)
			}
			if got, found := rank.FindPhases(l.t, l.solver, l.system, func() bool { return true }); found {
				t.Errorf("false phases: %v", got)
			}
		})
	}
}

func TestRanksTwoStepsAtATime(t *testing.T) {
	l := newLoop(t, 1)
	l.edge(0, 0, l.plus(l.y, -3), l.plus(l.x, 2), l.positive(l.x), l.positive(l.y))
	l.edge(0, 0, l.plus(l.x, -2), l.plus(l.x, -1), l.positive(l.x), l.positive(l.y))
	phases, found := rank.FindPhases(l.t, l.solver, l.system, func() bool { return true })
	if !found || !slices.ContainsFunc(phases, func(p rank.Phase) bool { return p.Step == rank.Double }) {
		t.Errorf("got %v, %v", phases, found)
	}
}

func TestGivesUpWhenToldTo(t *testing.T) {
	l := newLoop(t, 1)
	l.edge(0, 0, l.plus(l.x, -1), l.y, l.positive(l.x))
	if got, found := l.find(false); found {
		t.Errorf("got %q", got)
	}
}
