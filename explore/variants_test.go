package explore_test

import (
	"testing"

	"pinaka-go/explore"
)

func TestDiffTellsClassesApart(t *testing.T) {
	old := compile(t, "old.py", "def f(n: int):\n    return isinstance(n, int)\n")
	changed := compile(t, "new.py", "def f(n: int):\n    return type(n) is int\n")
	result, err := explore.Diff(t.Context(), explore.Target{Module: old, Function: "f"}, changed, patientOptions())
	if err != nil {
		t.Fatal(err)
	}
	expectResult(t, result, "failed: f(n=False)")
}

func TestAnyWorkerMayMeetATypeTest(t *testing.T) {
	const source = `
def f(n: int, a: int, b: int, c: int, d: int):
    count = 0
    for x in (a, b, c, d):
        if x > 0:
            count += 1
    if count == 0:
        assert not isinstance(n, bool)
`
	options := patientOptions().SharingAtOnce(3)
	options.Trials = false
	expectResult(t, mustCheck(t, explore.Target{Module: compile(t, "f.py", source), Function: "f"}, options), "failed: f(n=False")
}

func TestTerminateTellsClassesApart(t *testing.T) {
	module := compile(t, "f.py", "def f(n: int):\n    while isinstance(n, bool):\n        pass\n")
	result, err := explore.Terminate(t.Context(), explore.Target{Module: module, Function: "f"}, patientOptions())
	if err != nil {
		t.Fatal(err)
	}
	expectResult(t, result, "failed: f(n=False)")
}

func TestScriptTellsClassesApart(t *testing.T) {
	target := explore.Target{Module: compile(t, "script.py", "assert type(n) is int\n"), Inputs: []explore.Binding{{Name: "n", Value: "int"}}}
	expectResult(t, mustCheck(t, target, patientOptions()), "failed")
}
