package identical_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pinaka-go/explore/internal/identical"
	"pinaka-go/frontend"
)

// write makes a version from text in which `-- name` starts another file, and returns its main.py.
func write(t *testing.T, text string) *frontend.Module {
	t.Helper()
	folder := t.TempDir()
	for file := range strings.SplitSeq("main.py\n"+strings.ReplaceAll(text, ";;", "\n"), "\n-- ") {
		name, source, _ := strings.Cut(file, "\n")
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(source+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	module, err := frontend.Load(filepath.Join(folder, "main.py"))
	if err != nil {
		t.Fatal(err)
	}
	return module
}

// In each program, <a|b> is a in the old version and b in the new one.
func expect(t *testing.T, want bool, programs string) {
	for program := range strings.Lines(strings.TrimSpace(programs)) {
		before, rest, _ := strings.Cut(strings.TrimSpace(program), "<")
		edit, after, _ := strings.Cut(rest, ">")
		old, changed, _ := strings.Cut(edit, "|")
		if identical.Compare(write(t, before+old+after), write(t, before+changed+after), nil, "").Holds("f") != want {
			t.Errorf("want %v of %s", want, program)
		}
	}
}

func TestEditsOutOfReach(t *testing.T) {
	expect(t, true, `
		import os, sys;;def f(): return os.path.join(sys.argv[0])
		<|# A comment.;;;;>def f(): return 1
		def g(): return <1|2>;;def f(): return 1
		N = 1;;def g(): return N + <1|2>;;def f(): return N
		<|def g(xs: list[int], n=0): pass;;>def f(): return 1
		def g(): return <1|2>;;def h(): return g();;def f(): return 1
		def g(): return <1|2>;;def f(): return 1;;if __name__ == '__main__': g()
		__all__ = ["f", "g"];;def g(): return <1|2>;;def f(): return 1
		from lib import g, h;;def f(): return h();;-- lib.py;;def h(): pass;;def g(): return <1|2>
		def f(): return 1;;-- lib.py;;N = <1|2>`)
}

func TestEditsWithinReach(t *testing.T) {
	const g = ";;def g(): return <1|2>"
	for _, user := range []string{
		"def f(): return g()", "def h(): return g();;def f(): return h()", "def f(): return globals()[chr(103)]()",
		"def f(): return eval(chr(103))()", "def f(): return f.__globals__[chr(103)]()", "class C:;; def m(self): return g();;def f(c): return c.m()",
		"import main;;def f(): return main.g()", "import main;;def f(name): return getattr(main, name)()",
		"def f():;; from main import g as h;; return h()", "import main;;def f():;; match main:;;  case object(g=h): return h()",
		"from builtins import eval as run;;def f(text): return run(text)", "def __getattr__(name): return g;;def f(): pass",
	} {
		expect(t, false, user+g)
	}
	expect(t, false, `
		def f(): return <1|2>
		def f(n=<1|2>): return n
		N = <1|2>;;def f(): return N
		def g(): return <1|2>;;N = g();;def f(): return N
		def g(): return <1|2>;;def f(n=g()): return n
		T = [];;def g(n=T.append(<1|2>)): pass;;def f(): return T
		<|def g(n: Missing): pass;;>def f(): return 1
		T = [];;@T.append;;def g(): return <1|2>;;def f(): return T[0]()
		@<staticmethod|classmethod>;;def f(): return 1
		@<str|repr>;;class C: pass;;def f(): return C
		<|def len(x): return 0;;>def f(): return len("a")
		<def f(): return 1;;f = 2|f = 2;;def f(): return 1>
		n = 0;;def g():;; global n;; n += <1|2>;;def f(): return n
		T = [];;def g(): T.append(<1|2>);;def f(): return T
		def f(): return open(__file__ + ".txt").read()
		import importlib;;def f(): return importlib.import_module("lib").N;;-- lib.py;;N = <1|2>
		import sys;;sys.path.append("more");;import lib;;def f(): return lib.N;;-- more/lib.py;;N = <1|2>
		import sys as s;;s.path.append("more");;import lib;;def f(): return lib.N;;-- more/lib.py;;N = <1|2>
		from lib import *;;def f(): return g();;-- lib.py;;def g(): return <1|2>
		from lib import g;;def f(): return 1;;-- lib.py;;<def g(): pass|>
		def f():;; import lib;; return lib.N;;-- lib.py;;from deep import N;;-- deep.py;;N = <1|2>
		from pkg import a;;def f(): return a.N;;-- pkg/__init__.py;;;;-- pkg/a.py;;from .b import N;;-- pkg/b.py;;N = <1|2>
		from pkg import *;;def f(): return a.N;;-- pkg/__init__.py;;__all__ = ["a"];;-- pkg/a.py;;N = <1|2>
		import pkg.a;;def f(): return 1;;-- pkg/a.py;;;;-- pkg/__init__.py;;<|raise KeyError>
		import random;;def f(): return random.random()<|;;-- random.py;;def random(): return 4>
		import lib;;def f(): return 1<;;-- lib.py;;pass|>`)
}
