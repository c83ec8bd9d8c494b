package incremental

import "pinaka-go/incremental/term"

// presolver is the presolver's state for a whole Solver.
type presolver struct{}

// presolved is the presolver's state for one Path.
type presolved struct{}

// presolve decides a new path, whose parent has been seen before or came from Extend.
// The parent's model field, when set, is a model of it that Z3 found.
func (s *Solver) presolve(*Path) Answer { return Unknown }

// presolvedModel returns a likely model of the path, or nil.
func (s *Solver) presolvedModel(*Path) *term.Model { return nil }

// presolvedBounds returns an interval that holds the term wherever the path does.
func (s *Solver) presolvedBounds(*Path, *term.Term) term.Interval { return term.Interval{} }
