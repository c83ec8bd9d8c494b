package syntax

// exprRule is a rule of the grammar that yields an expression.
type exprRule = func(*parser) Expr

func (p *parser) evalInput() Expr {
	p.accept(tIndent)
	value := p.tupleOf((*parser).expression)
	p.expect(tNewline, "the end of the expression")
	p.accept(tDedent)
	if !p.at(tEOF) {
		p.failExpecting("the end of the expression")
	}
	return value
}

// tupleOf parses one item, or a tuple of them without parentheses.
func (p *parser) tupleOf(item exprRule) Expr {
	start := p.tok.Span
	first := item(p)
	if !p.at(tComma) {
		return first
	}
	elts := p.elementsAfter(first, item)
	return &Tuple{Span: p.from(start), Elts: elts}
}

// elementsAfter parses the rest of a list of items, which may end in a comma.
func (p *parser) elementsAfter(first Expr, item exprRule) []Expr {
	mark := p.exprs.begin()
	p.exprs.add(first)
	for p.accept(tComma) && startsExpression[p.tok.kind] {
		p.exprs.add(item(p))
	}
	return p.exprs.end(mark)
}

// optional applies rule if an expression starts here.
func (p *parser) optional(rule exprRule) Expr {
	if !startsExpression[p.tok.kind] {
		return nil
	}
	return rule(p)
}

// expressionAfter parses an expression if the current token is the one that introduces it.
func (p *parser) expressionAfter(introducer tokenKind) Expr {
	if !p.accept(introducer) {
		return nil
	}
	return p.expression()
}

func (p *parser) starExpressions() Expr { return p.tupleOf((*parser).starExpression) }

func (p *parser) starExpression() Expr {
	if p.at(tStar) {
		return p.starred((*parser).bitwiseOr)
	}
	return p.expression()
}

func (p *parser) starNamedExpression() Expr {
	if p.at(tStar) {
		return p.starred((*parser).bitwiseOr)
	}
	return p.namedExpression()
}

func (p *parser) starred(operand exprRule) Expr {
	start := p.tok.Span
	p.next()
	value := operand(p)
	return &Starred{Span: p.from(start), Value: value}
}

// yieldOrExpressions parses what may stand to the right of an assignment.
func (p *parser) yieldOrExpressions() Expr {
	start := p.tok.Span
	if !p.accept(tYield) {
		return p.starExpressions()
	}
	if value := p.expressionAfter(tFrom); value != nil {
		return &YieldFrom{p.from(start), value}
	}
	value := p.optional((*parser).starExpressions)
	return &Yield{p.from(start), value}
}

func (p *parser) namedExpression() Expr {
	value := p.assignmentExpression()
	if p.at(tAssign) && startsExpression[p.peek()] {
		failAt(value.Pos(), "invalid syntax: cannot assign here; maybe you meant '==' instead of '='?")
	}
	return value
}

func (p *parser) assignmentExpression() Expr {
	if !p.atName(tWalrus) {
		value := p.expression()
		if p.at(tWalrus) {
			failAt(value.Pos(), "cannot use assignment expressions with %s", describe(value))
		}
		return value
	}
	target := p.name()
	target.Ctx = Store
	value := p.expressionAfter(tWalrus)
	return &NamedExpr{p.from(target.Span), target, value}
}

func (p *parser) expression() Expr {
	if p.at(tLambda) {
		return nested(p, (*parser).lambda)
	}
	first := p.tok
	body := p.disjunction()
	if startsExpression[p.tok.kind] {
		p.failAdjacent(first, body)
	}
	if !p.accept(tIf) {
		return body
	}
	test := p.disjunction()
	if !p.at(tElse) && !p.at(tColon) {
		failAt(body.Pos(), "expected 'else' after 'if' expression")
	}
	p.expect(tElse, "'else'")
	orelse := nested(p, (*parser).expression)
	return &IfExp{p.from(first.Span), test, body, orelse}
}

// failAdjacent refuses the expression that directly follows left, whose first token is given.
func (p *parser) failAdjacent(first *token, left Expr) {
	name, isName := left.(*Name)
	if isName && (name.ID == "print" || name.ID == "exec") {
		failAt(name.Span, "missing parentheses in call to '%s', as in Python 2; did you mean %[1]s(...)?", name.ID)
	}
	if looksLikePrefix := isName && p.at(tString); first.bracketed && !looksLikePrefix && !p.at(tNot) {
		failAt(left.Pos(), "invalid syntax: perhaps you forgot a comma?")
	}
	p.failExpecting("an operator")
}

