package input

import (
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// A proof puts one new value in the place of several. A test of its class is a test of each input among those.

// Lineage is the slots that some values come from.
type Lineage struct {
	slots   []*typeSlot
	watched []watchedValue
}

// Size grows with each slot that is added.
func (l Lineage) Size() int { return len(l.slots) + len(l.watched) }

// LineageOf returns that of some immutable values. The tests may be nil.
func (t *TypeTests) LineageOf(values []object.Value) (l Lineage) {
	if t == nil {
		return l
	}
	for _, v := range values {
		l.slots, l.watched = withMissing(l.slots, t.ownSlots(v)), withMissing(l.watched, t.watched[v])
	}
	return l
}

// Inherit records that v stands for the values of a lineage.
func (t *TypeTests) Inherit(v object.Value, l Lineage) {
	origin := originOf(v)
	if text, ok := v.(*object.Str); ok && origin == nil && !text.IsConcrete() {
		origin = v
	}
	if origin == nil || origin == (*term.Symbol)(nil) {
		return
	}
	if t.origins[origin] = withMissing(t.origins[origin], l.slots); origin == v && len(l.watched) > 0 {
		t.watched[v] = withMissing(t.watched[v], l.watched)
	}
}

// ownSlots returns the slots that v itself comes from, or stands for values of.
func (t *TypeTests) ownSlots(v object.Value) []*typeSlot {
	origin := originOf(v)
	if _, isText := v.(*object.Str); isText && origin == nil {
		origin = v
	}
	return t.origins[origin]
}

func withMissing[T comparable](known, more []T) []T {
	for _, member := range more {
		if !slices.Contains(known, member) {
			known = append(slices.Clip(known), member)
		}
	}
	return known
}
