package scope

import (
	"slices"

	"pinaka-go/frontend/syntax"
)

var futureFeatures = []string{
	"nested_scopes", "generators", "division", "absolute_import", "with_statement", "print_function",
	"unicode_literals", "barry_as_FLUFL", "generator_stop", "annotations",
}

// futures is what the `from __future__` imports that open a module ask for.
type futures struct {
	annotations bool
	last        int32 // the offset at which they end
}

func readFutures(module *syntax.Module, problems *refusal) futures {
	var found futures
	body := module.Body
	if Docstring(body) != nil {
		body = body[1:]
	}
	for _, statement := range body {
		from, ok := statement.(*syntax.ImportFrom)
		if !ok || !isFuture(from) {
			break
		}
		for _, alias := range from.Names {
			if !slices.Contains(futureFeatures, alias.Name) {
				problems.refuse(from, "future feature %s is not defined", alias.Name)
			}
			found.annotations = found.annotations || alias.Name == "annotations"
		}
		found.last = from.End
	}
	return found
}

func isFuture(from *syntax.ImportFrom) bool { return from.Module == "__future__" }
