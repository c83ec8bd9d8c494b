// Package z3 is a thin binding to the system's libz3, 4.8.12 or later, which it loads on first need. It is not API.
//
// A Context holds one reference to every Expr that it has made, until Release. No finalizer is
// involved, so Z3 is never entered from the garbage collector's goroutine.
//
// Errors are values. A constructor that fails returns the zero Expr, a constructor given the zero
// Expr returns it again, and the next Check reports the first cause. Formulas are therefore built
// with no error handling, and a broken one can never be taken for an answer.
//
// A Context and its Solvers belong to one goroutine at a time. Checks are interrupted from a
// watchdog that the Context runs, when their time is up or the context.Context ends.
package z3

/*
#include "bridge.h"
*/
import "C"

import (
	"context"
	"errors"
)

// ErrAbandoned reports that Z3 ignored an interruption and was left to finish on its own.
// Nothing but Close has any further effect on that Context.
var ErrAbandoned = errors.New("z3: abandoned after it ignored an interruption")

// A Context owns terms and solvers.
type Context struct {
	bridge   *C.bridge
	held     []Expr
	solvers  []*Solver
	err      error
	watchdog *watchdog
	// straggler, when not nil, delivers the result of the check that was abandoned.
	straggler <-chan C.int
}

// NewContext returns a Context whose checks end as soon as ctx does.
func NewContext(ctx context.Context) (*Context, error) {
	if err := load(); err != nil {
		return nil, err
	}
	bridge := C.bridge_open()
	if bridge == nil {
		return nil, errors.New("z3: cannot make a context")
	}
	return &Context{bridge: bridge, watchdog: startWatchdog(ctx, bridge.z3)}, nil
}

// Close frees the Context with its terms and solvers. After it, only a Solver's Close may be called.
func (c *Context) Close() {
	if c.Abandoned() {
		go func() {
			<-c.straggler
			c.free()
		}()
		return
	}
	c.free()
}

func (c *Context) free() {
	c.watchdog.stop()
	for _, s := range c.solvers {
		C.bridge_release_solver(c.bridge, s.solver)
	}
	c.solvers = nil
	c.release()
	C.bridge_close(c.bridge)
}

// Abandoned reports whether a check has returned ErrAbandoned.
func (c *Context) Abandoned() bool { return c.straggler != nil }

// Held returns how many references Release would drop.
func (c *Context) Held() int { return len(c.held) }

// Release invalidates every Expr made so far. Solvers keep what they have checked,
// and must have no assertion waiting for a check.
func (c *Context) Release() {
	if !c.Abandoned() {
		c.release()
	}
}

func (c *Context) release() {
	C.bridge_release(c.bridge, C.uint(len(c.held)), asts(c.held))
	c.held = c.held[:0]
}

// fail records why the last call failed, unless an earlier failure is still to be reported.
func (c *Context) fail() {
	if c.err != nil {
		return
	}
	c.err = errors.New("z3: call refused")
	if message := C.bridge_error(c.bridge); message != nil {
		c.err = errors.New("z3: " + C.GoString(message))
	}
}

// takeError returns the recorded failure and forgets it.
func (c *Context) takeError() error {
	err := c.err
	c.err = nil
	if err == nil {
		return errors.New("z3: a term could not be built")
	}
	return err
}
