// Package lower turns a syntax tree with resolved scopes into register code. It is not API.
//
// One pass over the tree emits the instructions in CPython's order of evaluation. Temporaries are
// handed out as a stack. An expression gives an operand, and takes the register where its result is
// wanted, which only its last instruction may write.
//
// A local variable serves as an operand without a copy if it is bound on every way there and nothing
// can change it before its use. Any other read is a Move, which is thus the only instruction that
// meets an empty register.
//
// `return`, `break` and `continue` run the short clean-ups of `with` and `except ... as` on the spot.
// A `finally` body is copied once for each kind of way out that is used, not once for each exit.
package lower

import (
	"pinaka-go/frontend/internal/scope"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// Source is a tree to lower, with what it was parsed from.
type Source struct {
	File, Text string
	Tree       *syntax.Module
	Scopes     *scope.Table
	// LinesBefore is added to each line number, for text that is cut from a longer file.
	LinesBefore int32
	// SkipAnnotations leaves all annotations out.
	SkipAnnotations bool
	// TrimsDocstrings removes their indentation, as from Python 3.13 on.
	TrimsDocstrings bool
	// OnlyLine, if set, is the line of all the code.
	OnlyLine int32
}

// Result is the code of a module.
type Result struct {
	Code *ir.Function
	// Functions holds the code of each def, class, lambda and generator expression that was lowered.
	Functions map[syntax.Node]*ir.Function
	// Defs lists the defs among them, in source order.
	Defs []*syntax.FunctionDef
}

// unit is what the functions of one module share.
type unit struct {
	Source
	Result
	lowered map[*scope.Scope]*ir.Function
}

func newUnit(source Source) *unit {
	return &unit{source, Result{Functions: map[syntax.Node]*ir.Function{}}, map[*scope.Scope]*ir.Function{}}
}

// Module lowers a module, which cannot fail once its scopes are resolved.
func Module(source Source) Result {
	u, tree := newUnit(source), source.Tree
	b := u.newBuilder(&ir.Function{Kind: ir.ModuleBody, Name: "<module>", QualifiedName: "<module>"}, source.Scopes.Module, tree.Span)
	b.at(syntax.Span{Line: 1})
	b.fn.Line = b.line
	b.openFrame()
	b.namespace(tree.Body)
	// A top-level statement that fails may be skipped, so there is code after even a final `raise`.
	b.fallsThrough = true
	u.Code = b.finish()
	return u.Result
}
