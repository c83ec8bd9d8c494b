package object

import "slices"

// The models of icontract and deal match a condition's parameters with a function's, as the libraries do with `inspect`.

// inspected returns the function behind a callable, and how many of its parameters are bound already.
func inspected(v Value) (f *Function, bound int) {
	if method, ok := v.(*Method); ok {
		v, bound = method.Function, 1
	}
	f, ok := v.(*Function)
	if !ok || f.Code.inC {
		NotModelled("the signature of a %s", v.Type().Name)
	}
	if f.Code.IsAsync {
		NotModelled("a contract decorator on an async function")
	}
	return f, min(bound, f.Code.Signature.Positional)
}

// inSourceOrder moves what stands for *args from its register's place to before the keyword-only parameters.
func (f *Function) inSourceOrder(values []Value) []Value {
	s := f.Code.Signature
	if named := s.Positional + s.KeywordOnly; s.VarArgs {
		return slices.Concat(values[:s.Positional], values[named:named+1], values[s.Positional:named], values[named+1:])
	}
	return values
}

// parametersOf gives the name of each parameter, with its default or MISSING.
func parametersOf(_ *Context, args []Value) Value {
	f, bound := inspected(args[0])
	pairs := make([]Value, f.Code.Signature.Count())
	for at := range pairs {
		pairs[at] = NewTuple(NewStr(f.Code.Variables[at]), OrMissing(f.Default(at)))
	}
	return NewTuple(f.inSourceOrder(pairs)[bound:]...)
}

// bindArguments gives the value that a call would give to each of those parameters.
func bindArguments(c *Context, args []Value) Value {
	f, bound := inspected(args[0])
	named, values := Operand[*Dict](args[2]).attributes(c), make([]Value, f.Code.Signature.Count())
	f.Bind(c, values, slices.Concat(slices.Repeat([]Value{None}, bound), Operand[*Tuple](args[1]).Items(c), named.values), named.names)
	return NewTuple(f.inSourceOrder(values)[bound:]...)
}

// HasAttribute reports whether that attribute has been set on a function.
func (f *Function) HasAttribute(c *Context, name string) bool { return f.read(c).get(name) != nil }

func init() {
	defineIntrinsics(Natives{
		"parameters_of(function)":                  parametersOf,
		"bind_arguments(function, args, keywords)": bindArguments,
		"is_generator_function(function)": func(_ *Context, args []Value) Value {
			f, _ := inspected(args[0])
			return Bool(f.Code.IsGenerator)
		},
	})
}
