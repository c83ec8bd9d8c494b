package edit

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pinaka-go/explore"
	"pinaka-go/frontend"
)

const library = `
import os
LIMIT = 3
TABLE = {}
def half(n): return n // 2
def capped(n): return min(n, LIMIT)
def store(k): TABLE[k] = 1
def look(k): return TABLE[k]
def promised(n):
    """Takes half.

    post: _ == capped(n)
    """
class Box:
    def __init__(self): self.size = 1
    def grow(self): self.size += 2
    def read(self): return self.size
    def name(self): return "box"
`

const client = `
from library import half as halve, Box
def quarter(n): return halve(halve(n))
def boxed(box: "Box"): pass
def half(n): return "its own"
def eighth(n): return half(quarter(n))
`

func TestImpact(t *testing.T) {
	for _, c := range []struct{ old, changed, want string }{
		{"import os", "# a comment\n\nimport os, sys", ""},
		{"n // 2", "n >> 1", "half quarter eighth"},
		{"LIMIT = 3", "LIMIT = 4", "capped promised"},
		{"LIMIT = 3\n", "", "capped promised"},
		{"TABLE[k] = 1", "TABLE[k] = 2", "store look"},
		{"TABLE = {}\n", "TABLE = {}\nTABLE.update(a=1)\n", "store look"},
		{`"box"`, `"crate"`, "Box.name"},
		{"size = 1", "size = 0", "Box.__init__ Box.grow Box.read Box.name boxed"},
		{"class Box:", "class Box(dict):", "Box.__init__ Box.grow Box.read Box.name boxed"},
	} {
		var impact Impact
		edited, same := strings.Replace(library, c.old, c.changed, 1), Parse([]byte(client))
		impact.Add("library", Parse([]byte(library)), Parse([]byte(edited)))
		impact.Add("client", same, same)
		reached := append(reachedIn(t, &impact, "library", edited), reachedIn(t, &impact, "client", client)...)
		if got := strings.Join(reached, " "); got != c.want {
			t.Errorf("%q reaches %q, want %q", c.changed, got, c.want)
		}
	}
}

func TestImpactOnWhatIsNotNamed(t *testing.T) {
	const registry = "def op(f): keep(f)\ndef keep(f): OPS[f] = 1\ndef run(k): return OPS[k]\nOPS = {}\ndef other(): pass\n"
	const tests = "def test_a(n): pass\ndef test_b(): pass\ndef helper(n): pass\n"
	for _, c := range []struct{ checked, file, added, want string }{
		{registry, "m.py", "@op\ndef new(): pass", "op keep run new"},
		{registry, "m.py", "op(len)", "op keep run"},
		{registry, "plugin.py", "from m import OPS\nOPS[1] = 2", "op keep run"},
		{"@singledispatch\ndef show(x): pass\ndef use(): show(1)\n", "m.py", "@show.register\ndef _(x: int): pass", "show use _"},
		{"class A: pass\ndef size(a: A): len(a)\ndef other(): pass\n", "m.py", "class B(A):\n def __len__(self): pass", "size B.__len__"},
		{"def q(): return Q\n", "m.py", "match 0:\n case Q: pass", "q"},
		{tests, "conftest.py", "@fixture\ndef n(): pass", "test_a"},
		{tests, "conftest.py", "@fixture(autouse=True)\ndef each(): pass", "test_a test_b"},
		{tests, "m.py", "def setup_function(): pass", "test_a test_b setup_function"},
		{"class TestC:\n def test_c(self): pass\n", "m.py", " def setUp(self): pass", "TestC.test_c TestC.setUp"},
	} {
		var impact Impact
		edited := c.checked
		if c.file == "m.py" {
			edited += c.added
		} else {
			impact.Add(c.file, nil, Parse([]byte(c.added)))
		}
		impact.Add("m.py", Parse([]byte(c.checked)), Parse([]byte(edited)))
		if got := strings.Join(reachedIn(t, &impact, "m.py", edited), " "); got != c.want {
			t.Errorf("%q reaches %q, want %q", c.added, got, c.want)
		}
	}
}

