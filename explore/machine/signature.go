package machine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore/object"
	"pinaka-go/frontend"
)

// readSignature finds what to call, and gives each parameter its shape.
func (p *Program) readSignature(entry frontend.Entry) error {
	function := p.defined[entry.Code]
	if function == nil {
		return notRunnable(Outcome{Status: Cut, Line: entry.Code.Line}, "the import does not define it")
	}
	names := entry.Code.Variables[:entry.Code.Signature.Count()]
	for _, declared := range p.Types {
		if !slices.Contains(names, declared.Name) {
			return fmt.Errorf("%s has no parameter %s; it has: %s", p.Function, declared.Name, strings.Join(names, ", "))
		}
	}
	callee, err := p.Evaluate(p.Function)
	if err != nil {
		return err
	}
	p.Code = function.Code
	for at, name := range names {
		shape, err := p.parameterShape(function, at)
		if err != nil {
			return err
		}
		p.Parameters = append(p.Parameters, Parameter{Name: name, Shape: shape})
	}
	p.callee = p.caller(callee, function)
	return nil
}

// caller returns a function that takes the tuple of the parameters' values, and makes the call.
func (p *Program) caller(callee object.Value, function *object.Function) object.Value {
	signature := function.Code.Signature
	return object.NewNative("call(values)", func(c *object.Context, args []object.Value) object.Value {
		values := args[0].(*object.Tuple).Items(c)
		if callee == function {
			return &object.TailCall{Function: function, Args: values, Bound: true}
		}
		named := signature.Positional + signature.KeywordOnly
		var rest []object.Value
		if signature.VarArgs {
			rest = values[named].(*object.Tuple).Items(c)
		}
		return &object.TailCall{
			Function: callee,
			Args:     slices.Concat(values[:signature.Positional], rest, values[signature.Positional:named]),
			Keywords: function.Code.Variables[signature.Positional:named],
		}
	})
}

func (p *Program) parameterShape(function *object.Function, at int) (shape object.Shape, err error) {
	name, signature := function.Code.Variables[at], function.Code.Signature
	if declared := slices.IndexFunc(p.Types, func(t ParameterType) bool { return t.Name == name }); declared >= 0 {
		return p.declaredShape(p.Types[declared])
	}
	err = p.Try(p.imported, func() {
		if at >= signature.Positional+signature.KeywordOnly || at == 0 && strings.Contains(p.Function, ".") {
			object.NotModelled("the parameter %s", name)
		}
		var annotation object.Value
		if function.Annotations != nil {
			annotation = function.Annotations.Lookup(p.Context, name)
		}
		if annotation == nil {
			shape = object.IntShape
			p.note(name + ": int (not annotated)")
			return
		}
		shape = p.annotations().Shape(annotation)
	})
	return shape, err
}

func (p *Program) annotations() *object.Annotations {
	return &object.Annotations{Context: p.Context, Item: object.IntShape, Evaluate: func(text string) object.Value {
		v, err := p.Evaluate(text)
		if err != nil {
			panic(object.Cut{Kind: object.Unmodelled, Why: "an annotation cannot be read: " + err.Error()})
		}
		return v
	}}
}

// declaredShape reads a type that the user gave, whose mistakes are errors of usage.
func (p *Program) declaredShape(declared ParameterType) (shape object.Shape, err error) {
	annotation, err := p.Evaluate(declared.Annotation)
	if err != nil {
		return nil, errors.New("the type of " + declared.Name + ": " + err.Error())
	}
	err = p.Try(p.imported, func() { shape = p.annotations().Shape(annotation) })
	return shape, err
}

// CallText writes the call of the entry point with an input's values; of a script it is empty.
func (p *Program) CallText(values []string) string {
	if p.Function == "" {
		return ""
	}
	args := make([]string, len(values))
	for at, parameter := range p.Varying() {
		if args[at] = values[at]; at >= p.Code.Signature.PositionalOnly {
			args[at] = parameter.Name + "=" + values[at]
		}
	}
	return p.Function + "(" + strings.Join(args, ", ") + ")"
}
