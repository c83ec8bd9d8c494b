package entry

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
)

// Factory is a public class method or static method that is declared to return an instance of its class.
type Factory struct {
	Name, Text string // the method's name, and the expression that is called
	Arguments  []input.Argument
}

// Factories lists those of a class's own whose parameters all have a declared type.
func (p *Program) Factories(class *object.Type) (factories []Factory) {
	notes, guessed := p.Machine.Notes, p.guessedTypes
	defer func() { p.Machine.Notes, p.guessedTypes = notes, guessed }() // they are about inputs that a proof covers
	tests := p.context.Tests
	defer func() { p.context.Tests = tests }()
	p.context.Tests = input.NewTypeTests()
	_ = p.Machine.Try(p.Imported(), func() { // the constructor remains
		owner := p.NameOf(class)
		for _, member := range object.Attributes(p.context, class) {
			function, implicit := unbound(member.Value)
			if function == nil || owner == "" || strings.HasPrefix(member.Name, "_") || function.Code == p.Code || !p.returnsInstance(function, class) {
				continue
			}
			arguments := slices.DeleteFunc(p.Arguments(function, nil, class)[implicit:], func(a input.Argument) bool {
				return strings.HasPrefix(a.Prefix, "*") || a.Optional && a.Guessed
			})
			if !slices.ContainsFunc(arguments, func(a input.Argument) bool { return a.Guessed }) {
				factories = append(factories, Factory{member.Name, owner + "." + member.Name, arguments})
			}
		}
	})
	return factories
}

// unbound returns the function of a class method or a static method, and how many arguments a call supplies itself.
// It leaves out one with a default that only a position could skip.
func unbound(member object.Value) (function *object.Function, implicit int) {
	switch member := member.(type) {
	case *object.ClassMethod:
		function, _ = member.Function.(*object.Function)
		implicit = 1
	case *object.StaticMethod:
		function, _ = member.Function.(*object.Function)
	}
	if function == nil {
		return nil, 0
	}
	signature := function.Code.Signature
	last := signature.PositionalOnly - 1
	if signature.VarArgs {
		last = signature.Positional - 1
	}
	if signature.Positional < implicit || function.Code.IsAsync || last >= 0 && function.Default(last) != nil {
		return nil, 0
	}
	return function, implicit
}

func (p *Program) returnsInstance(function *object.Function, class *object.Type) bool {
	if function.Annotations == nil {
		return false
	}
	switch result := function.Annotations.Lookup(p.context, "return").(type) {
	case *object.Type:
		return result == class
	case *object.Str:
		return result.IsConcrete() && slices.Contains([]string{class.Name, "Self", "t.Self", "te.Self", "typing.Self"}, strings.Trim(result.Name(), `"'`))
	}
	return false
}
