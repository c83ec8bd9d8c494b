package unseen

import (
	"slices"

	"pinaka-go/frontend/syntax"
)

// InStub returns what a stub declares of a call of the function, class or method with the given names.
// Overloads and decorated functions declare nothing, as the arguments would decide.
func InStub(body []syntax.Stmt, names []string) (d Declaration) {
	var found []syntax.Stmt
	for _, statement := range body {
		switch s := statement.(type) {
		case *syntax.FunctionDef:
			if s.Name == names[0] {
				found = append(found, s)
			}
		case *syntax.ClassDef:
			if s.Name == names[0] {
				found = append(found, s)
			}
		}
	}
	if len(found) != 1 {
		return d
	}
	switch s := found[0].(type) {
	case *syntax.ClassDef:
		if len(names) > 1 {
			return InStub(s.Body, names[1:])
		}
		return Declaration{NotNone: true, Class: s.Name}
	case *syntax.FunctionDef:
		if len(names) == 1 && !s.Async && !slices.ContainsFunc(s.DecoratorList, changesResult) {
			return Read(s.Returns)
		}
	}
	return d
}

func changesResult(decorator syntax.Expr) bool {
	return !slices.Contains([]string{"staticmethod", "classmethod", "final"}, nameOf(decorator))
}
