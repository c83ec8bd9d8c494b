package syntax

// atMatchStatement tells the keyword `match` from a name: no simple statement ends in a colon, and
// in none does an operand follow a name.
func (p *parser) atMatchStatement() bool {
	if !p.atWord("match") {
		return false
	}
	line := p.scanner.tokens
	return line[len(line)-2].kind == tColon || p.peek() == tName
}

func (p *parser) matchStatement() Stmt {
	start := p.tok.Span
	p.next()
	node := &Match{Subject: p.tupleOf((*parser).starNamedExpression)}
	if _, ok := node.Subject.(*Starred); ok {
		p.failExpecting("','")
	}
	p.expect(tColon, "':'")
	p.indent(start)
	for !p.accept(tDedent) {
		node.Cases = append(node.Cases, p.matchCase())
	}
	node.Span = p.from(start)
	return node
}

func (p *parser) matchCase() *MatchCase {
	start := p.tok.Span
	if !p.atWord("case") {
		p.failExpecting("'case'")
	}
	p.next()
	patternStart := p.tok.Span
	node := &MatchCase{Pattern: p.starPattern()}
	if p.startsSequence(node.Pattern) {
		patterns := p.patternsAfter(node.Pattern)
		node.Pattern = &MatchSequence{p.from(patternStart), patterns}
	}
	if p.accept(tIf) {
		node.Guard = p.namedExpression()
	}
	node.Body = p.block(start)
	node.Span = p.from(start)
	return node
}

// startsSequence reports whether a comma follows first. A star pattern must have one.
func (p *parser) startsSequence(first Pattern) bool {
	if _, ok := first.(*MatchStar); ok && !p.at(tComma) {
		p.failExpecting("','")
	}
	return p.at(tComma)
}

func (p *parser) patternsAfter(first Pattern) []Pattern {
	patterns := []Pattern{first}
	for p.accept(tComma) && startsExpression[p.tok.kind] {
		patterns = append(patterns, p.starPattern())
	}
	return patterns
}

func (p *parser) starPattern() Pattern {
	start := p.tok.Span
	if !p.accept(tStar) {
		return p.pattern()
	}
	name := ""
	if !p.acceptWildcard() {
		name = p.identifier()
	}
	return &MatchStar{p.from(start), name}
}

func (p *parser) acceptWildcard() bool { return p.atWord("_") && p.accept(tName) }

func (p *parser) captureName() string {
	if p.atWord("_") {
		p.fail("cannot use '_' as a target")
	}
	return p.identifier()
}

func (p *parser) pattern() Pattern {
	start := p.tok.Span
	alternatives := separated(p, tBar, (*parser).closedPattern)
	pattern := alternatives[0]
	if len(alternatives) > 1 {
		pattern = &MatchOr{p.from(start), alternatives}
	}
	if p.accept(tAs) {
		name := p.captureName()
		return &MatchAs{p.from(start), pattern, name}
	}
	return pattern
}

func (p *parser) closedPattern() Pattern {
	start := p.tok.Span
	switch p.tok.kind {
	case tName:
		return p.namePattern()
	case tNone, tTrue, tFalse:
		return &MatchSingleton{start, p.singleton().Value}
	case tLParen:
		return p.sequencePattern(tRParen, "',' or ')'")
	case tLBracket:
		return p.sequencePattern(tRBracket, "',' or ']'")
	case tLBrace:
		return p.mappingPattern()
	}
	value := p.patternLiteral()
	return &MatchValue{p.from(start), value}
}

func (p *parser) patternLiteral() Expr {
	switch p.tok.kind {
	case tString, tFStringStart, tNone, tTrue, tFalse:
		return p.atom()
	}
	start := p.tok.Span
	negative := p.accept(tMinus)
	number, imaginary := p.patternNumber()
	if negative {
		number = &UnaryOp{p.from(start), USub, number}
	}
	if !p.at(tPlus) && !p.at(tMinus) {
		return number
	}
	if imaginary {
		failAt(p.last, "real number required in complex literal")
	}
	op := infix[p.tok.kind].op
	p.next()
	right, imaginary := p.patternNumber()
	if !imaginary {
		failAt(p.last, "imaginary number required in complex literal")
	}
	return &BinOp{p.from(start), number, op, right}
}

func (p *parser) patternNumber() (number Expr, imaginary bool) {
	if !p.at(tNumber) {
		p.failExpecting("a pattern")
	}
	constant := p.number()
	_, imaginary = constant.Value.(complex128)
	return constant, imaginary
}

// namePattern parses the wildcard, a capture, a dotted value or a class pattern.
func (p *parser) namePattern() Pattern {
	start := p.tok.Span
	if p.acceptWildcard() {
		return &MatchAs{Span: start}
	}
	value := p.nameOrAttribute()
	if p.accept(tLParen) {
		return p.classPattern(value)
	}
	if name, ok := value.(*Name); ok {
		return &MatchAs{Span: start, Name: name.ID}
	}
	return &MatchValue{value.Pos(), value}
}

func (p *parser) nameOrAttribute() Expr {
	var value Expr = p.name()
	for p.at(tDot) {
		value = p.attribute(value.Pos(), value)
	}
	return value
}

func (p *parser) classPattern(class Expr) Pattern {
	node := &MatchClass{Cls: class}
	p.commaList(tRParen, func() {
		if p.atName(tAssign) {
			node.KwdAttrs = append(node.KwdAttrs, p.identifier())
			p.next()
			node.KwdPatterns = append(node.KwdPatterns, p.pattern())
			return
		}
		pattern := p.pattern()
		if node.KwdAttrs != nil {
			failAt(pattern.Pos(), "positional patterns follow keyword patterns")
		}
		node.Patterns = append(node.Patterns, pattern)
	})
	p.expect(tRParen, "',' or ')'")
	node.Span = p.from(class.Pos())
	return node
}

// sequencePattern parses a sequence in brackets, or one pattern in parentheses.
func (p *parser) sequencePattern(closing tokenKind, expected string) Pattern {
	start := p.tok.Span
	p.next()
	var patterns []Pattern
	if !p.at(closing) {
		first := p.starPattern()
		if closing == tRParen && !p.startsSequence(first) {
			p.expect(closing, expected)
			return first
		}
		patterns = p.patternsAfter(first)
	}
	p.expect(closing, expected)
	return &MatchSequence{p.from(start), patterns}
}

func (p *parser) mappingPattern() Pattern {
	start, node := p.tok.Span, &MatchMapping{}
	p.next()
	p.commaList(tRBrace, func() {
		if node.Rest != "" {
			p.fail("nothing can follow the ** of a mapping pattern")
		}
		if p.accept(tPower) {
			node.Rest = p.captureName()
			return
		}
		if p.atName(tDot) {
			node.Keys = append(node.Keys, p.nameOrAttribute())
		} else {
			node.Keys = append(node.Keys, p.patternLiteral())
		}
		p.expect(tColon, "':'")
		node.Patterns = append(node.Patterns, p.pattern())
	})
	p.expect(tRBrace, "',' or '}'")
	node.Span = p.from(start)
	return node
}
