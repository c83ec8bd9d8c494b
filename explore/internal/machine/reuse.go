package machine

import (
	"slices"

	"pinaka-go/explore/internal/object"
)

// The functions of one file all start from its import, which may cost far more than checking one of
// them. The heap is copied on write, so the state after the import serves any number of entry points
// just as it serves any number of paths. What a machine gathers across its states is rewound.

// keptImport is a finished import of the main module.
type keptImport struct {
	state   *State
	err     error
	context object.Checkpoint
	notes   []string
	steps   int64
	reached map[*object.Code][]bool // of the code that the import ran
}

// IsReusable reports whether m has kept an import, as Options.KeepImport asks.
func (m *Machine) IsReusable() bool { return m.Importer.kept != nil }

// Rest takes a reusable machine back to the end of its import, and lets go of all that came later.
// After Attach it can Load another function of the same module, under the same recursion limit and
// paths, with the outcome that a new machine would give.
func (m *Machine) Rest() {
	m.Context.Rewind(m.Importer.kept.context)
	m.Enter(m.Importer.kept.state)
	m.Solver, m.Steps, m.Notes, m.abstractions, m.thrown = nil, 0, nil, 0, nil
}

func (im *Importer) keep(imported *State, err error, notes []string) {
	m := im.machine
	im.kept = &keptImport{
		state: m.Clone(imported), err: err, context: m.Context.Checkpoint(),
		notes: slices.Clone(notes), steps: m.Steps, reached: map[*object.Code][]bool{},
	}
	for _, function := range im.defined {
		if code := function.Code; slices.Contains(code.Reached, true) {
			im.kept.reached[code] = slices.Clone(code.Reached)
		}
	}
}

// RewindReached forgets which statements of code, and of the functions within it, the earlier entry
// points of a reused machine have run. Those that the import has run stay marked.
func (im *Importer) RewindReached(code *object.Code) {
	if im.kept == nil {
		return
	}
	clear(code.Reached)
	copy(code.Reached, im.kept.reached[code])
	for _, child := range code.LinkedChildren() {
		im.RewindReached(child)
	}
}
