package lower

import (
	"slices"

	"pinaka-go/frontend/internal/scope"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// nested returns the code of a function inside this one, which is lowered once however often its definition is.
func (b *builder) nested(node syntax.Node, s *scope.Scope, kind ir.Kind, name string, signature ir.Signature, body func(*builder)) *ir.Function {
	if fn := b.lowered[s]; fn != nil {
		return fn
	}
	fn := &ir.Function{Kind: kind, Name: name, QualifiedName: b.qualify(name), Signature: signature, IsGenerator: s.Yields}
	b.Functions[node], b.lowered[s] = fn, fn
	inner := b.newBuilder(fn, s, node.Pos())
	inner.openFrame()
	body(inner)
	return inner.finish()
}

func (b *builder) qualify(name string) string {
	switch {
	case b.scope.Frame.Kind == scope.Module || b.scope.Frame.DeclaresGlobal(name):
		return name
	case b.fn.Kind == ir.Def || b.fn.Kind == ir.Lambda:
		return b.fn.QualifiedName + ".<locals>." + name
	}
	return b.fn.QualifiedName + "." + name
}

// makeFunction closes code over its cells. The parts are its defaults, keyword defaults and annotations.
func (b *builder) makeFunction(code *ir.Function, s *scope.Scope, dst ir.Reg, parts ...ir.Reg) ir.Reg {
	instr := b.emit(ir.MakeFunction, dst, parts...)
	instr.N = int32(len(b.fn.Functions))
	b.fn.Functions = append(b.fn.Functions, code)
	for _, variable := range s.Free {
		instr.Args = append(instr.Args, b.registers[variable])
	}
	return dst
}

func signature(args *syntax.Arguments) ir.Signature {
	return ir.Signature{
		Positional: len(args.Posonlyargs) + len(args.Args), PositionalOnly: len(args.Posonlyargs),
		KeywordOnly: len(args.Kwonlyargs), VarArgs: args.Vararg != nil, VarKeywords: args.Kwarg != nil,
	}
}

func (b *builder) functionDef(s *syntax.FunctionDef) {
	decorators := b.operands(s.DecoratorList)
	defaults, keywordDefaults := b.defaults(s.Args)
	inside := b.Scopes.Of(s, scope.Function)
	code := b.nested(s, inside, ir.Def, s.Name, signature(s.Args), func(inner *builder) {
		b.Defs = append(b.Defs, s)
		inner.fn.IsAsync = s.Async
		inner.body(s.Body)
	})
	function := b.temp()
	b.generic(s, s.TypeParams, func([]ir.Reg) {
		b.makeFunction(code, inside, function, defaults, keywordDefaults, b.annotations(s))
	})
	b.define(s.Name, function, s.DecoratorList, decorators)
}

// define applies the decorators to the value in a temporary, and binds the result.
func (b *builder) define(name string, value ir.Reg, decoratorList []syntax.Expr, decorators []ir.Reg) {
	line := b.line
	for i, decorator := range slices.Backward(decorators) {
		b.at(decoratorList[i])
		b.callWith(value, decorator, value)
	}
	b.line = line
	b.store(name, value)
}

func (b *builder) lambda(e *syntax.Lambda, want ir.Reg) ir.Reg {
	base := b.top
	defaults, keywordDefaults := b.defaults(e.Args)
	inside := b.Scopes.Of(e, scope.Function)
	code := b.nested(e, inside, ir.Lambda, "<lambda>", signature(e.Args), func(inner *builder) {
		inner.exit(byReturn, inner.operand(e.Body))
	})
	return b.makeFunction(code, inside, b.result(base, want), defaults, keywordDefaults)
}

func (b *builder) defaults(args *syntax.Arguments) (tuple, dict ir.Reg) {
	tuple = noReg
	if len(args.Defaults) > 0 {
		tuple = b.tuple(args.Defaults, noReg)
	}
	base := b.top
	var pairs []ir.Reg
	for i, value := range args.KwDefaults {
		if value != nil {
			pairs = append(pairs, b.str(b.scope.Mangle(args.Kwonlyargs[i].Arg)), b.operand(value))
		}
	}
	return tuple, b.optionalDict(base, pairs)
}

func (b *builder) optionalDict(base ir.Reg, pairs []ir.Reg) ir.Reg {
	if len(pairs) == 0 {
		return noReg
	}
	return b.runtime(ir.MakeDict, b.result(base, noReg), pairs...)
}

// annotations returns the dict of a def's annotations, in the order in which CPython evaluates them.
func (b *builder) annotations(s *syntax.FunctionDef) ir.Reg {
	if b.SkipAnnotations {
		return noReg
	}
	args, result := s.Args, &syntax.Arg{Arg: "return", Annotation: s.Returns}
	base := b.top
	var pairs []ir.Reg
	for _, arg := range slices.Concat(args.Args, args.Posonlyargs, []*syntax.Arg{args.Vararg}, args.Kwonlyargs, []*syntax.Arg{args.Kwarg, result}) {
		if arg != nil && arg.Annotation != nil {
			pairs = append(pairs, b.str(b.scope.Mangle(arg.Arg)), b.annotation(arg.Annotation))
		}
	}
	return b.optionalDict(base, pairs)
}

func (b *builder) classDef(s *syntax.ClassDef) {
	if b.isDynamic() {
		b.unsupported("a class statement in the text of exec()")
		return
	}
	decorators := b.operands(s.DecoratorList)
	inside := b.Scopes.Of(s, scope.Class)
	code := b.nested(s, inside, ir.ClassBody, s.Name, ir.Signature{Positional: 1}, func(inner *builder) {
		inner.classBody(s)
	})
	class := b.temp()
	b.generic(s, s.TypeParams, func(params []ir.Reg) {
		b.makeFunction(code, inside, class)
		var bases ir.Reg
		if len(params) == 0 {
			bases = b.tuple(s.Bases, noReg)
		} else {
			bases = b.list(s.Bases, noReg)
			b.runtime(ir.ListAppend, noReg, bases, b.runtime(ir.GenericBase, b.temp(), params...))
			b.runtime(ir.ListToTuple, bases, bases)
		}
		b.runtime(ir.BuildClass, class, class, b.str(s.Name), bases, b.keywords(s.Keywords))
	})
	b.define(s.Name, class, s.DecoratorList, decorators)
}

func (b *builder) classBody(s *syntax.ClassDef) {
	base := b.top
	b.storeImplicit("__module__", b.loadImplicit("__name__"))
	b.release(base)
	b.storeImplicit("__qualname__", b.str(b.fn.QualifiedName))
	b.namespace(s.Body)
	if cell := b.scope.ClassCell; cell != nil {
		b.storeImplicit("__classcell__", b.registers[cell])
	}
}

// generic runs define where the type parameters of node, if it has any, are bound, and gives it their values.
func (b *builder) generic(node syntax.Node, params []*syntax.TypeParam, define func(values []ir.Reg)) {
	var values []ir.Reg
	if len(params) > 0 {
		b.enter(b.Scopes.Of(node, scope.TypeParams))
		defer b.leave()
	}
	for _, param := range params {
		value, bound, fallback := b.temp(), b.constant(nil), b.constant(nil)
		if param.Bound != nil {
			bound = b.lazy(param, scope.TypeBound, param.Name, param.Bound, value)
		}
		if param.Default != nil {
			fallback = b.lazy(param.Default, scope.TypeDefault, param.Name, param.Default, b.temp())
		}
		b.store(param.Name, b.runtime(ir.TypeParameter, value, b.str(param.Name), bound, fallback, b.str(starsOf[param.Kind])))
		values = append(values, value)
	}
	define(values)
}

var starsOf = map[syntax.TypeParamKind]string{syntax.TypeVarTuple: "*", syntax.ParamSpec: "**"}

// lazy makes a function without parameters that evaluates a type.
func (b *builder) lazy(node syntax.Node, kind scope.Kind, name string, value syntax.Expr, dst ir.Reg) ir.Reg {
	inside := b.Scopes.Of(node, kind)
	code := b.nested(node, inside, ir.Lambda, name, ir.Signature{}, func(inner *builder) {
		inner.exit(byReturn, inner.typeExpression(value))
	})
	return b.makeFunction(code, inside, dst)
}

func (b *builder) typeAlias(s *syntax.TypeAlias) {
	alias := b.temp()
	b.generic(s, s.TypeParams, func([]ir.Reg) {
		b.runtime(ir.TypeAlias, alias, b.str(s.Name.ID), b.lazy(s, scope.TypeAlias, s.Name.ID, s.Value, alias))
	})
	b.store(s.Name.ID, alias)
}
