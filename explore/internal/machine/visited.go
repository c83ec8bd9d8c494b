package machine

import (
	"hash/maphash"
	"math"
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental"
)

// Most schedules lead to states that others have led to. A hash finds the likely ones, and pairing
// the two heaps decides; so a poor hash costs time, and never a schedule.

// isVisited reports whether the search has been at a state like s, and else remembers s. Each thread's frame is in s.threads.
func (m *Machine) isVisited(s *State) bool {
	const mostCompared = 4
	t := s.threads
	t.facts.update(s.Path, t.search.root.Path)
	key := m.hashState(s)
	alike := t.search.visited[key]
	for _, earlier := range alike[max(0, len(alike)-mostCompared):] {
		if m.covers(earlier, s) {
			return true
		}
	}
	t.search.visited[key] = append(alike, m.Clone(s))
	return false
}

// pathFacts is what a path has added since the first thread's start, in no matter which order.
type pathFacts struct {
	of  *incremental.Path
	ids []uint64
}

func (f *pathFacts) update(path, root *incremental.Path) {
	if f.of == path {
		return
	}
	f.of, f.ids = path, nil
	for ; path.Len() > root.Len(); path = path.Parent() {
		f.ids = append(f.ids, path.Cond().ID())
	}
	slices.Sort(f.ids)
	f.ids = slices.Compact(f.ids)
}

// covers reports whether all that can happen from s can happen from an earlier state, and as likely.
func (m *Machine) covers(earlier, s *State) bool {
	a, b := earlier.threads, s.threads
	if len(a.all) != len(b.all) || !slices.Equal(a.facts.ids, b.facts.ids) || a.unlikely != "" && b.unlikely == "" ||
		!a.endsLike(&b.ending) || !earlier.SharesSettings(s) || earlier.unseen != s.unseen || earlier.silent != s.silent ||
		earlier.Approximated != s.Approximated || !earlier.Heap.Overwritten.IsWithin(s.Heap.Overwritten) {
		return false
	}
	defer m.Enter(s)
	scratch, matched := m.Clone(s), false
	err := m.Try(scratch, func() {
		p := m.Context.NewPairing(&earlier.Heap, unjoined{})
		if p.Since(b.search.ancestor); a.result != nil {
			p.Values("", a.result.Value, b.result.Value)
		}
		for n := range a.all {
			scratch.pairThreads(p, &a.all[n], &b.all[n])
		}
		matched = p.Finish()
	})
	return err == nil && matched
}

func (s *State) pairThreads(p *object.Pairing, a, b *thread) {
	if !p.Require((a.frame == nil) == (b.frame == nil) && (a.next == nil) == (b.next == nil)) || a.frame == nil ||
		!p.Require(a.isDaemon == b.isDaemon && a.isPinned == b.isPinned && a.isOvertaken == b.isOvertaken) {
		return
	}
	p.Values("", a.own, b.own)
	if x, y := a.next, b.next; x != nil && p.Require(x.kind == y.kind && x.field == y.field && x.patience == y.patience) {
		if p.Values("", x.guard, y.guard); x.gate != nil {
			p.Values("", x.gate, y.gate)
		}
	}
	s.pairFrames(p, a.frame, b.frame)
}

// unjoined is the object.Joiner under which heaps must be equal.
type unjoined struct{}

func (unjoined) Scalars(string, object.Value, object.Value) object.Value { return nil }
func (unjoined) Sequences(string, object.View, object.View) object.View  { return nil }

// stateHash hashes the scalars that a state holds, in the order of a walk from its frames.
type stateHash struct {
	context  *object.Context
	ancestor *object.Ancestor
	sum      uint64
	seen     map[object.Value]bool
	visit    func(object.Value)
}

var hashSeed = maphash.MakeSeed()

func (m *Machine) hashState(s *State) uint64 {
	t := s.threads
	h := &stateHash{context: m.Context, ancestor: t.search.ancestor, sum: maphash.Comparable(hashSeed, s.Heap.Inputs), seen: map[object.Value]bool{}}
	h.visit = h.value
	for _, id := range t.facts.ids {
		h.add(id)
	}
	for _, one := range t.all {
		h.add(maphash.Comparable(hashSeed, [...]bool{one.next == nil, one.isPinned, one.isOvertaken}))
		for f := one.frame; f != nil; f = f.Parent {
			h.add(uint64(f.Code.Line)<<32 | uint64(f.PC))
			for _, r := range f.Code.LiveAt(int(f.PC)) {
				h.value(f.Regs[r])
			}
		}
	}
	for _, changed := range s.Heap.Changed(&t.search.root.Heap) {
		if _, isModule := changed.(*object.Module); isModule || h.ancestor.Has(changed) {
			h.changes(changed, t.search.root)
		}
	}
	return h.sum
}

// changes adds how an object differs from the root's. One that has its old content again adds nothing.
func (h *stateHash) changes(changed object.Mutable, root *State) {
	sum, heap := h.sum, h.context.Heap
	hash := func(within *object.Heap) uint64 {
		clear(h.seen)
		h.sum, h.context.Heap = object.Serial(changed), within
		h.content(changed)
		return h.sum
	}
	before := hash(&root.Heap)
	h.sum = sum + hash(heap) - before
}

func (h *stateHash) content(v object.Value) {
	if v.Type() != object.IteratorType {
		object.References(h.context, v, h.visit)
	} else if layout := object.LayoutOf(h.context, v); layout != nil { // which has its position too
		for _, part := range layout.Parts {
			h.value(part.Value)
		}
	}
}

func (h *stateHash) add(n uint64) {
	const multiplier = 0x9e3779b97f4a7c15
	h.sum = (h.sum ^ h.sum>>29 ^ n) * multiplier
}

func (h *stateHash) value(v object.Value) {
	const mostObjects = 2000
	switch v := v.(type) {
	case nil, *object.Type, *object.Module, *object.Native, *object.Opaque:
	case object.Int:
		h.add(uint64(v))
	case object.Float:
		h.add(math.Float64bits(float64(v)))
	case object.Bool, object.SymBool, object.SymInt, object.SymFloat, *object.Singleton:
		h.add(maphash.Comparable(hashSeed, v))
	case *object.Str:
		if v.IsConcrete() {
			h.add(maphash.String(hashSeed, string(v.Runes())))
		}
	default:
		if h.add(1); !h.ancestor.Has(v) && !h.seen[v] && len(h.seen) < mostObjects {
			h.seen[v] = true
			h.content(v)
			h.add(2)
		}
	}
}
