package syntax

import "strings"

// simpleStatements parses a line of simple statements, and adds them to the list under way.
func (p *parser) simpleStatements() {
	p.stmts.add(p.simpleStatement())
	for p.accept(tSemicolon) && !p.at(tNewline) {
		p.stmts.add(p.simpleStatement())
	}
	p.expect(tNewline, "the end of the statement")
}

func (p *parser) simpleStatement() Stmt {
	start := p.tok.Span
	switch {
	case p.at(tName):
		if p.peek() == tName && p.atWord("type") {
			return p.typeAlias()
		}
	case p.accept(tReturn):
		value := p.optional((*parser).starExpressions)
		return &Return{p.from(start), value}
	case p.accept(tPass):
		return &Pass{start}
	case p.accept(tBreak):
		return &Break{start}
	case p.accept(tContinue):
		return &Continue{start}
	case p.accept(tRaise):
		return p.raiseStatement(start)
	case p.accept(tAssert):
		test, message := p.expression(), p.expressionAfter(tComma)
		return &Assert{p.from(start), test, message}
	case p.accept(tDel):
		targets := p.elementsAfter(p.starExpression(), (*parser).starExpression)
		markTargets(targets, Del)
		return &Delete{p.from(start), targets}
	case p.accept(tGlobal):
		names := separated(p, tComma, (*parser).identifier)
		return &Global{p.from(start), names}
	case p.accept(tNonlocal):
		names := separated(p, tComma, (*parser).identifier)
		return &Nonlocal{p.from(start), names}
	case p.accept(tImport):
		names := separated(p, tComma, (*parser).moduleAlias)
		return &Import{p.from(start), names}
	case p.accept(tFrom):
		return p.importFrom(start)
	case !startsExpression[p.tok.kind] && !p.at(tYield):
		p.failExpecting("a statement")
	}
	return p.expressionOrAssignment()
}

func (p *parser) expressionOrAssignment() Stmt {
	start := p.tok.Span
	left := p.yieldOrExpressions()
	switch p.tok.kind {
	case tAssign:
		return p.assignment(start, left)
	case tAugAssign:
		return p.augmentedAssignment(start, left)
	case tColon:
		return p.annotatedAssignment(start, left)
	}
	return &ExprStmt{p.from(start), left}
}

func (p *parser) assignment(start Span, value Expr) Stmt {
	mark := p.exprs.begin()
	for p.accept(tAssign) {
		markTarget(value, Store)
		p.exprs.add(value)
		value = p.yieldOrExpressions()
	}
	return &Assign{p.from(start), p.exprs.end(mark), value}
}

func (p *parser) augmentedAssignment(start Span, target Expr) Stmt {
	op := Add
	for symbol := strings.TrimSuffix(p.source(p.tok.Span), "="); op.String() != symbol; {
		op++
	}
	p.next()
	value := p.yieldOrExpressions()
	if !isSingleTarget(target) {
		failAt(target.Pos(), "'%s' is an illegal expression for augmented assignment", describe(target))
	}
	markTarget(target, Store)
	return &AugAssign{p.from(start), target, op, value}
}

func (p *parser) annotatedAssignment(start Span, target Expr) Stmt {
	if !isSingleTarget(target) || extendsParenthesizedTarget(target, start.Start) {
		if !startsExpression[p.peek()] {
			p.failExpecting("the end of the statement")
		}
		failAt(target.Pos(), "illegal target for annotation: only a name, an attribute or a subscript can have one")
	}
	markTarget(target, Store)
	_, isName := target.(*Name)
	node := &AnnAssign{Target: target, Simple: isName && target.Pos().Start == start.Start}
	node.Annotation = p.expressionAfter(tColon)
	if p.accept(tAssign) {
		node.Value = p.yieldOrExpressions()
	}
	node.Span = p.from(start)
	return node
}

func (p *parser) typeAlias() Stmt {
	start := p.tok.Span
	p.next()
	name, params := p.name(), p.typeParams()
	name.Ctx = Store
	p.expect(tAssign, "'='")
	value := p.expression()
	return &TypeAlias{p.from(start), name, params, value}
}

func (p *parser) raiseStatement(start Span) Stmt {
	node := &Raise{Exc: p.optional((*parser).expression)}
	if node.Exc != nil {
		node.Cause = p.expressionAfter(tFrom)
		if p.at(tComma) {
			p.fail("invalid syntax: `raise E, message` is Python 2; write `raise E(message)`")
		}
	}
	node.Span = p.from(start)
	return node
}

func (p *parser) importFrom(start Span) Stmt {
	node := &ImportFrom{}
	for p.accept(tDot) || p.accept(tEllipsis) {
		node.Level += len(p.source(p.last))
	}
	if node.Level == 0 || !p.at(tImport) {
		node.Module = p.dottedName()
	}
	p.expect(tImport, "'import'")
	switch {
	case p.accept(tStar):
		node.Names = []*Alias{{Span: p.last, Name: "*"}}
	case p.accept(tLParen):
		p.commaList(tRParen, func() { node.Names = append(node.Names, p.memberAlias()) })
		if node.Names == nil {
			p.failExpecting("a name")
		}
		p.expect(tRParen, "',' or ')'")
	default:
		node.Names = separated(p, tComma, (*parser).memberAlias)
	}
	node.Span = p.from(start)
	return node
}

func (p *parser) dottedName() string {
	return strings.Join(separated(p, tDot, (*parser).identifier), ".")
}

func (p *parser) moduleAlias() *Alias { return p.alias((*parser).dottedName) }
func (p *parser) memberAlias() *Alias { return p.alias((*parser).identifier) }

func (p *parser) alias(name func(*parser) string) *Alias {
	start := p.tok.Span
	alias := &Alias{Name: name(p)}
	if p.accept(tAs) {
		alias.Asname = p.identifier()
	}
	alias.Span = p.from(start)
	return alias
}
