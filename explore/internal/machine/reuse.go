package machine

import (
	"math"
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
func (m *Machine) IsReusable() bool { return m.kept != nil }

// Rest takes a reusable machine back to the end of its import, and lets go of all that came later.
// After Attach it can Load another function of the same module, under the same recursion limit and
// paths, with the outcome that a new machine would give.
func (m *Machine) Rest() {
	m.Context.Rewind(m.kept.context)
	m.Enter(m.kept.state)
	m.Solver, m.Steps, m.Notes, m.abstractions, m.thrown = nil, 0, nil, 0, nil
}

// importMain runs the main module in p.imported, unless that has been done.
func (p *Program) importMain() error {
	if kept := p.Machine.kept; kept != nil {
		p.imported = p.Machine.Clone(kept.state)
		p.imported.Path = p.Machine.Solver.Root()
		p.Machine.Enter(p.imported)
		p.Machine.Notes, p.Machine.Steps = append(p.Machine.Notes, kept.notes...), kept.steps
		return kept.err
	}
	var err error
	earlierNotes := len(p.Machine.Notes)
	outcome := p.Machine.Apply(p.imported, math.MaxInt32, p.Machine.Context.Helper("load"), p.Main)
	if outcome.Status != Returned {
		err = notRunnable(outcome, "the import does not finish: ")
	} else {
		err = p.watchChanges()
	}
	if p.Machine.Options.KeepImport && p.Machine.ctx.Err() == nil && p.imported.Path.Len() == 0 {
		p.keepImport(err, p.Machine.Notes[earlierNotes:])
	}
	return err
}

func (p *Program) keepImport(err error, notes []string) {
	p.Machine.kept = &keptImport{
		state: p.Machine.Clone(p.imported), err: err, context: p.Machine.Context.Checkpoint(),
		notes: slices.Clone(notes), steps: p.Machine.Steps, reached: map[*object.Code][]bool{},
	}
	for _, function := range p.Machine.defined {
		if code := function.Code; slices.Contains(code.Reached, true) {
			p.Machine.kept.reached[code] = slices.Clone(code.Reached)
		}
	}
}

// rewindReached leaves marked, in code and the functions within it, only what the import has run.
func (k *keptImport) rewindReached(code *object.Code) {
	clear(code.Reached)
	copy(code.Reached, k.reached[code])
	for _, child := range code.LinkedChildren() {
		k.rewindReached(child)
	}
}
