package entry

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

const enoughSteps = 1_000_000

func tryLoad(t *testing.T, source string, target Target) (*Program, error) {
	t.Helper()
	var err error
	if target.Module, err = frontend.Compile("subject.py", []byte(source)); err != nil {
		t.Fatal(err)
	}
	terms := term.NewTable()
	solver := incremental.New(t.Context(), terms, incremental.Options{Presolve: true})
	t.Cleanup(solver.Close)
	return Load(machine.New(t.Context(), terms, solver, machine.Options{Unroll: -1, RecursionLimit: 1000}), target)
}

func load(t *testing.T, source, function string) *Program {
	t.Helper()
	p, err := tryLoad(t, source, Target{Function: function})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func run(t *testing.T, p *Program, values ...string) *machine.State {
	t.Helper()
	s, err := p.StartWith(Input{Values: values})
	if err != nil {
		t.Fatal(err)
	}
	p.Machine.Run(s, enoughSteps)
	return s
}

func TestSignatures(t *testing.T) {
	for source, want := range map[string]string{
		"def f(a: int, b: list[str]): pass":         "a: int, b: list[str]",
		"def f(a: 'float'): pass":                   "a: float",
		"def f(*a: int, **k: bool): pass":           "a: tuple[int, ...], k: dict[str, bool]",
		"Row = list[int]\ndef f(a: Row): pass":      "a: list[int]",
		"def f(s): return s.upper().startswith('')": "s: str",
	} {
		var got []string
		for _, parameter := range load(t, source, "f").Varying() {
			got = append(got, fmt.Sprintf("%s: %s", parameter.Name, parameter.Shape))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s: got %q, want %s", source, got, want)
		}
	}
}

func TestGuessIsAnAssumption(t *testing.T) {
	p := load(t, "def f(s, n: int): return s.upper() * n", "f")
	if want := []string{"s: str (not annotated)"}; !slices.Equal(p.Machine.Notes, want) {
		t.Errorf("got %q, want %q", p.Machine.Notes, want)
	}
}

func TestLoadErrors(t *testing.T) {
	for want, target := range map[string]Target{
		"subject.py defines no function g": {Function: "g"},
		"f has no parameter b; it has: a":  {Function: "f", Types: []ParameterType{{"b", "int"}}},
		`the contract "a >"`:               {Function: "f", Pre: []string{"a >"}},
	} {
		if _, err := tryLoad(t, "def f(a): pass", target); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestCallText(t *testing.T) {
	for _, test := range []struct{ source, function, values, want string }{
		{"def f(a: int, /, b: int, *, c: int): pass", "f", "1 2 3", "f(1, b=2, c=3)"},
		{"def f(a: int, *b: int, **c: int): pass", "f", "1 (2,) {}", "f(1, *(2,))"},
		{"class C:\n def __init__(self, a: int): pass", "C.__init__", "1", "C(a=1)"},
		{"class C:\n @classmethod\n def f(cls, a: int): pass", "C.f", "1", "C.f(a=1)"},
		{"class C:\n def __f(self): pass", "C.__f", "C()", "C._C__f(C())"},
		{"class C:\n @property\n def f(self): pass", "C.f", "C()", "C.f.fget(C())"},
		{"def d(g): return lambda x: g(x)\n@d\ndef f(a: int): pass", "f", "1", "f(1)"},
	} {
		if got := load(t, test.source, test.function).CallText(strings.Fields(test.values)); got != test.want {
			t.Errorf("got %s, want %s", got, test.want)
		}
	}
}

const halve = `
def f(n: int):
    """
    pre: n >= 0
    post: _ * 2 == n
    """
    return n // 2
`

func TestContractOfConcreteRuns(t *testing.T) {
	p := load(t, halve, "f")
	for value, want := range map[string]machine.Status{"-1": machine.Dropped, "4": machine.Returned, "5": machine.Broken} {
		if s := run(t, p, value); s.Status != want || want == machine.Broken && s.Clause != "_ * 2 == n" {
			t.Errorf("f(%s): %s, with the clause %q; want %s", value, s.Status, s.Clause, want)
		}
	}
}

func TestOverrideInheritsPostcondition(t *testing.T) {
	p := load(t, "class A:\n def f(self):\n  'post: _ > 0'\n  return 1\nclass B(A):\n def f(self): return 0", "B.f")
	if s := run(t, p, "B()"); s.Status != machine.Broken || s.Clause != "_ > 0" {
		t.Errorf("%s, with the clause %q; want the base's broken", s.Status, s.Clause)
	}
}

func TestSpelledInputEndsAsItsPathDoes(t *testing.T) {
	p := load(t, halve, "f")
	var states []*machine.State
	states = append(states, p.Start(&machine.Watcher{Forked: func(_, sibling *machine.State, _ *term.Term) { states = append(states, sibling) }}))
	seen := map[machine.Status]bool{}
	for at := 0; at < len(states); at++ {
		s := states[at]
		for s.Status == machine.Running {
			p.Machine.Run(s, enoughSteps)
		}
		model, _ := p.Machine.Solver.Solve(s.Path, time.Minute)
		input, err := p.Spell(s, model)
		if err != nil {
			t.Fatal(err)
		}
		if seen[s.Status] = true; run(t, p, input.Values...).Status != s.Status {
			t.Errorf("%s does not end as its path: %s", p.CallText(input.Values), s.Status)
		}
	}
	if !seen[machine.Returned] || !seen[machine.Broken] {
		t.Errorf("the paths end in %v, want returned and broken", seen)
	}
}

func TestRunsStartFromTheImport(t *testing.T) {
	p := load(t, "log = []\ndef f(n: int):\n log.append(n)\n return len(log)", "f")
	for range 2 {
		if s := run(t, p, "1"); s.Value != object.Int(1) {
			t.Errorf("got %v, want 1", s.Value)
		}
	}
}

func TestUnitTestIsWrittenAsAUserWould(t *testing.T) {
	p := load(t, "class Box:\n def __len__(self): return 3", "Box.__len__")
	test, ok := p.TestCase(Input{Values: []string{"Box()"}}, run(t, p, "Box()").Outcome, enoughSteps)
	if !ok || test.Call != "len(box)" || !slices.Equal(test.Result, []string{"result == 3"}) {
		t.Errorf("got %+v, %t; want len(box) == 3", test, ok)
	}
}

func TestLargeInputsHaveAGraphWithALongPath(t *testing.T) {
	inputs := load(t, "def f(graph: dict[int, list[int]], start: int, goal: int): pass", "f").LargeInputs(50)
	want := []string{"{n: [n + 1] * (n < 50) for n in range(50 + 1)}", "0", "-1"}
	if !slices.ContainsFunc(inputs, func(input Input) bool { return slices.Equal(input.Values, want) }) {
		t.Errorf("got %v", inputs)
	}
}

func TestLargeInputsAreDistinctAndSpanASequence(t *testing.T) {
	var texts []string
	for _, input := range load(t, "def f(xs: list[int], lo: int, hi: int): pass", "f").LargeInputs(50) {
		texts = append(texts, strings.Join(input.Values, ", "))
	}
	slices.Sort(texts)
	if !slices.Contains(texts, "[*range(100)], 0, 99") || len(slices.Compact(slices.Clone(texts))) != len(texts) {
		t.Errorf("got %q", texts)
	}
}
