package term

import (
	"maps"
	"slices"
)

// Model gives a value to every variable, and a finite table with a default to every function.
// What was never set has its symbol's [Symbol.Default].
type Model struct {
	cells    map[Cell]Value
	defaults map[*Symbol]Value
}

// Cell names a variable, or a function at one tuple of arguments. It is comparable.
type Cell struct {
	Symbol *Symbol
	first  int64
	others string
}

// CellOf returns the cell of the symbol at the arguments.
func CellOf(s *Symbol, args []Value) Cell {
	cell := Cell{Symbol: s}
	if len(args) > 0 && args[0].num.large == nil {
		cell.first, args = args[0].num.small, args[1:]
	}
	for _, arg := range args {
		cell.others += arg.num.String() + ","
	}
	return cell
}

// NewModel returns a model in which nothing is set.
func NewModel() *Model { return &Model{cells: map[Cell]Value{}, defaults: map[*Symbol]Value{}} }

// Clone returns an independent copy.
func (m *Model) Clone() *Model { return &Model{maps.Clone(m.cells), maps.Clone(m.defaults)} }

// Set gives a value to a variable, or to a function at the arguments. It lies in the symbol's Range.
func (m *Model) Set(s *Symbol, value Value, args ...Value) { m.cells[CellOf(s, args)] = value }

// SetDefault gives a function its value at all arguments that are not set.
func (m *Model) SetDefault(s *Symbol, value Value) { m.defaults[s] = value }

// Get returns the value of a variable, or of a function at the arguments.
func (m *Model) Get(s *Symbol, args ...Value) Value {
	if s.Eval != nil {
		return s.Eval(slices.Clone(args))
	}
	if value, ok := m.cells[CellOf(s, args)]; ok {
		return value
	}
	if value, ok := m.defaults[s]; ok {
		return value
	}
	return s.Default()
}

// Lookup returns the value of a cell, if it has been set.
func (m *Model) Lookup(c Cell) (Value, bool) {
	value, ok := m.cells[c]
	return value, ok
}

// Eval returns the value of t. It reports false if that is too large or too slow to compute, or if
// an external function could not tell.
func (m *Model) Eval(t *Term) (Value, bool) {
	value := m.Evaluator().Eval(t)
	return value, value.Known()
}

// Holds reports whether t is known to be true.
func (m *Model) Holds(t *Term) bool { return m.Evaluator().Eval(t).Bool() }

// Evaluator returns an evaluator that shares work among terms. It is valid until m changes.
func (m *Model) Evaluator() *Evaluator {
	return &Evaluator{Read: func(app *Term, args []Value) Value { return m.Get(app.symbol, args...) }}
}
