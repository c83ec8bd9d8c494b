package entry

import (
	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/infer"
	"pinaka-go/frontend/syntax"
)

// Arguments reads the parameters of another function than the entry point. The def and the class that
// owns it may be nil. It must run within [machine.Machine.Try].
func (p *Program) Arguments(f *object.Function, def *syntax.FunctionDef, owner *object.Type) (arguments []input.Argument) {
	defer func(was bool) { p.checker.isForOthers = was }(p.checker.isForOthers)
	p.checker.isForOthers = true
	signature := f.Code.Signature
	named := signature.Positional + signature.KeywordOnly
	for at, name := range f.Code.Variables[:signature.Count()] {
		reader := p.annotations()
		reader.Scope, reader.Owner = f.Code.Module, owner
		if reader.Begin(f.Code.QualifiedName + "." + name); def != nil {
			reader.Use = p.Syntax(f.Code.Module).Parameter(def, name)
		}
		var annotation, fallback object.Value
		if at == 0 && owner != nil && def != nil && signature.Positional > 0 && infer.IsInstanceMethod(def) {
			annotation = owner
		} else if f.Annotations != nil {
			annotation = f.Annotations.Lookup(p.context, name)
		}
		if at < named {
			fallback = f.Default(at)
		} else {
			reader.Use = reader.Use.Within((*infer.Use).Item)
		}
		argument := input.Argument{Name: name, Shape: input.OrOpaque(func() input.Shape {
			if annotation != nil {
				return reader.Shape(annotation)
			}
			return reader.Like(fallback)
		})}
		switch byName := at >= signature.Positional || at >= signature.PositionalOnly && !signature.VarArgs; {
		case at == named && signature.VarArgs:
			argument.Shape, argument.Prefix, argument.Optional = input.TupleShape(argument.Shape), "*", true
		case at >= named:
			argument.Shape, argument.Prefix, argument.Optional = input.DictShape(input.StrShape, argument.Shape), "**", true
		case fallback != nil && byName:
			argument.Shape, argument.Prefix, argument.Optional = p.orDefault(argument.Shape, fallback, input.Omitted), name+"=", true
		case fallback != nil:
			argument.Shape = p.orDefault(argument.Shape, fallback, "...")
		case at >= signature.Positional:
			argument.Prefix = name + "="
		}
		argument.Guessed = reader.Guessed && annotation != owner
		arguments = append(arguments, argument)
	}
	return arguments
}

// orDefault adds a default to a shape. A mutable one is not like an equal input, as it remembers.
func (p *Program) orDefault(shape input.Shape, fallback object.Value, text string) input.Shape {
	if _, mutable := fallback.(object.Mutable); mutable {
		return input.UnionShape(input.ConstantShape(fallback, text), shape)
	}
	return input.WithDefault(p.context, shape, fallback, text)
}

// InstancesOf returns the shape of a class's instances. It must run within [machine.Machine.Try].
func (p *Program) InstancesOf(class *object.Type) input.Shape {
	reader := p.annotations()
	reader.Begin(class.Name)
	return input.OrOpaque(func() input.Shape { return reader.Shape(class) })
}

// SelfClass returns the class whose instance the first parameter is, or nil.
func (p *Program) SelfClass() *object.Type {
	if p.def == nil || !p.takesInstance() || p.Code.Signature.Positional == 0 {
		return nil
	}
	return p.owner
}

// Unwrapped returns the function behind the wrappers of our models, such as a contract's guard, or nil if v is none.
func Unwrapped(c *object.Context, v object.Value) *object.Function {
	if static, ok := v.(*object.StaticMethod); ok {
		v = static.Function
	}
	function, _ := v.(*object.Function)
	for function != nil && function.Code.Module.IsStandIn() {
		wrapped, ok := function.Wrapped(c).(*object.Function)
		if !ok {
			break
		}
		function = wrapped
	}
	return function
}
