package search

import (
	"context"
	"slices"
	"testing"

	"go.uber.org/zap"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// collector is a Worker that keeps what the paths return, up to a number of them.
type collector struct {
	program *entry.Program
	search  *Search
	paths   Paths
	results []string
	enough  int
}

func (c *collector) Ended(s *machine.State) bool {
	if s.Status == machine.Returned {
		c.results = append(c.results, object.Show(c.program.Machine.Context, s.Value))
	}
	return c.enough == 0 || len(c.results) < c.enough
}

func (c *collector) TakeTurn() bool                            { return true }
func (c *collector) Search() *Search                           { return c.search }
func (c *collector) Follow(route machine.Route) *machine.State { return c.program.Follow(route) }
func (c *collector) root() *machine.State                      { return c.program.Start(c.search.Watcher) }

func newCollector(ctx context.Context, t *testing.T, source string, options Options) *collector {
	module, err := frontend.Compile("f.py", []byte(source))
	if err != nil {
		panic(err)
	}
	terms := term.NewTable()
	solver := incremental.New(ctx, terms, incremental.Options{Presolve: true})
	t.Cleanup(solver.Close)
	c, m := &collector{}, machine.New(ctx, terms, solver, machine.Options{Unroll: -1})
	if c.program, err = entry.Load(m, entry.Target{Module: module, Function: "f"}); err != nil {
		panic(err)
	}
	options.Log = zap.NewNop()
	c.search = New(m, &c.paths, options)
	return c
}

const (
	lopsided = "def f(a: bool, b: bool, c: bool):\n if a:\n  if b:\n   return 1 if c else 2\n  return 3\n return 4\n"
	endless  = "def f(n: int):\n i = 0\n while i != n:\n  i += 1\n return i\n"
	diamonds = "def f(a: bool, b: bool, c: bool, d: bool, e: bool, g: bool):\n n = 0\n" +
		" if a: n += 1\n if b: n += 2\n if c: n += 4\n if d: n += 8\n if e: n += 16\n if g: n += 32\n return n\n"
)

func TestOrderOfPaths(t *testing.T) {
	for breadthFirst, first := range map[bool]string{false: "1", true: "4"} {
		c := newCollector(t.Context(), t, lopsided, Options{BreadthFirst: breadthFirst})
		if !c.search.Run(c.root(), c) || c.paths.Returned != 4 || c.results[0] != first {
			t.Errorf("breadth first %t: got %v, want %s first", breadthFirst, c.results, first)
		}
	}
}

func TestAnEndlessTreeIsSearchedFairly(t *testing.T) {
	c := newCollector(t.Context(), t, endless, Options{})
	c.enough = 20
	complete := c.search.Run(c.root(), c)
	depth, at := c.search.Covered()
	if complete || !c.search.MetDepth() || depth < 8 || at.Line != 3 || !slices.Contains(c.results, "7") {
		t.Errorf("complete %t, covered %d at %+v, with %v", complete, depth, at, c.results)
	}
}

func TestABoundOnPathsHalts(t *testing.T) {
	c := newCollector(t.Context(), t, diamonds, Options{MaxPaths: 5})
	if c.search.Run(c.root(), c) || c.paths.Returned != 5 || c.search.Halt.Cut.Kind != object.Bounded {
		t.Errorf("got %+v, halted by %+v", c.paths, c.search.Halt)
	}
}

func TestMergingJoinsDiamonds(t *testing.T) {
	merging := &Merging{}
	c := newCollector(t.Context(), t, diamonds, Options{Merging: merging})
	if !c.search.Run(c.root(), c) || c.paths.Returned != 1 || merging.Merges != 6 {
		t.Errorf("got %+v after %d merges", c.paths, merging.Merges)
	}
}

func TestAPoolExploresEachPathOnce(t *testing.T) {
	workers := []*collector{newCollector(t.Context(), t, diamonds, Options{})}
	for range 2 {
		workers = append(workers, newCollector(t.Context(), t, diamonds, Options{}))
	}
	pool := NewPool(t.Context(), workers[0], PoolOptions{
		Workers: len(workers),
		Load:    func(_ context.Context, n int) (Worker, *machine.Outcome) { return workers[n], nil },
	})
	defer pool.Close()
	complete := pool.Run(workers[0].root())
	results := slices.Sorted(slices.Values(slices.Concat(workers[0].results, workers[1].results, workers[2].results)))
	if !complete || workers[0].paths.Returned != 64 || len(results) != 64 || len(slices.Compact(results)) != 64 {
		t.Errorf("complete %t, with %+v and %v", complete, workers[0].paths, results)
	}
}
