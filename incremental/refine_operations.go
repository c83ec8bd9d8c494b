package incremental

import (
	"slices"
	"sort"

	"pinaka-go/incremental/internal/encode"
	"pinaka-go/incremental/internal/theory"
	"pinaka-go/incremental/term"
)

// refinementLemmas returns lemmas about an operation near the point where Z3 got it wrong. It also pins
// the operands, so that the next model tends to stay where the lemmas are exact.
func (r *refinement) refinementLemmas(atom *term.Term) []*term.Term {
	if len(atom.Args()) == 0 {
		return nil
	}
	point := make([]*term.Term, len(atom.Args()))
	var pins []*term.Term
	for i, arg := range atom.Args() {
		value := r.actual.Eval(arg)
		if !theory.Manageable(value) {
			return nil
		}
		point[i] = r.terms.Const(value)
		pins = append(pins, r.lemmas.Identical(arg, point[i]))
	}
	lemmas := r.lemmas.Near(atom, point, r.proposed[atom])
	pin := r.terms.And(pins...)
	value, last := r.actual.Eval(atom), atom.Args()[len(pins)-1]
	if theory.Manageable(value) {
		lemmas = append(lemmas, r.terms.Implies(pin, r.lemmas.Identical(r.lemmas.Barrier(atom), r.terms.Const(value))))
	}
	switch symbol := atom.Symbol(); {
	case theory.IsTabulated(atom):
		return slices.Concat(lemmas, r.tableLemmas(atom), r.define(atom))
	case symbol != nil && symbol.Definition != nil:
		if _, easy := symbol.Easy.Hi(); !easy {
			r.pins = append(r.pins, pin)
		}
		return append(lemmas, r.define(atom)...)
	case atom.Op() == term.OpMul:
		pin = pins[r.round%2] // One factor is enough to make a product linear.
	case !theory.Manageable(value) && last.Sort() == term.Int:
		pin = r.terms.Le(r.terms.Abs(last), r.terms.Int(64)) // It is likely an exponent.
	}
	preimages := r.preimages(atom, point)
	if theory.IsMonotone(atom) && len(preimages) > 0 && r.round%3 != 0 {
		// Its lemmas leave some slack, so only an assumption brings Z3 to where the wanted value is reached.
		pin = r.terms.Bool(true)
		for i, arg := range atom.Args() {
			pin = r.terms.And(pin, r.lemmas.Identical(arg, preimages[len(preimages)-1-r.round%len(preimages)][i]))
		}
	}
	r.pins = append(r.pins, pin)
	for _, other := range append(r.boxVertices(atom), preimages...) {
		lemmas = append(lemmas, r.lemmas.Near(atom, other, term.Value{})...)
	}
	return slices.Concat(lemmas, r.caseSplits(atom), r.residues(atom), r.monotonicity(atom))
}

// tableLemmas returns the parts of a function's table that bear on what Z3 has proposed for it.
func (r *refinement) tableLemmas(app *term.Term) (lemmas []*term.Term) {
	x := app.Args()[0]
	resultOf := func(app *term.Term) int64 {
		k, _ := r.proposed[app].Num().Int64()
		return k
	}
	for _, argument := range [...]term.Value{r.actual.Eval(x), r.proposedValue(x)} {
		if k, ok := argument.Int64(); ok && app.Symbol().Pieces().Domain().Contains(argument.Num()) {
			lemmas = append(lemmas, r.lemmas.Piece(app, k))
		}
	}
	for _, other := range r.session.atoms {
		if other != app && theory.IsTabulated(other) && other.Args()[0] == x {
			lemmas = append(lemmas, r.lemmas.Exclusion(app, resultOf(app), other, resultOf(other)))
		}
	}
	return append(lemmas, r.lemmas.Preimage(app, resultOf(app), resultOf(app)))
}

// define returns the definition of an external function, unless there is still hope of a model
// in which its argument is an easy one.
func (r *refinement) define(app *term.Term) []*term.Term {
	const patience = branchRounds // so that no branch leaves a whole table to its descendants
	symbol := app.Symbol()
	if hi, bounded := symbol.Easy.Hi(); bounded {
		if r.steps < solveSteps && r.isAboutSequencesAlone() {
			return nil // the search for a witness finds the models
		}
		for _, other := range r.session.atoms {
			if other.Symbol() == symbol {
				r.pins = append(r.pins, r.terms.Le(other.Args()[0], r.terms.Int(hi)))
			}
		}
		if r.round < patience {
			return nil
		}
	}
	if symbol.Definition == nil {
		return nil
	}
	return []*term.Term{symbol.Definition(r.terms, app)}
}

// caseSplits returns lemmas for every value of an operand that has few, which decide the atom outright.
func (r *refinement) caseSplits(atom *term.Term) []*term.Term {
	const maxCases = 64
	if theory.FeaturesOfRoot(atom)&theory.Nonlinear == 0 || r.round == 0 {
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
			lemmas = append(lemmas, r.lemmas.Specialized(atom, i, r.terms.Int(lo+k)))
		}
		return lemmas
	}
	return nil
}

// monotonicity returns lemmas that relate the atom to the latest others of its operation.
func (r *refinement) monotonicity(atom *term.Term) []*term.Term {
	const maxPartners = 4
	var lemmas []*term.Term
	atoms, partners := r.session.atoms, 0
	for i := len(atoms) - 1; i >= 0 && partners < maxPartners; i-- {
		if other := atoms[i]; other != atom && other.Op() == atom.Op() {
			if found := append(r.lemmas.Between(atom, other), r.lemmas.Between(other, atom)...); len(found) > 0 {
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
			lemmas = append(lemmas, r.lemmas.Residues(atom, k)...)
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
	if theory.FeaturesOfRoot(atom) != theory.Floating && !theory.IsMonotone(atom) || moving.Sort() != term.Float || atom.Op() == term.OpFmod {
		return nil
	}
	at := func(ordinal int64) (values []term.Value) {
		for i, arg := range args {
			if values = append(values, point[i].Value()); arg == moving {
				values[i] = term.FloatValue(encode.FloatOfOrdinal(ordinal))
			}
		}
		return values
	}
	var points [][]*term.Term
	for _, ordinal := range crossings(r.proposed[atom], func(ordinal int64) term.Value {
		values := at(ordinal)
		return theory.Compute(atom, values[0], values[len(values)-1])
	}) {
		var constants []*term.Term
		for _, value := range at(ordinal) {
			constants = append(constants, r.terms.Const(value))
		}
		points = append(points, constants)
	}
	return points
}

// crossings returns the ordinals of the finite floats next to where f reaches and passes a target.
// f is taken to be monotone on each side of 0.
func crossings(target term.Value, f func(ordinal int64) term.Value) (ordinals []int64) {
	less := func(a, b term.Value) bool {
		if a.Sort() == term.Int {
			return a.Num().Less(b.Num())
		}
		return a.Float() < b.Float()
	}
	for _, start := range [...]int64{-encode.InfinityOrdinal, 0} {
		for _, side := range [...]func(term.Value) bool{
			func(v term.Value) bool { return less(v, target) },
			func(v term.Value) bool { return less(target, v) },
		} {
			first := side(f(start))
			if first != side(f(start+encode.InfinityOrdinal-1)) {
				ordinal := start + int64(sort.Search(encode.InfinityOrdinal, func(i int) bool { return side(f(start+int64(i))) != first }))
				ordinals = append(ordinals, ordinal-1, ordinal)
			}
		}
	}
	return ordinals
}
