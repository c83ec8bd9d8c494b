package frontend

import (
	"fmt"
	"slices"

	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// nodeOf returns the def, lambda or class that some code was compiled from, or nil.
func (m *Module) nodeOf(code *ir.Function) syntax.Node {
	m.nodesOnce.Do(func() {
		m.nodes = make(map[*ir.Function]syntax.Node, len(m.functions))
		for node, function := range m.functions {
			m.nodes[function] = node
		}
	})
	return m.nodes[code]
}

// MemberName returns a method's name; that of a property's setter or deleter ends in .fset or .fdel.
func (m *Module) MemberName(method *ir.Function) string {
	if def, ok := m.nodeOf(method).(*syntax.FunctionDef); ok {
		return def.Name + accessorSuffix(def)
	}
	return method.Name
}

// Method returns the last method with that MemberName in the body of a class, or nil.
func (m *Module) Method(class *ir.Function, name string) (method *ir.Function) {
	if statement, ok := m.nodeOf(class).(*syntax.ClassDef); ok {
		eachDefinition(statement.Body, func(s syntax.Stmt) {
			if def, ok := s.(*syntax.FunctionDef); ok && def.Name+accessorSuffix(def) == name {
				method = m.functions[def]
			}
		})
	}
	return method
}

// Inherit compiles a clause of a method anew, to take the parameters of an override. They are matched
// by name, and else by position. Its globals are still those of the overridden method's module.
func Inherit(clause ir.Clause, overridden, override *ir.Function, post bool) (ir.Clause, error) {
	theirs, ours := parameters(overridden), parameters(override)
	params := make([]string, len(ours))
	for at, name := range ours {
		switch {
		case slices.Contains(theirs, name) && isStarred(override, at) == isStarred(overridden, slices.Index(theirs, name)):
			params[at] = name
		case at < min(overridden.Signature.Positional, override.Signature.Positional) && !slices.Contains(ours, theirs[at]):
			params[at] = theirs[at]
		default:
			params[at] = "." + name // which no clause can name
		}
	}
	hasEvery := !slices.ContainsFunc(theirs, func(name string) bool { return !slices.Contains(params, name) })
	if post {
		params = slices.Concat(params, resultNames)
	}
	inherited, globals, err := compileClause(overridden, clause.Source, clause.Line, params)
	if err == nil && (inherited.UsesOld && !hasEvery || slices.ContainsFunc(globals, func(name string) bool { return slices.Contains(theirs, name) })) {
		err = fmt.Errorf("%s lacks a parameter of %s", override.QualifiedName, overridden.QualifiedName)
	}
	inherited.Text = clause.Text
	return inherited, err
}

func isStarred(of *ir.Function, parameter int) bool {
	return parameter >= of.Signature.Positional+of.Signature.KeywordOnly
}

// IsAbstract reports whether a method is decorated as abstract.
func (e Entry) IsAbstract() bool { return e.Def.IsDecorated("abstractmethod", "abstractproperty") }

// IsStub reports whether a body does no more than pass, raise or assert.
func (e Entry) IsStub() bool {
	return !slices.ContainsFunc(e.Def.Body, func(s syntax.Stmt) bool {
		switch s := s.(type) {
		case *syntax.Pass, *syntax.Raise:
			return false
		case *syntax.ExprStmt:
			return !isConstant(s.Value)
		case *syntax.Assert:
			return !isConstant(s.Test)
		}
		return true
	})
}

func isConstant(e syntax.Expr) bool {
	_, ok := e.(*syntax.Constant)
	return ok
}
