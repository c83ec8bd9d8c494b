package prove

import (
	"slices"

	"pinaka-go/explore/internal/object"
)

// A call of unseen code leaves more than the heap shows: the world may have changed, and a later call may change the
// objects that this one was given. A summary starts from the anchor, so it must take both over from its arrivals.

// keptPlace is what an unseen module may hold: an object of the anchor, the class of a pool, or else the copy at a key.
type keptPlace struct {
	module string
	value  object.Value
	key    string
}

func (g *generaliser) unseenEffects() {
	callers := slices.DeleteFunc(slices.Clone(g.arrivals), func(a *sample) bool { return !a.state.CalledUnseenSince(g.state) })
	if len(callers) == 0 {
		return
	}
	var places []keptPlace
	for _, arrival := range callers {
		g.machine.Enter(arrival.state)
		for module, given := range arrival.state.KeptSince(g.state) {
			places = union(places, g.keptPlaces(arrival, module, given))
		}
	}
	g.note("unseen code has run, and keeps", len(places))
	g.contents = append(g.contents, func(b *binding) {
		for _, arrival := range callers {
			g.machine.RepeatUnseenCall(arrival.state)
		}
		for _, place := range places {
			if place.value != nil {
				g.machine.Keep(place.module, place.value)
			} else if made := b.objects[place.key]; made != nil {
				g.machine.Keep(place.module, made)
			}
		}
	})
}

// keptPlaces returns what stands in the summary for an arrival's object, and for all that it leads to.
func (g *generaliser) keptPlaces(arrival *sample, module string, given object.Value) (places []keptPlace) {
	if _, isClass := given.(*object.Type); isClass {
		return []keptPlace{{module: module, value: given}}
	}
	seen := map[object.Mutable]bool{}
	for waiting := []object.Value{given}; len(waiting) > 0; {
		v := waiting[0]
		waiting = waiting[1:]
		switch v := v.(type) {
		case *object.Type, *object.Module:
			continue
		case object.Mutable:
			if seen[v] {
				continue
			}
			seen[v] = true
			if key := g.claims[claim{arrival, v}]; g.singles[key] {
				places = append(places, keptPlace{module: module, key: key})
			} else if key != "" || arrival.membership(v) != nil {
				places = append(places, keptPlace{module: module, value: v.Type()})
			}
			if g.now.Precedes(v) {
				places = append(places, keptPlace{module: module, value: v})
				continue
			}
		}
		object.References(g.context, v, func(held object.Value) { waiting = append(waiting, held) })
	}
	return places
}
