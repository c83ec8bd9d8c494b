package encode

import (
	"math"
	"math/big"

	"pinaka-go/incremental/internal/theory"
	"pinaka-go/incremental/internal/z3"
	"pinaka-go/incremental/term"
)

const (
	// maxWidth caps the bit-vectors that are made.
	maxWidth = 320
	// maxCells caps a circuit's size, in cells of a multiplier. A larger one would fill the memory
	// long before it was solved.
	maxCells = 300_000
	// maxConjunction caps the size of a conjunction that is taken apart: sharing can make it huge.
	maxConjunction = 1 << 12
	// maxInstances caps the indices at which a First is instantiated.
	maxInstances = 128
)

// A Circuit is a set of conditions as formulas over bit-vectors and IEEE floats.
type Circuit struct {
	Formulas   []z3.Expr
	Inputs     []Input      // operands come before their applications
	Kept       []*term.Term // the conditions that were translated whole
	UsesFloats bool

	cells int
}

// TooLarge reports whether the circuit is beyond what Z3 can solve.
func (c *Circuit) TooLarge() bool { return c.cells > maxCells }

// A blaster builds a Circuit.
type blaster struct {
	Circuit
	z3     *z3.Context
	lemmas theory.Lemmas
	proved map[*term.Term]term.Interval
	// trial, if not 0, is forced as a width on the unbounded. Then Unsat means nothing.
	trial int

	cache   map[*term.Term]blasted
	pending []*term.Term // lemmas yet to be translated
	names   int
}

// blasted is a term's translation. The zero value is that of a term which has none.
type blasted struct {
	expr   z3.Expr
	width  int // of an Int
	bounds term.Interval
}

func (x blasted) ok() bool { return x.expr != z3.Expr{} }

// Blast translates conditions to a circuit. proved holds bounds for their integer leaves. If trial is
// not 0, it is forced as a width on the unbounded ones, and then only a model of the circuit counts.
func Blast(c *z3.Context, l theory.Lemmas, conds []*term.Term, proved map[*term.Term]term.Interval, trial int) *Circuit {
	b := &blaster{z3: c, lemmas: l, proved: proved, trial: trial, cache: map[*term.Term]blasted{}}
	for _, cond := range conds {
		if b.require(cond) {
			b.Kept = append(b.Kept, cond)
		}
	}
	for i := 0; i < len(b.pending); i++ {
		b.require(b.pending[i])
	}
	return &b.Circuit
}

// require asserts as many conjuncts of cond as have a translation, and reports whether all do.
func (b *blaster) require(cond *term.Term) bool {
	if x := b.translate(cond); x.ok() {
		b.Formulas = append(b.Formulas, x.expr)
		return true
	}
	if cond.Op() == term.OpAnd && cond.Size() <= maxConjunction {
		for _, conjunct := range cond.Args() {
			b.require(conjunct)
		}
	}
	return false
}

// WidthOf returns the bits that hold an interval in two's complement, or 0 if there are too many.
func WidthOf(bounds term.Interval) int {
	lo, hasLo := bounds.Min()
	hi, hasHi := bounds.Max()
	if width := max(lo.BitLen(), hi.BitLen()) + 1; hasLo && hasHi && width <= maxWidth {
		return width
	}
	return 0
}

// IsLeaf reports whether Blast makes a variable of t.
func IsLeaf(t *term.Term) bool {
	return t.Op() == term.OpApply || t.Op() == term.OpFirst || t.Op() == term.OpFmod || t.Op() == term.OpToInt
}

func (b *blaster) translate(t *term.Term) blasted {
	x, ok := b.cache[t]
	if !ok {
		x = b.build(t)
		b.cache[t] = x
		b.cells += b.cost(t, x)
	}
	return x
}

// cost estimates the cells of t's own circuit.
func (b *blaster) cost(t *term.Term, x blasted) int {
	const significand = 53
	switch op := t.Op(); {
	case !x.ok() || IsLeaf(t) && op != term.OpToInt:
		return 0
	case op == term.OpFDiv || op == term.OpSqrt || op == term.OpRatio:
		return 8 * significand * significand
	case theory.FeaturesOfRoot(t) == theory.Floating:
		return significand * significand
	case theory.FeaturesOfRoot(t) == theory.Nonlinear:
		width := max(x.width, b.cache[t.Args()[0]].width)
		return width * width
	}
	return x.width
}

func (b *blaster) build(t *term.Term) blasted {
	b.UsesFloats = b.UsesFloats || t.Sort() == term.Float
	args, complete := make([]blasted, len(theory.ClosedArgs(t))), true
	for i, arg := range theory.ClosedArgs(t) {
		args[i] = b.translate(arg)
		complete = complete && args[i].ok()
	}
	switch {
	case b.lemmas.IsBarrier(t):
		return args[0]
	case IsLeaf(t) || !complete && t.Sort() == term.Float:
		return b.leaf(t, args)
	case !complete:
		return blasted{}
	case t.Sort() == term.Int:
		return b.integer(t, args)
	case t.Sort() == term.Float:
		return blasted{expr: b.float(t, args)}
	}
	return blasted{expr: b.boolean(t, args)}
}

