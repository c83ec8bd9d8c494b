package incremental

import "pinaka-go/incremental/term"

// bounds returns an interval for t from the ranges of symbols and the path's comparisons.
func (p *Path) bounds(t *term.Term) term.Interval {
	p.derive(func(q *Path) bool { return q.bounded }, func(q *Path) {
		q.limits, q.bounded = q.parent.limits, true
		eachLiteral(q.cond, true, q.limit)
	})
	const maxVisits = 256
	visits := 0
	var of func(*term.Term) term.Interval
	of = func(t *term.Term) term.Interval {
		bounds, _ := p.limits.get(t)
		if visits++; visits > maxVisits {
			return bounds.Meet(t.Bounds())
		}
		return bounds.Meet(term.BoundsFrom(t, of))
	}
	return of(t)
}

// limit records what a literal says of the bounds of its left side.
func (p *Path) limit(atom *term.Term, truth bool) {
	if atom.Op() != term.OpLe && atom.Op() != term.OpEq {
		return
	}
	form, k, one := atom.Args()[0], atom.Args()[1].Value().Num(), term.N(1)
	bounds, _ := p.limits.get(form)
	bounds = bounds.Meet(form.Bounds())
	switch {
	case truth && atom.Op() == term.OpEq:
		bounds = bounds.Meet(term.Point(k))
	case truth:
		bounds = bounds.Meet(term.UpTo(k))
	case atom.Op() == term.OpLe || bounds.AllAtLeast(k):
		bounds = bounds.Meet(term.From(k.Add(one)))
	case bounds.AllAtMost(k):
		bounds = bounds.Meet(term.UpTo(k.Sub(one)))
	default:
		return
	}
	p.limits = p.limits.with(form, bounds)
}
