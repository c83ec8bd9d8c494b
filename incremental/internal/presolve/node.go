package presolve

import (
	"slices"

	"pinaka-go/incremental/term"
)

// maxUnrolled is the largest known range for which a First is written out.
const maxUnrolled = 32

var zero, one = term.N(0), term.N(1)

// node is a subterm of the path.
type node struct {
	term    *term.Term
	op      term.Op
	order   int // its place among the live nodes; operands come first
	args    []*node
	parents []*node
	coefs   []term.Num // of a sum, with offset
	offset  term.Num
	cell    *cell          // of an application to constants
	watched *cell          // that an application to other arguments reads at present
	reads   []*term.Symbol // the symbols that it reads other than through one cell
	domain

	value   term.Value
	culprit *node // the operand whose change last took the value out of the domain
	listed  bool  // in suspects
	queued  bool  // in pending
	stale   bool  // in the heap of values to recompute

	seen    uint64   // the clock of the last search to come by
	lowered term.Num // its value in the search for a negative cycle
}

type graph struct {
	nodes   []*node // the live ones; those beyond the length are reused
	index   map[*term.Term]*node
	readers map[reading][]*node
}

// reading is a way to depend on a symbol other than through one fixed cell: by an OpApply to
// arguments that vary, or by an OpFirst.
type reading struct {
	op     term.Op
	symbol *term.Symbol
}

// node returns the node of t, or of a simpler term that the path makes equal to it.
func (f *Facts) node(t *term.Term) *node {
	n := f.index[t]
	if n == nil {
		n = f.build(t)
		f.index[t] = n
		f.keys = append(f.keys, t)
	}
	return n
}

// operand is node, but it also puts a known value or equation in place of the term.
func (f *Facts) operand(t *term.Term) *node {
	n := f.node(t)
	if value := n.only(); value.Known() && n.op != term.OpConst {
		return f.node(f.table.Const(value))
	}
	if n.equal != nil {
		return f.operand(n.equal)
	}
	return n
}

func (f *Facts) build(t *term.Term) *node {
	if t.Op() == term.OpFirst {
		return f.buildFirst(t)
	}
	if folded := f.classes.Fold(t); folded != t {
		return f.node(folded)
	}
	var buffer [12]*node
	args, changed := buffer[:0], false
	for _, arg := range t.Args() {
		n := f.operand(arg)
		args, changed = append(args, n), changed || n.term != arg
	}
	if changed {
		terms := make([]*term.Term, len(args))
		for i, arg := range args {
			terms[i] = arg.term
		}
		return f.node(f.table.Rebuild(t, terms))
	}
	if extreme := f.asExtreme(t); extreme != nil {
		return f.node(extreme)
	}
	switch t.Op() {
	case term.OpApply:
		return f.buildApplication(t, args)
	case term.OpSum:
		return f.buildSum(t, args)
	default:
		if simpler := f.pickBySign(t.Op(), args); simpler != nil {
			return f.node(simpler)
		}
		return f.finish(f.create(t, args))
	}
}

// asExtreme returns the min or max that a conditional spells out, or nil. Elimination sees through those.
func (f *Facts) asExtreme(t *term.Term) *term.Term {
	if t.Op() != term.OpIte || t.Sort() != term.Int || t.Args()[0].Op() != term.OpLe {
		return nil
	}
	cond, yes, no := t.Args()[0], t.Args()[1], t.Args()[2]
	for _, lesser := range [...]*term.Term{f.table.Le(yes, no), f.table.Lt(yes, no)} {
		if atom, positive := lesser.Literal(); atom == cond {
			return pick(positive, f.table.Min, f.table.Max)(yes, no)
		}
	}
	return nil
}

// pickBySign returns the operand that abs, min or max comes to within the domains, or nil.
func (f *Facts) pickBySign(op term.Op, args []*node) *term.Term {
	switch {
	case op == term.OpAbs && args[0].bounds.AllAtLeast(zero):
		return args[0].term
	case op == term.OpAbs && args[0].bounds.AllAtMost(zero):
		return f.table.Neg(args[0].term)
	case op == term.OpMin || op == term.OpMax:
		lead := args[0].bounds.Add(args[1].bounds.Neg())
		if above := lead.AllAtLeast(zero); above || lead.AllAtMost(zero) {
			return pick(above == (op == term.OpMax), args[0], args[1]).term
		}
	}
	return nil
}

