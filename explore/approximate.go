package explore

import (
	"time"

	"go.uber.org/zap"

	"pinaka-go/explore/internal/object"
)

// checkApproximately checks with over-approximations of the operations on text and sets, which can prove
// a program for every size. It reports whether it gave the verdict: at the first gap that an
// approximation may have caused it leaves that to an exact search, as it does when half the time is up.
func (a *analysis) checkApproximately() bool {
	approximations := &a.program.Machine.Context.Approximations
	*approximations = object.Approximations{Allowed: true}
	defer func() { *approximations = object.Approximations{} }()
	c := a.newFailureChecker(a.confirm)
	c.approximate = true
	complete := c.traverse()
	if c.needsExactSearch() && (!complete || c.gap != nil || len(c.pending) > 0) {
		if gap := c.gap; gap != nil {
			a.options.Log.Debug("approximations leave a gap", zap.String("why", gap.Cut.Why), zap.String("file", gap.File), zap.Int32("line", gap.Line))
		}
		a.result.Paths, a.result.Refusals = Paths{}, nil
		return false
	}
	c.conclude(complete)
	return true
}

func (c *checker) needsExactSearch() bool {
	if !c.approximate || !c.program.Machine.Context.Approximations.Used || c.isSettled() || c.ctx.Err() != nil {
		return false
	}
	late := c.options.Timeout > 0 && time.Since(c.started) > c.options.Timeout/2
	return c.gap != nil || len(c.pending) > 0 || late
}
