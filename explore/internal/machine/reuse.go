package machine

import (
	"maps"
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// The functions of one file all start from its import, which may cost far more than checking one of
// them. The heap is copied on write, so the state after the import serves any number of entry points
// just as it serves any number of paths. What a machine gathers across its states is rewound.

// keptImport is a finished import of a main module. A comparison of two versions has two, in order.
type keptImport struct {
	state   *State
	err     error
	context object.Checkpoint
	notes   []string
	steps   int64
	defined map[*ir.Function]*object.Function
	reached *reachedMark
}

// IsReusable reports whether m has kept an import, as Options.KeepImport asks.
func (m *Machine) IsReusable() bool { return len(m.Importer.kept) > 0 }

// Rest takes a reusable machine back to the end of its first import, and lets go of all that came later.
// After Attach it can Load other functions of the same modules in the same order, under the same recursion
// limit and paths, with the outcome that a new machine would give.
func (m *Machine) Rest() {
	im := m.Importer
	last := im.kept[len(im.kept)-1]
	moveMarks(m.reached, last.reached)
	m.reached = last.reached
	m.Context.Rewind(last.context)
	m.Context.Recall(im.kept[0].context)
	m.Enter(im.kept[0].state)
	m.Solver, m.Steps, m.Notes, m.abstractions, m.thrown, im.imports = nil, 0, nil, 0, nil, 0
}

// Vacate frees a machine that has had Options.KeepImport for another main module, under the same recursion limit,
// paths and version of Python. It keeps only its head starts.
func (m *Machine) Vacate() {
	m.Solver, m.Importer.kept, m.Importer.imports = nil, nil, 0
	clear(m.ranOnImport)
}

// nextKept returns what the next import left in an earlier analysis, or else whether it may be kept now.
// Neither holds if classes have been made since the import before it.
func (im *Importer) nextKept() (kept *keptImport, mayKeep bool) {
	m, n := im.machine, im.imports
	im.imports++
	follows := n == 0 || n <= len(im.kept) && m.Context.IsAt(im.kept[n-1].context)
	if follows && n < len(im.kept) {
		m.Context.Recall(im.kept[n].context)
		im.defined = im.kept[n].defined
		return im.kept[n], false
	}
	im.kept, im.defined = im.kept[:min(n, len(im.kept))], maps.Clone(im.defined)
	return nil, follows && m.Options.KeepImport
}

func (im *Importer) keep(imported *State, err error, notes []string) {
	m := im.machine
	im.kept = append(im.kept, &keptImport{
		state: m.Clone(imported), err: err, context: m.Context.Checkpoint(),
		notes: slices.Clone(notes), steps: m.Steps, defined: im.defined, reached: m.reached,
	})
}
