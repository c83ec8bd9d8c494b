package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pinaka-go/testdata/cpython"
)

// TestGeneratedTests requires that the tests written for a module pass under pytest, say what a
// person would, and fail once the module is changed.
func TestGeneratedTests(t *testing.T) {
	for file, c := range map[string]struct{ lines, changes []string }{
		"boxes.py": {
			lines:   []string{"result = box.grown()", "assert result.n == ", "result = list(boxes(", "    list(shares(n=0))", "raises=ZeroDivisionError"},
			changes: []string{"self._n + 1", "self._n + 7", "yield Box(n)", "yield Box(-n)", "self.size = size", "self.size = 0"},
		},
		"store/prices.py": {
			lines:   []string{"from store.prices import doubled"},
			changes: []string{"price * FACTOR", "price * FACTOR * 3"},
		},
		"kinds.py": {
			lines: []string{
				"from kinds import ", "shelf == other", "len(shelf)", "shelf.size = ", "n + shelf", " in shelf", "list(shelf)",
				"is Colour.RED", "with opened(", "test_like_name as the_test_like_name", "raises=IndexError",
			},
			changes: []string{"abs(size)", "abs(size) + 1", "deque([n], 2)", "deque([n], 3)", "range(3)", "range(4)", "log.append(2)", "pass"},
		},
	} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			home := t.TempDir()
			if err := os.CopyFS(home, os.DirFS(filepath.Join("testdata", "generated"))); err != nil {
				t.Fatal(err)
			}
			run := func(program string, args ...string) (string, error) {
				command := exec.CommandContext(t.Context(), program, args...)
				command.Dir = home
				output, err := command.CombinedOutput()
				return string(output), err
			}
			pytest := func() (string, error) { return run(cpython.Path(t), "-B", "-m", "pytest", "-qx", "test_it.py") }
			if output, err := run("pinaka-go", "tests", "--timeout", "0", "--max-paths", "200", "--output", "test_it.py", file); err != nil {
				t.Fatal(output, err)
			}
			written, source := contentOf(t, home, "test_it.py"), contentOf(t, home, file)
			if output, err := pytest(); err != nil || strings.Contains(output, "skipped") {
				t.Fatal(output, written)
			}
			if strings.Count(written, "sys.path") > 1 {
				t.Errorf("more than the import root is put on the path:\n%s", written)
			}
			for _, line := range c.lines {
				if !strings.Contains(written, line) {
					t.Errorf("no %q in\n%s", line, written)
				}
			}
			for at := 0; at < len(c.changes); at += 2 {
				changed := strings.Replace(source, c.changes[at], c.changes[at+1], 1)
				if err := os.WriteFile(filepath.Join(home, file), []byte(changed), 0o600); err != nil {
					t.Fatal(err)
				}
				if output, _ := pytest(); !strings.Contains(output, "1 failed") {
					t.Errorf("the tests miss the change to %q:\n%s", c.changes[at+1], output)
				}
			}
		})
	}
}

func contentOf(t *testing.T, folder, file string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(folder, file))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
