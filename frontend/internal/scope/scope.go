// Package scope finds out what each name in a syntax tree refers to. It is not API.
//
// A first pass walks the tree and notes, for each scope, how it uses each name. A second pass gives
// every name that a scope does not bind the variable of the nearest enclosing function that does,
// or else makes it a global.
//
// List, set and dict comprehensions and `[T]` clauses are scopes without a frame: their variables
// live in the frame around them. A variable needs a cell only if another frame uses it, and it is
// then free in every frame on the way there.
package scope

import "pinaka-go/frontend/syntax"

// Kind says what opens a scope.
type Kind uint8

// The kinds of scope.
const (
	Module Kind = iota
	Class
	Function      // a def or a lambda
	Generator     // a generator expression
	Comprehension // of a list, a set or a dict
	TypeParams    // a `[T]` clause, with the annotations or bases that see it
	TypeBound     // the lazily evaluated bound of a type parameter
	TypeDefault   // the lazily evaluated default of a type parameter
	TypeAlias     // the lazily evaluated value of a `type` statement
	Annotation    // an annotation that `from __future__ import annotations` leaves as text
)

// Scope is a region of source with names of its own.
type Scope struct {
	Kind   Kind
	Parent *Scope
	Frame  *Scope // the scope whose frame holds the variables; often this one

	Variables []*Variable // those that it binds, parameters first and in register order
	Inlined   []*Scope    // the other scopes in this frame
	Free      []*Variable // the variables of outer frames that this frame needs

	// ClassCell and DictCell are a class's `__class__` and `__classdict__`, if an inner scope needs them.
	ClassCell, DictCell *Variable

	// Listed is what locals() gives, in CPython's order, if the function mentions it or one of its kin.
	// All of those live in cells, which can be read without raising. Snapshot then holds the dict.
	// The first Uncaptured are those that no other function uses, whose order is settled by the code.
	Uncaptured int
	Listed     []*Variable
	Snapshot   *Variable

	Yields         bool
	Awaits         bool // it has an `await`, or an `async for` clause
	HasAnnotations bool // it has an annotated assignment

	readers []string // the names in its calls for which ReadsLocals holds
	private string   // the class name that private names take
	symbols map[string]*Symbol
	ordered []*Symbol
	isFree  map[*Variable]bool
}

// Variable is a place in a frame.
type Variable struct {
	Name     string
	Owner    *Scope
	Captured bool // another frame uses it, so it lives in a cell
	// Volatile says that `:=`, `del` or `except ... as` may change it other than by an assignment statement.
	Volatile bool
}

// Symbol is a name as one scope sees it. With neither a Class nor a Variable, it is a global.
type Symbol struct {
	Name     string    // mangled
	Class    *Scope    // the class whose namespace is tried first, or nil
	Variable *Variable // or nil

	usage     usage
	directive syntax.Span // of its `global` or `nonlocal`
	firstRead int32       // the offset of the first evaluated read
}

// usage is the set of ways in which a scope mentions a name.
type usage uint16

const (
	mentioned usage = 1 << iota // in an expression, perhaps one that is never evaluated
	read
	local    // it is a target, which makes it this scope's own
	assigned // it may get its first value here
	parameter
	imported
	annotated
	iterated // a comprehension's loop variable
	typeParameter
	volatile
	declaredGlobal
	declaredNonlocal
)

func (s *Symbol) has(u usage) bool { return s.usage&u != 0 }

// Table holds the scopes of one module.
type Table struct {
	Module *Scope
	// TextAnnotations says that annotations are not evaluated where they stand. That is so under
	// `from __future__ import annotations`, and else with DeferredAnnotations.
	TextAnnotations, DeferredAnnotations bool
	// Globals and Locals hold the namespaces of Dynamic code, and are nil in any other.
	Globals, Locals *Variable
	// ImportsAll says that it has a `from m import *`, which may bind any global.
	ImportsAll bool

	all    []*Scope // parents before children
	scopes map[key]*Scope
}

type key struct {
	node syntax.Node
	kind Kind
}

// Of returns the scope of the given kind that node opens.
func (t *Table) Of(node syntax.Node, kind Kind) *Scope { return t.scopes[key{node, kind}] }

// Lookup returns the symbol for a name as the source spells it, or nil if the scope never mentions it.
func (s *Scope) Lookup(name string) *Symbol { return s.symbols[s.Mangle(name)] }

// Binds reports whether the scope has a statement that gives name a value.
func (s *Scope) Binds(name string) bool { return s.uses(name, assigned) }

// Imports reports whether an import statement of the scope binds name.
func (s *Scope) Imports(name string) bool { return s.uses(name, imported) }

// DeclaresGlobal reports whether the scope has a `global` statement for name.
func (s *Scope) DeclaresGlobal(name string) bool { return s.uses(name, declaredGlobal) }

// IsEnclosed reports whether a function around the scope has a variable of that mangled name.
func (s *Scope) IsEnclosed(name string) bool { return name != "__class__" && s.enclosing(name) != nil }

func (s *Scope) uses(name string, u usage) bool {
	symbol := s.Lookup(name)
	return symbol != nil && symbol.has(u)
}

// Mangle returns the name that stands for a private name such as `__x` inside a class.
func (s *Scope) Mangle(name string) string { return syntax.Mangle(s.private, name) }

func (s *Scope) isComprehension() bool { return s.Kind == Comprehension || s.Kind == Generator }

func (s *Scope) isTypeScope() bool {
	return s.Kind == TypeParams || s.Kind == TypeBound || s.Kind == TypeDefault || s.Kind == TypeAlias
}

// symbol returns the symbol for a mangled name, which it adds if need be.
func (s *Scope) symbol(name string) *Symbol {
	symbol := s.symbols[name]
	if symbol == nil {
		symbol = &Symbol{Name: name}
		s.symbols[name] = symbol
		s.ordered = append(s.ordered, symbol)
	}
	return symbol
}

func (s *Scope) newVariable(name string) *Variable {
	variable := &Variable{Name: name, Owner: s}
	s.Variables = append(s.Variables, variable)
	return variable
}

// Parameters returns the parameters in register order: positional, keyword-only, *args, **kwargs.
func Parameters(args *syntax.Arguments) []*syntax.Arg {
	all := make([]*syntax.Arg, 0, len(args.Posonlyargs)+len(args.Args)+len(args.Kwonlyargs)+2)
	all = append(append(append(all, args.Posonlyargs...), args.Args...), args.Kwonlyargs...)
	if args.Vararg != nil {
		all = append(all, args.Vararg)
	}
	if args.Kwarg != nil {
		all = append(all, args.Kwarg)
	}
	return all
}

// Docstring returns the literal that opens a body, or nil.
func Docstring(body []syntax.Stmt) *syntax.Constant {
	if len(body) == 0 {
		return nil
	}
	if statement, ok := body[0].(*syntax.ExprStmt); ok {
		if literal, ok := statement.Value.(*syntax.Constant); ok {
			if _, ok := literal.Value.(syntax.Str); ok {
				return literal
			}
		}
	}
	return nil
}
