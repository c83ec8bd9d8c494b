package search

import (
	"context"
	"runtime/debug"
	"sync"
	"time"

	"pinaka-go/explore/internal/machine"
)

// One search runs on several cores like this. Each worker has its own machine, terms, solver and
// fair worklist. When one is idle, a busy one offers its oldest waiting state, as the route that
// leads there, and the idle one follows that route on its own machine. If it does not arrive
// exactly, the state goes back to its owner.

// idleTurn is how often an idle worker lets its client take a turn.
const idleTurn = 20 * time.Millisecond

// Worker is a Client that shares its tree with others.
type Worker interface {
	Client
	// Search returns the search that it is the client of.
	Search() *Search
	// Follow returns the state at the end of another worker's route, or nil if it cannot get there.
	Follow(route machine.Route) *machine.State
}

// PoolOptions says how a pool grows.
type PoolOptions struct {
	Workers int // the first included
	// SoloUntil keeps a short search from paying for more machines.
	SoloUntil time.Time
	// Load makes the nth worker, counted from 1, on that worker's goroutine. If it cannot, it says why.
	Load func(ctx context.Context, n int) (Worker, *machine.Outcome)
}

// WorkerPanic is what a pool passes on when the goroutine of another worker has panicked.
type WorkerPanic struct {
	Cause any
	Stack []byte
}

// Pool is the workers of one search.
type Pool struct {
	// Subtrees counts those that went from one worker to another, once Run has returned.
	Subtrees int

	exchange
	first   *worker
	options PoolOptions
	ctx     context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup
}

// worker is the Client of a Worker's search, so that it can visit the exchange between slices.
type worker struct {
	Worker  // nil until it is loaded
	search  *Search
	pool    *Pool
	wake    chan struct{}
	adopted int
	fault   *WorkerPanic
}

// NewPool returns a pool of one worker, which runs on the caller's goroutine. The caller must Close it.
func NewPool(ctx context.Context, first Worker, options PoolOptions) *Pool {
	pool := &Pool{options: options}
	pool.first = &worker{Worker: first, search: first.Search(), pool: pool, wake: make(chan struct{}, 1)}
	pool.workers = []*worker{pool.first}
	pool.ctx, pool.cancel = context.WithCancel(ctx)
	return pool
}

// Run explores from root, and reports whether every path has ended. Afterwards the other workers
// have stopped, and the first one's search has their counts.
func (pool *Pool) Run(root *machine.State) (complete bool) {
	pool.work(pool.first, root)
	if !pool.complete {
		pool.cancel()
	}
	pool.running.Wait()
	pool.gather()
	return pool.complete
}

// Close stops the other workers, and ends the context that they were loaded with.
func (pool *Pool) Close() {
	pool.close(nil)
	pool.cancel()
	pool.running.Wait()
}

// TakeTurn implements Client.
func (w *worker) TakeTurn() bool {
	pool := w.pool
	if w == pool.first && len(pool.workers) == 1 && w.search.Waiting() > 1 && time.Now().After(pool.options.SoloUntil) {
		pool.grow()
	}
	return pool.visit(w) && w.Worker.TakeTurn()
}

func (pool *Pool) grow() {
	pool.update(func() {
		for range pool.options.Workers - 1 {
			pool.workers, pool.idle = append(pool.workers, &worker{pool: pool, wake: make(chan struct{}, 1)}), pool.idle+1
		}
	})
	for n, w := range pool.workers[1:] {
		pool.running.Go(func() {
			defer pool.recoverFault(w)
			loaded, failure := pool.options.Load(pool.ctx, n+1)
			if failure != nil {
				pool.close(failure)
				return
			}
			w.Worker, w.search = loaded, loaded.Search()
			pool.work(w, nil)
		})
	}
}

func (pool *Pool) recoverFault(w *worker) {
	if cause := recover(); cause != nil {
		w.fault = &WorkerPanic{cause, debug.Stack()}
		pool.close(nil)
	}
}

// work explores from root, if there is one, and then subtrees of the others until the search ends.
func (pool *Pool) work(w *worker, root *machine.State) {
	if root == nil {
		root = pool.await(w)
	}
	for ; root != nil; root = pool.await(w) {
		if !w.search.Run(root, w) {
			pool.close(w.search.Halt)
			return
		}
		pool.rest()
	}
}

// await returns the next state for an idle worker, or nil once the search has ended.
func (pool *Pool) await(w *worker) *machine.State {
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
				if !w.Worker.TakeTurn() {
					pool.close(nil)
				}
			}
		}
	}
}

// adopt returns the root of a subtree as a state of an idle worker's own, or nil if it cannot get there.
func (w *worker) adopt(t *subtree) *machine.State {
	w.search.worklist.depthMarks = t.depth
	if t.owner == w {
		return t.state
	}
	s := w.Follow(t.route)
	if s != nil {
		s.Watcher = w.search.Watcher
		w.adopted++
	}
	return s
}

// resume puts a subtree back on its owner's worklist.
func (w *worker) resume(t *subtree) {
	w.search.worklist.lowerTo(t.depth)
	w.search.worklist.add(t.state)
}

// gather gives the first search the counts of the others, once they have stopped.
func (pool *Pool) gather() {
	first := pool.first.search
	if first.Halt == nil {
		first.Halt = pool.halt
	}
	for _, t := range pool.offers {
		first.paths.Cut++
		first.worklist.lowerTo(t.depth)
	}
	for _, w := range pool.workers {
		if w.fault != nil {
			panic(w.fault)
		}
		pool.Subtrees += w.adopted
		if other := w.search; other != nil && other != first {
			first.paths.Add(*other.paths)
			first.paths.Cut += other.Waiting()
			if other.Halt != nil || other.Waiting() > 0 {
				first.worklist.lowerTo(other.worklist.depthMarks)
			}
		}
	}
}
