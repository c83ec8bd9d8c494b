package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pinaka-go/testdata/cpython"
)

// plantings patch the machine's source. Each fault sleeps until the variable FAULT names it.
var plantings = []struct{ file, before, planted string }{
	{"step.go", "\tcase ir.GetItem:\n", `
		if c, key := m.Context, m.get(f, in.B); f.Code.Module.HasUserLines() && planted("no negative indices", key) &&
			c.Holds(object.Compare(c, ir.Less, key, object.Int(0))) {
			c.Raise(object.IndexError, "out of range")
		}
`},
	{"step.go", "\t\ts.Steps++\n", `
		if in.Op == ir.Binary && ir.Operator(in.N) == ir.FloorDivide && f.Code.Module.HasUserLines() && planted("division truncates", m.get(f, in.A)) {
			c, a, b := m.Context, m.get(f, in.A), m.get(f, in.B)
			if c.Holds(object.Compare(c, ir.Less, a, object.Int(0))) {
				m.complete(f, in, object.Unary(c, ir.Negate, object.Binary(c, ir.FloorDivide, object.Unary(c, ir.Negate, a), b, false)))
				continue
			}
		}
`},
	{"decide.go", "\twhenTrue, whenFalse := m.Solver.Branch(s.Path, cond)\n", `
	switch {
	case whenTrue == nil || whenFalse == nil:
	case fault == "branch pruned":
		whenTrue = nil
	case fault == "branch dropped":
		s.Path = whenFalse
		return false, nil
	case fault == "condition weakened":
		whenTrue = s.Path
	}
`},
}

const faultSwitch = `package machine

import (
	"os"

	"pinaka-go/explore/internal/object"
)

var fault = os.Getenv("FAULT")

func planted(name string, operand object.Value) bool {
	_, symbolic := operand.(object.SymInt)
	_, concrete := operand.(object.Int)
	return symbolic && fault == name || (symbolic || concrete) && fault == name+" everywhere"
}
`

// buildWithFaults builds the command from an overlay, so that the product has no trace of the faults.
func buildWithFaults(t *testing.T) string {
	t.Helper()
	machine, _ := filepath.Abs("../../explore/internal/machine")
	overlay := map[string]string{filepath.Join(machine, "fault.go"): written(t, "fault.go", faultSwitch)}
	for _, p := range plantings {
		file := filepath.Join(machine, p.file)
		if overlay[file] == "" {
			overlay[file] = file
		}
		source, err := os.ReadFile(overlay[file])
		if err != nil || !strings.Contains(string(source), p.before) {
			t.Fatalf("%s has no %q to plant a fault after: %v", p.file, p.before, err)
		}
		overlay[file] = written(t, p.file, strings.Replace(string(source), p.before, p.before+p.planted, 1))
	}
	description, _ := json.Marshal(map[string]any{"Replace": overlay})
	binary := filepath.Join(t.TempDir(), "faulty")
	piped(t, "", "go", "build", "-overlay", written(t, "overlay.json", string(description)), "-ldflags=-s -w", "-o", binary, ".")
	return binary
}

func TestAuditCatchesPlantedFaults(t *testing.T) {
	t.Parallel()
	binary := buildWithFaults(t)
	const halve, index = "def f(x: int):\n    half = x // 2\n", "def f(xs: list[int], i: int):\n    return xs[i]\n"
	const rare = "def f(x: int):\n    return 1 if x == 987654321 else 0\n"
	for _, c := range []struct{ fault, source, flag, want string }{
		{"", halve + strings.Replace(index, "f(", "g(", 1) + strings.Replace(rare, "f(", "h(", 1), "--cpython", "VERIFICATION SUCCESSFUL"},
		// A leaf is wrong in its final store alone.
		{"division truncates", halve, "", "NotPrecise"},
		{"no negative indices", index, "", "NotPrecise"},
		// Our concrete runs share these faults, so it takes CPython to see them.
		{"division truncates everywhere", halve, "--cpython", "NotPrecise"},
		{"no negative indices everywhere", index, "--cpython", "NotPrecise"},
		// No sample would meet these.
		{"branch dropped", rare, "", "NotExhaustive when calling f(x=987654321)"},
		{"branch pruned", rare, "", "NotExhaustive when calling f(x=987654321)"},
		{"condition weakened", rare, "", "NotPrecise"},
		{"condition weakened", rare, "", "it lies under two leaves"},
	} {
		cmd := exec.CommandContext(t.Context(), binary, append([]string{"audit", "--timeout=0", written(t, "f.py", c.source)}, strings.Fields(c.flag)...)...)
		cmd.Env = append(os.Environ(), "FAULT="+c.fault, "PATH="+filepath.Dir(cpython.Path(t)))
		if out, _ := cmd.CombinedOutput(); !strings.Contains(string(out), c.want) {
			t.Errorf("with the fault %q, want %s, got\n%s", c.fault, c.want, out)
		}
	}
}
