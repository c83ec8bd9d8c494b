package prove_test

import (
	"fmt"
	"testing"
)

// lateWrites has functions in which a loop or a recursion is the first to read b.held, and writes it late.
// The second look at it then differs from the first, which is of another iteration.
const lateWrites = `
from collections import Counter, defaultdict, deque
from typing import TypedDict

class Row(TypedDict):
    cells: list[int]

class Box:
    def __init__(self, held: %[1]s) -> None:
        self.held = held

def size(held): return %[2]s
def empty(held): %[3]s

def in_loops(b: Box, n: int) -> None:
    busy = False
    for i in range(n):
        if i == 1000:
            busy = size(b.held) > 0
    for i in range(n):
        if i == 1500:
            empty(b.held)
    assert not busy or size(b.held) > 0

def in_rows(boxes: list[Box], n: int) -> None:
    assume(len(boxes) > 0)
    busy = False
    for i in range(n):
        if i == 1000:
            busy = size(boxes[0].held) > 0
    for i in range(n):
        for j in range(n):
            if i == 30 and j == 1500:
                empty(boxes[0].held)
    assert not busy or size(boxes[0].held) > 0

def through_a_variable(a: Box, b: Box, n: int) -> None:
    busy, chosen = False, a.held
    for i in range(n):
        if i == 1000:
            busy, chosen = size(b.held) > 0, b.held
    if n > 1500 and busy and size(chosen) > 0 and chosen is not a.held:
        empty(chosen)
        assert size(b.held) > 0

def descend(b: Box, n: int) -> None:
    if n > 0:
        descend(b, n - 1)
    if n == 300:
        empty(b.held)

def in_calls(b: Box, n: int) -> None:
    assume(n < 400)
    busy = False
    for i in range(n):
        if i == 200:
            busy = size(b.held) > 0
    descend(b, n)
    assert not busy or size(b.held) > 0
`

func TestSummariesKeepWritesToUnreadInputs(t *testing.T) {
	for _, held := range [][3]string{
		{"Counter[str]", "len(held)", "held.clear()"},
		{"defaultdict[int, int]", "len(held)", "held.clear()"},
		{"deque[int]", "len(held)", "held.clear()"},
		{"list[int]", "len(held)", "held.clear()"},
		{"set[int]", "len(held)", "held.clear()"},
		{"Row", "len(held['cells'])", "held['cells'].clear()"},
		{"tuple[deque[int], int]", "len(held[0])", "held[0].clear()"},
		{"defaultdict[int, list[int]]", "len(held.get(0, ()))", "held.get(0, []).clear()"},
	} {
		source := fmt.Sprintf(lateWrites, held[0], held[1], held[2])
		for _, function := range []string{"in_loops", "in_rows", "through_a_variable", "in_calls"} {
			t.Run(held[0]+"/"+function, func(t *testing.T) {
				t.Parallel()
				if proof, err := try(t, source, function, *attempts); err == nil {
					t.Errorf("a false proof: %q", proof.Describe())
				}
			})
		}
	}
}
