package theory

import (
	"math"
	"math/big"

	"pinaka-go/incremental/term"
)

// ExactInts is the magnitude up to which every integer is a float.
const ExactInts = 1 << 53

func (l Lemmas) basicFloat(t *term.Term) []*term.Term {
	r := l.Barrier(t)
	a, b := Operands(t.Args())
	switch t.Op() {
	case term.OpFAdd:
		return l.floatSum(r, a, b)
	case term.OpFSub:
		return l.floatSum(r, a, l.Neg(b))
	case term.OpFMul:
		return append(l.floatProduct(r, a, b), l.midpoint(r, a, b.Value().Equal(term.FloatValue(0.5))))
	case term.OpFDiv:
		return append(l.floatQuotient(r, a, b), l.midpoint(r, a, b.Value().Equal(term.FloatValue(2))))
	case term.OpFmod:
		return l.floatRemainder(r, a, b)
	case term.OpSqrt:
		one := l.Float(1)
		return l.unlessNaN(r, l.Not(l.natural(a)),
			l.Implies(l.Le(one, a), l.ordered(one, r, a)), l.Implies(l.Le(a, one), l.ordered(a, r, one)),
			l.Eq(l.is(r, 0), l.is(a, 0)), l.Eq(l.IsInf(r), l.IsInf(a)), l.Eq(l.SignBit(r), l.SignBit(a)))
	case term.OpToFloat:
		return append(l.ratio(r, a, l.Int(1)), l.Eq(l.IsInf(r), l.IsInf(t)), l.Eq(l.is(r, 0), l.is(a, 0)))
	case term.OpRatio:
		return l.ratio(r, a, b)
	case term.OpToInt:
		return l.truncation(r, a)
	default:
		return l.rounding(t.Op(), r, a)
	}
}

// unlessNaN says exactly when r is NaN, and what holds otherwise.
func (l Lemmas) unlessNaN(r, when *term.Term, otherwise ...*term.Term) []*term.Term {
	return all(l.Eq(l.IsNaN(r), when), l.Or(l.IsNaN(r), l.And(otherwise...)))
}

func (l Lemmas) finite(a *term.Term) *term.Term { return l.Not(l.Or(l.IsNaN(a), l.IsInf(a))) }

func (l Lemmas) signsDiffer(a, b *term.Term) *term.Term { return l.Ne(l.SignBit(a), l.SignBit(b)) }

// follows says that r is to s as a is to b, where rounding may make the former equal.
func (l Lemmas) follows(a, b, r, s *term.Term) *term.Term {
	return l.And(l.Implies(l.Le(a, b), l.Not(l.Lt(s, r))), l.Implies(l.Le(b, a), l.Not(l.Lt(r, s))))
}

func (l Lemmas) floatSum(r, a, b *term.Term) []*term.Term {
	zero := l.Float(0)
	return l.unlessNaN(r, l.Or(l.IsNaN(a), l.IsNaN(b), l.And(l.IsInf(a), l.IsInf(b), l.signsDiffer(a, b))),
		l.follows(b, zero, r, a), l.follows(a, zero, r, b),
		l.Eq(l.positive(r), l.Lt(l.Neg(b), a)), l.Eq(l.negative(r), l.Lt(a, l.Neg(b))),
		l.Implies(l.Or(l.IsInf(a), l.IsInf(b)), l.IsInf(r)))
}

func (l Lemmas) floatProduct(r, a, b *term.Term) []*term.Term {
	one := l.Float(1)
	return l.unlessNaN(r, l.Or(l.IsNaN(a), l.IsNaN(b), l.And(l.is(a, 0), l.IsInf(b)), l.And(l.IsInf(a), l.is(b, 0))),
		l.Eq(l.SignBit(r), l.signsDiffer(a, b)),
		l.Implies(l.Or(l.is(a, 0), l.is(b, 0)), l.is(r, 0)), l.Implies(l.Or(l.IsInf(a), l.IsInf(b)), l.IsInf(r)),
		l.follows(l.Abs(b), one, l.Abs(r), l.Abs(a)), l.follows(l.Abs(a), one, l.Abs(r), l.Abs(b)),
		l.shrinks(r, a, b), l.shrinks(r, b, a))
}

// shrinks says that a factor below 1 in size is never rounded away, in r = factor * a.
func (l Lemmas) shrinks(r, factor, a *term.Term) *term.Term {
	normal := l.ordered(l.Float(0x1p-1021), l.Abs(a), l.Float(math.MaxFloat64))
	return l.Implies(l.And(l.Lt(l.Abs(factor), l.Float(1)), normal), l.Lt(l.Abs(r), l.Abs(a)))
}

