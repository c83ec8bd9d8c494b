package explore_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"pinaka-go/explore"
	"pinaka-go/frontend"
	"pinaka-go/testdata/cpython"
)

// TestImportsAgreeWithCPython takes each folder in testdata/imports.txtar as a project. Its file `run` has
// lines of a source file, the module's name, and the folders of sys.path. The module's f() must end as on CPython.
func TestImportsAgreeWithCPython(t *testing.T) {
	const oracle = `
import sys
sys.path[:0] = sys.argv[2:]
try:
    __import__(sys.argv[1])
    print(repr(sys.modules[sys.argv[1]].f()))
except Exception as error:
    print(type(error).__name__)`
	archive, err := txtar.ParseFile("testdata/imports.txtar")
	if err != nil {
		t.Fatal(err)
	}
	all := t.TempDir()
	if err := txtar.Write(archive, all); err != nil {
		t.Fatal(err)
	}
	lists, _ := filepath.Glob(filepath.Join(all, "*", "run"))
	for _, list := range lists {
		text, _ := os.ReadFile(list)
		project := filepath.Dir(list)
		for line := range strings.Lines(string(text)) {
			words := strings.Fields(line)
			t.Run(filepath.Base(project)+"/"+words[1], func(t *testing.T) {
				t.Parallel()
				args := []string{"-I", "-c", oracle, words[1]}
				for _, folder := range words[2:] {
					args = append(args, filepath.Join(project, folder))
				}
				module, err := frontend.Load(filepath.Join(project, words[0]))
				if err != nil {
					t.Fatal(err)
				}
				run, err := explore.Run(t.Context(), explore.Target{Module: module}, patientOptions(), explore.Call{Expression: "f()"})
				if err != nil {
					t.Fatal(err)
				}
				got := run.Value + run.Detail
				if len(run.Findings) > 0 {
					got = run.Findings[0].Kind
				}
				if want := strings.TrimSpace(cpython.Run(t, "", args...)); got != want || module.Place().Name != words[1] {
					t.Errorf("%s gives %s, and on CPython %s gives %s", module.Place().Name, got, words[1], want)
				}
			})
		}
	}
}
