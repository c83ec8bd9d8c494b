package object

import "slices"

// constructorName is the name under which a native class defines its constructor.
const constructorName = "new"

// Invoke calls anything but a *Function, which only the machine can run.
func Invoke(c *Context, callee Value, args []Value, keywords []string) Value {
	switch f := callee.(type) {
	case *Native:
		return f.call(c, args, keywords)
	case *Method:
		return forward(c, f.Function, prepend(f.Self, args), keywords)
	case *builtinMethod:
		if f.owner == FloatType && len(args) > 0 && (!IsDunder(f.name) || c.userTests()) {
			c.UsedAsFloat(args[0]) // the call may be unbound, as in float.hex(x), and then takes no int
		}
		return f.call(c, args, keywords)
	case *StaticMethod:
		return forward(c, f.Function, args, keywords)
	case *Type:
		if f.meta == nil {
			return construct(c, f, args, keywords)
		}
	}
	method := callee.Type().Lookup(c, "__call__")
	if method == nil {
		return c.RaiseVerbatim(TypeError, "'%s' object is not callable", callee.Type())
	}
	return callSpecial(c, method, callee, args, keywords)
}

func (f *builtinMethod) call(c *Context, args []Value, keywords []string) Value {
	if len(args) == len(keywords) || !args[0].Type().IsSubclass(f.owner) {
		return c.Raise(TypeError, "descriptor '%s' needs a '%s' object", f.name, f.owner.Name)
	}
	if _, wrapped := args[0].(*Instance); wrapped && f.unwraps {
		args = prepend(Plain(args[0]), args[1:])
	}
	return forward(c, f.function, args, keywords)
}

// Borrows reports whether a call is sure to be done with its slice of arguments once it has begun,
// so that the caller may use the slice again.
func Borrows(callee Value, args []Value) bool {
	switch f := callee.(type) {
	case *Function:
		return true
	case *Type:
		return !f.native && f.meta == nil || f == TypeType && len(args) == 1 || f == RangeType
	case *Native:
		return f.borrows
	case *builtinMethod:
		return Borrows(f.function, args)
	}
	return false
}

func forward(c *Context, callee Value, args []Value, keywords []string) Value {
	switch f := callee.(type) {
	case *Native:
		return f.call(c, args, keywords)
	case *builtinMethod:
		return f.call(c, args, keywords)
	}
	return &TailCall{Function: callee, Args: args, Keywords: keywords}
}

func prepend(first Value, rest []Value) []Value {
	all := make([]Value, 1+len(rest))
	all[0] = first
	copy(all[1:], rest)
	return all
}

// callSpecial calls a method that was looked up in self's class.
func callSpecial(c *Context, method, self Value, args []Value, keywords []string) Value {
	switch method := method.(type) {
	case *Function:
		if !method.Code.isBuiltin {
			return forward(c, method, prepend(self, args), keywords)
		}
	case *builtinMethod:
		return forward(c, method, prepend(self, args), keywords)
	}
	return &TailCall{
		Function: c.Helper("call_descriptor"),
		Args:     slices.Concat([]Value{method, self}, args),
		Keywords: keywords,
	}
}

// special calls a special method of self, or returns nil if its class has none.
// A class that sets one to None refuses the operation.
func special(c *Context, self Value, name string, args ...Value) Value {
	method := self.Type().Lookup(c, name)
	switch method {
	case nil:
		return nil
	case None:
		if name == "__hash__" {
			return c.Raise(TypeError, "unhashable type: '%s'", self.Type().Name)
		}
		return c.Raise(TypeError, "%s.%s is None", self.Type().Name, name)
	}
	return callSpecial(c, method, self, args, nil)
}

