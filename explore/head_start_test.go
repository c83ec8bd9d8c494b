package explore_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"pinaka-go/explore"
	"pinaka-go/frontend"
)

// checkFile gives the results of all the entry points of a file, without what varies from run to run.
func checkFile(t *testing.T, file string, imports *explore.Imports) (results []explore.Result) {
	t.Helper()
	module, err := frontend.Load(file)
	if err != nil {
		t.Fatal(err)
	}
	options := patientOptions()
	options.Imports, options.Trials = imports, false // trials take their turns by the clock
	for _, entry := range module.Entries() {
		result := mustCheck(t, explore.Target{Module: module, Function: entry.Name}, options)
		result.Stats = explore.Stats{}
		results = append(results, *result)
	}
	return results
}

// TestFilesAreCheckedTogetherAsAlone takes each folder in testdata/head_starts.txtar as a project.
func TestFilesAreCheckedTogetherAsAlone(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/head_starts.txtar")
	if err != nil {
		t.Fatal(err)
	}
	root := t.TempDir()
	if err := txtar.Write(archive, root); err != nil {
		t.Fatal(err)
	}
	projects, _ := fs.Glob(os.DirFS(root), "*")
	for _, project := range projects {
		t.Run(project, func(t *testing.T) {
			t.Parallel()
			var files []string
			alone := map[string][]explore.Result{}
			for _, file := range archive.Files {
				if path := filepath.Join(root, file.Name); strings.HasPrefix(file.Name, project+"/") {
					files, alone[path] = append(files, path), checkFile(t, path, nil)
				}
			}
			imports := new(explore.Imports)
			for range 3 { // A step is run ahead when it comes again, and is spared after that.
				for _, file := range files {
					if together := checkFile(t, file, imports); !reflect.DeepEqual(together, alone[file]) {
						t.Errorf("%s after others: %+v\nalone: %+v", file, together, alone[file])
					}
				}
				slices.Reverse(files)
			}
		})
	}
}

func TestFilesThatBeginAlikeImportOnce(t *testing.T) {
	const heavy, function = "TABLE = [str(n) for n in range(20000)]\n", "def f(x: int):\n    return x\n"
	for name, project := range map[string]map[string]string{
		"a leading import": {"heavy.py": heavy, "p/a.py": "import os\nimport heavy\n" + function, "p/b.py": "from heavy import TABLE\n" + function, "p/__init__.py": ""},
		"their package":    {"p/a.py": function, "p/b.py": function, "p/__init__.py": "from . import a, b\n" + heavy},
	} {
		root, archive := t.TempDir(), new(txtar.Archive)
		for file, text := range project {
			archive.Files = append(archive.Files, txtar.File{Name: file, Data: []byte(text)})
		}
		if err := txtar.Write(archive, root); err != nil {
			t.Fatal(err)
		}
		allocations := func(imports *explore.Imports) float64 {
			return testing.AllocsPerRun(1, func() { // which runs twice, and counts the second
				for _, letter := range "ab" {
					checkFile(t, fmt.Sprintf("%s/p/%c.py", root, letter), imports)
				}
			})
		}
		if together, alone := allocations(new(explore.Imports)), allocations(nil); together > alone/3 {
			t.Errorf("%s: %.0f allocations together, and %.0f alone", name, together, alone)
		}
	}
}