func TestImpactOfOrderAndOverrides(t *testing.T) {
	const users = "def use(): return A()\ndef other(): pass\n"
	for _, c := range []struct{ old, changed, want string }{
		{"class A:\n x: int\n y: int", "class A:\n y: int\n x: int", "use"},
		{"B = 1\nA = B\nB = 2", "B = 1\nB = 2\nA = B", "use"},
		{"B = 1\nB = 2\nA = B", "B = 1\nA = B\nB = 2", "use"},
		{"def A(): pass\ndef B(): pass", "def B(): pass\ndef A(): pass", ""},
		{"class A(Thread):\n def run(self): 1", "class A(Thread):\n def run(self): 2", "A.run use"},
		{"class A(Thread):\n x = 0\n def run(self): 1", "class A(Thread):\n x = 0", "use"},
		{"class B(lib.B): pass\nclass A(B):\n def run(self): 1", "class B(lib.B): pass\nclass A(B):\n def run(self): 2", "A.run use"},
		{"class B(ABC): pass\nclass A(B):\n def run(self): 1", "class B(ABC): pass\nclass A(B):\n def run(self): 2", "A.run"},
	} {
		var impact Impact
		edited := c.changed + "\n" + users
		impact.Add("m.py", Parse([]byte(c.old+"\n"+users)), Parse([]byte(edited)))
		if got := strings.Join(reachedIn(t, &impact, "m.py", edited), " "); got != c.want {
			t.Errorf("%q reaches %q, want %q", c.changed, got, c.want)
		}
	}
}

// In each project, «old|new» is the edit, and a line of dashes begins another file. It reaches f, and spares other.
func TestImpactFromAfar(t *testing.T) {
	const box = "class Box:\n def __init__(self): self.n = 1; self.xs = [1]\ndef f(b): return b.n, b.xs\n"
	const configured = "\ndef f(): return cfg.N\n--cfg\nN = 1\n--zero\nimport cfg\ncfg.N = 0\n--one\nimport cfg\ncfg.N = 1\n--both\nimport zero"
	edit := regexp.MustCompile(`(?s)«(.*?)\|(.*?)»`)
	for _, project := range []string{
		box + "def g(b): «pass|setattr(b, 'n', 0)»",
		box + "def g(b): «pass|return b.xs»",
		box + "def g(b): «pass|heappop(b.xs)»",
		box + "def g(b): «pass|b.xs.rotate()»",
		box + "def _put(b, n): b.n = n\ndef g(b): _put(b, «1|0»)",
		"XS = [1]\ndef f(): XS[0]\ndef g():\n ys = XS\n ys.«copy|clear»()",
		"def f(x): return -x\ndef g(): f(«1|'a'»)",
		"import cfg«|, zero»" + configured,
		"import cfg«|, both»" + configured,
		"import cfg, «zero, one|one, zero»" + configured,
		"from base import A\n«|import heir»\ndef f(a: A): pass\n--base\nclass A: pass\n--heir\nfrom base import A\nclass B(A): pass",
		"class A: pass\ndef f(a: A): pass\ndef g():\n class B(A): k = «1|0»",
		"from lib import K\ndef f(): K\n--lib\nfrom «a|b» import *",
		"def ok(): «1|0»\ndef f():\n '''\n pre:\n  ok()\n '''",
		"class P:\n def k(self): «1|0»\ndef f(p: int):\n match p:\n  case P(k=v): pass",
		"class W:\n def write(self, s): «1|0»\ndef f(): print(file=W())",
		"class A:\n def __k(self): «1|0»\ndef f(a: int): a._A__k()",
		"«def f(k: int = K): pass\nK = 0|K = 0\ndef f(k: int = K): pass»",
		"«|'inv: N > 0'»\ndef f(): pass\n!",
		"«from __future__ import annotations|»\ndef f(): pass\n!",
		"K = 1\nglobals()['K'] = «1|0»\ndef f(): K\n!",
		"from lib import *\ndef f(): K\n!\n--lib\n__all__ = [«'K'|»]\nK = 1",
	} {
		var impact Impact
		var checked string
		for at, part := range strings.Split("m\n"+project, "\n--") {
			file, text, _ := strings.Cut(part, "\n")
			text, isWide := strings.CutSuffix(text, "!") // the edit bears on all of the file
			if at == 0 && !isWide {
				text += "\ndef other(b: int): return b.z + 1"
			}
			changed := edit.ReplaceAllString(text, "$2")
			if impact.Add(file+".py", Parse([]byte(edit.ReplaceAllString(text, "$1"))), Parse([]byte(changed))); at == 0 {
				checked = changed
			}
		}
		if got := reachedIn(t, &impact, "m.py", checked); !slices.Contains(got, "f") || slices.Contains(got, "other") {
			t.Errorf("%q reaches %q", project, got)
		}
	}
}

