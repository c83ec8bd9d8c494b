package term

import (
	"strconv"
	"strings"
)

// TooLarge stands in a printed term for what was left out. It is not valid Python.
const TooLarge = "<too large>"

// Limits on what is printed: shared subterms are written out each time, which may be exponential.
const (
	maxPrintedNodes = 10000
	maxPrintedDepth = 190 // CPython refuses 200 nested brackets
)

// Python returns t as an expression over its symbols that needs no import. It raises where the
// operation that t stands for would: the path's earlier conditions are its guard. The inputs must
// be globals of eval, as a generator cannot see its locals. A huge term has [TooLarge] in it.
func Python(t *Term) string {
	text, _ := PythonExact(t)
	return text
}

// PythonExact is [Python], and also reports whether nothing was left out.
func PythonExact(t *Term) (text string, complete bool) {
	p := printer{root: t}
	return p.print(t).text, !p.cut
}

// precedence says how tightly an expression binds.
type precedence uint8

const (
	precIf precedence = iota
	precOr
	precAnd
	precNot
	precCompare
	precBitOr
	precBitXor
	precBitAnd
	precShift
	precAdd
	precMul
	precUnary
	precPow
	precAtom
)

type expr struct {
	text string
	prec precedence
}

// at returns the text, in brackets if it binds less tightly than prec.
func (e expr) at(prec precedence) string {
	if e.prec < prec {
		return "(" + e.text + ")"
	}
	return e.text
}

// syntax is how an operation is written: each $ is the next operand, which binds at least as
// tightly as left for the first and right for the second.
type syntax struct {
	template          string
	prec, left, right precedence
}

func infix(operator string, prec precedence) syntax {
	return syntax{"$ " + operator + " $", prec, prec, prec + 1}
}

func relation(operator string) syntax {
	return syntax{"$ " + operator + " $", precCompare, precBitOr, precBitOr}
}

func call(template string) syntax { return syntax{template: template, prec: precAtom} }

var syntaxes = map[Op]syntax{
	OpMul: infix("*", precMul), OpFloorDiv: infix("//", precMul), OpMod: infix("%", precMul),
	OpShl: infix("<<", precShift), OpShr: infix(">>", precShift),
	OpBitAnd: infix("&", precBitAnd), OpBitOr: infix("|", precBitOr), OpBitXor: infix("^", precBitXor),
	OpPow: {"$ ** $", precPow, precAtom, precUnary},
	OpAbs: call("abs($)"), OpMin: call("min($, $)"), OpMax: call("max($, $)"),
	OpBitLength: {template: "$.bit_length()", prec: precAtom, left: precAtom},
	OpBitCount:  {template: "$.bit_count()", prec: precAtom, left: precAtom},

	OpIff: relation("=="), OpFEq: relation("=="), OpFLt: relation("<"), OpFLe: relation("<="),
	OpIsInf:   {template: "abs($) == float('inf')", prec: precCompare},
	OpSignBit: call("str($).startswith('-')"),

	OpFAdd: infix("+", precAdd), OpFSub: infix("-", precAdd),
	OpFMul: infix("*", precMul), OpFDiv: infix("/", precMul), OpRatio: infix("/", precMul),
	OpFNeg: {template: "-$", prec: precUnary, left: precUnary},
	OpFAbs: call("abs($)"), OpToFloat: call("float($)"), OpToInt: call("int($)"),
	OpSqrt:     call("__import__('math').sqrt($)"),
	OpFmod:     call("__import__('math').fmod($, $)"),
	OpTrunc:    call("__import__('math').modf($)[1]"),
	OpHalfEven: call("round($, 0)"),
	OpFloor:    call("(lambda v: v // 1 if v - v == 0 else v)($)"),
	OpCeil:     call("(lambda v: -(-v // 1) if v - v == 0 else v)($)"),
}

// roundedInts is how OpToInt of a rounding is written, where the Float is known to be finite.
var roundedInts = map[Op]syntax{
	OpFloor:    {template: "int($ // 1)", prec: precAtom, left: precMul},
	OpCeil:     {template: "-int(-$ // 1)", prec: precUnary, left: precUnary},
	OpHalfEven: call("round($)"),
}

type printer struct {
	root         *Term
	nodes, depth int
	cut          bool
	indexNames   map[*Term]string
	takenNames   map[string]bool
}

func (p *printer) print(t *Term) expr { return p.signed(t, true) }

