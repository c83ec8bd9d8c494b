package frontend_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pinaka-go/frontend"
	"pinaka-go/frontend/ir"
	"pinaka-go/testdata/cpython"
)

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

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
	for i, want := range decode[[]int](t, askCPython(t, "refusals.py", programs)) {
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

func TestScopesAreThoseOfCPython(t *testing.T) {
	sample := slices.DeleteFunc(standardLibrary(t), func(file string) bool {
		return !slices.Contains([]string{
			"argparse.py", "contextlib.py", "dataclasses.py", "enum.py", "functools.py", "statistics.py", "typing.py", "test_scope.py",
		}, filepath.Base(file))
	})
	for i, want := range decode[[][]string](t, askCPython(t, "scopes.py", sample)) {
		for _, got := range describeScopes(must(frontend.Load(sample[i])).Code) {
			if !slices.Contains(want, got) {
				t.Errorf("%s: CPython has no %s", sample[i], got)
			}
		}
	}
}

func describeScopes(f *ir.Function) []string {
	var own, free, lines []string
	for r, name := range f.Variables {
		if slices.Contains(f.Free, ir.Reg(r)) {
			free = append(free, name)
		} else {
			own = append(own, name)
		}
	}
	if f.Kind == ir.Def {
		slices.Sort(own)
		slices.Sort(free)
		lines = append(lines, fmt.Sprintf("%d %s: %s / %s", f.Line, f.Name, strings.Join(slices.Compact(own), " "), strings.Join(free, " ")))
	}
	for _, inner := range f.Functions {
		lines = append(lines, describeScopes(inner)...)
	}
	return lines
}

func TestCodeGrowsWithTheSource(t *testing.T) {
	returns := func(n int) string {
		return "def f(x):\n try:\n" + strings.Repeat("  if x: return 1\n", n) + " finally:\n" + strings.Repeat("  x += 1\n", n)
	}
	size := func(text string) int { return len(compile(t, text).Code.Functions[0].Code) }
	if small, large := size(returns(50)), size(returns(500)); large > 11*small {
		t.Errorf("ten times the returns through a finally: %d instructions, then %d", small, large)
	}
	if n := len(compile(t, nest("try: f()\nfinally:\n@", 19)).Code.Code); n > 10_000 {
		t.Errorf("19 nested finally clauses take %d instructions", n)
	}
}
