package search

import (
	"slices"
	"sort"

	"pinaka-go/explore/internal/machine"
)

const (
	// firstAllowance is how deep a state may go before it must wait for the shallower ones.
	firstAllowance = machine.FirstAllowance
	// crowd is the number of parked states beyond which a deep one goes on for a while, to save memory.
	crowd = 1 << 14
)

// worklist orders the states. It is fair under either strategy: a state that is too deep, or has run
// too long without ending, is parked until the others are done, and then the allowance doubles.
type worklist struct {
	breadthFirst bool
	distance     func(*machine.State) int // if set, ready is sorted by it, the nearest last
	ready        []*machine.State
	parked       []*machine.State
	depthMarks
	// overran says that a parked state is not deep, but long.
	overran bool
	// metDepth says that some state has been parked for its depth.
	metDepth bool
}

// depthMarks says how deep a worklist has gone.
type depthMarks struct {
	allowance int32
	// Every path of up to this depth has ended. The first that went further did so at deepAt.
	covered int32
	deepAt  machine.Site
}

// lowerTo takes account of states that have got only as far as other says.
func (d *depthMarks) lowerTo(other depthMarks) {
	if other.covered < d.covered {
		d.covered, d.deepAt = other.covered, other.deepAt
	}
}

func newWorklist(breadthFirst bool) *worklist {
	return &worklist{breadthFirst: breadthFirst, depthMarks: depthMarks{allowance: firstAllowance}}
}

func (w *worklist) size() int { return len(w.ready) + len(w.parked) }

func (w *worklist) add(s *machine.State) {
	s.Allowance = w.allowance
	if len(w.parked) >= crowd {
		s.Allowance *= 8
	}
	if s.Status == machine.Running && s.Outgrown() {
		w.parked, w.metDepth = append(w.parked, s), true
	} else if w.distance != nil {
		own := w.distance(s)
		w.ready = slices.Insert(w.ready, sort.Search(len(w.ready), func(at int) bool { return w.distance(w.ready[at]) < own }), s)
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

// spare removes the state that has waited longest, and so likely has most below it. It leaves the
// next one to run, and returns nil in place of one that has ended, or whose schedule no route tells.
func (w *worklist) spare() *machine.State {
	from := &w.ready
	if len(w.ready) < 2 {
		from = &w.parked
	}
	s := (*from)[0]
	if s.Status != machine.Running || s.HasThreads() {
		return nil
	}
	(*from)[0], *from = nil, (*from)[1:]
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
