package scope

import "pinaka-go/frontend/syntax"

// collector is the first pass: it opens the scopes and notes how each uses its names.
type collector struct {
	*refusal
	table *Table
	scope *Scope

	inIterable  bool // in what a comprehension iterates over
	inLoopNames bool // in the target of a comprehension's loop
	unevaluated bool // in an annotation that never runs
}

func walkAll[N syntax.Node](visit func(syntax.Node) bool, nodes []N) {
	for _, node := range nodes {
		syntax.Inspect(node, visit)
	}
}

func (c *collector) walk(node syntax.Node) { syntax.Inspect(node, c.visit) }

func (c *collector) enter(node syntax.Node, kind Kind) *Scope {
	s := &Scope{Kind: kind, Parent: c.scope, symbols: map[string]*Symbol{}}
	s.Frame = s
	if c.scope != nil {
		s.private = c.scope.private
	}
	if kind == Comprehension || kind == TypeParams || kind == Annotation {
		s.Frame = c.scope.Frame
		s.Frame.Inlined = append(s.Frame.Inlined, s)
	}
	c.table.all = append(c.table.all, s)
	c.table.scopes[key{node, kind}] = s
	c.scope = s
	return s
}

func (c *collector) leave() { c.scope = c.scope.Parent }

func (c *collector) note(name string, u usage) *Symbol {
	symbol := c.scope.symbol(c.scope.Mangle(name))
	symbol.usage |= u
	return symbol
}

func (c *collector) bind(name string, u usage) {
	if name != "" {
		c.note(name, local|assigned|u)
	}
}

// visit handles the nodes that bind names or open scopes, and reports whether the children remain to be walked.
func (c *collector) visit(node syntax.Node) bool {
	switch n := node.(type) {
	case *syntax.Name:
		c.name(n)
	case *syntax.FunctionDef:
		c.functionDef(n)
	case *syntax.Lambda:
		c.defaults(n.Args)
		c.enterFunction(n, n.Args)
		c.walk(n.Body)
		c.leave()
	case *syntax.ClassDef:
		c.classDef(n)
	case *syntax.TypeAlias:
		c.typeAlias(n)
	case *syntax.ListComp:
		c.comprehension(n, Comprehension, n.Generators, n.Elt)
	case *syntax.SetComp:
		c.comprehension(n, Comprehension, n.Generators, n.Elt)
	case *syntax.DictComp:
		c.comprehension(n, Comprehension, n.Generators, n.Key, n.Value)
	case *syntax.GeneratorExp:
		c.comprehension(n, Generator, n.Generators, n.Elt)
	case *syntax.NamedExpr:
		c.namedExpr(n)
	case *syntax.AnnAssign:
		c.annAssign(n)
	case *syntax.AugAssign:
		c.augAssign(n)
	default:
		c.notice(node)
		return true
	}
	return false
}

// notice handles the nodes whose children need no special treatment.
func (c *collector) notice(node syntax.Node) {
	switch n := node.(type) {
	case *syntax.Call:
		if name, ok := n.Func.(*syntax.Name); ok && ReadsLocals(name.ID, len(n.Args)) {
			c.scope.readers = append(c.scope.readers, name.ID)
		}
	case *syntax.Global:
		c.declare(n, n.Names, declaredGlobal, "global")
	case *syntax.Nonlocal:
		c.declare(n, n.Names, declaredNonlocal, "nonlocal")
	case *syntax.Alias:
		c.alias(n)
	case *syntax.ExceptHandler:
		c.bind(n.Name, volatile)
	case *syntax.MatchAs:
		c.bind(n.Name, 0)
	case *syntax.MatchStar:
		c.bind(n.Name, 0)
	case *syntax.MatchMapping:
		c.bind(n.Rest, 0)
	case *syntax.Yield, *syntax.YieldFrom:
		c.refuseInTypes(n, "yield expression")
		if c.scope.isComprehension() {
			c.refuse(n, "'yield' inside a comprehension or generator expression")
		}
		c.scope.Yields = true
	case *syntax.Await:
		c.refuseInTypes(n, "await expression")
		c.scope.Awaits = true
	}
}

