package tree

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"pinaka-go/explore/internal/entry/entrytest"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/incremental/term"
)

const ratio = `
def f(x: int, y: int):
    q = x // y
    if q > 2:
        if y == 0:
            return -1
        q -= 2
    return q
`

// record follows every path of f, depth first.
func record(t *testing.T, source string, maxNodes int) *Tree {
	t.Helper()
	program := entrytest.Load(t, "f.py", source, "f")
	var waiting []*machine.State
	watcher := &machine.Watcher{Forked: func(_, sibling *machine.State, _ *term.Term) { waiting = append(waiting, sibling) }}
	recorder := NewRecorder(t.Context(), program, watcher, Options{
		MaxNodes: maxNodes, IsFailure: func(o machine.Outcome) bool { return o.Status != machine.Returned },
	})
	waiting = append(waiting, recorder.Start(program.Start(watcher)))
	for len(waiting) > 0 && !recorder.IsFull() {
		s := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		for s.Status == machine.Running {
			program.Machine.Run(s, 1000)
		}
		recorder.Ended(s)
	}
	return recorder.Finish("the test has stopped it")
}

func leafThatReturns(t *testing.T, tree *Tree, value string) *Node {
	t.Helper()
	at := slices.IndexFunc(tree.Nodes, func(n *Node) bool { return n.Value == value })
	if at < 0 {
		t.Fatalf("no leaf returns %s", value)
	}
	return tree.Nodes[at]
}

func audit(t *testing.T, tree *Tree) *Audit {
	t.Helper()
	report, err := tree.Audit(t.Context(), AuditOptions{Samples: 20, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestLeavesHaveConditionsAndValues(t *testing.T) {
	var got []string
	for _, leaf := range record(t, ratio, 100).Leaves() {
		got = append(got, leaf.PathCondition()+": "+cmp.Or(leaf.Value, leaf.Exception, string(leaf.Status)))
	}
	want := []string{
		"y == 0: ZeroDivisionError",
		"y != 0 and x // y > 2 and y == 0: pruned",
		"y != 0 and x // y > 2: x // y - 2",
		"y != 0 and x // y <= 2: x // y",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestConditionsAreWrittenSimply(t *testing.T) {
	for _, c := range []struct{ parameters, test, want string }{
		{"x: int", "x > 0 and x > 5 and x != 6", "x > 6"},
		{"x: int", "x >= 3 and x <= 3", "x == 3"},
		{"x: int, y: int", "x > 0 and y > 0 and x > y", "y > 0 and x > y"},
		{"len: int, xs: list[int]", "xs", "__import__('builtins').len(xs) != 0"},
		{"v: int, xs: list[int]", "v in xs", "v in xs"},
		{"v: int, xs: list[int]", "v not in xs", "v not in xs"},
		{"xs: list[int]", "-3 in xs", "-3 in xs"},
		{"b: bool, xs: list[bool]", "b in xs", "b in xs"},
		{"i: int, xs: list[int]", "i in xs", "i in xs"},
		{"k: int, d: dict[int, int]", "k in d", "k in d"},
		{"k: str, d: dict[str, int]", "k not in d", "k not in d"},
		{"w: str, ws: list[str]", "w in ws", "w in ws"},
		{"s: str", "'a' in s", "'a' in s"},
		{"v: int, t: tuple[list[int], int]", "v in t[0]", "v in t[0]"},
		{"v: int, xs: list[int]", "v + 1 in xs", "any(v == xs[i] - 1 for i in range(len(xs)))"},
	} {
		t.Run(c.test, func(t *testing.T) {
			tree := record(t, "def f("+c.parameters+"):\n if "+c.test+": return 1\n return 0\n", 100)
			if got := leafThatReturns(t, tree, "1").PathCondition(); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestAuditAcceptsATrueTree(t *testing.T) {
	report := audit(t, record(t, ratio, 100))
	if report.Exhaustive != (Property{}) || report.Precise != (Property{}) || report.Finished != 3 || report.Compared < 3 {
		t.Errorf("got %+v", report)
	}
}

func TestAuditRefutesAFalseTree(t *testing.T) {
	for _, c := range []struct {
		name   string
		damage func(*Tree, *Node)
		want   string
	}{
		{"a leaf is lost", func(tree *Tree, leaf *Node) { tree.Nodes = slices.Delete(tree.Nodes, leaf.ID, leaf.ID+1) }, "it lies under no leaf"},
		{"a condition is too weak", func(_ *Tree, leaf *Node) { leaf.conjuncts = leaf.conjuncts[:1] }, "it lies under two leaves"},
		{"a value is wrong", func(_ *Tree, leaf *Node) { leaf.ending.data[0].Value = "x // y + 1" }, "the leaf says __return__ is x // y + 1"},
		{"an exception is wrong", func(_ *Tree, leaf *Node) { leaf.Exception = "KeyError" }, "the leaf says KeyError"},
	} {
		t.Run(c.name, func(t *testing.T) {
			tree := record(t, ratio, 100)
			c.damage(tree, leafThatReturns(t, tree, "x // y"))
			report := audit(t, tree)
			if fault := cmp.Or(report.Exhaustive.Fault, report.Precise.Fault); fault == nil || !strings.HasPrefix(fault.Message, c.want) {
				t.Errorf("got %+v", fault)
			}
		})
	}
}

func TestAFullTreeIsCutAndNotExhaustive(t *testing.T) {
	tree := record(t, "def f(n: int):\n while n > 0: n -= 1\n", 10)
	if fault := audit(t, tree).Exhaustive.Fault; fault == nil || fault.Leaf == nil || fault.Leaf.Status != Cut {
		t.Errorf("got %+v", fault)
	}
}

func TestObligationsTellWhichAreRefuted(t *testing.T) {
	all := record(t, ratio, 100).Obligations()
	if len(all) != 2 || all[0].Claim != "no ZeroDivisionError" || !all[0].Refuted || all[1].Claim != "never y == 0" || all[1].Refuted {
		t.Errorf("got %+v", all)
	}
}

func TestEachCheckIsAnObligation(t *testing.T) {
	const source = "def f(x: int):\n assert(abs(x) >= 0)\n y = abs(x)\n invariant(y >= 0)\n __ESBMC_assert(y > -1, 'no')\n z = invariant\n" +
		" from esbmc import esbmc_assert\n esbmc_assert(y > -2)\n"
	var got []string
	for _, o := range record(t, source, 100).Obligations() {
		got = append(got, o.Claim)
	}
	if want := []string{"assert(abs(x) >= 0)", "invariant(y >= 0)", "__ESBMC_assert(y > -1, 'no')", "esbmc_assert(y > -2)"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestFollowGivesAnInputForEachOtherSide(t *testing.T) {
	path, err := Follow(t.Context(), entrytest.Load(t, "f.py", ratio, "f"), "f(9, 2)", nil)
	if err != nil {
		t.Fatal(err)
	}
	if path.Condition != "y != 0 and x // y > 2" || len(path.Branches) != 3 {
		t.Fatalf("got %+v", path)
	}
	if first, last := path.Branches[0], path.Branches[2]; first.Other.Call != "f(x=0, y=0)" || !last.Forced || last.Other != nil {
		t.Errorf("got %+v and %+v", first, last)
	}
}
