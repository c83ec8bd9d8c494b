package frontend

import (
	"pinaka-go/frontend/internal/lower"
	"pinaka-go/frontend/internal/scope"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// Dynamic is text that a program gives to exec or eval.
type Dynamic struct {
	Text      string
	Evaluates bool // it is an expression
	// File and Line are those of the call, at which all that the text does is reported.
	File    string
	Line    int32
	Version Version
}

// Compile returns a function whose two parameters are the globals and the locals.
func (d Dynamic) Compile() (*ir.Function, error) {
	source := lower.Source{File: d.File, Text: d.Text, OnlyLine: d.Line, TrimsDocstrings: d.Version >= Python313}
	var err error
	if source.Tree, err = d.parse(); err != nil {
		return nil, err
	}
	if source.Scopes, err = resolve(source, scope.Options{Dynamic: true, DefersAnnotations: d.Version >= Python314}); err != nil {
		return nil, err
	}
	return lower.Dynamic(source, d.Evaluates), nil
}

func (d Dynamic) parse() (*syntax.Module, error) {
	if !d.Evaluates {
		return syntax.Parse(d.File, d.Text)
	}
	value, err := syntax.ParseExpr(d.File, d.Text)
	if err != nil {
		return nil, err
	}
	return &syntax.Module{Span: value.Pos(), Body: []syntax.Stmt{&syntax.ExprStmt{Span: value.Pos(), Value: value}}}, nil
}
