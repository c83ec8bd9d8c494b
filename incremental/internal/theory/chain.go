package theory

import "pinaka-go/incremental/term"

// Chain is a First that stops where two neighbours are out of order.
type Chain struct {
	// Item is the earlier of the two, at the First's index.
	Item *term.Term
	// Orders is the lemma that two items up to there are in order. That takes induction, and so follows from no instances.
	Orders func(a, b *term.Term) *term.Term
}

// ChainOf returns nil for any other First.
func (l Lemmas) ChainOf(first *term.Term) *Chain {
	index, one := first.Args()[1], l.Int(1)
	atom, stopsIfTrue := first.Args()[2].Literal()
	if atom.Op() != term.OpLe {
		return nil
	}
	form := atom.Args()[0]
	limit, isConst := atom.Args()[1].Num()
	if !isConst || form.Op() != term.OpSum || len(form.Args()) != 2 || form.Offset().Sign() != 0 || form.Coefs()[0].Add(form.Coefs()[1]).Sign() != 0 {
		return nil
	}
	at := func(item, i *term.Term) *term.Term { return l.Substitute(item, map[*term.Term]*term.Term{index: i}) }
	for n, item := range form.Args() {
		next, last := form.Args()[1-n], len(item.Args())-1
		if item.Op() != term.OpApply || item.Symbol() != next.Symbol() || last < 0 || item.Args()[last].Sort() != term.Int {
			return nil
		}
		gap := l.Sub(next.Args()[last], item.Args()[last]) // no constant where one of them is of xs[1:]
		if gap.IsOpen() {
			gap = one // the items are reached through a permutation
		}
		if most, _ := gap.Bounds().Hi(); most != 1 || at(item, l.Add(index, gap)) != next {
			continue
		}
		return &Chain{item, func(a, b *term.Term) *term.Term {
			// This is the sum of the form over the steps from a to b.
			rise, steps := l.Scale(form.Coefs()[1-n], l.Sub(at(item, b), at(item, a))), l.Sub(b, a)
			ordered := l.Le(rise, l.Scale(limit, steps))
			if stopsIfTrue {
				ordered = l.Ge(rise, l.Scale(limit.Add(term.N(1)), steps))
			}
			return l.Implies(l.And(l.Eq(gap, one), l.natural(a), l.Le(a, b), l.Le(b, first)), ordered)
		}}
	}
	return nil
}
