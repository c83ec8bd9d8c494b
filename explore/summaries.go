package explore

import (
	"time"

	"pinaka-go/explore/machine"
	"pinaka-go/explore/object"
)

// checkWithSummaries checks with over-approximate summaries of the operations on text, which can prove
// a program for strings of every length. It reports whether it gave the verdict: at the first doubt
// that a summary may have caused it leaves that to an exact search, as it does when half the time is up.
func (a *analysis) checkWithSummaries() bool {
	summaries := &a.program.Summaries
	*summaries = object.Summaries{Allowed: true}
	defer func() { *summaries = object.Summaries{} }()
	c := a.newChecker()
	outgrown := func() bool {
		late := a.options.Timeout > 0 && time.Since(a.started) > a.options.Timeout/2
		return summaries.Used && !c.isSettled() && a.ctx.Err() == nil && (c.doubt != nil || len(c.suspects) > 0 || late)
	}
	ended, between := c.ended, c.between
	c.ended = func(s *machine.State) bool { return ended(s) && !outgrown() }
	c.between = func() bool { return between() && !outgrown() }
	complete := c.run(a.program.Start(c.watcher))
	if outgrown() && (!complete || c.doubt != nil || len(c.suspects) > 0) {
		a.result.Paths, a.result.Refusals = Paths{}, nil
		return false
	}
	c.conclude(complete)
	return true
}
