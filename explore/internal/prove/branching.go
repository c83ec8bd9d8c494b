package prove

import (
	"slices"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
)

// The outermost call of a recursion is run as it is, which keeps what is known of its arguments. But each
// call that it makes gets a summary, on each path. Where those pile up, the quick attempt starts again and
// summarises the outermost call itself. If that gives no proof, it goes the long way after all.

// branching lists the functions that are summarised from their outermost call.
type branching struct {
	codes  []*object.Code
	failed bool
}

var piledUp = &Obstacle{Why: "a recursion is summarised too often"}

func (b *branching) summarises(code *object.Code) bool { return slices.Contains(b.codes, code) }

// noteRecursion counts the summary that is about to be made of the call which s has entered.
func (a *attempt) noteRecursion(s *machine.State) {
	const many = 3
	b, code := &a.branching, s.Frame.Code
	if a.summariesOf[code]++; a.summariesOf[code] >= many && a.precision == quick && !b.failed && !b.summarises(code) && code != a.program.Code {
		b.codes = append(b.codes, code)
		panic(piledUp)
	}
}

// retries reports whether the attempt that has met an obstacle is to be made again.
func (b *branching) retries(met *Obstacle) bool {
	if met == piledUp || len(b.codes) == 0 {
		return met == piledUp
	}
	*b = branching{failed: true}
	return true
}
