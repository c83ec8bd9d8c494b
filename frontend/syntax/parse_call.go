package syntax

// arguments parses the arguments of a call or the bases of a class, parentheses included.
func (p *parser) arguments(inCall bool) (args []Expr, keywords []*Keyword) {
	opening, mark := p.tok, p.exprs.begin()
	p.next()
	unpacksKeywords := false
	misplaced := false
	p.commaList(tRParen, func() {
		switch {
		case p.at(tPower) || p.atName(tAssign):
			unpacksKeywords = unpacksKeywords || p.at(tPower)
			keywords = append(keywords, p.keyword())
		case p.at(tStar):
			if unpacksKeywords {
				p.fail("iterable argument unpacking follows keyword argument unpacking")
			}
			p.exprs.add(p.positional(opening, false))
		default:
			p.exprs.add(p.positional(opening, inCall && p.last.Start == opening.Start))
			misplaced = keywords != nil
		}
	})
	if misplaced { // CPython reports it where the arguments end
		p.fail("positional argument follows keyword argument")
	}
	p.expect(tRParen, "',' or ')'")
	return p.exprs.end(mark), keywords
}

// positional parses one positional argument. A generator expression that is alone in a call shares
// its parentheses, from opening on.
func (p *parser) positional(opening *token, firstInCall bool) Expr {
	var value Expr
	if p.at(tStar) {
		value = p.starred((*parser).expression)
	} else {
		value = p.assignmentExpression()
	}
	if p.at(tAssign) {
		failAt(value.Pos(), "expression cannot contain assignment; perhaps you meant '=='?")
	}
	if !p.atComprehension() {
		return value
	}
	generators := p.comprehensions(value)
	if !firstInCall || p.at(tComma) {
		failAt(value.Pos(), "generator expression must be parenthesized")
	}
	span := p.tok.Span
	span.Line, span.Column, span.Start = opening.Line, opening.Column, opening.Start
	return &GeneratorExp{span, value, generators}
}

func (p *parser) keyword() *Keyword {
	start, node := p.tok.Span, &Keyword{}
	if !p.accept(tPower) {
		node.Arg = p.identifier()
		p.next()
		if p.at(tComma) || p.at(tRParen) {
			failAt(start, "expected argument value expression")
		}
	}
	node.Value = p.expression()
	node.Span = p.from(start)
	return node
}

// parameters parses the parameters of a def, up to tRParen, or of a lambda, up to tColon.
func (p *parser) parameters(closing tokenKind) *Arguments {
	list := parameterList{parser: p, Arguments: &Arguments{}, annotated: closing == tRParen}
	start := p.tok.Span
	if !p.at(tFormatColon) {
		p.commaList(closing, list.item)
	}
	if list.star != nil && list.Vararg == nil && list.Kwonlyargs == nil {
		failAt(list.star.Span, "named arguments must follow bare *")
	}
	list.Span = p.from(start)
	if p.tok.Start == start.Start {
		list.Span = Span{start.Line, start.Column, start.Line, start.Column, start.Start, start.Start}
	}
	return list.Arguments
}

// parameterList is a list of parameters under way.
type parameterList struct {
	*parser
	*Arguments
	annotated bool   // annotations are allowed
	star      *token // once it has been passed
}

func (l *parameterList) item() {
	switch {
	case l.Kwarg != nil:
		l.fail("arguments cannot follow var-keyword argument")
	case l.at(tSlash):
		l.slash()
	case l.accept(tPower):
		l.Kwarg = l.variadic((*parser).expression)
	case l.at(tStar):
		if l.star != nil {
			l.fail("* argument may appear only once")
		}
		l.star = l.tok
		l.next()
		if l.at(tName) {
			l.Vararg = l.variadic((*parser).starExpression)
		}
	case l.star != nil:
		l.Kwonlyargs = append(l.Kwonlyargs, l.parameter((*parser).expression))
		l.KwDefaults = append(l.KwDefaults, l.defaultValue())
	default:
		arg := l.parameter((*parser).expression)
		l.Args = append(l.Args, arg)
		if value := l.defaultValue(); value != nil {
			l.Defaults = append(l.Defaults, value)
		} else if l.Defaults != nil && (l.at(tComma) || l.at(tRParen) || l.at(tColon)) {
			failAt(arg.Span, "parameter without a default follows parameter with a default")
		}
	}
}

func (l *parameterList) slash() {
	switch {
	case l.star != nil:
		l.fail("/ must be ahead of *")
	case l.Posonlyargs != nil:
		l.fail("/ may appear only once")
	case l.Args == nil:
		l.fail("at least one argument must precede /")
	}
	l.next()
	l.Posonlyargs, l.Args = l.Args, nil
}

func (l *parameterList) parameter(annotation exprRule) *Arg {
	start := l.tok.Span
	arg := &Arg{Arg: l.identifier()}
	if l.annotated && l.accept(tColon) {
		arg.Annotation = annotation(l.parser)
	}
	arg.Span = l.from(start)
	return arg
}

func (l *parameterList) variadic(annotation exprRule) *Arg {
	arg := l.parameter(annotation)
	if l.at(tAssign) {
		l.fail("a * or ** parameter cannot have a default value")
	}
	return arg
}

func (l *parameterList) defaultValue() Expr {
	if l.at(tAssign) && (l.peek() == tComma || l.peek() == tRParen) {
		l.fail("expected default value expression")
	}
	return l.expressionAfter(tAssign)
}

// typeParams parses a list of type parameters, if there is one.
func (p *parser) typeParams() (params []*TypeParam) {
	if !p.accept(tLBracket) {
		return nil
	}
	p.commaList(tRBracket, func() {
		param := p.typeParam()
		if param.Default == nil && len(params) > 0 && params[len(params)-1].Default != nil {
			failAt(param.Span, "non-default type parameter '%s' follows default type parameter", param.Name)
		}
		params = append(params, param)
	})
	if params == nil {
		p.fail("type parameter list cannot be empty")
	}
	p.expect(tRBracket, "',' or ']'")
	return params
}

func (p *parser) typeParam() *TypeParam {
	start, param := p.tok.Span, &TypeParam{}
	if p.accept(tStar) {
		param.Kind = TypeVarTuple
	} else if p.accept(tPower) {
		param.Kind = ParamSpec
	}
	param.Name = p.identifier()
	if param.Kind == TypeVar {
		param.Bound = p.expressionAfter(tColon)
	}
	if param.Kind == TypeVarTuple && p.accept(tAssign) {
		param.Default = p.starExpression()
	} else {
		param.Default = p.expressionAfter(tAssign)
	}
	if param.Default != nil {
		p.usesNewer(start, "the default of a type parameter", 13)
	}
	param.Span = p.from(start)
	return param
}
