// Package encode translates terms to Z3's expressions, in two ways.
//
// An [Encoder] gives an abstraction in linear integer arithmetic and uninterpreted functions. Division
// by a constant is purified into a quotient and a remainder. A float is its ordinal, which makes
// comparisons exact. Every other operation becomes an atom: an uninterpreted function, bound only by
// the lemmas of package theory. So Unsat carries over to the terms, while a model may be spurious.
//
// [Blast] prepares bit-blasting, with bit-vectors and IEEE floats. Each integer gets the width that
// its bounds need, so nothing wraps, and functions are removed by Ackermann's reduction. A condition
// with an integer of no width is left out, which keeps Unsat right.
//
// Neither asks Z3 anything: the caller asserts the result, and checks a model by evaluating it.
package encode

import (
	"math/big"

	"pinaka-go/incremental/internal/theory"
	"pinaka-go/incremental/internal/z3"
	"pinaka-go/incremental/term"
)

// Z3's names are integers. Their remainders keep three families apart.
const (
	symbolNames = iota
	operationNames
	freshNames
	nameFamilies
)

// MaxDepth caps the nesting of a term. Z3 recurses on a stack of fixed size.
const MaxDepth = 1 << 13

func name(family, number int) int { return number*nameFamilies + family }

// An Encoder translates terms to integer arithmetic and uninterpreted functions, each once.
type Encoder struct {
	z3        *z3.Context
	lemmas    theory.Lemmas
	Nonlinear bool // products are Z3's own

	cache     map[*term.Term]*Encoded
	divisions map[[2]z3.Expr][2]z3.Expr // from dividend and divisor to quotient and remainder
	fresh     int
}

// Encoded is a term's translation.
type Encoded struct {
	Expr  z3.Expr
	Facts []z3.Expr // due wherever the term is used
	Depth int       // of the term
	Atom  bool      // Z3 chooses its value
	Plain bool      // neither it nor a subterm is an atom or has facts

	lemmas    []*term.Term
	explained bool // lemmas is filled in
}

// New returns an Encoder. If products is set, they are left to Z3's own nonlinear arithmetic.
func New(c *z3.Context, l theory.Lemmas, products bool) *Encoder {
	return &Encoder{
		z3: c, lemmas: l, Nonlinear: products,
		cache: map[*term.Term]*Encoded{}, divisions: map[[2]z3.Expr][2]z3.Expr{},
	}
}

// LemmasOf returns the lemmas that are due wherever t is used.
func (e *Encoder) LemmasOf(t *term.Term, known *Encoded) []*term.Term {
	if known.Atom && !known.explained {
		known.lemmas, known.explained = e.lemmas.Basic(t), true
	}
	return known.lemmas
}

// Encode returns the translation of t. Its Expr is zero if t is too deep, which fails the next check.
func (e *Encoder) Encode(t *term.Term) *Encoded {
	if known := e.cache[t]; known != nil {
		return known
	}
	result := &Encoded{Plain: true}
	var buffer [4]z3.Expr
	args := buffer[:0]
	for _, arg := range theory.ClosedArgs(t) {
		operand := e.Encode(arg)
		args, result.Plain = append(args, operand.Expr), result.Plain && operand.Plain
		result.Depth = max(result.Depth, operand.Depth+1)
	}
	switch op := t.Op(); {
	case result.Depth > MaxDepth:
		// The zero Expr makes the check fail.
	case e.lemmas.IsBarrier(t):
		result.Expr = args[0]
	case op == term.OpMul && e.Nonlinear:
		result.Expr = e.z3.Apply(z3.Mul, args...)
	case op == term.OpApply || theory.FeaturesOfRoot(t) != 0:
		e.uninterpreted(t, args, result)
	case op == term.OpFloorDiv || op == term.OpMod:
		e.divide(t, result)
	default:
		result.Expr = e.interpreted(t, args)
	}
	result.Plain = result.Plain && !result.Atom && len(result.Facts) == 0
	e.cache[t] = result
	return result
}

var directOps = map[term.Op]z3.Op{
	term.OpIte: z3.Ite, term.OpNot: z3.Not, term.OpAnd: z3.And, term.OpOr: z3.Or, term.OpIff: z3.Eq,
	term.OpEq: z3.Eq, term.OpLe: z3.Le,
}

func (e *Encoder) interpreted(t *term.Term, args []z3.Expr) z3.Expr {
	c := e.z3
	switch t.Op() {
	case term.OpConst:
		return e.constant(t.Value())
	case term.OpSum:
		return e.sum(t, args)
	case term.OpAbs:
		return c.Apply(z3.Ite, c.Apply(z3.Le, c.Int(0), args[0]), args[0], c.Apply(z3.Mul, c.Int(-1), args[0]))
	case term.OpMin:
		return c.Apply(z3.Ite, c.Apply(z3.Le, args...), args[0], args[1])
	case term.OpMax:
		return c.Apply(z3.Ite, c.Apply(z3.Le, args...), args[1], args[0])
	default:
		if op, ok := directOps[t.Op()]; ok {
			return c.Apply(op, args...)
		}
		return e.onOrdinals(t.Op(), args)
	}
}

