package theory

import "pinaka-go/incremental/term"

// maxExponent caps the constant exponents and shifts that lemmas mention.
const maxExponent = 1 << 12

func (l Lemmas) basicInteger(t *term.Term) []*term.Term {
	a, b := Operands(t.Args())
	switch t.Op() {
	case term.OpMul:
		return l.product(t, a, b)
	case term.OpFloorDiv:
		return l.quotient(t, a, b)
	case term.OpMod:
		return l.remainder(t, a, b)
	case term.OpPow:
		return l.power(t, a, b)
	case term.OpShl:
		return all(l.Eq(t, l.Mul(a, l.Pow(l.Int(2), b))))
	case term.OpShr:
		return all(l.Eq(t, l.FloorDiv(a, l.Pow(l.Int(2), b))))
	case term.OpBitAnd:
		return l.conjunction(t, a, b)
	case term.OpBitOr:
		return all(l.Eq(t, l.Sub(l.Add(a, b), l.BitAnd(a, b))))
	case term.OpBitXor:
		return all(l.Eq(t, l.Sub(l.Add(a, b), l.Scale(term.N(2), l.BitAnd(a, b)))))
	case term.OpBitCount:
		return all(l.Eq(l.is(t, 0), l.is(a, 0)), l.Le(t, l.BitLength(a)))
	default:
		return all(l.Eq(l.is(t, 0), l.is(a, 0)), l.Le(t, l.Abs(a)))
	}
}

// product bounds r = a*b by the signs, and by the planes that touch it where a factor is 1 or -1.
func (l Lemmas) product(r, a, b *term.Term) []*term.Term {
	lemmas := all(l.Eq(l.is(r, 0), l.Or(l.is(a, 0), l.is(b, 0))))
	for _, i := range [...]int64{1, -1} {
		for _, j := range [...]int64{1, -1} {
			x, y := l.Scale(term.N(i), a), l.Scale(term.N(j), b)
			least := l.Sub(l.Add(x, y), l.Int(1))
			lemmas = append(lemmas, l.Implies(l.And(l.positive(x), l.positive(y)), l.Le(least, l.Scale(term.N(i*j), r))))
		}
	}
	return lemmas
}

func (l Lemmas) quotient(q, a, b *term.Term) []*term.Term {
	lemmas := all(l.Eq(a, l.Add(l.Mul(b, q), l.Mod(a, b))), l.Implies(l.is(b, 0), l.is(q, 0)))
	for _, sign := range [...]term.Num{term.N(1), term.N(-1)} {
		x, y := l.Scale(sign, a), l.Scale(sign, b)
		lemmas = append(lemmas, l.Implies(l.positive(y), l.And(
			l.Eq(l.negative(q), l.negative(x)),
			l.Eq(l.positive(q), l.Le(y, x)),
			l.Implies(l.is(y, 1), l.Eq(q, x)),
		)))
	}
	return lemmas
}

func (l Lemmas) remainder(r, a, b *term.Term) []*term.Term {
	lemmas := all(l.Eq(a, l.Add(l.Mul(b, l.FloorDiv(a, b)), r)))
	for _, sign := range [...]term.Num{term.N(1), term.N(-1)} {
		x, y, z := l.Scale(sign, a), l.Scale(sign, b), l.Scale(sign, r)
		lemmas = append(lemmas, l.Implies(l.positive(y), l.And(l.natural(z), l.Lt(z, y))))
		// The quotients of an index that wraps around once.
		for q := int64(-1); q <= 1; q++ {
			rest := l.Sub(x, l.Scale(term.N(q), y))
			lemmas = append(lemmas, l.Implies(l.And(l.natural(rest), l.Lt(rest, y)), l.Eq(z, rest)))
		}
	}
	return lemmas
}

func (l Lemmas) odd(a *term.Term) *term.Term { return l.is(l.Mod(a, l.Int(2)), 1) }

func (l Lemmas) power(r, a, b *term.Term) []*term.Term {
	return all(
		l.Implies(l.Or(l.Not(l.positive(b)), l.is(a, 1)), l.is(r, 1)),
		l.Implies(l.is(b, 1), l.Eq(r, a)),
		l.Eq(l.is(r, 0), l.And(l.is(a, 0), l.positive(b))),
		l.Eq(l.negative(r), l.And(l.negative(a), l.positive(b), l.odd(b))),
		l.Implies(l.is(a, -1), l.is(l.Abs(r), 1)),
		l.Implies(l.And(l.Le(l.Int(2), l.Abs(a)), l.positive(b)), l.And(l.Lt(b, l.Abs(r)), l.Le(l.Abs(a), l.Abs(r)))),
	)
}

