package prelude

import (
	"io/fs"
	"path"
	"testing"

	"pinaka-go/frontend"
)

// TestPreludeCompiles lowers every definition, as most are otherwise compiled only on first use.
func TestPreludeCompiles(t *testing.T) {
	err := fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".py" {
			return err
		}
		text, err := files.ReadFile(name)
		if err != nil {
			return err
		}
		if _, err := (File{Path: name, Text: text}).Directives(); err != nil {
			return err
		}
		module, err := frontend.Compile(name, text)
		if err != nil {
			return err
		}
		return module.Code.Verify()
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestEachPartIsFound(t *testing.T) {
	for _, namespace := range []Namespace{{Part: Runtime}, {Part: Builtins}, {Methods, "str"}, {Methods, "list"}} {
		if len(namespace.Files()) == 0 {
			t.Errorf("%+v has no files", namespace)
		}
	}
	for module, want := range map[string]bool{"math": true, "collections": true, "collections.abc": true, "no_such_module": false} {
		if _, found := Model(module); found != want {
			t.Errorf("a model of %s: %t, want %t", module, found, want)
		}
	}
}
