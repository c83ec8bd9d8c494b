package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"pinaka-go/cmd/internal/project"
	"pinaka-go/cmd/internal/report"
	"pinaka-go/explore"
	"pinaka-go/frontend"
	"pinaka-go/frontend/syntax"
)

// stdinName is what reports call the file that comes on standard input.
const stdinName = "<stdin>"

// load compiles a file, or standard input for "-".
func (in *invocation) load(path string) (m *frontend.Module, err error) {
	defer survive(&err)
	if path == project.Stdin {
		var data []byte
		if data, err = io.ReadAll(io.LimitReader(in.stdin, frontend.MaxFileSize+1)); err == nil {
			m, err = frontend.Compile(stdinName, data)
		}
	} else {
		if in.overwrites(path) {
			return nil, usagef("--output would overwrite %s", path)
		}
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

// A task is an entry point that waits for its turn.
type task struct {
	file, function string
	module         func() (*frontend.Module, error)
}

// loaded is a task's way to a module that is at hand.
func loaded(m *frontend.Module) func() (*frontend.Module, error) {
	return func() (*frontend.Module, error) { return m, nil }
}

// keptSource is how many bytes of source stay compiled while their tasks wait. A compiled module is about
// fifty times its source, so the rest of a large project is compiled again when its turn comes.
const keptSource = 1 << 19

// findTasks returns this shard's entry points under the operands.
// A file that cannot be loaded is reported and put in the totals, and the rest go on.
func (in *invocation) findTasks(ctx context.Context, totals *report.Totals) ([]task, error) {
	if len(in.operands) == 0 {
		return nil, usagef("name a Python file or a folder, or - for standard input")
	}
	var tasks []task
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
		defined = append(defined, entryNames(m)...)
		functions := in.entryPoints(m, totals)
		found = found || len(functions) > 0
		tasks = append(tasks, in.tasksOf(m, functions, kept < keptSource || !isRegular(file.Path))...)
		kept += len(m.Text)
	}
	if len(totals.Errors) > 0 && len(tasks) == 0 {
		return nil, nil
	}
	if err := missingFunction(in.functions, defined, in.operands); err != nil {
		return nil, err
	}
	if !found && !in.allowEmpty {
		return nil, fmt.Errorf("nothing to check in %s", strings.Join(in.operands, ", "))
	}
	return tasks, nil
}

// tasksOf returns this shard's share of a module's functions.
func (in *invocation) tasksOf(m *frontend.Module, functions []string, keep bool) []task {
	file, module := m.File, loaded(m)
	if !keep {
		module = sync.OnceValues(func() (*frontend.Module, error) { return frontend.Load(file) })
	}
	var tasks []task
	for _, function := range functions {
		if in.shard.Owns(file, function) {
			tasks = append(tasks, task{file, function, module})
		}
	}
	return tasks
}

// isRegular tells a file from a stream, which can be read only once.
func isRegular(path string) bool {
	info, err := os.Stat(path)
	return path != project.Stdin && err == nil && info.Mode().IsRegular()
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
			warning := report.Problem{File: m.File, Line: w.Line, Message: w.Message, Source: m.Line(w.Line)}
			totals.Warnings = append(totals.Warnings, warning)
			in.say(warning.AsWarning(wantsColour(in.stderr)))
		}
	}
	return m, nil
}

// entryPoints lists what the flags ask for in one module; "" is its top level.
func (in *invocation) entryPoints(m *frontend.Module, totals *report.Totals) []string {
	var names []string
	everything, entries := len(in.functions) == 0 && !in.script, m.Entries()
	if in.script || everything && len(entries) == 0 && hasCode(m) {
		names = append(names, "")
	}
	for _, entry := range entries {
		switch {
		case everything && in.ignores.Def(m, entry.Def):
			if in.shard.Owns(m.File, entry.Name) {
				totals.Ignored++
			}
		case everything || slices.Contains(in.functions, entry.Name):
			names = append(names, entry.Name)
		}
	}
	return names
}

func entryNames(m *frontend.Module) []string {
	var names []string
	for _, entry := range m.Entries() {
		names = append(names, entry.Name)
	}
	return names
}

// hasCode tells whether a module holds more than comments and a docstring.
func hasCode(m *frontend.Module) bool {
	return slices.ContainsFunc(m.Syntax.Body, func(statement syntax.Stmt) bool {
		expression, ok := statement.(*syntax.ExprStmt)
		if !ok {
			return true
		}
		_, constant := expression.Value.(*syntax.Constant)
		return !constant
	})
}

// missingFunction tells of the first name that is wanted and not defined, and lists those that are.
func missingFunction(wanted, defined, paths []string) error {
	const mostListed = 100
	for _, name := range wanted {
		if slices.Contains(defined, name) {
			continue
		}
		list := strings.Join(defined[:min(len(defined), mostListed)], ", ")
		switch {
		case len(defined) == 0:
			list = "none (--script checks the top level)"
		case len(defined) > mostListed:
			list += fmt.Sprintf(" and %d more", len(defined)-mostListed)
		}
		return fmt.Errorf("no function %s in %s; there are: %s", name, strings.Join(paths, ", "), list)
	}
	return nil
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
