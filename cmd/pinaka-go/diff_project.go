package main

import (
	"context"
	"path/filepath"
	"slices"

	"pinaka-go/cmd/internal/batch"
	"pinaka-go/cmd/internal/edit"
	"pinaka-go/cmd/internal/report"
	"pinaka-go/explore"
	"pinaka-go/frontend"
)

// diffProject compares the functions under the operands that the edits reach. It reports at the new version's lines.
// oldName is what reports call the old folder.
func (in *invocation) diffProject(ctx context.Context, v *versions, oldName string) error {
	var totals report.Totals
	in.versions = v
	tasks, err := in.findTasks(ctx, &totals)
	if err != nil {
		return err
	}
	tasks = slices.DeleteFunc(tasks, func(t batch.Task) bool {
		m, err := t.Module()
		return err == nil && (t.Function == "" || v.oldModule(m, t.Function) == nil)
	})
	for _, lost := range v.lostFunctions(in.operands) {
		in.warn(&totals, lost)
	}
	compare := func(ctx context.Context, target explore.Target, options explore.Options) (*explore.Result, error) {
		changed := target.Module
		target.Module = v.oldModule(changed, target.Function)
		result, err := explore.Diff(ctx, target, changed, options)
		if err == nil {
			edit.Relocate(result, v.toNewVersion(result, changed, oldName))
		}
		return result, err
	}
	return in.analyseTasks(ctx, tasks, verdictOnly(compare), &totals)
}

// toNewVersion moves the def of a result's function to the new file, and names any other old line as such.
func (v *versions) toNewVersion(r *explore.Result, changed *frontend.Module, oldName string) edit.Move {
	oldFile, oldLine := r.File, r.Line
	entry, _ := changed.Entry(r.Function)
	for i := range r.Findings {
		r.Findings[i].Source = changed.Line(entry.Line)
	}
	return func(file string, line int) (string, int) {
		if file == oldFile && line == oldLine {
			return changed.File, entry.Line
		}
		if name := nameIn(v.oldRoot, file); file != "" && filepath.IsLocal(name) {
			return oldName + name, line
		}
		return file, line
	}
}

func lostFunction(file, name string) report.Problem {
	return report.Problem{File: file, Message: name + " is not defined here, and so is not compared"}
}

// lostFunctions warns of those under the paths that only the old version has.
func (v *versions) lostFunctions(paths []string) (warnings []report.Problem) {
	for _, name := range v.edited {
		path := filepath.Join(v.newRoot, name)
		old, err := frontend.Load(filepath.Join(v.oldRoot, name))
		if err != nil || !slices.ContainsFunc(paths, func(operand string) bool { return filepath.IsLocal(nameIn(operand, path)) }) {
			continue
		}
		var kept []string
		if changed, err := frontend.Load(path); err == nil {
			kept = batch.EntryNames(changed)
		}
		for _, function := range batch.EntryNames(old) {
			if !slices.Contains(kept, function) {
				warnings = append(warnings, lostFunction(nameIn(".", path), function))
			}
		}
	}
	return warnings
}
