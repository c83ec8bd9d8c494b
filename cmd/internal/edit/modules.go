package edit

import (
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/frontend/syntax"
)

// This file has what an import does besides binding a name. A module goes by the last part of its name.

func moduleOf(file string) string {
	if base := strings.TrimSuffix(filepath.Base(file), ".py"); base != "__init__" {
		return base
	}
	return filepath.Base(filepath.Dir(file))
}

// wholeFile is mentioned by each unit of a file.
func wholeFile(file string) name { return name{file, "the whole file"} }

// starredOf is defined by a change of what `import *` takes from a module, and namesOf by one of which names it has at all.
func starredOf(module string) name { return attribute("* of " + module) }
func namesOf(module string) name   { return attribute("names of " + module) }

// modulesIn lists those that the import of a dotted name may run.
func modulesIn(dotted string) []string {
	return strings.FieldsFunc(dotted, func(r rune) bool { return r == '.' })
}

// importsOf lists the modules that a file may import, in order.
func importsOf(source *Source) (modules []string) {
	if source == nil {
		return nil
	}
	syntax.Inspect(source.Tree, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.ImportFrom:
			modules = append(modules, modulesIn(n.Module)...)
		case *syntax.Alias:
			modules = append(modules, modulesIn(n.Name)...)
		}
		_, isExpression := node.(syntax.Expr)
		return !isExpression
	})
	return modules
}

// importGraph has the imports of the project's modules.
type importGraph map[string][]string

// loaded returns the project's modules that some imports lead to, in the order in which they finish.
func (g importGraph) loaded(imports []string) (order []string) {
	seen := map[string]bool{}
	var visit func(modules []string)
	visit = func(modules []string) {
		for _, module := range modules {
			if further, isOurs := g[module]; isOurs && !seen[module] {
				seen[module] = true
				visit(further)
				order = append(order, module)
			}
		}
	}
	visit(imports)
	return order
}

// rerun returns the modules that only one of two lists of imports runs, or that the second runs out of turn.
func (g importGraph) rerun(old, changed []string) (modules []string) {
	before, passed := g.loaded(old), -1
	after := g.loaded(changed)
	for _, module := range after {
		if at := slices.Index(before, module); at <= passed {
			modules = append(modules, module)
		} else {
			passed = at
		}
	}
	return append(modules, slices.DeleteFunc(before, func(module string) bool { return slices.Contains(after, module) })...)
}

// readForModule adds what a statement at the top of a file does to the module as a whole.
func (c *cutter) readForModule(u *unit, s syntax.Stmt) {
	if slices.Contains(u.defines, name{c.file, "__all__"}) {
		u.defines = append(u.defines, starredOf(moduleOf(c.file)))
	}
	if slices.Contains(u.defines, name{c.file, "__getattr__"}) {
		u.defines = append(u.defines, namesOf(moduleOf(c.file)))
	}
	if statement, ok := s.(*syntax.ExprStmt); ok {
		if docstring, _ := syntax.StringOf(statement.Value); contractClause().MatchString(docstring) {
			u.defines = append(u.defines, wholeFile(c.file))
		}
	}
}
