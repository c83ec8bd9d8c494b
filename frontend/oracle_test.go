package frontend_test

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pinaka-go/frontend"
	"pinaka-go/testdata/cpython"
)

// nest puts a statement inside itself; "@" stands where the inner one goes.
func nest(outer string, depth int) string {
	text := "pass"
	for range depth {
		text = strings.Replace(outer, "@", " "+strings.ReplaceAll(text, "\n", "\n "), 1)
	}
	return text
}

// Each line of refusals.txt is a program, with "|" for a line break and "¦" for a bar.
func TestRefusalsAreThoseOfCPython(t *testing.T) {
	var programs []string
	for line := range strings.Lines(string(must(os.ReadFile("testdata/refusals.txt")))) {
		programs = append(programs, strings.NewReplacer("|", "\n", "¦", "|").Replace(line))
	}
	for _, block := range []string{
		"while x:\n@", "for x in y: pass\nelse:\n@", "with a, b:\n@", "try:\n@\nexcept E: pass", "try:\n@\nexcept E: pass\nfinally: pass",
		"try: pass\nexcept E:\n@", "try: pass\nexcept E: pass\nelse:\n@", "try: pass\nfinally:\n@",
	} {
		for _, depth := range []int{9, 10, 11, 20, 21} {
			if depth < 20 || !strings.HasSuffix(block, "finally:\n@") { // CPython doubles its work at each of those
				programs = append(programs, nest(block, depth))
			}
		}
	}
	programs = append(programs, strings.Repeat("a, ", 255)+"*b = c", strings.Repeat("a, ", 256)+"*b = c")
	var lines []int
	if err := json.Unmarshal([]byte(cpython.Run(t, string(must(json.Marshal(programs))), "testdata/refusals.py")), &lines); err != nil {
		t.Fatal(err)
	}
	for i, want := range lines {
		m, err := frontend.Compile("test.py", []byte(programs[i]))
		if refusal, ok := errors.AsType[*frontend.Error](err); ok {
			if refusal.Line != want || refusal.File != "test.py" || refusal.Text == "" {
				t.Errorf("%s\n%v; CPython says line %d", programs[i], err, want)
			}
		} else if want != 0 {
			t.Errorf("%s\naccepted; CPython refuses line %d", programs[i], want)
		} else if err := m.Code.Verify(); err != nil {
			t.Errorf("%s\n%v", programs[i], err)
		}
	}
}

// standardLibrary lists CPython's own source files.
func standardLibrary(t *testing.T) []string {
	t.Helper()
	root := strings.TrimSpace(cpython.Run(t, "", "-c", "import sysconfig; print(sysconfig.get_path('stdlib'))"))
	var files []string
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "site-packages" {
			return fs.SkipDir
		}
		if strings.HasSuffix(path, ".py") {
			files = append(files, path)
		}
		return err
	})
	if err != nil || len(files) < 500 {
		t.Fatalf("%d files in %s: %v", len(files), root, err)
	}
	return files
}

func TestStandardLibraryLowers(t *testing.T) {
	for _, file := range standardLibrary(t) {
		m, err := frontend.Load(file)
		if err == nil {
			if err := m.Code.Verify(); err != nil {
				t.Error(err)
			}
			continue
		}
		const refuses = "import sys\ntry: compile(open(sys.argv[1], 'rb').read(), '', 'exec')\nexcept SyntaxError: print('refused')"
		if cpython.Run(t, "", "-c", refuses, file) == "" {
			t.Error(err)
		}
	}
}
