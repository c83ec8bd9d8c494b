package syntax

import (
	"cmp"
	"slices"
	"strings"
)

// This file has the small questions that every reader of a tree asks.

// DottedName returns the text of a name such as `a.b.c`, and "" for any other expression.
func DottedName(e Expr) string {
	switch e := e.(type) {
	case *Name:
		return e.ID
	case *Attribute:
		if prefix := DottedName(e.Value); prefix != "" {
			return prefix + "." + e.Attr
		}
	}
	return ""
}

// LastName returns the c of `c` or `a.b.c`, and "" for what is neither a name nor an attribute.
func LastName(e Expr) string {
	if attribute, ok := e.(*Attribute); ok {
		return attribute.Attr
	}
	return DottedName(e)
}

// StringOf returns the value of a string literal.
func StringOf(e Expr) (string, bool) {
	literal, ok := e.(*Constant)
	if !ok {
		return "", false
	}
	text, ok := literal.Value.(Str)
	return string(text), ok
}

// IsName reports whether source can spell text as a name: it is an identifier in normal form, and no keyword.
func IsName(text string) bool {
	e, _ := ParseExpr("", text)
	name, ok := e.(*Name)
	return ok && name.ID == text
}

// Mangle returns the name that stands for a private one, such as `__x`, inside a class.
func Mangle(class, name string) string {
	if !strings.HasPrefix(name, "__") || strings.HasSuffix(name, "__") || strings.Contains(name, ".") {
		return name
	}
	if class = strings.TrimLeft(class, "_"); class == "" {
		return name
	}
	return "_" + class + name
}

// Bound returns the name that the import binds, which is `a` for `import a.b`.
func (a *Alias) Bound() string {
	top, _, _ := strings.Cut(a.Name, ".")
	return cmp.Or(a.Asname, top)
}

// IsDecorated reports whether the LastName of a decorator is one of the names.
func (def *FunctionDef) IsDecorated(names ...string) bool {
	return slices.ContainsFunc(def.DecoratorList, func(decorator Expr) bool { return slices.Contains(names, LastName(decorator)) })
}

// FirstLine returns the line on which a statement starts, which for a definition is that of its first decorator.
func FirstLine(s Stmt) int {
	var decorators []Expr
	switch s := s.(type) {
	case *FunctionDef:
		decorators = s.DecoratorList
	case *ClassDef:
		decorators = s.DecoratorList
	}
	if len(decorators) > 0 {
		return int(decorators[0].Pos().Line)
	}
	return int(s.Pos().Line)
}

// Globals returns the names that a module's own statements bind, each with whether an import does.
func (m *Module) Globals() map[string]bool {
	isImported := map[string]bool{}
	bind := func(name string, byImport bool) { isImported[name] = isImported[name] || byImport }
	Inspect(m, func(node Node) bool {
		switch n := node.(type) {
		case *FunctionDef:
			bind(n.Name, false)
			return false
		case *ClassDef:
			bind(n.Name, false)
			return false
		case *Alias:
			bind(n.Bound(), true)
		case *Name:
			if n.Ctx != Load {
				bind(n.ID, false)
			}
		}
		return true
	})
	return isImported
}
