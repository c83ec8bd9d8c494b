package z3

/*
#include "bridge.h"
*/
import "C"

import (
	"context"
	"sync"
	"time"
)

const (
	// tick is how often the watchdog looks. Polling makes a check's limit free, where Z3's
	// own timeout takes a thread each time, and repeats an interruption that came too early.
	tick = 10 * time.Millisecond
	// grace is how long Z3 gets to notice an interruption before it is abandoned.
	grace = 250 * time.Millisecond
)

// A watchdog interrupts the running check when its time is up or ctx ends.
type watchdog struct {
	ctx context.Context
	// insist ends ctx. A check heeds only the first interruption of its solver, and loses one that
	// comes as it sets its limit of effort; those of the whole context are heeded each time.
	insist  context.CancelFunc
	z3      C.Z3_context
	quit    chan struct{}
	stopped chan struct{}

	mutex    sync.Mutex
	running  C.Z3_solver // Nil between checks.
	deadline time.Time
	overdue  bool // The running check has been interrupted for its deadline.
}

func startWatchdog(ctx context.Context, z3 C.Z3_context) *watchdog {
	w := &watchdog{z3: z3, quit: make(chan struct{}), stopped: make(chan struct{})}
	w.ctx, w.insist = context.WithCancel(ctx)
	go w.watch()
	return w
}

// stop returns once the watchdog will not touch Z3 again.
func (w *watchdog) stop() {
	close(w.quit)
	<-w.stopped
	w.insist()
}

func (w *watchdog) watch() {
	defer close(w.stopped)
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	ended := w.ctx.Done()
	for {
		select {
		case <-w.quit:
			return
		case <-ended:
			ended = nil
		case <-ticker.C:
		}
		w.look()
	}
}

func (w *watchdog) look() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	switch {
	case w.running == nil:
	case w.ctx.Err() != nil:
		// This reaches pushes and assertions too, but may spoil later calls: there are none.
		C.bridge_interrupt(w.z3, nil)
	case time.Now().After(w.deadline):
		C.bridge_interrupt(w.z3, w.running)
		w.overdue = true
	}
}

// begin announces a check, unless ctx has ended.
func (w *watchdog) begin(solver C.Z3_solver, limit time.Duration) error {
	if err := w.ctx.Err(); err != nil {
		return err
	}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.running, w.deadline, w.overdue = solver, time.Now().Add(limit), false
	return nil
}

// end reports whether the check was interrupted for its deadline.
func (w *watchdog) end() bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.running = nil
	return w.overdue
}

// await waits for a check on another goroutine, until shortly after it was interrupted.
func (w *watchdog) await(done <-chan C.int, limit time.Duration) (result C.int, returned bool) {
	select {
	case result = <-done:
		return result, true
	case <-time.After(limit):
	case <-w.ctx.Done():
	}
	select {
	case result = <-done:
		return result, true
	case <-time.After(grace):
		return 0, false
	}
}
