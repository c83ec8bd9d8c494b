package frontend

import (
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/frontend/syntax"
)

// builtinFixtures are those that pytest itself provides.
var builtinFixtures = strings.Fields(`cache capfd capfdbinary caplog capsys capsysbinary capteesys doctest_namespace monkeypatch
	pytestconfig pytester record_property record_testsuite_property record_xml_attribute recwarn request subtests
	tmp_path tmp_path_factory tmpdir tmpdir_factory`)

// Fixtures lists the parameters whose values pytest supplies, from fixtures or from a parametrize mark.
// Of a test or a fixture, that is each one without a default. In a file that shows no sign of pytest,
// a function is taken for a test only if it asks for one of pytest's own fixtures.
func (m *Module) Fixtures(entry Entry) []string {
	def, args := entry.Def, entry.Def.Args
	isMethod := strings.Contains(entry.Name, ".")
	isFixture := slices.ContainsFunc(def.DecoratorList, func(decorator syntax.Expr) bool {
		if call, ok := decorator.(*syntax.Call); ok {
			decorator = call.Func
		}
		return lastName(decorator) == "fixture"
	})
	if !isFixture && !entry.IsTest() {
		return nil
	}
	var names []string
	positional := slices.Concat(args.Posonlyargs, args.Args)
	for at, arg := range positional[:len(positional)-len(args.Defaults)] {
		if at > 0 || !isMethod || isDecorated(def, "staticmethod") {
			names = append(names, arg.Arg)
		}
	}
	for at, arg := range args.Kwonlyargs {
		if args.KwDefaults[at] == nil {
			names = append(names, arg.Arg)
		}
	}
	if !m.isForPytest() && !slices.ContainsFunc(names, func(name string) bool { return slices.Contains(builtinFixtures, name) }) {
		return nil
	}
	return names
}

// isForPytest reports whether pytest would read the file for its name, or the file imports pytest.
func (m *Module) isForPytest() bool {
	base := filepath.Base(m.File)
	found := strings.HasPrefix(base, "test_") || strings.HasSuffix(base, "_test.py") || base == "conftest.py"
	syntax.Inspect(m.Syntax, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Import:
			found = found || slices.ContainsFunc(n.Names, func(alias *syntax.Alias) bool { return alias.Name == "pytest" })
		case *syntax.ImportFrom:
			found = found || n.Level == 0 && n.Module == "pytest"
		}
		return !found
	})
	return found
}
