package reach

import (
	"slices"
	"strings"

	"pinaka-go/frontend"
	"pinaka-go/frontend/infer"
	"pinaka-go/frontend/syntax"
)

// argument is what a call gives to one parameter.
type argument struct {
	parameter string
	value     syntax.Expr
}

// callsOf returns the arguments of each call that f makes by the callee's name. A method's object is among them.
func (f Function) callsOf(callee Function) (calls [][]argument) {
	caller, isFunction := f.Entry()
	called, _ := callee.Entry()
	if !isFunction || callee.Name == "" {
		return nil
	}
	theirs, self := called.Code.Variables[:called.Code.Signature.Positional], ""
	isStatic := slices.ContainsFunc(called.Def.DecoratorList, func(e syntax.Expr) bool { return nameOf(e) == "staticmethod" })
	if strings.Contains(callee.Name, ".") && !isStatic && len(theirs) > 0 {
		self, theirs = theirs[0], theirs[1:]
	}
	syntax.Inspect(caller.Def, func(node syntax.Node) bool {
		call, ok := node.(*syntax.Call)
		if !ok || nameOf(call.Func) != callee.CalledAs() {
			return true
		}
		var arguments []argument
		if method, ok := call.Func.(*syntax.Attribute); ok && self != "" && method.Attr == called.Def.Name {
			arguments = append(arguments, argument{self, method.Value})
		}
		for at, value := range call.Args[:min(len(call.Args), len(theirs))] {
			arguments = append(arguments, argument{theirs[at], value})
		}
		for _, keyword := range call.Keywords {
			arguments = append(arguments, argument{keyword.Arg, keyword.Value})
		}
		calls = append(calls, arguments)
		return true
	})
	return calls
}

func parametersOf(entry frontend.Entry) []string {
	return entry.Code.Variables[:entry.Code.Signature.Count()]
}

// Passes returns the parameters of the callee to which f hands one of its own as it is, other than a method's object.
func (f Function) Passes(callee Function) (passed []string) {
	caller, _ := f.Entry()
	for _, a := range slices.Concat(f.callsOf(callee)...) {
		if name, ok := a.value.(*syntax.Name); ok && a.parameter != "self" && a.parameter != "cls" && slices.Contains(parametersOf(caller), name.ID) {
			passed = append(passed, a.parameter)
		}
	}
	return passed
}

// Hoist turns conjuncts on a callee's parameters into conjuncts on those of f, by substituting the arguments of
// its calls. It leaves out one whose arguments are not plain expressions of f's parameters.
func (f Function) Hoist(callee Function, conjuncts []string) []string {
	caller, _ := f.Entry()
	called, _ := callee.Entry()
	var sites [][]string
	for _, arguments := range f.callsOf(callee) {
		values := map[string]string{}
		for at, fallback := range infer.Defaults(called.Def) {
			if constant, ok := fallback.(*syntax.Constant); ok {
				values[called.Code.Variables[at]] = callee.Module.Text[constant.Start:constant.End]
			}
		}
		for _, a := range arguments {
			values[a.parameter] = f.atEntry(caller, a.value)
		}
		var hoisted []string
		for _, conjunct := range conjuncts {
			if text := bindNames(conjunct, parametersOf(called), func(name string) string { return values[name] }); text != "" {
				hoisted = append(hoisted, text)
			}
		}
		if sites = append(sites, hoisted); len(hoisted) == 0 {
			return nil
		}
	}
	if len(sites) < 2 {
		return slices.Concat(sites...)
	}
	var either []string
	for _, hoisted := range sites {
		either = append(either, strings.Join(hoisted, " and "))
	}
	return []string{strings.Join(either, " or ")}
}

// atEntry writes an expression of f as one that has its value when f begins, or returns "". A local variable
// will do if it is assigned once, further up.
func (f Function) atEntry(entry frontend.Entry, e syntax.Expr) string {
	isOpaque := holds(e, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Call:
			return !slices.Contains([]string{"len", "abs", "min", "max"}, nameOf(n.Func))
		case *syntax.Starred, *syntax.NamedExpr, *syntax.Yield, *syntax.YieldFrom, *syntax.Await:
			return true
		}
		return false
	})
	if isOpaque {
		return ""
	}
	return bindNames(f.Module.Text[e.Pos().Start:e.Pos().End], entry.Code.Variables[:entry.Code.Scoped], func(name string) string {
		stores, value := assignments(entry.Def, name)
		switch isParameter := slices.Contains(parametersOf(entry), name); {
		case isParameter && stores == 0:
			return name
		case !isParameter && stores == 1 && value != nil && value.Pos().End < e.Pos().Start:
			return f.atEntry(entry, value)
		}
		return ""
	})
}

// assignments counts the stores to a variable, and returns the value of one that is a plain assignment.
func assignments(def *syntax.FunctionDef, variable string) (stores int, value syntax.Expr) {
	isVariable := func(node syntax.Node) bool {
		name, ok := node.(*syntax.Name)
		return ok && name.ID == variable && name.Ctx != syntax.Load
	}
	syntax.Inspect(def, func(node syntax.Node) bool {
		if s, ok := node.(*syntax.Assign); ok && isVariable(s.Targets[0]) {
			value = s.Value
		} else if isVariable(node) {
			stores++
		}
		return true
	})
	return stores, value
}

// bindNames wraps an expression in a lambda that gives values to those of the variables that it reads.
// It returns "" if one has none.
func bindNames(expression string, variables []string, valueOf func(name string) string) string {
	expression = "(" + expression + ")"
	tree, err := syntax.ParseExpr("<expression>", expression)
	if err != nil {
		return ""
	}
	var names, values []string
	for _, name := range variables {
		if !holds(tree, func(node syntax.Node) bool { n, ok := node.(*syntax.Name); return ok && n.ID == name }) {
			continue
		}
		if value := valueOf(name); value == "" {
			return ""
		} else if value != name {
			names, values = append(names, name), append(values, value)
		}
	}
	if len(names) == 0 {
		return expression
	}
	return "(lambda " + strings.Join(names, ", ") + ": " + expression + ")(" + strings.Join(values, ", ") + ")"
}
