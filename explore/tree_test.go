package explore_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"pinaka-go/explore"
	"pinaka-go/frontend"
	"pinaka-go/testdata/casefile"
)

var sampling = explore.AuditOptions{Samples: 40, Seed: 1}

func mustGrow(t *testing.T, target explore.Target, options explore.Options) (*explore.Result, *explore.ExecutionTree) {
	t.Helper()
	result, tree, err := explore.Tree(t.Context(), target, options)
	if err != nil || tree == nil {
		t.Fatalf("%v, %+v", err, result)
	}
	return result, tree
}

func mustAudit(t *testing.T, target explore.Target, options explore.Options) (*explore.Result, *explore.AuditReport) {
	t.Helper()
	result, report, err := explore.Audit(t.Context(), target, options, sampling)
	if err != nil || report == nil {
		t.Fatalf("%v, %+v", err, result)
	}
	return result, report
}

func entry(t *testing.T, source string) explore.Target {
	t.Helper()
	return explore.Target{Module: compile(t, "f.py", source), Function: "f"}
}

func TestAuditCases(t *testing.T) {
	for _, c := range casefile.ReadAll(t, "audit") {
		t.Run(c.Name, func(t *testing.T) {
			result, _ := mustAudit(t, c.Target, c.Options)
			c.Judge(t, result)
		})
	}
}

// TestLeaves holds each function of leaves.py to its docstring, and has the audit confirm that.
func TestLeaves(t *testing.T) {
	module, err := frontend.Load("testdata/tree/leaves.py")
	if err != nil {
		t.Fatal(err)
	}
	options := patientOptions()
	options.Unroll = 2
	for _, e := range module.Entries() {
		t.Run(e.Name, func(t *testing.T) {
			target := explore.Target{Module: module, Function: e.Name}
			_, tree := mustGrow(t, target, options)
			var got []string
			for _, leaf := range slices.DeleteFunc(tree.Leaves(), (*explore.Node).IsInfeasible) {
				got = append(got, leaf.PathCondition()+": "+cmp.Or(leaf.Value, leaf.Exception, string(leaf.Status)))
				if leaf.Example == nil {
					t.Errorf("no example of %s", leaf.PathCondition())
				}
			}
			want := strings.Split(strings.TrimSpace(string(e.Code.Doc)), "\n    ")
			if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
				t.Errorf("got\n%s", strings.Join(got, "\n"))
			}
			if result, report := mustAudit(t, target, options); result.Verdict != explore.Verified || report.Unwritten > 0 {
				t.Errorf("the audit gives %s: %s %+v, %+v", result.Verdict, result.Detail, result.Findings, report)
			}
		})
	}
}

func TestNodesHoldStatementsAndStores(t *testing.T) {
	_, tree := mustGrow(t, entry(t, `
def g(a):
    return a + 1
def f(x: int):
    while True:
        y = g(x)
        [z for z in (1, 2)]
        break
`), patientOptions())
	var got []string
	for _, n := range tree.Nodes[1:] {
		line := cmp.Or(n.Statement, n.Value) + "|" + n.Completion + n.Note
		for _, v := range n.Store {
			line += "|" + v.Name + "=" + v.Value
		}
		got = append(got, line)
	}
	want := []string{
		"while True:||x=x", "y = g(x)||x=x", "return a + 1|return|a=x", "y = g(x)|g has returned x + 1|x=x",
		"[z for z in (1, 2)]||x=x|y=x + 1", "break|break|x=x|y=x + 1", "None||x=x|y=x + 1",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAnEndlessTreeIsCut(t *testing.T) {
	for _, body := range []string{"while n > 0:\n        n -= 1", "while True:\n        pass"} {
		result, tree := mustGrow(t, entry(t, "def f(n: int):\n    "+body+"\n"), patientOptions())
		if result.Reason != explore.Bound || result.Paths.Cut == 0 || len(tree.Nodes) > 600 {
			t.Errorf("%d nodes, and %+v", len(tree.Nodes), result)
		}
	}
}

func TestAnApproximateLeafIsNotCalledPrecise(t *testing.T) {
	target := entry(t, "def f(a: str, b: str):\n    return 1 if hash(a) > 0 else 2\n")
	if _, tree := mustGrow(t, target, patientOptions()); tree.Leaves()[len(tree.Leaves())-1].Inexact == "" {
		t.Error("the leaf passes for exact")
	}
	result, report := mustAudit(t, target, patientOptions())
	if result.Verdict != explore.Unknown || report.Precise.Gap == "" || report.Exhaustive.Gap == "" {
		t.Errorf("%s, %+v", result.Verdict, report)
	}
}

// TestFollowTurnsEachBranch runs each input that Follow suggests: it must go the same way up to its branch, and then not.
func TestFollowTurnsEachBranch(t *testing.T) {
	target := entry(t, `
def f(xs: list[int], limit: int):
    total = 0
    for x in xs:
        if x < 0:
            continue
        total += x
    return total // limit if total > limit else 0
`)
	follow := func(call string) []explore.Branch {
		_, trail, err := explore.Follow(t.Context(), target, patientOptions(), explore.Call{Expression: call})
		if err != nil || trail.Unfinished != "" {
			t.Fatal(err, trail)
		}
		return slices.DeleteFunc(trail.Branches, func(b explore.Branch) bool { return b.Forced })
	}
	branches := follow("f([3, -1, 4], 2)")
	if len(branches) != 9 {
		t.Fatalf("got %+v", branches)
	}
	for at, branch := range branches {
		turned := follow(branch.Other.Call)
		for i := range at + 1 {
			if (turned[i].Condition == branches[i].Condition) == (i == at) {
				t.Errorf("%s, for branch %d, has %s as its branch %d", branch.Other.Call, at, turned[i].Condition, i)
			}
		}
	}
}

func TestAFailingLeafMayHaveNoBuildableInput(t *testing.T) {
	result, tree := mustGrow(t, entry(t, `
class Pair:
    def __init__(self):
        self.items = [0, 1]
def f(pair: Pair):
    return pair.items[1]
`), patientOptions())
	if result.Verdict != explore.Unknown || result.Paths.Raised != 1 || len(tree.Leaves()) != 2 {
		t.Errorf("%d leaves, and %+v", len(tree.Leaves()), result)
	}
}
