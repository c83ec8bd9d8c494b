package scope

import "pinaka-go/frontend/syntax"

// CPython's limits on open loops, try and with statements, and on the targets before a starred one.
const (
	maxBlocks            = 20
	maxTargetsBeforeStar = 255
)

// checker is the last pass: it refuses what is in the wrong place. It covers code that is never
// lowered, such as an annotation that stays text, and lowering itself cannot fail.
type checker struct {
	*refusal
	table      *Table
	futuresEnd int32
	place
}

// place is what surrounds a node within its function.
type place struct {
	scope  *Scope
	async  bool
	blocks int
	inLoop bool
	// An `except*` handler cannot be left: by `return` from anywhere in it, or by the jumps of a loop around it.
	inStarHandler, loopOutsideStar bool
}

func check(module *syntax.Module, table *Table, futuresEnd int32, problems *refusal) {
	c := &checker{refusal: problems, table: table, futuresEnd: futuresEnd, place: place{scope: table.Module}}
	walkAll(c.visit, module.Body)
}

func (c *checker) walk(node syntax.Node) { syntax.Inspect(node, c.visit) }

// within walks nodes in another place.
func within[N syntax.Node](c *checker, p place, nodes ...N) {
	before := c.place
	c.place = p
	walkAll(c.visit, nodes)
	c.place = before
}

// nested returns the place inside n more blocks, which the statement at opens.
func (c *checker) nested(at syntax.Node, n int) place {
	p := c.place
	if p.blocks += n; p.blocks > maxBlocks {
		c.refuse(at, "too many statically nested blocks")
	}
	return p
}

// visit handles the nodes whose children are in a place of their own, and reports whether they remain to be walked.
func (c *checker) visit(node syntax.Node) bool {
	switch n := node.(type) {
	case *syntax.FunctionDef:
		c.functionDef(n)
	case *syntax.Lambda:
		c.walk(n.Args)
		within(c, place{scope: c.table.Of(n, Function)}, n.Body)
	case *syntax.ClassDef:
		walkAll(c.visit, n.DecoratorList)
		walkAll(c.visit, n.TypeParams)
		within(c, place{scope: c.table.Of(n, Class)}, n.Body...)
		c.arguments(n.Bases, n.Keywords)
		c.target(n, n.Name)
	case *syntax.For:
		c.needAsync(n, n.Async, "'async for'")
		c.loop(n, n.Body, n.Orelse, n.Iter, n.Target)
	case *syntax.While:
		c.loop(n, n.Body, n.Orelse, n.Test)
	case *syntax.With:
		c.needAsync(n, n.Async, "'async with'")
		walkAll(c.visit, n.Items)
		within(c, c.nested(n, len(n.Items)), n.Body...)
	case *syntax.Try:
		c.try(n)
	case *syntax.Match:
		c.match(n)
	case *syntax.ListComp, *syntax.SetComp, *syntax.DictComp, *syntax.GeneratorExp:
		c.comprehension(n)
	case *syntax.Call:
		c.walk(n.Func)
		c.arguments(n.Args, n.Keywords)
	case *syntax.Tuple:
		c.sequence(n, n.Elts, n.Ctx)
	case *syntax.List:
		c.sequence(n, n.Elts, n.Ctx)
	case *syntax.Set:
		c.items(n.Elts)
	case *syntax.TypeParam:
		c.target(n, n.Name)
		c.items([]syntax.Expr{n.Default})
	case *syntax.Arg:
		c.target(n, n.Arg)
		if !c.table.TextAnnotations {
			c.items([]syntax.Expr{n.Annotation})
		}
	default:
		c.placement(node)
		c.binding(node)
		return true
	}
	return false
}

// placement checks the nodes that are allowed only in some places.
func (c *checker) placement(node syntax.Node) {
	switch n := node.(type) {
	case *syntax.Return:
		c.needFunction(n, "'return'")
		if n.Value != nil && c.async && c.scope.Yields {
			c.refuse(n, "'return' with value in async generator")
		}
		c.leaves(n, c.inStarHandler)
	case *syntax.Break:
		c.jump(n, "'break' outside loop")
	case *syntax.Continue:
		c.jump(n, "'continue' not properly in loop")
	case *syntax.Yield:
		c.needFunction(n, "'yield'")
	case *syntax.YieldFrom:
		c.needFunction(n, "'yield from'")
		if c.async {
			c.refuse(n, "'yield from' inside async function")
		}
	case *syntax.Await:
		c.needAsync(n, true, "'await'")
	case *syntax.Starred:
		if n.Ctx == syntax.Store {
			c.refuse(n, "starred assignment target must be in a list or tuple")
		}
		c.refuse(n, "can't use starred expression here")
	case *syntax.ImportFrom:
		if isFuture(n) && n.Start >= c.futuresEnd {
			c.refuse(n, "from __future__ imports must occur at the beginning of the file")
		}
	}
}

