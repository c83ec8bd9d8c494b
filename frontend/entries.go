package frontend

import (
	"cmp"
	"maps"
	"slices"

	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/lazyregexp"
	"pinaka-go/frontend/syntax"
)

// Entry is a function or a method that can be checked.
type Entry struct {
	Name string // f, Class.method or Outer.Inner.method; Class.name.fset and .fdel for those of a property
	Line int    // of the def
	Code *ir.Function
	Def  *syntax.FunctionDef
}

// IsTest reports whether the entry point is named as pytest and unittest name a test: `test`,
// `test_x` or `testX`, and if it is a method, in a class with `Test` in its name.
func (e Entry) IsTest() bool { return testName().MatchString(e.Name) }

var testName = lazyregexp.New(`^(.*Test.*\.)?test($|[_A-Z0-9][^.]*$)`)

// Entries returns the module's functions and methods in source order. It looks inside if, try and
// with statements, but not under `if __name__ == "__main__"`. The last definition of a name wins;
// @overload stubs are left out. The caller must not change the slice.
func (m *Module) Entries() []Entry {
	m.entriesOnce.Do(func() {
		m.entries = m.entriesIn(m.Syntax.Body, "")
		slices.SortFunc(m.entries, func(a, b Entry) int { return cmp.Compare(a.Def.Start, b.Def.Start) })
		m.entryNamed = make(map[string]*Entry, len(m.entries))
		for i := range m.entries {
			m.entryNamed[m.entries[i].Name] = &m.entries[i]
		}
	})
	return m.entries
}

// Entry returns the one of Entries that has this name.
func (m *Module) Entry(name string) (Entry, bool) {
	if m.Entries(); m.entryNamed[name] == nil {
		return Entry{}, false
	}
	return *m.entryNamed[name], true
}

// EntryAt returns the one of Entries that holds a line, from its decorators on.
func (m *Module) EntryAt(line int) (Entry, bool) {
	for _, e := range m.Entries() {
		if syntax.FirstLine(e.Def) <= line && line <= int(e.Def.EndLine) {
			return e, true
		}
	}
	return Entry{}, false
}

func (m *Module) entriesIn(body []syntax.Stmt, prefix string) []Entry {
	byName := map[string][]Entry{}
	eachDefinition(body, func(s syntax.Stmt) {
		switch s := s.(type) {
		case *syntax.ClassDef:
			byName[s.Name] = m.entriesIn(s.Body, prefix+s.Name+".")
		case *syntax.FunctionDef:
			if code := m.functions[s]; code != nil && !s.IsDecorated("overload") {
				suffix := accessorSuffix(s)
				entry := Entry{Name: prefix + s.Name + suffix, Line: int(s.Line), Code: code, Def: s}
				isReplaced := func(e Entry) bool { return suffix == "" || e.Name == entry.Name }
				byName[s.Name] = append(slices.DeleteFunc(byName[s.Name], isReplaced), entry)
			}
		}
	})
	return slices.Concat(slices.Collect(maps.Values(byName))...)
}

// accessorSuffix leads from a property to its setter or its deleter. It is empty for any other def.
func accessorSuffix(def *syntax.FunctionDef) string {
	switch {
	case def.IsDecorated("setter"):
		return ".fset"
	case def.IsDecorated("deleter"):
		return ".fdel"
	}
	return ""
}

// eachDefinition visits the defs and classes that an import of the body may run.
func eachDefinition(body []syntax.Stmt, visit func(syntax.Stmt)) {
	for _, s := range body {
		switch s := s.(type) {
		case *syntax.FunctionDef, *syntax.ClassDef:
			visit(s)
		case *syntax.If:
			if !IsMainTest(s.Test) {
				eachDefinition(s.Body, visit)
			}
			eachDefinition(s.Orelse, visit)
		case *syntax.With:
			eachDefinition(s.Body, visit)
		case *syntax.Try:
			eachDefinition(s.Body, visit)
			for _, handler := range s.Handlers {
				eachDefinition(handler.Body, visit)
			}
			eachDefinition(s.Orelse, visit)
			eachDefinition(s.Finalbody, visit)
		}
	}
}

// IsMainTest reports whether an expression is `__name__ == "__main__"`.
func IsMainTest(e syntax.Expr) bool {
	test, ok := e.(*syntax.Compare)
	if !ok || len(test.Ops) != 1 || test.Ops[0] != syntax.Eq {
		return false
	}
	compares := func(name, literal syntax.Expr) bool {
		text, _ := syntax.StringOf(literal)
		return syntax.DottedName(name) == "__name__" && text == "__main__"
	}
	return compares(test.Left, test.Comparators[0]) || compares(test.Comparators[0], test.Left)
}
