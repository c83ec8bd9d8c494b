package machine

import (
	"slices"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
)

// RepeatingFrom returns the choices of an endless run, in which the nondet_* calls return for ever what
// they have from the given choice on. It returns nil if they have returned nothing there.
func (choices Choices) RepeatingFrom(start int) Choices {
	var others, once, again Choices
	for at, c := range choices {
		switch {
		case c.Kind != Nondet:
			others = append(others, c)
		case at < start:
			once = append(once, c)
		default:
			again = append(again, c)
		}
	}
	if len(again) == 0 {
		return nil
	}
	// The shortest way to write the same sequence.
	same := func(a, b Choice) bool { return a.Text == b.Text && a.of == b.of }
	for period := 1; period < len(again); period++ {
		if len(again)%period == 0 && slices.EqualFunc(again[period:], again[:len(again)-period], same) {
			again = again[:period]
		}
	}
	for last := len(again) - 1; len(once) > 0 && same(once[len(once)-1], again[last]); once = once[:len(once)-1] {
		again = slices.Concat(again[last:], again[:last])
	}
	for at := range again {
		again[at].Kind = Repeating
	}
	return slices.Concat(others, once, again)
}

// repetition is what the nondet_* calls of a run return, round and round, after its first few.
type repetition struct {
	after   int
	choices Choices
}

// repeat makes the next of the repeating choices. The run keeps no record of it but its place in the
// round, so two states can be alike, and a proof that the run never ends can go through it.
func (m *Machine) repeat(shape input.Shape) object.Value {
	s := m.state
	next := s.repetition.choices[s.repeated]
	value, err := m.Expression(s.Frame.Code.Module, next.Text)
	if err != nil || next.of != shape.String() {
		return object.NotModelled("a choice that cannot be replayed")
	}
	s.repeated = (s.repeated + 1) % len(s.repetition.choices)
	return object.Call(value)
}
