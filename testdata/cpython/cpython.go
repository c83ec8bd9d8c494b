// Package cpython finds the CPython 3.12 that tests use as their oracle. It is not API.
package cpython

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

var find = sync.OnceValue(func() string {
	home, _ := os.UserHomeDir()
	underPyenv, _ := filepath.Glob(filepath.Join(home, ".pyenv", "versions", "3.12*", "bin", "python3"))
	candidates := append([]string{os.Getenv("PINAKA_PYTHON")}, underPyenv...)
	for _, candidate := range append(candidates, "python3.12", "python3") {
		const probe = "import sys; assert sys.version_info[:2] == (3, 12); print(sys.executable)"
		if out, err := exec.Command(candidate, "-c", probe).Output(); err == nil {
			return strings.TrimSpace(string(out))
		}
	}
	return ""
})

// Path returns the interpreter. Without one the test fails: a skipped oracle would pass for agreement.
func Path(t testing.TB) string {
	t.Helper()
	if find() == "" {
		t.Fatal("CPython 3.12 is needed: run `make test`, or set PINAKA_PYTHON")
	}
	return find()
}

// Run runs the interpreter with args and returns its standard output.
func Run(t testing.TB, stdin string, args ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.Command(Path(t), append([]string{"-B", "-X", "utf8", "-W", "ignore"}, args...)...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(stdin), &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("CPython: %v\n%s", err, &stderr)
	}
	return string(out)
}
