package prove

import (
	"slices"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
)

// followsLinks reports whether the summary is of a loop, in an attempt that follows linked objects.
func (a *attempt) followsLinks(at *anchor) bool { return a.structural > 0 && at.site.index >= 0 }

// linkedPool returns the pool of an input that links to others of its class, or nil.
func linkedPool(in *sample, of object.Mutable) input.Shape {
	if member := in.membership(of); member != nil && input.IsLinked(member.Pool) {
		return member.Pool
	}
	return nil
}

// relinkOld havocs the written fields of a linked input that the anchor had, and reports whether it could.
func (g *generaliser) relinkOld(old object.Mutable) bool {
	pool := linkedPool(g.arrivals[0], old)
	if pool == nil || !g.followsLinks(g.anchor) {
		return false
	}
	var names []string
	for _, arrival := range g.arrivals {
		g.machine.Enter(arrival.state)
		written, ok := input.KeepsItsShape(g.context, pool, old)
		if names = union(names, written); !ok {
			return false
		}
	}
	// One that had not been written keeps its first value, which is of the field's type too.
	label := serialLabel(g.serial, g.keyOf(old))
	g.note(label.Name, "relinked", names)
	g.contents = append(g.contents, func(b *binding) {
		values := make([]object.Value, len(names))
		for i, name := range names {
			values[i] = input.SomeField(b.context, pool, name, label)
		}
		defer func(wrote bool) { b.context.Wrote = wrote }(b.context.Wrote) // see fill
		for i, name := range names {
			old.(*object.Instance).SetField(b.context, name, values[i])
		}
	})
	return true
}

// relinkPool does so for the members that the anchor had not read.
func (g *generaliser) relinkPool(pool input.Shape) bool {
	if !input.IsLinked(pool) || !g.followsLinks(g.anchor) {
		return false
	}
	for _, arrival := range g.arrivals {
		g.machine.Enter(arrival.state)
		for _, member := range arrival.members {
			if member.Pool.String() != pool.String() || g.now.Precedes(member.Object) {
				continue
			}
			if _, ok := input.KeepsItsShape(g.context, pool, member.Object); !ok || member.Pool != pool {
				return false
			}
		}
	}
	g.note(pool.String(), "relinked")
	g.revised = append(g.revised, pool)
	g.revisions = slices.Insert(g.revisions, 0, func(b *binding) {
		input.Revise(b.context.Heap, pool, input.Relinked(pool, serialLabel(g.serial, "relinked")))
	})
	return true
}
