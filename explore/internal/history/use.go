package history

import (
	"maps"
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
	"pinaka-go/frontend/infer"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// access is a set of things that code does with a variable or an attribute, and with its value.
type access uint8

const (
	assigns  access = 1 << iota // gives it another value, or deletes it
	mutates                     // may change the value in place
	shares                      // the value may become, or have been, reachable in another way
	calls                       // calls the value
	indexes                     // reads an item of the value
	suspends                    // no name is involved: a yield or an await

	writes = assigns | mutates
)

// anyName is the name of an attribute that is computed, or reached through __dict__.
const anyName = "*"

// use is one occurrence of a variable or an attribute. With no access it only reads.
type use struct {
	name        string
	isAttribute bool
	how         access
	// parameter is the one whose attribute this is, if that is sure; or the variable itself, if it is one.
	parameter string
	// isLocal says that the expression starts from a local variable, and not from a global.
	isLocal bool
	// holder is the attribute whose value has this one: items in `self.items.append`.
	holder string
	// returned says that the value is shared by being returned, and nested that an inner function holds the use.
	returned, nested bool
	// isOfNew says that this is an attribute of the object that the routine allocates.
	isOfNew bool
	// maker is what was called to give the object whose attribute this is, if a variable holds nothing else.
	maker syntax.Expr
	// class is the global whose attribute this is, or the class in a pattern. ofSuper says that it is one of super().
	class   syntax.Expr
	ofSuper bool
	// isUntraced says that package change does not see it.
	isUntraced bool
	relies     []reliance
	// It takes effect at an offset in the source, or anywhere within its outermost loop.
	from, to int32
	start    int32 // of its own text
}

// precedes reports whether u may take effect before another use.
func (u use) precedes(other use) bool { return u.from < other.to }

// scanner collects the uses in a tree.
type scanner struct {
	uses    []use
	class   string // that mangles private names
	self    string // the parameter that super() stands for
	made    string // the variable that holds what the function allocates
	makers  map[string]syntax.Expr
	stable  []string
	locals  []string
	skipped map[syntax.Node]bool
	path    []syntax.Node // from the root to the node that is visited
}

func usesInDef(e frontend.Entry, class string) []use {
	s := &scanner{class: class}
	for at, name := range e.Code.Variables {
		if !slices.Contains(e.Code.Free, ir.Reg(at)) { // to a closure, what it captures is like a global
			s.locals = append(s.locals, name)
		}
	}
	s.makers = makersIn(e.Def)
	if made := infer.AllocationIn(e.Def); made != nil {
		s.made = made.Variable
	}
	for _, parameter := range parametersOf(e.Def) {
		s.stable = append(s.stable, parameter.Arg)
	}
	if len(s.stable) > 0 {
		s.self = s.stable[0]
	}
	syntax.Inspect(e.Def, func(node syntax.Node) bool {
		if _, isParameter := node.(*syntax.Arg); !isParameter && node != syntax.Node(e.Def) {
			s.stable = slices.DeleteFunc(s.stable, func(parameter string) bool { return parameter == boundBy(node) })
		}
		return true
	})
	for _, statement := range e.Def.Body {
		s.visit(statement)
	}
	for _, fallback := range slices.Concat(e.Def.Args.Defaults, e.Def.Args.KwDefaults) {
		if name := syntax.LastName(fallback); name != "" {
			s.uses = append(s.uses, use{name: name, how: shares})
		}
	}
	return s.uses
}

// boundBy returns the variable that a node itself binds, or "".
func boundBy(node syntax.Node) string {
	switch n := node.(type) {
	case *syntax.Name:
		if n.Ctx != syntax.Load {
			return n.ID
		}
	case *syntax.Arg:
		return n.Arg
	case *syntax.Alias:
		return n.Bound()
	case *syntax.FunctionDef:
		return n.Name
	case *syntax.ClassDef:
		return n.Name
	case *syntax.ExceptHandler:
		return n.Name
	case *syntax.MatchAs:
		return n.Name
	case *syntax.MatchStar:
		return n.Name
	case *syntax.MatchMapping:
		return n.Rest
	}
	return ""
}

// bindingsIn counts how often a function, or one within it, binds each name.
func bindingsIn(def *syntax.FunctionDef) map[string]int {
	bindings := map[string]int{}
	syntax.Inspect(def, func(node syntax.Node) bool {
		if name := boundBy(node); name != "" && node != syntax.Node(def) {
			bindings[name]++
		}
		return true
	})
	return bindings
}

// makersIn has the callee for each variable that a function binds only once, as in `copy = Node(0)`.
func makersIn(def *syntax.FunctionDef) map[string]syntax.Expr {
	makers, bindings, isFlat := map[string]syntax.Expr{}, bindingsIn(def), true
	syntax.Inspect(def, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Assign:
			if call, ok := n.Value.(*syntax.Call); ok {
				if target, ok := n.Targets[0].(*syntax.Name); ok {
					makers[target.ID] = call.Func
				}
			}
		case *syntax.FunctionDef, *syntax.ClassDef, *syntax.Global, *syntax.Nonlocal:
			isFlat = isFlat && node == syntax.Node(def)
		}
		return isFlat
	})
	maps.DeleteFunc(makers, func(name string, _ syntax.Expr) bool { return !isFlat || bindings[name] > 1 })
	return makers
}

