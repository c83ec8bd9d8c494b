package prove_test

import (
	"strings"
	"testing"

	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"pinaka-go/explore/internal/entry/entrytest"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/prove"
)

// Each body has an empty set named seen, and a | for a line break.
func TestASetOfVisitedNodesBoundsALoop(t *testing.T) {
	const walk = "while x not in seen and nondet_bool():| seen.add(x)| "
	for _, c := range []struct {
		name, parameters, body string
		stops                  bool
	}{
		{"a chain", "g: dict[int, int], x: int", walk + "x = g[x]", true},
		{"a chain of names", "g: dict[str, str], x: str", walk + "x = g[x]", true},
		{"remainders", "x: int, m: int", walk + "x = (3 * x + 1) % m", true},
		{"a stack", "g: list[list[int]]", "todo = [0]|while todo:| x = todo.pop()| if x not in seen:|  seen.add(x)|  todo.extend(g[x])", true},

		{"new numbers", "x: int", walk + "x += 1", false},
		{"sums of inputs", "xs: list[int], x: int", walk + "x += xs[0]", false},
		{"new strings", "x: str", walk + "x += 'a'", false},
		{"new pairs", "n: int", "x = (n, 0)|" + walk + "x = (n, x[1] - 1)", false},
		{"NaNs", "", "x = 0.0|" + walk + "x = float('nan')", false},
		{"choices", "x: int", walk + "x = nondet_int()", false},
		{"the results of a function", "g: Callable[[int], int], x: int", walk + "x = g(x)", false},
		{"results that alternate", "g: Callable[[], int], x: int", "while (y := g()) != x: x = y", false},
		{"a list that grows", "g: list[int], x: int", walk + "g.append(x + 1)| x = g[-1]", false},
		{"a set that forgets", "g: dict[int, int], x: int", walk + "x = g[x]| if len(seen) > 1000: seen.clear()", false},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			source := "from typing import Callable\ndef f(" + c.parameters + "):\n seen = set()\n " + strings.ReplaceAll(c.body, "|", "\n ") + "\n"
			core, logged := observer.New(zap.DebugLevel)
			_, reasons, err := prove.Terminates(entrytest.Load(t, "subject.py", source, "f"), prove.Options{
				Log:   zap.New(core),
				Yield: func() bool { return c.stops || logged.FilterMessage("no proof").Len() < *attempts },
				Fails: func(machine.Outcome) bool { return false },
			})
			if stops := err == nil; stops != c.stops {
				t.Errorf("got %q, %v", reasons, err)
			}
		})
	}
}
