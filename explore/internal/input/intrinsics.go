package input

import (
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// Intrinsics returns the functions of `_pinaka` that this package implements; see object.Context.Extend.
func Intrinsics() map[string]object.NativeFunc {
	return map[string]object.NativeFunc{
		"inputs_untouched()":           inputsUntouched,
		"some_json(text)":              someJSON,
		"unrecorded_draw()":            unrecordedDraw,
		"tells_subclass(value, state)": tellsSubclass,
		"is_of_stand_in(state)":        isOfStandIn,
		"tell_from_int(value)": func(c *object.Context, args []object.Value) object.Value {
			c.UsedAsFloat(args[0])
			return object.None
		},
		"tested_instance(value, classes)": func(c *object.Context, args []object.Value) object.Value {
			if c.Tests != nil {
				c.Tests.TestedInstance(args[0], args[1])
			}
			return object.None
		},
	}
}

// inputsUntouched reports whether the path has made input objects, and has changed none.
func inputsUntouched(c *object.Context, _ []object.Value) object.Value {
	r := recordOf(c.Heap)
	for _, v := range r.Objects() {
		if _, mutable := v.(object.Mutable); !mutable || c.IsChanged(v) {
			return object.False
		}
	}
	return object.Bool(r.met != nil && (c.Tests == nil || !Tests(c).hasBuilt))
}

// unrecordedDraw is a random int that no counterexample can replay.
func unrecordedDraw(c *object.Context, _ []object.Value) object.Value {
	return object.IntOf(c.Terms.Apply(c.Arbitrary(term.Symbol{Sort: term.Int}, "a random generator with a seed or a state of its own")))
}