func (l Lemmas) floatQuotient(r, a, b *term.Term) []*term.Term {
	one := l.Float(1)
	return l.unlessNaN(r, l.Or(l.IsNaN(a), l.IsNaN(b), l.And(l.is(a, 0), l.is(b, 0)), l.And(l.IsInf(a), l.IsInf(b))),
		l.Eq(l.SignBit(r), l.signsDiffer(a, b)),
		l.Implies(l.Or(l.is(a, 0), l.IsInf(b)), l.is(r, 0)), l.Implies(l.Or(l.IsInf(a), l.is(b, 0)), l.IsInf(r)),
		l.follows(one, l.Abs(b), l.Abs(r), l.Abs(a)), l.follows(l.Abs(a), l.Abs(b), l.Abs(r), one))
}

// midpoint says that r lies between the two terms of a finite sum, if it is that sum halved.
func (l Lemmas) midpoint(r, sum *term.Term, halved bool) *term.Term {
	if !halved || sum.Op() != term.OpFAdd {
		return l.Bool(true)
	}
	a, b := Operands(sum.Args())
	half := l.Float(math.MaxFloat64 / 2)
	finite := l.Or(l.finite(sum), l.And(l.Le(l.Abs(a), half), l.Le(l.Abs(b), half)))
	return l.Implies(finite, l.Or(l.ordered(a, r, b), l.ordered(b, r, a)))
}

func (l Lemmas) floatRemainder(r, a, b *term.Term) []*term.Term {
	return l.unlessNaN(r, l.Or(l.Not(l.finite(a)), l.IsNaN(b), l.is(b, 0)),
		l.Eq(l.SignBit(r), l.SignBit(a)), l.Lt(l.Abs(r), l.Abs(b)), l.Le(l.Abs(r), l.Abs(a)),
		l.Implies(l.Lt(l.Abs(a), l.Abs(b)), l.Eq(r, a)), l.Implies(l.Eq(l.Abs(a), l.Abs(b)), l.is(r, 0)))
}

func (l Lemmas) rounding(op term.Op, r, a *term.Term) []*term.Term {
	one := l.Float(1)
	facts := all(
		l.Eq(l.SignBit(r), l.SignBit(a)), l.Or(l.is(r, 0), l.Le(one, l.Abs(r))),
		l.Implies(l.Or(l.is(a, 0), l.Le(l.Float(ExactInts/2), l.Abs(a))), l.Eq(r, a)),
		l.follows(l.Abs(a), one, l.Abs(r), one), l.follows(l.Abs(a), l.Float(ExactInts), l.Abs(r), l.Float(ExactInts)),
	)
	switch op {
	case term.OpFloor:
		facts = append(facts, l.Le(r, a))
	case term.OpCeil:
		facts = append(facts, l.Le(a, r))
	case term.OpTrunc:
		facts = append(facts, l.Le(l.Abs(r), l.Abs(a)))
	default:
	}
	return l.unlessNaN(r, l.IsNaN(a), facts...)
}

// ratio describes r = a / b on Ints.
func (l Lemmas) ratio(r, a, b *term.Term) []*term.Term {
	const surelyFinite = 1023 // bits
	huge := l.Num(term.PowerOfTwo(surelyFinite))
	return l.unlessNaN(r, l.is(b, 0),
		l.Eq(l.SignBit(r), l.Ne(l.negative(a), l.negative(b))),
		l.Implies(l.is(a, 0), l.is(r, 0)),
		l.Implies(l.is(r, 0), l.Or(l.is(a, 0), l.Lt(huge, l.Abs(b)))),
		l.Implies(l.IsInf(r), l.Lt(huge, l.Abs(a))),
		l.follows(l.Abs(a), l.Abs(b), l.Abs(r), l.Float(1)))
}

// FitsFloat says that the Int n is below ExactInts in size, so that a float holds it exactly.
func (l Lemmas) FitsFloat(n *term.Term) *term.Term { return l.Lt(l.Abs(n), l.Int(ExactInts)) }

