package encode

import (
	"math"

	"pinaka-go/incremental/internal/theory"
	"pinaka-go/incremental/internal/z3"
	"pinaka-go/incremental/term"
)

func (b *blaster) number(n term.Num, width int) z3.Expr {
	return b.z3.Number(n.Big(), z3.BitVector(width))
}

func (b *blaster) constant(n term.Num) blasted {
	width := n.BitLen() + 1
	return blasted{b.number(n, width), width, term.Point(n)}
}

// resize returns x modulo 2**width.
func (b *blaster) resize(x blasted, width int) z3.Expr {
	switch {
	case x.width < width:
		return b.z3.SignExtend(x.expr, width-x.width)
	case x.width > width:
		return b.z3.Extract(x.expr, width-1, 0)
	}
	return x.expr
}

func (b *blaster) compare(op z3.Op, x, y blasted) z3.Expr {
	width := max(x.width, y.width)
	return b.z3.Apply(op, b.resize(x, width), b.resize(y, width))
}

func (b *blaster) isZero(x blasted) z3.Expr { return b.compare(z3.Eq, x, b.constant(term.N(0))) }

// choose returns x if cond holds, else y.
func (b *blaster) choose(cond z3.Expr, x, y blasted) blasted {
	width := max(x.width, y.width)
	return blasted{expr: b.z3.Apply(z3.Ite, cond, b.resize(x, width), b.resize(y, width)), width: width}
}

// integer translates an operation on Ints, in the width that its result needs.
func (b *blaster) integer(t *term.Term, args []blasted) blasted {
	if t.IsConst() {
		return b.constant(t.Value().Num())
	}
	bounds := term.BoundsFrom(t, func(operand *term.Term) term.Interval { return b.cache[operand].bounds })
	width := WidthOf(bounds)
	if width == 0 {
		return blasted{}
	}
	return blasted{b.resize(b.operation(t, args, width), width), width, bounds}
}

// modularOps give the right low bits from the low bits of their operands.
var modularOps = map[term.Op]z3.Op{
	term.OpMul: z3.BitsMul, term.OpBitAnd: z3.BitsAnd, term.OpBitOr: z3.BitsOr, term.OpBitXor: z3.BitsXor,
}

// operation returns t's value, right at least modulo 2**width.
func (b *blaster) operation(t *term.Term, args []blasted, width int) blasted {
	x, y := args[0], args[len(args)-1]
	switch t.Op() {
	case term.OpIte:
		return b.choose(x.expr, args[1], args[2])
	case term.OpSum:
		return b.sum(t, args, width)
	case term.OpAbs:
		return b.magnitude(x)
	case term.OpMin:
		return b.choose(b.compare(z3.BitsLe, x, y), x, y)
	case term.OpMax:
		return b.choose(b.compare(z3.BitsLe, x, y), y, x)
	case term.OpFloorDiv, term.OpMod:
		return b.divide(t.Op(), x, y)
	case term.OpShl:
		return b.shift(z3.BitsShl, x, y, width)
	case term.OpShr:
		return b.shift(z3.BitsShr, x, y, x.width)
	case term.OpPow:
		return b.power(x, y, width)
	case term.OpBitLength, term.OpBitCount:
		return b.countBits(t.Op(), b.magnitude(x), width)
	default:
		return blasted{expr: b.z3.Apply(modularOps[t.Op()], b.resize(x, width), b.resize(y, width)), width: width}
	}
}

func (b *blaster) sum(t *term.Term, args []blasted, width int) blasted {
	total := b.number(t.Offset(), width)
	for i, coef := range t.Coefs() {
		op, part := z3.BitsAdd, b.resize(args[i], width)
		if coef.Sign() < 0 {
			op = z3.BitsSub
		}
		if !coef.Abs().Is(1) {
			part = b.z3.Apply(z3.BitsMul, b.number(coef.Abs(), width), part)
		}
		total = b.z3.Apply(op, total, part)
	}
	return blasted{expr: total, width: width}
}

func (b *blaster) magnitude(x blasted) blasted {
	negated := blasted{expr: b.z3.Apply(z3.BitsNeg, x.expr), width: x.width}
	return b.choose(b.compare(z3.BitsLt, x, b.constant(term.N(0))), negated, x)
}

// exponentOfTwo returns k if x is the constant 2**k.
func exponentOfTwo(x blasted) (int, bool) {
	n, ok := x.bounds.Only()
	return n.BitLen() - 1, ok && n.Sign() > 0 && n.Equal(term.PowerOfTwo(n.BitLen()-1))
}

func (b *blaster) divide(op term.Op, x, y blasted) blasted {
	c, width := b.z3, max(x.width, y.width)+1
	n, d := b.resize(x, width), b.resize(y, width)
	if k, ok := exponentOfTwo(y); ok && op == term.OpMod {
		return blasted{expr: c.Apply(z3.BitsAnd, n, b.number(term.PowerOfTwo(k).Sub(term.N(1)), width)), width: width}
	} else if ok {
		return blasted{expr: c.Extract(n, width-1, k), width: width - k}
	}
	rest := c.Apply(z3.BitsMod, n, d)
	if op == term.OpMod {
		return b.choose(b.isZero(y), x, blasted{expr: rest, width: width})
	}
	quotient := c.Apply(z3.BitsQuotient, c.Apply(z3.BitsSub, n, rest), d)
	return b.choose(b.isZero(y), b.constant(term.N(0)), blasted{expr: quotient, width: width})
}

