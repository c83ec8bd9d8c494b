package syntax

func (p *parser) module() *Module {
	body := p.statementsUntil(tEOF)
	return &Module{p.from(Span{Line: 1, Column: 1}), body, p.newest}
}

func (p *parser) usesNewer(at Span, what string, since int) {
	if since > p.newest.Since {
		p.newest = NewerForm{at, what, since}
	}
}

func (p *parser) statementsUntil(end tokenKind) []Stmt {
	mark := p.stmts.begin()
	for !p.at(end) {
		if compound := p.compoundStatement(); compound != nil {
			p.stmts.add(compound)
		} else {
			p.simpleStatements()
		}
	}
	return p.stmts.end(mark)
}

// compoundStatement returns nil if none starts here.
func (p *parser) compoundStatement() Stmt {
	kind := p.tok.kind
	if kind == tAsync {
		if kind = p.peek(); kind != tFor && kind != tWith {
			kind = tDef
		}
	}
	switch kind {
	case tIf:
		return p.ifStatement()
	case tDef, tClass, tAt:
		return p.definition()
	case tFor:
		return p.forStatement()
	case tWhile:
		return p.whileStatement()
	case tTry:
		return p.tryStatement()
	case tWith:
		return p.withStatement()
	case tName:
		if p.atMatchStatement() {
			return p.matchStatement()
		}
	}
	return nil
}

// block parses the colon and the body of a clause whose first token is header.
func (p *parser) block(header Span) []Stmt {
	p.expect(tColon, "':'")
	if !p.at(tNewline) {
		mark := p.stmts.begin()
		p.simpleStatements()
		return p.stmts.end(mark)
	}
	p.indent(header)
	body := p.statementsUntil(tDedent)
	p.next()
	return body
}

func (p *parser) indent(header Span) {
	p.expect(tNewline, "the end of the line")
	if !p.accept(tIndent) {
		p.fail("expected an indented block after '%s' on line %d", p.source(header), header.Line)
	}
}

// clause parses an else or finally clause, if there is one.
func (p *parser) clause(keyword tokenKind) []Stmt {
	if !p.accept(keyword) {
		return nil
	}
	return p.block(p.last)
}

// ifStatement parses from an `if` or an `elif`.
func (p *parser) ifStatement() Stmt {
	start := p.tok.Span
	p.next()
	node := &If{Test: p.namedExpression(), Body: p.block(start)}
	if p.at(tElif) {
		node.Orelse = []Stmt{nested(p, (*parser).ifStatement)}
	} else {
		node.Orelse = p.clause(tElse)
	}
	node.Span = p.from(start)
	return node
}

func (p *parser) whileStatement() Stmt {
	start := p.tok.Span
	p.next()
	node := &While{Test: p.namedExpression(), Body: p.block(start), Orelse: p.clause(tElse)}
	node.Span = p.from(start)
	return node
}

func (p *parser) forStatement() Stmt {
	start := p.tok.Span
	node := &For{Async: p.accept(tAsync), Target: p.loopTarget(), Iter: p.starExpressions()}
	node.Body, node.Orelse = p.block(start), p.clause(tElse)
	node.Span = p.from(start)
	return node
}

func (p *parser) definition() Stmt {
	var decorators []Expr
	for p.accept(tAt) {
		decorators = append(decorators, p.namedExpression())
		p.expect(tNewline, "the end of the line")
	}
	if p.at(tClass) {
		return p.classDef(decorators)
	}
	start := p.tok.Span
	node := &FunctionDef{Async: p.accept(tAsync), DecoratorList: decorators}
	p.expect(tDef, "a definition")
	node.Name, node.TypeParams = p.identifier(), p.typeParams()
	p.expect(tLParen, "'('")
	node.Args = p.parameters(tRParen)
	p.expect(tRParen, "',' or ')'")
	node.Returns, node.Body = p.expressionAfter(tArrow), p.block(start)
	node.Span = p.from(start)
	return node
}

