package object

// These intrinsics serve _pinaka/observe.py, which compares what two versions of a function did.
func init() {
	defineIntrinsics(natives{
		"is_uniform(sequence)": func(c *Context, args []Value) Value {
			view := c.sequenceIn(args[0]).view
			return Bool(view != nil && view.Uniform() != nil)
		},
		"is_library_class(cls)": func(_ *Context, args []Value) Value { return Bool(args[0].(*Type).library) },
		"inputs_untouched()": func(c *Context, _ []Value) Value {
			for met := c.Heap.met; met != nil; met = met.earlier {
				if _, mutable := met.object.(Mutable); !mutable || c.isChanged(met.object) {
					return False
				}
			}
			return Bool(c.Heap.met != nil)
		},
	})
}
