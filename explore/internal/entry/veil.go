package entry

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
)

// A parameter of a union type forks as it is made, so n optional ones give 2 ** n paths even if the code only stores them.
// A veiled one is opaque instead. That stands for any value, and cuts the first path that looks at it.

// Veil makes opaque each parameter that is a union of immutable values, but for those that are named. It returns
// what undoes that; or nil, having done nothing, if they have too few combinations to repay it.
func (p *Program) Veil(except []string) (lift func()) {
	const fewestCombinations = 256
	plain, veiled, combinations := p.Parameters, slices.Clone(p.Parameters), 1
	for at, parameter := range plain {
		if n := input.ImmutableCases(parameter.Shape); n > 1 && !slices.Contains(except, parameter.Name) {
			veiled[at].Shape, combinations = input.OpaqueShape(veilOf(parameter), ""), min(combinations*n, fewestCombinations)
		}
	}
	if combinations < fewestCombinations {
		return nil
	}
	p.Parameters = veiled
	return func() { p.Parameters = plain }
}

func veilOf(parameter Parameter) string { return "the veiled `" + parameter.Name + "`" }

// LookedAt returns the veiled parameter whose use has caused a cut, or "".
func (p *Program) LookedAt(cut object.Cut) string {
	if at := slices.IndexFunc(p.Parameters, func(parameter Parameter) bool { return strings.Contains(cut.Why, veilOf(parameter)) }); at >= 0 {
		return p.Parameters[at].Name
	}
	return ""
}
