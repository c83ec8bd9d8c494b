package reflection

import (
	"slices"

	"pinaka-go/explore/internal/object"
)

// The models of icontract and deal match a condition's parameters with a function's, as the libraries do with `inspect`.

// inspected returns the function behind a callable, and how many of its parameters are bound already.
func inspected(v object.Value) (f *object.Function, bound int) {
	if method, ok := v.(*object.Method); ok {
		v, bound = method.Function, 1
	}
	f, ok := v.(*object.Function)
	if !ok || f.Code.IsInC() {
		object.NotModelled("the signature of a %s", v.Type().Name)
	}
	if f.Code.IsAsync {
		object.NotModelled("a contract decorator on an async function")
	}
	return f, min(bound, f.Code.Signature.Positional)
}

// inSourceOrder moves what stands for *args from its register's place to before the keyword-only parameters.
func inSourceOrder(f *object.Function, values []object.Value) []object.Value {
	s := f.Code.Signature
	if named := s.Positional + s.KeywordOnly; s.VarArgs {
		return slices.Concat(values[:s.Positional], values[named:named+1], values[s.Positional:named], values[named+1:])
	}
	return values
}

// parametersOf gives the name of each parameter, with its default or MISSING.
func parametersOf(_ *object.Context, args []object.Value) object.Value {
	f, bound := inspected(args[0])
	pairs := make([]object.Value, f.Code.Signature.Count())
	for at := range pairs {
		pairs[at] = object.NewTuple(object.NewStr(f.Code.Variables[at]), object.OrMissing(f.Default(at)))
	}
	return object.NewTuple(inSourceOrder(f, pairs)[bound:]...)
}

// bindArguments gives the value that a call would give to each of those parameters.
func bindArguments(c *object.Context, args []object.Value) object.Value {
	f, bound := inspected(args[0])
	names, named := object.Operand[*object.Dict](args[2]).Named(c)
	values := make([]object.Value, f.Code.Signature.Count())
	f.Bind(c, values, slices.Concat(slices.Repeat([]object.Value{object.None}, bound), object.Operand[*object.Tuple](args[1]).Items(c), named), names)
	return object.NewTuple(inSourceOrder(f, values)[bound:]...)
}

func installParameters(r *object.Registry) {
	r.Intrinsics(object.Natives{
		"parameters_of(function)":                  parametersOf,
		"bind_arguments(function, args, keywords)": bindArguments,
		"is_generator_function(function)": func(_ *object.Context, args []object.Value) object.Value {
			f, _ := inspected(args[0])
			return object.Bool(f.Code.IsGenerator)
		},
	})
}
