package explore_test

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"pinaka-go/explore"
	"pinaka-go/testdata/casefile"
	"pinaka-go/testdata/cpython"
)

func mustTerminate(t *testing.T, target explore.Target, options explore.Options) *explore.Result {
	t.Helper()
	result, err := explore.Terminate(t.Context(), target, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestTerminationCases(t *testing.T) {
	explanations := map[string]string{
		"termination/halving":           "line 7: `hi - lo` is non-negative and falls",
		"termination/two_measures":      "`(outer, inner)` falls in lexicographic order",
		"termination/stalls_after_four": "from `y > 3`",
		"termination/stuck_search":      "its state repeats",
		"termination/open_problem":      "out of time",
	}
	for _, c := range casefile.ReadAll(t, "termination", "verdicts") {
		if c.Command != "terminate" {
			continue
		}
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			result := mustTerminate(t, c.Target, c.Options)
			c.Judge(t, result)
			if said := fmt.Sprint(result.Proof, result.Findings, result.Detail); !strings.Contains(said, explanations[c.Name]) {
				t.Errorf("got %s, want %q", said, explanations[c.Name])
			}
		})
	}
}

// terminateBriefly leaves little time. That can only turn an answer into Unknown, which is never wrong.
func terminateBriefly(t *testing.T, source string) *explore.Result {
	t.Helper()
	options := explore.DefaultOptions()
	options.Timeout = 600 * time.Millisecond
	return mustTerminate(t, explore.Target{Module: compile(t, "f.py", source), Function: "f"}, options)
}

// Each of these has an endless run that lies deep, or that a careless proof would miss. A | is a line break.
var planted = map[string]string{
	"a step that is skipped once":    "i = 0|while i < n:| if i != 10**6: i += 1",
	"a clock that keeps rising":      "import time|while (now := time.time_ns()) > n: n = now",
	"a reset":                        "i = 0|while i < n:| i += 1| if i == 10**6: i = 0",
	"a bound that moves":             "i = 0|while i < n:| i += 1| if i > 10**6: n += 1",
	"a write through an alias":       "box = [n]|same = box|while box[0] > 0:| box[0] -= 1| if box[0] == 10**6: same[0] += 1",
	"a write in a callee":            "def undo():| nonlocal n| if n == 10**6: n += 1|while n > 0:| n -= 1| undo()",
	"a list that grows late":         "for x in xs:| if len(xs) > 10**3: xs.append(x)",
	"a fresh bound in each round":    "i = 0|while i < nondet_int(): i += 1",
	"an inner loop's result":         "i = 0|while True:| j = 0| while j <= i + n: j += 1| if j <= i: break| i += 1",
	"an item that is rewritten":      "i = 0|while i < xs[0]:| i += 1| if i > 10**6: xs[0] += 1",
	"two measures that trade":        "m = 10**6|while n > 0 and m > 0:| if nondet_bool(): n, m = n - 1, m + 1| else: n, m = n + 1, m - 1",
	"a measure without a floor":      "while n != -10**6: n -= 1",
	"an exception that is caught":    "while n > 0:| try: n -= 1 + 0 // (n - 10**6)| except ZeroDivisionError: pass",
	"a key that never comes":         "d = {(5, 5): 0}|while (0, 1) not in d and nondet_bool():| assume((n, 5) not in d)| d[n, 5] = 0| n += 1",
	"a float that stops falling":     "x = 1.0 * n|while x > 0: x -= 1",
	"a builtin's loop":               "def g():| i = 0| while i != n:|  yield i|  i += 1|if n >= -10**6: return|sum(g())",
	"a recursion that steps back":    "def g(k): return k <= 0 or g(k if k == 10**6 else k - 1)|g(n)",
	"the second recursive call":      "def g(k):| if k > 0:|  g(k - 1)|  if k == 10**6: g(k)|g(n)",
	"a recursion through another":    "def g(k): return k <= 0 or h(k - 1)|def h(k): return g(k + (k == 10**6))|g(n)",
	"a loop within a recursion":      "def g(k):| while k == 10**6: pass| if k > 0: g(k - 1)|g(n)",
	"a broken precondition hides it": "def g(k):| 'pre: k < 10**6'|g(n)|while n >= 10**6: pass",
}

