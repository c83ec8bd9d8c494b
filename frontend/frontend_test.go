package frontend_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"pinaka-go/frontend"
	"pinaka-go/frontend/ir"
)

func expect(t *testing.T, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %#v\nwant %#v", got, want)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// compile returns a module whose code has passed the verifier.
func compile(t testing.TB, text string) *frontend.Module {
	t.Helper()
	m, err := frontend.Compile("test.py", []byte(text))
	if err == nil {
		err = m.Code.Verify()
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestEntries(t *testing.T) {
	m := compile(t, `def old(): pass
@overload
def f(x: int): ...
def f(x):
    def inner(): pass
class Gone:
    def m(self): pass
class C:
    @property
    def p(self): pass
    @p.setter
    def p(self, v): pass
    class D:
        def m(self): pass
try:
    def old(): pass
finally:
    class Gone: pass
if __name__ == "__main__":
    def main(): pass
else:
    with x:
        def imported(): pass
`)
	var got []string
	for _, entry := range m.Entries() {
		got = append(got, fmt.Sprint(entry.Name, ":", entry.Line))
		expect(t, entry.Code.QualifiedName, strings.TrimSuffix(entry.Name, ".fset"))
	}
	expect(t, got, []string{"f:4", "C.p:10", "C.p.fset:12", "C.D.m:14", "old:16", "imported:23"})
	expect(t, []string{m.Line(0), m.Line(2), m.Line(99)}, []string{"", "@overload", ""})
}

func TestFreeNames(t *testing.T) {
	m := compile(t, `n: int
def f(a, b=default):
    global g
    local: Never = a
    g = [i for i in items] + g
    return len(n)
class C:
    k = 1
    j = k + super_
    def m(self): return super().m(k)
count += 1
`)
	expect(t, m.FreeNames(), []string{"int", "default", "items", "len", "n", "super_", "super", "k", "count"})
}

func TestLoadRefusesWhatItCannotRead(t *testing.T) {
	folder := writeFiles(t, "big.py")
	if err := os.Truncate(filepath.Join(folder, "big.py"), 100<<20); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"big.py": "too large", "missing.py": "no such file", ".": "is a directory"} {
		if _, err := frontend.Load(filepath.Join(folder, name)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestFindersOfAModuleCompileOnce(t *testing.T) {
	folder := writeFiles(t, "main.py", "helper.py")
	m, helper := must(frontend.Load(filepath.Join(folder, "main.py"))), filepath.Join(folder, "helper.py")
	first := must(m.Finder(nil).Load(helper))
	expect(t, must(m.Finder(nil).Load(helper)) == first, true)
}

func TestCompileExpr(t *testing.T) {
	code := must(frontend.CompileExpr("--call", " f(a, (b := [a])) ", []string{"a"}))
	expect(t, code.Verify(), nil)
	expect(t, []any{code.Kind, code.Signature, code.Variables}, []any{ir.Lambda, ir.Signature{Positional: 1}, []string{"a", "b"}})
	for _, text := range []string{"", "a +", "a = 1", "(yield)", "await a"} {
		_, err := frontend.CompileExpr("--call", text, nil)
		if _, ok := errors.AsType[*frontend.Error](err); !ok {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestCompileClause(t *testing.T) {
	of := compile(t, "class C:\n def m(self, _, *rest, k): pass").Entries()[0].Code
	clause := must(frontend.CompileClause(of, "_ > __old__.self.__size", true))
	expect(t, clause.Code.Variables, []string{"self", "._", "k", "rest", "__return__", "_", "__old__"})
	expect(t, []any{clause.Line, clause.Code.Code[0].Line, clause.UsesOld}, []any{int32(2), int32(2), true})
	expect(t, strings.Contains(clause.Code.String(), "_C__size"), true)
	expect(t, must(frontend.CompileClause(of, "k", false)).Code.Signature.Count(), 4)
}

func TestContracts(t *testing.T) {
	for _, c := range []struct{ doc, want string }{
		{"Nothing here.\nArgs: n\nReturns: n", ""},
		{"pre: n > 0\npost[n]: _ == n  # same", "pre 4 n > 0; post 5 _ == n  # same"},
		{"post[]: _", "post 4 _; post 4 n is unchanged"},
		{"Example::\n\n  pre: n\npost: _", "post 7 _"},
		{"inv: n", "post 4 inv: n; warning 4"},
		{":pre: n\npost::\n  # why\n  _ > 0\n\n  _ < 9\nnot this", "pre 4 n; post 7 _ > 0; post 9 _ < 9"},
		{"pre: (n > 0 and\n   n < 9)\n   prose", "pre 4 (n > 0 and n < 9); unreadable; warning 6"},
		{"pre: (n > 0  # why\n   and n < 9)", "pre 4 (n > 0 and n < 9)"},
		{"pre: n > 0\n     and n < 9\n     n != 4 or\n     n\n     post: _", "pre 4 n > 0 and n < 9; pre 6 n != 4 or n; post 8 _"},
		{"pre: n > 0\n  and small", "pre 4 n > 0; unreadable; warning 5"},
		{"raises: KeyError\n  if n is missing", "raises 4 KeyError"},
		{"pre: n is LIMIT\npre: n is not None", "pre 4 n is LIMIT; pre 5 n is not None"},
		{"raises: KeyError, Mine\nraises:\n  os.ParseError", "raises 4 KeyError, Mine, os.ParseError"},
		{"raises:", "raises 4 "},
		{"raises: KeyError\nraises: ValueError if n < 0", "post 5 raises: ValueError if n < 0; warning 5"},
		{"raises: nothing", "post 4 raises: nothing; warning 4"},
		{"Raises:\n  ValueError: if n < 0", ""},
		{":raises: ValueError if n < 0", ""},
		{":raises ValueError: if n < 0", ""},
		{"pre: the list is sorted\npost: n is positive", "post 5 post: n is positive; unreadable; warning 4; warning 5"},
		{"psot: _ > 0\nPre: n > 0\nprecondition: n < 9\nRaises: KeyError", "post 4 psot:; unreadable; warning 4; warning 5; warning 6"},
		{"Precondition: the list is sorted", ""},
	} {
		m := compile(t, "LIMIT = Mine = 1\ndef f(n):\n '''\n "+strings.ReplaceAll(c.doc, "\n", "\n ")+"\n '''")
		expect(t, describeContract(m), c.want)
	}
}

func describeContract(m *frontend.Module) string {
	var parts []string
	add := func(keyword string, clauses ...ir.Clause) {
		for _, clause := range clauses {
			parts = append(parts, fmt.Sprintf("%s %d %s", keyword, clause.Line, clause.Text))
		}
	}
	if contract := m.Entries()[0].Code.Contract; contract != nil {
		add("pre", contract.Pre...)
		add("post", contract.Post...)
		add("raises", contract.Raises...)
		if contract.Unreadable != "" {
			parts = append(parts, "unreadable")
		}
	}
	for _, warning := range m.Warnings {
		parts = append(parts, fmt.Sprint("warning ", warning.Line))
	}
	return strings.Join(parts, "; ")
}

func TestLibrary(t *testing.T) {
	library := frontend.NewLibrary("lib.py", `"""A docstring.
def hidden(): pass
"""
from typing import overload
T = TypeVar("T")
LIMIT: int = -3
if TYPE_CHECKING:
    X = 1
else:
    X = 2

@overload
def f(a: int) -> int: ...
def f(
    a: Missing = (1, "x"), *, b=LIMIT, c
):
    def inner(x: Missing): return '"""'
class C(Base[T]):
    size: int
    @staticmethod
    def m(): pass
def broken():
    return 1 +
def computed(a=g()): pass
Pair = tuple[int, int]
`)
	expect(t, library.Names(func(name string) bool { return name != "C" }), []string{"LIMIT", "f", "broken", "computed"})
	expect(t, must(library.Definition("LIMIT")).Value, int64(-3))

	f := must(library.Definition("f"))
	expect(t, f.Function.Verify(), nil)
	expect(t, f == must(library.Definition("f")), true)
	expect(t, []any{f.Function.Line, strings.Contains(f.Function.String(), "load_global")}, []any{int32(14), false})
	expect(t, f.Defaults, []ir.Constant{ir.Tuple{int64(1), ir.Str("x")}})
	expect(t, f.KeywordDefaults, []frontend.KeywordDefault{{Name: "b", Value: frontend.NameDefault("LIMIT")}})

	class := must(library.Definition("C"))
	expect(t, []any{class.Bases, len(class.Members)}, []any{[]string{"Base"}, 1})
	expect(t, []any{class.Members[0].Name, class.Members[0].Decorators}, []any{"m", []string{"staticmethod"}})

	for name, want := range map[string]string{"broken": "lib.py:23:", "computed": "lib.py:24:", "T": "does not define T"} {
		if _, err := library.Definition(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func writeFiles(t *testing.T, names ...string) string {
	t.Helper()
	folder := t.TempDir()
	for _, name := range names {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, nil, 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestFinder(t *testing.T) {
	t.Chdir(writeFiles(t, "src/shop/__init__.py", "src/shop/tax.py", "src/shop/cart/__init__.py", "src/shop/cart/main.py",
		"src/shop/cart/shop.py", "src/space/a.py", "extra/space/b.py", "extra/main.py", "src/other/x.txt", "extra/other.py"))
	const file = "src/shop/cart/main.py"
	finder := frontend.NewFinder(file, []string{"extra"})
	describe := func(at frontend.Location, ok bool) string {
		if !ok {
			return "none"
		}
		return fmt.Sprint(at.Name, " ", at.File, " ", at.Folders)
	}
	for name, want := range map[string]string{
		"main": "main src/shop/cart/main.py []", "shop": "shop src/shop/cart/shop.py []", "other": "other extra/other.py []",
		"space": "space  [extra/space src/space]", "space.b": "space.b extra/space/b.py []",
		"numpy": "none", "main.x": "none", "": "none", "shop/tax": "none",
	} {
		expect(t, describe(finder.Find(name)), want)
	}
	expect(t, describe(finder.FindRelative(file, 1, "")), "shop.cart src/shop/cart/__init__.py [src/shop/cart]")
	expect(t, describe(finder.FindRelative(file, 2, "tax")), "shop.tax src/shop/tax.py []")
	expect(t, describe(finder.FindRelative(file, 1, "tax")), "none")
	expect(t, must(finder.Load(file)) == must(finder.Load(must(filepath.Abs(file)))), true)
	for file, want := range map[string]string{file: "shop.cart.main", "src/shop/__init__.py": "shop", "extra/main.py": "main"} {
		expect(t, frontend.ModuleName(file), want)
	}
}
