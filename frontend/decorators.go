package frontend

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pinaka-go/frontend/syntax"
)

// The decorators of icontract and deal are read as contracts. Each becomes a clause that calls the
// decorator's condition with the arguments that the library would pass.

// importedNames maps the names that a module binds by importing icontract or deal to their full names.
func importedNames(tree *syntax.Module) map[string]string {
	names := map[string]string{}
	add := func(alias *syntax.Alias, full string) {
		if library, _, _ := strings.Cut(full, "."); library == "icontract" || library == "deal" {
			names[alias.Name], names[alias.Asname] = full, full
		}
	}
	syntax.Inspect(tree, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Import:
			for _, alias := range node.Names {
				add(alias, alias.Name)
			}
		case *syntax.ImportFrom:
			for _, alias := range node.Names {
				add(alias, node.Module+"."+alias.Name)
			}
		}
		_, isExpr := node.(syntax.Expr)
		return !isExpr
	})
	delete(names, "")
	return names
}

// decoratorReader reads the decorators of one function.
type decoratorReader struct {
	*contractReader
	// locals names the function's parameters within the clauses, where none may hide a global.
	locals    []string
	snapshots []string // entries of a dict display
}

// decorators adds the clauses of def's decorators, innermost first.
func (r *contractReader) decorators(def *syntax.FunctionDef, imported map[string]string) {
	var contracts []contractDecorator
	var foreign syntax.Expr
	for _, decorator := range slices.Backward(def.DecoratorList) {
		call, ok := decorator.(*syntax.Call)
		if !ok {
			call = &syntax.Call{Span: decorator.Pos(), Func: decorator}
		}
		if first, rest, _ := strings.Cut(dottedName(call.Func), "."); imported[first] != "" {
			contracts = append(contracts, contractDecorator{call, strings.TrimSuffix(imported[first]+"."+rest, ".")})
			r.contractLines = append(r.contractLines, int(call.Line))
		} else if !slices.Contains(transparentDecorators, lastName(call.Func)) {
			foreign = decorator
		}
	}
	if len(contracts) == 0 {
		return
	}
	reader := &decoratorReader{contractReader: r, locals: r.localsBeside(contracts)}
	for _, snapshots := range []bool{true, false} {
		for _, d := range contracts {
			if (d.name == "icontract.snapshot") != snapshots {
				continue
			}
			if err := reader.read(d.name, d.Call); err != nil {
				r.giveUp(d.Line, "@"+d.name, err)
			}
		}
	}
	if foreign != nil && len(r.contract.Pre)+len(r.contract.Post) > 0 {
		r.giveUp(contracts[0].Line, "@"+contracts[0].name, fmt.Errorf("@%s may change the arguments or the result", r.source(foreign)))
	}
}

// contractDecorator is a decorator from icontract or deal. One that is no call has no arguments.
type contractDecorator struct {
	*syntax.Call
	name string // in full
}

// transparentDecorators hand on a function's arguments and its result as they are.
var transparentDecorators = []string{
	"staticmethod", "classmethod", "property", "setter", "deleter", "cached_property", "cache", "lru_cache", "wraps",
	"abstractmethod", "override", "final",
}

// localsBeside renames each parameter that is named like a global of the decorators, or like a builtin
// that the clauses call.
func (r *contractReader) localsBeside(decorators []contractDecorator) []string {
	taken := []string{"type", "isinstance", "str"}
	for _, d := range decorators {
		_, globals, _ := compileClause(r.of, "("+r.source(d)+")", d.Line, nil) // an error shows in its clause
		taken = append(taken, globals...)
	}
	locals := slices.Clone(parameters(r.of))
	for at, name := range locals {
		if slices.Contains(taken, name) {
			for slices.Contains(taken, name) || slices.Contains(locals, name) {
				name += "_"
			}
			locals[at] = name
		}
	}
	return locals
}

// HasContractAt reports whether a decorator from icontract or deal that starts at that line has been read.
func (m *Module) HasContractAt(line int) bool { return slices.Contains(m.contractLines, line) }

func (m *Module) source(node syntax.Node) string { return m.Text[node.Pos().Start:node.Pos().End] }

func (r *decoratorReader) read(name string, call *syntax.Call) error {
	switch name {
	case "deal.raises", "deal.safe", "deal.pure":
		r.raisesLine = call.Line
		for _, class := range call.Args {
			r.raised = append(r.raised, r.source(class))
		}
	case "icontract.require", "deal.pre", "icontract.ensure", "deal.ensure", "deal.post", "icontract.snapshot":
		return r.readCondition(name, call)
	}
	return nil
}

