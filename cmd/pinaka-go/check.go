package main

import (
	"context"

	"pinaka-go/explore"
)

const checkExamples = `
pinaka-go prog.py                                 every function and method of a file
pinaka-go --function foo --show-trace prog.py     one function, and the path on which it fails
pinaka-go --function leapdays --pre 'y1 <= y2' --post '_ >= 0' calendar.py
pinaka-go --script --input 'xs:list[int]' job.py  a script, for every value of xs
pinaka-go --timeout 2s --exclude tests src/       a whole project
pinaka-go --since origin/main src/                only the failures that are new
pinaka-go --format sarif --output out.sarif src/  a report for code scanning
`

func setupCheck(in *invocation) action {
	in.targetFlags()
	in.searchFlags()
	in.projectFlags()
	in.cacheFlags()
	in.reportFlags("text", "json", "sarif")
	in.replayFlag()
	in.gateFlags(func(kind string) bool { return kind != explore.NonTermination })
	return func(ctx context.Context) error { return in.analyse(ctx, verdictOnly(explore.Check)) }
}
