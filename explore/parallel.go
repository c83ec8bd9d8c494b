package explore

import (
	"context"
	"errors"
	"slices"
	"time"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/search"
)

// With several jobs, each has a checker of its own in a search.Pool. The first also takes the turns
// of trials and proofs, and in the end takes over what the others have found.

// soloTime keeps a short search from paying for more machines.
const soloTime = 50 * time.Millisecond

// isShareable reports whether more workers would leave the verdict as it is. Which paths merge, and
// which lie within a bound on their number, depends on the order of the search.
func (o Options) isShareable() bool { return o.Jobs > 1 && !o.Merge && o.MaxPaths == 0 }

// Search implements search.Worker.
func (c *checker) Search() *search.Search { return c.search }

// Follow implements search.Worker.
func (c *checker) Follow(route machine.Route) *machine.State { return c.program.Follow(route) }

func (c *checker) runInParallel() (complete bool) {
	others := make([]*checker, c.options.Jobs)
	load := c.workerLoader()
	options := search.PoolOptions{Workers: c.options.Jobs, Load: func(ctx context.Context, n int) (_ search.Worker, failure *machine.Outcome) {
		others[n], failure = load(ctx)
		return others[n], failure
	}}
	if !c.options.shareAtOnce {
		options.SoloUntil = c.started.Add(soloTime)
	}
	pool := search.NewPool(c.ctx, c, options)
	loaded := func() []*checker {
		return slices.DeleteFunc(slices.Clone(others), func(other *checker) bool { return other == nil })
	}
	c.cleanups = append(c.cleanups, func() { // until then, pending failures need their workers' solvers
		pool.Close()
		for _, other := range loaded() {
			c.result.Stats.add(other.program.Machine)
			other.program.Machine.Solver.Close()
		}
	})
	complete = pool.Run(c.program.Start(c.search.Watcher))
	c.result.Stats.Subtrees += pool.Subtrees
	for _, other := range loaded() {
		c.absorb(other)
	}
	return complete
}

// workerLoader returns what makes a checker like c on another goroutine, so it copies now all that
// it reads. That can fail only by running out of time, as c has loaded the same target.
func (c *checker) workerLoader() func(context.Context) (*checker, *machine.Outcome) {
	target, approximate, approximations := c.program.Target, c.approximate, c.program.Machine.Context.Approximations
	started, options, supervisor, file, line := c.started, c.options, c.supervisor, c.result.File, c.result.Line
	options.Trials, options.Prove = false, false
	encounters := c.encountered()
	return func(ctx context.Context) (*checker, *machine.Outcome) {
		a := &analysis{ctx: ctx, started: started, options: options, supervisor: supervisor, encounters: encounters, result: &Result{File: file, Line: line}}
		m := a.newMachine()
		var err error
		if a.program, err = entry.Load(m, target); err != nil {
			m.Solver.Close()
			if failure, ok := errors.AsType[*machine.Failure](err); ok {
				return nil, &failure.Outcome
			}
			panic(err)
		}
		m.Context.Approximations = approximations
		a.lookPastLowFindings()
		other := a.newChecker(a.confirm)
		other.approximate = approximate
		return other, nil
	}
}

func (c *checker) absorb(other *checker) {
	ours, theirs := c.result, other.result
	for _, f := range theirs.Findings {
		c.report(f)
	}
	ours.Refusals = union(ours.Refusals, theirs.Refusals)
	c.program.Machine.Notes = union(c.program.Machine.Notes, other.program.Machine.Notes)
	c.program.Machine.Context.Approximations.Used = c.program.Machine.Context.Approximations.Used || other.program.Machine.Context.Approximations.Used
	if tests := input.Tests(c.program.Machine.Context); tests != nil {
		tests.Absorb(input.Tests(other.program.Machine.Context))
	}
	c.pending = append(c.pending, other.pending...)
	c.histories.doubted = c.histories.doubted || other.histories.doubted
	c.histories.held = union(c.histories.held, other.histories.held)
	c.steering.isFutile = c.steering.isFutile || other.steering.isFutile
	if other.gap != nil {
		c.addGap(*other.gap)
	}
	c.markReached(c.program.Code, other.program.Code)
}

func union[T comparable](some, others []T) []T {
	for _, other := range others {
		if !slices.Contains(some, other) {
			some = append(some, other)
		}
	}
	return some
}

func (c *checker) markReached(ours, theirs *object.Code) {
	for at, reached := range theirs.Reached {
		if reached {
			c.program.Machine.MarkReached(ours, at)
		}
	}
	for _, child := range theirs.LinkedChildren() {
		c.markReached(ours.Child(c.program.Machine.Context, int32(slices.Index(ours.Functions, child.Function))), child)
	}
}