func TestImpactOfAMissingModule(t *testing.T) {
	const text = "try:\n import fast\n N = 1\nexcept ImportError:\n N = 0\ndef f(): N"
	var impact Impact
	same := Parse([]byte(text))
	impact.Add("m.py", same, same)
	impact.Add("fast.py", Parse(nil), nil)
	if len(reachedIn(t, &impact, "m.py", text)) == 0 {
		t.Error("nothing is reached")
	}
}

func reachedIn(t *testing.T, impact *Impact, file, text string) (reached []string) {
	t.Helper()
	m, err := frontend.Compile(file, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range m.Entries() {
		if impact.Reaches(file, entry.Def) {
			reached = append(reached, entry.Name)
		}
	}
	return reached
}

func TestLocalEdit(t *testing.T) {
	const text = `def f(n: int, xs):
    'Doc.'
    return abs(n + 1)

def g(x):
    return x
class Box:
    def __init__(self, n: int):
        self.items, self.n = [1], n
        self.fill()
    def fill(self):
        self.size = 1
    def read(self):
        return self.n
    def stub(self):
        pass
`
	compile := func(text string) *frontend.Module {
		m, err := frontend.Compile("m.py", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		return m
	}
	compare := func(before, after string) (*Local, bool) {
		return LocalEdit(compile(text), compile(strings.Replace(text, before, after, 1)))
	}
	for _, c := range [][3]string{
		{"n + 1", "n * 2", "shallow"},
		{"return abs(n + 1)", "m = n\n    if m:\n        m -= 1\n    return abs(m)", "shallow"},
		{"abs(n + 1)", "round(n + 1)", "local"},
		{"abs(n + 1)", "abs(n + 1, key=2)", "local"},
		{"abs(n + 1)", "abs(n + LIMIT)", "local"},
		{"return abs", "yield abs", "local"},
		{"return abs", "import os\n    return abs", "local"},
		{"self.fill()", "if n: self.fill()", "local"},
		{"Doc.", "post: _", "wide"},
		{"g(x)", "g(y)", "wide"},
		{"\n\n", "\nX = 1\n", "wide"},
		{"return self.n", "self.n = 0", "wide"},
		{"return self.n", "return self.items.pop()", "wide"},
		{"return self.n", "items = self.items; return items.pop()", "wide"},
		{"return self.n", "items = [self.n]; return items.pop()", "local"},
		{"return self.n", "return self._reset()", "wide"},
		{"return x", "class Big(Box): pass", "wide"},
		{"self.size = 1", "self.size = 1.5", "wide"},
		{"pass", "return 1", "wide"},
	} {
		got := "wide"
		if e, isLocal := compare(c[0], c[1]); isLocal {
			got = map[bool]string{true: "shallow", false: "local"}[e.IsShallow]
		}
		if got != c[2] {
			t.Errorf("the edit to %q is %s, want %s", c[1], got, c[2])
		}
	}
	e, _ := compare("return abs", "h()\n    return abs")
	if !e.Touches([]int{1}, "g") || e.Touches([]int{5}, "g") || !e.Touches(nil, "h") || e.Move(1) != 1 || e.Move(6) != 7 {
		t.Errorf("%+v", e)
	}
	if e, _ := compare("return abs", "g('text')\n    return abs"); !e.Touches([]int{5}, "") {
		t.Error("a new example does not bear on its callee")
	}
}

func TestRelocate(t *testing.T) {
	at := func(line int, prose string) *explore.Result {
		return &explore.Result{
			File: "a.py", Line: line, DetailFile: "a.py", DetailLine: line, Detail: prose, UnreachableLines: []int{line},
			Findings: []explore.Finding{{File: "b.py", Line: 3, Message: "line 3", Trace: []explore.Step{{File: "a.py", Line: line}}}},
			Refusals: []explore.Refusal{{File: "a.py", Line: line}},
		}
	}
	r := at(3, "at line 3, as at a.py:3 and b.py:3")
	Relocate(r, func(file string, line int) (string, int) {
		if file == "a.py" {
			line += 2
		}
		return file, line
	})
	if want := at(5, "at line 5, as at a.py:5 and b.py:3"); !reflect.DeepEqual(r, want) {
		t.Errorf("%+v", r)
	}
}
