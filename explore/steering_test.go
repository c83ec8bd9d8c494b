package explore_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pinaka-go/explore"
)

func TestFuzzingFindsWhatTheSolverCannot(t *testing.T) {
	t.Parallel()
	module := loadFile(t, "testdata/fuzzing/shop/codes.py")
	for function, want := range map[string]string{
		"finds_a_doctests_call":       "failed: finds_a_doctests_call(code='open sesame', count=4096)",
		"finds_a_row":                 "failed: finds_a_row(name='widget', sizes=[31, 41, 59])",
		"finds_a_match":               "failed",
		"finds_step_by_step":          "failed: finds_step_by_step(words=['alpha', 'beta', 'gamma'])",
		"Coupon.finds_a_tests_object": "failed: times=7",
	} {
		t.Run(function, func(t *testing.T) {
			options := patientOptions()
			options.Prove = false
			result := mustCheck(t, explore.Target{Module: module, Function: function}, options)
			if expectResult(t, result, want); len(result.Findings) > 0 && result.Findings[0].Kind != "ZeroDivisionError" {
				t.Errorf("got %+v", result.Findings[0])
			}
		})
	}
}

func TestATestsIllTypedCallIsNoInput(t *testing.T) {
	t.Parallel()
	target := explore.Target{Module: loadFile(t, "testdata/fuzzing/shop/codes.py"), Function: "keeps_to_its_types"}
	options := patientOptions()
	options.Timeout = 500 * time.Millisecond
	if result := mustCheck(t, target, options); result.Verdict == explore.Failed {
		t.Errorf("got %+v", result.Findings)
	}
}

// explosion has 2 ** 40 paths, and no loop whose depth would make them wait.
var explosion = "def explode(xs: list[bool]):\n    assume(len(xs) == 40)\n    n = 0\n" + strings.Repeat("    if xs.pop(): n += 1\n", 40)

func searchOnly() explore.Options {
	options := patientOptions()
	options.Trials, options.Prove = false, false
	return options
}

func TestTheSearchTurnsToUnreachedLines(t *testing.T) {
	t.Parallel()
	module := compile(t, "f.py", explosion+"def f(xs: list[bool], k: int):\n    if k != 9:\n        return explode(xs)\n    return 1 // 0\n")
	expectResult(t, mustCheck(t, explore.Target{Module: module, Function: "f"}, searchOnly()), "failed: k=9")
}

func TestALongSearchGivesWayToAWiderOne(t *testing.T) {
	t.Parallel()
	module := compile(t, "f.py", explosion+"def f(xs: list[bool], k: int):\n    assert not isinstance(k, bool)\n    explode(xs)\n")
	expectResult(t, mustCheck(t, explore.Target{Module: module, Function: "f"}, searchOnly()), "failed: k=False")
}

func TestAnEndlessVariantLeavesTimeForTheNext(t *testing.T) {
	t.Parallel()
	module := compile(t, "f.py", explosion+"def f[T: (int, str)](xs: list[bool], k: T):\n    k + 1\n    explode(xs)\n")
	options := searchOnly()
	options.Timeout = 3 * time.Second
	expectResult(t, mustCheck(t, explore.Target{Module: module, Function: "f"}, options), "failed: k=''")
}

func TestASearchThatAlwaysMeetsOneCutStops(t *testing.T) {
	t.Parallel()
	module := compile(t, "f.py", "import mmap\n"+explosion+"def f(xs: list[bool]):\n    explode(xs)\n    mmap.mmap(-1, 1)\n")
	if r := mustCheck(t, explore.Target{Module: module, Function: "f"}, searchOnly()); r.Reason != explore.Unsupported || !strings.Contains(r.Detail, "mmap") {
		t.Errorf("got %s (%s) %s", r.Verdict, r.Reason, r.Detail)
	}
}

func TestParametersThatAreOnlyStoredDoNotFork(t *testing.T) {
	t.Parallel()
	var parameters, stores string
	for n := range 30 {
		parameters += fmt.Sprintf(", p%d: int | str | None", n)
		stores += fmt.Sprintf("        self.p%d = p%[1]d\n", n)
	}
	for rest, want := range map[string]string{
		"pass":                              "verified",
		"self.n = 0 if p3 is None else 1":   "verified",
		"assert self.p29 != 'x' or p0 != 1": "failed: p29='x'",
		"[p29][0] + 1":                      "failed",
	} {
		module := compile(t, "f.py", "class C:\n    def __init__(self"+parameters+"):\n"+stores+"        "+rest+"\n")
		expectResult(t, mustCheck(t, explore.Target{Module: module, Function: "C.__init__"}, patientOptions()), want)
	}
}
