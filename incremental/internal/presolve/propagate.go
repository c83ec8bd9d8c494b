package presolve

import (
	"slices"

	"pinaka-go/incremental/term"
)

// propagateBudget caps the nodes that one narrowing visits. Stopping early loses only precision,
// and keeps a branch at constant cost however long the path is.
const propagateBudget = 400

// propagate spreads what was narrowed, and reports whether the path may still be feasible.
func (f *Facts) propagate() bool {
	limit := f.work + propagateBudget
	for i := 0; i < len(f.pending) && !f.conflict && f.work < limit; i++ {
		n := f.pending[i]
		n.queued = false
		f.narrowOperands(n)
		for j := len(n.parents) - 1; j >= 0 && !f.conflict && f.work < limit; j-- {
			parent := n.parents[j]
			if f.narrow(parent, f.implied(parent)); !parent.queued && parent.narrowed && !f.conflict {
				f.narrowOperands(parent)
			}
			f.work++
		}
		f.work++
	}
	f.dropPending()
	return !f.conflict
}

// implied returns a set that holds n, given the domains of its operands.
func (f *Facts) implied(n *node) set {
	switch sort := n.term.Sort(); {
	case n.op == term.OpIte:
		return impliedChoice(n.args[0], n.args[1], n.args[2])
	case sort == term.Bool:
		return f.impliedTruth(n)
	case sort == term.Float:
		return set{floats: impliedFloats(n)}
	case n.op == term.OpSum:
		return impliedSum(n)
	case n.op == term.OpToInt:
		return set{bounds: n.args[0].floats.truncated()}
	case n.op == term.OpConst || n.op == term.OpApply:
		return set{bounds: n.term.Bounds()}
	}
	first := n.term.Args()[0]
	s := set{bounds: term.BoundsFrom(n.term, func(operand *term.Term) term.Interval {
		return n.args[pick(operand == first, 0, 1)].bounds
	})}
	if n.op == term.OpFloorDiv || n.op == term.OpMod {
		s.stride = impliedDivision(n)
	}
	return s
}

func impliedChoice(cond, yes, no *node) set {
	switch {
	case cond.isTrue():
		return yes.set
	case cond.isFalse():
		return no.set
	}
	return set{bounds: yes.bounds.Join(no.bounds), floats: yes.floats.join(no.floats)}
}

func impliedSum(n *node) set {
	s := set{bounds: term.Point(n.offset), stride: class{zero, n.offset}}
	for i, arg := range n.args {
		s.bounds = s.bounds.Add(arg.bounds.Scale(n.coefs[i]))
		if !s.stride.modulus.Is(1) {
			s.stride = s.stride.plus(n.coefs[i], arg.class())
		}
	}
	return s
}

func impliedDivision(n *node) class {
	k, ok := n.divisor()
	switch c := n.args[0].class(); {
	case ok && n.op == term.OpMod:
		return classOf(c.modulus.GCD(k), c.residue)
	case ok && c.modulus.Mod(k).Is(0):
		return classOf(c.modulus.Div(k), c.residue.Div(k))
	}
	return class{}
}

func (f *Facts) impliedTruth(n *node) set {
	switch n.op {
	case term.OpConst:
		return truthSet(n.term.Value().Bool())
	case term.OpApply:
		if n.isTabulated() {
			return knownTruth(!f.mayGive(n, 0), !f.mayGive(n, 1))
		}
		return anyTruth
	case term.OpNot:
		return knownTruth(n.args[0].isFalse(), n.args[0].isTrue())
	case term.OpAnd:
		return knownTruth(all(n.args, (*node).isTrue), slices.ContainsFunc(n.args, (*node).isFalse))
	case term.OpOr:
		return knownTruth(slices.ContainsFunc(n.args, (*node).isTrue), all(n.args, (*node).isFalse))
	case term.OpIff:
		same := term.Compute(n.op, n.args[0].only(), n.args[1].only())
		return knownTruth(same.Bool(), same.Known())
	case term.OpEq:
		a, k := n.args[0], n.args[1].value
		return knownTruth(a.only().Equal(k), !f.admits(a, k))
	case term.OpLe:
		a, k := n.args[0], n.args[1].value.Num()
		return knownTruth(a.bounds.AllAtMost(k), a.bounds.AllAtLeast(k.Add(one)))
	default:
		return impliedFloatTruth(n.op, n.args[0].floats, n.args[len(n.args)-1].floats)
	}
}

func all(nodes []*node, test func(*node) bool) bool {
	return !slices.ContainsFunc(nodes, func(n *node) bool { return !test(n) })
}

// narrowOperands narrows n's operands to the values that can give one in n's domain.
func (f *Facts) narrowOperands(n *node) {
	switch {
	case n.op == term.OpIte:
		f.narrowChoice(n, n.args[0], n.args[1], n.args[2])
	case n.isTabulated():
		f.narrowArgument(n)
	case n.term.Sort() == term.Bool && (n.isTrue() || n.isFalse()):
		f.narrowPredicate(n, n.isTrue())
	case n.term.Sort() == term.Float:
		f.narrowFloatOperands(n)
	case n.op == term.OpSum:
		f.narrowSum(n)
	case n.op == term.OpFloorDiv || n.op == term.OpMod:
		f.narrowDivision(n)
	case n.op == term.OpMul:
		f.narrowFactor(n, n.args[0], n.args[1])
		f.narrowFactor(n, n.args[1], n.args[0])
	case n.op == term.OpAbs:
		f.narrowAbs(n, n.args[0])
	case n.op == term.OpMin || n.op == term.OpMax:
		f.narrowExtreme(n, n.args[0], n.args[1])
		f.narrowExtreme(n, n.args[1], n.args[0])
	case n.op == term.OpFirst && n.bounds.AllAtLeast(one):
		f.narrowTo(n.args[0], lowerHalf(n.bounds))
	}
}

func (f *Facts) narrowChoice(n, cond, yes, no *node) {
	switch {
	case cond.isTrue():
		f.narrow(yes, n.set)
	case cond.isFalse():
		f.narrow(no, n.set)
	case f.disjoint(n, yes):
		f.require(cond, false)
	case f.disjoint(n, no):
		f.require(cond, true)
	}
}

func (f *Facts) disjoint(n, m *node) bool {
	if value := m.only(); value.Known() {
		return !f.admits(n, value)
	}
	return n.term.Sort() != term.Float && n.bounds.Meet(m.bounds).IsEmpty()
}

func (f *Facts) narrowPredicate(n *node, truth bool) {
	switch n.op {
	case term.OpConst, term.OpApply:
	case term.OpNot:
		f.require(n.args[0], !truth)
	case term.OpAnd, term.OpOr:
		f.narrowConnective(n, truth)
	case term.OpIff:
		for i, arg := range n.args {
			if value := arg.only(); value.Known() {
				f.require(n.args[1-i], value.Bool() == truth)
			}
		}
	case term.OpEq, term.OpLe:
		f.compare(n.op, n.args[0], n.args[1].value.Num(), truth)
	default:
		f.narrowFloatPredicate(n.op, n.args[0], n.args[len(n.args)-1], truth)
	}
}

// narrowConnective requires the truth of all operands, or of the last one that can have it.
func (f *Facts) narrowConnective(n *node, truth bool) {
	var last *node
	for _, arg := range n.args {
		switch {
		case (n.op == term.OpAnd) == truth:
			f.require(arg, truth)
		case pick(truth, arg.isFalse(), arg.isTrue()):
		case last != nil:
			return
		default:
			last = arg
		}
	}
	if last != nil {
		f.require(last, truth)
	}
}
