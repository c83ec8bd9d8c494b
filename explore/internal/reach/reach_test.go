package reach

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"pinaka-go/frontend"
)

const source = `
def _guarded(n): pass
def _aliased(n): pass
def _stored(n): pass
def public(a, b): _guarded(b)
class _Hidden:
    def method(self): _guarded(1)
def _pair(n, step=2): pass
def plain(a): double = 2 * a; _pair(double)
def twice(a, b): _pair(a, b); _pair(n=b)
def changes(a, b): a += 1; _pair(a, b)
def calls(a): _pair(a.pop(), a.pop())
offered = _aliased
HOOKS = [_stored]
class _Mixin:
    def _hook(self): pass
class Mixed(_Mixin, elsewhere.Base): pass
`

func project(t *testing.T) (*Project, func(string) Function) {
	file := filepath.Join(t.TempDir(), "prog.py")
	if err := os.WriteFile(file, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	m, err := frontend.Load(file)
	if err != nil {
		t.Fatal(err)
	}
	return NewProject(m, m.Finder(nil)), func(name string) Function { return Function{Module: m, Name: name} }
}

func TestWhatIsPublic(t *testing.T) {
	p, function := project(t)
	for name, want := range map[string]bool{"public": true, "_aliased": true, "_guarded": false, "_Hidden.method": false} {
		if got := p.IsPublic(function(name)); got != want {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestCallers(t *testing.T) {
	p, function := project(t)
	callers, escape := p.Callers(function("_guarded"))
	var names []string
	for _, caller := range callers {
		names = append(names, caller.Name)
	}
	if slices.Sort(names); !slices.Equal(names, []string{"_Hidden.method", "public"}) || escape != "" {
		t.Errorf("the callers are %q; %s", names, escape)
	}
	if _, escape := p.Callers(function("_stored")); escape == "" {
		t.Error("a function that is stored in a list does not escape")
	}
	if passed := function("public").Passes(function("_guarded")); !slices.Equal(passed, []string{"n"}) {
		t.Errorf("it passes %v", passed)
	}
}

func TestHoist(t *testing.T) {
	_, function := project(t)
	for caller, want := range map[string][]string{
		"plain":   {"(lambda n: (n > 0))((lambda double: (double))((2 * a)))", "(lambda step: (step > 1))(2)"},
		"twice":   {"(lambda n: (n > 0))((a)) and (lambda step: (step > 1))((b)) or (lambda n: (n > 0))((b)) and (lambda step: (step > 1))(2)"},
		"changes": {"(lambda step: (step > 1))((b))"},
		"calls":   nil,
	} {
		if got := function(caller).Hoist(function("_pair"), []string{"n > 0", "step > 1"}); !slices.Equal(got, want) {
			t.Errorf("%s: %q", caller, got)
		}
	}
}

func TestAForeignBaseMayCallAMixin(t *testing.T) {
	p, function := project(t)
	if _, escape := p.Callers(function("_Mixin._hook")); escape == "" {
		t.Error("all its callers count as known")
	}
}

func TestUnexplored(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/unexplored.txtar")
	if err != nil {
		t.Fatal(err)
	}
	root := t.TempDir()
	if err := txtar.Write(archive, root); err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		if filepath.Base(file.Name) != "m.py" {
			continue
		}
		m, err := frontend.Load(filepath.Join(root, file.Name))
		if err != nil {
			t.Fatal(err)
		}
		if why := NewProject(m, m.Finder(nil)).Unexplored(Function{Module: m, Name: "f"}); (why == "") != strings.HasPrefix(file.Name, "safe") {
			t.Errorf("%s: %q", file.Name, why)
		}
	}
}
