package explore_test

import (
	"slices"
	"strings"
	"testing"

	"pinaka-go/explore"
)

const stackSource = `
class Stack:
    def __init__(self) -> None:
        self._items: list[int] = []
        self._size = 0
    def push(self, item: int) -> None:
        self._items.append(item)
        self._size += 1
    def top(self) -> int:
        return self._items[-1] if self._size else 0
    def bottom(self) -> int:
        return self._items[0] if self._size else 0
    def size(self) -> int:
        return self._size
    def countdown(self) -> None:
        n = self._size
        while n != 0:
            n -= 1
def count_all(stacks: tuple[Stack, int]) -> None:
    stacks[0].countdown()
`

const stackInvariant = "line 2: Stack keeps `len(self._items) == self._size`"

func TestMethodsShareTheInvariantOfTheirClass(t *testing.T) {
	module, options := compile(t, "stack.py", stackSource), patientOptions()
	options.Imports = new(explore.Imports)
	for _, method := range []string{"Stack.top", "Stack.bottom"} {
		if result := mustCheck(t, explore.Target{Module: module, Function: method}, options); !slices.Contains(result.Proof, stackInvariant) {
			t.Errorf("%s is %s, by %q", method, result.Verdict, result.Proof)
		}
	}
	if n := options.Imports.Inferences(); n != 1 {
		t.Errorf("there were %d inferences", n)
	}
}

func TestDiffUsesTheInvariantsThatBothVersionsKeep(t *testing.T) {
	old := explore.Target{Module: compile(t, "stack.py", stackSource), Function: "Stack.size"}
	counting := strings.Replace(stackSource, "return self._size\n", "return len(self._items)\n", 1)
	if result := mustDiff(t, old, compile(t, "new.py", counting), patientOptions()); !slices.Contains(result.Proof, stackInvariant) {
		t.Errorf("got %s, by %q", result.Verdict, result.Proof)
	}
	miscounting := strings.Replace(counting, "self._items.append(item)", "self._items += [item, item]", 1)
	expectResult(t, mustDiff(t, old, compile(t, "new.py", miscounting), patientOptions()), "failed: stack.push(")
}

func TestTerminateUsesInvariants(t *testing.T) {
	for _, function := range []string{"Stack.countdown", "count_all"} {
		result, err := explore.Terminate(t.Context(), explore.Target{Module: compile(t, "stack.py", stackSource), Function: function}, patientOptions())
		if err != nil {
			t.Fatal(err)
		}
		expectResult(t, result, "verified")
	}
}
