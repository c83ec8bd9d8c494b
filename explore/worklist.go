package explore

import "pinaka-go/explore/machine"

const (
	// firstAllowance is how deep a state may go before it must wait for the shallower ones.
	firstAllowance = 4
	// crowd is the number of parked states beyond which a deep one goes on for a while, to save memory.
	crowd = 1 << 14
)

// worklist orders the states. It is fair under either strategy: a state that is too deep, or has run
// too long without ending, is parked until the others are done, and then the allowance doubles.
type worklist struct {
	breadthFirst bool
	ready        []*machine.State
	parked       []*machine.State
	allowance    int32

	// Every path of up to this depth has ended. The first that went further did so at deepAt.
	covered int32
	deepAt  machine.Site
	// overran says that a parked state is not deep, but long.
	overran bool
}

func newWorklist(strategy Strategy) *worklist {
	return &worklist{breadthFirst: strategy == BFS, allowance: firstAllowance}
}

func (w *worklist) size() int { return len(w.ready) + len(w.parked) }

func (w *worklist) add(s *machine.State) {
	s.Allowance = w.allowance
	if len(w.parked) >= crowd {
		s.Allowance *= 8
	}
	if s.Status == machine.Running && s.Outgrown() {
		w.parked = append(w.parked, s)
	} else {
		w.ready = append(w.ready, s)
	}
}

// postpone parks a state that has had its share of steps.
func (w *worklist) postpone(s *machine.State) { w.parked, w.overran = append(w.parked, s), true }

// take returns the next state, or nil if none is left.
func (w *worklist) take() *machine.State {
	for len(w.ready) == 0 {
		if len(w.parked) == 0 {
			return nil
		}
		w.deepen()
	}
	at := len(w.ready) - 1
	if w.breadthFirst {
		at = 0
	}
	s := w.ready[at]
	w.ready[at] = nil
	if w.breadthFirst {
		w.ready = w.ready[1:]
	} else {
		w.ready = w.ready[:at]
	}
	return s
}

func (w *worklist) deepen() {
	const deepest = 1 << 27
	if !w.overran {
		w.covered, w.deepAt = w.allowance, w.parked[0].DeepAt
	}
	waiting := w.parked
	w.parked, w.overran, w.allowance = nil, false, min(2*w.allowance, deepest)
	for _, s := range waiting {
		w.add(s)
	}
}