// conjunction bounds r = a & b. Clearing bits lowers a number, unless its sign is among them.
func (l Lemmas) conjunction(r, a, b *term.Term) []*term.Term {
	union := l.Sub(l.Add(a, b), r)
	return all(
		l.Eq(l.negative(r), l.And(l.negative(a), l.negative(b))),
		l.Eq(l.negative(union), l.Or(l.negative(a), l.negative(b))),
		l.Implies(l.Or(l.natural(a), l.negative(b)), l.Le(r, a)),
		l.Implies(l.Or(l.natural(b), l.negative(a)), l.Le(r, b)),
		l.Implies(l.Eq(a, b), l.Eq(r, a)),
		l.Implies(l.is(l.Add(a, b), -1), l.is(r, 0)),
	)
}

func (l Lemmas) nearInteger(t *term.Term, point []*term.Term, proposed term.Value) []*term.Term {
	a, b := Operands(t.Args())
	x, y := Operands(point)
	switch t.Op() {
	case term.OpMul:
		return l.tangent(t, a, b, x, y)
	case term.OpFloorDiv, term.OpMod:
		return all(l.Specialized(t, 1, y))
	case term.OpPow:
		return l.nearPower(t, y, proposed)
	case term.OpBitAnd:
		return all(l.Eq(l.odd(t), l.And(l.odd(a), l.odd(b))))
	case term.OpBitLength:
		top := l.Pow(l.Int(2), t)
		lemmas := all(l.Lt(l.Abs(a), top), l.Implies(l.positive(t), l.Le(top, l.Scale(term.N(2), l.Abs(a)))))
		wrong, _ := proposed.Num().Min(term.N(maxExponent)).Int64()
		for _, k := range [...]int{x.Value().Num().BitLen(), int(wrong)} {
			for bits := max(k-1, 0); bits <= k; bits++ {
				lemmas = append(lemmas, l.Eq(l.Le(t, l.Int(int64(bits))), l.Lt(l.Abs(a), l.Num(term.PowerOfTwo(bits)))))
			}
		}
		return lemmas
	default:
		return nil
	}
}

// tangent places r = a*b above or below the plane that touches it at (x, y).
func (l Lemmas) tangent(r, a, b, x, y *term.Term) []*term.Term {
	plane := l.Sub(l.Add(l.Mul(y, a), l.Mul(x, b)), l.Mul(x, y))
	return all(
		l.Implies(l.Or(l.And(l.Le(a, x), l.Le(b, y)), l.And(l.Ge(a, x), l.Ge(b, y))), l.Ge(r, plane)),
		l.Implies(l.Or(l.And(l.Le(a, x), l.Ge(b, y)), l.And(l.Ge(a, x), l.Le(b, y))), l.Le(r, plane)),
	)
}

// growingBase returns the base of a power, if it is a constant above 1.
func growingBase(power *term.Term) (term.Num, bool) {
	base, ok := power.Args()[0].Num()
	return base, ok && term.N(1).Less(base)
}

// nearPower fixes the exponent. A constant base also gets the steps around it and around proposed.
func (l Lemmas) nearPower(t, exponent *term.Term, proposed term.Value) []*term.Term {
	a, b := Operands(t.Args())
	k, _ := term.Between(0, maxExponent).Clamp(exponent.Value().Num()).Int64()
	base, ok := growingBase(t)
	if !ok {
		return all(l.Specialized(t, 1, l.Int(k)), l.Implies(l.positive(b), l.Eq(l.odd(t), l.odd(a))))
	}
	logarithm := int64(0)
	for rest := proposed.Num(); !rest.Less(base) && logarithm < maxExponent; rest = rest.Div(base) {
		logarithm++
	}
	lemmas := all(l.Implies(l.positive(b), l.is(l.Mod(t, a), 0)))
	for _, step := range [...]int64{k, logarithm, logarithm + 1} {
		if value := l.Pow(a, l.Int(step)); Manageable(value.Value()) {
			lemmas = append(lemmas,
				l.Implies(l.Le(b, l.Int(step)), l.Le(t, value)), l.Implies(l.Ge(b, l.Int(step)), l.Ge(t, value)))
		}
	}
	return lemmas
}

