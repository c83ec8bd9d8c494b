package presolve

import (
	"slices"

	"pinaka-go/incremental/term"
)

// trail records what to undo on the way back up the path.
type trail struct {
	saved    []savedDomain
	keys     []*term.Term // of the graph's index
	holes    map[hole]bool
	holeList []hole
}

type savedDomain struct {
	node   *node
	domain domain
}

// hole is a value that a node does not take.
type hole struct {
	node  *node
	value int64
}

// mark is a place on the trail.
type mark struct {
	saved, keys, holes, nodes int
	conflict                  bool
}

func (f *Facts) mark() mark {
	return mark{len(f.saved), len(f.keys), len(f.holeList), len(f.nodes), f.conflict}
}

// save is due before any change to n's domain.
func (f *Facts) save(n *node) { f.saved = push(f.saved, savedDomain{n, n.domain}) }

// push is append for a stack that may get very deep, which append would copy far more often.
func push[T any](stack []T, item T) []T {
	if len(stack) == cap(stack) {
		stack = slices.Grow(stack, len(stack))
	}
	return append(stack, item)
}

func (f *Facts) undo(to mark) {
	f.dropPending()
	for i := len(f.saved) - 1; i >= to.saved; i-- {
		f.saved[i].node.domain = f.saved[i].domain
	}
	for _, key := range f.keys[to.keys:] {
		delete(f.index, key)
	}
	for _, h := range f.holeList[to.holes:] {
		delete(f.holes, h)
	}
	for len(f.nodes) > to.nodes {
		f.remove()
	}
	f.saved, f.keys, f.holeList = f.saved[:to.saved], f.keys[:to.keys], f.holeList[:to.holes]
	f.conflict = to.conflict
}

func (f *Facts) dropPending() {
	for _, n := range f.pending {
		n.queued = false
	}
	f.pending = f.pending[:0]
}
