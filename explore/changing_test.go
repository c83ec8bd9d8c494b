package explore_test

import (
	"fmt"
	"strings"
	"testing"

	"pinaka-go/explore"
)

const withSetter = "step = 1\ndef set_step(n):\n    global step\n    step = n\n"

func TestNoTerminationProofFromAFirstValue(t *testing.T) {
	module := compile(t, "steps.py", withSetter+"def f(n: int):\n    while n > 0:\n        n -= step\n")
	result, err := explore.Terminate(t.Context(), explore.Target{Module: module, Function: "f"}, patientOptions())
	if err != nil {
		t.Fatal(err)
	}
	expectResult(t, result, "unknown: step may have been changed by set_step at line 4")
}

func TestNoEquivalenceFromAFirstValue(t *testing.T) {
	constant := compile(t, "constant.py", withSetter+"def f(n: int):\n    return n + 1\n")
	variable := compile(t, "variable.py", withSetter+"def f(n: int):\n    return n + step\n")
	forth, err := explore.Diff(t.Context(), explore.Target{Module: constant, Function: "f"}, variable, patientOptions())
	if err != nil {
		t.Fatal(err)
	}
	back, err := explore.Diff(t.Context(), explore.Target{Module: variable, Function: "f"}, constant, patientOptions())
	if err != nil {
		t.Fatal(err)
	}
	expectResult(t, forth, "unknown: step may")
	expectResult(t, back, "unknown: step may")
}

// Every table reaches every function here, which is too much to follow. The analysis then gives up soundly.
func TestTangledChangesAreNotMissed(t *testing.T) {
	const n = 1500
	var source strings.Builder
	source.WriteString("LAST = [1]\ndef read():\n    return LAST[0]\ndef write(box):\n    box.table = LAST\n    box.table.clear()\n")
	for i := range n {
		fmt.Fprintf(&source, "T%d = [1]\ndef f%d(box):\n    box.table = T%d\n    return box.table[0]\n", i, i, i)
	}
	target := explore.Target{Module: compile(t, "tangled.py", source.String()), Function: "read"}
	expectResult(t, mustCheck(t, target, patientOptions()), "unknown: LAST may have been changed")
}

// Whichever worker takes the one path that reads the global, there is no proof.
func TestAStaleReadCountsOnAnyWorker(t *testing.T) {
	for _, test := range []string{"n == 0", "n == 127", "n == 85"} {
		source := withSetter + "def f(xs: list[bool]):\n    if len(xs) != 7: return\n    n = 0\n    for x in xs:\n" +
			"        n = 2 * n + 1 if x else 2 * n\n        sum(range(2000))\n    if " + test + ":\n        assert step is not f\n"
		options := patientOptions().SharingAtOnce(3)
		options.Prove, options.Trials = false, false
		result := mustCheck(t, explore.Target{Module: compile(t, "jobs.py", source), Function: "f"}, options)
		expectResult(t, result, "unknown: step may have been changed")
	}
}