// signed prints t, or its negation.
func (p *printer) signed(t *Term, positive bool) expr {
	if t.op == OpNot {
		return p.signed(t.args[0], !positive)
	}
	if p.nodes++; p.nodes > maxPrintedNodes || p.depth > maxPrintedDepth {
		p.cut = true
		return expr{TooLarge, precAtom}
	}
	p.depth++
	defer func() { p.depth-- }()
	switch {
	case t.op == OpAnd || t.op == OpOr:
		return p.connective(t, positive)
	case t.op == OpEq || t.op == OpLe:
		return p.comparison(t, positive)
	case t.op == OpIsNaN:
		return p.fill(relation(pick(positive, "!=", "==")), t.args[0], t.args[0])
	case t.op == OpApply && t.sort == Bool && t.symbol.Cases != nil:
		return parse(t.symbol.Cases(p.texts(t.args), pick(positive, 1, 0)))
	case positive:
		return p.plain(t)
	}
	return negate(p.plain(t))
}

func (p *printer) plain(t *Term) expr {
	switch t.op {
	case OpConst:
		text := t.Value().String()
		return expr{text, pick(text[0] == '-', precUnary, precAtom)}
	case OpApply:
		return p.application(t)
	case OpBound:
		if name := p.indexNames[t]; name != "" {
			return expr{name, precAtom}
		}
		return expr{"_" + t.num.String(), precAtom}
	case OpFirst:
		return p.first(t)
	case OpIte:
		return p.conditional(t)
	case OpSum:
		return p.sum(&form{t.args, t.coefs, t.num})
	default:
		if s, ok := roundedInts[t.args[0].op]; ok && t.op == OpToInt {
			return p.fill(s, t.args[0].args...)
		}
		return p.fill(syntaxes[t.op], t.args...)
	}
}

func (p *printer) fill(s syntax, operands ...*Term) expr {
	text, rest := "", s.template
	for i, operand := range operands {
		var before string
		before, rest, _ = strings.Cut(rest, "$")
		text += before + p.print(operand).at(pick(i == 0, s.left, s.right))
	}
	return expr{text + rest, s.prec}
}

func (p *printer) texts(terms []*Term) []string {
	texts := make([]string, len(terms))
	for i, t := range terms {
		texts[i] = p.print(t).text
	}
	return texts
}

func (p *printer) connective(t *Term, positive bool) expr {
	word, prec := " or ", precOr
	if (t.op == OpAnd) == positive {
		word, prec = " and ", precAnd
	}
	var texts []string
	for _, operand := range t.args {
		if texts = append(texts, p.signed(operand, positive).at(prec)); p.nodes > maxPrintedNodes {
			break
		}
	}
	return expr{strings.Join(texts, word), prec}
}

func (p *printer) conditional(t *Term) expr {
	cond, yes, no := t.args[0], t.args[1], t.args[2]
	if yes.isInt(1) && no.isInt(0) || yes.isInt(0) && no.isInt(1) {
		return expr{"int(" + p.signed(cond, yes.isInt(1)).text + ")", precAtom}
	}
	return expr{p.print(yes).at(precOr) + " if " + p.print(cond).at(precOr) + " else " + p.print(no).text, precIf}
}

func (p *printer) application(t *Term) expr { return written(t.symbol, p.texts(t.args)) }

// written returns the application of s to printed arguments.
func written(s *Symbol, args []string) expr {
	switch cases := casesOf(s); {
	case s.Python != nil:
		return parse(s.Python(args))
	case len(cases) > 0:
		text := ""
		for _, k := range cases[:len(cases)-1] {
			text += strconv.Itoa(k) + " if " + parse(s.Cases(args, k)).at(precOr) + " else "
		}
		return expr{text + strconv.Itoa(cases[len(cases)-1]), precIf}
	case len(args) == 0:
		return parse(s.Name)
	}
	return expr{s.Name + "(" + strings.Join(args, ", ") + ")", precAtom}
}

// casesOf returns the values that s.Cases can describe.
func casesOf(s *Symbol) (cases []int) {
	if s == nil || s.Cases == nil {
		return nil
	}
	if s.Sort == Bool {
		return []int{0, 1}
	}
	lo, hasLo := s.Range.Lo()
	hi, hasHi := s.Range.Hi()
	for k := lo; hasLo && hasHi && k <= hi; k++ {
		cases = append(cases, int(k))
	}
	return cases
}

func pick[T any](cond bool, yes, no T) T {
	if cond {
		return yes
	}
	return no
}
