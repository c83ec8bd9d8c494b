package incremental

import (
	"slices"

	"pinaka-go/incremental/internal/theory"
	"pinaka-go/incremental/term"
)

// inputsOf returns the symbols to which a model of the terms gives values.
func inputsOf(terms []*term.Term) (symbols []*term.Symbol) {
	seen := map[*term.Symbol]bool{}
	term.Walk(func(t *term.Term) bool {
		if theory.IsInput(t) && !seen[t.Symbol()] {
			seen[t.Symbol()], symbols = true, append(symbols, t.Symbol())
		}
		return true
	}, terms...)
	return symbols
}

// setInput records the value of an application. It also becomes the function's default: the latest
// application is likely an instance of a First, and so a value that suits the other indices.
func setInput(m *term.Model, app *term.Term, valueOf func(*term.Term) term.Value) {
	args := make([]term.Value, len(app.Args()))
	for i, arg := range app.Args() {
		args[i] = valueOf(arg)
	}
	m.Set(app.Symbol(), valueOf(app), args...)
	if len(args) > 0 {
		m.SetDefault(app.Symbol(), valueOf(app))
	}
}

// A cell is a variable, or a function at fixed arguments.
type cell struct {
	symbol *term.Symbol
	args   []term.Value
}

func (c cell) get(m *term.Model) term.Value        { return m.Get(c.symbol, c.args...) }
func (c cell) set(m *term.Model, value term.Value) { m.Set(c.symbol, value, c.args...) }

func (c cell) admits(value term.Value) bool {
	return value.Sort() != term.Int || c.symbol.Range.Contains(value.Num())
}

// cellsRead returns the first cells that the evaluation of conds reads.
func cellsRead(m *term.Model, conds []*term.Term, steps int) []cell {
	const maxCells = 256
	var cells []cell
	seen := map[term.Cell]bool{}
	e := term.Evaluator{Steps: steps, Read: func(app *term.Term, args []term.Value) term.Value {
		if len(cells) < maxCells {
			if key := term.CellOf(app.Symbol(), args); !seen[key] {
				seen[key], cells = true, append(cells, cell{app.Symbol(), slices.Clone(args)})
			}
		}
		return m.Get(app.Symbol(), args...)
	}}
	for _, cond := range conds {
		e.Eval(cond)
	}
	return cells
}

func evaluator(m *term.Model, steps int) *term.Evaluator {
	e := m.Evaluator()
	e.Steps = steps
	return e
}

// unmet returns the conditions that do not hold, the newest first: that one is the likeliest to fail.
// It stops once there are more than limit.
func unmet(m *term.Model, conds []*term.Term, steps, limit int) (failed []*term.Term) {
	e := evaluator(m, steps)
	for i := len(conds) - 1; i >= 0 && len(failed) <= limit; i-- {
		if !e.Eval(conds[i]).Bool() {
			failed = append(failed, conds[i])
		}
	}
	return failed
}

func satisfies(m *term.Model, conds []*term.Term, steps int) bool {
	return len(unmet(m, conds, steps, 0)) == 0
}

// startingModel returns a model to change.
func (q *query) startingModel() *term.Model { return q.nearestModel().Clone() }

// accept keeps m as the path's model if it is one, and as the latest spurious one if not.
func (q *query) accept(m *term.Model) bool {
	if satisfies(m, q.path.Conds(), q.steps) {
		q.path.model = m
		return true
	}
	q.spurious = m
	return false
}
