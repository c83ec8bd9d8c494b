package incremental

import (
	"slices"
	"testing"

	"pinaka-go/incremental/term"
)

// TestMatchingOrdersAnyTwoItems holds each kind of chain against the pairs that it does and does not order.
func TestMatchingOrdersAnyTwoItems(t *testing.T) {
	k := newFixture()
	s := New(t.Context(), k.Table, Options{})
	defer s.Close()
	early, late := k.s.at(k.a), k.s.at(k.b)
	goals := []*term.Term{k.Le(early, late), k.Lt(early, late), k.Ge(early, late), k.Gt(early, late)}
	for _, chain := range []struct {
		name    string
		compare func(a, b *term.Term) *term.Term
		gap     int64
		beyond  int64 // how far the later item may be past the list
		want    []bool
	}{
		{"rising", k.Le, 1, 0, []bool{true, false, false, false}},
		{"strictly rising", k.Lt, 1, 0, []bool{true, true, false, false}},
		{"falling", k.Ge, 1, 0, []bool{false, false, true, false}},
		{"strictly falling", k.Gt, 1, 0, []bool{false, false, true, true}},
		{"every other item", k.Le, 2, 0, make([]bool, 4)},
		{"past the end", k.Le, 1, 1, make([]bool, 4)},
	} {
		ordered := k.All(k.Sub(k.s.length, k.Int(1)), func(i *term.Term) *term.Term {
			return chain.compare(k.s.at(i), k.s.at(k.Add(i, k.Int(chain.gap))))
		})
		path := s.path(ordered, k.Le(k.Int(0), k.a), k.Lt(k.a, k.b), k.Lt(k.b, k.Add(k.s.length, k.Int(chain.beyond))))
		if got := s.ImpliedByMatching(path, goals); !slices.Equal(got, chain.want) || s.Refutes(path) {
			t.Errorf("%s: got %v, want %v", chain.name, got, chain.want)
		}
	}
}
