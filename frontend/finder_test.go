package frontend_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"pinaka-go/frontend"
	"pinaka-go/testdata/cpython"
)

func TestThePathIsInCPythonsOrder(t *testing.T) {
	t.Chdir(writeFiles(t, "app/pyproject.toml", "app/src/shop/__init__.py", "app/tests/unit/__init__.py", "app/tests/unit/test_shop.py",
		"lib/os.py", "lib/encodings/__init__.py", "lib/site-packages/six.py"))
	const file = "app/tests/unit/test_shop.py"
	expect(t, frontend.PlaceOf(file), frontend.Place{Root: "app/tests", Name: "unit.test_shop", Package: "unit"})
	finder := frontend.NewFinder(file, []string{"lib", "lib/site-packages"})
	finder.Importing(file)
	expect(t, finder.Path(), []frontend.PathEntry{
		{Origin: frontend.Preloaded},
		{Folder: "app/tests"},
		{Folder: "lib", Origin: frontend.Standard},
		{Folder: "lib/site-packages", Origin: frontend.Dependency},
		{Origin: frontend.Standard},
		{Folder: "app/src"},
		{Folder: "app"},
	})
}

// TestStandardModulesAreCPythons leaves out what depends on the build: which modules in C are built in.
func TestStandardModulesAreCPythons(t *testing.T) {
	lists := map[string][]string{}
	for line := range strings.Lines(string(must(os.ReadFile("standard_modules.txt")))) {
		label, names, _ := strings.Cut(line, ":")
		lists[label] = strings.Fields(names)
	}
	require := func(code string, listed ...[]string) {
		for name := range strings.FieldsSeq(string(must(exec.CommandContext(t.Context(), cpython.Path(t), "-I", "-S", "-c", code).Output()))) {
			if top, _, _ := strings.Cut(name, "."); !slices.Contains(slices.Concat(listed...), top) {
				t.Errorf("%s: %s is not listed", code, top)
			}
		}
	}
	require("import sys; print(*sys.stdlib_module_names)", lists["preloaded"], lists["standard"])
	require("import sys, site; print(*sys.modules)", lists["preloaded"])
	for label, names := range lists {
		if module, ok := strings.CutPrefix(label, "import "); ok {
			const inPython = "; print(*(n for n, m in sys.modules.items() if getattr(m, '__file__', '').endswith('.py')))"
			require(label+", sys"+inPython, names, lists["preloaded"], []string{module})
		}
	}
}
