package presolve

import (
	"maps"
	"slices"

	"pinaka-go/incremental/term"
)

// maxIndices caps the indices that are tried to evaluate a First.
const maxIndices = 512

// minCellLimit is how many unused cells may pile up.
const minCellLimit = 1 << 14

// cell is a variable, or a function at constant arguments.
type cell struct {
	symbol *term.Symbol
	args   []term.Value
	value  term.Value
	node   *node // if the path mentions it
	// watchers includes the applications whose arguments have these values at present.
	watchers []*node
}

func (c *cell) liveWatchers() []*node {
	c.watchers = slices.DeleteFunc(c.watchers, func(n *node) bool { return n.watched != c })
	return c.watchers
}

// watch returns the value of an application to arguments that vary, and notes which cell it read.
func (f *Facts) watch(n *node) term.Value {
	c := f.cellOf(n)
	if n.watched != c {
		c.watchers = append(c.liveWatchers(), n)
		n.watched = c
	}
	return c.value
}

// model is the kept model. Between moves, every node has the value that the cells give it.
type model struct {
	cells     map[term.Cell]*cell
	cellLimit int
	suspects  []*node // includes every live node whose value is outside its domain
	heap      []*node // those to recompute, least order first
	journal   []move  // of the repair under way
	values    []term.Value
	evaluator term.Evaluator
}

// move records the value that a cell had.
type move struct {
	cell   *cell
	before term.Value
}

func (f *Facts) cellAt(s *term.Symbol, args []term.Value) *cell {
	key := term.CellOf(s, args)
	c := f.cells[key]
	if c == nil {
		c = &cell{symbol: s, args: slices.Clone(args), value: s.Default()}
		f.cells[key] = c
	}
	return c
}

// forgetCells drops the cells that nothing reads, once there are many.
func (f *Facts) forgetCells() {
	if len(f.cells) < f.cellLimit {
		return
	}
	maps.DeleteFunc(f.cells, func(_ term.Cell, c *cell) bool {
		return c.node == nil && len(c.liveWatchers()) == 0 &&
			(len(f.readers[reading{term.OpFirst, c.symbol}]) == 0 || c.value.Equal(c.symbol.Default()))
	})
	f.cellLimit = minCellLimit + 2*len(f.cells)
}

// cellOf returns the cell that an input reads at present, or nil if its arguments have no values.
func (f *Facts) cellOf(n *node) *cell {
	if n.cell != nil || !all(n.args, (*node).hasValue) {
		return n.cell
	}
	return f.cellAt(n.term.Symbol(), f.valuesOf(n.args))
}

func (n *node) hasValue() bool { return n.value.Known() }

func (f *Facts) read(app *term.Term, args []term.Value) term.Value {
	f.work++
	if c := f.cells[term.CellOf(app.Symbol(), args)]; c != nil {
		return c.value
	}
	return app.Symbol().Default()
}

// valuesOf returns the nodes' values, in a slice that the next call reuses.
func (f *Facts) valuesOf(nodes []*node) []term.Value {
	f.values = f.values[:0]
	for _, n := range nodes {
		f.values = append(f.values, n.value)
	}
	return f.values
}

// compute returns n's value from those of its operands.
func (f *Facts) compute(n *node) term.Value {
	switch {
	case n.cell != nil:
		return n.cell.value
	case n.op == term.OpConst:
		return n.term.Value()
	case n.op == term.OpFirst:
		f.evaluator.Reset()
		return f.evaluator.Eval(n.term)
	case n.op == term.OpIte && n.args[0].hasValue():
		return n.args[pick(n.args[0].value.Bool(), 1, 2)].value
	case n.op == term.OpAnd || n.op == term.OpOr:
		decisive := term.BoolValue(n.op == term.OpOr)
		if slices.ContainsFunc(n.args, func(arg *node) bool { return arg.value == decisive }) {
			return decisive
		}
	}
	if !all(n.args, (*node).hasValue) {
		return term.Value{}
	}
	return f.computeStrictly(n)
}

func (f *Facts) computeStrictly(n *node) term.Value {
	switch n.op {
	case term.OpSum:
		total := n.offset
		for i, arg := range n.args {
			total = total.Add(n.coefs[i].Mul(arg.value.Num()))
		}
		return term.NumValue(total)
	case term.OpApply:
		if !n.isInput() {
			return n.term.Symbol().Eval(f.valuesOf(n.args))
		}
		return f.watch(n)
	case term.OpAnd, term.OpOr:
		return n.args[0].value
	case term.OpNot:
		return term.BoolValue(!n.args[0].value.Bool())
	default:
		value := term.Compute(n.op, n.args[0].value, n.args[len(n.args)-1].value)
		if value.Num().BitLen() > maxValueBits {
			f.work += f.Budget
			return term.Value{}
		}
		return value
	}
}