func (b *blaster) variable(sort z3.Sort) z3.Expr {
	b.names++
	return b.z3.Call(name(freshNames, b.names), sort)
}

// leaf makes a variable for t, of which only bounds and lemmas are known.
func (b *blaster) leaf(t *term.Term, args []blasted) blasted {
	var x blasted
	var variable z3.Expr
	switch t.Sort() {
	case term.Bool:
		variable = b.variable(z3.Bool)
		x.expr = variable
	case term.Float:
		variable = b.variable(z3.BitVector(64))
		x.expr = b.z3.Apply(z3.FloatFromBits, variable)
	default:
		if x = b.integerLeaf(t); !x.ok() {
			return x
		}
		variable = x.expr
	}
	switch {
	case theory.IsInput(t):
		b.ackermannize(t)
		b.Inputs = append(b.Inputs, Input{t, variable, x.width})
	case t.Op() == term.OpToInt:
		b.Formulas = append(b.Formulas, b.truncates(args[0].expr, x))
	default:
		b.pending = append(b.pending, b.lemmas.Basic(t)...)
	}
	if count, _ := x.bounds.Hi(); t.Op() == term.OpFirst {
		for i := range min(count, maxInstances) {
			b.pending = append(b.pending, b.lemmas.NotBefore(t, b.lemmas.Int(i)))
		}
	}
	return x
}

func (b *blaster) integerLeaf(t *term.Term) blasted {
	bounds := b.proved[t].Meet(t.Bounds())
	if WidthOf(bounds) == 0 && b.trial > 0 {
		centre, radius := bounds.Clamp(term.N(0)), term.PowerOfTwo(b.trial-1).Sub(term.N(1))
		bounds = bounds.Meet(term.Span(centre.Sub(radius), centre.Add(radius)))
	}
	x := blasted{width: WidthOf(bounds), bounds: bounds}
	if x.width == 0 {
		return blasted{}
	}
	x.expr = b.variable(z3.BitVector(x.width))
	lo, _ := bounds.Min()
	hi, _ := bounds.Max()
	b.Formulas = append(b.Formulas,
		b.z3.Apply(z3.BitsLe, b.number(lo, x.width), x.expr), b.z3.Apply(z3.BitsLe, x.expr, b.number(hi, x.width)))
	return x
}

// ackermannize adds the constraints of Ackermann's reduction: app equals each earlier application of
// its function to the same operands.
func (b *blaster) ackermannize(app *term.Term) {
	for _, other := range b.Inputs {
		if other.App.Symbol() != app.Symbol() {
			continue
		}
		same := make([]*term.Term, len(app.Args()))
		for i, arg := range app.Args() {
			same[i] = b.lemmas.Identical(arg, other.App.Args()[i])
		}
		if premise := b.lemmas.And(same...); premise != b.lemmas.Bool(false) {
			b.pending = append(b.pending, b.lemmas.Implies(premise, b.lemmas.Identical(app, other.App)))
		}
	}
}

var floatPredicates = map[term.Op]z3.Op{
	term.OpFEq: z3.FloatEq, term.OpFLt: z3.FloatLt, term.OpFLe: z3.FloatLe,
	term.OpIsNaN: z3.FloatIsNaN, term.OpIsInf: z3.FloatIsInf,
}

func (b *blaster) boolean(t *term.Term, args []blasted) z3.Expr {
	c := b.z3
	switch t.Op() {
	case term.OpConst:
		return c.Bool(t.Value().Bool())
	case term.OpEq:
		return b.compare(z3.Eq, args[0], args[1])
	case term.OpLe:
		return b.compare(z3.BitsLe, args[0], args[1])
	case term.OpSignBit:
		x := args[0].expr
		return c.Apply(z3.And, c.Apply(z3.Not, c.Apply(z3.FloatIsNaN, x)), c.Apply(z3.FloatIsNegative, x))
	default:
		if op, ok := floatPredicates[t.Op()]; ok {
			return c.Apply(op, exprsOf(args)...)
		}
		return c.Apply(directOps[t.Op()], exprsOf(args)...)
	}
}

func exprsOf(args []blasted) []z3.Expr {
	exprs := make([]z3.Expr, len(args))
	for i, arg := range args {
		exprs[i] = arg.expr
	}
	return exprs
}

// An Input is an application, with the variable that stands for it.
type Input struct {
	App      *term.Term
	Variable z3.Expr
	width    int
}

// Decode returns the value of the application, given the variable's bits.
func (in Input) Decode(bits *big.Int) term.Value {
	switch in.App.Sort() {
	case term.Bool:
		return term.BoolValue(bits.Sign() != 0)
	case term.Float:
		return term.FloatValue(math.Float64frombits(bits.Uint64()))
	default:
		n := term.BigNum(bits)
		if bits.Bit(in.width-1) == 1 {
			n = n.Sub(term.PowerOfTwo(in.width))
		}
		return term.NumValue(in.App.Bounds().Clamp(n))
	}
}
