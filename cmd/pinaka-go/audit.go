package main

import (
	"context"
	"fmt"

	"github.com/spf13/pflag"

	"pinaka-go/cmd/internal/replay"
	"pinaka-go/cmd/internal/report"
	"pinaka-go/explore"
)

const auditExamples = `
pinaka-go audit --function foo prog.py
pinaka-go audit --unroll 3 --samples 1000 --seed 7 prog.py
pinaka-go audit --cpython prog.py                 compare the leaves with CPython; this runs your code
`

func setupAudit(in *invocation) action {
	sampling, onCPython := explore.AuditOptions{Samples: 200, Seed: 1}, false
	in.treeFlags()
	in.group("Sampling", func(f *pflag.FlagSet) {
		f.Var(count{&sampling.Samples, -1}, "samples", "random inputs, beside those drawn from each leaf's condition")
		f.Uint64Var(&sampling.Seed, "seed", sampling.Seed, "the seed `N` of the inputs")
		f.BoolVar(&onCPython, "cpython", false, "make the concrete runs on CPython; this runs your code")
	})
	in.reportFlags("text", "json")
	in.hideFlags("show-trace")
	return func(ctx context.Context) error {
		python, err := replay.FindPython(in.options.Python)
		if err != nil && onCPython {
			return fmt.Errorf("--cpython: %w", err)
		}
		return in.analyse(ctx, func(ctx context.Context, target explore.Target, options explore.Options) (*report.Entry, error) {
			sampling := sampling
			if onCPython {
				sampling.Judge = func(ctx context.Context, claims []explore.Claim) ([]explore.Ruling, error) {
					return python.Judge(ctx, program(target, options), claims)
				}
			}
			result, audit, err := explore.Audit(ctx, target, options, sampling)
			return report.Audited(result, audit, sampling), err
		})
	}
}