// maxValueBits caps the values that are computed with. Larger ones would break the budget.
const maxValueBits = 1 << 13

// suspect lists n if its value is outside its domain.
func (f *Facts) suspect(n *node) {
	if !n.listed && !f.admits(n, n.value) {
		n.listed, f.suspects = true, append(f.suspects, n)
	}
}

// satisfied reports whether the model satisfies the path. It leaves only true suspects listed.
func (f *Facts) satisfied() bool {
	f.work += len(f.suspects) / 4
	kept := f.suspects[:0]
	for _, n := range f.suspects {
		if n.listed = n.order < len(f.nodes) && !f.admits(n, n.value); n.listed {
			kept = append(kept, n)
		}
	}
	f.suspects = kept
	return len(kept) == 0
}

// set changes a cell. The nodes' values are stale until refresh.
func (f *Facts) set(c *cell, value term.Value) {
	if c.value.Equal(value) {
		return
	}
	f.journal = append(f.journal, move{c, c.value})
	c.value = value
	if c.node != nil {
		f.invalidate(c.node)
	}
	for _, readers := range [...][]*node{c.liveWatchers(), f.readers[reading{term.OpFirst, c.symbol}]} {
		for _, reader := range readers {
			f.invalidate(reader)
		}
	}
}

// takeBack undoes the moves after the first count.
func (f *Facts) takeBack(count int) {
	for i := len(f.journal) - 1; i >= count; i-- {
		f.set(f.journal[i].cell, f.journal[i].before)
	}
	f.journal = f.journal[:count]
	f.refresh()
}

// refresh recomputes the stale values, each once, operands first.
func (f *Facts) refresh() {
	for len(f.heap) > 0 {
		f.work++
		n := f.popStale()
		value := f.compute(n)
		if value.Equal(n.value) {
			continue
		}
		n.value = value
		f.suspect(n)
		for _, parent := range n.parents {
			if f.admits(parent, parent.value) {
				parent.culprit = n
			}
			f.invalidate(parent)
		}
	}
}

func (f *Facts) invalidate(n *node) {
	if n.stale {
		return
	}
	n.stale, f.heap = true, append(f.heap, n)
	h := f.heap
	for i := len(h) - 1; i > 0 && h[i].order < h[(i-1)/2].order; i = (i - 1) / 2 {
		h[i], h[(i-1)/2] = h[(i-1)/2], h[i]
	}
}

func (f *Facts) popStale() *node {
	top, last := f.heap[0], len(f.heap)-1
	f.heap[0], top.stale = f.heap[last], false
	f.heap = f.heap[:last]
	for h, i, child := f.heap, 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && h[child+1].order < h[child].order {
			child++
		}
		if h[i].order < h[child].order {
			break
		}
		h[i], h[child] = h[child], h[i]
	}
	return top
}

// export returns the cells that the live nodes read.
func (f *Facts) export() *term.Model {
	m := term.NewModel()
	recorder := term.Evaluator{Steps: maxIndices, Read: func(app *term.Term, args []term.Value) term.Value {
		value := f.read(app, args)
		m.Set(app.Symbol(), value, args...)
		return value
	}}
	for _, n := range f.nodes {
		if n.op == term.OpFirst {
			recorder.Eval(n.term)
		} else if n.isInput() && n.hasValue() {
			m.Set(n.term.Symbol(), n.value, f.valuesOf(n.args)...)
		}
	}
	return m
}

// Adopt takes over the values of a model, such as a solver's where repair has failed. It need not
// satisfy the path.
func (f *Facts) Adopt(m *term.Model) {
	copier := term.Evaluator{Steps: maxIndices, Read: func(app *term.Term, args []term.Value) term.Value {
		s := app.Symbol()
		value := m.Get(s, args...)
		if s.Sort != term.Int || s.Range.Contains(value.Num()) {
			f.set(f.cellAt(s, args), value)
		}
		return value
	}}
	for _, n := range f.nodes {
		if n.op == term.OpFirst || n.isInput() {
			copier.Eval(n.term)
		}
	}
	f.refresh()
	f.journal = f.journal[:0]
}
