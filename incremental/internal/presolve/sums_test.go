package presolve

import (
	"fmt"
	"testing"

	"pinaka-go/incremental/term"
)

// Adding each item to the lighter of two piles leaves them no further apart than the largest item.
func TestSumsAreHeldAgainstTheLargestItem(t *testing.T) {
	const items = 7
	table := term.NewTable()
	for choices := range 1 << items {
		f := New(table)
		f.Budget *= 2
		lead, largest := table.Int(0), table.Int(0)
		for i := range items {
			x := table.Var(fmt.Sprint("x", i), term.Int)
			f.Assume(table.Ge(x, table.Int(0)))
			behind := choices>>i&1 == 0
			f.Assume(table.Eq(table.Le(lead, table.Int(0)), table.Bool(behind)))
			lead, largest = pick(behind, table.Add, table.Sub)(lead, x), table.Ite(table.Lt(largest, x), x, largest)
		}
		if got := f.Decide(table.Gt(table.Abs(lead), largest)); got != Unsat {
			t.Fatalf("that the lead %v exceeds every item is %v", lead, got)
		}
	}
}