func (p *parser) lambda() Expr {
	start := p.tok.Span
	p.next()
	args := p.parameters(tColon)
	if p.at(tFormatColon) {
		failAt(start, "f-string: lambda expressions are not allowed without parentheses")
	}
	p.expect(tColon, "':'")
	body := p.expression()
	return &Lambda{p.from(start), args, body}
}

// precedence says how tightly an operator binds. Zero is for tokens that are not infix operators.
type precedence uint8

const (
	precOr precedence = iota + 1
	precAnd
	precNot
	precCompare
	precBitOr
	precBitXor
	precBitAnd
	precShift
	precSum
	precProduct
	precUnary
	precPower
)

var infix = [tokenKinds]struct {
	op   Operator
	prec precedence
}{
	tOr: {Or, precOr}, tAnd: {And, precAnd},
	tEq: {Eq, precCompare}, tNotEq: {NotEq, precCompare},
	tLt: {Lt, precCompare}, tLtE: {LtE, precCompare}, tGt: {Gt, precCompare}, tGtE: {GtE, precCompare},
	tIs: {Is, precCompare}, tIn: {In, precCompare}, tNot: {NotIn, precCompare},
	tBar: {BitOr, precBitOr}, tCaret: {BitXor, precBitXor}, tAmpersand: {BitAnd, precBitAnd},
	tLShift: {LShift, precShift}, tRShift: {RShift, precShift},
	tPlus: {Add, precSum}, tMinus: {Sub, precSum},
	tStar: {Mult, precProduct}, tAt: {MatMult, precProduct}, tSlash: {Div, precProduct},
	tFloorDiv: {FloorDiv, precProduct}, tPercent: {Mod, precProduct},
	tPower: {Pow, precPower},
}

func (p *parser) disjunction() Expr { return p.operation(precOr) }
func (p *parser) inversion() Expr   { return p.operation(precNot) }
func (p *parser) bitwiseOr() Expr   { return p.operation(precBitOr) }
func (p *parser) factor() Expr      { return p.operation(precUnary) }

// operation parses an expression whose operators bind at least as tightly as loosest.
func (p *parser) operation(loosest precedence) Expr {
	first := p.tok
	left := p.operand(loosest)
	for {
		switch next := infix[p.tok.kind]; {
		case next.prec < loosest:
			return left
		case next.prec == precCompare:
			left = p.comparison(first.Span, left)
		case next.prec < precCompare:
			left = p.boolOp(first.Span, left)
		case next.prec == precPower:
			p.next()
			right := nested(p, (*parser).factor)
			left = &BinOp{p.from(first.Span), left, Pow, right}
		default:
			p.next()
			right := p.operation(next.prec + 1)
			left = &BinOp{p.from(first.Span), left, next.op, right}
		}
	}
}

// operand parses a primary with any prefix operators.
func (p *parser) operand(loosest precedence) Expr {
	switch first := p.tok; first.kind {
	case tNot:
		if loosest <= precNot {
			return p.unaryOp(Not, (*parser).inversion)
		}
	case tMinus:
		return p.unaryOp(USub, (*parser).factor)
	case tPlus:
		return p.unaryOp(UAdd, (*parser).factor)
	case tTilde:
		return p.unaryOp(Invert, (*parser).factor)
	case tAwait:
		p.next()
		value := p.primary()
		return &Await{p.from(first.Span), value}
	}
	return p.primary()
}

func (p *parser) unaryOp(op Operator, rule exprRule) Expr {
	start := p.tok.Span
	p.next()
	operand := nested(p, rule)
	return &UnaryOp{p.from(start), op, operand}
}

func (p *parser) boolOp(start Span, left Expr) Expr {
	kind, mark := p.tok.kind, p.exprs.begin()
	p.exprs.add(left)
	for p.accept(kind) {
		p.exprs.add(p.operation(infix[kind].prec + 1))
	}
	return &BoolOp{p.from(start), infix[kind].op, p.exprs.end(mark)}
}

func (p *parser) comparison(start Span, left Expr) Expr {
	var ops []Operator
	mark := p.exprs.begin()
	for infix[p.tok.kind].prec == precCompare {
		op := infix[p.tok.kind].op
		p.next()
		if op == NotIn {
			p.expect(tIn, "'in'")
		} else if op == Is && p.accept(tNot) {
			op = IsNot
		}
		ops = append(ops, op)
		p.exprs.add(p.bitwiseOr())
	}
	return &Compare{p.from(start), left, ops, p.exprs.end(mark)}
}
