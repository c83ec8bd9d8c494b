package term

// maxProduct is the largest constant exponent that is written out as a product.
const maxProduct = 8

// Mul returns a * b, on Ints or on Floats.
func (t *Table) Mul(a, b *Term) *Term {
	switch {
	case a.sort == Float:
		return t.mulFloats(a, b)
	case a.IsConst():
		return t.Scale(a.num, b)
	case b.IsConst():
		return t.Scale(b.num, a)
	}
	j, a := factor(a)
	k, b := factor(b)
	return t.Scale(j.Mul(k), t.commute(OpMul, Int, a, b))
}

// factor splits a multiple of one atom into the two.
func factor(a *Term) (Num, *Term) {
	if a.op == OpSum && len(a.args) == 1 && a.num.Is(0) {
		return a.coefs[0], a.args[0]
	}
	return one, a
}

// Abs returns the magnitude of an Int or a Float.
func (t *Table) Abs(a *Term) *Term {
	switch {
	case a.op == OpFAbs || a.op == OpFNeg:
		return t.Abs(a.args[0])
	case a.sort == Float:
		return t.fold(OpFAbs, Float, a)
	case a.bounds.isNatural():
		return a
	case a.bounds.Within(nonPositive):
		return t.Neg(a)
	case a.op == OpSum && a.coefs[0].Sign() < 0:
		a = t.Neg(a)
	}
	return t.fold(OpAbs, Int, a)
}

// Min returns the smaller of two Ints.
func (t *Table) Min(a, b *Term) *Term { return t.extreme(OpMin, t.Sub(b, a), a, b) }

// Max returns the larger of two Ints.
func (t *Table) Max(a, b *Term) *Term { return t.extreme(OpMax, t.Sub(a, b), a, b) }

// extreme returns a where its lead over b is positive, and b where it is negative.
func (t *Table) extreme(op Op, lead, a, b *Term) *Term {
	switch {
	case lead.bounds.isNatural() || a.op == op && (a.args[0] == b || a.args[1] == b):
		return a
	case lead.bounds.Within(nonPositive) || b.op == op && (b.args[0] == a || b.args[1] == a):
		return b
	}
	return t.commute(op, Int, a, b)
}

// FloorDiv returns Python's a // b, and 0 where b is 0.
func (t *Table) FloorDiv(a, b *Term) *Term {
	k, ok := b.Num()
	switch {
	case a.isInt(0) || b.isInt(0):
		return t.Int(0)
	case !ok || a.IsConst():
		return t.fold(OpFloorDiv, Int, a, b)
	case k.Sign() < 0:
		return t.FloorDiv(t.Neg(a), t.Neg(b))
	}
	whole, rest, g := t.split(a, k)
	k = k.Div(g)
	switch {
	case k.Is(1):
		return t.Add(whole, rest)
	case rest.op == OpFloorDiv && rest.args[1].IsConst():
		return t.Add(whole, t.FloorDiv(rest.args[0], t.Scale(k, rest.args[1])))
	}
	return t.Add(whole, t.fold(OpFloorDiv, Int, rest, t.Num(k)))
}

// Mod returns Python's a % b, and a where b is 0.
func (t *Table) Mod(a, b *Term) *Term {
	k, ok := b.Num()
	switch {
	case a == b || a.isInt(0):
		return t.Int(0)
	case b.isInt(0) || a.op == OpMod && a.args[1] == b:
		return a
	case !ok || a.IsConst():
		return t.fold(OpMod, Int, a, b)
	case k.Sign() < 0:
		return t.Neg(t.Mod(t.Neg(a), t.Neg(b)))
	case a.op == OpMod && a.args[1].IsConst() && a.args[1].num.Mod(k).Is(0):
		return t.Mod(a.args[0], b)
	}
	if q, ok := divBounds(a.bounds, b.bounds).Only(); ok {
		return t.Sub(a, t.Num(q.Mul(k)))
	}
	f, rest := t.linear(one, a), t.scratch[1].reset()
	rest.offset = f.offset.Mod(k)
	for i, atom := range f.atoms {
		if coef := f.coefs[i]; coef.Abs().Less(k) {
			rest.add(coef, atom)
		} else {
			rest.add(coef.Mod(k), atom)
		}
	}
	return t.fold(OpMod, Int, t.sum(rest), b)
}

// split finds whole, rest and a divisor g of k > 0 for which a // k == whole + rest // (k / g).
func (t *Table) split(a *Term, k Num) (whole, rest *Term, g Num) {
	var multiples form
	f, others := t.linear(one, a), t.scratch[1].reset()
	g = k
	for i, atom := range f.atoms {
		if q, r := f.coefs[i].DivMod(k); r.Is(0) {
			multiples.addAtom(q, atom)
		} else {
			others.addAtom(f.coefs[i], atom)
			g = g.GCD(r)
		}
	}
	if q, r := f.offset.DivMod(k); r.Is(0) {
		multiples.offset = q
	} else {
		others.offset = f.offset.Div(g)
	}
	others.divide(g)
	return t.sum(&multiples), t.sum(others), g
}

// Pow returns a ** b, where b >= 0.
func (t *Table) Pow(a, b *Term) *Term {
	if a.isInt(1) {
		return a
	}
	if n, ok := b.Int64(); ok && n <= maxProduct && !a.IsConst() {
		product := t.Int(1)
		for range n {
			product = t.Mul(product, a)
		}
		return product
	}
	return t.fold(OpPow, Int, a, b)
}

func (t *Term) isInt(n int64) bool { return t.op == OpConst && t.sort == Int && t.num.Is(n) }
