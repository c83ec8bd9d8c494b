package scope

import (
	"cmp"
	"slices"
)

// readersOfLocals are the builtins that can read the variables of their caller.
var readersOfLocals = []string{"locals", "vars", "dir", "eval", "exec"}

// ReadsLocals reports whether a call of the builtin with that name and that many arguments reads its caller's variables.
func ReadsLocals(name string, arguments int) bool {
	if name == "eval" || name == "exec" {
		return arguments == 1
	}
	return arguments == 0 && slices.Contains(readersOfLocals, name)
}

// listLocals prepares each function that may read its own variables by name.
func (t *Table) listLocals() {
	for _, s := range t.all {
		isBuiltin := func(name string) bool { return s.Lookup(name).Variable == nil && !t.Module.Binds(name) }
		if s.Kind != Function || !slices.ContainsFunc(s.readers, isBuiltin) {
			continue
		}
		var cells []*Variable
		for _, variable := range s.Variables {
			if variable.Captured && !s.symbols[variable.Name].has(parameter) {
				cells = append(cells, variable)
			} else {
				s.Listed = append(s.Listed, variable)
			}
			variable.Captured = true
		}
		s.Uncaptured = len(s.Listed)
		s.Listed = slices.Concat(s.Listed, sortedByName(cells), sortedByName(s.Free))
		s.Snapshot = s.newVariable(".locals")
	}
}

func sortedByName(variables []*Variable) []*Variable {
	return slices.SortedFunc(slices.Values(variables), func(a, b *Variable) int { return cmp.Compare(a.Name, b.Name) })
}

// addNamespaces gives the top level of dynamic code its two parameters, and lets every scope reach the first.
func (t *Table) addNamespaces() {
	t.Globals, t.Locals = t.Module.newVariable(".globals"), t.Module.newVariable(".locals")
	for _, s := range t.all {
		s.capture(t.Globals)
		for _, symbol := range s.ordered {
			if symbol.has(declaredGlobal) {
				t.Module.symbol(symbol.Name).usage |= declaredGlobal
			}
		}
	}
}
