package frontend

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/frontend/syntax"
)

// SetupBefore names something that pytest or unittest runs unasked before a test, or returns "".
func (m *Module) SetupBefore(test Entry) string {
	if !m.isRunAsTest(test) {
		return ""
	}
	names, path := []string{"setup_module", "setUpModule"}, strings.Split(test.Name, ".")
	if len(path) == 1 {
		names = append(names, "setup_function")
	}
	for _, class := range path[:len(path)-1] {
		if found := m.setupOfClass(class, map[string]bool{"object": true, "TestCase": true, "unittest.TestCase": true}); found != "" {
			return found
		}
	}
	if found := setupIn(m.Syntax.Body, names...); found != "" || !m.isForPytest() {
		return found
	}
	for folder := filepath.Dir(absolute(m.File)); ; folder = filepath.Dir(folder) {
		if file := filepath.Join(folder, "conftest.py"); isFile(file) {
			conftest, err := m.imported.get(file, func() (*Module, error) { return consult(file) })
			if err != nil {
				return "a conftest.py that cannot be read"
			}
			if found := setupIn(conftest.Syntax.Body, "pytest_runtest_setup"); found != "" {
				return found + " of conftest.py"
			}
		}
		if isProject(folder) || folder == filepath.Dir(folder) {
			return ""
		}
	}
}

// isRunAsTest is Entry.IsTest, but also knows a class of unittest by the name of a base.
func (m *Module) isRunAsTest(entry Entry) bool {
	namesTests := func(base syntax.Expr) bool { return strings.Contains(dottedName(base), "Test") }
	return entry.IsTest() || testName.MatchString(entry.Def.Name) &&
		slices.ContainsFunc(m.classesAround(entry), func(class *syntax.ClassDef) bool { return slices.ContainsFunc(class.Bases, namesTests) })
}

func (m *Module) classesAround(entry Entry) (classes []*syntax.ClassDef) {
	path := strings.Split(entry.Name, ".")
	syntax.Inspect(m.Syntax, func(node syntax.Node) bool {
		if class, ok := node.(*syntax.ClassDef); ok && slices.Contains(path[:len(path)-1], class.Name) {
			classes = append(classes, class)
		}
		_, isExpr := node.(syntax.Expr)
		return !isExpr
	})
	return classes
}

// Excuse names a decorator of a test or of its class by which the test may be skipped, or is expected to fail; or returns "".
func (m *Module) Excuse(test Entry) string {
	if !m.isRunAsTest(test) {
		return ""
	}
	decorators := slices.Clone(test.Def.DecoratorList)
	for _, class := range m.classesAround(test) {
		decorators = append(decorators, class.DecoratorList...)
	}
	for _, decorator := range decorators {
		if call, ok := decorator.(*syntax.Call); ok {
			decorator = call.Func
		}
		name := dottedName(decorator)
		if slices.Contains(strings.Fields("skip skipIf skipUnless skipif expectedFailure xfail"), name[strings.LastIndex(name, ".")+1:]) {
			return name
		}
	}
	return ""
}

// setupOfClass looks in the classes of a name, and in their bases. It passes over those already seen.
func (m *Module) setupOfClass(name string, seen map[string]bool) (found string) {
	if seen[name] {
		return ""
	}
	seen[name] = true
	isDefined := false
	syntax.Inspect(m.Syntax, func(node syntax.Node) bool {
		if class, ok := node.(*syntax.ClassDef); ok && class.Name == name {
			isDefined = true
			found = cmp.Or(found, setupIn(class.Body, "setup_class", "setup_method", "setUpClass", "setUp", "asyncSetUp"))
			for _, base := range class.Bases {
				found = cmp.Or(found, m.setupOfClass(dottedName(base), seen))
			}
		}
		return true
	})
	if !isDefined {
		return "any that a base class of another file has"
	}
	return found
}

// setupIn finds in a body a def of one of the names, an autouse fixture, or a `pytestmark` that uses fixtures.
func setupIn(body []syntax.Stmt, names ...string) (found string) {
	eachDefinition(body, func(s syntax.Stmt) {
		if def, ok := s.(*syntax.FunctionDef); ok && (slices.Contains(names, def.Name) || slices.ContainsFunc(def.DecoratorList, isAutouse)) {
			found = def.Name
		}
	})
	for _, s := range body {
		if assign, ok := s.(*syntax.Assign); ok && dottedName(assign.Targets[0]) == "pytestmark" {
			syntax.Inspect(assign.Value, func(node syntax.Node) bool {
				if mark, ok := node.(*syntax.Attribute); ok && mark.Attr == "usefixtures" {
					found = "the fixtures of pytestmark"
				}
				return true
			})
		}
	}
	return found
}

func isAutouse(decorator syntax.Expr) bool {
	call, ok := decorator.(*syntax.Call)
	return ok && slices.ContainsFunc(call.Keywords, func(keyword *syntax.Keyword) bool {
		literal, isLiteral := keyword.Value.(*syntax.Constant)
		return keyword.Arg == "autouse" && (!isLiteral || literal.Value != false)
	})
}
