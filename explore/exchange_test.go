package explore

import (
	"fmt"
	"testing"

	"pinaka-go/frontend"
)

// TestAStrayedRouteLosesNoPath gives the other workers a program with other conditions, so that
// every subtree that they try must go back to its owner.
func TestAStrayedRouteLosesNoPath(t *testing.T) {
	withLimit := func(limit int) *frontend.Module {
		const source = "def f(xs: list[int]):\n    if len(xs) != 9: return\n    for x in xs:\n        if x > %d: pass\n"
		module, err := frontend.Compile("f.py", fmt.Appendf(nil, source, limit))
		if err != nil {
			t.Fatal(err)
		}
		return module
	}
	options := DefaultOptions().SharingAtOnce(3)
	options.Prove, options.Timeout, options.Strategy = false, 0, BFS
	result, err := analyse(t.Context(), Target{Module: withLimit(0), Function: "f"}, options, func(a *analysis) error {
		a.program.Target.Module, a.program.Target.Pre = withLimit(1), []string{"len(xs) < 99"}
		a.check()
		return nil
	})
	if err != nil || result.Verdict != Verified || result.Paths.Returned != 1+1<<9 || result.Stats.Subtrees != 0 {
		t.Errorf("got %+v, %v", result, err)
	}
}
