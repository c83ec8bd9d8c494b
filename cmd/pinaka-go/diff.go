package main

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"pinaka-go/cmd/internal/batch"
	"pinaka-go/cmd/internal/report"
	"pinaka-go/explore"
	"pinaka-go/frontend"
	"pinaka-go/frontend/paths"
)

const diffExamples = `
pinaka-go diff old.py new.py                      every function that both define
pinaka-go diff old.py new.py --function gcd --input a:int --input b:int --pre 'a >= 0 and b >= 0'
pinaka-go diff --since HEAD src/                  did the refactoring change anything?
pinaka-go diff v1/ v2/                            two folders
`

func setupDiff(in *invocation) action {
	in.targetFlags()
	in.searchFlags()
	in.projectFlags()
	in.reportFlags("text", "json", "sarif")
	in.hideFlags("script", "post", "stdin-filename")
	in.report.Claim = "is equivalent in both versions"
	return func(ctx context.Context) error {
		switch {
		case in.script || len(in.post) > 0:
			return usagef("diff takes neither --script nor --post")
		case in.since != "":
			v, err := in.sinceRevision()
			if err != nil {
				return err
			}
			defer os.RemoveAll(v.oldRoot)
			return in.diffProject(ctx, v, in.since+":")
		case len(in.operands) != 2 || paths.IsFolder(in.operands[0]) != paths.IsFolder(in.operands[1]):
			return usagef("diff takes two files or two folders, OLD and NEW, or --since")
		case paths.IsFolder(in.operands[0]):
			v := compareFolders(in.operands[0], in.operands[1])
			in.operands = in.operands[1:]
			return in.diffProject(ctx, v, filepath.Clean(v.oldRoot)+"/")
		}
		return in.diffFiles(ctx)
	}
}

func (in *invocation) diffFiles(ctx context.Context) error {
	var totals report.Totals
	var modules [2]*frontend.Module
	for i, path := range in.operands {
		var err error
		if modules[i], err = in.load(path); err != nil {
			in.fail(&totals, problem(path, err))
			in.conclude(&totals)
			return nil
		}
		if err := batch.MissingFunction(in.functions, batch.EntryNames(modules[i]), in.operands[i:i+1]); err != nil {
			return err
		}
	}
	old, changed := modules[0], modules[1]
	shared := in.sharedFunctions(old, changed, &totals)
	if len(shared) == 0 {
		return usagef("the two files have no function in common")
	}
	compare := func(ctx context.Context, target explore.Target, options explore.Options) (*explore.Result, error) {
		return explore.Diff(ctx, target, changed, options)
	}
	return in.analyseTasks(ctx, in.tasksOf(old, shared, true), verdictOnly(compare), &totals)
}

// sharedFunctions lists the entry points that both versions define, and warns of those that the new one has lost.
func (in *invocation) sharedFunctions(old, changed *frontend.Module, totals *report.Totals) []string {
	kept := batch.EntryNames(changed)
	return slices.DeleteFunc(in.entryPoints(old, totals), func(name string) bool {
		lost := !slices.Contains(kept, name)
		if lost && name != "" {
			in.warn(totals, lostFunction(changed.File, name))
		}
		return lost
	})
}