// truncation describes the Int r = int(a).
func (l Lemmas) truncation(r, a *term.Term) []*term.Term {
	lemmas := all(
		l.Eq(l.positive(r), l.And(l.finite(a), l.Le(l.Float(1), a))),
		l.Eq(l.negative(r), l.And(l.finite(a), l.Le(a, l.Float(-1)))),
		l.Implies(l.finite(a), l.Eq(l.ToFloat(r), l.Round(term.Trunc, a))),
	)
	rounding, inner := term.OpTrunc, a
	if a.Op() == term.OpFloor || a.Op() == term.OpCeil {
		rounding, inner = a.Op(), a.Args()[0]
	}
	switch inner.Op() {
	case term.OpToFloat:
		return append(lemmas, l.Implies(l.FitsFloat(inner.Args()[0]), l.Eq(r, inner.Args()[0])))
	case term.OpRatio:
		// A quotient of small integers is never rounded up to an integer or across one.
		n, d := Operands(inner.Args())
		exact := l.FloorDiv(n, d)
		up := l.Neg(l.FloorDiv(l.Neg(n), d))
		if rounding == term.OpCeil {
			exact = up
		} else if rounding == term.OpTrunc {
			exact = l.Ite(l.negative(exact), up, exact)
		}
		return append(lemmas, l.Implies(l.And(l.FitsFloat(n), l.FitsFloat(d)), l.Eq(r, exact)))
	default:
		before, after := l.ToFloat(l.Sub(r, l.Int(1))), l.ToFloat(l.Add(r, l.Int(1)))
		return append(lemmas, l.Implies(l.And(l.finite(a), l.FitsFloat(r)), l.And(l.Lt(before, inner), l.Lt(inner, after))))
	}
}

// nearFloat says that an operation is monotone around a point.
func (l Lemmas) nearFloat(t *term.Term, point []*term.Term, proposed term.Value) []*term.Term {
	lemmas := l.betweenFloatUses(t.Op(), t.Args(), point, l.Barrier(t), l.Rebuild(t, point))
	if (t.Op() == term.OpRatio || t.Op() == term.OpToFloat) && proposed.Known() {
		// Z3's value tends to lie on a bound of the path or just beside it.
		f := proposed.Float()
		for _, threshold := range [...]float64{math.Nextafter(f, math.Inf(-1)), f, math.Nextafter(f, math.Inf(1))} {
			lemmas = append(lemmas, l.threshold(t, threshold)...)
		}
	}
	return lemmas
}

// threshold compares a conversion from Ints with a constant, by comparing the exact value.
func (l Lemmas) threshold(t *term.Term, f float64) []*term.Term {
	exact := new(big.Rat).SetFloat64(f)
	if exact == nil {
		return nil
	}
	a, b := t.Args()[0], l.Int(1)
	if t.Op() == term.OpRatio {
		b = t.Args()[1]
	}
	left, right := l.Mul(a, l.Big(exact.Denom())), l.Mul(b, l.Big(exact.Num()))
	return all(
		l.Implies(l.positive(b), l.follows(left, right, l.Barrier(t), l.Float(f))),
		l.Implies(l.negative(b), l.follows(right, left, l.Barrier(t), l.Float(f))),
	)
}

func (l Lemmas) betweenFloats(s, t *term.Term) []*term.Term {
	if s.ID() > t.ID() {
		return nil // The lemmas are symmetric.
	}
	lemmas := l.betweenFloatUses(t.Op(), s.Args(), t.Args(), l.Barrier(s), l.Barrier(t))
	if a, b := s.Args()[0], t.Args()[0]; t.Op() == term.OpToFloat {
		lemmas = append(lemmas, l.Implies(l.And(l.Or(l.FitsFloat(a), l.FitsFloat(b)), l.Eq(l.Barrier(s), l.Barrier(t))), l.Eq(a, b)))
	}
	return lemmas
}

// betweenFloatUses says that op is monotone, where r and s are its results on two lists of operands.
func (l Lemmas) betweenFloatUses(op term.Op, first, second []*term.Term, r, s *term.Term) []*term.Term {
	a, b := Operands(first)
	x, y := Operands(second)
	defined := l.Bool(true)
	switch op {
	case term.OpFmod:
		return nil
	case term.OpToInt:
		defined = l.And(l.finite(a), l.finite(x))
	case term.OpFMul, term.OpFDiv, term.OpRatio:
		a, b, x, y, r, s = l.Abs(a), l.Abs(b), l.Abs(x), l.Abs(y), l.Abs(r), l.Abs(s)
	default:
	}
	if op == term.OpFSub || op == term.OpFDiv || op == term.OpRatio {
		b, y = y, b
	}
	return all(
		l.Implies(l.And(defined, l.Le(a, x), l.Le(b, y)), l.Not(l.Lt(s, r))),
		l.Implies(l.And(defined, l.Le(x, a), l.Le(y, b)), l.Not(l.Lt(r, s))),
	)
}
