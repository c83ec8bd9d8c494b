package change_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pinaka-go/explore/internal/change"
	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// analyse imports a source, and hands its analysis to check while the heap is as the import left it.
func analyse(t *testing.T, source string, check func(a *change.Analysis, global func(string) object.Value)) {
	t.Helper()
	module, err := frontend.Compile("subject.py", []byte(source+"\ndef entry(): pass\n"))
	if err != nil {
		t.Fatal(err)
	}
	terms := term.NewTable()
	solver := incremental.New(t.Context(), terms, incremental.Options{})
	defer solver.Close()
	m := machine.New(t.Context(), terms, solver, machine.Options{Unroll: -1})
	program, err := entry.Load(m, entry.Target{Module: module, Function: "entry"})
	if err != nil {
		t.Fatal(err)
	}
	analysis := change.Analyse(m.Context, []change.Source{{Module: program.Main, Code: module.Code}})
	check(analysis, func(name string) object.Value { return program.Main.Get(m.Context, name) })
}

// Each change is written as its variable, and the lines that may change it.
func TestChanges(t *testing.T) {
	for _, test := range []struct{ name, source, want string }{
		{"a read", "xs = [1]\ndef f(): return xs[0] + len(xs)", ""},
		{"a change during the import", "xs = []\nxs.append(1)", ""},
		{"a local of the same name", "xs = []\ndef f():\n xs = []\n xs.append(1)", ""},
		{"a copy", "xs = []\ndef f(): list(xs).append(1)", ""},
		{"a global statement", "s = ''\ndef f():\n global s\n s = 'a'", "s 4"},
		{"a counter", "n = 0\ndef f():\n global n\n n += 1", "n 4 stays an int"},
		{"a method", "xs, ys = [], []\ndef f(): xs.append(len(ys))", "xs 2"},
		{"two sites", "d = {}\ndef f(): d[1] = 2\ndef g(): del d[1]", "d 2 3"},
		{"an alias", "xs = []\ndef f():\n ys = xs\n ys.clear()", "xs 4"},
		{"an argument", "xs = []\ndef put(to): to.append(1)\ndef f(): put(xs)", "xs 2"},
		{"an argument of unseen code", "import lib\nxs = []\ndef f(): lib.tools.drain(xs)", "xs 3"},
		{"an argument of what a function imports", "xs = []\ndef f():\n from lib import drain\n drain([xs])", "xs 4"},
		{"a constant given to unseen code", "import lib\nxs, ys = (1, 2), []\ndef f(): lib.use(xs, len(ys))", ""},
		{"an argument of a model that a function imports", "xs = []\ndef f():\n import math\n from math import prod\n math.fsum(xs), prod(xs)", ""},
		{"a result", "xs = []\ndef get(): return xs\ndef f(): get().pop()", "xs 3"},
		{"a library's function", "import heapq\nxs = []\ndef f(): heapq.heappush(xs, 1)", "xs 3"},
		{"a default", "def f(seen=[]): seen.append(1)", "the default of seen in f 1"},
		{"a class's attribute", "class C:\n a = b = ''\ndef f(): C.a = 'a'", "C.a 3"},
		{"an instance's field", "class C:\n def put(self): self.a = 'a'\nc = C()\nc.a = ''", "c.a 2"},
	} {
		t.Run(test.name, func(t *testing.T) {
			analyse(t, test.source, func(a *change.Analysis, _ func(string) object.Value) {
				var changes []string
				for _, found := range a.Changes {
					text := found.Variable
					for _, site := range found.Sites {
						text += fmt.Sprint(" ", site.Line)
					}
					if found.StaysInt {
						text += " stays an int"
					}
					changes = append(changes, text)
				}
				slices.Sort(changes)
				if got := strings.Join(changes, "; "); got != test.want {
					t.Errorf("got %q, want %q, in\n%s", got, test.want, test.source)
				}
			})
		})
	}
}

func TestAssignments(t *testing.T) {
	const source = `
class C:
    def __init__(self): self.first = self.reset = self.dropped = 0
    def clear(self):
        self.reset = None
        del self.dropped
class D:
    def __init__(self): self.other = 0
def f(x): x.anywhere = 1`
	analyse(t, source, func(a *change.Analysis, global func(string) object.Value) {
		for name, want := range map[string]object.Assignment{
			"first":    {Possible: true, Seen: true},
			"reset":    {Possible: true, Seen: true, Later: true, None: true},
			"dropped":  {Possible: true, Seen: true, Later: true, Deleted: true},
			"anywhere": {Possible: true, Later: true},
			"other":    {},
		} {
			if got := a.Assigned(global("C").(*object.Type), name); got != want {
				t.Errorf("C.%s: %+v, want %+v", name, got, want)
			}
		}
	})
}
