// Package reflection lets the prelude take functions and modules apart. It is not API.
package reflection

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// Install adds the intrinsics that _pinaka/native/reflection.pyi declares.
func Install(r *object.Registry) {
	installParameters(r)
	r.Intrinsics(object.Natives{
		"python_version()": func(c *object.Context, _ []object.Value) object.Value { return object.Int(c.Version) },
		"builtin_named(name)": func(c *object.Context, args []object.Value) object.Value {
			return object.OrMissing(c.Builtin(nameIn(c, args[0])))
		},
		"cell_content(cell)": func(c *object.Context, args []object.Value) object.Value {
			return object.OrMissing(object.Operand[*object.Cell](args[0]).Get(c))
		},
		"global_of(module, name, is_expected=)": globalOf,
		"global_names(module)":                  globalNames,
		"set_global(module, name, value=)": func(c *object.Context, args []object.Value) object.Value {
			object.Operand[*object.Module](args[0]).Patch(c, nameIn(c, args[1]), args[2])
			return object.None
		},
		"written_names(cls)": func(_ *object.Context, args []object.Value) object.Value {
			return object.NamesTuple(object.Operand[*object.Type](args[0]).Written)
		},
		"defers_annotations(cls)": func(_ *object.Context, args []object.Value) object.Value {
			body := object.Operand[*object.Type](args[0]).Body()
			return object.Bool(body != nil && body.DefersAnnotations)
		},
		"module_of(definition)": moduleOf,
		"code_of(function)":     codeOf,
		"defaults_of(function)": defaultsOf,
		"annotations_of(function)": func(_ *object.Context, args []object.Value) object.Value {
			if f := realFunction(args[0]); f.Annotations != nil {
				return f.Annotations
			}
			return object.None
		},
		"attributes_of(function)": func(c *object.Context, args []object.Value) object.Value {
			var pairs []object.Value
			for _, part := range object.Attributes(c, realFunction(args[0])) {
				pairs = append(pairs, object.NewPair(object.NewStr(part.Name), part.Value))
			}
			return object.NewTuple(pairs...)
		},
	})
}

func nameIn(c *object.Context, v object.Value) string {
	return string(object.Operand[*object.Str](v).Concrete(c, "a symbolic name"))
}

// globalOf returns what a module holds under a name, or Missing. An opaque one may not exist, which only a caller who expects it can ignore.
func globalOf(c *object.Context, args []object.Value) object.Value {
	module, name := object.Operand[*object.Module](args[0]), nameIn(c, args[1])
	found := module.Get(c, name)
	if object.DeferredIn(found) != nil {
		return module.Settled(c, name, found)
	}
	if _, opaque := found.(*object.Opaque); opaque && args[2] != object.True {
		return object.NotModelled("globals()[%q]", name)
	}
	if found == nil && (object.IsDunder(name) && name != "__all__" && name != "__version__" || module.Get(c, object.UnknownNames) != nil) {
		return object.NotModelled("globals()[%q]", name)
	}
	return object.OrMissing(found)
}

// globalNames lists a module's globals in the order in which they were set. It is cut unless each of them is sure to exist.
func globalNames(c *object.Context, args []object.Value) object.Value {
	module := object.Operand[*object.Module](args[0])
	module.ReadsAll(c)
	names := module.Listed(c)
	if slices.ContainsFunc(names, func(name string) bool {
		opaque, ok := module.Get(c, name).(*object.Opaque)
		return name == object.UnknownNames || ok && opaque.Root != ""
	}) {
		return object.NotModelled("the listing of the globals of %s, some of which are not known,", module.Name)
	}
	return object.NamesTuple(names)
}

// realFunction cuts the path for a function that only stands in for CPython's.
func realFunction(v object.Value) *object.Function {
	f := object.Operand[*object.Function](v)
	if f.Code.Module.IsStandIn() {
		object.NotModelled("looking into the library's function %s", f.Code.Name)
	}
	return f
}

func moduleOf(_ *object.Context, args []object.Value) object.Value {
	class, isClass := args[0].(*object.Type)
	switch {
	case isClass && class.Body() != nil:
		return class.Body().Module
	case isClass, slices.Contains(realFunction(args[0]).Code.Variables, ".globals"):
		return object.NotModelled("the globals of what no file defines")
	}
	return realFunction(args[0]).Code.Module
}

// codeOf gives the name, the qualified name, the variables, the counts of the positional, positional-only and
// keyword-only parameters, the flags, and whether its annotations are deferred.
func codeOf(_ *object.Context, args []object.Value) object.Value {
	code := realFunction(args[0]).Code
	s := code.Signature
	return object.NewTuple(object.NewStr(code.Name), object.NewStr(code.QualifiedName), variablesOf(code.Function),
		object.Int(s.Positional), object.Int(s.PositionalOnly), object.Int(s.KeywordOnly), flagsOf(code.Function), object.Bool(code.DefersAnnotations))
}

// variablesOf gives co_varnames. The order of those that are no parameters is the compiler's, so they are opaque.
func variablesOf(code *ir.Function) object.Value {
	var items []object.Value
	for r, name := range code.Variables {
		isCell := func(in ir.Instr) bool { return in.Op == ir.NewCell && in.Dst == ir.Reg(r) }
		switch {
		case r < code.Signature.Count():
			items = append(items, object.NewStr(name))
		case !slices.Contains(code.Variables[:r], name) && !slices.Contains(code.Free, ir.Reg(r)) && !slices.ContainsFunc(code.Code, isCell):
			items = append(items, &object.Opaque{What: "the name of a local variable in co_varnames"})
		}
	}
	return object.NewTuple(items...)
}

// flagsOf gives those bits of co_flags that the inspect module of Python 3.12 has names for.
func flagsOf(code *ir.Function) (flags object.Int) {
	for bit, isSet := range map[object.Int]bool{
		0x1 | 0x2: true, 0x10: strings.Contains(code.QualifiedName, "<locals>"),
		0x4: code.Signature.VarArgs, 0x8: code.Signature.VarKeywords, 0x20: code.IsGenerator && !code.IsAsync,
		0x80: code.IsAsync && !code.IsGenerator, 0x200: code.IsAsync && code.IsGenerator,
	} {
		if isSet {
			flags |= bit
		}
	}
	return flags
}

// defaultsOf gives the tuple of the positional defaults, and the pairs of a keyword and its default.
func defaultsOf(_ *object.Context, args []object.Value) object.Value {
	f := realFunction(args[0])
	var pairs []object.Value
	for n := range f.Code.Signature.KeywordOnly {
		if at := f.Code.Signature.Positional + n; f.Default(at) != nil {
			pairs = append(pairs, object.NewPair(object.NewStr(f.Code.Variables[at]), f.Default(at)))
		}
	}
	return object.NewPair(object.NewTuple(slices.Clone(f.Defaults)...), object.NewTuple(pairs...))
}
