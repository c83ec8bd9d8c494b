package explore_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"pinaka-go/explore"
)

// The proof comes before the search, so a false one would hide the difference that an edit plants.
func TestDiffRelatesLoops(t *testing.T) {
	table, err := os.ReadFile("testdata/diff/loops.txt")
	if err != nil {
		t.Fatal(err)
	}
	for at, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		t.Run(strconv.Itoa(at+2), func(t *testing.T) {
			t.Parallel()
			cells := strings.Split(strings.ReplaceAll(line, "LATE", "3"), " | ")
			diff := func(body string) *explore.Result {
				define := func(body string) string {
					return "def f(" + cells[0] + "):\n " + strings.ReplaceAll(body, ";;", "\n ") + "\n"
				}
				return mustDiff(t, explore.Target{Module: compile(t, "old.py", define(cells[1])), Function: "f"}, compile(t, "new.py", define(body)), patientOptions())
			}
			if result := diff(cells[2]); result.Verdict != explore.Verified {
				t.Errorf("got %s: %s %+v", result.Verdict, result.Detail, result.Findings)
			}
			for _, edit := range cells[3:] {
				from, to, _ := strings.Cut(edit, " => ")
				if result := diff(strings.Replace(cells[2], from, to, 1)); result.Verdict != explore.Failed {
					t.Errorf("the edit %s is %s: %s", edit, result.Verdict, result.Detail)
				}
			}
		})
	}
}

func TestLockstepKeepsItsAssumptions(t *testing.T) {
	const source = "def f(n: int):\n t = 0\n for i in range(n):\n  t = t + i\n  row = [0] * n\n return t\n"
	old, edited := compile(t, "old.py", source), compile(t, "new.py", strings.Replace(source, "t + i", "i + t", 1))
	result := mustDiff(t, explore.Target{Module: old, Function: "f"}, edited, patientOptions())
	if !strings.Contains(strings.Join(result.Proof, ""), "lockstep") || !strings.Contains(strings.Join(result.Assumptions, ""), "memory is endless") {
		t.Errorf("got %s by %q, assuming %q", result.Verdict, result.Proof, result.Assumptions)
	}
}
