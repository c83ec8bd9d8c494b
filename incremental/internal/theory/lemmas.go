// Package theory states what is true of the operations that Z3 is not asked to interpret.
//
// The solver abstracts each product, bit operation, float operation, external function and First as an
// uninterpreted function, and refines the abstraction with theory lemmas. For products this is
// incremental linearization (Cimatti, Griggio, Irfan, Roveri and Sebastiani, 2018), and the other
// operations are treated alike. The lemmas come in kinds:
//
//   - [Lemmas.Basic] gives signs, zeros and special values. They are asserted with the term.
//   - [Lemmas.Near] rules out a spurious model, by tangent planes or monotonicity at its point.
//   - [Lemmas.Between] and [Lemmas.AmongQuotients] relate uses of one operation.
//   - [Lemmas.Specialized] and [Lemmas.Residues] split into cases that are linear.
//   - [Lemmas.Identity] equates a term with its normal form.
//   - [Lemmas.Piece], [Lemmas.Preimage] and [Lemmas.Exclusion] give parts of the table of a function.
//   - [Lemmas.NotBefore] instantiates the quantifier of a First.
//
// Every lemma is valid: it holds in all models, whatever the path. The package only builds terms,
// and its caller chooses which to assert.
package theory

import (
	"slices"

	"pinaka-go/incremental/term"
)

// Lemmas builds valid formulas in one table of terms.
type Lemmas struct {
	*term.Table
	// barrier is the identity on floats, as an optimisation barrier. It hides an operation from the
	// constructors, which know enough of it to fold a lemma to true before Z3 hears of it.
	barrier *term.Symbol
}

// NewLemmas returns the Lemmas of a table.
func NewLemmas(terms *term.Table) Lemmas {
	return Lemmas{terms, terms.Declare(term.Symbol{
		Name: "<identity>", Arity: 1, Sort: term.Float,
		Eval: func(args []term.Value) term.Value { return args[0] },
	})}
}

// IsBarrier reports whether t came from Barrier, and so stands for its operand.
func (l Lemmas) IsBarrier(t *term.Term) bool { return t.Symbol() == l.barrier }

// Barrier returns a term equal to t, of which the constructors know nothing if it is a float.
func (l Lemmas) Barrier(t *term.Term) *term.Term {
	if t.Sort() != term.Float {
		return t
	}
	return l.Apply(l.barrier, t)
}

// Basic returns the lemmas that go wherever t does.
func (l Lemmas) Basic(t *term.Term) []*term.Term {
	switch FeaturesOfRoot(t) {
	case Nonlinear, Bitwise:
		return l.basicInteger(t)
	case Floating:
		return l.basicFloat(t)
	case Quantified:
		n := t.Args()[0]
		return all(l.Le(t, l.Max(n, l.Int(0))), l.Implies(l.Lt(t, n), l.Instantiate(t, t)))
	case External, External | Tabulated:
		if facts := t.Symbol().Facts; facts != nil {
			if lemma := facts(l.Table, t); lemma != nil {
				return all(lemma)
			}
		}
	default:
	}
	return nil
}

// Near returns lemmas about t around constant operands. proposed is a wrong value for t, if known.
func (l Lemmas) Near(t *term.Term, point []*term.Term, proposed term.Value) []*term.Term {
	if IsMonotone(t) {
		return all(t.Symbol().Near(l.Table, t, point))
	}
	if FeaturesOfRoot(t) == Floating {
		return l.nearFloat(t, point, proposed)
	}
	return l.nearInteger(t, point, proposed)
}

// IsMonotone reports whether t applies an external function that has lemmas for any point.
func IsMonotone(t *term.Term) bool { return t.Op() == term.OpApply && t.Symbol().Near != nil }

// Compute applies t's operation, of one or two operands, to other values.
func Compute(t *term.Term, a, b term.Value) term.Value {
	if t.Op() == term.OpApply {
		return t.Symbol().Eval([]term.Value{a, b}[:len(t.Args())])
	}
	return term.Compute(t.Op(), a, b)
}

// Between returns lemmas that compare two uses of one operation.
func (l Lemmas) Between(s, t *term.Term) []*term.Term {
	if FeaturesOfRoot(t) == Floating {
		return l.betweenFloats(s, t)
	}
	return l.betweenIntegers(s, t)
}

// NotBefore says that the predicate of a First fails at index, if that comes before its result.
func (l Lemmas) NotBefore(first, index *term.Term) *term.Term {
	return l.Implies(l.And(l.natural(index), l.Lt(index, first)), l.Not(l.Instantiate(first, index)))
}

// Specialized says what t is when one operand has a given value.
func (l Lemmas) Specialized(t *term.Term, position int, value *term.Term) *term.Term {
	args := slices.Clone(t.Args())
	args[position] = value
	return l.Implies(l.Eq(t.Args()[position], value), l.Eq(t, l.Rebuild(t, args)))
}

// Identical is equality that tells the zeros apart and holds of NaN.
func (l Lemmas) Identical(a, b *term.Term) *term.Term {
	if a.Sort() != term.Float {
		return l.Eq(a, b)
	}
	return l.Or(l.And(l.IsNaN(a), l.IsNaN(b)), l.And(l.Eq(a, b), l.Eq(l.SignBit(a), l.SignBit(b))))
}

// constant returns k in the sort of like.
func (l Lemmas) constant(like *term.Term, k int64) *term.Term {
	if like.Sort() == term.Float {
		return l.Float(float64(k))
	}
	return l.Int(k)
}

func (l Lemmas) is(a *term.Term, k int64) *term.Term { return l.Eq(a, l.constant(a, k)) }
func (l Lemmas) natural(a *term.Term) *term.Term     { return l.Le(l.constant(a, 0), a) }
func (l Lemmas) positive(a *term.Term) *term.Term    { return l.Lt(l.constant(a, 0), a) }
func (l Lemmas) negative(a *term.Term) *term.Term    { return l.Lt(a, l.constant(a, 0)) }

// ordered says that the terms never decrease.
func (l Lemmas) ordered(a, b, c *term.Term) *term.Term { return l.And(l.Le(a, b), l.Le(b, c)) }

// all lists terms.
func all(terms ...*term.Term) []*term.Term { return terms }

// Operands returns the first and the last of one or two operands.
func Operands(args []*term.Term) (a, b *term.Term) { return args[0], args[len(args)-1] }

// Manageable reports whether a value is known, and short enough to put in a lemma.
func Manageable(v term.Value) bool { return v.Known() && v.Num().BitLen() <= 4*maxExponent }
