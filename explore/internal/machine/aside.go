package machine

import "pinaka-go/explore/internal/object"

// Aside is Apply on a copy of s. It may be called in the middle of an operation on another state, which then goes on.
func (m *Machine) Aside(s *State, steps int64, function object.Value, args ...object.Value) Outcome {
	state, pauseAt, arbitraries, began, overdue := m.state, m.pauseAt, m.arbitraries, m.runBegan, m.overdue
	heap, wrote := m.Context.Heap, m.Context.Wrote
	defer func() {
		m.state, m.pauseAt, m.arbitraries, m.runBegan, m.overdue = state, pauseAt, arbitraries, began, overdue
		m.Context.Heap, m.Context.Wrote = heap, wrote
	}()
	return m.Apply(m.Clone(s), steps, function, args...)
}
