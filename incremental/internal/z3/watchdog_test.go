package z3

import (
	"errors"
	"testing"
	"time"
)

func TestACheckThatDoesNotReturnIsAbandoned(t *testing.T) {
	c, err := NewContext(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	s := c.NewSolver(Simple, 0)
	s.Assert(c.Call(0, Bool))

	c.watchdog.mutex.Lock() // The check hangs until this is released.
	if got, err := s.CheckOrAbandon(time.Millisecond); got != Unknown || !errors.Is(err, ErrAbandoned) {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := c.NewSolver(Simple, 0).Check(time.Hour); c.Int(1) != (Expr{}) || !errors.Is(err, ErrAbandoned) {
		t.Errorf("the context is still in use: %v", err)
	}
	if c.watchdog.ctx.Err() == nil {
		t.Error("the watchdog does not go on to interrupt the whole context")
	}
	s.Push()
	s.Close()
	c.Close()
	c.watchdog.mutex.Unlock()
	<-c.watchdog.stopped
}

func TestTheWatchdogTellsOfAnInterruption(t *testing.T) {
	c, err := NewContext(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	s := c.NewSolver(Simple, 0)
	defer s.Close() // After the context, which must do no harm.
	defer c.Close()
	for _, limit := range []time.Duration{-time.Hour, time.Hour} {
		if err := c.watchdog.begin(s.solver, limit); err != nil {
			t.Fatal(err)
		}
		c.watchdog.look()
		if got := c.watchdog.end(); got != (limit < 0) {
			t.Errorf("with %v left, interrupted is %v", limit, got)
		}
	}
}
