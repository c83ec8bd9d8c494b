package entry

import (
	"cmp"
	"fmt"
	"strings"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/unseen"
	"pinaka-go/frontend/infer"
	"pinaka-go/frontend/syntax"
)

// findCallee returns what a call of the entry point runs, and the first argument if that is implicit.
func (p *Program) findCallee() (callee, first object.Value, err error) {
	p.text = p.Code.QualifiedName
	accessor := strings.TrimPrefix(p.Function, p.text) // .fset or .fdel
	if dot := strings.LastIndex(p.text, "."); dot >= 0 {
		class, name := p.text[:dot], p.text[dot+1:]
		owner, err := p.Evaluate(class)
		if err != nil {
			return nil, nil, err
		}
		if err := p.Machine.Try(p.imported, func() { owner.Type() }); err != nil {
			return nil, nil, err // it is opaque, and knows why
		}
		if p.owner, _ = owner.(*object.Type); p.owner == nil {
			return nil, nil, machine.NotRunnable(machine.Outcome{Status: machine.Cut, Line: p.Code.Line}, "the import leaves no class under the name "+class)
		}
		if mangled := syntax.Mangle(p.owner.Name, name); mangled != name {
			p.text = class + "." + mangled
		}
		if signature := p.Code.Signature; signature.Positional == 0 && signature.VarArgs && !p.def.IsDecorated("staticmethod") {
			return nil, nil, machine.NotRunnable(machine.Outcome{Status: machine.Cut, Line: p.Code.Line}, "a method that finds its instance in *args is not modelled")
		}
		if name == "__init__" && p.Code.Signature.Positional > 0 && !p.owner.IsAbstract() {
			p.text, p.implicit = class, true
			return p.constructor()
		}
	}
	if callee, first = p.hiddenMethod(); callee != nil {
		return callee, first, nil
	}
	if text := p.withinDescriptor(); text != "" {
		p.text = text
		return p.function, nil, nil
	}
	if callee, err = p.Evaluate(p.text); err != nil {
		return nil, nil, err
	}
	if suffix := cmp.Or(accessor, accessorSuffix(callee)); suffix != "" {
		p.text += suffix
		callee, err = p.Evaluate(p.text)
	} else if p.isComputedByClass(callee) {
		return nil, nil, machine.NotRunnable(machine.Outcome{Status: machine.Cut, Line: p.Code.Line}, "its descriptor gives the class a value, and no function to call")
	}
	if method, ok := callee.(*object.Method); ok && p.owner != nil && p.Code.Signature.Positional > 0 {
		callee, first, p.implicit = method.Function, method.Self, true
	}
	p.decorated = callee != p.function
	return callee, first, err
}

// withinDescriptor returns an expression for the function of a property that the program implements itself, or "".
func (p *Program) withinDescriptor() (text string) {
	dot := strings.LastIndex(p.text, ".")
	if p.owner == nil || p.Code.Signature.Count() != 1 {
		return ""
	}
	_ = p.Machine.Try(p.imported, func() { // what is not modelled cuts the call too
		member, ok := p.owner.Own(p.context, p.text[dot+1:]).(*object.Instance)
		if !ok || member.Type().IsLibrary() || object.PropertyOf(p.context, member) != nil || member.Type().Provision(p.context, "__call__") != nil {
			return
		}
		for _, field := range object.Attributes(p.context, member) {
			if field.Value == object.Value(p.function) && p.def.Args.Args != nil && p.def.Args.Args[0].Arg == "self" {
				text = fmt.Sprintf("vars(%s)['%s'].%s", p.text[:dot], p.text[dot+1:], field.Name)
			}
		}
	})
	return text
}

// isComputedByClass reports whether the value that the class gave under the entry point's name is a descriptor's result.
func (p *Program) isComputedByClass(found object.Value) (computed bool) {
	if p.owner == nil {
		return false
	}
	_ = p.Machine.Try(p.imported, func() { // what is not modelled cuts the call too
		member, ok := p.owner.Own(p.context, p.text[strings.LastIndex(p.text, ".")+1:]).(*object.Instance)
		computed = ok && found != member && (object.PropertyOf(p.context, member) != nil || found.Type().Provision(p.context, "__call__") == nil)
	})
	return computed
}

// constructor is findCallee for __init__. Where it can, it makes self first, so that a contract can speak of it.
func (p *Program) constructor() (callee, self object.Value, err error) {
	if err = p.Machine.Try(p.imported, func() { self = p.owner.Blank(p.context, p.function) }); self != nil || err != nil {
		return p.function, self, err
	}
	p.decorated = true
	return &object.Method{Function: p.context.Helper("call_class"), Self: p.owner}, &object.Opaque{What: "self in a contract of this __init__"}, nil
}

// accessorSuffix leads from a property to its function.
func accessorSuffix(v object.Value) string {
	if _, ok := object.Plain(v).(*object.Property); ok {
		return ".fget"
	}
	if x, ok := v.(*object.Instance); ok && x.Type().IsLibrary() && x.Type().Name == "cached_property" {
		return ".func"
	}
	return ""
}

// caller returns a function that takes the tuple of the parameters' values, and makes the call.
func (p *Program) caller(callee object.Value) object.Value {
	signature, variables := p.Code.Signature, p.Code.Variables
	named := signature.Positional + signature.KeywordOnly
	var keywords []object.Value
	for _, name := range variables[signature.PositionalOnly:named] {
		keywords = append(keywords, object.NewStr(name))
	}
	call := object.NewNative("call(values)", func(c *object.Context, args []object.Value) object.Value {
		values := object.Operand[*object.Tuple](args[0]).Items(c)
		if !p.decorated {
			return &object.TailCall{Function: callee, Args: values, Bound: true}
		}
		var rest, more object.Value = object.NewTuple(), object.None
		if signature.VarArgs {
			rest = values[named]
		}
		if signature.VarKeywords {
			more = values[len(values)-1]
		}
		return c.Defer("call_in_parts", callee, object.NewTuple(values[:signature.Positional]...), rest,
			object.NewTuple(keywords[len(keywords)-signature.KeywordOnly:]...), object.NewTuple(values[signature.Positional:named]...), more)
	})
	if !signature.VarKeywords {
		return call
	}
	return object.NewNative("call(values)", func(c *object.Context, args []object.Value) object.Value {
		return c.Defer("call_with_spare_keywords", call, args[0], object.NewTuple(keywords...))
	})
}

// takesInstance reports whether the first parameter is self.
func (p *Program) takesInstance() bool {
	return p.owner != nil && !p.implicit && infer.IsInstanceMethod(p.def) && p.def.Name != "__new__"
}

// hiddenMethod is findCallee for a method whose outermost decorator is unseen. For any other the callee is nil.
func (p *Program) hiddenMethod() (callee, first object.Value) {
	if p.owner == nil || p.context.Poisoned(p.owner) {
		return nil, nil
	}
	made := object.MadeUpOf(p.context, p.owner.Own(p.context, p.text[strings.LastIndex(p.text, ".")+1:]))
	if made == nil || unseen.TraitsOf(made).Wraps == nil {
		return nil, nil
	}
	function := unseen.TraitsOf(made).Wraps
	switch wrapped := function.(type) {
	case *object.ClassMethod:
		function, first, p.implicit = wrapped.Function, p.owner, true
	case *object.StaticMethod:
		function = wrapped.Function
	case *object.Property:
		function = p.function
	}
	p.decorated = true
	return unseen.With(made, func(t *unseen.Traits) { t.Wraps = function }).Value(), first
}
