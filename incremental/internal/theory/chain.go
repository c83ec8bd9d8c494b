package theory

import "pinaka-go/incremental/term"

// Chain is for a First that stops where two neighbours are out of order. It returns the lemma that any
// two items up to there are in order, which takes induction and so follows from no instances.
// For another First it returns nil. Suffices says that the instances of the lemma include those of the First.
func (l Lemmas) Chain(first *term.Term) (lemma func(a, b *term.Term) *term.Term, suffices bool) {
	index := first.Args()[1]
	atom, stopsIfTrue := first.Args()[2].Literal()
	if atom.Op() != term.OpLe {
		return nil, false
	}
	form := atom.Args()[0]
	limit, isConst := atom.Args()[1].Num()
	if !isConst || form.Op() != term.OpSum || len(form.Args()) != 2 || form.Offset().Sign() != 0 {
		return nil, false
	}
	at := func(item, i *term.Term) *term.Term { return l.Substitute(item, map[*term.Term]*term.Term{index: i}) }
	for n, item := range form.Args() {
		next := form.Args()[1-n]
		if item.Op() != term.OpApply || item.Symbol() != next.Symbol() || len(item.Args()) == 0 {
			return nil, false
		}
		last := len(item.Args()) - 1
		gap := l.Sub(next.Args()[last], item.Args()[last]) // no constant where one item is of a slice
		isNext := l.Eq(gap, l.Int(1))
		if gap.IsOpen() || isNext == l.Bool(false) || gap.Bounds().AllAtMost(term.N(0)) || at(item, l.Add(index, gap)) != next || form.Coefs()[0].Add(form.Coefs()[1]).Sign() != 0 {
			continue
		}
		// The form is the step from one item to the next, times the next one's coefficient.
		return func(a, b *term.Term) *term.Term {
			rise, steps := l.Scale(form.Coefs()[1-n], l.Sub(at(item, b), at(item, a))), l.Sub(b, a)
			ordered := l.Le(rise, l.Scale(limit, steps))
			if stopsIfTrue {
				ordered = l.Ge(rise, l.Scale(limit.Add(term.N(1)), steps))
			}
			return l.Implies(l.And(isNext, l.natural(a), l.Le(a, b), l.Le(b, first)), ordered)
		}, gap.IsConst()
	}
	return nil, false
}
