package explore_test

import (
	"fmt"
	"testing"

	"pinaka-go/explore"
)

// summary is what must not depend on the number of jobs, if the tree is finite.
func summary(r *explore.Result) string {
	return fmt.Sprint(r.Verdict, r.Paths, r.UnreachableLines, r.Assumptions, r.Refusals)
}

func TestJobsAgreeOnTheCases(t *testing.T) {
	for _, c := range checkCases(t, "core", "python", "speed") {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			alone, shared := mustCheck(t, c.Target, c.Options), mustCheck(t, c.Target, c.Options.SharingAtOnce(3))
			c.Judge(t, shared)
			if alone.UnreachableLines != nil && shared.UnreachableLines != nil && summary(alone) != summary(shared) {
				t.Errorf("one job gives %s, and three %s", summary(alone), summary(shared))
			}
		})
	}
}

func TestJobsShareATree(t *testing.T) {
	const branches = "def f(xs: list[int], n: int):\n    if len(xs) != 7: return\n    k = 0\n" +
		"    for x in xs:\n        if x > n: k += 1\n"
	for name, c := range map[string]struct {
		end      string
		verdict  explore.Verdict
		findings int
	}{
		"refusals":          {"    if k == 0: raise KeyError\n    if k == 7: raise ValueError\n    if k > 7: return 1\n", explore.Verified, 0},
		"a nested function": {"    if k == 0:\n        def g():\n            if k: return 1\n        g()\n", explore.Verified, 0},
		"an assumption":     {"    if k == 0 and n > 0: return [0] * n\n", explore.Verified, 0},
		"findings":          {"    assert k != 0\n    assert k != 3\n    assert k != 7\n", explore.Failed, 3},
		"a cut":             {"    if k == 0:\n        import mmap\n        mmap.mmap(-1, 8)\n", explore.Unknown, 0},
	} {
		for _, strategy := range []explore.Strategy{explore.DFS, explore.BFS} {
			t.Run(name+"/"+string(strategy), func(t *testing.T) {
				options, target := patientOptions(), explore.Target{Module: compile(t, "f.py", branches+c.end), Function: "f"}
				options.Strategy, options.AllFindings, options.Prove = strategy, true, false
				alone, shared := mustCheck(t, target, options), mustCheck(t, target, options.SharingAtOnce(4))
				if summary(alone) != summary(shared) || shared.Verdict != c.verdict || len(shared.Findings) != c.findings {
					t.Errorf("one job gives %s, and four %s with %d findings", summary(alone), summary(shared), len(shared.Findings))
				}
				if shared.Stats.Subtrees == 0 {
					t.Error("nothing was handed over")
				}
			})
		}
	}
}

// TestJobsAreFair hides a failure behind paths that never end.
func TestJobsAreFair(t *testing.T) {
	const source = "def f(a: int, b: int):\n    while a > 5: pass\n    while a < -5: pass\n    n = 0\n" +
		"    while n < b: n += 1\n    assert n != 100\n"
	options := patientOptions()
	options.Prove, options.Trials = false, false
	for jobs := 2; jobs <= 4; jobs++ {
		if r := mustCheck(t, explore.Target{Module: compile(t, "f.py", source), Function: "f"}, options.SharingAtOnce(jobs)); r.Verdict != explore.Failed {
			t.Errorf("%d jobs: %s, %s", jobs, r.Verdict, r.Detail)
		}
	}
}