func keywordOf(call *syntax.Call, names ...string) syntax.Expr {
	for _, keyword := range call.Keywords {
		if slices.Contains(names, keyword.Arg) {
			return keyword.Value
		}
	}
	return nil
}

func (r *decoratorReader) readCondition(name string, call *syntax.Call) error {
	condition := keywordOf(call, "condition", "capture", "validator")
	if len(call.Args) > 0 {
		condition = call.Args[0]
	}
	takes, shown := r.parametersOf(condition)
	if takes == nil || keywordOf(call, "enabled") != nil {
		return errors.New("its condition must be a lambda or a function of this file, and always enabled")
	}
	post := name != "icontract.require" && name != "deal.pre"
	args, err := r.arguments(name, takes)
	if err != nil {
		return err
	}
	text := "(" + r.source(condition) + ")(" + strings.Join(args, ", ") + ")"
	if name == "icontract.snapshot" {
		return r.addSnapshot(call, takes, text)
	}
	params, clauses := r.locals, &r.contract.Pre
	if post {
		params, clauses = slices.Concat(params, resultNames), &r.contract.Post
	}
	if strings.HasPrefix(name, "deal.") {
		text = "(lambda verdict: verdict and not isinstance(verdict, str))(" + text + ")" // a string is a complaint
	}
	clause, _, err := r.compile(text, call.Line, params)
	if err == nil {
		clause.Text = strings.Join(strings.Fields(shown), " ")
		*clauses = append(*clauses, clause)
	}
	return err
}

// parametersOf returns a condition's parameters, or nil, and its text for a reader.
func (r *decoratorReader) parametersOf(condition syntax.Expr) (*syntax.Arguments, string) {
	if lambda, ok := condition.(*syntax.Lambda); ok {
		return lambda.Args, r.source(lambda.Body)
	}
	for _, s := range slices.Backward(r.Syntax.Body) {
		if def, ok := s.(*syntax.FunctionDef); ok && def.Name == dottedName(condition) {
			return def.Args, def.Name
		}
	}
	return nil, ""
}

func namespace(entries []string) string {
	return "type('namespace', (), {" + strings.Join(entries, ", ") + "})"
}

// arguments writes what a library passes to a condition.
func (r *decoratorReader) arguments(decorator string, takes *syntax.Arguments) ([]string, error) {
	if decorator == "deal.post" {
		return []string{"__return__"}, nil
	}
	named, own := slices.Concat(takes.Posonlyargs, takes.Args, takes.Kwonlyargs), parameters(r.of)
	isDeal, post := strings.HasPrefix(decorator, "deal."), strings.HasSuffix(decorator, ".ensure")
	if takes.Vararg != nil || takes.Kwarg != nil {
		return nil, errors.New("its condition has a starred parameter")
	}
	var args []string
	for at, parameter := range named {
		value := parameter.Arg
		switch {
		case isDeal && value == "_" && len(named) == 1:
			value = namespace(r.everyParameter(post))
		case post && value == "result":
			value = "__return__"
		case post && value == "OLD" && !isDeal:
			value = namespace(r.snapshots)
		case isDeal && at < r.of.Signature.Positional:
			value = r.locals[at]
		case !slices.Contains(own, value):
			return nil, fmt.Errorf("the function has no parameter %s", value)
		case decorator == "icontract.snapshot":
			value = "__old__." + value
		default:
			value = r.locals[slices.Index(own, value)]
		}
		if at >= len(named)-len(takes.Kwonlyargs) {
			value = parameter.Arg + "=" + value
		}
		args = append(args, value)
	}
	return args, nil
}

func (r *decoratorReader) everyParameter(withResult bool) []string {
	var entries []string
	for at, name := range parameters(r.of) {
		entries = append(entries, "'"+name+"': "+r.locals[at])
	}
	if withResult {
		entries = append(entries, "'result': __return__")
	}
	return entries
}

func (r *decoratorReader) addSnapshot(call *syntax.Call, takes *syntax.Arguments, value string) error {
	name := keywordOf(call, "name")
	switch {
	case name != nil:
		r.snapshots = append(r.snapshots, r.source(name)+": "+value)
	case len(call.Args) > 1:
		r.snapshots = append(r.snapshots, r.source(call.Args[1])+": "+value)
	case len(takes.Args) == 1:
		r.snapshots = append(r.snapshots, "'"+takes.Args[0].Arg+"': "+value)
	default:
		return errors.New("it has no name")
	}
	return nil
}
