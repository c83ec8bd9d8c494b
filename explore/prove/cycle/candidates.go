package cycle

import (
	"math"
	"slices"

	"pinaka-go/incremental/term"
)

// candidates guesses facts about the symbols from their values in the samples, of which the first is
// the earliest. Those that say little to a reader come first.
func candidates(t *term.Table, symbols []*term.Term, samples []binding) []*term.Term {
	var particular, general []*term.Term
	bound := func(x *term.Term, zero *term.Term) {
		first := t.Substitute(x, samples[0])
		if first.IsConst() {
			particular = append(particular, t.Ge(x, first), t.Le(x, first))
		}
		general = append(general, t.Gt(x, zero), t.Lt(x, zero), t.Ge(x, zero), t.Le(x, zero))
	}
	ints := slices.DeleteFunc(slices.Clone(symbols), func(x *term.Term) bool { return x.Sort() != term.Int })
	const mostRelated = 8
	for i, x := range ints[:min(len(ints), mostRelated)] {
		for _, y := range ints[:i] {
			bound(t.Add(x, y), t.Int(0))
			bound(t.Sub(x, y), t.Int(0))
			particular = append(particular, residues(t, t.Sub(x, y), samples)...)
		}
	}
	for _, x := range symbols {
		if x.Sort() == term.Float {
			bound(x, t.Float(0))
			particular = append(particular, t.Lt(t.Abs(x), t.Float(math.Inf(1))))
		} else {
			particular = append(particular, residues(t, x, samples)...)
			general = append(general, t.Gt(x, t.Int(1)), t.Lt(x, t.Int(-1)))
			bound(x, t.Int(0))
		}
	}
	return append(particular, general...)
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
	for _, test := range tests {
		if atom, positive := test.Literal(); atom.Op() == term.OpEq && !positive {
			all = append(all, t.Lt(atom.Args()[0], atom.Args()[1]), t.Gt(atom.Args()[0], atom.Args()[1]))
		}
	}
	return append(all, tests...)
}
