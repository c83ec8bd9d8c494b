package main

import (
	"context"

	"pinaka-go/explore"
)

const preconditionExamples = `
pinaka-go precondition prog.py                    of every function and method of a file
pinaka-go precondition --function f --post '_ > 0' prog.py
pinaka-go precondition --fail-on-raise prog.py    and where nothing is refused either
`

func setupPrecondition(in *invocation) action {
	in.targetFlags()
	in.searchFlags()
	in.reportFlags("text", "json")
	in.hideFlags("all-findings", "merge", "show-trace", "list")
	in.report.Claim, in.report.List = "is safe exactly where its precondition holds", true
	return func(ctx context.Context) error { return in.analyse(ctx, verdictOnly(explore.Precondition)) }
}
