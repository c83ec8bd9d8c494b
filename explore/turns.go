package explore

import "time"

// turns paces the work that is interleaved with the search: concrete trials, and new tries at the
// pending failures. Turns come by the count of steps and queries, so that runs agree; the clock steps in
// only when queries are slow.
type turns struct {
	nextEffort int64
	last       time.Time
	calls      int
}

const (
	firstTurnEffort = 400_000
	effortPerQuery  = 2_000
	longestWait     = 150 * time.Millisecond
)

func (a *analysis) effort() int64 {
	return a.program.Machine.Steps - a.program.ImportSteps() + effortPerQuery*int64(a.program.Machine.Solver.Stats().Calls)
}

// tryAndRetry takes the turn of trials and pending failures, if it is due. It reports whether the search should go on.
func (c *checker) tryAndRetry() bool {
	t := &c.turns
	if t.last.IsZero() {
		t.last, t.nextEffort = c.started, firstTurnEffort
	}
	elapsed := time.Since(c.started)
	if c.effort() < t.nextEffort && time.Since(t.last) < max(longestWait, elapsed/4) {
		return true
	}
	c.runTrials(trialsPerTurn << min(t.calls, 4))
	c.takeFuzzingTurn()
	c.takeHistoryTurn()
	if len(c.pending) > 0 {
		c.retryPending(elapsed / time.Duration(2*len(c.pending)))
	}
	t.calls++
	t.last, t.nextEffort = time.Now(), 4*c.effort()
	return !c.isSettled()
}
