package explore_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pinaka-go/explore"
	"pinaka-go/frontend"
)

// TestInputs checks each entry point in testdata/inputs whose def has a comment. That reads
// `# verdict: part of the call, or of the reason # an assumption # another`.
func TestInputs(t *testing.T) {
	files, err := filepath.Glob("testdata/inputs/*.py")
	if err != nil || len(files) == 0 {
		t.Fatal("no programs", err)
	}
	for _, file := range files {
		module, err := frontend.Load(file)
		if err != nil {
			t.Fatal(err)
		}
		options := patientOptions()
		options.Imports = new(explore.Imports)
		for _, entry := range module.Entries() {
			if parts := strings.Split(module.Line(entry.Line), " # "); len(parts) > 1 {
				t.Run(filepath.Base(file)+"/"+entry.Name, func(t *testing.T) {
					t.Parallel()
					expectResult(t, mustCheck(t, explore.Target{Module: module, Function: entry.Name}, options), parts[1], parts[2:]...)
				})
			}
		}
	}
}

func expectResult(t *testing.T, result *explore.Result, expected string, assumptions ...string) {
	t.Helper()
	verdict, part, _ := strings.Cut(expected, ": ")
	shown := result.Detail
	if len(result.Findings) > 0 {
		shown = result.Findings[0].Call
	}
	if string(result.Verdict) != verdict || !strings.Contains(shown, part) {
		t.Errorf("got %s: %s\nwant %s", result.Verdict, shown, expected)
	}
	for _, assumption := range assumptions {
		if !slices.Contains(result.Assumptions, assumption) {
			t.Errorf("%q is not among the assumptions %q", assumption, result.Assumptions)
		}
	}
}

func TestGivenTypesNeedNoImport(t *testing.T) {
	target := explore.Target{
		Module: compile(t, "given.py", "def f(x: int):\n    return len(x)\n"), Function: "f",
		Inputs: []explore.Binding{{Name: "x", Value: "Optional[List[int]]"}},
	}
	expectResult(t, mustCheck(t, target, patientOptions()), "failed: f(x=None)")
}

func TestOnlyLeadingAssertsAreAssumed(t *testing.T) {
	module := compile(t, "asserts.py", "def f(x: int):\n    'Doc.'\n    assert (x >\n 0)\n    y = 1 // x\n    assert x != 9\n")
	options := patientOptions()
	options.AssumeLeadingAsserts = true
	expectResult(t, mustCheck(t, explore.Target{Module: module, Function: "f"}, options), "failed: f(x=9)")
}
