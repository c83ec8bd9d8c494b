package batch

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"pinaka-go/cmd/internal/project"
	"pinaka-go/frontend"
	"pinaka-go/frontend/syntax"
)

// A Task is an entry point that waits for its turn.
type Task struct {
	File, Function string
	Module         func() (*frontend.Module, error)
}

// Tasks returns a task for each of a module's functions. Unless they keep the module, it is
// compiled again when the first of them has its turn.
func Tasks(m *frontend.Module, functions []string, keep bool) []Task {
	file, module := m.File, func() (*frontend.Module, error) { return m, nil }
	if !keep {
		module = sync.OnceValues(func() (*frontend.Module, error) { return frontend.Load(file) })
	}
	tasks := make([]Task, len(functions))
	for i, function := range functions {
		tasks[i] = Task{file, function, module}
	}
	return tasks
}

// EntryPoints lists those of a module that are wanted; "" is its top level. If neither a function
// nor the script is wanted, all are, but for those that a comment says to ignore.
func EntryPoints(m *frontend.Module, functions []string, script bool, ignores *project.Ignores) (names, ignored []string) {
	everything, entries := len(functions) == 0 && !script, m.Entries()
	if script || everything && len(entries) == 0 && hasCode(m) {
		names = append(names, "")
	}
	for _, entry := range entries {
		switch {
		case everything && ignores.Def(m, entry.Def):
			ignored = append(ignored, entry.Name)
		case everything || slices.ContainsFunc(functions, func(wanted string) bool { return selects(wanted, entry.Name) }):
			names = append(names, entry.Name)
		}
	}
	return names, ignored
}

// selects reports whether a name that is wanted is that of an entry point, or of its class.
func selects(wanted, name string) bool {
	member, isWithin := strings.CutPrefix(name, wanted+".")
	return wanted == name || isWithin && member != "fset" && member != "fdel"
}

// EntryNames lists the functions and methods of a module.
func EntryNames(m *frontend.Module) []string {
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

// MissingFunction tells of the first name that is wanted and not defined, and lists those that are.
func MissingFunction(wanted, defined, paths []string) error {
	const mostListed = 100
	for _, name := range wanted {
		if slices.ContainsFunc(defined, func(other string) bool { return selects(name, other) }) {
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
