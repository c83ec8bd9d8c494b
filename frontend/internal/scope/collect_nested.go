package scope

import "pinaka-go/frontend/syntax"

func (c *collector) functionDef(n *syntax.FunctionDef) {
	c.bind(n.Name, 0)
	c.defaults(n.Args)
	walkAll(c.visit, n.DecoratorList)
	if len(n.TypeParams) > 0 {
		c.enter(n, TypeParams)
		defer c.leave()
		c.typeParams(n.TypeParams)
	}
	for _, arg := range Parameters(n.Args) {
		c.annotation(arg.Annotation, true)
	}
	c.annotation(n.Returns, true)
	c.enterFunction(n, n.Args)
	walkAll(c.visit, n.Body)
	c.leave()
}

func (c *collector) defaults(args *syntax.Arguments) {
	walkAll(c.visit, args.Defaults)
	walkAll(c.visit, args.KwDefaults)
}

func (c *collector) enterFunction(node syntax.Node, args *syntax.Arguments) {
	c.enter(node, Function)
	for _, arg := range Parameters(args) {
		if c.scope.uses(arg.Arg, parameter) {
			c.refuse(arg, "duplicate argument '%s' in function definition", arg.Arg)
		}
		c.bind(arg.Arg, parameter)
	}
}

func (c *collector) classDef(n *syntax.ClassDef) {
	c.bind(n.Name, 0)
	walkAll(c.visit, n.DecoratorList)
	if len(n.TypeParams) > 0 {
		c.enter(n, TypeParams).private = n.Name
		defer c.leave()
		c.typeParams(n.TypeParams)
	}
	walkAll(c.visit, n.Bases)
	walkAll(c.visit, n.Keywords)
	class := c.enter(n, Class)
	class.private = n.Name
	class.newVariable(".namespace")
	walkAll(c.visit, n.Body)
	c.leave()
}

func (c *collector) typeAlias(n *syntax.TypeAlias) {
	c.walk(n.Name)
	if len(n.TypeParams) > 0 {
		c.enter(n, TypeParams)
		defer c.leave()
		c.typeParams(n.TypeParams)
	}
	c.enter(n, TypeAlias)
	c.walk(n.Value)
	c.leave()
}

func (c *collector) typeParams(params []*syntax.TypeParam) {
	for _, param := range params {
		if c.scope.uses(param.Name, typeParameter) {
			c.refuse(param, "duplicate type parameter '%s'", param.Name)
		}
		c.bind(param.Name, typeParameter)
		if param.Bound != nil {
			c.enter(param, TypeBound)
			c.walk(param.Bound)
			c.leave()
		}
		if param.Default != nil {
			c.enter(param.Default, TypeDefault)
			c.walk(param.Default)
			c.leave()
		}
	}
}

func (c *collector) comprehension(node syntax.Node, kind Kind, loops []*syntax.Comprehension, results ...syntax.Expr) {
	c.iterable(loops[0].Iter)
	s := c.enter(node, kind)
	if kind == Generator {
		s.Yields = true
		s.newVariable(".0")
	}
	inLoopNames := c.inLoopNames
	for i, loop := range loops {
		c.inLoopNames = true
		c.walk(loop.Target)
		c.inLoopNames = false
		if i > 0 {
			c.iterable(loop.Iter)
		}
		walkAll(c.visit, loop.Ifs)
		s.Awaits = s.Awaits || loop.IsAsync
	}
	walkAll(c.visit, results)
	c.inLoopNames = inLoopNames
	c.leave()
	c.scope.Awaits = c.scope.Awaits || s.Awaits && kind != Generator
}

func (c *collector) iterable(e syntax.Expr) {
	before := c.inIterable
	c.inIterable = true
	c.walk(e)
	c.inIterable = before
}

func (c *collector) namedExpr(n *syntax.NamedExpr) {
	c.refuseInTypes(n, "named expression")
	if c.inIterable {
		c.refuse(n, "assignment expression cannot be used in a comprehension iterable expression")
	}
	if c.scope.isComprehension() {
		c.bindOutside(n.Target)
	}
	c.walk(n.Value)
	c.bind(n.Target.ID, volatile)
}

// bindOutside gives the target of a `:=` in a comprehension to the scope around the comprehension.
func (c *collector) bindOutside(target *syntax.Name) {
	owner := c.scope
	for ; owner.isComprehension() || owner.Kind == Annotation; owner = owner.Parent {
		if symbol := owner.Lookup(target.ID); symbol != nil && symbol.has(iterated) && symbol.has(local) {
			c.refuse(target, "assignment expression cannot rebind comprehension iteration variable '%s'", target.ID)
		}
	}
	if owner.Kind != Module && owner.Kind != Function {
		c.refuse(target, "assignment expression within a comprehension cannot be used in a class body or a type")
		return
	}
	outer := owner.symbol(owner.Mangle(target.ID))
	outer.usage |= local | assigned
	declared := declaredNonlocal
	if owner.Kind == Module || outer.has(declaredGlobal) {
		declared = declaredGlobal
	}
	c.note(target.ID, declared).directive = target.Span
}