// usesOutside collects the uses of a module, but for those in the given defs.
func usesOutside(module *syntax.Module, defs map[syntax.Node]bool) []use {
	s := &scanner{skipped: defs}
	s.visit(module)
	return s.uses
}

func (s *scanner) visit(node syntax.Node) {
	if s.skipped[node] {
		return
	}
	if s.path = append(s.path, node); s.enter(node) {
		syntax.Inspect(node, func(child syntax.Node) bool {
			if child != node {
				s.visit(child)
			}
			return child == node
		})
	}
	s.path = s.path[:len(s.path)-1]
}

// enter records what a node does itself, and reports whether its children should be visited.
func (s *scanner) enter(node syntax.Node) bool {
	switch e := node.(type) {
	case *syntax.If:
		if s.skipped != nil && frontend.IsMainTest(e.Test) && len(e.Orelse) == 0 {
			return false // an import does not run it
		}
	case *syntax.Name:
		s.add(use{name: syntax.Mangle(s.class, e.ID), how: s.accessOf(e.Ctx), parameter: s.parameterOf(e), isLocal: slices.Contains(s.locals, e.ID)})
		if !slices.Contains(s.locals, e.ID) {
			s.passReflector(e.ID, s.accessOf(e.Ctx))
		}
	case *syntax.Attribute:
		if e.Attr == "__dict__" {
			s.addAttribute(e.Value, anyName, s.throughNamespace())
		} else {
			s.addAttribute(e.Value, syntax.Mangle(s.class, e.Attr), s.accessOf(e.Ctx))
		}
		if e.Attr == "__self__" || e.Attr == "__reduce__" && !isSuper(e.Value) { // which give the container of a method or an iterator
			s.addUntraced(anyName, shares)
		} else if object.IsDunder(e.Attr) {
			s.passReflector(e.Attr, s.accessOf(e.Ctx))
		}
	case *syntax.Call:
		if s.reflect(e); syntax.LastName(e.Func) == "" {
			s.add(use{how: calls, isLocal: true})
		}
	case *syntax.AnnAssign:
		if call, ok := e.Value.(*syntax.Call); ok && slices.ContainsFunc(call.Keywords, givesOldValue) {
			s.add(use{name: syntax.LastName(e.Target), isAttribute: true, how: shares})
		}
	case *syntax.Alias:
		if e.Asname != "" && e.Asname != e.Name {
			s.add(use{name: e.Name, how: shares})
			s.passReflector(e.Name, shares)
		}
	case *syntax.MatchClass:
		for _, name := range e.KwdAttrs {
			s.add(use{name: name, isAttribute: true, how: shares})
		}
		if len(e.Patterns) > 0 {
			s.add(use{name: anyName, isAttribute: true, how: shares, class: e.Cls})
		}
	case *syntax.Yield, *syntax.YieldFrom, *syntax.Await:
		s.add(use{how: suspends})
	}
	return true
}

