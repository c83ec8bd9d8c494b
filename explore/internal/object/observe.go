package object

import "fmt"

// These intrinsics serve _pinaka/observe.py, which compares what two versions of a function did.
func init() {
	defineIntrinsics(Natives{
		"is_uniform(sequence)": func(c *Context, args []Value) Value {
			view := c.SequenceIn(args[0]).view
			return Bool(view != nil && view.Uniform() != nil)
		},
		"is_stateless_class(cls)": func(_ *Context, args []Value) Value { return Bool(IsPlainBase(Operand[*Type](args[0]))) },
		"heeds_caller(value)":     func(c *Context, args []Value) Value { return Bool(c.heedsCaller(args[0])) },
		"model_name(value)":       func(c *Context, args []Value) Value { return NewStr(c.modelName(args[0])) },
		"takes_nothing(value)": func(_ *Context, args []Value) Value {
			f, ok := args[0].(*Function)
			return Bool(ok && !f.Code.Module.IsStandIn() && f.Code.Signature.Count() == 0)
		},
	})
}

// modelName tells apart the library's functions that hold no values, and the iterators whose class
// on CPython we do not know. It is empty for any other value.
func (c *Context) modelName(v Value) string {
	switch v := v.(type) {
	case *Native:
		if builtins[v.Name] == v {
			return v.Name
		}
	case *builtinMethod:
		return v.owner.Name + "." + v.name
	case *Function:
		if v.Code.Module.IsPrelude() && len(v.Closure) == 0 {
			return v.Code.Module.Name + "." + v.Code.QualifiedName
		}
	case *Generator:
		if v.StandsIn {
			return "a library's iterator " + v.State(c).maker()
		}
	case *SequenceIterator:
		return "an iterator over a " + v.source.Type().Name
	case *RangeIterator:
		return "an iterator over a range"
	case *DictIterator:
		return fmt.Sprintf("an iterator over %s (backward: %t)", dictViewTypes[v.part].Name, v.backward)
	case *SetIterator, *OpenSetIterator:
		return "an iterator over a set"
	case *Instance:
		if isStandIn(v) {
			return "a " + v.class.Name
		}
	}
	return ""
}

// maker names the function that a generator runs, if it has not ended.
func (s GeneratorState) maker() string {
	if frame, ok := s.Frame.(interface{ FunctionName() string }); ok {
		return frame.FunctionName()
	}
	return "that has ended"
}

// heedsCaller reports whether v is a generator that waits where it would use what is sent, or handle what is thrown.
func (c *Context) heedsCaller(v Value) bool {
	g, ok := v.(*Generator)
	if !ok || g.StandsIn || !g.State(c).Started || g.State(c).Frame == nil {
		return false
	}
	heeds, delegate := g.State(c).Frame.Heeds()
	return heeds || c.heedsCaller(delegate)
}

// IsOwn reports whether the context keeps an object for its own work, out of any program's reach.
func (c *Context) IsOwn(object Mutable) bool {
	for _, constant := range c.constants {
		if constant == object {
			return true
		}
	}
	return false
}
