package explore_test

import (
	"strings"
	"testing"

	"pinaka-go/explore"
)

// TestLimits holds that a value beyond a limit cuts its path.
func TestLimits(t *testing.T) {
	t.Parallel()
	for body, want := range map[string]string{
		"t = int\n    for _ in range(10 ** 5): t = (t,)\n    isinstance(x, t)": "nested over",
		"s = str(x)\n    for _ in range(10 ** 5): s = repr(s)\n    len(s)":     "nested over",
		"10 ** 10 ** 10":                            "power",
		"1 << 10 ** 10":                             "shift",
		"pow(3, 10 ** 99999, 10 ** 99999 + 7)":      "result",
		"[0] * 10 ** 12":                            "16 million items",
		"'a' * 10 ** 12":                            "16 million items",
		"bytes(10 ** 12)":                           "16 million items",
		"list(range(10 ** 12))":                     "16 million items",
		"f'{1:1000000000000}'":                      "16 million items",
		"for _ in range(10 ** 6): x = x * x % 1009": "operations deep",
		"assume(len(xs) > 10 ** 5)\n    for i in range(10 ** 5): xs[i] = 0\n    xs[0]": "nested over",
	} {
		module := compile(t, "large.py", "def f(x: int, xs: list[int]):\n    "+body+"\n")
		options := patientOptions()
		options.Prove, options.Trials = false, false
		r := mustCheck(t, explore.Target{Module: module, Function: "f"}, options)
		if r.Reason != explore.Memory || !strings.Contains(r.Detail, want) {
			t.Errorf("%s: got %s (%s) %s", body, r.Verdict, r.Reason, r.Detail)
		}
	}
}

// TestDeepValueInSkippedStatement holds that finding what an import's statement may change has a bounded depth.
func TestDeepValueInSkippedStatement(t *testing.T) {
	t.Parallel()
	module := compile(t, "deep.py", "import mmap\nx = []\nfor _ in range(10 ** 5): x = [x]\nmmap.use(x)\ndef f(): return x[0]\n")
	if r := mustCheck(t, explore.Target{Module: module, Function: "f"}, patientOptions()); r.Reason != explore.Memory {
		t.Errorf("got %s (%s) %s", r.Verdict, r.Reason, r.Detail)
	}
}
