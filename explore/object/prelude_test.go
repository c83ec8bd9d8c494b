package object

import (
	"io/fs"
	"strings"
	"testing"

	"pinaka-go/frontend"
	"pinaka-go/testdata/cpython"
)

func TestCPythonNames(t *testing.T) {
	listed := namesByOwner()
	for line := range strings.Lines(cpython.Run(t, "", "testdata/cpython_names.py")) {
		owner, names, _ := strings.Cut(line, ":")
		for name := range strings.FieldsSeq(names) {
			// Patch releases of CPython differ in a few special names.
			if !strings.Contains(listed[owner], " "+name+" ") && !isDunder(name) {
				t.Errorf("cpython_names.txt lacks %s.%s: print it again with testdata/cpython_names.py", owner, name)
			}
		}
	}
}

// TestPreludeCompiles lowers every definition, as most are otherwise compiled only on first use.
func TestPreludeCompiles(t *testing.T) {
	err := fs.WalkDir(preludeFiles, "prelude", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".py") {
			return err
		}
		text, err := preludeFiles.ReadFile(path)
		if err != nil {
			return err
		}
		module, err := frontend.Compile(path, text)
		if err != nil {
			return err
		}
		return module.Code.Verify()
	})
	if err != nil {
		t.Fatal(err)
	}
}
