package term

import "math"

// exactInts is the magnitude up to which every integer is a float.
const exactInts = 1 << 53

// RoundingMode says which integral Float [Table.Round] picks.
type RoundingMode Op

// The rounding modes.
const (
	Floor    = RoundingMode(OpFloor)
	Ceil     = RoundingMode(OpCeil)
	Trunc    = RoundingMode(OpTrunc)
	HalfEven = RoundingMode(OpHalfEven)
)

func (t *Table) mulFloats(a, b *Term) *Term {
	switch {
	case a.isFloat(1):
		return b
	case b.isFloat(1):
		return a
	}
	return t.commute(OpFMul, Float, a, b)
}

// Div returns a / b on Floats, which is infinite or NaN where b is 0.
func (t *Table) Div(a, b *Term) *Term {
	if b.isFloat(1) {
		return a
	}
	return t.fold(OpFDiv, Float, a, b)
}

// Sqrt returns the square root of a Float.
func (t *Table) Sqrt(a *Term) *Term { return t.fold(OpSqrt, Float, a) }

// Fmod returns C's fmod(a, b), which has the sign of a.
func (t *Table) Fmod(a, b *Term) *Term { return t.fold(OpFmod, Float, a, b) }

// Round returns a rounded to an integral Float. NaN and the infinities stay as they are.
func (t *Table) Round(mode RoundingMode, a *Term) *Term {
	if a.op == OpToFloat || OpFloor <= a.op && a.op <= OpHalfEven {
		return a
	}
	return t.fold(Op(mode), Float, a)
}

// IsNaN reports whether a Float is NaN.
func (t *Table) IsNaN(a *Term) *Term {
	switch a.op {
	case OpToFloat:
		return t.lie
	case OpRatio:
		return t.Eq(a.args[1], t.Int(0))
	case OpFNeg, OpFAbs, OpFloor, OpCeil, OpTrunc, OpHalfEven:
		return t.IsNaN(a.args[0])
	default:
		return t.fold(OpIsNaN, Bool, a)
	}
}

// IsInf reports whether a Float is infinite.
func (t *Table) IsInf(a *Term) *Term {
	switch a.op {
	case OpToFloat:
		return t.Ge(t.Abs(a.args[0]), t.Num(floatOverflow))
	case OpFNeg, OpFAbs, OpFloor, OpCeil, OpTrunc, OpHalfEven:
		return t.IsInf(a.args[0])
	default:
		return t.fold(OpIsInf, Bool, a)
	}
}

// floatOverflow is the least integer that rounds to infinity.
var floatOverflow = PowerOfTwo(1024).Sub(PowerOfTwo(970))

// SignBit reports whether a Float is negative or -0.0. NaN has no sign here.
func (t *Table) SignBit(a *Term) *Term {
	if a.op == OpToFloat {
		return t.Lt(a.args[0], t.Int(0))
	}
	return t.fold(OpSignBit, Bool, a)
}

// ToFloat returns the Float nearest to an Int, which is infinite on overflow.
func (t *Table) ToFloat(a *Term) *Term {
	if isChoice(a) {
		return t.Ite(a.args[0], t.ToFloat(a.args[1]), t.ToFloat(a.args[2]))
	}
	return t.fold(OpToFloat, Float, a)
}

// ToInt truncates a finite Float to an Int, and returns 0 for any other.
func (t *Table) ToInt(a *Term) *Term {
	switch {
	case isExact(a):
		return a.args[0]
	case a.op == OpTrunc:
		return t.ToInt(a.args[0])
	}
	return t.fold(OpToInt, Int, a)
}

// Ratio returns Python's a / b on Ints, which rounds once. It is NaN where b is 0.
func (t *Table) Ratio(a, b *Term) *Term {
	if b.isInt(1) {
		return t.ToFloat(a)
	}
	return t.fold(OpRatio, Float, a, b)
}

func (t *Table) compareFloats(op Op, a, b *Term) *Term {
	switch {
	case a.Value().Equal(FloatValue(math.NaN())) || b.Value().Equal(FloatValue(math.NaN())):
		return t.lie
	case a == b:
		return t.And(t.Bool(op != OpFLt), t.Not(t.IsNaN(a)))
	case isExact(a) && isExact(b):
		return t.relate(op, a.args[0], b.args[0])
	case a.op == OpToFloat && isModest(b):
		return t.relateScaled(op, a.args[0], b, false)
	case b.op == OpToFloat && isModest(a):
		return t.relateScaled(op, b.args[0], a, true)
	case op == OpFEq:
		return t.commute(op, Bool, a, b)
	}
	return t.fold(op, Bool, a, b)
}

// relate applies a Float comparison to two terms of either numeric sort.
func (t *Table) relate(op Op, a, b *Term) *Term {
	switch op {
	case OpFEq:
		return t.Eq(a, b)
	case OpFLt:
		return t.Lt(a, b)
	default:
		return t.Le(a, b)
	}
}

// relateScaled compares the Int n with a modest constant, which no rounding of n can cross.
// Doubling both sides lets one odd number stand for any fraction between two integers.
func (t *Table) relateScaled(op Op, n, constant *Term, swapped bool) *Term {
	f := constant.Value().Float()
	a, b := t.Scale(N(2), n), t.Int(int64(math.Floor(f))+int64(math.Ceil(f)))
	if swapped {
		a, b = b, a
	}
	return t.relate(op, a, b)
}

// isExact reports whether a converts an Int that never needs rounding.
func isExact(a *Term) bool {
	return a.op == OpToFloat && a.args[0].bounds.Within(Between(-exactInts, exactInts))
}

func isModest(a *Term) bool {
	f, ok := a.FloatValue()
	return ok && math.Abs(f) < exactInts
}

func (t *Term) isFloat(f float64) bool { return t.Value().Equal(FloatValue(f)) }
