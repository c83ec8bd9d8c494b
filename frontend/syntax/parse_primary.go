package syntax

// primary parses an atom with any attributes, calls and subscripts after it.
func (p *parser) primary() Expr {
	first := p.tok
	value := p.atom()
	for {
		switch p.tok.kind {
		case tDot:
			value = p.attribute(first.Span, value)
		case tLParen:
			call := p.calls.new()
			call.Func = value
			call.Args, call.Keywords = p.arguments(true)
			call.Span = p.from(first.Span)
			value = call
		case tLBracket:
			slice := p.slices()
			value = &Subscript{Span: p.from(first.Span), Value: value, Slice: slice}
		default:
			return value
		}
	}
}

func (p *parser) attribute(start Span, value Expr) Expr {
	p.next()
	node := p.attributes.new()
	node.Value, node.Attr = value, p.identifier()
	node.Span = p.from(start)
	return node
}

func (p *parser) atom() Expr {
	switch p.tok.kind {
	case tName:
		return p.name()
	case tNumber:
		return p.number()
	case tString, tFStringStart:
		return p.strings()
	case tNone, tTrue, tFalse:
		return p.singleton()
	case tEllipsis:
		return p.constant(Ellipsis{})
	case tLParen:
		return p.parenthesized()
	case tLBracket:
		return p.listDisplay()
	case tLBrace:
		return p.braceDisplay()
	}
	p.failExpecting("an expression")
	return nil
}

func (p *parser) name() *Name {
	node := p.names.new()
	node.Span = p.tok.Span
	node.ID = p.identifier()
	return node
}

// constant passes the current token, which stands for value.
func (p *parser) constant(value any) *Constant {
	node := p.constants.new()
	node.Span, node.Value = p.tok.Span, value
	p.next()
	return node
}

func (p *parser) singleton() *Constant {
	if p.at(tNone) {
		return p.constant(nil)
	}
	return p.constant(p.at(tTrue))
}

// parenthesized parses a group, a tuple or a generator expression.
func (p *parser) parenthesized() Expr {
	start := p.tok.Span
	p.next()
	if p.at(tYield) {
		value := p.yieldOrExpressions()
		p.expect(tRParen, "')'")
		return value
	}
	first := p.optional((*parser).starNamedExpression)
	if first != nil && p.at(tRParen) {
		if _, ok := first.(*Starred); ok {
			failAt(first.Pos(), "cannot use starred expression here")
		}
		p.next()
		return first
	}
	elts, generators := p.displayAfter(first, tRParen, "',' or ')'")
	if generators != nil {
		return &GeneratorExp{p.from(start), first, generators}
	}
	return &Tuple{Span: p.from(start), Elts: elts}
}

func (p *parser) listDisplay() Expr {
	start := p.tok.Span
	p.next()
	first := p.optional((*parser).starNamedExpression)
	elts, generators := p.displayAfter(first, tRBracket, "',' or ']'")
	if generators != nil {
		return &ListComp{p.from(start), first, generators}
	}
	return &List{Span: p.from(start), Elts: elts}
}

// displayAfter parses the rest of a tuple, list or set, to its closing bracket. It gives either all
// the elements, or the clauses that make a comprehension of first, which is nil in an empty display.
func (p *parser) displayAfter(first Expr, closing tokenKind, expected string) (elts []Expr, generators []*Comprehension) {
	switch {
	case first == nil:
		expected = "an expression"
	case p.atComprehension():
		generators = p.comprehensions(first)
	default:
		elts = p.elementsAfter(first, (*parser).starNamedExpression)
		if p.atComprehension() && closing != tRParen {
			failAt(first.Pos(), "did you forget parentheses around the comprehension target?")
		}
	}
	p.expect(closing, expected)
	return elts, generators
}

func (p *parser) braceDisplay() Expr {
	start := p.tok.Span
	p.next()
	if p.at(tRBrace) || p.at(tPower) {
		return p.dictAfter(start, &Dict{})
	}
	cannotBeKey := p.at(tStar) || p.atName(tWalrus)
	first := p.starNamedExpression()
	if cannotBeKey || !p.at(tColon) {
		elts, generators := p.displayAfter(first, tRBrace, "',' or '}'")
		if generators != nil {
			return &SetComp{p.from(start), first, generators}
		}
		return &Set{p.from(start), elts}
	}
	value := p.dictValue(first)
	if p.atComprehension() {
		generators := p.comprehensions(value)
		p.expect(tRBrace, "'}'")
		return &DictComp{p.from(start), first, value, generators}
	}
	if !p.at(tRBrace) {
		p.expect(tComma, "',' or '}'")
	}
	return p.dictAfter(start, &Dict{Keys: []Expr{first}, Values: []Expr{value}})
}

// dictAfter adds the remaining entries to dict.
func (p *parser) dictAfter(start Span, dict *Dict) Expr {
	p.commaList(tRBrace, func() {
		var key, value Expr
		if p.accept(tPower) {
			value = p.bitwiseOr()
		} else {
			key = p.expression()
			value = p.dictValue(key)
		}
		dict.Keys, dict.Values = append(dict.Keys, key), append(dict.Values, value)
	})
	p.expect(tRBrace, "',' or '}'")
	dict.Span = p.from(start)
	return dict
}

func (p *parser) dictValue(key Expr) Expr {
	if !p.accept(tColon) {
		failAt(key.Pos(), "':' expected after dictionary key")
	}
	if p.at(tComma) || p.at(tRBrace) {
		failAt(p.last, "expression expected after dictionary key and ':'")
	}
	return p.expression()
}

func (p *parser) atComprehension() bool { return p.at(tFor) || p.at(tAsync) }

// comprehensions parses the clauses that follow element.
func (p *parser) comprehensions(element Expr) (clauses []*Comprehension) {
	for p.atComprehension() {
		start := p.tok.Span
		clause := &Comprehension{IsAsync: p.accept(tAsync)}
		clause.Target = p.loopTarget()
		clause.Iter = p.disjunction()
		for p.accept(tIf) {
			clause.Ifs = append(clause.Ifs, p.disjunction())
		}
		clause.Span = p.from(start)
		clauses = append(clauses, clause)
	}
	if _, ok := element.(*Starred); ok {
		failAt(element.Pos(), "iterable unpacking cannot be used in comprehension")
	}
	return clauses
}

// slices parses a subscript, brackets included.
func (p *parser) slices() Expr {
	p.next()
	start, mark := p.tok.Span, p.exprs.begin()
	index := p.slice()
	if _, starred := index.(*Starred); starred || p.at(tComma) {
		p.exprs.add(index)
		for p.accept(tComma) && !p.at(tRBracket) {
			p.exprs.add(p.slice())
		}
		index = &Tuple{Span: p.from(start), Elts: p.exprs.end(mark)}
	}
	p.expect(tRBracket, "']'")
	return index
}

func (p *parser) slice() Expr {
	if p.at(tStar) {
		return p.starred((*parser).expression)
	}
	if p.atName(tWalrus) {
		return p.namedExpression()
	}
	start := p.tok.Span
	var lower, step Expr
	if !p.at(tColon) {
		lower = p.namedExpression()
	}
	if !p.accept(tColon) {
		return lower
	}
	upper := p.optional((*parser).expression)
	if p.accept(tColon) {
		step = p.optional((*parser).expression)
	}
	return &Slice{p.from(start), lower, upper, step}
}
