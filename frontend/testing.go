package frontend

import (
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/frontend/paths"
	"pinaka-go/frontend/syntax"
)

// TestRole says what a function is to pytest, unittest or Hypothesis.
type TestRole uint8

// The roles.
const (
	NoTest      TestRole = iota // its callers give it its arguments
	Test                        // a runner calls it
	TestSupport                 // a fixture, or a composite strategy
)

const conftestFile = "conftest.py"

// builtinFixtures are those that pytest itself provides.
var builtinFixtures = strings.Fields(`cache capfd capfdbinary caplog capsys capsysbinary capteesys doctest_namespace monkeypatch
	pytestconfig pytester record_property record_testsuite_property record_xml_attribute recwarn request subtests
	tmp_path tmp_path_factory tmpdir tmpdir_factory`)

var setupNames = strings.Fields("setup_module setup_function setup_class setup_method setUpModule")

// TestRole tells the functions that are run through a test runner. In a file that shows no sign of pytest, one that is
// named as a test is taken for one only if it asks for one of pytest's own fixtures, or has a setup or a base class of tests.
func (m *Module) TestRole(entry Entry) TestRole {
	switch def := entry.Def; {
	case callsDecorator(def, "given") && m.imports("hypothesis"):
		return Test
	case callsDecorator(def, "composite") && m.imports("hypothesis"), callsDecorator(def, "fixture") && m.isForPytest():
		return TestSupport
	case !testName().MatchString(def.Name):
		return NoTest
	}
	isSetup := func(e Entry) bool { return slices.Contains(setupNames, e.Def.Name) }
	isBuiltin := func(arg *syntax.Arg) bool { return slices.Contains(builtinFixtures, arg.Arg) }
	if m.hasBaseOfTests(entry) ||
		entry.IsTest() && (m.isForPytest() || slices.ContainsFunc(entry.Def.Args.Args, isBuiltin) || slices.ContainsFunc(m.Entries(), isSetup)) {
		return Test
	}
	return NoTest
}

// callsDecorator is IsDecorated for a decorator that may take arguments.
func callsDecorator(def *syntax.FunctionDef, name string) bool {
	return slices.ContainsFunc(def.DecoratorList, func(decorator syntax.Expr) bool {
		if call, ok := decorator.(*syntax.Call); ok {
			decorator = call.Func
		}
		return syntax.LastName(decorator) == name
	})
}

// hasBaseOfTests knows a class of unittest by the name of a base.
func (m *Module) hasBaseOfTests(method Entry) (found bool) {
	path := strings.Split(method.Name, ".")
	namesTests := func(base syntax.Expr) bool { return strings.Contains(syntax.DottedName(base), "Test") }
	m.inspectStatements(func(node syntax.Node) {
		if class, ok := node.(*syntax.ClassDef); ok && slices.Contains(path[:len(path)-1], class.Name) {
			found = found || slices.ContainsFunc(class.Bases, namesTests)
		}
	})
	return found
}

func (m *Module) inspectStatements(visit func(syntax.Node)) {
	syntax.Inspect(m.Syntax, func(node syntax.Node) bool {
		visit(node)
		_, isExpr := node.(syntax.Expr)
		return !isExpr
	})
}

// isForPytest reports whether pytest would read the file for its name, or the file imports pytest.
func (m *Module) isForPytest() bool {
	base := filepath.Base(m.File)
	return strings.HasPrefix(base, "test_") || strings.HasSuffix(base, "_test.py") || base == conftestFile || m.imports("pytest")
}

// imports reports whether any statement imports a package, or a part of it.
func (m *Module) imports(top string) (found bool) {
	isWithin := func(name string) bool { return strings.HasPrefix(name+".", top+".") }
	m.inspectStatements(func(node syntax.Node) {
		switch n := node.(type) {
		case *syntax.Import:
			found = found || slices.ContainsFunc(n.Names, func(alias *syntax.Alias) bool { return isWithin(alias.Name) })
		case *syntax.ImportFrom:
			found = found || n.Level == 0 && isWithin(n.Module)
		}
	})
	return found
}

// Conftests lists the conftest.py files that pytest imports before this one, outermost first. Only a file of tests has any.
func (m *Module) Conftests() (files []string) {
	isConftest := filepath.Base(m.File) == conftestFile
	if !isConftest && (!slices.ContainsFunc(m.Entries(), func(e Entry) bool { return m.TestRole(e) == Test }) || !m.isForPytest()) {
		return nil
	}
	for folder := filepath.Dir(m.File); ; folder = filepath.Join(folder, "..") {
		full := paths.Absolute(folder)
		if file := filepath.Join(folder, conftestFile); paths.Absolute(file) != paths.Absolute(m.File) && isFile(file) {
			files = slices.Insert(files, 0, file)
		}
		if isProject(full) || isFile(filepath.Join(full, "pytest.ini")) || full == filepath.Dir(full) {
			return files
		}
	}
}

// AutouseFixtures names the functions that are written as fixtures which run unasked.
func (m *Module) AutouseFixtures() (names []string) {
	for _, entry := range m.Entries() {
		if slices.ContainsFunc(entry.Def.DecoratorList, isAutouse) {
			names = append(names, entry.Def.Name)
		}
	}
	return names
}

func isAutouse(decorator syntax.Expr) bool {
	call, ok := decorator.(*syntax.Call)
	return ok && slices.ContainsFunc(call.Keywords, func(keyword *syntax.Keyword) bool {
		literal, isLiteral := keyword.Value.(*syntax.Constant)
		return keyword.Arg == "autouse" && (!isLiteral || literal.Value != false)
	})
}
