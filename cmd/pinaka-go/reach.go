package main

import (
	"context"
	"fmt"

	"pinaka-go/cmd/internal/batch"
	"pinaka-go/cmd/internal/report"
	"pinaka-go/explore"
)

const reachExamples = `
pinaka-go reach src/shop/cart.py:42               any public call that runs the line
pinaka-go reach --show-trace prog.py:7            and the way there, step by step
pinaka-go reach --function split --pre 'guests > 0' prog.py:7
`

func setupReach(in *invocation) action {
	in.targetFlags()
	in.searchFlags()
	in.reportFlags("text", "json")
	in.hideFlags("post", "fail-on-raise", "all-findings", "merge", "list")
	in.flags.Lookup("function").Usage = "start only from this `NAME`: f or Class.method (default: any public function)"
	return func(ctx context.Context) error {
		if len(in.operands) != 1 || len(in.linesIn(in.operands[0])) != 1 {
			return usagef("name one line, as FILE:LINE")
		}
		if len(in.functions) == 0 && len(in.pre)+len(in.inputs) > 0 {
			return usagef("--pre and --input need --function")
		}
		line, totals := in.linesIn(in.operands[0])[0], &report.Totals{}
		m, err := in.load(in.operands[0])
		if err != nil {
			in.fail(totals, problem(in.operands[0], err))
			in.conclude(totals)
			return nil
		}
		if err := batch.MissingFunction(in.functions, batch.EntryNames(m), in.operands); err != nil {
			return err
		}
		starts := in.functions
		if len(starts) == 0 {
			starts = []string{""}
		}
		in.report.Claim = fmt.Sprintf("never runs line %d", line)
		if len(in.functions) == 0 {
			in.report.Claim += " in a public call"
		}
		analyse := func(ctx context.Context, target explore.Target, options explore.Options) (*explore.Result, error) {
			return explore.Reach(ctx, target, line, options)
		}
		return in.analyseTasks(ctx, batch.Tasks(m, starts, true), verdictOnly(analyse), totals)
	}
}
