package frontend

import (
	"slices"
	"strings"

	"pinaka-go/frontend/internal/lower"
	"pinaka-go/frontend/internal/scope"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// resultNames are the parameters that a postcondition takes after those of its function.
var resultNames = []string{"__return__", "_", "__old__"}

// CompileExpr compiles an expression as a lambda with the given positional parameters.
// Its other names are globals, but for those that it binds with `:=`.
func CompileExpr(file, text string, params []string) (*ir.Function, error) {
	code, _, err := compileExpr(lower.Source{File: file, Text: strings.TrimSpace(text)}, params, "")
	return code, err
}

// CompileClause compiles a precondition or a postcondition of a function, as if it stood on the line of the def.
func CompileClause(of *ir.Function, text string, post bool) (ir.Clause, error) {
	params := parameters(of)
	if post {
		params = slices.Concat(params, resultNames)
	}
	clause, _, err := compileClause(of, text, of.Line, params)
	return clause, err
}

func parameters(of *ir.Function) []string { return of.Variables[:of.Signature.Count()] }

// compileClause also returns the globals that the clause reads.
func compileClause(of *ir.Function, text string, line int32, params []string) (ir.Clause, []string, error) {
	text = strings.TrimSpace(text)
	code, scopes, err := compileExpr(lower.Source{File: of.File, Text: text, LinesBefore: line - 1}, params, enclosingClass(of))
	if err != nil {
		return ir.Clause{}, nil, err
	}
	return ir.Clause{Text: text, Source: text, Line: line, Code: code, UsesOld: scopes.Reads("__old__")}, scopes.FreeNames(), nil
}

// enclosingClass returns the name of the innermost class around a function, or "".
func enclosingClass(of *ir.Function) string {
	parts := strings.Split(of.QualifiedName, ".")
	for i := len(parts) - 2; i >= 0; i-- {
		if parts[i] != "<locals>" && parts[i+1] != "<locals>" {
			return parts[i]
		}
	}
	return ""
}

func compileExpr(source lower.Source, params []string, class string) (*ir.Function, *scope.Table, error) {
	body, err := syntax.ParseExpr(source.File, source.Text)
	if err != nil {
		return nil, nil, err
	}
	span := body.Pos()
	lambda := &syntax.Lambda{Span: span, Args: &syntax.Arguments{Span: span}, Body: body}
	for i, name := range params {
		if slices.Contains(params[i+1:], name) {
			name = "." + name // a later parameter hides it
		}
		lambda.Args.Args = append(lambda.Args.Args, &syntax.Arg{Span: span, Arg: name})
	}
	source.Tree = &syntax.Module{Span: span, Body: []syntax.Stmt{&syntax.ExprStmt{Span: span, Value: lambda}}}
	if source.Scopes, err = resolve(source, scope.Options{Class: class}); err != nil {
		return nil, nil, err
	}
	code := lower.Module(source).Functions[lambda]
	if code.IsGenerator {
		first, _, _ := strings.Cut(source.Text, "\n")
		return nil, nil, &Error{File: source.File, Line: 1, Column: 1, Message: "'yield' outside function", Text: first}
	}
	return code, source.Scopes, nil
}
