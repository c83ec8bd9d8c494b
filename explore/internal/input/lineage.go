package input

import (
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// A summary or a choice puts one new value in the place of several. A test of its class is a test of each input among those.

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
func (t *TypeTests) ownSlots(v object.Value) (slots []*typeSlot) {
	switch v := v.(type) {
	case *object.Str:
		return t.slotsOfText(v, nil)
	case object.SymInt:
		if v.Term.Op() != term.OpIte {
			break
		}
		term.Walk(func(part *term.Term) bool {
			if part.Op() == term.OpApply && part.Sort() == term.Int {
				slots = withMissing(slots, t.origins[part.Symbol()])
			}
			return part.Op() == term.OpIte && part.Sort() == term.Int
		}, v.Term)
		return slots
	}
	return t.origins[originOf(v)]
}

func (t *TypeTests) slotsOfText(text *object.Str, seen map[*object.Str]bool) []*typeSlot {
	yes, no := text.Alternatives()
	switch origin := originOf(text); {
	case origin != nil:
		return t.origins[origin]
	case yes == nil:
		return t.origins[text]
	case seen[text]:
		return nil
	case seen == nil:
		seen = map[*object.Str]bool{}
	}
	seen[text] = true
	return withMissing(t.slotsOfText(yes, seen), t.slotsOfText(no, seen))
}

func withMissing[T comparable](known, more []T) []T {
	for _, member := range more {
		if !slices.Contains(known, member) {
			known = append(slices.Clip(known), member)
		}
	}
	return known
}
