package explore_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"pinaka-go/explore"
)

var everyCase = flag.Bool("merge-all", false, "run every case under Merge, not just those of the language")

func TestMergingKeepsTheVerdicts(t *testing.T) {
	for _, c := range checkCases(t, "*") {
		if folder, _, _ := strings.Cut(c.Name, "/"); !*everyCase && folder != "core" && folder != "python" {
			continue
		}
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			c.Options.Merge = true
			c.JudgeVerdict(t, mustCheck(t, c.Target, c.Options))
		})
	}
}

func TestMergingJoins(t *testing.T) {
	for name, step := range map[string]string{
		"a statement":      "if xs[i] > 0: n += 1",
		"an expression":    "n += 1 if xs[i] > 0 else 0",
		"a short circuit":  "if xs[i] > 0 and xs[i] < 9 or xs[i] == -3: n += 1",
		"a callee":         "n += sign(xs[i])",
		"a continue":       "if xs[i] <= 0: continue\n        n += 1",
		"a list's item":    "if xs[i] > 0: box[0] += 1",
		"a dict's item":    "if xs[i] > 0: table['n'] += 1",
		"a class's field":  "if xs[i] > 0: Tally.n += 1",
		"a symbolic store": "if xs[i] > 0 and i < 8: xs[i] = 0",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			source := "class Tally:\n    n = 0\ndef sign(x):\n    if x > 0: return 1\n    return 0\n" +
				"def f(xs: list[int]):\n    if len(xs) != 24: return\n    n, box, table = 0, [0], {'n': 0}\n    Tally.n = 0\n" +
				"    for i in range(24):\n        " + step + "\n    assert n + box[0] + table['n'] + Tally.n <= 24\n"
			result := checkMerged(t, source, true)
			if result.Verdict != explore.Verified || result.Paths.Returned > 2 {
				t.Errorf("%s on %d paths: %s", result.Verdict, result.Paths.Returned, result.Detail)
			}
		})
	}
}

// TestMergingAgreesOnRandomPrograms compares all the findings, of which each has been replayed.
func TestMergingAgreesOnRandomPrograms(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for range 150 {
		source := randomBranches(random)
		lines := func(merge bool) (found []string) {
			result := checkMerged(t, source, merge)
			for _, finding := range result.Findings {
				found = append(found, fmt.Sprint(finding.Line, finding.Kind))
			}
			return append(found, string(result.Verdict))
		}
		if single, merged := lines(false), lines(true); fmt.Sprint(single) != fmt.Sprint(merged) {
			t.Fatalf("single paths give %v, merged ones %v:\n%s", single, merged, source)
		}
	}
}

func randomBranches(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	value := func() string {
		return pick("a", "b", "n", "p[0]", "q[0]", "d['k']", "t[0]", "len(p)", "g", "get()", "1", "2")
	}
	test := func() string {
		return pick(value()+" < "+value(), "a > "+value(), "b == "+value(), "p is q", "s == 'x'", "a > 0 and b > 0")
	}
	action := func() string {
		return pick("n += 1", "n = "+value(), "p[0] = "+value(), "q[0] += 1", "q = p", "q = [n]", "p, q = q, p", "p.append(n)",
			"d['k'] = "+value(), "t = (n, p)", "t[1][0] = 2", "s = 'y'", "g += 1", "n = next(it, 0)", "hidden[a % 2][0] += 1")
	}
	source := "g = 0\ndef f(a: int, b: int):\n    global g\n    n, p, q, d, s = 0, [0], [1], {'k': 0}, 'x'\n" +
		"    t, get, it, hidden = (0, [0]), lambda: n, (i + n for i in range(3)), [p, [0]]\n"
	for range 4 {
		source += fmt.Sprintf("    if %s: %s\n    else: %s\n", test(), action(), pick("pass", action()))
	}
	for range 4 {
		source += fmt.Sprintf("    assert %s\n", pick(value()+" != "+value(), value()+" < 3", "p is not q", "s == 'x'", "hidden[0][0] < 1"))
	}
	return source
}

func checkMerged(t *testing.T, source string, merge bool) *explore.Result {
	t.Helper()
	options := patientOptions()
	options.Merge, options.Prove, options.Trials, options.AllFindings = merge, false, false, true
	return mustCheck(t, explore.Target{Module: compile(t, "f.py", source), Function: "f"}, options)
}
