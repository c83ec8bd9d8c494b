package term

// maxChoices caps the constants of a conditional into which a comparison is pushed.
const maxChoices = 64

// Eq returns a == b, for two terms of any one sort. On Floats it is IEEE's: false on NaN.
func (t *Table) Eq(a, b *Term) *Term {
	switch a.sort {
	case Bool:
		return t.iff(a, b)
	case Float:
		return t.compareFloats(OpFEq, a, b)
	default:
		return t.compare(OpEq, t.linear(one, a).add(minusOne, b))
	}
}

// Ne returns a != b.
func (t *Table) Ne(a, b *Term) *Term { return t.Not(t.Eq(a, b)) }

// Le returns a <= b, on Ints or on Floats.
func (t *Table) Le(a, b *Term) *Term {
	if a.sort == Float {
		return t.compareFloats(OpFLe, a, b)
	}
	return t.compare(OpLe, t.linear(one, a).add(minusOne, b))
}

// Lt returns a < b, on Ints or on Floats.
func (t *Table) Lt(a, b *Term) *Term {
	if a.sort == Float {
		return t.compareFloats(OpFLt, a, b)
	}
	f := t.linear(one, a).add(minusOne, b)
	f.offset = f.offset.Add(one)
	return t.compare(OpLe, f)
}

// Ge returns a >= b, on Ints or on Floats.
func (t *Table) Ge(a, b *Term) *Term { return t.Le(b, a) }

// Gt returns a > b, on Ints or on Floats.
func (t *Table) Gt(a, b *Term) *Term { return t.Lt(b, a) }

// compare returns f <= 0 or f == 0 in normal form.
func (t *Table) compare(op Op, f *form) *Term {
	if len(f.atoms) == 0 {
		return t.Bool(f.offset.Is(0) || op == OpLe && f.offset.Sign() < 0)
	}
	g := f.content()
	k, rest := f.offset.Neg().DivMod(g)
	f.divide(g)
	f.offset = Num{}
	switch {
	case op == OpEq && !rest.Is(0):
		return t.lie
	case op == OpEq:
		return t.equals(t.sum(f), k)
	case g.Sign() > 0:
		return t.atMost(t.sum(f), k)
	case rest.Is(0):
		k = k.Sub(one)
	}
	return t.Not(t.atMost(t.sum(f), k))
}

// atMost returns a <= k. A test that splits off one end of a's bounds becomes an equation.
func (t *Table) atMost(a *Term, k Num) *Term {
	switch above := k.Add(one); {
	case a.bounds.AllAtMost(k):
		return t.truth
	case a.bounds.AllAtLeast(above):
		return t.lie
	case a.bounds.AllAtLeast(k):
		return t.equals(a, k)
	case a.bounds.AllAtMost(above):
		return t.Not(t.equals(a, above))
	case isChoice(a):
		return t.Ite(a.args[0], t.atMost(a.args[1], k), t.atMost(a.args[2], k))
	}
	return t.node(OpLe, Bool, a, t.Num(k))
}

// equals returns a == k. Of two possible values, it always asks for the lower.
func (t *Table) equals(a *Term, k Num) *Term {
	switch below := k.Sub(one); {
	case !a.bounds.Contains(k):
		return t.lie
	case a.bounds.Within(Point(k)):
		return t.truth
	case isChoice(a):
		return t.Ite(a.args[0], t.equals(a.args[1], k), t.equals(a.args[2], k))
	case a.bounds.Within(Span(below, k)):
		return t.Not(t.equals(a, below))
	case a.op == OpAbs && k.Is(0):
		return t.Eq(a.args[0], t.Int(0))
	}
	return t.node(OpEq, Bool, a, t.Num(k))
}

// isChoice reports whether a is a conditional among a few constants.
func isChoice(a *Term) bool { return a.op == OpIte && spendChoices(a, maxChoices) >= 0 }

// spendChoices takes a's constants from the budget. The result is negative if a has other leaves.
func spendChoices(a *Term, budget int) int {
	for a.op == OpIte && budget > 0 {
		budget, a = spendChoices(a.args[1], budget-1)+1, a.args[2]
	}
	if !a.IsConst() {
		return -2
	}
	return budget - 1
}
