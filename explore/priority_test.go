package explore_test

import (
	"encoding/json"
	"strings"
	"testing"

	"pinaka-go/explore"
	"pinaka-go/frontend"
	"pinaka-go/testdata/cpython"
)

func loadFile(t *testing.T, file string) *frontend.Module {
	t.Helper()
	module, err := frontend.Load(file)
	if err != nil {
		t.Fatal(err)
	}
	return module
}

// eachExpectation visits the functions of a file that have a docstring, with its parts before and after a colon.
func eachExpectation(t *testing.T, file string, test func(t *testing.T, target explore.Target, kind, detail string)) {
	module := loadFile(t, file)
	for _, entry := range module.Entries() {
		if kind, detail, _ := strings.Cut(string(entry.Code.Doc), ": "); kind != "" && !strings.Contains(kind, ":raises") {
			t.Run(entry.Name, func(t *testing.T) { test(t, explore.Target{Module: module, Function: entry.Name}, kind, detail) })
		}
	}
}

func TestPriority(t *testing.T) {
	eachExpectation(t, "testdata/priority/functions.py", func(t *testing.T, target explore.Target, priority, detail string) {
		options := patientOptions()
		if priority == "high" {
			options.MinPriority = explore.High // so that the clock has no say
		}
		findings := mustCheck(t, target, options).Findings
		if len(findings) != 1 || string(findings[0].Priority) != priority || !strings.Contains(findings[0].PriorityReason+findings[0].Through, detail) {
			t.Errorf("want %s: %s, got %+v", priority, detail, findings)
		}
	})
}

func TestPriorityOfEndlessRuns(t *testing.T) {
	const source = `
def _guarded(n: int):
    while n != 0:
        n -= 1
def _broken(n: int):
    while n != 0:
        n -= 1
def guards():
    _guarded(3)
def public(n: int):
    _broken(n % 2 - 1)
`
	module := compile(t, "endless", source)
	for function, want := range map[string]explore.Priority{"_guarded": explore.Low, "_broken": explore.High, "public": explore.High} {
		result, err := explore.Terminate(t.Context(), explore.Target{Module: module, Function: function}, patientOptions())
		if err != nil || len(result.Findings) != 1 || result.Findings[0].Priority != want {
			t.Errorf("%s: want %s, got %+v, %v", function, want, result, err)
		}
	}
}

func TestReach(t *testing.T) {
	module := loadFile(t, "testdata/reach/functions.py")
	for at, line := range strings.Split(module.Text, "\n") {
		if _, want, isMarked := strings.Cut(line, "  # "); isMarked {
			result, err := explore.Reach(t.Context(), explore.Target{Module: module}, at+1, patientOptions())
			if err != nil {
				t.Fatal(err)
			}
			got := map[explore.Verdict]string{explore.Verified: "never", explore.Unknown: "unknown"}[result.Verdict]
			for _, f := range result.Findings {
				got = f.Call + f.Message
			}
			if !strings.Contains(got, want) {
				t.Errorf("line %d: want %s, got %s %s", at+1, want, got, result.Detail)
			}
		}
	}
}

// The public caller has 2³² paths, of which a search that knows nothing of the callee has to guess one.
func TestReachCarriesConditions(t *testing.T) {
	const source = `
def _flag(n: int):
    if n == 1 or n == 0x5A5A5A5B or n == 0x5A5A5A5A:
        return 1
def _shifted(n: int):
    return _flag(n + 2)
def weight(n: int):
    ones = 0
    for at in range(32):
        if n >> at & 1:
            ones += 1
    double = 2 * n
    return _shifted(double), ones
`
	options := patientOptions()
	options.Trials, options.Prove = false, false
	result, err := explore.Reach(t.Context(), explore.Target{Module: compile(t, "carried", source)}, 4, options)
	if err != nil || len(result.Findings) != 1 || result.Findings[0].Call != "weight(n=757935404)" {
		t.Errorf("got %+v, %v", result, err)
	}
}

// TestPrecondition also has CPython run each function on small inputs, to see where it really fails.
func TestPrecondition(t *testing.T) {
	type claim struct {
		Function, Condition string
		Exact               bool
	}
	var claims []claim
	eachExpectation(t, "testdata/precondition/functions.py", func(t *testing.T, target explore.Target, kind, text string) {
		result, err := explore.Precondition(t.Context(), target, patientOptions())
		if err != nil {
			t.Fatal(err)
		}
		isExact := result.Verdict == explore.Verified
		if isExact != (kind == "exact") || text != "" && result.Precondition != text {
			t.Errorf("want %s: %s, got %s: %s (%s)", kind, text, result.Verdict, result.Precondition, result.Detail)
		}
		claims = append(claims, claim{target.Function, result.Precondition, isExact})
	})
	input, err := json.Marshal(claims)
	if err != nil {
		t.Fatal(err)
	}
	cpython.Run(t, string(input), "testdata/precondition/brute_force.py")
}
