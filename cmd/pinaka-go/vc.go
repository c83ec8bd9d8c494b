package main

import (
	"context"

	"pinaka-go/cmd/internal/report"
	"pinaka-go/explore"
)

const vcExamples = `
pinaka-go vc --function foo prog.py | z3 -in      unsat after a name: that obligation holds
pinaka-go vc --unroll 3 --post '_ >= 0' -o foo.smt2 prog.py
`

func setupVC(in *invocation) action {
	in.treeFlags()
	in.outputFlag()
	return func(ctx context.Context) error {
		var script report.Obligations
		totals, err := in.eachTarget(ctx, func(ctx context.Context, target explore.Target, options explore.Options) (*explore.Result, error) {
			result, obligations, err := explore.Obligations(ctx, target, options)
			if err == nil {
				script.Add(result, obligations)
			}
			return result, err
		})
		if err != nil || totals.Results() == 0 {
			return err
		}
		return in.print(script.String())
	}
}
