package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/cmd/internal/batch"
	"pinaka-go/cmd/internal/project"
	"pinaka-go/cmd/internal/report"
	"pinaka-go/explore"
	"pinaka-go/frontend"
	"pinaka-go/frontend/paths"
)

// unnamedStdin is what reports call standard input, without --stdin-filename.
const unnamedStdin = "<stdin>"

// load compiles a file, or standard input for "-".
func (in *invocation) load(path string) (m *frontend.Module, err error) {
	defer batch.Survive(&err)
	if path != project.Stdin && in.overwrites(path) {
		return nil, usagef("--output would overwrite %s", path)
	}
	if in.isStdin(path) {
		var data []byte
		if data, err = io.ReadAll(io.LimitReader(in.stdin, frontend.MaxFileSize+1)); err == nil {
			m, err = frontend.Compile(cmp.Or(in.stdinName, unnamedStdin), data)
		}
	} else {
		m, err = frontend.Load(path)
	}
	if err == nil {
		in.ignores.Add(m)
	}
	return m, err
}

func (in *invocation) overwrites(path string) bool {
	if in.toStdout() {
		return false
	}
	source, sourceErr := os.Stat(path)
	output, outputErr := os.Stat(in.output)
	return sourceErr == nil && outputErr == nil && os.SameFile(source, output)
}

// target is an entry point with the inputs and contracts from the flags.
func (in *invocation) target(m *frontend.Module, function string) explore.Target {
	imported := !in.script && m.Place().Package != ""
	return explore.Target{Module: m, Function: function, Import: imported, Inputs: in.inputs, Pre: in.pre, Post: in.post}
}

// keptSource is how many bytes of source stay compiled while their tasks wait. A compiled module is about
// fifty times its source, so the rest of a large project is compiled again when its turn comes.
const keptSource = 1 << 19

// findTasks returns this shard's entry points under the operands.
// A file that cannot be loaded is reported and put in the totals, and the rest go on.
func (in *invocation) findTasks(ctx context.Context, totals *report.Totals) ([]batch.Task, error) {
	if len(in.operands) == 0 {
		return nil, usagef("name a Python file or a folder, or - for standard input")
	}
	var tasks []batch.Task
	var defined []string
	found, kept := false, 0
	for _, file := range in.finder.Find(in.operands) {
		if ctx.Err() != nil {
			return nil, errors.New("interrupted while reading the files")
		}
		m, err := in.loadFound(file, totals)
		if err != nil {
			return nil, err
		}
		if m == nil {
			found = true
			continue
		}
		defined = append(defined, batch.EntryNames(m)...)
		functions := in.entryPoints(m, totals)
		found = found || len(functions) > 0
		tasks = append(tasks, in.tasksOf(m, functions, kept < keptSource || in.isStdin(file.Path) || !paths.IsFile(file.Path))...)
		kept += len(m.Text)
	}
	if len(totals.Errors) > 0 && len(tasks) == 0 {
		return nil, nil
	}
	if err := batch.MissingFunction(in.functions, defined, in.operands); err != nil {
		return nil, err
	}
	if !found && !in.allowEmpty && in.versions == nil {
		return nil, fmt.Errorf("nothing to check in %s", strings.Join(in.operands, ", "))
	}
	return tasks, nil
}

// tasksOf returns this shard's share of a module's functions.
func (in *invocation) tasksOf(m *frontend.Module, functions []string, keep bool) []batch.Task {
	ours := slices.DeleteFunc(slices.Clone(functions), func(function string) bool { return !in.shard.Owns(m.File, function) })
	return batch.Tasks(m, ours, keep)
}

// loadFound returns nil for a file that cannot be loaded. Only one shard tells of a file's errors and warnings.
func (in *invocation) loadFound(file project.File, totals *report.Totals) (m *frontend.Module, err error) {
	if settings := in.settingsIn(filepath.Dir(file.Path)); settings.err != nil {
		if !settings.told && in.shard.Owns("", "") {
			in.fail(totals, problem("", settings.err))
		}
		settings.told = true
		return nil, nil
	}
	if err = file.Err; err == nil {
		m, err = in.load(file.Path)
	}
	if _, ok := errors.AsType[usageError](err); ok {
		return nil, err
	}
	switch {
	case !in.shard.Owns(file.Path, ""):
	case err != nil:
		in.fail(totals, problem(file.Path, err))
	default:
		for _, w := range m.Warnings {
			in.warn(totals, report.Problem{File: m.File, Line: w.Line, Message: w.Message, Source: m.Line(w.Line)})
		}
	}
	return m, nil
}

// entryPoints lists what the flags ask for in one module; "" is its top level.
func (in *invocation) entryPoints(m *frontend.Module, totals *report.Totals) []string {
	atLines, err := functionsAt(m, in.linesIn(m.File))
	if err != nil {
		in.fail(totals, problem("", err))
		return nil
	}
	names, ignored := batch.EntryPoints(m, slices.Concat(in.functions, atLines), in.script, &in.ignores)
	for _, name := range ignored {
		if in.shard.Owns(m.File, name) {
			totals.Ignored++
		}
	}
	if in.versions == nil || in.isStdin(m.File) { // The versions are those on disk.
		return names
	}
	return slices.DeleteFunc(names, func(name string) bool {
		unchanged := !in.versions.reaches(m, name)
		if unchanged && in.shard.Owns(m.File, name) {
			totals.Unchanged++
		}
		return unchanged
	})
}

func (in *invocation) warn(totals *report.Totals, p report.Problem) {
	totals.Warnings = append(totals.Warnings, p)
	in.say(p.AsWarning(wantsColour(in.stderr)))
}

// fail reports an error that does not stop the run.
func (in *invocation) fail(totals *report.Totals, p report.Problem) {
	totals.Errors = append(totals.Errors, p)
	in.complain(p)
}

// problem locates an error as well as it can. The file may be empty.
func problem(file string, err error) report.Problem {
	if e, ok := errors.AsType[*frontend.Error](err); ok {
		message := e.Message
		if e.Line > 0 {
			message = "SyntaxError: " + message
		}
		return report.Problem{File: e.File, Line: e.Line, Column: e.Column, Message: message, Source: e.Text}
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok && e.Path == file {
		return report.Problem{File: file, Message: "cannot be read: " + e.Err.Error()}
	}
	return report.Problem{File: file, Message: strings.TrimPrefix(err.Error(), file+": ")}
}
