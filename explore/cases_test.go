package explore_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pinaka-go/explore"
	"pinaka-go/testdata/casefile"
)

// checkCases returns the cases of the folders that are for the command check.
func checkCases(t *testing.T, folders ...string) []*casefile.Case {
	t.Helper()
	return slices.DeleteFunc(casefile.ReadAll(t, folders...), func(c *casefile.Case) bool { return c.Command != "check" })
}

func TestCases(t *testing.T) {
	for _, c := range checkCases(t, "*") {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			c.Judge(t, mustCheck(t, c.Target, c.Options))
		})
	}
}

// TestModesAgree requires the same verdict of every mode and strategy, with and without the
// presolver, and on a finite tree the same paths.
func TestModesAgree(t *testing.T) {
	for _, c := range checkCases(t, "core") {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			paths := map[explore.Paths][]string{}
			for _, options := range everyMode(c.Options) {
				if filepath.Base(c.Name) == "deep_bug" && options.Mode == explore.Fresh && !options.Presolve {
					continue // quadratic, and so too slow for a test
				}
				result := mustCheck(t, c.Target, options)
				c.Judge(t, result)
				if result.UnreachableLines != nil {
					paths[result.Paths] = append(paths[result.Paths], fmt.Sprint(options.Mode, options.Strategy, options.Presolve))
				}
			}
			if len(paths) > 1 {
				t.Errorf("the paths differ: %v", paths)
			}
		})
	}
}

func everyMode(base explore.Options) []explore.Options {
	var all []explore.Options
	base.Prove, base.Trials = false, false
	for _, base.Mode = range []explore.Mode{explore.Full, explore.Partial, explore.Fresh} {
		for _, base.Strategy = range []explore.Strategy{explore.DFS, explore.BFS} {
			for _, base.Presolve = range []bool{true, false} {
				all = append(all, base)
			}
		}
	}
	return all
}

func TestBoundsEndInUnknown(t *testing.T) {
	const source = "def f(n: int) -> int:\n    return f(n - 1) if n > 0 else 0\n"
	for name, bound := range map[string]func(*explore.Options){
		"more than 3 deep": func(o *explore.Options) { o.MaxDepth = 3 },
		"after 5 paths":    func(o *explore.Options) { o.MaxPaths = 5 },
	} {
		options := patientOptions()
		options.Prove = false
		bound(&options)
		result := mustCheck(t, explore.Target{Module: compile(t, "f.py", source), Function: "f"}, options)
		if result.Verdict != explore.Unknown || result.Reason != explore.Bound || !strings.Contains(result.Detail, name) {
			t.Errorf("%s: got %s, %s: %s", name, result.Verdict, result.Reason, result.Detail)
		}
	}
}
