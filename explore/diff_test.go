package explore_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"pinaka-go/explore"
	"pinaka-go/frontend"
	"pinaka-go/testdata/casefile"
	"pinaka-go/testdata/cpython"
)

func mustDiff(t *testing.T, old explore.Target, changed *frontend.Module, options explore.Options) *explore.Result {
	t.Helper()
	result, err := explore.Diff(t.Context(), old, changed, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestDiffCases(t *testing.T) {
	for _, c := range casefile.ReadAll(t, "verdicts") {
		if c.Command == "diff" {
			t.Run(c.Name, func(t *testing.T) {
				t.Parallel()
				c.Judge(t, mustDiff(t, c.Target, c.Against(t), c.Options))
			})
		}
	}
}

const diffPreamble = `import logging, random, re, sys
from collections import ChainMap, Counter, OrderedDict, defaultdict, deque, namedtuple
from collections.abc import Mapping
from contextlib import contextmanager
from enum import Enum
from fractions import Fraction
from functools import cache, partial
from itertools import count, groupby
from queue import Queue
class Stack(deque): pass
class Colour(Enum): RED, BLUE = 1, 2
class Table(Mapping):
    def __init__(self, n): self.n = n
    def __getitem__(self, key): return self.n
    def __iter__(self): return iter([0])
    def __len__(self): return 1
`

// eachDiff compares the two versions on each line of a table, and passes on those that differ.
func eachDiff(t *testing.T, table string, source func(string) string, differs func(t *testing.T, old, changed string, f explore.Finding)) {
	text, err := os.ReadFile(filepath.Join("testdata", "diff", table))
	if err != nil {
		t.Fatal(err)
	}
	for at, line := range strings.Split(string(text), "\n") {
		if line == "" || line[0] == '#' {
			continue
		}
		t.Run(strconv.Itoa(at+1), func(t *testing.T) {
			t.Parallel()
			cells := strings.Split(strings.ReplaceAll(line, ";;", "\n"), " | ")
			old, changed := diffPreamble+source(cells[1]), diffPreamble+source(cells[2])
			target := explore.Target{Module: compile(t, "old.py", old), Function: "f"}
			if _, ok := target.Module.Entry("f"); !ok {
				target.Function = "C.f"
			}
			result := mustDiff(t, target, compile(t, "new.py", changed), patientOptions())
			if string(result.Verdict) != strings.TrimSpace(cells[0]) {
				t.Fatalf("%s\ngot %s: %s %+v", line, result.Verdict, result.Detail, result.Findings)
			}
			for _, finding := range result.Findings {
				differs(t, old, changed, finding)
			}
		})
	}
}

func TestDiffComparesWholeValues(t *testing.T) {
	define := func(body string) string { return "def f(n: int):\n " + strings.ReplaceAll(body, "\n", "\n ") + "\n" }
	eachDiff(t, "values.txt", define, func(t *testing.T, _, _ string, f explore.Finding) {
		if f.OldOutcome == f.NewOutcome {
			t.Errorf("the report does not show the difference: both %s", f.OldOutcome)
		}
	})
}

// TestDiffOfSignatures requires of each finding that its very call tells the versions apart on CPython.
func TestDiffOfSignatures(t *testing.T) {
	const script = `
def outcome(source, call):
    exec(source, scope := {})
    try:
        return repr(eval(call, scope))
    except TypeError:
        return "TypeError"
old, new = outcome(%[1]q, %[3]q), outcome(%[2]q, %[3]q)
print(old != "TypeError" and old != new)
`
	eachDiff(t, "signatures.txt", func(text string) string { return text + "\n" }, func(t *testing.T, old, changed string, f explore.Finding) {
		if got := cpython.Run(t, fmt.Sprintf(script, old, changed, f.Call), "-"); strings.TrimSpace(got) != "True" {
			t.Errorf("CPython sees no difference in %s", f.Call)
		}
	})
}

func TestDiffOfChangedClasses(t *testing.T) {
	eachDiff(t, "classes.txt", func(text string) string { return text + "\n" }, func(*testing.T, string, string, explore.Finding) {})
}
