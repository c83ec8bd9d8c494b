package cycle_test

import (
	"strings"
	"testing"

	"pinaka-go/explore/internal/cycle"
	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/frontend"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// Each program is the body of a function, with | for a line break. An empty want means no proof.
var programs = []struct{ name, body, want string }{
	{"exact", "while True: pass", "its state repeats every iteration"},
	{"long period", "x = 1|while x != 11: x = x * 3 % 1009", "repeats every 168 iterations"},
	{"counter", "n, count = 127, 0|while n:| n ^= n - 1| count += 1", "but for count, which cannot stop it"},
	{"floats", "a = 1.0|while abs(2 - a) > 0.01: a = 0.5 * (a + 2 / a)", "its state repeats"},
	{"new objects", "xs = [1, 2]|while xs[0]: xs = [xs[0], [xs[0]]]", "repeats every iteration"},
	{"growing text", "n, s = 2, ''|while n:| s += str(n)| n = -n", "but for s,"},
	{"growing list", "xs = [(1, 2)]|while True: xs.append((1, 2))", "but for xs,"},
	{"iterated list", "xs = [1]|for x in xs: xs.append(x)", "no way out"},
	{"parity", "n = 100001|while n != 0: n -= 2", "n % 2"},
	{"carry", "a, b = -1, 1|while b: a, b = a ^ b, (a & b) << 1", "no way out"},
	{"squares", "x = 2|while x > 1: x *= x", "no way out"},
	{"geometric", "x, y = 6, 1|while x > 0: x, y = 5 * x - 14 * y, 2 * y", "* y"},
	{"outer loop", "while True:| for i in range(20): pass", "its state repeats"},
	{"generator", "def g():| n = 0| while True:|  yield n|  n += 1|for x in g():| if x < 0: break", "no way out"},
	{"recursion", "def g(a, b): return a if b == 0 else g(a % b, b)|g(13, 5)", "g calls itself for ever"},
	{"second call", "def g(n):| if n:|  g(0)|  g(n)|g(1)", "g calls itself for ever"},
	{"lambda", "g = lambda n: g(n + 1)|g(0)", "calls itself for ever"},
	{"class attribute", "class C: n = 0|while C.n >= 0: C.n += 1", "C.n"},

	{"counter in a class", "class C: n = 0|class D(C): pass|while D.n < 10**9: C.n += 1", ""},
	{"counter in a function", "def g(): g.n += 1|g.n = 0|while g.n < 10**9: g()", ""},
	{"dict that is walked", "it = iter(dict.fromkeys(range(10**5)))|while True: next(it)", ""},
	{"counter that is tested", "n = 0|while n != 10**9: n += 1", ""},
	{"counter that raises", "n = 0|while True:| n += 1| 1 // (10**9 - n)", ""},
	{"counter that overflows", "n = 1|while True:| n += 1| n * 1.0", ""},
	{"counter that is a size", "n = 0|while True:| n += 10**10| len(range(n))", ""},
	{"counter that is assumed", "n = 0|while True:| n += 1| assume(n < 10**9)", ""},
	{"counter in the heap", "d = {'n': [0]}|while d['n'][0] < 10**9: d['n'][0] += 1", ""},
	{"length that is tested", "xs = []|while len(xs) < 10**7: xs.append(0)", ""},
	{"item that is tested", "xs = [0]|while xs[-1] < 10**7: xs.append(xs[-1] + 1)", ""},
	{"text that is tested", "s = ''|while len(s) < 10**7: s += 'a'", ""},
	{"overtaken", "x, y = 2**9000, 1|while x > y: x, y = 2 * x, 3 * y", ""},
	{"even", "n = 10**9|while n != 0: n -= 2", ""},
	{"generator that is dropped", "def g():| while True: yield 1|for i, x in enumerate(g()):| if i > 10**9: break", ""},
	{"deep recursion", "def g(n): return n and g(n - 1)|g(10**9)", ""},
}

func TestRepeats(t *testing.T) {
	for _, program := range programs {
		t.Run(program.name, func(t *testing.T) {
			t.Parallel()
			switch proof := repeats(t, program.body, 0); {
			case proof == nil && program.want != "":
				t.Errorf("no proof, want %q", program.want)
			case proof != nil && (program.want == "" || !strings.Contains(proof.Reason, program.want)):
				t.Errorf("got %q, want %q", proof.Reason, program.want)
			case proof != nil:
				t.Log(proof.Line, proof.Reason)
			}
		})
	}
}

func TestRecursionEndsAtTheLimit(t *testing.T) {
	if proof := repeats(t, "def g(): g()|g()", 1000); proof != nil {
		t.Errorf("got %q", proof.Reason)
	}
}

func repeats(t *testing.T, body string, recursionLimit int) *cycle.Divergence {
	t.Helper()
	module, err := frontend.Compile("f.py", []byte("def f():\n "+strings.ReplaceAll(body, "|", "\n ")+"\n"))
	if err != nil {
		t.Fatal(err)
	}
	terms := term.NewTable()
	solver := incremental.New(t.Context(), terms, incremental.Options{Presolve: true})
	defer solver.Close()
	m := machine.New(t.Context(), terms, solver, machine.Options{Unroll: -1, RecursionLimit: recursionLimit})
	program, err := entry.Load(m, entry.Target{Module: module, Function: "f"})
	if err != nil {
		t.Fatal(err)
	}
	s, err := program.StartWith(entry.Input{})
	if err != nil {
		t.Fatal(err)
	}
	return cycle.Repeats(program, s, 40_000)
}