func (s *scanner) addAttribute(of syntax.Expr, name string, how access) {
	u := use{name: name, isAttribute: true, how: how, parameter: s.parameterOf(of), isLocal: !s.isGlobal(of), ofSuper: isSuper(of)}
	if how&shares == 0 {
		u.relies = reliancesAt(s.path)
	}
	if u.ofSuper && u.parameter == "" && len(of.(*syntax.Call).Args) > 0 {
		u.class = of.(*syntax.Call).Args[0]
	} else if !u.isLocal && name != anyName {
		u.class = of
	}
	if holder, ok := of.(*syntax.Attribute); ok {
		u.holder = holder.Attr
	} else if variable, ok := of.(*syntax.Name); ok {
		u.isOfNew, u.maker = variable.ID == s.made, s.makers[variable.ID]
	}
	// In `Base.method(self)`, the method is self's.
	if call, ok := s.parent().(*syntax.Call); ok && how&calls != 0 && len(call.Args) > 0 && s.self != "" && s.class != "" &&
		s.parameterOf(call.Args[0]) == s.self && s.isGlobal(of) {
		u.parameter = s.self
	}
	s.add(u)
}

func (s *scanner) isGlobal(e syntax.Expr) bool {
	switch e := e.(type) {
	case *syntax.Name:
		return !slices.Contains(s.locals, e.ID)
	case *syntax.Attribute:
		return s.isGlobal(e.Value)
	case *syntax.Constant:
		return true
	}
	return false
}

func (s *scanner) add(u use) {
	u.start, u.to = s.path[len(s.path)-1].Pos().Start, s.path[len(s.path)-1].Pos().End
	_, u.returned = s.parent().(*syntax.Return)
	for _, outer := range slices.Backward(s.path) {
		if _, isStatement := outer.(syntax.Stmt); isStatement && u.how&writes != 0 {
			u.to = outer.Pos().End + 1 // after all that the statement evaluates
			break
		} else if _, isCall := outer.(*syntax.Call); isCall && u.how&(calls|shares) != 0 && u.how&writes == 0 {
			u.to = outer.Pos().End
			break
		}
	}
	u.from = u.to
	for at, outer := range s.path {
		if _, isGenerator := outer.(*syntax.GeneratorExp); isGenerator && !isConsumedBy(s.path[at-1]) {
			u.nested = true // it runs whenever its holder draws on it
		}
		switch outer.(type) {
		case *syntax.For, *syntax.While, *syntax.ListComp, *syntax.SetComp, *syntax.DictComp, *syntax.GeneratorExp:
			u.from, u.to = min(u.from, outer.Pos().Start), max(u.to, outer.Pos().End)
		case *syntax.FunctionDef, *syntax.Lambda:
			u.nested = true
		}
	}
	s.uses = append(s.uses, u)
}

// isConsumedBy reports whether a node is done with a generator that it is given by the time that it ends.
func isConsumedBy(parent syntax.Node) bool {
	if call, ok := parent.(*syntax.Call); ok {
		return slices.Contains(consumingFunctions, syntax.LastName(call.Func))
	}
	_, isStarred := parent.(*syntax.Starred)
	return isStarred
}

func (s *scanner) parent() syntax.Node {
	if len(s.path) < 2 {
		return nil
	}
	return s.path[len(s.path)-2]
}

func isSuper(e syntax.Expr) bool {
	call, ok := e.(*syntax.Call)
	return ok && syntax.LastName(call.Func) == "super"
}

// parameterOf returns the parameter whose argument an expression is sure to be, or "".
func (s *scanner) parameterOf(e syntax.Expr) string {
	if name, ok := e.(*syntax.Name); ok && slices.Contains(s.stable, name.ID) {
		return name.ID
	}
	if isSuper(e) && len(e.(*syntax.Call).Args) == 2 {
		if s.parameterOf(e.(*syntax.Call).Args[1]) != s.self || s.class == "" {
			return ""
		}
	}
	if isSuper(e) && slices.Contains(s.stable, s.self) {
		return s.self
	}
	return ""
}

// accessOf says what is done with the expression that is being visited.
func (s *scanner) accessOf(context syntax.Context) access {
	e := s.path[len(s.path)-1]
	switch parent := s.parent().(type) {
	case *syntax.AugAssign:
		if parent.Target == e {
			return assigns | mutates
		}
	case *syntax.Assign:
		if context == syntax.Store && len(parent.Targets) == 1 && isFresh(parent.Value) {
			return assigns
		}
	case *syntax.AnnAssign:
		if parent.Target == e && parent.Value == nil {
			return 0
		} else if parent.Target == e && isFresh(parent.Value) {
			return assigns
		}
	}
	switch context {
	case syntax.Store:
		return assigns | shares
	case syntax.Del:
		return assigns
	}
	return accessToValue(s.path)
}

