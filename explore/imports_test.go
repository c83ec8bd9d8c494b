package explore_test

import (
	"reflect"
	"slices"
	"testing"

	"pinaka-go/explore"
	"pinaka-go/frontend"
)

func TestASharedImportChangesNoResult(t *testing.T) {
	module, err := frontend.Load("testdata/one_import.py")
	if err != nil {
		t.Fatal(err)
	}
	check := func(function string, imports *explore.Imports) *explore.Result {
		options := patientOptions()
		options.Imports, options.Trials = imports, false // trials take their turns by the clock
		result := mustCheck(t, explore.Target{Module: module, Function: function}, options)
		result.Stats = explore.Stats{}
		return result
	}
	entries, alone := slices.Clone(module.Entries()), map[string]*explore.Result{}
	for _, entry := range entries {
		alone[entry.Name] = check(entry.Name, nil)
	}
	imports := new(explore.Imports)
	for range 2 {
		for _, entry := range entries {
			if shared := check(entry.Name, imports); !reflect.DeepEqual(shared, alone[entry.Name]) {
				t.Errorf("%s after others: %+v\nalone: %+v", entry.Name, shared, alone[entry.Name])
			}
		}
		slices.Reverse(entries)
	}
	if got := imports.Idle(); got != 1 {
		t.Errorf("%d imports were kept, want 1", got)
	}
}

func TestAnImportIsSharedOnlyUnderTheSameLimit(t *testing.T) {
	module := compile(t, "deep.py", "def down(n):\n    return n and down(n - 1)\ndown(50)\ndef f():\n    pass\n")
	target, options := explore.Target{Module: module, Function: "f"}, patientOptions()
	options.Imports = new(explore.Imports)
	expectResult(t, mustCheck(t, target, options), "verified")
	options.RecursionLimit = 20
	for range 2 {
		expectResult(t, mustCheck(t, target, options), "unknown: the import does not finish: RecursionError")
	}
}

func TestSharedImportsChangeNoDifference(t *testing.T) {
	const source = `
class Shape:
    def sides(self) -> int:
        return 0
class Square(Shape):
    def sides(self) -> int:
        return SIDES
def count(shape: Shape):
    return shape.sides()
def local(x):
    class Made(Shape):
        pass
    return Made().sides() + x
def same(x: int):
    return x
`
	old, changed := compile(t, "old.py", "SIDES = 4"+source), compile(t, "new.py", "SIDES = 5"+source)
	options := patientOptions()
	options.Imports = new(explore.Imports)
	for _, function := range []string{"same", "count", "local", "count", "same", "count"} {
		target := explore.Target{Module: old, Function: function}
		shared, alone := mustDiff(t, target, changed, options), mustDiff(t, target, changed, patientOptions())
		shared.Stats, shared.Paths = alone.Stats, alone.Paths // A trial may find the difference first, by the clock.
		if !reflect.DeepEqual(shared, alone) || (shared.Verdict == explore.Failed) != (function == "count") {
			t.Errorf("%s after others: %+v\nalone: %+v", function, shared, alone)
		}
	}
	if got := options.Imports.Idle(); got != 1 {
		t.Errorf("%d imports were kept, want 1", got)
	}
}