func (l Lemmas) betweenIntegers(s, t *term.Term) []*term.Term {
	switch t.Op() {
	case term.OpPow:
		base, ok := growingBase(t)
		if !ok || s.Args()[0] != t.Args()[0] {
			return nil
		}
		i, j, next := s.Args()[1], t.Args()[1], l.Scale(base, s)
		return all(
			l.Implies(l.And(l.natural(i), l.Lt(i, j)), l.Le(next, t)),
			l.Implies(l.And(l.natural(i), l.is(l.Sub(j, i), 1)), l.Eq(next, t)),
		)
	case term.OpMul:
		return l.betweenProducts(s, t)
	case term.OpBitLength:
		return all(l.Implies(l.Le(l.Abs(s.Args()[0]), l.Abs(t.Args()[0])), l.Le(s, t)))
	default:
		return nil
	}
}

// betweenProducts compares two squares, or two products that share a factor.
func (l Lemmas) betweenProducts(s, t *term.Term) []*term.Term {
	a, b := Operands(s.Args())
	c, d := Operands(t.Args())
	if a == b && c == d {
		return all(l.Eq(l.Lt(l.Abs(a), l.Abs(c)), l.Lt(s, t)))
	}
	if b == c || b == d {
		a, b = b, a
	}
	if a == d {
		c, d = d, c
	}
	if a != c {
		return nil
	}
	lemmas := l.betweenMultiples(a, b, d, s, t)
	if b.Op() == term.OpFloorDiv && d.Op() == term.OpFloorDiv && isNegated(b.Args()[0]) != isNegated(d.Args()[0]) {
		// A division that rounds up is the negation of another: -(-n // a).
		lemmas = append(lemmas, l.betweenMultiples(a, b, l.Neg(d), s, l.Neg(t))...)
		lemmas = append(lemmas, l.betweenMultiples(a, l.Neg(d), b, l.Neg(t), s)...)
	}
	return lemmas
}

// betweenMultiples compares s = a*b with t = a*d.
func (l Lemmas) betweenMultiples(a, b, d, s, t *term.Term) []*term.Term {
	next := l.Add(s, a)
	return all(
		l.Implies(l.And(l.Lt(b, d), l.natural(a)), l.Le(next, t)),
		l.Implies(l.And(l.Lt(b, d), l.negative(a)), l.Le(t, next)),
		l.Implies(l.is(l.Sub(d, b), 1), l.Eq(t, next)),
	)
}

// Residues says what a product is modulo a small k, for each residue of its first factor.
func (l Lemmas) Residues(product *term.Term, k int64) []*term.Term {
	a, b := Operands(product.Args())
	lemmas := make([]*term.Term, k)
	for i := range k {
		rest := l.Mod(l.Scale(term.N(i), b), l.Int(k))
		lemmas[i] = l.Implies(l.is(l.Mod(a, l.Int(k)), i), l.Eq(l.Mod(product, l.Int(k)), rest))
	}
	return lemmas
}

// AmongQuotients relates the latest quotients by constants. Z3 could derive all of this, but it
// splits on the values of single variables, which never ends where they are unbounded.
func (l Lemmas) AmongQuotients(terms []*term.Term) (lemmas []*term.Term) {
	const maxQuotients = 16
	var quotients []*term.Term
	for _, t := range terms {
		if t.Op() == term.OpFloorDiv && dividesByConstant(t) {
			quotients = append(quotients, t)
		}
	}
	quotients = quotients[max(0, len(quotients)-maxQuotients):]
	for _, s := range quotients {
		for _, t := range quotients {
			a, j := Operands(s.Args())
			b, k := Operands(t.Args())
			switch ratio, rest := k.Value().Num().DivMod(j.Value().Num()); {
			case j == k:
				lemmas = append(lemmas, l.Implies(l.Le(a, b), l.Le(s, t)))
			case a == b && rest.Is(0):
				lemmas = append(lemmas, l.ordered(l.Int(0), l.Sub(s, l.Scale(ratio, t)), l.Num(ratio.Sub(term.N(1)))))
			}
		}
	}
	return lemmas
}
