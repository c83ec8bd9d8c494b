package explore_test

import (
	"fmt"
	"strings"
	"testing"

	"pinaka-go/explore"
)

// terminateBody checks a function with this body, in which a | is a line break.
func terminateBody(t *testing.T, parameters, body string) *explore.Result {
	t.Helper()
	source := "def f(" + parameters + "):\n " + strings.ReplaceAll(body, "|", "\n ") + "\n"
	options := explore.DefaultOptions()
	options.Timeout *= 6
	return mustTerminate(t, explore.Target{Module: compile(t, "f.py", source), Function: "f"}, options)
}

func TestKindsOfRankingFunction(t *testing.T) {
	for _, c := range []struct{ name, body, want string }{
		{"least", "while a > 0 and b > 0:| if a < b: a, b = nondet_int(), a - 2| else: a, b = b - 3, nondet_int()", "`min(a, b)`"},
		{"greatest", "while a > 0 or b > 0: a, b = b - 2, a - 3", "`max(a, b)`"},
		{"nested", "while a > 0: a, b = a + b - 2, 1 - b", "lexicographic"},
		{"phases", "while a != b:| if a > 100: a = min(b, 100)| elif a > b: a += 1| else: a += 1| assume(b <= 100)", "phases"},
		{"geometric", "b = 1|while a > 0: a, b = a + 1000 - b, 3 * b", "falls"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			result := terminateBody(t, "a: int, b: int", c.body)
			if result.Verdict != explore.Verified || !strings.Contains(fmt.Sprint(result.Proof), c.want) {
				t.Errorf("%s: %v %s", result.Verdict, result.Proof, result.Detail)
			}
		})
	}
}

func TestChoicesThatRepeatForEver(t *testing.T) {
	for _, c := range []struct{ name, body, want string }{
		{"one", "while nondet_bool(): pass", "[] [True]"},
		{"after others", "assume(nondet_int() == 7)|while nondet_int() == 3: pass", "[7] [3]"},
		{"two kinds", "n = 0|while nondet_bool() and nondet_str() == 'y': n += 1", "[] [True 'y']"},
		{"by turns", "last = False|while (now := nondet_bool()) != last: last = now", "[] [True False]"},
		{"growing", "n = 1|while n > 0:| step = nondet_int()| assume(step == 5)| n = 2 * n + step", "[] [5]"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			result := terminateBody(t, "", c.body)
			if result.Verdict != explore.Failed {
				t.Fatalf("%s: %v %s", result.Verdict, result.Proof, result.Detail)
			}
			if got := fmt.Sprint(result.Findings[0].Choices, result.Findings[0].RepeatingChoices); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

// CPython ends a loop that prints a number which grows geometrically, with a ValueError.
func TestANumberThatOutgrowsItsTextIsNotEndless(t *testing.T) {
	for body, isEndless := range map[string]bool{
		"n *= 2": false, "n += n // 10**9 + 1": false, "gain = n // 10**9; n += gain + 1": false, "n += n": false,
		"n += 2": true, "square = n * n; n += 1": true, "n = n * 3 % 7": true,
	} {
		source := "def f():\n n = 1\n while n > 0:\n  print(n)\n  " + body + "\n"
		options := explore.DefaultOptions()
		if !isEndless {
			options.Timeout /= 10
		}
		result := mustTerminate(t, explore.Target{Module: compile(t, "f.py", source), Function: "f"}, options)
		if got := result.Verdict == explore.Failed; got != isEndless {
			t.Errorf("%s: %s %s", body, result.Verdict, result.Detail)
		}
	}
}

func TestAnIteratorMayBeEndless(t *testing.T) {
	for _, c := range []struct {
		parameters, body string
		want             explore.Verdict
	}{
		{"xs: 'Iterator[int]'", "for x in xs: pass", explore.Failed},
		{"xs: 'Iterable[int]'", "return sum(xs)", explore.Failed},
		{"xs: 'Iterable[int]'", "for _ in zip(range(3), xs): pass", explore.Verified},
		{"xs: 'Sequence[int]'", "for x in xs: pass", explore.Verified},
	} {
		source := "from typing import *\ndef f(" + c.parameters + "):\n " + c.body + "\n"
		if result := mustTerminate(t, explore.Target{Module: compile(t, "f.py", source), Function: "f"}, patientOptions()); result.Verdict != c.want {
			t.Errorf("%s: %s: got %s %s", c.parameters, c.body, result.Verdict, result.Detail)
		}
	}
}