// construct is type.__call__.
func construct(c *Context, class *Type, args []Value, keywords []string) Value {
	if class == TypeType && len(args) == 1 && len(keywords) == 0 {
		return classOf(c, args)
	}
	if class.native && (class.payload != nil || class == TypeType) {
		constructor := c.nativeMethod(class, constructorName)
		if constructor == nil {
			return NotModelled("%s()", class.Name)
		}
		return forward(c, constructor, args, keywords)
	}
	switch allocator := class.Lookup(c, "__new__"); {
	case c.refusesCall(class):
		return c.Raise(TypeError, "cannot create '%s' instances", class.Name)
	case allocator == ObjectType.Own(c, "__new__"):
		if init, ok := class.Lookup(c, "__init__").(*Function); ok {
			self := allocate(c, class)
			call := &c.caches.construction
			*call = TailCall{Function: init, Args: append(append(call.Args[:0], self), args...), Keywords: keywords, Constructed: self}
			return call
		}
	case class.native && len(keywords) == 0 && class.IsSubclass(BaseException) && !class.IsSubclass(BaseExceptionGroup) &&
		(len(args) < 2 || !class.IsSubclass(OSError)) && !class.IsSubclass(UnicodeError):
		class.requirePlainArguments(len(args))
		return c.NewException(class, args...)
	}
	return &TailCall{Function: c.Helper("construct"), Args: prepend(class, args), Keywords: keywords}
}

// spread is the call function(*positional, **keywords).
func spread(c *Context, function, positional, keywords Value) Value {
	args, named := Operand[*Tuple](positional), attributes{}
	if keywords != None {
		named = Operand[*Dict](keywords).attributes(c)
	}
	f, ok := function.(*Function)
	if ok && args.view != nil && f.Code.Signature.VarArgs && f.Code.Contract == nil &&
		!c.Holds(c.Less(args.length(c), Int(f.Code.Signature.Positional))) {
		return spreadAnyNumber(c, f, args, named)
	}
	return &TailCall{Function: function, Args: slices.Concat(args.Items(c), named.values), Keywords: named.names}
}

// spreadAnyNumber gives f's starred parameter what its others leave of args, with no path for each length.
func spreadAnyNumber(c *Context, f *Function, args *Tuple, named attributes) Value {
	signature := f.Code.Signature
	leading, registers := make([]Value, signature.Positional), make([]Value, signature.Count())
	for i := range leading {
		leading[i] = args.at(c, Int(i))
	}
	f.Bind(c, registers, append(leading, named.values...), named.names)
	rest := c.spanOf(Int(len(leading)), c.Subtract(args.length(c), Int(len(leading))))
	registers[signature.Positional+signature.KeywordOnly] = wrapTuple(args.slice(c, rest))
	return &TailCall{Function: f, Args: registers, Bound: true}
}

func isCallable(c *Context, v Value) bool {
	switch v.(type) {
	case *Function, *Native, *Method, *builtinMethod, *StaticMethod, *Type:
		return true
	}
	return v.Type().Lookup(c, "__call__") != nil
}

func init() {
	defineIntrinsics(Natives{
		"call_spread(function, args, keywords)": func(c *Context, args []Value) Value {
			return spread(c, args[0], args[1], args[2])
		},
		"call_bound(function, values)": func(c *Context, args []Value) Value {
			return &TailCall{Function: args[0], Args: Operand[*Tuple](args[1]).Items(c), Bound: true}
		},
		"call_special(self, name, *args)": func(c *Context, args []Value) Value {
			return OrMissing(special(c, args[0], Operand[*Str](args[1]).Name(), args[2:]...))
		},
		"construct_plainly(cls, args, keywords)": func(c *Context, args []Value) Value {
			call := spread(c, args[0], args[1], args[2]).(*TailCall)
			return construct(c, Operand[*Type](args[0]), call.Args, call.Keywords)
		},
	})
	defineBuiltins(Natives{
		"callable(obj)": func(c *Context, args []Value) Value {
			if c.userTests() {
				c.Tests.TestedInstance(args[0], FunctionType)
			}
			return Bool(isCallable(c, args[0]))
		},
	})
}
