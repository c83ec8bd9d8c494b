package incremental

import (
	"fmt"
	"slices"
	"syscall"
	"testing"
	"time"

	"pinaka-go/incremental/term"
)

// A program gives its next condition and how it goes on from either side. nil has ended.
type program func() (cond *term.Term, yes, no program)

func diamonds(k fixture, sum *term.Term, left int) program {
	if left == 0 {
		return nil
	}
	return func() (*term.Term, program, program) {
		v := k.Var(fmt.Sprint("v", left), term.Int)
		return k.Lt(sum, v), diamonds(k, k.Add(sum, v), left-1), diamonds(k, k.Sub(sum, k.Int(1)), left-1)
	}
}

// insertion sorts from the point where the element that was at next has sunk to at.
func insertion(k fixture, items []*term.Term, next, at int) program {
	if at == 0 {
		next, at = next+1, next+1
	}
	if next == len(items) {
		return nil
	}
	return func() (*term.Term, program, program) {
		swapped := slices.Clone(items)
		swapped[at-1], swapped[at] = items[at], items[at-1]
		return k.Lt(items[at], items[at-1]), insertion(k, swapped, next, at-1), insertion(k, items, next, 0)
	}
}

func countTo(k fixture, n *term.Term, i, limit int64) program {
	if i == limit {
		return nil
	}
	return func() (*term.Term, program, program) { return k.Lt(k.Int(i), n), countTo(k, n, i+1, limit), nil }
}

func hailstone(k fixture, n *term.Term, left int) program {
	if left == 0 {
		return nil
	}
	step := func() (*term.Term, program, program) {
		return k.Eq(k.Mod(n, k.Int(2)), k.Int(0)),
			hailstone(k, k.FloorDiv(n, k.Int(2)), left-1), hailstone(k, k.Add(k.Scale(term.N(3), n), k.Int(1)), left-1)
	}
	return func() (*term.Term, program, program) { return k.Eq(n, k.Int(1)), nil, step }
}

// scan asks of each suffix of a text in turn whether it has a comma, and whether it starts with one.
func scan(k fixture, from, limit int64) program {
	if from == limit {
		return nil
	}
	step := func() (*term.Term, program, program) {
		return k.Eq(k.s.at(k.Int(from)), k.Int(',')), scan(k, from+1, limit), scan(k, from+1, limit)
	}
	return func() (*term.Term, program, program) {
		return k.contains(k.slice(k.s, k.Int(from), k.s.length), k.literal(",")), step, nil
	}
}

func fork(cond *term.Term, yes, no program) program {
	return func() (*term.Term, program, program) { return cond, yes, no }
}

var workloads = []struct {
	name  string
	start func(k fixture) program
}{
	{"diamonds", func(k fixture) program { return diamonds(k, k.a, 10) }},
	{"sort", func(k fixture) program {
		var items []*term.Term
		for i := range int64(6) {
			items = append(items, k.s.at(k.Int(i)))
		}
		return insertion(k, items, 0, 0)
	}},
	{"loop", func(k fixture) program { return countTo(k, k.a, 0, 300) }},
	{"two_loops", func(k fixture) program {
		return fork(k.Lt(k.c, k.Int(0)), countTo(k, k.a, 0, 200), countTo(k, k.b, 0, 200))
	}},
	{"hailstone", func(k fixture) program { return fork(k.in(k.a, 1, 99999), hailstone(k, k.a, 9), nil) }},
	{"scan", func(k fixture) program { return scan(k, 0, 6) }},
}

// search runs a program on all its paths, and returns how many there are.
func search(s *Solver, start program) (paths int) {
	type state struct {
		path *Path
		rest program
	}
	for work := []state{{s.Root(), start}}; len(work) > 0; {
		next := work[len(work)-1]
		if s.options.BreadthFirst {
			next, work = work[0], work[1:]
		} else {
			work = work[:len(work)-1]
		}
		cond, yes, no := next.rest()
		whenTrue, whenFalse := s.Branch(next.path, cond)
		for _, side := range []state{{whenFalse, no}, {whenTrue, yes}} {
			if side.path != nil && side.rest == nil {
				paths++
			} else if side.path != nil {
				work = append(work, side)
			}
		}
	}
	return paths
}

func BenchmarkModes(b *testing.B) {
	for _, w := range workloads {
		for _, o := range []Options{{Mode: Full}, {Mode: Full, BreadthFirst: true}, {Mode: Partial}, {Mode: Fresh}} {
			b.Run(fmt.Sprintf("%s/%v/bfs=%v", w.name, o.Mode, o.BreadthFirst), func(b *testing.B) {
				start := cpuTime()
				defer func() { b.ReportMetric(float64((cpuTime()-start).Milliseconds())/float64(b.N), "cpu-ms") }()
				for b.Loop() {
					k := newFixture()
					s := New(b.Context(), k.Table, o)
					b.ReportMetric(float64(search(s, w.start(k))), "paths")
					b.ReportMetric(float64(s.Stats().Calls), "calls")
					s.Close()
				}
			})
		}
	}
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It cannot fail with these arguments.
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
