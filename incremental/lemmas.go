package incremental

import (
	"slices"

	"pinaka-go/incremental/term"
)

// lemmas builds formulas about operations that Z3 does not interpret.
// Each is true in every model, whatever the path: on that rests every Unsat.
type lemmas struct {
	*term.Table
	// veil is the identity on floats. It hides an operation from the constructors, which know enough
	// of it to fold a lemma to true before Z3 hears of it.
	veil *term.Symbol
}

func newLemmas(terms *term.Table) lemmas {
	return lemmas{terms, terms.Declare(term.Symbol{
		Name: "<identity>", Arity: 1, Sort: term.Float,
		Eval: func(args []term.Value) term.Value { return args[0] },
	})}
}

func (l lemmas) isVeil(t *term.Term) bool { return t.Symbol() == l.veil }

func (l lemmas) veiled(t *term.Term) *term.Term {
	if t.Sort() != term.Float {
		return t
	}
	return l.Apply(l.veil, t)
}

// basic returns the lemmas that go wherever t does.
func (l lemmas) basic(t *term.Term) []*term.Term {
	switch featuresOfRoot(t) {
	case nonlinear, bitwise:
		return l.basicInteger(t)
	case floating:
		return l.basicFloat(t)
	case quantified:
		n := t.Args()[0]
		return all(l.Le(t, l.Max(n, l.Int(0))), l.Implies(l.Lt(t, n), l.Instantiate(t, t)))
	case external:
		if facts := t.Symbol().Facts; facts != nil {
			if lemma := facts(l.Table, t); lemma != nil {
				return all(lemma)
			}
		}
	default:
	}
	return nil
}

// near returns lemmas about t around constant operands. proposed is a wrong value for t, if known.
func (l lemmas) near(t *term.Term, point []*term.Term, proposed term.Value) []*term.Term {
	if isMonotone(t) {
		return all(t.Symbol().Near(l.Table, t, point))
	}
	if featuresOfRoot(t) == floating {
		return l.nearFloat(t, point, proposed)
	}
	return l.nearInteger(t, point, proposed)
}

// isMonotone reports whether t applies an external function that has lemmas for any point.
func isMonotone(t *term.Term) bool { return t.Op() == term.OpApply && t.Symbol().Near != nil }

// compute applies t's operation, of one or two operands, to other values.
func compute(t *term.Term, a, b term.Value) term.Value {
	if t.Op() == term.OpApply {
		return t.Symbol().Eval([]term.Value{a, b}[:len(t.Args())])
	}
	return term.Compute(t.Op(), a, b)
}

// between returns lemmas that compare two uses of one operation.
func (l lemmas) between(s, t *term.Term) []*term.Term {
	if featuresOfRoot(t) == floating {
		return l.betweenFloats(s, t)
	}
	return l.betweenIntegers(s, t)
}

// notBefore says that the predicate of a First fails at index, if that comes before its result.
func (l lemmas) notBefore(first, index *term.Term) *term.Term {
	return l.Implies(l.And(l.natural(index), l.Lt(index, first)), l.Not(l.Instantiate(first, index)))
}

// specialized says what t is when one operand has a given value.
func (l lemmas) specialized(t *term.Term, position int, value *term.Term) *term.Term {
	args := slices.Clone(t.Args())
	args[position] = value
	return l.Implies(l.Eq(t.Args()[position], value), l.Eq(t, l.Rebuild(t, args)))
}

// identical is equality that tells the zeros apart and holds of NaN.
func (l lemmas) identical(a, b *term.Term) *term.Term {
	if a.Sort() != term.Float {
		return l.Eq(a, b)
	}
	return l.Or(l.And(l.IsNaN(a), l.IsNaN(b)), l.And(l.Eq(a, b), l.Eq(l.SignBit(a), l.SignBit(b))))
}

// constant returns k in the sort of like.
func (l lemmas) constant(like *term.Term, k int64) *term.Term {
	if like.Sort() == term.Float {
		return l.Float(float64(k))
	}
	return l.Int(k)
}

func (l lemmas) is(a *term.Term, k int64) *term.Term { return l.Eq(a, l.constant(a, k)) }
func (l lemmas) natural(a *term.Term) *term.Term     { return l.Le(l.constant(a, 0), a) }
func (l lemmas) positive(a *term.Term) *term.Term    { return l.Lt(l.constant(a, 0), a) }
func (l lemmas) negative(a *term.Term) *term.Term    { return l.Lt(a, l.constant(a, 0)) }

// ordered says that the terms never decrease.
func (l lemmas) ordered(a, b, c *term.Term) *term.Term { return l.And(l.Le(a, b), l.Le(b, c)) }

// all lists terms.
func all(terms ...*term.Term) []*term.Term { return terms }

// operands returns the first and the last of one or two operands.
func operands(args []*term.Term) (a, b *term.Term) { return args[0], args[len(args)-1] }
