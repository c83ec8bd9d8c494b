package term

const (
	// maxShift is the largest constant shift that becomes a product or a quotient.
	maxShift = 1 << 12
	// maxRuns caps the runs of ones in a mask that becomes quotients and remainders.
	maxRuns = 3
)

// Shl returns a << count, where count >= 0.
func (t *Table) Shl(a, count *Term) *Term {
	if n, ok := count.Int64(); ok && n <= maxShift {
		return t.Scale(PowerOfTwo(int(max(n, 0))), a)
	}
	return t.fold(OpShl, Int, a, count)
}

// Shr returns a >> count, where count >= 0.
func (t *Table) Shr(a, count *Term) *Term {
	if n, ok := count.Int64(); ok && n <= maxShift {
		return t.FloorDiv(a, t.Num(PowerOfTwo(int(max(n, 0)))))
	}
	return t.fold(OpShr, Int, a, count)
}

// BitAnd returns a & b, in two's complement of unbounded width.
func (t *Table) BitAnd(a, b *Term) *Term {
	if common := t.commonBits(a, b); common != nil {
		return common
	}
	return t.commute(OpBitAnd, Int, a, b)
}

// BitOr returns a | b.
func (t *Table) BitOr(a, b *Term) *Term {
	if common := t.commonBits(a, b); common != nil {
		return t.Sub(t.Add(a, b), common)
	}
	return t.commute(OpBitOr, Int, a, b)
}

// BitXor returns a ^ b.
func (t *Table) BitXor(a, b *Term) *Term {
	if common := t.commonBits(a, b); common != nil {
		return t.Sub(t.Add(a, b), t.Scale(N(2), common))
	}
	for _, pair := range [...][2]*Term{{a, b}, {b, a}} {
		switch xor, again := pair[0], pair[1]; {
		case xor.op == OpBitXor && xor.args[0] == again:
			return xor.args[1]
		case xor.op == OpBitXor && xor.args[1] == again:
			return xor.args[0]
		}
	}
	return t.commute(OpBitXor, Int, a, b)
}

// BitLength returns a.bit_length().
func (t *Table) BitLength(a *Term) *Term { return t.fold(OpBitLength, Int, a) }

// BitCount returns a.bit_count().
func (t *Table) BitCount(a *Term) *Term { return t.fold(OpBitCount, Int, a) }

// commonBits returns a & b if plain arithmetic can say it, else nil.
func (t *Table) commonBits(a, b *Term) *Term {
	if a.IsConst() {
		a, b = b, a
	}
	switch {
	case a == b:
		return a
	case a.IsConst():
		return nil
	case fitsBelow(a, b) || fitsBelow(b, a):
		return t.Int(0)
	case b.IsConst():
		return t.mask(a, b.num)
	}
	return nil
}

// fitsBelow reports whether all of low's bits lie among the trailing zeros of high.
func fitsBelow(low, high *Term) bool {
	if high.op != OpSum || !low.bounds.isNatural() || !low.bounds.hasHi {
		return false
	}
	step := high.num
	for _, coef := range high.coefs {
		step = step.GCD(coef)
	}
	return step.Mod(PowerOfTwo(low.bounds.hi.BitLen())).Is(0)
}

// mask returns a & m as a sum over the runs of ones in m, or nil if there are too many.
func (t *Table) mask(a *Term, m Num) *Term {
	if m.Sign() < 0 {
		if cleared := t.mask(a, minusOne.Sub(m)); cleared != nil {
			return t.Sub(a, cleared)
		}
		return nil
	}
	// The edges are the bits that differ from the one below: each run starts and ends at one.
	edges := intBinary(OpBitXor, m, m.Add(m)).num
	if edges.bitCount() > 2*maxRuns {
		return nil
	}
	result := t.Int(0)
	for !edges.Is(0) {
		end := PowerOfTwo(edges.BitLen() - 1)
		start := PowerOfTwo(edges.Sub(end).BitLen() - 1)
		edges = edges.Sub(end).Sub(start)
		run := t.Mod(t.FloorDiv(a, t.Num(start)), t.Num(end.Div(start)))
		result = t.Add(result, t.Scale(start, run))
	}
	return result
}
