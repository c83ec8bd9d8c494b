package prelude

import (
	"maps"
	"slices"
)

// HarnessModules are the names under which a harness may import its builtins.
var HarnessModules = []string{"pinaka", "esbmc"}

// Harness maps each builtin of a harness, in our spelling or ESBMC's, to our spelling of it. Tests hold
// the Python that defines these names to this list: builtins/harness.py, the replay's shim, and generated tests.
var Harness = func() map[string]string {
	names := map[string]string{
		"assume": "assume", "__ESBMC_assume": "assume", "__VERIFIER_assume": "assume",
		"invariant": "invariant", "__ESBMC_assert": "invariant", "esbmc_assert": "invariant",
		"nondet_unseen": "nondet_unseen",
	}
	for _, class := range []string{"int", "bool", "float", "str", "string", "list", "dict", "complex"} {
		name := "nondet_" + class
		names[name], names["__VERIFIER_"+name] = name, name
	}
	return names
}()

// HarnessNames returns the keys of Harness, sorted.
func HarnessNames() []string { return slices.Sorted(maps.Keys(Harness)) }
