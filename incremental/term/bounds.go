package term

// boundBits caps the size of a derived bound, which repeated squaring would double at each step.
const boundBits = 2048

var natural, nonPositive = AtLeast(0), UpTo(Num{})

// BoundsFrom returns an interval for the Int term t, given intervals for its Int operands.
func BoundsFrom(t *Term, of func(operand *Term) Interval) Interval {
	switch t.op {
	case OpConst:
		return Point(t.num)
	case OpApply:
		return t.symbol.Range
	case OpBound:
		return natural
	case OpToInt:
		return Interval{}
	case OpFirst:
		return maxBounds(of(t.args[0]), Point(Num{})).Join(Point(Num{}))
	case OpIte:
		return of(t.args[1]).Join(of(t.args[2]))
	case OpSum:
		sum := Point(t.num)
		for i := 0; i < len(t.args) && (sum.hasLo || sum.hasHi); i++ {
			sum = sum.Add(of(t.args[i]).Scale(t.coefs[i]))
		}
		return sum.capped()
	case OpAbs:
		return of(t.args[0]).abs()
	case OpBitLength, OpBitCount:
		return bitLengthBounds(t.op, of(t.args[0]).abs())
	}
	a := of(t.args[0])
	if t.op == OpMul && t.args[0] == t.args[1] {
		return mulBounds(a.abs(), a.abs()).capped()
	}
	return binaryBounds(t.op, a, of(t.args[1])).capped()
}

func binaryBounds(op Op, a, b Interval) Interval {
	x, xOK := a.Only()
	if y, yOK := b.Only(); xOK && yOK {
		if v := intBinary(op, x, y); v.Known() {
			return Point(v.num)
		}
	}
	switch op {
	case OpMul:
		return mulBounds(a, b)
	case OpFloorDiv:
		return divBounds(a, b)
	case OpMod:
		return modBounds(a, b)
	case OpMin:
		return maxBounds(a.Neg(), b.Neg()).Neg()
	case OpMax:
		return maxBounds(a, b)
	case OpPow:
		return powBounds(a, b)
	case OpShl:
		return mulBounds(a, powBounds(Point(N(2)), b))
	case OpShr:
		return divBounds(a, powBounds(Point(N(2)), b))
	default:
		return bitwiseBounds(op, a, b)
	}
}

// capped loosens the bounds that are too large to carry.
func (v Interval) capped() Interval {
	if v.lo.large != nil && v.lo.BitLen() > boundBits {
		v.hasLo, v.lo = v.hasLo && v.lo.Sign() > 0, one
	}
	if v.hi.large != nil && v.hi.BitLen() > boundBits {
		v.hasHi, v.hi = v.hasHi && v.hi.Sign() < 0, minusOne
	}
	return v
}

func (v Interval) isNatural() bool { return v.AllAtLeast(Num{}) }

func (v Interval) abs() Interval { return maxBounds(v, v.Neg()).Meet(natural) }

func maxBounds(a, b Interval) Interval {
	return Interval{hi: a.hi.Max(b.hi), hasHi: a.hasHi && b.hasHi}.
		Meet(Interval{lo: a.lo, hasLo: a.hasLo}).Meet(Interval{lo: b.lo, hasLo: b.hasLo})
}

func mulBounds(a, b Interval) Interval {
	switch {
	case a.hasLo && a.hasHi:
		return b.Scale(a.lo).Join(b.Scale(a.hi))
	case b.hasLo && b.hasHi:
		return mulBounds(b, a)
	case a.isNatural() && b.isNatural():
		return From(a.lo.Mul(b.lo))
	case a.Within(nonPositive):
		return mulBounds(a.Neg(), b).Neg()
	case b.Within(nonPositive):
		return mulBounds(a, b.Neg()).Neg()
	}
	return Interval{}
}

func divBounds(a, b Interval) Interval {
	switch {
	case b.AllAtMost(minusOne):
		return divBounds(a.Neg(), b.Neg())
	case b.AllAtLeast(one):
		by := func(k Num) Interval { return Interval{a.lo.Div(k), a.hi.Div(k), a.hasLo, a.hasHi} }
		if b.hasHi {
			return by(b.lo).Join(by(b.hi))
		}
		// A huge divisor leaves only the sign: -1 or 0.
		limit := Between(-1, 0)
		return by(b.lo).Join(Span(limit.Clamp(a.lo), limit.Clamp(a.hi)).keepingSidesOf(a))
	case b.isNatural():
		return a.Join(Point(Num{}))
	}
	return a.Join(a.Neg())
}

func (v Interval) keepingSidesOf(w Interval) Interval {
	v.hasLo, v.hasHi = w.hasLo, w.hasHi
	return v
}

func modBounds(a, b Interval) Interval {
	if b.AllAtMost(minusOne) {
		return modBounds(a.Neg(), b.Neg()).Neg()
	}
	if k, ok := b.Only(); ok && k.Sign() > 0 {
		if q, ok := divBounds(a, b).Only(); ok {
			return a.Add(Point(q.Mul(k).Neg()))
		}
	}
	result := Interval{b.lo.Add(one), b.hi.Sub(one), b.hasLo, b.hasHi}.Join(Point(Num{}))
	if b.Contains(Num{}) {
		result = result.Join(a)
	}
	if a.isNatural() && b.isNatural() {
		result = result.Meet(a.Join(Point(Num{})))
	}
	return result
}

func powBounds(base, exponent Interval) Interval {
	exponent = maxBounds(exponent, Point(Num{}))
	power := func(x, y Num) (Num, bool) {
		if y.BitLen() > 16 || int64(x.BitLen()-1)*y.small > boundBits {
			return one, false
		}
		return pow(x, y).num, true
	}
	var result Interval
	if size := base.abs(); size.hasHi && exponent.hasHi {
		top, ok := power(size.hi.Max(one), exponent.hi)
		result = Interval{top.Neg(), top, ok, ok}
	}
	if base.AllAtLeast(one) {
		least, _ := power(base.lo, exponent.lo)
		return result.Meet(From(least))
	}
	if e, ok := exponent.Only(); base.isNatural() || ok && e.Mod(N(2)).Is(0) {
		return result.Meet(natural)
	}
	return result
}

func bitwiseBounds(op Op, a, b Interval) Interval {
	var result Interval
	if both := a.Join(b); both.hasLo && both.hasHi {
		top := PowerOfTwo(max(both.lo.BitLen(), both.hi.BitLen()))
		result = Span(top.Neg(), top.Sub(one))
	}
	if a.isNatural() && b.isNatural() {
		result = result.Meet(natural)
	}
	for _, operand := range [...]Interval{a, b} {
		if op == OpBitAnd && operand.isNatural() {
			result = result.Meet(operand.Join(Point(Num{})))
		}
	}
	return result
}

func bitLengthBounds(op Op, size Interval) Interval {
	least := size.lo.BitLen()
	if op == OpBitCount {
		least = min(least, 1)
	}
	return Between(int64(least), int64(size.hi.BitLen())).keepingSidesOf(size)
}