// These stop, but only after far more steps than any probe takes.
var slow = map[string]string{
	"a far assumption":            "i = 0|while True:| for j in range(i): pass| i += 1| assume(i < 10**12)",
	"a far exit of an inner loop": "i = 0|while True:| i += 1| for j in range(i):|  if j == 10**12: return",
	"a large set":                 "seen = set()|while len(seen) < 10**12: seen.add(len(seen))",
	"a far item":                  "ys = [10**12]|for y in ys:| if y > 0: ys.append(y - 1)",
	"a far exit":                  "while n < 10**12: n += 1",
	"a far exception":             "i = 0|while True:| i += 1| 1 // (i - 10**12)",
	"a far overflow":              "i = 1|while True:| i += 1| i * 1.0",
	"a far base case":             "def g(k): return k > 10**12 or g(k + 1)|g(0)",
	"a long list":                 "while len(xs) < 10**12: xs.append(0)",
	"a far exit among choices":    "i = 0|while nondet_bool() and i * i != 10**24: i += 1",
	"a choice that must grow":     "i = 0|while i < 10**12 and nondet_int() > i: i += 1",
	"a far remainder":             "i = 1|while i % (10**12 + 39): i += 2",
	"a slow overtaker":            "a, b = 0, 10**12|while a < b: a, b = a + 3, b + 2",
}

func TestPlantedRunsAreNotMisjudged(t *testing.T) {
	for wrong, programs := range map[explore.Verdict]map[string]string{explore.Verified: planted, explore.Failed: slow} {
		for name, body := range programs {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				source := "def f(n: int, xs: list[int]):\n " + strings.ReplaceAll(body, "|", "\n ") + "\n"
				result := terminateBriefly(t, source)
				if result.Verdict == wrong {
					t.Errorf("%s: %v %v", result.Verdict, result.Proof, result.Findings)
				}
			})
		}
	}
}

// judgeRuns prints each call that does not end as it is said to. With steps of at most 3 and starts
// within 6, a loop that stops does so within a few hundred iterations.
const judgeRuns = `
def stops(source, call):
    scope = {}
    exec(source.replace("while ", "for _ in range(3000):\n  if not (").replace(":#", "): return True"), scope)
    return eval(call, scope)
for source, calls, expected in jobs:
    for call in calls or [f"f({x}, {y})" for x in range(-6, 7) for y in range(-6, 7)]:
        if bool(stops(source, call)) != expected:
            print(call, "stops" if not expected else "runs on", source, sep="\n")
            break
`

func TestRandomLoopsAgreeWithCPython(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	var jobs []string
	var verdicts []explore.Verdict
	for range randomLoops {
		source := randomLoop(random)
		result := terminateBriefly(t, source)
		switch verdicts = append(verdicts, result.Verdict); result.Verdict {
		case explore.Verified:
			jobs = append(jobs, fmt.Sprintf("(%q, None, True)", source))
		case explore.Failed:
			jobs = append(jobs, fmt.Sprintf("(%q, [%q], False)", source, result.Findings[0].Call))
		}
	}
	if !slices.Contains(verdicts, explore.Verified) || !slices.Contains(verdicts, explore.Failed) {
		t.Errorf("the verdicts are one-sided: %v", verdicts)
	}
	python := exec.CommandContext(t.Context(), cpython.Path(t), "-")
	python.Stdin = strings.NewReader("jobs = [" + strings.Join(jobs, ",\n") + "]" + judgeRuns)
	if out, err := python.CombinedOutput(); err != nil || len(out) > 0 {
		t.Errorf("%v\n%s", err, out)
	}
}

const randomLoops = 30

func randomLoop(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	test := func() string {
		return pick("x", "y", "x + y", "x - y") + pick(" > ", " > ", " >= ", " < ", " != ") + pick("0", "1", "-2", "5")
	}
	step := func() string {
		return pick("x -= 1", "x -= 2", "y -= 1", "x += 1", "y += 3", "x //= 2", "x, y = y, x - 1", "x -= y", "y = -y", "x = x % 3 - 1", "y = x")
	}
	return fmt.Sprintf("def f(x: int, y: int):\n while %s%s:#\n  %s\n  if %s: %s\n  else: %s\n",
		test(), pick("", " and "+test()), step(), pick(test(), "x % 2"), step(), pick(step(), "pass"))
}
