package term

import "slices"

// maxFlatten caps the operands that an And takes over from an And inside it, so that a
// conjunction grown one operand at a time costs linear time.
const maxFlatten = 32

// Not returns the negation of a.
func (t *Table) Not(a *Term) *Term {
	switch a.op {
	case OpConst:
		return t.Bool(a != t.truth)
	case OpNot:
		return a.args[0]
	default:
		return t.node(OpNot, Bool, a)
	}
}

// And returns the conjunction. Operands keep their order: when printed, each guards the next.
func (t *Table) And(operands ...*Term) *Term { return t.connect(OpAnd, operands) }

// Or returns the disjunction. Operands keep their order: when printed, each guards the next.
func (t *Table) Or(operands ...*Term) *Term { return t.connect(OpOr, operands) }

// Implies returns "not a or b".
func (t *Table) Implies(a, b *Term) *Term { return t.Or(t.Not(a), b) }

func (t *Table) connect(op Op, operands []*Term) *Term {
	neutral, decisive := t.Bool(op == OpAnd), t.Bool(op != OpAnd)
	var buffer [8]*Term
	kept := buffer[:0]
	for i, operand := range operands {
		parts := operands[i : i+1]
		if operand.op == op && len(operand.args) <= maxFlatten {
			parts = operand.args
		}
		for _, part := range parts {
			recent := kept[max(0, len(kept)-2*maxFlatten):]
			if part == decisive || slices.ContainsFunc(recent, part.opposes) {
				return decisive
			}
			if part != neutral && !slices.Contains(recent, part) {
				kept = append(kept, part)
			}
		}
	}
	switch len(kept) {
	case 0:
		return neutral
	case 1:
		return kept[0]
	}
	return t.node(op, Bool, kept...)
}

func (t *Term) opposes(u *Term) bool {
	return t.op == OpNot && t.args[0] == u || u.op == OpNot && u.args[0] == t
}

func (t *Table) iff(a, b *Term) *Term {
	a, aPositive := a.Literal()
	b, bPositive := b.Literal()
	if a.IsConst() {
		a, b = b, a
	}
	var result *Term
	switch {
	case a == b:
		result = t.truth
	case b.IsConst():
		result = t.withSign(a, b == t.truth)
	default:
		result = t.commute(OpIff, Bool, a, b)
	}
	return t.withSign(result, aPositive == bPositive)
}

func (t *Table) withSign(a *Term, positive bool) *Term {
	if positive {
		return a
	}
	return t.Not(a)
}

// Ite returns "yes if cond else no", for two terms of any one sort.
func (t *Table) Ite(cond, yes, no *Term) *Term {
	if cond.op == OpNot {
		cond, yes, no = cond.args[0], no, yes
	}
	if yes.op == OpIte && yes.args[0] == cond {
		yes = yes.args[1]
	}
	if no.op == OpIte && no.args[0] == cond {
		no = no.args[2]
	}
	switch {
	case cond == t.truth || yes == no:
		return yes
	case cond == t.lie:
		return no
	case yes == t.truth || yes == cond:
		return t.Or(cond, no)
	case no == t.lie || no == cond:
		return t.And(cond, yes)
	case yes == t.lie:
		return t.And(t.Not(cond), no)
	case no == t.truth:
		return t.Implies(cond, yes)
	}
	return t.node(OpIte, yes.sort, cond, yes, no)
}

// Conjuncts returns the conditions with each And replaced by its operands, at any depth.
func Conjuncts(conds ...*Term) (all []*Term) {
	for _, cond := range conds {
		if cond.op == OpAnd {
			all = append(all, Conjuncts(cond.args...)...)
		} else {
			all = append(all, cond)
		}
	}
	return all
}
