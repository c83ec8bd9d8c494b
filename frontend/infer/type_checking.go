package infer

import (
	"slices"
	"strings"

	"pinaka-go/frontend/syntax"
)

// Binding is how a module binds a name, as far as its text tells. If neither Import nor Value is set, only a run can.
type Binding struct {
	Import string // a statement that binds that name alone
	// From and Name are the parts of an Import that reads `from From import Name`.
	From, Name string
	Value      string // the type that it is an alias of
}

// CheckerBinding returns the binding of a name that only a type checker sees: under `if TYPE_CHECKING:`, or in the stub.
func (f *File) CheckerBinding(name string) (binding Binding, ok bool) {
	if binding, ok = soleBinding(f.bindingsIn(f.source.Syntax.Body, name, false)); !ok && f.stub != nil {
		binding, ok = f.stub.Binding(name)
	}
	return binding, ok && binding != Binding{}
}

// Binding returns the binding of any name of the module.
func (f *File) Binding(name string) (binding Binding, ok bool) {
	if binding, ok = f.CheckerBinding(name); ok {
		return binding, true
	}
	return soleBinding(f.bindingsIn(f.source.Syntax.Body, name, true))
}

func soleBinding(found []Binding) (Binding, bool) {
	if found = slices.Compact(found); len(found) == 1 {
		return found[0], true
	}
	return Binding{}, len(found) > 0
}

// bindingsIn lists the bindings of a name in a block. Unless all count, it lists those under `if TYPE_CHECKING:` alone.
func (f *File) bindingsIn(block []syntax.Stmt, name string, all bool) (found []Binding) {
	for _, statement := range block {
		switch s := statement.(type) {
		case *syntax.If:
			if isTypeChecking(s.Test) {
				found = append(found, f.bindingsIn(s.Body, name, true)...)
			} else {
				found = append(found, f.bindingsIn(slices.Concat(s.Body, s.Orelse), name, all)...)
			}
		case *syntax.Try:
			found = append(found, f.bindingsIn(s.Body, name, all)...)
		default:
			if all {
				found = append(found, f.bindings(s, name)...)
			}
		}
	}
	return found
}

func isTypeChecking(test syntax.Expr) bool { return syntax.LastName(test) == "TYPE_CHECKING" }

func (f *File) bindings(statement syntax.Stmt, name string) (found []Binding) {
	switch s := statement.(type) {
	case *syntax.Import:
		for _, alias := range s.Names {
			if alias.Bound() == name {
				found = append(found, Binding{Import: "import " + asTyping(alias.Name) + renaming(alias, name)})
			}
		}
	case *syntax.ImportFrom:
		for _, alias := range s.Names {
			if alias.Bound() == name {
				from := asTyping(strings.Repeat(".", s.Level) + s.Module)
				found = append(found, Binding{Import: "from " + from + " import " + alias.Name + " as " + name, From: from, Name: alias.Name})
			}
		}
	case *syntax.ClassDef:
		if s.Name == name {
			return []Binding{{}}
		}
	}
	if target, value := assignment(statement); target == name && value != nil {
		if alias, ok := statement.(*syntax.TypeAlias); ok && len(alias.TypeParams) > 0 || !isTypeExpression(value) {
			return []Binding{{}}
		}
		return []Binding{{Value: "(" + f.annotation(value) + ")"}}
	}
	return found
}

func renaming(alias *syntax.Alias, name string) string {
	if alias.Asname == "" && asTyping(alias.Name) == alias.Name {
		return ""
	}
	return " as " + name
}

// assignment returns the name that a statement binds and its value, or "" and nil.
func assignment(statement syntax.Stmt) (string, syntax.Expr) {
	switch s := statement.(type) {
	case *syntax.Assign:
		return nameOf(s.Targets[0]), s.Value
	case *syntax.AnnAssign:
		return nameOf(s.Target), s.Value
	case *syntax.TypeAlias:
		return s.Name.ID, s.Value
	}
	return "", nil
}

// isTypeExpression reports whether evaluating e calls nothing but typing's own constructors.
func isTypeExpression(e syntax.Expr) bool {
	plain := true
	syntax.Inspect(e, func(node syntax.Node) bool {
		if call, ok := node.(*syntax.Call); ok && !among(syntax.LastName(call.Func), "TypeVar NewType ParamSpec") {
			plain = false
		}
		return plain
	})
	return plain
}

// asTyping reads typing_extensions as a type checker does.
func asTyping(module string) string {
	if module == "typing_extensions" {
		return "typing"
	}
	return module
}

// QuotesInAlias reports whether an assignment outside the functions and classes holds text as a string.
func (f *File) QuotesInAlias(text string) (found bool) {
	syntax.Inspect(f.source.Syntax, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.FunctionDef, *syntax.ClassDef, syntax.Expr:
			return false
		case syntax.Stmt:
			if name, value := assignment(node); value != nil && name != "__all__" && isTypeExpression(value) {
				found = found || quotes(value, text)
			}
		}
		return !found
	})
	return found
}

// Writes reports whether the file may itself hold text as a forward reference or as a deferred annotation.
func (f *File) Writes(text string) (found bool) {
	syntax.Inspect(f.source.Syntax, func(node syntax.Node) bool {
		var annotation syntax.Expr
		switch node := node.(type) {
		case *syntax.Arg:
			annotation = node.Annotation
		case *syntax.AnnAssign:
			annotation = node.Annotation
		case *syntax.FunctionDef:
			annotation = node.Returns
		}
		found = found || annotation != nil && f.Text(annotation) == text
		return !found
	})
	return found || quotes(f.source.Syntax, text)
}

func quotes(tree syntax.Node, text string) (found bool) {
	syntax.Inspect(tree, func(node syntax.Node) bool {
		if constant, ok := node.(*syntax.Constant); ok {
			quoted, ok := syntax.StringOf(constant)
			found = found || ok && quoted == text
		}
		return !found
	})
	return found
}
