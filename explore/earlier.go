package explore

import (
	"math/rand/v2"
)

// tryEarlierCalls looks for a failure that one earlier call brings about, once the search has read
// what a function may change. It tries sample inputs for both calls.
func (a *analysis) tryEarlierCalls() {
	const callsPerWriter, trialsPerCall = 12, 16
	r, program := a.result, a.program
	if r.Verdict != Unknown {
		return
	}
	defer func() { a.program = program }()
	random := rand.New(rand.NewPCG(1, 4))
	for _, writer := range program.Writers() {
		for n := 0; n < callsPerWriter && a.ctx.Err() == nil; n++ {
			later, call := program.After(writer, random, n/3)
			if later == nil {
				continue
			}
			a.program, a.earlierCall = later, call
			a.newChecker(a.confirm).runTrials(trialsPerCall)
			if a.earlierCall = ""; len(r.Findings) > 0 {
				r.Verdict, r.Reason, r.Detail, r.Advice, r.DetailFile, r.DetailLine = Failed, "", "", "", "", 0
				return
			}
		}
	}
}
