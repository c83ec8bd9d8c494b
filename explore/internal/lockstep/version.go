package lockstep

import (
	"cmp"
	"slices"
	"strings"

	"pinaka-go/frontend"
	"pinaka-go/frontend/syntax"
)

// version is a function that is self-contained: it means the same in any module, changes nothing but its
// arguments, and can run for ever only by the iterations of its own loops.
type version struct {
	module        *frontend.Module
	def           *syntax.FunctionDef
	preconditions []string
	bindings      map[string]int // how often the module binds each name, in any scope
	backEdges     []backEdge     // in source order
	firstLoop     int32          // where it starts
}

// backEdge is a place in the text at which an iteration ends, with what sets a new statement there apart from the others.
type backEdge struct {
	at            int32
	before, after string
}

var (
	// callable are the builtins that may be called anywhere.
	callable = strings.Fields(`abs bool chr divmod int len list max min ord range sorted str sum tuple
		ArithmeticError AssertionError Exception IndexError KeyError OverflowError RuntimeError TypeError ValueError ZeroDivisionError`)
	// lazy are those that only a for loop may call, since `xs += zip(xs)` never stops.
	lazy = strings.Fields("enumerate reversed zip")
	// rebinding are the names by which a module may change a function or a builtin without binding it.
	rebinding = strings.Fields("builtins __builtins__ __code__ __defaults__ __dict__ exec globals locals vars setattr modules")
)

// read returns nil unless the function is self-contained, and has a loop.
func read(m *frontend.Module, function string) *version {
	entry, ok := m.Entry(function)
	if !ok || !hasLoop(entry.Def) || !slices.Contains(m.Syntax.Body, syntax.Stmt(entry.Def)) {
		return nil
	}
	def, args := entry.Def, entry.Def.Args
	v := &version{module: m, def: def, bindings: bindingsOf(m.Syntax), firstLoop: def.End}
	_, startsLine := v.indentOf(def.Body[0])
	if !startsLine || entry.Code.IsAsync || v.bindings[function] != 1 || v.bindings["*"] > 0 || args.Vararg != nil || args.Kwarg != nil ||
		len(def.DecoratorList)+len(def.TypeParams)+len(args.Posonlyargs)+len(args.Kwonlyargs) > 0 {
		return nil
	}
	for _, statement := range def.Body {
		if !v.isSelfContained(statement, entry.Code.Variables) {
			return nil
		}
	}
	slices.Reverse(v.backEdges) // Of two loops that end together, the inner comes first.
	slices.SortStableFunc(v.backEdges, func(a, b backEdge) int { return cmp.Compare(a.at, b.at) })
	if contract := entry.Code.Contract; contract != nil {
		for _, clause := range contract.Pre {
			v.preconditions = append(v.preconditions, clause.Source)
		}
	}
	return v
}

func hasLoop(def *syntax.FunctionDef) (found bool) {
	syntax.Inspect(def, func(node syntax.Node) bool {
		switch node.(type) {
		case *syntax.For, *syntax.While:
			found = true
		}
		return !found
	})
	return found
}

// bindingsOf counts under "*" whatever may bind any name.
func bindingsOf(tree *syntax.Module) map[string]int {
	bindings := map[string]int{}
	mention := func(name string) {
		if slices.Contains(rebinding, name) {
			bindings["*"]++
		}
	}
	syntax.Inspect(tree, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Name:
			if mention(node.ID); node.Ctx != syntax.Load {
				bindings[node.ID]++
			}
		case *syntax.Attribute:
			if mention(node.Attr); node.Ctx != syntax.Load {
				bindings[node.Attr]++
			}
		case *syntax.Alias:
			mention(node.Name)
			top, _, _ := strings.Cut(node.Name, ".")
			bindings[cmp.Or(node.Asname, top)]++
		case *syntax.ImportFrom:
			mention(node.Module)
		case *syntax.FunctionDef:
			bindings[node.Name]++
		case *syntax.ClassDef:
			bindings[node.Name]++
		case *syntax.ExceptHandler:
			bindings[node.Name]++
		case *syntax.MatchAs:
			bindings[node.Name]++
		case *syntax.MatchStar:
			bindings[node.Name]++
		case *syntax.MatchMapping:
			bindings[node.Rest]++
		}
		return true
	})
	return bindings
}

