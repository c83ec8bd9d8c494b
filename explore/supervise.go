package explore

import (
	"cmp"
	"context"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"go.uber.org/zap"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental"
)

// The work of an analysis runs on a goroutine of its own, and stops by itself when its context ends:
// at the deadline, at an interruption, or for want of memory. Should one operation outlast that, the
// supervisor answers in its place from what has been confirmed so far, and the work is left to run out.
// The two share nothing but the supervisor's fields.

// grace is how long the work may take to wind up.
const grace = 750 * time.Millisecond

// supervisor watches one analysis from outside.
type supervisor struct {
	// All the workers of the analysis share these two.
	brake      machine.Brake
	staleReads machine.StaleReads

	mutex sync.Mutex
	// known is the part of the result that would stand if the work never returned.
	known Result
}

// delivery is what the work hands back.
type delivery[T any] struct {
	result  *Result
	product T
	err     error
}

// analyse loads the target, and lets work fill in the result.
func analyse(ctx context.Context, target Target, options Options, work func(*analysis) error) (*Result, error) {
	result, _, err := produce(ctx, target, options, func(a *analysis) (struct{}, error) { return struct{}{}, work(a) })
	return result, err
}

// produce is analyse for work that makes something more. That is the zero T unless the work returns.
// Work may outlive the call, so it must not write to its caller's variables.
func produce[T any](ctx context.Context, target Target, options Options, work func(*analysis) (T, error)) (result *Result, product T, err error) {
	if err := options.validate(); err != nil {
		return nil, product, err
	}
	if target.Module, err = target.Module.For(options.Python); err != nil {
		return nil, product, err
	}
	if options.Log == nil {
		options.Log = zap.NewNop()
	}
	if target.imports != nil && options.aim == nil { // one with an aim has too little time to judge an import
		if result := target.imports.prepare(ctx, target, options); result != nil {
			return result, product, nil
		}
	}
	ctx, cancel := options.withTimeout(ctx)
	defer cancel()
	s, started := &supervisor{known: Result{File: target.Module.File, Function: target.Function}}, time.Now()
	ctx = s.watchMemory(ctx, options.MaxMemory)

	delivered := make(chan delivery[T], 1)
	go deliver(delivered, &analysis{ctx: ctx, started: started, options: options, supervisor: s, result: s.snapshot()}, target, work)
	d, ok := await(ctx, delivered)
	if !ok {
		options.Log.Warn("an operation did not stop in time, and is left behind")
		d.result = s.standIn(ctx, time.Since(started))
	}
	if d.err = cmp.Or(d.err, incremental.LoadError()); d.err == nil {
		d.result.Stats.OutOfMemory = ranOutOfMemory(ctx)
	}
	return d.result, d.product, d.err
}

// deliver does the work. It frees the solver afterwards, as that may take long.
func deliver[T any](to chan<- delivery[T], a *analysis, target Target, work func(*analysis) (T, error)) {
	var d delivery[T]
	m := a.machineFor(target)
	defer m.Solver.Close()
	defer func() {
		if cause := recover(); cause != nil {
			d = delivery[T]{err: internalError(cause, debug.Stack())}
		}
		to <- d
	}()
	d.err = a.perform(m, target, func() (err error) {
		d.product, err = work(a)
		return err
	})
	if d.err == nil {
		d.result = a.result
		a.release(target, m)
	}
}

func await[T any](ctx context.Context, delivered <-chan T) (d T, ok bool) {
	select {
	case d = <-delivered:
		return d, true
	case <-ctx.Done():
	}
	select {
	case d = <-delivered:
		return d, true
	case <-time.After(grace):
		return d, false
	}
}

func (s *supervisor) update(change func(known *Result)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	change(&s.known)
}

func (s *supervisor) snapshot() *Result {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	r := s.known
	r.Findings, r.Assumptions = slices.Clone(r.Findings), slices.Clone(r.Assumptions)
	return &r
}

// standIn is the result of work that has not returned.
func (s *supervisor) standIn(ctx context.Context, elapsed time.Duration) *Result {
	a := &analysis{ctx: ctx, result: s.snapshot()}
	a.result.Stats.Time = elapsed
	if sortFindings(a.result.Findings); len(a.result.Findings) > 0 {
		a.result.Verdict = Failed
		return a.result
	}
	a.leaveUnknown(object.Stopped, "")
	a.result.Detail += ", in the middle of a long operation"
	a.result.DetailLine = a.result.Line
	return a.result
}

// report adds a finding that has been confirmed.
func (a *analysis) report(finding Finding) {
	finding.number = len(a.result.Findings)
	a.result.Findings = keep(a.result.Findings, finding)
	a.noteTry(finding.site())
	a.supervisor.update(func(known *Result) {
		if len(known.Findings) == 0 || a.options.AllFindings || a.weighing.looksOn {
			known.Findings = keep(known.Findings, finding)
		}
	})
}
