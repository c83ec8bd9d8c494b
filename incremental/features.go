package incremental

import "pinaka-go/incremental/term"

// features is a set of the kinds of operation that linear arithmetic cannot say exactly.
type features uint8

const (
	nonlinear features = 1 << iota
	bitwise
	floating
	quantified
	external
)

// featuresOfRoot classifies the operation at the root of t.
func featuresOfRoot(t *term.Term) features {
	switch t.Op() {
	case term.OpMul, term.OpPow:
		return nonlinear
	case term.OpFloorDiv, term.OpMod:
		if !dividesByConstant(t) {
			return nonlinear
		}
	case term.OpShl, term.OpShr, term.OpBitAnd, term.OpBitOr, term.OpBitXor, term.OpBitLength, term.OpBitCount:
		return bitwise
	case term.OpFAdd, term.OpFSub, term.OpFMul, term.OpFDiv, term.OpSqrt, term.OpFmod,
		term.OpFloor, term.OpCeil, term.OpTrunc, term.OpHalfEven, term.OpToFloat, term.OpToInt, term.OpRatio:
		return floating
	case term.OpFirst:
		return quantified
	case term.OpApply:
		if t.Symbol().Eval != nil {
			return external
		}
	default:
	}
	return 0
}

func dividesByConstant(t *term.Term) bool {
	k, ok := t.Args()[1].Num()
	return ok && k.Sign() > 0
}

// featuresOf classifies all the operations in t.
func (s *Solver) featuresOf(t *term.Term) features {
	const memoSize, maxMemo = 32, 1 << 16
	large := t.Size() >= memoSize
	if large {
		if known, ok := s.features[t]; ok {
			return known
		}
	}
	found := featuresOfRoot(t)
	for _, arg := range t.Args() {
		found |= s.featuresOf(arg)
	}
	if large {
		if len(s.features) >= maxMemo {
			clear(s.features)
		}
		s.features[t] = found
	}
	return found
}

// classify returns the features of all of p's conditions.
func (s *Solver) classify(p *Path) features {
	p.derive(func(q *Path) bool { return q.classified }, func(q *Path) {
		q.features, q.classified = q.parent.features|s.featuresOf(q.cond), true
	})
	return p.features
}