func (v *version) text(e syntax.Expr) string {
	if e == nil {
		return ""
	}
	return v.module.Text[e.Pos().Start:e.Pos().End]
}

func (v *version) isBuiltin(name string) bool {
	return v.bindings[name] == 0 || slices.Contains(v.module.FreeNames(), name)
}

func (v *version) namesBuiltins(annotation string) bool {
	outer, inner, _ := strings.Cut(annotation, "[")
	return v.isBuiltin(outer) && (inner == "" || v.isBuiltin(strings.TrimRight(inner, ",.]")))
}

func (v *version) isPureCondition(text string) bool {
	condition, err := syntax.ParseExpr(v.module.File, text)
	if err != nil {
		return false
	}
	var parameters []string
	for _, parameter := range v.def.Args.Args {
		parameters = append(parameters, parameter.Arg)
	}
	callsMethod := false
	syntax.Inspect(condition, func(node syntax.Node) bool {
		_, isAttribute := node.(*syntax.Attribute)
		callsMethod = callsMethod || isAttribute
		return true
	})
	return !callsMethod && v.isSelfContained(condition, parameters)
}

// isSelfContained checks a statement or an expression, and notes its loops.
func (v *version) isSelfContained(root syntax.Node, locals []string) bool {
	ok := true
	called, iterated, unevaluated := map[syntax.Node]bool{}, map[syntax.Node]bool{}, map[syntax.Node]bool{}
	noteLoop := func(loop syntax.Stmt, body []syntax.Stmt) {
		edge := backEdge{at: body[len(body)-1].Pos().End, before: "; "}
		if indent, startsLine := v.indentOf(body[0]); startsLine {
			edge.before = "\n" + indent
		}
		v.backEdges, v.firstLoop = append(v.backEdges, edge), min(v.firstLoop, loop.Pos().Start)
	}
	syntax.Inspect(root, func(node syntax.Node) bool {
		if unevaluated[node] {
			return false
		}
		switch node := node.(type) {
		case *syntax.Assign, *syntax.AugAssign, *syntax.If, *syntax.Return, *syntax.Assert, *syntax.ExprStmt, *syntax.Pass, *syntax.Break,
			*syntax.BoolOp, *syntax.BinOp, *syntax.UnaryOp, *syntax.IfExp, *syntax.Constant, *syntax.Subscript, *syntax.Slice,
			*syntax.List, *syntax.Tuple, *syntax.Keyword, *syntax.JoinedStr, *syntax.FormattedValue:
		case *syntax.AnnAssign:
			unevaluated[node.Annotation] = true
		case *syntax.Continue:
			v.backEdges = append(v.backEdges, backEdge{at: node.Start, after: "; "})
		case *syntax.While:
			noteLoop(node, node.Body)
		case *syntax.For:
			noteLoop(node, node.Body)
			iterated[node.Iter] = true
		case *syntax.Raise:
			ok = ok && node.Exc != nil // A bare one depends on the caller.
			called[node.Exc] = true
		case *syntax.Call:
			called[node.Func], iterated[node.Func] = true, iterated[node]
		case *syntax.Attribute:
			ok = ok && called[node] && !strings.HasPrefix(node.Attr, "_")
		case *syntax.Compare:
			for at, op := range node.Ops { // A copy is another object.
				ok = ok && (op != syntax.Is && op != syntax.IsNot || v.text(node.Comparators[at]) == "None")
			}
		case *syntax.Name:
			isAllowed := called[node] && (slices.Contains(callable, node.ID) || iterated[node] && slices.Contains(lazy, node.ID))
			ok = ok && (slices.Contains(locals, node.ID) || isAllowed && v.isBuiltin(node.ID))
		default:
			ok = false
		}
		return ok
	})
	return ok
}