// accessToValue says what is done with the value of the last node of a path.
func accessToValue(path []syntax.Node) access {
	if len(path) < 2 {
		return 0
	}
	e, outer := path[len(path)-1], path[:len(path)-1]
	switch parent := outer[len(outer)-1].(type) {
	case *syntax.Attribute:
		switch {
		case parent.Ctx != syntax.Load:
			return mutates
		case slices.Contains(readingMethods, parent.Attr):
			return 0
		case accessToValue(outer) == calls:
			return mutates
		case slices.Contains(mutatingMethods, parent.Attr):
			return shares // as a bound method
		}
		return 0
	case *syntax.Subscript:
		if parent.Value == e && parent.Ctx != syntax.Load {
			return mutates
		} else if parent.Value == e {
			return indexes
		}
		return 0
	case *syntax.Call:
		return accessInCall(parent, e)
	case *syntax.BoolOp:
		return accessToValue(outer)
	case *syntax.IfExp:
		if parent.Test == e {
			return 0
		}
		return accessToValue(outer)
	case *syntax.BinOp, *syntax.UnaryOp, *syntax.Compare, *syntax.If, *syntax.While, *syntax.Assert, *syntax.For, *syntax.Comprehension,
		*syntax.FormattedValue, *syntax.Starred, *syntax.ExprStmt, *syntax.AugAssign, *syntax.Slice, *syntax.YieldFrom:
		return 0
	}
	return shares
}

func accessInCall(call *syntax.Call, e syntax.Node) access {
	_, isMethod := call.Func.(*syntax.Attribute)
	switch name := syntax.LastName(call.Func); {
	case call.Func == e:
		return calls
	case slices.Contains(mutatingFunctions, name) && len(call.Args) > 0 && call.Args[0] == e:
		return mutates
	case (name == "max" || name == "min") && len(call.Args) > 1, name == "sum" && call.Args[0] != e: // which may return it
		return shares
	case slices.Contains(readingFunctions, name), isMethod && slices.Contains(methodsThatRead, name):
		return 0
	}
	return shares
}

// These tell what the library's functions, and the methods of its containers, do with a container.
var (
	readingMethods     = strings.Fields("copy count difference get index intersection isdisjoint issubset issuperset items keys most_common union values")
	mutatingMethods    = strings.Fields("add append appendleft clear difference_update discard extend extendleft insert intersection_update move_to_end pop popitem popleft remove reverse rotate setdefault sort subtract symmetric_difference_update update __setitem__ __delitem__ __iadd__ __imul__ __ior__ __iand__ __isub__ __ixor__ __init__")
	methodsThatRead    = strings.Fields("difference extend format intersection isdisjoint issubset issuperset join union update")
	mutatingFunctions  = strings.Fields("heapify heappop heappush heappushpop heapreplace insort insort_left insort_right shuffle")
	copyingFunctions   = strings.Fields("Counter OrderedDict bytearray defaultdict deque dict frozenset list set sorted tuple")
	consumingFunctions = append(strings.Fields("all any extend fsum join max min next prod sum update"), copyingFunctions...)
	readingFunctions   = append(strings.Fields("all any bisect bisect_left bisect_right bool enumerate filter hasattr hash id isinstance iter len map max min nlargest nsmallest print repr reversed str sum super type zip"), copyingFunctions...)
)

// givesOldValue reports whether an argument is the default factory of a field, and may give what something else holds.
func givesOldValue(k *syntax.Keyword) bool {
	lambda, isLambda := k.Value.(*syntax.Lambda)
	return k.Arg == "default_factory" && !slices.Contains(copyingFunctions, syntax.LastName(k.Value)) && (!isLambda || !isFresh(lambda.Body))
}

// isFresh reports whether nothing else can hold the value of an expression, if that is a container.
func isFresh(e syntax.Expr) bool {
	switch e := e.(type) {
	case *syntax.List, *syntax.Set, *syntax.Dict, *syntax.ListComp, *syntax.SetComp, *syntax.DictComp, *syntax.Constant, *syntax.BinOp:
		return true
	case *syntax.IfExp:
		return isFresh(e.Body) && isFresh(e.Orelse)
	case *syntax.Subscript:
		_, isSlice := e.Slice.(*syntax.Slice)
		return isSlice
	case *syntax.Call:
		name := syntax.LastName(e.Func)
		return slices.Contains(copyingFunctions, name) || len(e.Args) == 0 && name == "copy" || name == "fromkeys" || name == "split"
	}
	return false
}
