package machine

import (
	"cmp"
	"slices"

	"pinaka-go/explore/internal/object"
)

// Preloaded returns a clone of s that has imported the standard modules that any of the later states has,
// or s if there are none. They are loaded when they are first used, which a program cannot tell from an
// earlier import; but no summary of a loop can follow the classes that one of its iterations makes.
func (m *Machine) Preloaded(s *State, later []*State) *State {
	const enoughSteps = 1_000_000
	var models []*object.Module
	for _, other := range later {
		for _, changed := range other.Heap.Changed(&s.Heap) {
			if module, ok := changed.(*object.Module); ok && m.Importer.sources[module] != nil && module.IsPrimitive() && !slices.Contains(models, module) {
				if m.Enter(s); !m.Context.Poisoned(module) && !module.Imported(m.Context) {
					models = append(models, module)
				}
			}
		}
	}
	if len(models) == 0 {
		return s
	}
	slices.SortFunc(models, func(a, b *object.Module) int { return cmp.Compare(a.Name, b.Name) })
	loaded := m.Clone(s)
	frame := loaded.Frame
	for _, module := range models {
		if m.Apply(loaded, enoughSteps, m.Context.Helper("load"), module).Status != Returned {
			return s
		}
	}
	loaded.Frame = frame
	return loaded
}
