package incremental

import (
	"pinaka-go/incremental/term"
	"pinaka-go/incremental/z3"
)

// Z3's names are integers. Their remainders keep three families apart.
const (
	symbolNames = iota
	operationNames
	freshNames
	nameFamilies
)

// maxDepth caps the nesting of a term. Z3 recurses on a stack of fixed size.
const maxDepth = 1 << 13

func name(family, number int) int { return number*nameFamilies + family }

// An encoder translates terms to integer arithmetic and uninterpreted functions, each once.
type encoder struct {
	z3     *z3.Context
	lemmas lemmas
	native bool // products are Z3's own

	cache     map[*term.Term]*encoded
	divisions map[[2]z3.Expr][2]z3.Expr // from dividend and divisor to quotient and remainder
	fresh     int
}

// encoded is a term's translation.
type encoded struct {
	expr  z3.Expr
	facts []z3.Expr // due wherever the term is used
	depth int       // of the term
	atom  bool      // Z3 chooses its value
	plain bool      // neither it nor a subterm is an atom or has facts

	lemmas    []*term.Term
	explained bool // lemmas is filled in
}

func newEncoder(e *engine, l lemmas, native bool) *encoder {
	return &encoder{
		z3: e.z3, lemmas: l, native: native,
		cache: map[*term.Term]*encoded{}, divisions: map[[2]z3.Expr][2]z3.Expr{},
	}
}

// lemmasOf returns the lemmas that are due wherever t is used.
func (e *encoder) lemmasOf(t *term.Term, known *encoded) []*term.Term {
	if known.atom && !known.explained {
		known.lemmas, known.explained = e.lemmas.basic(t), true
	}
	return known.lemmas
}

func (e *encoder) encode(t *term.Term) *encoded {
	if known := e.cache[t]; known != nil {
		return known
	}
	result := &encoded{plain: true}
	var buffer [4]z3.Expr
	args := buffer[:0]
	for _, arg := range closedArgs(t) {
		operand := e.encode(arg)
		args, result.plain = append(args, operand.expr), result.plain && operand.plain
		result.depth = max(result.depth, operand.depth+1)
	}
	switch op := t.Op(); {
	case result.depth > maxDepth:
		// The zero Expr makes the check fail.
	case e.lemmas.isVeil(t):
		result.expr = args[0]
	case op == term.OpMul && e.native:
		result.expr = e.z3.Apply(z3.Mul, args...)
	case op == term.OpApply || featuresOfRoot(t) != 0:
		e.uninterpreted(t, args, result)
	case op == term.OpFloorDiv || op == term.OpMod:
		e.divide(t, result)
	default:
		result.expr = e.interpreted(t, args)
	}
	result.plain = result.plain && !result.atom && len(result.facts) == 0
	e.cache[t] = result
	return result
}

var directOps = map[term.Op]z3.Op{
	term.OpIte: z3.Ite, term.OpNot: z3.Not, term.OpAnd: z3.And, term.OpOr: z3.Or, term.OpIff: z3.Eq,
	term.OpEq: z3.Eq, term.OpLe: z3.Le,
}

func (e *encoder) interpreted(t *term.Term, args []z3.Expr) z3.Expr {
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
		return e.onRanks(t.Op(), args)
	}
}

func (e *encoder) constant(v term.Value) z3.Expr {
	switch v.Sort() {
	case term.Bool:
		return e.z3.Bool(v.Bool())
	case term.Float:
		return e.z3.Int(rankOf(v.Float()))
	default:
		return e.number(v.Num())
	}
}

func (e *encoder) number(n term.Num) z3.Expr {
	if small, ok := n.Int64(); ok {
		return e.z3.Int(small)
	}
	return e.z3.Number(n.Big(), z3.Int)
}

func (e *encoder) sum(t *term.Term, parts []z3.Expr) z3.Expr {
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
func (e *encoder) divide(t *term.Term, result *encoded) {
	c, k := e.z3, t.Args()[1].Value().Num()
	whole, rest := e.split(t.Args()[0], k)
	dividend, divisor := e.encode(rest).expr, e.number(k)
	parts, ok := e.divisions[[2]z3.Expr{dividend, divisor}]
	if !ok {
		parts = [2]z3.Expr{e.freshInt(), e.freshInt()}
		e.divisions[[2]z3.Expr{dividend, divisor}] = parts
	}
	quotient, remainder := parts[0], parts[1]
	result.facts = []z3.Expr{
		c.Apply(z3.Eq, dividend, c.Apply(z3.Add, c.Apply(z3.Mul, divisor, quotient), remainder)),
		c.Apply(z3.Le, c.Int(0), remainder), c.Apply(z3.Lt, remainder, divisor),
	}
	if result.expr = remainder; t.Op() == term.OpFloorDiv {
		result.expr = c.Apply(z3.Add, e.encode(whole).expr, quotient)
	}
}

// split returns whole and rest for which a == k*whole + rest.
func (e *encoder) split(a *term.Term, k term.Num) (whole, rest *term.Term) {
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

func (e *encoder) freshInt() z3.Expr {
	e.fresh++
	return e.z3.Call(name(freshNames, e.fresh), z3.Int)
}

// uninterpreted translates an application, or an operation that is treated as one.
func (e *encoder) uninterpreted(t *term.Term, args []z3.Expr, result *encoded) {
	c, sort := e.z3, z3.Int
	if t.Sort() == term.Bool {
		sort = z3.Bool
	}
	switch operation := name(operationNames, int(t.Op())); t.Op() {
	case term.OpApply:
		result.expr = c.Call(name(symbolNames, t.Symbol().ID()), sort, args...)
	case term.OpFirst:
		result.expr = e.freshInt()
	case term.OpMul, term.OpBitAnd, term.OpFAdd, term.OpFMul:
		result.expr = c.Call(operation, sort, args...)
		result.facts = append(result.facts, c.Apply(z3.Eq, result.expr, c.Call(operation, sort, args[1], args[0])))
	default:
		result.expr = c.Call(operation, sort, args...)
	}
	result.atom = true

	// A lemma cannot state these bounds: the constructors would fold it to true.
	bounds := t.Bounds()
	if t.Sort() == term.Float {
		bounds = term.Between(-1-infinityRank, nanRank)
	}
	if lo, ok := bounds.Min(); ok {
		result.facts = append(result.facts, c.Apply(z3.Le, e.number(lo), result.expr))
	}
	if hi, ok := bounds.Max(); ok {
		result.facts = append(result.facts, c.Apply(z3.Le, result.expr, e.number(hi)))
	}
}
