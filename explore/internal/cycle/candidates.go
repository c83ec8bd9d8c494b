package cycle

import (
	"math"
	"slices"

	"pinaka-go/incremental/term"
)

// candidates guesses facts about each symbol from its values in the samples, of which the first is
// the earliest. Those that say little to a reader come first.
func candidates(t *term.Table, symbols []*term.Term, samples []binding) []*term.Term {
	var particular, general []*term.Term
	for _, x := range symbols {
		particular = append(particular, drifts(t, x, samples)...)
		if x.Sort() == term.Float {
			particular = append(particular, t.Lt(t.Abs(x), t.Float(math.Inf(1))))
			general = append(general, signs(t, x, t.Float(0))...)
		} else {
			particular = slices.Concat(particular, residues(t, x, samples), []*term.Term{t.Gt(x, t.Int(1)), t.Lt(x, t.Int(-1))})
			general = append(general, signs(t, x, t.Int(0))...)
		}
	}
	return append(particular, general...)
}

// relations does the same for the sums and differences of integers.
func relations(t *term.Table, symbols []*term.Term, samples []binding) []*term.Term {
	const mostRelated = 6
	var particular, general []*term.Term
	ints := slices.DeleteFunc(slices.Clone(symbols), func(x *term.Term) bool { return x.Sort() != term.Int })
	for i, x := range ints[:min(len(ints), mostRelated)] {
		for _, y := range ints[:i] {
			particular = slices.Concat(particular, ratios(t, x, y, samples[0]), ratios(t, y, x, samples[0]))
			for _, both := range []*term.Term{t.Add(x, y), t.Sub(x, y)} {
				particular = slices.Concat(particular, drifts(t, both, samples), residues(t, both, samples))
				general = append(general, signs(t, both, t.Int(0))...)
			}
		}
	}
	return append(particular, general...)
}

// ratios guesses that x / y stays on one side of its first value, rounded, as where both grow geometrically.
func ratios(t *term.Table, x, y *term.Term, first binding) (guesses []*term.Term) {
	const largest = 100
	a, knownA := t.Substitute(x, first).Num()
	b, knownB := t.Substitute(y, first).Num()
	if !knownA || !knownB || b.Sign() == 0 || a.Abs().Less(b.Abs()) {
		return nil
	}
	for _, ratio := range []term.Num{a.Div(b), a.CeilDiv(b)} {
		multiple := t.Scale(term.Between(-largest, largest).Clamp(ratio), y)
		guesses = append(guesses, t.Ge(x, multiple), t.Le(x, multiple))
	}
	return guesses
}

// drifts guesses that x stays on one side of its first value.
func drifts(t *term.Table, x *term.Term, samples []binding) []*term.Term {
	const longest = 64 // bits; larger numbers only slow the solver down
	first := t.Substitute(x, samples[0])
	if n, isInt := first.Num(); !first.IsConst() || isInt && n.BitLen() > longest {
		return nil
	}
	return []*term.Term{t.Ge(x, first), t.Le(x, first)}
}

func signs(t *term.Table, x, zero *term.Term) []*term.Term {
	return []*term.Term{t.Gt(x, zero), t.Lt(x, zero), t.Ge(x, zero), t.Le(x, zero)}
}

// residues guesses the remainder of x by the greatest number that divides all its changes.
func residues(t *term.Table, x *term.Term, samples []binding) []*term.Term {
	first, known := t.Substitute(x, samples[0]).Num()
	var modulus term.Num
	for _, sample := range samples[1:] {
		if value, ok := t.Substitute(x, sample).Num(); ok {
			modulus = modulus.GCD(value.Sub(first))
		}
	}
	const largest = 1 << 10
	if !known || modulus.Less(term.N(2)) || term.N(largest).Less(modulus) {
		return nil
	}
	return []*term.Term{t.Eq(t.Mod(x, t.Num(modulus)), t.Num(first.Mod(modulus)))}
}

// sides returns the tests, and for each that says "a != b" also "a < b" and "a > b".
func sides(t *term.Table, tests []*term.Term) (all []*term.Term) {
	all = slices.Clone(tests)
	for _, test := range tests {
		if atom, positive := test.Literal(); atom.Op() == term.OpEq && !positive {
			all = append(all, t.Lt(atom.Args()[0], atom.Args()[1]), t.Gt(atom.Args()[0], atom.Args()[1]))
		}
	}
	return all
}
