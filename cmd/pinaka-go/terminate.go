package main

import (
	"context"

	"pinaka-go/explore"
)

const terminateExamples = `
pinaka-go terminate prog.py                       every function and method of a file
pinaka-go terminate --function gcd --pre 'a > 0 and b > 0' prog.py
pinaka-go terminate --show-trace --script job.py  a script, and how its endless run begins
`

func setupTerminate(in *invocation) action {
	in.targetFlags()
	in.searchFlags()
	in.projectFlags()
	in.cacheFlags()
	in.reportFlags("text", "json", "sarif")
	in.replayFlag()
	in.gateFlags(func(kind string) bool { return kind == explore.NonTermination })
	in.report.Claim = "stops on every input"
	return func(ctx context.Context) error { return in.analyse(ctx, verdictOnly(explore.Terminate)) }
}
