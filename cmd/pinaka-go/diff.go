package main

import (
	"context"
	"slices"

	"pinaka-go/cmd/internal/batch"
	"pinaka-go/cmd/internal/report"
	"pinaka-go/explore"
	"pinaka-go/frontend"
)

const diffExamples = `
pinaka-go diff old.py new.py                      every function that both define
pinaka-go diff old.py new.py --function gcd --input a:int --input b:int --pre 'a >= 0 and b >= 0'
git show HEAD:prog.py | pinaka-go diff - prog.py  did the refactoring change anything?
`

func setupDiff(in *invocation) action {
	in.targetFlags()
	in.searchFlags()
	in.reportFlags("text", "json", "sarif")
	in.hideFlags("script", "post")
	in.report.Claim = "is equivalent in both versions"
	return func(ctx context.Context) error {
		if len(in.operands) != 2 || in.script || len(in.post) > 0 {
			return usagef("diff takes two files, OLD and NEW, and neither --script nor --post")
		}
		var totals report.Totals
		var versions [2]*frontend.Module
		for i, path := range in.operands {
			var err error
			if versions[i], err = in.load(path); err != nil {
				in.fail(&totals, problem(path, err))
				in.conclude(&totals)
				return nil
			}
			if err := batch.MissingFunction(in.functions, batch.EntryNames(versions[i]), in.operands[i:i+1]); err != nil {
				return err
			}
		}
		old, changed := versions[0], versions[1]
		shared := in.sharedFunctions(old, changed, &totals)
		if len(shared) == 0 {
			return usagef("the two files have no function in common")
		}
		compare := func(ctx context.Context, target explore.Target, options explore.Options) (*explore.Result, error) {
			return explore.Diff(ctx, target, changed, options)
		}
		return in.analyseTasks(ctx, in.tasksOf(old, shared, true), verdictOnly(compare), &totals)
	}
}

// sharedFunctions lists the entry points that both versions define, and warns of those that the new one has lost.
func (in *invocation) sharedFunctions(old, changed *frontend.Module, totals *report.Totals) []string {
	kept := batch.EntryNames(changed)
	return slices.DeleteFunc(in.entryPoints(old, totals), func(name string) bool {
		lost := !slices.Contains(kept, name)
		if lost && name != "" {
			warning := report.Problem{File: changed.File, Message: name + " is not defined here, and so is not compared"}
			totals.Warnings = append(totals.Warnings, warning)
			in.say(warning.AsWarning(wantsColour(in.stderr)))
		}
		return lost
	})
}
