package term

import (
	"maps"
	"slices"
)

// Checkpoint is the content of a table at one moment.
type Checkpoint struct{ content Table }

// Checkpoint returns the table's content, for Rewind.
func (t *Table) Checkpoint() *Checkpoint { return &Checkpoint{t.clone()} }

// Rewind forgets the terms and symbols made since a checkpoint. No term's ID is given out again.
func (t *Table) Rewind(to *Checkpoint) {
	lastID := t.lastID
	*t = to.content.clone()
	t.lastID = lastID
}

func (t *Table) clone() Table {
	clone := *t
	clone.young.slots, clone.old.slots = slices.Clone(t.young.slots), slices.Clone(t.old.slots)
	clone.symbols, clone.scratch = maps.Clone(t.symbols), [len(t.scratch)]form{}
	return clone
}
