package search

import (
	"slices"
	"sync"
	"sync/atomic"

	"pinaka-go/explore/internal/machine"
)

// subtree is a waiting state that its worker has offered to the others.
type subtree struct {
	owner *worker
	state *machine.State // only the owner may touch it
	route machine.Route
	depth depthMarks
	// refused says that another worker could not follow the route, so the owner must explore it.
	refused bool
}

// exchange is where workers that have states to spare meet those that have none. Every state is on
// the worklist of a busy worker or on offer here, so the tree is complete once all are idle and
// nothing is on offer.
type exchange struct {
	mutex   sync.Mutex
	workers []*worker
	offers  []*subtree
	idle    int
	closed  bool
	// halt says why it was closed early, if a budget ran out.
	halt     *machine.Outcome
	complete bool
	// needsAttention spares a busy worker the mutex, unless there is something for it to do.
	needsAttention atomic.Bool
}

// update makes a change, and tells everyone.
func (e *exchange) update(change func()) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	change()
	if !e.closed && e.idle == len(e.workers) && len(e.offers) == 0 {
		e.closed, e.complete = true, true
	}
	e.needsAttention.Store(e.closed || e.idle > len(e.offers) || slices.ContainsFunc(e.offers, func(t *subtree) bool { return t.refused }))
	for _, w := range e.workers {
		select {
		case w.wake <- struct{}{}:
		default:
		}
	}
}

// close ends the search, unless it has ended.
func (e *exchange) close(halt *machine.Outcome) {
	e.update(func() {
		if !e.closed {
			e.closed, e.halt = true, halt
		}
	})
}

// visit lets a busy worker take back what was refused and offer what is wanted. It reports whether to go on.
func (e *exchange) visit(w *worker) bool {
	if !e.needsAttention.Load() {
		return true
	}
	e.mutex.Lock()
	open, wanted := !e.closed, e.idle > len(e.offers) && w.search.worklist.size() > 1
	returned := slices.ContainsFunc(e.offers, func(t *subtree) bool { return t.refused && t.owner == w })
	e.mutex.Unlock()
	if open && returned {
		e.update(func() { w.resume(e.remove(func(t *subtree) bool { return t.refused && t.owner == w })) })
	} else if open && wanted {
		if s := w.search.worklist.spare(); s != nil {
			e.update(func() {
				e.offers = append(e.offers, &subtree{owner: w, state: s, route: s.Route(), depth: w.search.worklist.depthMarks})
			})
		}
	}
	return open
}

// claim makes an idle worker busy with a subtree, if there is one for it.
func (e *exchange) claim(w *worker) (claimed *subtree, open bool) {
	suits := func(t *subtree) bool {
		if t.owner == w {
			return t.refused || e.idle == 1
		}
		return !t.refused
	}
	e.mutex.Lock()
	open, found := !e.closed, slices.ContainsFunc(e.offers, suits)
	e.mutex.Unlock()
	if open && found {
		e.update(func() {
			if claimed = e.remove(suits); claimed != nil {
				e.idle--
			}
		})
	}
	return claimed, open
}

func (e *exchange) remove(wanted func(*subtree) bool) *subtree {
	at := slices.IndexFunc(e.offers, wanted)
	if at < 0 {
		return nil
	}
	t := e.offers[at]
	e.offers = slices.Delete(e.offers, at, at+1)
	return t
}

// refuse gives a subtree back to its owner. The worker that had claimed it is idle again.
func (e *exchange) refuse(t *subtree) {
	e.update(func() { t.refused, e.offers, e.idle = true, append(e.offers, t), e.idle+1 })
}

// rest makes a busy worker idle.
func (e *exchange) rest() { e.update(func() { e.idle++ }) }
