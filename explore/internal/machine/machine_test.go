package machine

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

const enoughSteps = 1_000_000

var unbounded = Options{Unroll: -1, RecursionLimit: 1000}

// project writes the files, and returns a machine and the source of main.py.
func project(t *testing.T, options Options, files map[string]string) (*Machine, *frontend.Module) {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	source, err := frontend.Load(filepath.Join(folder, "main.py"))
	if err != nil {
		t.Fatal(err)
	}
	terms := term.NewTable()
	solver := incremental.New(t.Context(), terms, incremental.Options{Presolve: true})
	t.Cleanup(solver.Close)
	return New(t.Context(), terms, solver, options), source
}

// imported is main.py, as its import leaves it.
type imported struct {
	t       *testing.T
	machine *Machine
	main    *object.Module
	state   *State
	err     error
}

func importFiles(t *testing.T, options Options, files map[string]string) imported {
	t.Helper()
	m, source := project(t, options, files)
	s := m.NewState()
	m.Enter(s)
	main, _ := m.Importer.AddMain(s, source, Definitions)
	s, err := m.Importer.Import(s, main)
	return imported{t, m, main, s, err}
}

func importText(t *testing.T, options Options, text string) imported {
	t.Helper()
	i := importFiles(t, options, map[string]string{"main.py": text})
	if i.err != nil {
		t.Fatal(i.err)
	}
	return i
}

// begin returns a state that is about to evaluate an expression.
func (i imported) begin(expression string) *State {
	s := i.machine.Clone(i.state)
	i.machine.Enter(s)
	function, err := i.machine.Expression(i.main, expression)
	if err != nil {
		i.t.Fatal(err)
	}
	i.machine.Begin(s, function)
	return s
}

// finish runs s to its end, and describes that.
func (i imported) finish(s *State) string {
	for s.Status == Running {
		i.machine.Run(s, enoughSteps)
	}
	i.machine.Enter(s)
	switch s.Status {
	case Returned:
		return object.Show(i.machine.Context, s.Value)
	case Raised:
		return fmt.Sprintf("%s at %d", s.Kind, s.Line)
	case Cut:
		return "cut: " + s.Cut.Why
	default:
		return s.Status.String()
	}
}

// paths describes the end of each path of an expression, in sorted order.
func (i imported) paths(expression string) (ends []string) {
	waiting := []*State{i.begin(expression)}
	waiting[0].Watcher = &Watcher{Forked: func(_, sibling *State, _ *term.Term) { waiting = append(waiting, sibling) }}
	for at := 0; at < len(waiting); at++ {
		ends = append(ends, i.finish(waiting[at]))
	}
	slices.Sort(ends)
	return ends
}

func TestCallsAndExceptions(t *testing.T) {
	for _, test := range []struct{ name, source, want string }{
		{"loop", "def f():\n n = 0\n for i in range(5):\n  if i == 3: continue\n  n += i\n return n", "7"},
		{"closure", "def f():\n n = 1\n def g():\n  nonlocal n\n  n *= 3\n g(); g()\n return n", "9"},
		{"arguments", "def g(a, b=2, *c, d, **e): return a, b, c, d, e\ndef f(): return g(1, d=4, z=5)", "(1, 2, (), 4, {'z': 5})"},
		{"generator", "def g():\n got = yield 1\n yield got * 2\ndef f():\n it = g()\n return next(it), it.send(4)", "(1, 8)"},
		{"raised in a callee", "def g(n):\n return 1 // n\ndef f():\n return g(0)", "ZeroDivisionError at 2"},
		{"caught by its base", "def f():\n try: {}[1]\n except LookupError as e: return type(e).__name__", "'KeyError'"},
		{"other handler", "def f():\n try: [][0]\n except KeyError: return 1", "IndexError at 2"},
		{"finally wins", "def f():\n try: raise ValueError\n finally: return 2", "2"},
		{"unbound", "def f():\n if False: n = 1\n return n", "UnboundLocalError at 3"},
		{"recursion", "def f():\n return f()", "RecursionError at 2"},
	} {
		t.Run(test.name, func(t *testing.T) {
			i := importText(t, unbounded, test.source)
			if got := i.finish(i.begin("f()")); got != test.want {
				t.Errorf("got %s, want %s", got, test.want)
			}
		})
	}
}

func TestRunPausesAndClonesGoOnApart(t *testing.T) {
	i := importText(t, unbounded, "seen = []\ndef f():\n for n in range(100): seen.append(n)\n return len(seen)")
	s := i.begin("f()")
	if spent := i.machine.Run(s, 50); !spent || s.Status != Running {
		t.Fatalf("after 50 steps the state is %s, and spent is %t", s.Status, spent)
	}
	clone := i.machine.Clone(s)
	if a, b := i.finish(s), i.finish(clone); a != "100" || b != "100" || s.Steps != clone.Steps {
		t.Errorf("got %s in %d steps and %s in %d, want 100 twice", a, s.Steps, b, clone.Steps)
	}
}

func TestForks(t *testing.T) {
	for _, test := range []struct {
		name, body string
		want       []string
	}{
		{"both sides", "return 1 if n > 0 else 2", []string{"1", "2"}},
		{"infeasible side", "if n > 5 and n < 3: return 1\n return 2", []string{"2", "2"}},
		{"asked again", "if n > 0: return 1 if n > 0 else 2\n return 3", []string{"1", "3"}},
		{"within an operation", "1 // n\n return 1", []string{"1", "ZeroDivisionError at 3"}},
		{"heaps apart", "xs = []\n if n: xs.append(1)\n xs.append(2)\n return xs", []string{"[1, 2]", "[2]"}},
		{"assumption", "assume(n > 0)\n return 1 if n else 2", []string{"1"}},
		{"unroll", "i = 0\n while i < n: i += 1\n return i", []string{"0", "1", "2", "cut: a loop needs more than 2 iterations"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			i := importText(t, Options{Unroll: 2}, "from pinaka import *\ndef f(n):\n "+test.body)
			got := slices.DeleteFunc(i.paths("f(nondet_int())"), func(end string) bool { return end == "dropped" })
			if !slices.Equal(got, test.want) {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestReplayMakesTheGivenChoices(t *testing.T) {
	i := importText(t, unbounded, "from pinaka import *")
	for want, texts := range map[string][]string{"4": {"7", "3"}, "dropped": {"7"}} {
		s := i.begin("nondet_int() - nondet_int()")
		s.Replay(ChoicesOf(Nondet, texts))
		if got := i.finish(s); got != want || !slices.Equal(s.Choices().Texts(Nondet), texts) {
			t.Errorf("with %q: got %s and the choices %v, want %s", texts, got, s.Choices(), want)
		}
	}
}

func TestGuideNarrowsEachFormOfCall(t *testing.T) {
	i := importText(t, unbounded, "def f(n): return n")
	i.machine.Enter(i.state)
	code := i.main.Get(i.machine.Context, "f").(*object.Function).Code.Function
	clause, err := frontend.CompileClause(code, "n > 0", false)
	if err != nil {
		t.Fatal(err)
	}
	i.machine.Options.Guides, i.state.phase = []Guide{{code, []ir.Clause{clause}}}, inBody
	for call, want := range map[string]string{"f(1)": "1", "f(0)": "dropped", "f(n=0)": "dropped"} {
		if got := i.paths(call); !slices.Equal(got, []string{want}) {
			t.Errorf("%s gives %v", call, got)
		}
	}
}