// atLeastZero returns max(x, 0).
func (b *blaster) atLeastZero(x blasted) blasted {
	zero := b.constant(term.N(0))
	return b.choose(b.compare(z3.BitsLt, x, zero), zero, x)
}

func (b *blaster) shift(op z3.Op, x, count blasted, width int) blasted {
	width = max(width, count.width)
	return blasted{expr: b.z3.Apply(op, b.resize(x, width), b.resize(b.atLeastZero(count), width)), width: width}
}

func (b *blaster) bit(x blasted, i int) z3.Expr {
	return b.z3.Apply(z3.Eq, b.z3.Extract(x.expr, i, i), b.number(term.N(1), 1))
}

// power squares and multiplies.
func (b *blaster) power(base, exponent blasted, width int) blasted {
	if k, ok := exponentOfTwo(base); ok && k == 1 {
		return b.shift(z3.BitsShl, b.constant(term.N(1)), exponent, width)
	}
	c := b.z3
	result, square := b.number(term.N(1), width), b.resize(base, width)
	exponent = b.atLeastZero(exponent)
	for i := range exponent.width - 1 {
		result = c.Apply(z3.Ite, b.bit(exponent, i), c.Apply(z3.BitsMul, result, square), result)
		square = c.Apply(z3.BitsMul, square, square)
	}
	return blasted{expr: result, width: width}
}

func (b *blaster) countBits(op term.Op, x blasted, width int) blasted {
	count := b.number(term.N(0), width)
	for i := range x.width {
		if op == term.OpBitCount {
			count = b.z3.Apply(z3.BitsAdd, count, b.z3.ZeroExtend(b.z3.Extract(x.expr, i, i), width-1))
		} else {
			count = b.z3.Apply(z3.Ite, b.bit(x, i), b.number(term.N(int64(i+1)), width), count)
		}
	}
	return blasted{expr: count, width: width}
}

var floatOps = map[term.Op]z3.Op{
	term.OpIte: z3.Ite, term.OpFAdd: z3.FloatAdd, term.OpFSub: z3.FloatSub, term.OpFMul: z3.FloatMul,
	term.OpFDiv: z3.FloatDiv, term.OpFNeg: z3.FloatNeg, term.OpFAbs: z3.FloatAbs, term.OpSqrt: z3.FloatSqrt,
	term.OpFloor: z3.FloatFloor, term.OpCeil: z3.FloatCeil, term.OpTrunc: z3.FloatTrunc, term.OpHalfEven: z3.FloatRound,
}

func (b *blaster) float(t *term.Term, args []blasted) z3.Expr {
	switch t.Op() {
	case term.OpConst:
		return b.z3.Float(t.Value().Float())
	case term.OpToFloat:
		return b.toFloat(args[0])
	case term.OpRatio:
		return b.ratio(t, args[0], args[1])
	default:
		return b.z3.Apply(floatOps[t.Op()], exprsOf(args)...)
	}
}

func (b *blaster) toFloat(x blasted) z3.Expr {
	return b.z3.Apply(z3.FloatFromSigned, b.resize(x, max(x.width+1, 64)))
}

// ratio is a division of floats wherever that rounds only once.
func (b *blaster) ratio(t *term.Term, x, y blasted) z3.Expr {
	c := b.z3
	if k, ok := exponentOfTwo(y); ok && k < maxWidth && x.width <= maxWidth {
		return c.Apply(z3.FloatMul, b.toFloat(x), c.Float(math.Ldexp(1, -k)))
	}
	quotient := c.Apply(z3.Ite, b.isZero(y), c.Float(math.NaN()), c.Apply(z3.FloatDiv, b.toFloat(x), b.toFloat(y)))
	if exact := term.Between(-theory.ExactInts, theory.ExactInts); x.bounds.Within(exact) && y.bounds.Within(exact) {
		return quotient
	}
	small := b.translate(b.lemmas.And(b.lemmas.FitsFloat(t.Args()[0]), b.lemmas.FitsFloat(t.Args()[1])))
	if !small.ok() {
		return b.leaf(t, nil).expr
	}
	return c.Apply(z3.Ite, small.expr, quotient, b.leaf(t, nil).expr)
}

// truncates says that the Int n is int(f), given that it fits its width.
func (b *blaster) truncates(f z3.Expr, n blasted) z3.Expr {
	c, width := b.z3, max(n.width+2, 64)
	fits := c.Apply(z3.FloatLt, c.Apply(z3.FloatAbs, f), c.Float(math.Ldexp(1, n.width)))
	return c.Apply(z3.Ite, c.Apply(z3.Or, c.Apply(z3.FloatIsNaN, f), c.Apply(z3.FloatIsInf, f)),
		b.isZero(n),
		c.Apply(z3.And, fits, c.Apply(z3.Eq, c.FloatToSigned(f, width), b.resize(n, width))))
}
