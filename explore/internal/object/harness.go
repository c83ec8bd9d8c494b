package object

import (
	"cmp"

	"pinaka-go/explore/prelude"
)

// plainSpelling turns ESBMC's name for a builtin into ours, and leaves any other name as it is.
func plainSpelling(name string) string { return cmp.Or(prelude.Harness[name], name) }

func init() {
	assume := Natives{"assume(condition)": func(c *Context, args []Value) Value {
		truth := Truth(c, args[0])
		if !IsBool(truth) {
			return c.Defer("assume_truth", args[0])
		}
		if c.Sealed && c.Known(truth) != True {
			return NotModelled("an assumption that may end the run")
		}
		if c.Exact { // the inputs that are excluded get a path of their own
			truth = Bool(c.Holds(truth))
		}
		c.Assume(c.BoolTerm(truth))
		return None
	}}
	defineBuiltins(assume)
	defineIntrinsics(assume)
}
