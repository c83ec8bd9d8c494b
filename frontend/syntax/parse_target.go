package syntax

// loopTarget parses `for targets in`.
func (p *parser) loopTarget() Expr {
	p.expect(tFor, "'for'")
	target := p.tupleOf((*parser).target)
	p.expect(tIn, "'in'")
	markTarget(target, Store)
	return target
}

// target parses what may turn out to be one target, and stops before an `in`.
func (p *parser) target() Expr {
	if p.at(tStar) {
		return p.starred((*parser).bitwiseOr)
	}
	return p.bitwiseOr()
}

// markTarget gives target the context Store or Del, or refuses it.
func markTarget(target Expr, ctx Context) {
	switch t := target.(type) {
	case *Name:
		t.Ctx = ctx
	case *Attribute:
		t.Ctx = ctx
	case *Subscript:
		t.Ctx = ctx
	case *Tuple:
		t.Ctx = ctx
		markTargets(t.Elts, ctx)
	case *List:
		t.Ctx = ctx
		markTargets(t.Elts, ctx)
	case *Starred:
		if ctx == Del {
			failAt(t.Span, "cannot delete starred")
		}
		t.Ctx = ctx
		markTarget(t.Value, ctx)
	default:
		if ctx == Del {
			failAt(t.Pos(), "cannot delete %s", describe(t))
		}
		failAt(t.Pos(), "cannot assign to %s", describe(t))
	}
}

func markTargets(targets []Expr, ctx Context) {
	for _, target := range targets {
		markTarget(target, ctx)
	}
}

func isSingleTarget(e Expr) bool {
	switch e.(type) {
	case *Name, *Attribute, *Subscript:
		return true
	}
	return false
}

// extendsParenthesizedTarget reports whether e, which starts at start, is such as `(a).b`.
// CPython takes the `(a)` for the whole target of an annotation, and then cannot go on.
func extendsParenthesizedTarget(e Expr, start int32) bool {
	if e.Pos().Start != start {
		return false
	}
	for e.Pos().Start == start {
		switch outer := e.(type) {
		case *Attribute:
			e = outer.Value
		case *Subscript:
			e = outer.Value
		case *Call:
			e = outer.Func
		default:
			return false
		}
	}
	return isSingleTarget(e)
}

// describe names the kind of an expression, for a message.
func describe(e Expr) string {
	switch e := e.(type) {
	case *Constant:
		switch e.Value {
		case nil:
			return "None"
		case true:
			return "True"
		case false:
			return "False"
		}
		return "literal"
	case *Attribute:
		return "attribute"
	case *Subscript:
		return "subscript"
	case *Tuple:
		return "tuple"
	case *List:
		return "list"
	case *Call:
		return "function call"
	case *Compare:
		return "comparison"
	case *Lambda:
		return "lambda"
	case *IfExp:
		return "conditional expression"
	case *Dict, *Set, *JoinedStr, *TemplateStr:
		return "literal"
	case *ListComp, *SetComp, *DictComp, *GeneratorExp:
		return "comprehension"
	case *Yield, *YieldFrom:
		return "yield expression"
	}
	return "expression"
}
