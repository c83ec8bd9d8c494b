package object

import (
	"slices"
	"strings"
)

// HarnessNames lists the builtins that a harness may also import from `pinaka` or `esbmc`.
var HarnessNames = func() []string {
	names := []string{"invariant", "assume", "esbmc_assert", "__ESBMC_assert", "__ESBMC_assume", "__VERIFIER_assume"}
	for _, class := range []string{"int", "bool", "float", "str", "string", "list", "dict", "complex"} {
		names = append(names, "nondet_"+class, "__VERIFIER_nondet_"+class)
	}
	return names
}()

// plainSpelling turns ESBMC's name for an intrinsic into ours.
func plainSpelling(name string) string {
	switch {
	case name == "__ESBMC_assert" || name == "esbmc_assert":
		return "invariant"
	case strings.HasPrefix(name, "__") && slices.Contains(HarnessNames, name):
		return strings.TrimPrefix(strings.TrimPrefix(name, "__ESBMC_"), "__VERIFIER_")
	}
	return name
}

func init() {
	assume := Natives{"assume(condition)": func(c *Context, args []Value) Value {
		truth := Truth(c, args[0])
		if !isBool(truth) {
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
