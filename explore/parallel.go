package explore

import (
	"context"
	"errors"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
)

// One search runs on several cores like this. Each worker has its own machine, terms, solver and
// fair worklist. When one is idle, a busy one offers its oldest waiting state, as the route that
// leads there, and the idle one follows that route on its own machine. If it does not arrive
// exactly, the state goes back to its owner. The first worker also takes the turns of trials and
// proofs, and in the end takes over what the others have found.

const (
	// soloTime keeps a short search from paying for more machines.
	soloTime = 50 * time.Millisecond
	// idleTurn is how often an idle worker looks whether a turn is due.
	idleTurn = 20 * time.Millisecond
)

// worker is a checker that shares its tree with others.
type worker struct {
	*checker // nil until it has loaded the program
	wake     chan struct{}
	takeTurn func() bool
	fault    *InternalError
}

// workerPool is the workers of one search.
type workerPool struct {
	exchange
	first   *worker
	ctx     context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup
}

// isShareable reports whether more workers would leave the verdict as it is. Which paths merge, and
// which lie within a bound on their number, depends on the order of the search.
func (o Options) isShareable() bool { return o.Jobs > 1 && !o.Merge && o.MaxPaths == 0 }

func (c *checker) runInParallel() (complete bool) {
	pool := &workerPool{first: &worker{checker: c, wake: make(chan struct{}, 1), takeTurn: c.between}}
	pool.workers = []*worker{pool.first}
	pool.ctx, pool.cancel = context.WithCancel(c.ctx)
	c.cleanups = append(c.cleanups, pool.dismiss)
	c.between = func() bool {
		if len(pool.workers) == 1 && c.worklist.size() > 1 && (c.options.shareAtOnce || time.Since(c.started) > soloTime) {
			pool.hire()
		}
		return pool.visit(pool.first) && pool.first.takeTurn()
	}
	pool.work(pool.first, c.program.Start(c.watcher))
	if !pool.complete {
		pool.cancel()
	}
	pool.running.Wait()
	pool.gather()
	return pool.complete
}

func (pool *workerPool) hire() {
	target, options, approximations := pool.first.program.Target, pool.first.options, pool.first.program.Machine.Context.Approximations
	options.Trials, options.Prove = false, false
	pool.update(func() {
		for range options.Jobs - 1 {
			pool.workers, pool.idle = append(pool.workers, &worker{wake: make(chan struct{}, 1)}), pool.idle+1
		}
	})
	for _, w := range pool.workers[1:] {
		a := &analysis{
			ctx: pool.ctx, started: pool.first.started, options: options, supervisor: pool.first.supervisor,
			result: &Result{File: pool.first.result.File, Line: pool.first.result.Line},
		}
		pool.running.Go(func() {
			defer pool.recoverFault(w)
			if pool.load(w, a, target) {
				w.program.Machine.Context.Approximations = approximations
				pool.work(w, nil)
			}
		})
	}
}

func (pool *workerPool) recoverFault(w *worker) {
	if cause := recover(); cause != nil {
		w.fault = internalError(cause, debug.Stack())
		pool.close(nil)
	}
}

// load can fail only by running out of time, as the first worker has loaded the same target.
func (pool *workerPool) load(w *worker, a *analysis, target machine.Target) bool {
	var err error
	m := a.newMachine()
	if a.program, err = m.Load(target); err != nil {
		m.Solver.Close()
		if failure := (*machine.Failure)(nil); errors.As(err, &failure) {
			pool.close(&failure.Outcome)
			return false
		}
		panic(err)
	}
	w.checker = a.newChecker()
	w.takeTurn = func() bool { return w.takeTurns() && !w.needsExactSearch() }
	w.between = func() bool { return pool.visit(w) && w.takeTurn() }
	return true
}

