package catalog

import (
	"strings"
	"testing"

	"pinaka-go/testdata/cpython"
)

func TestCPythonNames(t *testing.T) {
	listed := namesByOwner()
	for line := range strings.Lines(cpython.Run(t, "", "testdata/cpython_names.py")) {
		owner, names, _ := strings.Cut(line, ":")
		for name := range strings.FieldsSeq(names) {
			// Patch releases of CPython differ in a few special names.
			if !strings.Contains(listed[owner], " "+name+" ") && !strings.HasPrefix(name, "__") {
				t.Errorf("cpython_names.txt lacks %s.%s: print it again with testdata/cpython_names.py", owner, name)
			}
		}
	}
}