func (p *parser) classDef(decorators []Expr) Stmt {
	start := p.tok.Span
	p.next()
	node := &ClassDef{Name: p.identifier(), DecoratorList: decorators, TypeParams: p.typeParams()}
	if p.at(tLParen) {
		node.Bases, node.Keywords = p.arguments(false)
	}
	node.Body = p.block(start)
	node.Span = p.from(start)
	return node
}

func (p *parser) tryStatement() Stmt {
	start := p.tok.Span
	p.next()
	node := &Try{Body: p.block(start)}
	if !p.at(tExcept) && !p.at(tFinally) {
		p.fail("expected 'except' or 'finally' block")
	}
	node.Star = p.at(tExcept) && p.peek() == tStar
	for p.at(tExcept) {
		node.Handlers = append(node.Handlers, p.exceptHandler(node.Star))
	}
	node.Orelse, node.Finalbody = p.clause(tElse), p.clause(tFinally)
	node.Span = p.from(start)
	return node
}

func (p *parser) exceptHandler(star bool) *ExceptHandler {
	start, node := p.tok.Span, &ExceptHandler{}
	p.next()
	if p.accept(tStar) != star {
		failAt(start, "cannot have both 'except' and 'except*' on the same 'try'")
	}
	if star || startsExpression[p.tok.kind] {
		typeStart := p.tok.Span
		node.Type = p.expression()
		if p.at(tComma) {
			node.Type = p.bareExceptionTuple(typeStart, node.Type)
		} else if p.accept(tAs) {
			node.Name = p.identifier()
		}
	}
	node.Body = p.block(start)
	node.Span = p.from(start)
	return node
}

// bareExceptionTuple parses the rest of Python 3.14's `except A, B`.
func (p *parser) bareExceptionTuple(start Span, first Expr) Expr {
	types := p.elementsAfter(first, (*parser).expression)
	if p.at(tAs) {
		failAt(start, "multiple exception types must be parenthesized when using 'as'")
	}
	p.usesNewer(start, "`except` with several classes and no parentheses", 14)
	return &Tuple{Span: p.from(start), Elts: types}
}

func (p *parser) withStatement() Stmt {
	start := p.tok.Span
	node := &With{Async: p.accept(tAsync)}
	p.next()
	node.Items, node.Body = p.withItems(), p.block(start)
	node.Span = p.from(start)
	return node
}

// withItems first takes a parenthesis to enclose all the items, and then to start the first one.
// If neither reading works, the one that got further has the better complaint.
func (p *parser) withItems() (items []*WithItem) {
	plain := func() { items = separated(p, tComma, (*parser).withItem) }
	if !p.at(tLParen) {
		plain()
		return items
	}
	opening, depth, exprs := p.index, p.depth, p.exprs.begin()
	asEnclosed := catch(func() { items = p.enclosedWithItems() })
	if asEnclosed == nil {
		return items
	}
	reached := p.index
	p.seek(opening)
	p.depth, p.exprs.stack, p.runes.stack = depth, p.exprs.stack[:exprs], nil
	if asPlain := catch(plain); asPlain != nil {
		if p.index >= reached {
			panic(asPlain)
		}
		p.seek(reached)
		panic(asEnclosed)
	}
	return items
}

func (p *parser) enclosedWithItems() []*WithItem {
	p.next()
	items := []*WithItem{p.withItem()}
	for p.accept(tComma) && !p.at(tRParen) {
		items = append(items, p.withItem())
	}
	p.expect(tRParen, "',' or ')'")
	if !p.at(tColon) {
		p.failExpecting("':'")
	}
	return items
}

func (p *parser) withItem() *WithItem {
	start := p.tok.Span
	item := &WithItem{ContextExpr: p.expression()}
	if p.accept(tAs) {
		item.OptionalVars = p.target()
		markTarget(item.OptionalVars, Store)
	}
	item.Span = p.from(start)
	return item
}
