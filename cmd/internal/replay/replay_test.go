package replay

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pinaka-go/explore"
	"pinaka-go/testdata/cpython"
)

const subject = `
import random
from .sibling import half

calls = []

class Box:
    def __init__(self, n): self.n = n
    def share(self, x): return self.n // x

def grow(xs, ys, by=1):
    """
    pre: by > 0
    post:
        len(xs) >= 0
        len(xs) == len(__old__.xs)
    """
    calls.append(1)
    ys.append(by)
    return len(calls)

def halve(n): return half(n)

def countdown(n):
    """pre: n > 0"""
    while n:
        n -= 1
        yield n

def pick():
    assume(nondet_bool())
    print("noise")
    assert nondet_int() + random.randint(1, 9**9) != 12

def in_an_example(n):
    """Like this::

        pre: n > 0

    post: implies(n == 0, _ != "\n")
    """
    return "\n"

def touches(box):
    """post[]: True"""
    box.n += 1

def grows_a_row(table, row, other):
    """post[table]: True"""
    row.append(1)

def counts(n):
    """
    post: len(list(_)) == n
    post: sum(_) < 3
    """
    yield from range(n)

class Offer:
    def price(self, listed):
        """
        pre: listed >= 0
        post: _ >= 0 and listed == __old__.listed
        """

    @property
    def size(self):
        """post: _ > 0"""

class Coupon(Offer):
    def price(self, amount): return amount - 5

    @property
    def size(self): return 0

def buys(n): return Coupon().price(n)

@__import__("contextlib").contextmanager
def lends(n):
    """post: _ > 0"""
    yield n

def spin():
    while True: pass

def deep(n): return n and deep(n - 1)
`

func TestOutcomes(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "pkg")
	if err := os.Mkdir(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{"__init__.py": "", "subject.py": subject, "sibling.py": "def half(n):\n 'pre: n % 2 == 0'\n return n // 2"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	cases := []struct {
		run  Run
		want string // the kind, or the value after "="
	}{
		{Run{Call: "Box.share(Box(1), x=0)"}, "ZeroDivisionError"},
		{Run{Call: "grow(xs=[], ys=[])"}, "=1"},
		{Run{Call: "grow(xs=[], ys=[])"}, "=1"}, // The module is loaded afresh.
		{Run{Call: "grow(xs=(a := []), ys=a)"}, "Postcondition"},
		{Run{Call: "grow([], [], by=0)"}, "Infeasible"},
		{Run{Call: "grows_a_row([(row := [])], row, [row])"}, "=None"},
		{Run{Call: "grows_a_row([[]], [], [])"}, "Postcondition"},
		{Run{Call: "counts(2)"}, "=[0, 1]"},
		{Run{Call: "counts(3)"}, "Postcondition"},
		{Run{Call: "halve(n=3)"}, "Precondition"},
		{Run{Call: "countdown(2)"}, "=[1, 0]"},
		{Run{Call: "pick()", Choices: []string{"True", "5"}, RandomChoices: []string{"7"}}, "AssertionError"},
		{Run{Call: "pick()", Choices: []string{"False"}}, "Infeasible"},
		{Run{Call: "pick()", Choices: []string{"True"}}, "Infeasible"},
		{Run{Call: "in_an_example(0)"}, "Postcondition"},
		{Run{Call: "in_an_example(1)"}, `='\n'`},
		{Run{Call: "touches(Box(1))"}, "Postcondition"},
		{Run{Call: "Coupon.price(Coupon(), amount=0)"}, "Postcondition"},
		{Run{Call: "Coupon().price(5)"}, "=0"},
		{Run{Call: "Coupon().price(-1)"}, "Infeasible"},
		{Run{Call: "Coupon().size"}, "Postcondition"},
		{Run{Call: "buys(-1)"}, "Precondition"},
		{Run{Call: "((_manager := lends(0)).__enter__(), _manager.__exit__(None, None, None))"}, "Postcondition"},
		{Run{Call: "((_manager := lends(1)).__enter__(), _manager.__exit__(None, None, None))"}, "=(1, False)"},
		{Run{Call: "spin()"}, "NonTermination"},
	}
	var runs []Run
	for _, c := range cases {
		runs = append(runs, c.run)
	}
	program := Program{File: filepath.Join(dir, "subject.py"), Text: subject, Function: "any", CheckCallees: true, Seconds: 0.5}
	outcomes, err := Python(cpython.Path(t)).Run(t.Context(), program, runs)
	if err != nil {
		t.Fatal(err)
	}
	for i, c := range cases {
		if o := outcomes[i]; o.Kind != c.want && "="+o.Value != c.want {
			t.Errorf("%+v: %s; want %s", c.run, o, c.want)
		}
	}
	if outcomes[0].Line != 9 {
		t.Errorf("the division is at line 9, not %d", outcomes[0].Line)
	}
}

func TestConfirm(t *testing.T) {
	y := []explore.Binding{{Name: "y", Value: "0"}}
	const deep = "def deep(n): return n and deep(n - 1)"
	for _, c := range []struct {
		program Program
		finding explore.Finding
		want    bool
	}{
		{Program{Text: "if __name__ == '__main__': 1 // y"}, explore.Finding{Kind: "ZeroDivisionError", Inputs: y}, true},
		{Program{Text: "1 // y"}, explore.Finding{Kind: "IndexError", Inputs: y}, false},
		{Program{Text: "1 // y", Pre: []string{"y != 0"}}, explore.Finding{Kind: "ZeroDivisionError", Inputs: y}, false},
		{Program{Text: "raise SystemExit(0)"}, explore.Finding{Kind: "SystemExit"}, false},
		{Program{Text: deep, Function: "deep", Post: []string{"_ > n"}}, explore.Finding{Kind: "Postcondition", Call: "deep(n=0)"}, true},
		{Program{Text: deep, Function: "deep", RecursionLimit: 50}, explore.Finding{Kind: "RecursionError", Call: "deep(n=49)"}, true},
		{Program{Text: deep, Function: "deep", RecursionLimit: 50}, explore.Finding{Kind: "RecursionError", Call: "deep(n=48)"}, false},
	} {
		c.program.File = filepath.Join(t.TempDir(), "subject.py")
		if got, seen, err := Python(cpython.Path(t)).Confirm(t.Context(), c.program, &c.finding); got != c.want || err != nil {
			t.Errorf("%+v: confirmed is %t (%s, %v)", c, got, seen, err)
		}
	}
}

func TestAProgramThatEndsTheProcessIsAnError(t *testing.T) {
	_, err := Python(cpython.Path(t)).Run(t.Context(), Program{File: "x.py", Text: "import os; os._exit(7)", Seconds: 5}, []Run{{}})
	if err == nil || !strings.Contains(err.Error(), "exit status 7") {
		t.Errorf("got %v", err)
	}
}

func TestTheShimOnItsOwn(t *testing.T) {
	t.Setenv("PINAKA_CHOICES", "[3, float('inf')]")
	got := cpython.Run(t, Shim+`
print(nondet_int(), __VERIFIER_nondet_float())
feed(None)
print({type(x) for _ in range(50) for x in nondet_list(3, 0.5)}, len(nondet_string(4)), len(nondet_dict(2)) <= 2)
`, "-")
	if want := "3 inf\n{<class 'float'>} 4 True\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