// binding checks the name that a node binds.
func (c *checker) binding(node syntax.Node) {
	switch n := node.(type) {
	case *syntax.Name:
		if n.Ctx != syntax.Load {
			c.target(n, n.ID)
		}
	case *syntax.Attribute:
		if n.Ctx == syntax.Store {
			c.target(n, n.Attr)
		}
	case *syntax.Alias:
		if n.Asname == "" {
			c.target(n, n.Name)
		}
		c.target(n, n.Asname)
	}
}

func (c *checker) target(at syntax.Node, name string) {
	if name == "__debug__" {
		c.refuse(at, "cannot assign to __debug__")
	}
}

func (c *checker) needFunction(at syntax.Node, what string) {
	if c.scope.Kind != Function {
		c.refuse(at, "%s outside function", what)
	}
}

func (c *checker) needAsync(at syntax.Node, isAsync bool, what string) {
	if isAsync && !c.async {
		c.refuse(at, "%s outside async function", what)
	}
}

func (c *checker) jump(at syntax.Node, outsideLoop string) {
	c.leaves(at, c.loopOutsideStar)
	if !c.inLoop {
		c.refuse(at, "%s", outsideLoop)
	}
}

func (c *checker) leaves(at syntax.Node, starHandler bool) {
	if starHandler {
		c.refuse(at, "'break', 'continue' and 'return' cannot appear in an except* block")
	}
}

func (c *checker) functionDef(n *syntax.FunctionDef) {
	c.walk(n.Args)
	walkAll(c.visit, n.DecoratorList)
	walkAll(c.visit, n.TypeParams)
	c.walk(n.Returns)
	within(c, place{scope: c.table.Of(n, Function), async: n.Async}, n.Body...)
	c.target(n, n.Name)
}

func (c *checker) loop(n syntax.Node, body, orelse []syntax.Stmt, header ...syntax.Expr) {
	inside := c.nested(n, 1)
	inside.inLoop, inside.loopOutsideStar = true, false
	walkAll(c.visit, header)
	within(c, inside, body...)
	walkAll(c.visit, orelse)
}

func (c *checker) try(n *syntax.Try) {
	defer func(before place) { c.place = before }(c.place)
	c.place = c.nested(n, min(len(n.Finalbody), 1))
	within(c, c.nested(n, min(len(n.Handlers), 1)), n.Body...)
	walkAll(c.visit, n.Orelse)
	for i, handler := range n.Handlers {
		if handler.Type == nil && i < len(n.Handlers)-1 {
			c.refuse(handler, "default 'except:' must be last")
		}
		c.walk(handler.Type)
		c.target(handler, handler.Name)
		inside := c.nested(handler, 2)
		if n.Star {
			inside.inStarHandler, inside.loopOutsideStar = true, true
		}
		within(c, inside, handler.Body...)
	}
	walkAll(c.visit, n.Finalbody)
}

func (c *checker) comprehension(n syntax.Node) {
	if s := c.table.Of(n, Comprehension); s != nil {
		c.needAsync(n, s.Awaits, "asynchronous comprehension")
	}
	// Only the first iterable is evaluated outside. Elsewhere `await` makes the comprehension asynchronous.
	inside, first := c.place, true
	inside.async = true
	syntax.Inspect(n, func(child syntax.Node) bool {
		if loop, ok := child.(*syntax.Comprehension); ok && first {
			first = false
			c.walk(loop.Iter)
			within(c, inside, loop.Target)
			within(c, inside, loop.Ifs...)
		} else if child != n {
			within(c, inside, child)
		}
		return child == n
	})
}

func (c *checker) arguments(args []syntax.Expr, keywords []*syntax.Keyword) {
	seen := map[string]bool{}
	for _, keyword := range keywords {
		c.target(keyword, keyword.Arg)
		if keyword.Arg != "" && seen[keyword.Arg] {
			c.refuse(keyword, "keyword argument repeated: %s", keyword.Arg)
		}
		seen[keyword.Arg] = true
	}
	c.items(args)
	walkAll(c.visit, keywords)
}

func (c *checker) sequence(n syntax.Node, items []syntax.Expr, context syntax.Context) {
	stars := 0
	for i, item := range items {
		if _, ok := item.(*syntax.Starred); !ok || context != syntax.Store {
			continue
		}
		if stars++; stars > 1 {
			c.refuse(n, "multiple starred expressions in assignment")
		}
		if i > maxTargetsBeforeStar {
			c.refuse(n, "too many expressions in star-unpacking assignment")
		}
	}
	c.items(items)
}

// items walks expressions that may be starred.
func (c *checker) items(items []syntax.Expr) {
	for _, item := range items {
		if starred, ok := item.(*syntax.Starred); ok {
			item = starred.Value
		}
		c.walk(item)
	}
}
