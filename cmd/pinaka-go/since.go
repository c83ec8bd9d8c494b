package main

import (
	"context"
	"slices"

	"pinaka-go/cmd/internal/baseline"
	"pinaka-go/cmd/internal/batch"
	"pinaka-go/cmd/internal/report"
	"pinaka-go/explore"
)

// excusingOld excuses the findings of analyse that the old version has too, as analyseOld tells.
func (v *versions) excusingOld(analyse, analyseOld batch.Analysis) batch.Analysis {
	return func(ctx context.Context, target explore.Target, options explore.Options) (*report.Entry, error) {
		options.AllFindings = true // An old failure must not hide a new one.
		entry, err := analyse(ctx, target, options)
		if err != nil || len(entry.Findings) == 0 {
			return entry, err
		}
		if target.Module = v.oldModule(target.Module, target.Function); target.Module == nil {
			return entry, nil
		}
		options.Paths = slices.Clone(options.Paths)
		for i, path := range options.Paths {
			options.Paths[i] = v.oldPath(path)
		}
		if old, err := analyseOld(ctx, target, options); err == nil { // else every finding is new
			known := baseline.New(v.oldRoot)
			known.Record(old.Result, options.MinPriority, func(string) bool { return true })
			for i, isOld := range known.At(v.newRoot).Has(entry.Result) {
				if isOld {
					entry.Excuse(i, report.FailedBefore)
				}
			}
		}
		return entry, nil
	}
}
