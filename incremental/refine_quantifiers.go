package incremental

import "pinaka-go/incremental/term"

const (
	// A First is written out in full when first found wrong if its range is at most shortRange,
	// and when a few rounds have not settled it if at most longRange.
	shortRange = 16
	longRange  = 128
	// maxInstances caps the symbolic instances of one First in one round.
	maxInstances = 4
)

// instantiate is model-based quantifier instantiation: it returns lemmas against a First whose predicate
// holds before the index that Z3 chose. Symbolic indices come first, since only they can prove something
// for every length.
func (r *refinement) instantiate(first *term.Term) []*term.Term {
	chosen := r.proposed[first].Num()
	var indices []*term.Term
	count, bounded := r.Bounds(r.path, first.Args()[0]).Hi()
	if !bounded || count > longRange || count > shortRange && r.round < 3 {
		indices, count = r.symbolicIndices(first), 0
		if actual := r.actual.Eval(first); (len(indices) == 0 || r.round >= 2) && actual.Known() && actual.Num().Less(chosen) {
			indices = append(indices, r.terms.Const(actual))
			count, _ = chosen.Min(term.N(shortRange * int64(r.round/2))).Int64()
		}
	}
	for i := range count {
		indices = append(indices, r.terms.Int(i))
	}
	lemmas := make([]*term.Term, len(indices))
	for i, index := range indices {
		lemmas[i] = r.lemmas.NotBefore(first, index)
	}
	return lemmas
}

// symbolicIndices returns terms whose proposed values are earlier indices at which first stops. It finds
// them by matching triggers against the atoms, as in E-matching, or else tries the ends of the range.
func (r *refinement) symbolicIndices(first *term.Term) []*term.Term {
	var found orderedSet
	stops := map[int64]bool{}
	consider := func(index *term.Term) {
		value := r.proposedValue(index)
		at, ok := value.Int64()
		if !ok || at < 0 || !value.Num().Less(r.proposed[first].Num()) || len(found.order) >= maxInstances {
			return
		}
		if _, tried := stops[at]; !tried {
			stops[at] = r.actual.Eval(r.terms.Instantiate(first, r.terms.Int(at))).Bool()
		}
		if stops[at] {
			found.add(index)
		}
	}
	for _, trigger := range r.triggers(first, first.Args()[2]) {
		for _, atom := range r.session.atoms {
			if atom.Symbol() == trigger.symbol {
				consider(r.terms.Scale(trigger.sign, r.terms.Sub(atom.Args()[trigger.position], trigger.offset)))
			}
		}
	}
	if len(found.order) > 0 {
		return found.order
	}
	for _, atom := range r.session.atoms {
		if atom.Op() == term.OpFirst {
			consider(atom)
		}
	}
	one := r.terms.Int(1)
	consider(r.terms.Int(0))
	consider(r.terms.Sub(first.Args()[0], one))
	consider(r.terms.Sub(first, one))
	return found.order
}

// A trigger is an operand of the form sign*index + offset, in an application of symbol.
type trigger struct {
	symbol   *term.Symbol
	position int
	sign     term.Num
	offset   *term.Term
}

// triggers finds where a part of the predicate of first reads a function at its index.
func (q *query) triggers(first, part *term.Term) []trigger {
	var triggers []trigger
	index := first.Args()[1]
	var match func(app, operand *term.Term, position int)
	match = func(app, operand *term.Term, position int) {
		if operand.Op() == term.OpIte && operand.IsOpen() && operand.Size() < maxLiteralSize {
			match(app, operand.Args()[1], position)
			match(app, operand.Args()[2], position)
			return
		}
		for _, sign := range [...]term.Num{term.N(1), term.N(-1)} {
			if offset := q.terms.Sub(operand, q.terms.Scale(sign, index)); !offset.IsOpen() {
				triggers = append(triggers, trigger{app.Symbol(), position, sign, offset})
			}
		}
	}
	term.Walk(func(t *term.Term) bool {
		if t.Op() == term.OpApply {
			for position, operand := range t.Args() {
				if operand.IsOpen() && operand.Sort() == term.Int {
					match(t, operand, position)
				}
			}
		}
		return t.IsOpen()
	}, part)
	return triggers
}

// proposedValue evaluates a linear term with Z3's values for its atoms, right or wrong.
func (r *refinement) proposedValue(t *term.Term) term.Value {
	if value, ok := r.proposed[t]; ok {
		return value
	}
	value := r.actual.Eval(t)
	switch t.Op() {
	case term.OpSum:
		sum := t.Offset()
		for i, arg := range t.Args() {
			sum = sum.Add(t.Coefs()[i].Mul(r.proposedValue(arg).Num()))
		}
		value = term.NumValue(sum)
	case term.OpMin, term.OpMax:
		value = term.Compute(t.Op(), r.proposedValue(t.Args()[0]), r.proposedValue(t.Args()[1]))
	default:
	}
	r.proposed[t] = value
	return value
}
