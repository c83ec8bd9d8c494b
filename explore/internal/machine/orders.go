package machine

import (
	"pinaka-go/incremental/term"
)

// Orders steps through the ways in which a concrete run may go where CPython's own choice cannot be
// known, as in the order of a set. The zero value is the first way.
type Orders struct {
	digits []digit
	used   int
}

type digit struct{ taken, of int }

func (o *Orders) take(n int) int {
	if o.used == len(o.digits) {
		o.digits = append(o.digits, digit{0, n})
	}
	o.used++
	return o.digits[o.used-1].taken
}

// Next prepares the next way once a run has ended, and reports whether there is one.
func (o *Orders) Next() bool {
	o.used = 0
	for len(o.digits) > 0 {
		last := &o.digits[len(o.digits)-1]
		if last.taken++; last.taken < last.of {
			return true
		}
		o.digits = o.digits[:len(o.digits)-1]
	}
	return false
}

func (h host) ChooseUnspecified(n int, why string) int {
	switch orders := h.m.state.Orders; {
	case n == 1:
		return 0
	case orders != nil:
		return orders.take(n)
	}
	terms := h.m.Terms
	choice := terms.Apply(h.Arbitrary(term.Symbol{Sort: term.Int, Range: term.Between(0, int64(n-1))}, why))
	from, to := 0, n
	for to-from > 1 {
		if middle := (from + to) / 2; h.Decide(terms.Lt(choice, terms.Int(int64(middle)))) {
			to = middle
		} else {
			from = middle
		}
	}
	return from
}
