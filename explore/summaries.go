package explore

import (
	"time"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
)

// checkWithSummaries checks with over-approximate summaries of the operations on text and sets, which can prove
// a program for every size. It reports whether it gave the verdict: at the first doubt
// that a summary may have caused it leaves that to an exact search, as it does when half the time is up.
func (a *analysis) checkWithSummaries() bool {
	summaries := &a.program.Machine.Context.Summaries
	*summaries = object.Summaries{Allowed: true}
	defer func() { *summaries = object.Summaries{} }()
	c := a.newChecker()
	ended := c.ended
	c.ended = func(s *machine.State) bool { return ended(s) && !c.outgrowsSummaries() }
	c.between = func() bool { return c.takeTurns() && c.proveAWhile() && !c.outgrowsSummaries() }
	complete := c.traverse()
	if c.outgrowsSummaries() && (!complete || c.doubt != nil || len(c.suspects) > 0) {
		a.result.Paths, a.result.Refusals = Paths{}, nil
		return false
	}
	c.conclude(complete)
	return true
}

func (c *checker) outgrowsSummaries() bool {
	if !c.program.Machine.Context.Summaries.Used || c.isSettled() || c.ctx.Err() != nil {
		return false
	}
	late := c.options.Timeout > 0 && time.Since(c.started) > c.options.Timeout/2
	return c.doubt != nil || len(c.suspects) > 0 || late
}
