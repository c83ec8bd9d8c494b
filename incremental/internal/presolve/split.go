package presolve

import "pinaka-go/incremental/term"

const (
	// maxScanned caps the nodes in a neighbourhood.
	maxScanned = 64
	// maxCompared caps the applications that one is compared with.
	maxCompared = 8
	// maxBisected is the widest domain of an input that is split in halves.
	maxBisected = 64
)

// cases returns conditions of which one holds wherever the path does, or nil. They come from the blamed
// nodes or from beneath them, and each tells the domains something that they did not know.
func (f *Facts) cases(blamed []*node) []*term.Term {
	cone := f.neighbourhood(blamed, false)
	for _, rule := range [...]func(*node) []*term.Term{f.definition, f.sharedCell, f.firstIndex, f.aroundHole, f.halves, f.smallest} {
		for _, n := range cone {
			if cases := rule(n); cases != nil {
				return cases
			}
		}
	}
	return nil
}

// neighbourhood returns the nodes nearest to some, by way of operands and perhaps of parents.
func (f *Facts) neighbourhood(start []*node, upwards bool) (near []*node) {
	f.clock++
	visit := func(nodes []*node) {
		for _, n := range nodes {
			if n.seen != f.clock && n.op != term.OpConst && len(near) < maxScanned {
				n.seen, near = f.clock, append(near, n)
			}
		}
	}
	visit(start)
	for i := 0; i < len(near); i++ {
		if visit(near[i].args); upwards {
			visit(near[i].parents[max(0, len(near[i].parents)-maxScanned/4):])
		}
	}
	f.work += len(near)
	return near
}

// definition splits an operation that is defined by cases, once.
func (f *Facts) definition(n *node) (cases []*term.Term) {
	t, args := f.table, n.term.Args()
	either := func(cond, yes, no *term.Term) []*term.Term {
		return []*term.Term{t.And(cond, t.Eq(n.term, yes)), t.And(t.Not(cond), t.Eq(n.term, no))}
	}
	switch {
	case n.op == term.OpAnd || n.op == term.OpOr || n.op == term.OpIff:
		return f.undecidedOperand(n)
	case n.split:
		return nil
	case n.op == term.OpIte && n.term.Sort() == term.Int:
		cases = either(args[0], args[1], args[2])
	case n.op == term.OpIte && !n.args[0].only().Known():
		cases = f.bothWays(args[0])
	case n.op == term.OpAbs:
		cases = either(t.Ge(args[0], t.Int(0)), args[0], t.Neg(args[0]))
	case n.op == term.OpMin:
		cases = either(t.Le(args[0], args[1]), args[0], args[1])
	case n.op == term.OpMax:
		cases = either(t.Le(args[0], args[1]), args[1], args[0])
	default:
		return nil
	}
	f.save(n)
	n.split = true
	return cases
}

func (f *Facts) bothWays(cond *term.Term) []*term.Term { return []*term.Term{cond, f.table.Not(cond)} }

// undecidedOperand splits on an operand of a connective that its operands do not yet settle.
func (f *Facts) undecidedOperand(n *node) []*term.Term {
	if _, settled := f.impliedTruth(n).bounds.Only(); !settled {
		for _, arg := range n.args {
			if !arg.only().Known() {
				return f.bothWays(arg.term)
			}
		}
	}
	return nil
}

// sharedCell splits on whether two applications of one function have the same argument, if they
// must have or if they have in the model.
func (f *Facts) sharedCell(n *node) []*term.Term {
	if !n.isInput() || len(n.args) != 1 || n.term.Sort() == term.Float || n.args[0].term.Sort() != term.Int || !n.hasValue() {
		return nil
	}
	t, index, readers := f.table, n.args[0], f.readers[reading{n.op, n.term.Symbol()}]
	fixed := f.cellAt(n.term.Symbol(), []term.Value{term.NumValue(f.nearest(index, index.value.Num()))}).node
	for _, other := range append([]*node{fixed}, readers[max(0, len(readers)-maxCompared):]...) {
		if other == nil || other == n || f.exhausted() {
			continue
		}
		f.work += 8
		sameIndex, sameValue := t.Eq(index.term, other.args[0].term), t.Eq(n.term, other.term)
		same := f.node(sameIndex)
		if !same.isFalse() && (same.isTrue() || same.value.Bool() || other == fixed) && !f.node(sameValue).isTrue() {
			return []*term.Term{t.Not(sameIndex), t.And(sameValue, sameIndex)}
		}
	}
	return nil
}

// firstIndex splits on whether a First stops at the least index that its domain allows.
func (f *Facts) firstIndex(n *node) []*term.Term {
	lo, _ := n.bounds.Min()
	if n.op != term.OpFirst || n.split && n.only().Known() {
		return nil
	}
	f.save(n)
	n.split = true
	f.work += n.term.Size() + 16
	t, k := f.table, f.table.Num(lo)
	inRange, found := t.Lt(k, n.term.Args()[0]), t.Instantiate(n.term, k)
	return []*term.Term{
		t.And(t.Eq(n.term, k), t.Implies(inRange, found)),
		t.And(t.Gt(n.term, k), inRange, t.Not(found)),
	}
}

// aroundHole splits a domain at an excluded value.
func (f *Facts) aroundHole(n *node) []*term.Term {
	for i := len(f.holeList) - 1; i >= max(0, len(f.holeList)-maxScanned) && n.holeCount > 0; i-- {
		if h := f.holeList[i]; h.node == n && n.bounds.Contains(term.N(h.value)) {
			return f.bothWays(f.table.Le(n.term, f.table.Int(h.value)))
		}
	}
	return nil
}

// halves splits a small domain of an input or of a remainder.
func (f *Facts) halves(n *node) []*term.Term {
	lo, hasLo := n.bounds.Min()
	hi, hasHi := n.bounds.Max()
	switch {
	case !n.isInput() && n.op != term.OpMod || !hasLo || !hasHi || lo.Equal(hi):
		return nil
	case n.term.Sort() == term.Bool:
		return f.bothWays(n.term)
	case hi.Sub(lo).Div(n.step()).Less(term.N(maxBisected)):
		return f.bothWays(f.table.Le(n.term, f.table.Num(lo.Add(hi).Div(term.N(2)))))
	}
	return nil
}

// smallest tries an input at its value nearest to 0. That makes its products linear, and leaves a
// model with one choice less to make.
func (f *Facts) smallest(n *node) []*term.Term {
	if !n.isInput() || n.term.Sort() != term.Int || n.only().Known() {
		return nil
	}
	t, k := f.table, f.table.Num(f.nearest(n, zero))
	return []*term.Term{t.Eq(n.term, k), t.Gt(n.term, k), t.Lt(n.term, k)}
}