func (e *Encoder) constant(v term.Value) z3.Expr {
	switch v.Sort() {
	case term.Bool:
		return e.z3.Bool(v.Bool())
	case term.Float:
		return e.z3.Int(ordinalOf(v.Float()))
	default:
		return e.number(v.Num())
	}
}

func (e *Encoder) number(n term.Num) z3.Expr {
	if small, ok := n.Int64(); ok {
		return e.z3.Int(small)
	}
	return e.z3.Number(n.Big(), z3.Int)
}

func (e *Encoder) sum(t *term.Term, parts []z3.Expr) z3.Expr {
	for i, coef := range t.Coefs() {
		if !coef.Is(1) {
			parts[i] = e.z3.Apply(z3.Mul, e.number(coef), parts[i])
		}
	}
	if !t.Offset().Is(0) {
		parts = append(parts, e.number(t.Offset()))
	}
	return e.z3.Apply(z3.Add, parts...)
}

// divide translates a // k and a % k. Multiples of k are first taken out of a, so that all the
// dividends that are congruent share one quotient and one remainder: Z3 is slow to relate two.
func (e *Encoder) divide(t *term.Term, result *Encoded) {
	c, k := e.z3, t.Args()[1].Value().Num()
	whole, rest := e.split(t.Args()[0], k)
	dividend, divisor := e.Encode(rest).Expr, e.number(k)
	parts, ok := e.divisions[[2]z3.Expr{dividend, divisor}]
	if !ok {
		parts = [2]z3.Expr{e.freshInt(), e.freshInt()}
		e.divisions[[2]z3.Expr{dividend, divisor}] = parts
	}
	quotient, remainder := parts[0], parts[1]
	result.Facts = []z3.Expr{
		c.Apply(z3.Eq, dividend, c.Apply(z3.Add, c.Apply(z3.Mul, divisor, quotient), remainder)),
		c.Apply(z3.Le, c.Int(0), remainder), c.Apply(z3.Lt, remainder, divisor),
	}
	if result.Expr = remainder; t.Op() == term.OpFloorDiv {
		result.Expr = c.Apply(z3.Add, e.Encode(whole).Expr, quotient)
	}
}

// split returns whole and rest for which a == k*whole + rest.
func (e *Encoder) split(a *term.Term, k term.Num) (whole, rest *term.Term) {
	if a.Op() != term.OpSum {
		return e.lemmas.Int(0), a
	}
	multiples := make([]term.Num, len(a.Coefs()))
	for i, coef := range a.Coefs() {
		if !coef.Abs().Less(k) {
			multiples[i] = coef.Div(k)
		}
	}
	whole = e.lemmas.Sum(a.Offset().Div(k), multiples, a.Args())
	return whole, e.lemmas.Sub(a, e.lemmas.Scale(k, whole))
}

func (e *Encoder) freshInt() z3.Expr {
	e.fresh++
	return e.z3.Call(name(freshNames, e.fresh), z3.Int)
}

// uninterpreted translates an application, or an operation that is treated as one.
func (e *Encoder) uninterpreted(t *term.Term, args []z3.Expr, result *Encoded) {
	c, sort := e.z3, z3.Int
	if t.Sort() == term.Bool {
		sort = z3.Bool
	}
	switch operation := name(operationNames, int(t.Op())); t.Op() {
	case term.OpApply:
		result.Expr = c.Call(name(symbolNames, t.Symbol().ID()), sort, args...)
	case term.OpFirst:
		result.Expr = e.freshInt()
	case term.OpMul, term.OpBitAnd, term.OpFAdd, term.OpFMul:
		result.Expr = c.Call(operation, sort, args...)
		result.Facts = append(result.Facts, c.Apply(z3.Eq, result.Expr, c.Call(operation, sort, args[1], args[0])))
	default:
		result.Expr = c.Call(operation, sort, args...)
	}
	result.Atom = true

	// A lemma cannot state these bounds: the constructors would fold it to true.
	bounds := t.Bounds()
	if t.Sort() == term.Float {
		bounds = term.Between(-1-InfinityOrdinal, nanOrdinal)
	}
	if lo, ok := bounds.Min(); ok {
		result.Facts = append(result.Facts, c.Apply(z3.Le, e.number(lo), result.Expr))
	}
	if hi, ok := bounds.Max(); ok {
		result.Facts = append(result.Facts, c.Apply(z3.Le, result.Expr, e.number(hi)))
	}
}

// Decode returns the value for which an Encoder's expression has the number n in Z3's model.
func Decode(sort term.Sort, n *big.Int) term.Value {
	switch sort {
	case term.Bool:
		return term.BoolValue(n.Sign() != 0)
	case term.Float:
		return term.FloatValue(FloatOfOrdinal(n.Int64()))
	default:
		return term.BigValue(n)
	}
}
