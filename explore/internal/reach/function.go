package reach

import (
	"slices"
	"strings"

	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// HasStatement reports whether a statement that does something begins on a line of some code.
func HasStatement(code *ir.Function, line int) bool {
	return slices.ContainsFunc(code.Statements, func(s ir.Statement) bool { return int(s.Line) == line }) ||
		slices.ContainsFunc(code.Functions, func(inner *ir.Function) bool { return HasStatement(inner, line) })
}

func holds(root syntax.Node, test func(syntax.Node) bool) (found bool) {
	syntax.Inspect(root, func(node syntax.Node) bool {
		found = found || test(node)
		return !found
	})
	return found
}

// IsDriven reports whether what the function does may depend on what is sent or thrown into it, which no search does.
func (f Function) IsDriven() bool {
	entry, ok := f.Entry()
	if !ok || !entry.Code.IsGenerator && !entry.Code.IsAsync {
		return false
	}
	unused := map[syntax.Node]bool{}
	return holds(entry.Def, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.ExprStmt:
			unused[n.Value] = true
		case *syntax.Try, *syntax.With:
			return true
		case *syntax.Yield, *syntax.YieldFrom:
			return !unused[n]
		}
		return false
	})
}

// Outlives reports whether a line lies in an inner function that may run after f has returned.
func (f Function) Outlives(line int) bool {
	entry, isEntry := f.Entry()
	var root syntax.Node = f.Module.Syntax
	if isEntry {
		root = entry.Def
	}
	isAround := func(body []syntax.Stmt) bool {
		return int(body[0].Pos().Line) <= line && line <= int(body[len(body)-1].Pos().EndLine)
	}
	return holds(root, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.ClassDef:
			return isEntry && isAround(n.Body)
		case *syntax.FunctionDef:
			return node != root && isAround(n.Body) && (!isEntry || !isOnlyCalled(n, root))
		}
		return false
	})
}

// isOnlyCalled reports whether an inner function runs only while the outer one, or itself, calls it.
func isOnlyCalled(inner *syntax.FunctionDef, outer syntax.Node) bool {
	isSuspended := inner.Async || holds(inner, func(node syntax.Node) bool {
		switch node.(type) {
		case *syntax.Yield, *syntax.YieldFrom:
			return true
		}
		return false
	})
	isUse := func(node syntax.Node) bool {
		return nameOf(node) == inner.Name || slices.Contains(reflective, nameOf(node))
	}
	callees := map[syntax.Node]bool{}
	return !isSuspended && len(inner.DecoratorList) == 0 && !holds(outer, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Call:
			callees[n.Func] = nameOf(n.Func) == inner.Name
		case *syntax.FunctionDef, *syntax.Lambda, *syntax.GeneratorExp:
			return node != outer && node != syntax.Node(inner) && holds(node, isUse)
		}
		return isUse(node) && !callees[node]
	})
}

// CallsOnOthers reports whether f uses the name of a method on anything but its own self.
func (f Function) CallsOnOthers(method Function) bool {
	entry, ok := f.Entry()
	return ok && strings.Contains(method.Name, ".") && holds(entry.Def, func(node syntax.Node) bool {
		use, ok := node.(*syntax.Attribute)
		if !ok || use.Attr != method.CalledAs() {
			return false
		}
		receiver, isName := use.Value.(*syntax.Name)
		return !isName || receiver.ID != "self"
	})
}

// Qualify rewrites an expression for the scope of a module, which has these globals, so that it runs in any scope.
func Qualify(expression, module string, globals []string) string {
	tree, err := syntax.ParseExpr("<expression>", expression)
	if err != nil {
		return expression
	}
	var names []*syntax.Name
	local := map[string]bool{}
	syntax.Inspect(tree, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Arg:
			local[n.Arg] = true
		case *syntax.Name:
			names, local[n.ID] = append(names, n), local[n.ID] || n.Ctx == syntax.Store
		}
		return true
	})
	slices.SortFunc(names, func(a, b *syntax.Name) int { return int(b.Start - a.Start) })
	for _, name := range names {
		if local[name.ID] || isSpecial(name.ID) || !slices.Contains(globals, name.ID) {
			continue
		}
		prefix := "__import__('" + module + "')."
		if strings.Contains(module, ".") {
			prefix = "__import__('" + module + "', fromlist=['" + name.ID + "'])."
		}
		expression = expression[:name.Start] + prefix + expression[name.Start:]
	}
	return expression
}

// IsLiteral reports whether an expression names nothing, so that it is equal to itself in any scope.
func IsLiteral(expression string) bool {
	tree, err := syntax.ParseExpr("<expression>", expression)
	return err == nil && !holds(tree, func(node syntax.Node) bool {
		switch node.(type) {
		case *syntax.Name, *syntax.Lambda:
			return true
		}
		return false
	})
}
