package incremental

import (
	"slices"
	"sort"

	"pinaka-go/incremental/term"
)

// corrections returns lemmas about an operation near the point where Z3 got it wrong.
func (r *refinement) corrections(atom *term.Term) []*term.Term {
	if len(atom.Args()) == 0 {
		return nil
	}
	point := make([]*term.Term, len(atom.Args()))
	var pins []*term.Term
	for i, arg := range atom.Args() {
		value := r.actual.Eval(arg)
		if !manageable(value) {
			return nil
		}
		point[i] = r.terms.Const(value)
		pins = append(pins, r.lemmas.identical(arg, point[i]))
	}
	lemmas := r.lemmas.near(atom, point, r.proposed[atom])
	wish := r.terms.And(pins...)
	value, last := r.actual.Eval(atom), atom.Args()[len(pins)-1]
	if manageable(value) {
		lemmas = append(lemmas, r.terms.Implies(wish, r.lemmas.identical(r.lemmas.veiled(atom), r.terms.Const(value))))
	}
	switch symbol := atom.Symbol(); {
	case symbol != nil && symbol.Definition != nil:
		if _, easy := symbol.Easy.Hi(); !easy {
			r.pins = append(r.pins, wish)
		}
		return append(lemmas, r.define(atom)...)
	case atom.Op() == term.OpMul:
		wish = pins[r.round%2] // One factor is enough to make a product linear.
	case !manageable(value) && last.Sort() == term.Int:
		wish = r.terms.Le(r.terms.Abs(last), r.terms.Int(64)) // It is likely an exponent.
	}
	preimages := r.preimages(atom, point)
	if isMonotone(atom) && len(preimages) > 0 && r.round%3 != 0 {
		// Its lemmas leave some slack, so only a wish brings Z3 to where the wanted value is reached.
		wish = r.terms.Bool(true)
		for i, arg := range atom.Args() {
			wish = r.terms.And(wish, r.lemmas.identical(arg, preimages[len(preimages)-1-r.round%len(preimages)][i]))
		}
	}
	r.pins = append(r.pins, wish)
	for _, other := range append(r.corners(atom), preimages...) {
		lemmas = append(lemmas, r.lemmas.near(atom, other, term.Value{})...)
	}
	return slices.Concat(lemmas, r.splits(atom), r.residues(atom), r.pairs(atom))
}

// define returns the definition of an external function, unless there is still hope of a model
// in which its argument is an easy one.
func (r *refinement) define(app *term.Term) []*term.Term {
	const patience = 2
	symbol := app.Symbol()
	if hi, bounded := symbol.Easy.Hi(); bounded {
		for _, other := range r.session.atoms {
			if other.Symbol() == symbol {
				r.pins = append(r.pins, r.terms.Le(other.Args()[0], r.terms.Int(hi)))
			}
		}
		if r.round < patience {
			return nil
		}
	}
	return []*term.Term{symbol.Definition(r.terms, app)}
}

// manageable reports whether a value is known, and short enough to put in a lemma.
func manageable(v term.Value) bool { return v.Known() && v.Num().BitLen() <= 4*maxExponent }

// splits returns lemmas for every value of an operand that has few, which decide the atom outright.
func (r *refinement) splits(atom *term.Term) []*term.Term {
	const maxCases = 64
	if featuresOfRoot(atom)&nonlinear == 0 || r.round == 0 {
		return nil
	}
	args := atom.Args()
	for i := len(args) - 1; i >= 0; i-- {
		bounds := r.Bounds(r.path, args[i])
		lo, hasLo := bounds.Lo()
		hi, hasHi := bounds.Hi()
		if args[i].IsConst() || !hasLo || !hasHi || uint64(hi-lo) > maxCases || i == 0 && atom.Op() != term.OpMul {
			continue
		}
		var lemmas []*term.Term
		for k := range hi - lo + 1 {
			lemmas = append(lemmas, r.lemmas.specialized(atom, i, r.terms.Int(lo+k)))
		}
		return lemmas
	}
	return nil
}

// pairs returns lemmas that relate the atom to the latest others of its operation.
func (r *refinement) pairs(atom *term.Term) []*term.Term {
	const maxPartners = 4
	var lemmas []*term.Term
	atoms, partners := r.session.atoms, 0
	for i := len(atoms) - 1; i >= 0 && partners < maxPartners; i-- {
		if other := atoms[i]; other != atom && other.Op() == atom.Op() {
			if found := append(r.lemmas.between(atom, other), r.lemmas.between(other, atom)...); len(found) > 0 {
				lemmas, partners = append(lemmas, found...), partners+1
			}
		}
	}
	return lemmas
}

// residues returns lemmas for a product of which the path takes a small remainder or quotient.
func (r *refinement) residues(atom *term.Term) []*term.Term {
	const maxModulus = 16
	if atom.Op() != term.OpMul || r.round == 0 {
		return nil
	}
	var lemmas []*term.Term
	for _, t := range r.session.introduced.order {
		if t.Op() != term.OpMod && t.Op() != term.OpFloorDiv {
			continue
		}
		dividend := t.Args()[0]
		k, ok := t.Args()[1].Int64()
		if ok && 1 < k && k <= maxModulus && (dividend == atom || slices.Contains(dividend.Args(), atom)) {
			lemmas = append(lemmas, r.lemmas.residues(atom, k)...)
		}
	}
	return lemmas
}

// preimages returns the points on both sides of where a float operation reaches and passes the value
// that Z3 wants of it, as one operand moves away from point. Lemmas there invert the operation.
func (r *refinement) preimages(atom *term.Term, point []*term.Term) [][]*term.Term {
	args := atom.Args()
	moving := args[r.round%len(args)]
	if moving.IsConst() {
		moving = args[(r.round+1)%len(args)]
	}
	if featuresOfRoot(atom) != floating && !isMonotone(atom) || moving.Sort() != term.Float || atom.Op() == term.OpFmod {
		return nil
	}
	at := func(rank int64) (values []term.Value) {
		for i, arg := range args {
			if values = append(values, point[i].Value()); arg == moving {
				values[i] = term.FloatValue(floatOfRank(rank))
			}
		}
		return values
	}
	var points [][]*term.Term
	for _, rank := range crossings(r.proposed[atom], func(rank int64) term.Value {
		values := at(rank)
		return compute(atom, values[0], values[len(values)-1])
	}) {
		var constants []*term.Term
		for _, value := range at(rank) {
			constants = append(constants, r.terms.Const(value))
		}
		points = append(points, constants)
	}
	return points
}

// crossings returns the ranks of the finite floats next to where f reaches and passes a target.
// f is taken to be monotone on each side of 0.
func crossings(target term.Value, f func(rank int64) term.Value) (ranks []int64) {
	less := func(a, b term.Value) bool {
		if a.Sort() == term.Int {
			return a.Num().Less(b.Num())
		}
		return a.Float() < b.Float()
	}
	for _, start := range [...]int64{-infinityRank, 0} {
		for _, side := range [...]func(term.Value) bool{
			func(v term.Value) bool { return less(v, target) },
			func(v term.Value) bool { return less(target, v) },
		} {
			first := side(f(start))
			if first != side(f(start+infinityRank-1)) {
				rank := start + int64(sort.Search(infinityRank, func(i int) bool { return side(f(start+int64(i))) != first }))
				ranks = append(ranks, rank-1, rank)
			}
		}
	}
	return ranks
}
