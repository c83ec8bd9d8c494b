package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"pinaka-go/explore"
	"pinaka-go/frontend/syntax"
)

// TestFile describes a pytest file. Its paths are relative to the folder that will hold it.
type TestFile struct {
	Source     string   // the file under test
	Module     string   // its dotted name
	ImportPath []string // where its imports are
	Harness    bool     // it uses assume, invariant or nondet_*
	Suites     []*explore.Suite
}

const pytestHead = `"""Tests written by pinaka-go. They pin down what the code does today, which may not be what it should.

A failure that pinaka-go found is a strict xfail: once it is mended, pytest asks you to drop the mark.
"""

import builtins
import copy
import importlib.util
import sys
import types
from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.fixture
def subject(%s):
    """The module under test, as a fresh import leaves it."""
    for folder in %s:
        monkeypatch.syspath_prepend(HERE / folder)
    spec = importlib.util.spec_from_file_location(%s, HERE / %s)
    module = importlib.util.module_from_spec(spec)
    if spec.name not in sys.modules:
        monkeypatch.setitem(sys.modules, spec.name, module)
    spec.loader.exec_module(module)
    return module
`

const pytestHarness = `

@pytest.fixture
def choices(monkeypatch):
    """What the nondet_* calls return, in order."""
    pending = []

    def check(condition, *_):
        assert condition

    harness = types.ModuleType("pinaka")
    for name in "assume invariant esbmc_assert __ESBMC_assume __ESBMC_assert __VERIFIER_assume".split():
        setattr(harness, name, check)
    for kind in "int bool float complex str string list dict".split():
        for prefix in ("nondet_", "__VERIFIER_nondet_"):
            setattr(harness, prefix + kind, lambda *_, **__: pending.pop(0))
    for name, function in vars(harness).items():
        if callable(function):
            monkeypatch.setattr(builtins, name, function, raising=False)
    for name in ("pinaka", "esbmc"):
        monkeypatch.setitem(sys.modules, name, harness)
    return pending
`

// Pytest returns the text of the file.
func (f *TestFile) Pytest() string {
	var tests strings.Builder
	taken := map[string]int{}
	for _, suite := range f.Suites {
		(&testWriter{&tests, suite, taken}).write()
	}
	fixtures, harness := "monkeypatch", ""
	if f.Harness {
		fixtures, harness = "monkeypatch, choices", pytestHarness
	}
	folders := "[" + strings.Join(each(f.ImportPath, pythonString), ", ") + "]"
	head, body := fmt.Sprintf(pytestHead, fixtures, folders, pythonString(f.Module), pythonString(f.Source)), harness+tests.String()
	for _, module := range []string{"builtins", "copy", "types"} {
		if !strings.Contains(body, "("+module+",") && !strings.Contains(body, module+".") {
			head = strings.Replace(head, "import "+module+"\n", "", 1)
		}
	}
	return head + body
}

// pythonString quotes text. Go's ASCII-only escapes mean the same in Python.
func pythonString(text string) string { return strconv.QuoteToASCII(text) }

type testWriter struct {
	*strings.Builder
	*explore.Suite
	taken map[string]int
}

func (w *testWriter) line(format string, args ...any) { fmt.Fprintf(w, format+"\n", args...) }

func (w *testWriter) write() {
	if gap := w.gap(); gap != "" {
		w.line("\n\n# %s: %s", Inert(w.Function), Inert(gap))
	}
	for _, example := range w.Examples {
		w.line("\n")
		w.example(example)
	}
	for i := range w.Findings {
		w.line("\n")
		w.failure(&w.Findings[i])
	}
}

// gap says what the tests leave out, and why.
func (w *testWriter) gap() string {
	switch {
	case len(w.Examples)+len(w.Findings) == 0:
		return "no test could be written. " + w.Detail
	case len(w.Uncovered) == 0:
		return ""
	case slices.Equal(w.Uncovered, w.UnreachableLines):
		return "no input reaches " + lineList(w.Uncovered) + "."
	}
	return "no passing test runs " + lineList(w.Uncovered) + "."
}

func (w *testWriter) begin(suffix string, choices []string) {
	name := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return '_'
	}, w.Function+suffix)
	w.taken[name]++
	if len(choices) == 0 {
		w.line("def test_%s_%d(subject):", name, w.taken[name])
		return
	}
	w.line("def test_%s_%d(subject, choices):", name, w.taken[name])
	w.line("    choices[:] = [%s]", strings.Join(choices, ", "))
}

func (w *testWriter) example(e explore.Example) {
	w.begin("", e.Choices)
	for _, given := range e.Given {
		w.line("    %s = %s", given.Name, w.qualified(given.Value))
	}
	if e.Raises != "" {
		w.line("    with pytest.raises(%s):\n        %s", w.qualified(e.Raises), w.drained(e.Call))
		return
	}
	w.line("    result = %s", w.qualified(e.Call))
	for _, assertion := range e.Assertions {
		w.line("    assert %s", assertion)
	}
}

// drained is the call, run to its end if it is a generator's.
func (w *testWriter) drained(call string) string {
	if w.Generator {
		return "list(" + w.qualified(call) + ")"
	}
	return w.qualified(call)
}

func (w *testWriter) failure(f *explore.Finding) {
	reason := strings.TrimSuffix(fmt.Sprintf("%s at line %d: %s", f.Kind, f.Line, f.Message), ": ")
	if f.Kind == "Precondition" || len(f.RandomChoices) > 0 {
		w.line("@pytest.mark.skip(reason=%s)", pythonString(reason+" (only pinaka-go can bring this about)"))
	} else {
		w.line("@pytest.mark.xfail(strict=True, reason=%s)", pythonString(reason))
	}
	w.begin("_fails", f.Choices)
	if f.Kind != "Postcondition" {
		w.line("    %s", w.drained(f.Call))
		return
	}
	w.line("    given = {}")
	for _, input := range f.Inputs {
		w.line("    given[%s] = %s", pythonString(input.Name), w.qualified(input.Value))
	}
	w.line(`    scope = vars(subject) | given | {"__old__": types.SimpleNamespace(**copy.deepcopy(given))}`)
	w.line(`    scope["__return__"] = scope["_"] = eval(%s, scope)`, pythonString(w.CallByName))
	w.line("    assert eval(%s, scope)", pythonString(f.Message))
}

// qualified rewrites an expression for the module's scope to one for a test's.
func (w *testWriter) qualified(text string) string {
	expr, err := syntax.ParseExpr("", text)
	if err != nil {
		return text
	}
	var starts []int
	bound := map[string]bool{}
	syntax.Inspect(expr, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.NamedExpr:
			bound[text[n.Start:n.Start+int32(strings.IndexAny(text[n.Start:], " :"))]] = true
		case *syntax.Name:
			if slices.Contains(w.Globals, n.ID) && !bound[n.ID] {
				starts = append(starts, int(n.Start))
			}
		}
		return true
	})
	slices.Sort(starts)
	for _, start := range slices.Backward(starts) {
		text = text[:start] + "subject." + text[start:]
	}
	return text
}