// work explores from root, if there is one, and then subtrees of the others until the search ends.
func (pool *workerPool) work(w *worker, root *machine.State) {
	if root == nil {
		root = pool.await(w)
	}
	for ; root != nil; root = pool.await(w) {
		if !w.run(root) {
			pool.close(w.halt)
			return
		}
		pool.rest()
	}
}

// await returns the next state for an idle worker, or nil once the search has ended.
func (pool *workerPool) await(w *worker) *machine.State {
	for {
		switch t, open := pool.claim(w); {
		case !open:
			return nil
		case t != nil:
			if s := w.adopt(t); s != nil {
				return s
			}
			pool.refuse(t)
		default:
			select {
			case <-w.wake:
			case <-time.After(idleTurn):
				if !w.takeTurn() {
					pool.close(nil)
				}
			}
		}
	}
}

// adopt returns the root of a subtree as a state of an idle worker's own, or nil if it cannot get there.
func (w *worker) adopt(t *subtree) *machine.State {
	w.worklist.depthMarks = t.depth
	if t.owner == w {
		return t.state
	}
	s := w.program.Follow(t.route)
	if s != nil {
		s.Watcher = w.watcher
		w.result.Stats.Subtrees++
	}
	return s
}

// resume puts a subtree back on its owner's worklist.
func (w *worker) resume(t *subtree) {
	w.worklist.lowerTo(t.depth)
	w.worklist.add(t.state)
}

// gather gives the first worker all that the others have found, once they have stopped.
func (pool *workerPool) gather() {
	c := pool.first.checker
	if c.halt == nil {
		c.halt = pool.halt
	}
	for _, t := range pool.offers {
		c.result.Paths.Cut++
		c.worklist.lowerTo(t.depth)
	}
	for _, w := range pool.workers[1:] {
		if w.fault != nil {
			panic(w.fault)
		}
		if w.checker != nil {
			c.absorb(w.checker)
		}
	}
}

func (c *checker) absorb(other *checker) {
	ours, theirs := c.result, other.result
	ours.Paths.add(theirs.Paths)
	ours.Paths.Cut += other.worklist.size()
	ours.Stats.Subtrees += theirs.Stats.Subtrees
	if other.halt != nil || other.worklist.size() > 0 {
		c.worklist.lowerTo(other.worklist.depthMarks)
	}
	for _, f := range theirs.Findings {
		if !c.isSettled() && !c.isReported(machine.Outcome{Kind: f.Kind, File: f.File, Line: int32(f.Line)}) {
			ours.Findings = append(ours.Findings, f)
		}
	}
	ours.Refusals = union(ours.Refusals, theirs.Refusals)
	c.program.Machine.Notes = union(c.program.Machine.Notes, other.program.Machine.Notes)
	c.program.Machine.Context.Approximations.Used = c.program.Machine.Context.Approximations.Used || other.program.Machine.Context.Approximations.Used
	if tests := c.program.Machine.Context.Tests; tests != nil {
		tests.Absorb(other.program.Machine.Context.Tests)
	}
	c.pending = append(c.pending, other.pending...)
	if other.gap != nil {
		c.addGap(*other.gap)
	}
	c.markReached(c.program.Code, other.program.Code)
}

func (p *Paths) add(more Paths) {
	p.Returned, p.Raised, p.Pruned, p.Cut = p.Returned+more.Returned, p.Raised+more.Raised, p.Pruned+more.Pruned, p.Cut+more.Cut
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
		ours.Reached[at] = ours.Reached[at] || reached
	}
	for _, child := range theirs.LinkedChildren() {
		c.markReached(ours.Child(c.program.Machine.Context, int32(slices.Index(ours.Functions, child.Function))), child)
	}
}

// dismiss frees the other workers' solvers, which their suspects have needed until now.
func (pool *workerPool) dismiss() {
	pool.close(nil)
	pool.cancel()
	pool.running.Wait()
	for _, w := range pool.workers[1:] {
		if w.checker != nil {
			pool.first.result.Stats.add(w.program.Machine)
			w.program.Machine.Solver.Close()
		}
	}
}
