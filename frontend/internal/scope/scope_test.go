package scope_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pinaka-go/frontend/internal/scope"
	"pinaka-go/frontend/syntax"
	"pinaka-go/testdata/cpython"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// describe lists the variables in the frame of each def, in the format of testdata/scopes.py.
func describe(t *testing.T, file string) (lines []string) {
	t.Helper()
	tree := must(syntax.Parse(file, must(syntax.Decode(file, must(os.ReadFile(file))))))
	table, refusal := scope.Resolve(tree, scope.Options{})
	if refusal != nil {
		t.Fatal(refusal)
	}
	syntax.Inspect(tree, func(node syntax.Node) bool {
		if def, ok := node.(*syntax.FunctionDef); ok {
			s := table.Of(def, scope.Function)
			own := slices.DeleteFunc(slices.Clone(s.Variables), func(v *scope.Variable) bool { return v == s.Snapshot })
			for _, inlined := range s.Inlined {
				own = append(own, inlined.Variables...)
			}
			lines = append(lines, fmt.Sprintf("%d %s: %s / %s", def.Line, def.Name, names(own), names(s.Free)))
		}
		return true
	})
	return lines
}

func names(variables []*scope.Variable) string {
	var all []string
	for _, variable := range variables {
		all = append(all, variable.Name)
	}
	slices.Sort(all)
	return strings.Join(slices.Compact(all), " ")
}

func TestScopesAreThoseOfCPython(t *testing.T) {
	root := strings.TrimSpace(cpython.Run(t, "", "-c", "import sysconfig; print(sysconfig.get_path('stdlib'))"))
	// Not every installation has CPython's own tests.
	files := append(must(filepath.Glob(filepath.Join(root, "test", "test_scope.py"))), "testdata/nesting.py")
	for _, module := range []string{"argparse", "contextlib", "dataclasses", "enum", "functools", "statistics", "typing"} {
		files = append(files, filepath.Join(root, module+".py"))
	}
	var tables [][]string
	if err := json.Unmarshal([]byte(cpython.Run(t, string(must(json.Marshal(files))), "testdata/scopes.py")), &tables); err != nil {
		t.Fatal(err)
	}
	for i, file := range files {
		lines := describe(t, file)
		if len(lines) == 0 {
			t.Errorf("%s: no def was found", file)
		}
		for _, got := range lines {
			if !slices.Contains(tables[i], got) {
				t.Errorf("%s: CPython has no %s", file, got)
			}
		}
	}
}

func TestOnlyWhatAnotherFrameUsesIsCaptured(t *testing.T) {
	tree := must(syntax.Parse("test.py", "def f(a, b, c):\n [a for _ in c]\n return (b for _ in c)\n"))
	table, refusal := scope.Resolve(tree, scope.Options{})
	if refusal != nil {
		t.Fatal(refusal)
	}
	f := table.Of(tree.Body[0], scope.Function)
	for name, want := range map[string]bool{"a": false, "b": true, "c": false} {
		if got := f.Lookup(name).Variable.Captured; got != want {
			t.Errorf("%s is captured: %v", name, got)
		}
	}
}