func (c *collector) name(n *syntax.Name) {
	switch n.Ctx {
	case syntax.Load:
		c.read(n, mentioned)
		if n.ID == "super" && c.scope.Kind != Module && c.scope.Kind != Class {
			c.note("__class__", mentioned)
		}
	case syntax.Store:
		c.bind(n.ID, 0)
	case syntax.Del:
		c.note(n.ID, local|volatile)
	}
	if c.inLoopNames && c.scope.isComprehension() {
		if c.note(n.ID, iterated).has(declaredGlobal | declaredNonlocal) {
			c.refuse(n, "comprehension inner loop cannot rebind assignment expression target '%s'", n.ID)
		}
	}
}

func (c *collector) read(n *syntax.Name, u usage) {
	symbol := c.note(n.ID, u)
	if !c.unevaluated && n.ID != "__debug__" && (!symbol.has(read) || n.Start < symbol.firstRead) {
		symbol.usage |= read
		symbol.firstRead = n.Start
	}
}

func (c *collector) alias(n *syntax.Alias) {
	switch {
	case n.Name != "*":
		c.note(n.Bound(), local|assigned|imported)
	case c.scope.Kind != Module:
		c.refuse(n, "import * only allowed at module level")
	default:
		c.table.ImportsAll = true
	}
}

func (c *collector) declare(at syntax.Node, names []string, u usage, keyword string) {
	for _, name := range names {
		symbol := c.note(name, 0)
		switch {
		case symbol.has(parameter):
			c.refuse(at, "name '%s' is parameter and %s", name, keyword)
		case symbol.has(mentioned):
			c.refuse(at, "name '%s' is used prior to %s declaration", name, keyword)
		case symbol.has(annotated):
			c.refuse(at, "annotated name '%s' can't be %s", name, keyword)
		case symbol.has(local) && !symbol.has(imported):
			c.refuse(at, "name '%s' is assigned to before %s declaration", name, keyword)
		}
		if !symbol.has(declaredGlobal | declaredNonlocal) {
			symbol.directive = at.Pos()
		}
		symbol.usage |= u
	}
}

func (c *collector) augAssign(n *syntax.AugAssign) {
	if name, ok := n.Target.(*syntax.Name); ok {
		c.read(name, local)
	} else {
		c.walk(n.Target)
	}
	c.walk(n.Value)
}

func (c *collector) annAssign(n *syntax.AnnAssign) {
	c.scope.HasAnnotations = true
	name, isName := n.Target.(*syntax.Name)
	if n.Simple && isName {
		symbol := c.note(name.ID, local|annotated)
		if symbol.has(declaredGlobal|declaredNonlocal) && c.scope.Kind != Module {
			c.refuse(n, "annotated name '%s' can't be global or nonlocal", name.ID)
		}
	}
	if !isName || n.Value != nil {
		c.walk(n.Target)
	}
	c.annotation(n.Annotation, c.scope.Kind != Function)
	c.walk(n.Value)
}

func (c *collector) annotation(e syntax.Expr, evaluated bool) {
	if e == nil {
		return
	}
	defer func(before bool) { c.unevaluated = before }(c.unevaluated)
	c.unevaluated = c.unevaluated || !evaluated || c.table.TextAnnotations
	if c.table.TextAnnotations {
		c.enter(e, Annotation)
		defer c.leave()
	}
	c.walk(e)
}

// refuseInTypes refuses an expression with effects where only a type belongs.
func (c *collector) refuseInTypes(at syntax.Node, what string) {
	if c.scope.isTypeScope() || c.scope.Kind == Annotation {
		c.refuse(at, "%s cannot be used within an annotation, a type alias or the definition of a generic", what)
	}
}
