package frontend

import (
	"cmp"
	"maps"
	"slices"

	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// Entry is a function or a method that can be checked.
type Entry struct {
	Name string // f, Class.method or Outer.Inner.method
	Line int    // of the def
	Code *ir.Function
	Def  *syntax.FunctionDef
}

// Entries returns the module's functions and methods in source order. It looks inside if, try and
// with statements, but not under `if __name__ == "__main__"`. The last definition of a name wins;
// @overload stubs and the setters and deleters of properties are left out. The caller must not change the slice.
func (m *Module) Entries() []Entry {
	m.entriesOnce.Do(func() {
		m.entries = m.entriesIn(m.Syntax.Body, "")
		slices.SortFunc(m.entries, func(a, b Entry) int { return cmp.Compare(a.Def.Start, b.Def.Start) })
	})
	return m.entries
}

func (m *Module) entriesIn(body []syntax.Stmt, prefix string) []Entry {
	byName := map[string][]Entry{}
	eachDefinition(body, func(s syntax.Stmt) {
		switch s := s.(type) {
		case *syntax.ClassDef:
			byName[s.Name] = m.entriesIn(s.Body, prefix+s.Name+".")
		case *syntax.FunctionDef:
			isAccessor := byName[s.Name] != nil && isDecorated(s, "setter", "deleter")
			if code := m.functions[s]; code != nil && !isAccessor && !isDecorated(s, "overload") {
				byName[s.Name] = []Entry{{Name: prefix + s.Name, Line: int(s.Line), Code: code, Def: s}}
			}
		}
	})
	return slices.Concat(slices.Collect(maps.Values(byName))...)
}

// eachDefinition visits the defs and classes that an import of the body may run.
func eachDefinition(body []syntax.Stmt, visit func(syntax.Stmt)) {
	for _, s := range body {
		switch s := s.(type) {
		case *syntax.FunctionDef, *syntax.ClassDef:
			visit(s)
		case *syntax.If:
			if !isMainTest(s.Test) {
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

func isMainTest(e syntax.Expr) bool {
	test, ok := e.(*syntax.Compare)
	if !ok || len(test.Ops) != 1 || test.Ops[0] != syntax.Eq {
		return false
	}
	left, right := test.Left, test.Comparators[0]
	return dottedName(left) == "__name__" && isString(right, "__main__") ||
		dottedName(right) == "__name__" && isString(left, "__main__")
}

func isString(e syntax.Expr, want string) bool {
	literal, ok := e.(*syntax.Constant)
	if !ok {
		return false
	}
	text, ok := literal.Value.(syntax.Str)
	return ok && string(text) == want
}

// isDecorated reports whether a decorator of def has one of the names, after any dots.
func isDecorated(def *syntax.FunctionDef, names ...string) bool {
	return slices.ContainsFunc(def.DecoratorList, func(decorator syntax.Expr) bool {
		if attribute, ok := decorator.(*syntax.Attribute); ok {
			return slices.Contains(names, attribute.Attr)
		}
		return slices.Contains(names, dottedName(decorator))
	})
}

// dottedName returns the text of a name such as `a.b.c`, and "" for any other expression.
func dottedName(e syntax.Expr) string {
	switch e := e.(type) {
	case *syntax.Name:
		return e.ID
	case *syntax.Attribute:
		if prefix := dottedName(e.Value); prefix != "" {
			return prefix + "." + e.Attr
		}
	}
	return ""
}
