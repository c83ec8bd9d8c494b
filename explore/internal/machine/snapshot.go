package machine

import (
	"maps"
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
)

// snapshot is a state that has only run imports, with all that its machine had gathered by then.
// The machine can go back to any of its snapshots, whatever it has run since.
type snapshot struct {
	state    *State
	context  object.Checkpoint
	machine  Machine
	importer Importer
	modules  map[*importable]importable
	read     []*frontend.Module // what the finder had loaded
	numeral  int                // the context's LongestNumeral
}

func (m *Machine) takeSnapshot(s *State) *snapshot {
	taken := &snapshot{
		state: m.Clone(s), context: m.Context.Checkpoint(), machine: m.detached(), importer: m.Importer.detached(),
		modules: make(map[*importable]importable, len(m.Importer.sources)),
		read:    s.finder.Loaded(), numeral: m.Context.LongestNumeral,
	}
	taken.machine.ranOnImport = maps.Clone(m.ranOnImport)
	taken.machine.adopt(&Machine{}) // lest it keep the analysis alive
	for _, found := range m.Importer.sources {
		taken.modules[found] = *found
	}
	return taken
}

// restore takes the machine back to a snapshot, and makes s a clone of its state. The finder of s stays.
func (m *Machine) restore(s *State, to *snapshot) {
	current, finder := *m, s.finder
	*m, *current.Importer = to.machine.detached(), to.importer.detached()
	m.adopt(&current)
	for found, then := range to.modules {
		*found = then
	}
	moveMarks(current.reached, m.reached)
	m.Context.Rewind(to.context)
	m.Context.Tests, m.Context.LongestNumeral = nil, to.numeral
	*s = *m.Clone(to.state)
	s.Path, s.finder = m.Solver.Root(), finder
	m.Enter(s)
	finder.Inherit(to.read)
	// What the analysis has run is noted only once, so it stays.
	m.ranOnImport = current.ranOnImport
	for code := range to.machine.ranOnImport {
		m.ranOnImport[code] = finder
	}
}

// adopt takes over what belongs to the analysis that is under way, and not to an import.
func (m *Machine) adopt(from *Machine) {
	m.Solver, m.Options, m.ctx, m.stopped, m.races = from.Solver, from.Options, from.ctx, from.stopped, from.races
	m.state, m.spare, m.arguments = from.state, from.spare, from.arguments
}

// detached returns a copy that shares nothing that either may change.
func (m *Machine) detached() Machine {
	c := *m
	c.Notes = slices.Clone(m.Notes)
	c.clauses, c.dynamic = maps.Clone(m.clauses), maps.Clone(m.dynamic)
	c.inheritances, c.requiring = maps.Clone(m.inheritances), maps.Clone(m.requiring)
	c.unseen.declared = maps.Clone(m.unseen.declared)
	c.unseen.modules, c.unseen.submodules = slices.Clip(m.unseen.modules), slices.Clip(m.unseen.submodules)
	all := &c.postponed
	all.byValue, all.ordered, all.unsure = maps.Clone(all.byValue), slices.Clip(all.ordered), maps.Clone(all.unsure)
	all.textsByCause = clipped(all.textsByCause)
	return c
}

func (im *Importer) detached() Importer {
	c := *im
	c.byKey, c.sources, c.byName, c.defined = maps.Clone(im.byKey), maps.Clone(im.sources), clipped(im.byName), maps.Clone(im.defined)
	c.unseen, c.missed = slices.Clip(im.unseen), slices.Clip(im.missed)
	return c
}

// clipped clones a map of lists that are only appended to.
func clipped[V any](lists map[string][]V) map[string][]V {
	clone := maps.Clone(lists)
	for key, list := range clone {
		clone[key] = slices.Clip(list)
	}
	return clone
}