// buildSum makes a sum of several atoms a multiple of the form that comparisons are about, plus a
// constant, so that it sees what is known of that form.
func (f *Facts) buildSum(t *term.Term, args []*node) *node {
	coefs, content := t.Coefs(), zero
	for _, coef := range coefs {
		content = content.GCD(coef)
	}
	if coefs[0].Sign() < 0 {
		content = content.Neg()
	}
	if len(args) > 1 && (!content.Is(1) || !t.Offset().Is(0)) {
		reduced := make([]term.Num, len(coefs))
		for i, coef := range coefs {
			reduced[i] = coef.Div(content)
		}
		args, coefs = []*node{f.node(f.table.Sum(zero, reduced, t.Args()))}, []term.Num{content}
	}
	n := f.create(t, args)
	n.coefs, n.offset = coefs, t.Offset()
	return f.finish(n)
}

func (f *Facts) buildApplication(t *term.Term, args []*node) *node {
	symbol := t.Symbol()
	if symbol.Eval != nil {
		return f.finish(f.create(t, args))
	}
	if slices.ContainsFunc(args, func(arg *node) bool { return arg.op != term.OpConst }) {
		n := f.create(t, args)
		f.addReader(n, symbol)
		return f.finish(n)
	}
	c := f.cellAt(symbol, f.valuesOf(args))
	if c.node == nil {
		if len(f.readers[reading{term.OpFirst, symbol}]) == 0 && len(c.liveWatchers()) == 0 {
			c.value = symbol.Default() // nothing depends on it, and small values make better examples
		}
		c.node = f.create(t, args)
		c.node.cell = c
		f.finish(c.node)
	}
	return c.node
}

// buildFirst gives a First its range as its one operand. It is evaluated as a whole, whenever a
// symbol in it changes.
func (f *Facts) buildFirst(t *term.Term) *node {
	size := f.operand(t.Args()[0]).term
	if count, ok := size.Int64(); ok && count <= maxUnrolled {
		return f.node(f.table.First(size, func(i *term.Term) *term.Term { return f.table.Instantiate(t, i) }))
	}
	args := []*node{f.node(t.Args()[0])}
	var symbols []*term.Symbol
	term.Walk(func(part *term.Term) bool {
		if s := part.Symbol(); s != nil && s.Eval == nil && !slices.Contains(symbols, s) {
			symbols = append(symbols, s)
		}
		return true
	}, t.Args()[0], t.Args()[2])
	n := f.create(t, args)
	for _, s := range symbols {
		f.addReader(n, s)
	}
	return f.finish(n)
}

func (f *Facts) addReader(n *node, s *term.Symbol) {
	key := reading{n.op, s}
	n.reads, f.readers[key] = append(n.reads, s), append(f.readers[key], n)
}

func (f *Facts) create(t *term.Term, args []*node) *node {
	order := len(f.nodes)
	f.nodes = slices.Grow(f.nodes, 1)[:order+1]
	if f.nodes[order] == nil {
		f.nodes[order] = new(node)
	}
	n := f.nodes[order]
	n.term, n.op, n.order, n.args = t, t.Op(), order, append(n.args[:0], args...)
	n.cell, n.culprit, n.reads = nil, nil, n.reads[:0]
	for _, arg := range args {
		if arg.op != term.OpConst {
			arg.parents = append(arg.parents, n)
		}
	}
	return n
}

// finish gives a new node its domain and its value.
func (f *Facts) finish(n *node) *node {
	n.domain = domain{set: f.implied(n)}
	if !f.tighten(n, &n.set) {
		f.conflict = true
	}
	n.value = f.compute(n)
	f.suspect(n)
	return n
}

// remove takes the newest node out of the graph.
func (f *Facts) remove() {
	n := f.nodes[len(f.nodes)-1]
	f.nodes = f.nodes[:n.order]
	for _, arg := range n.args {
		if arg.op != term.OpConst {
			arg.parents = arg.parents[:len(arg.parents)-1]
		}
	}
	for _, s := range n.reads {
		key := reading{n.op, s}
		f.readers[key] = f.readers[key][:len(f.readers[key])-1]
	}
	n.watched = nil
	if n.cell != nil {
		n.cell.node = nil
	}
}

// divisor returns the positive constant that a quotient or a remainder is by.
func (n *node) divisor() (term.Num, bool) {
	k, ok := n.args[1].term.Num()
	return k, ok && k.Sign() > 0
}

// isDifference reports whether n is x - y.
func (n *node) isDifference() bool {
	return n.op == term.OpSum && len(n.args) == 2 && n.coefs[0].Is(1) && n.coefs[1].Is(-1) && n.offset.Is(0)
}

// isInput reports whether the model chooses n's value.
func (n *node) isInput() bool { return n.op == term.OpApply && n.term.Symbol().Eval == nil }

func pick[T any](cond bool, yes, no T) T {
	if cond {
		return yes
	}
	return no
}
