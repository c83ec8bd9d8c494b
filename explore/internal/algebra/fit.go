package algebra

import (
	"math/big"
	"slices"

	"pinaka-go/incremental/term"
)

// The linear algebra is done modulo a prime, where numbers do not grow.
const prime = 1<<31 - 1

// Fit guesses equations up to some degree that hold at every point, which gives each variable a value.
// A later variable is expressed by the earlier ones. None of the equations follows from those before it.
//
// It is the algorithm of Buchberger and Möller: take the monomials in rising order, and see whether
// the values of each depend linearly on those of the earlier ones. An equation that merely fits too
// few points has large coefficients, and is left out.
func Fit(terms *term.Table, variables []*term.Term, points [][]term.Num, degree int) (equations []*term.Term) {
	const mostMonomials, mostEquations = 130, 12
	known := newIdeal(&ring{terms: terms, indeterminates: variables})
	columns := make([][]uint64, len(variables))
	for _, point := range points {
		for at, n := range point {
			residue, _ := n.Mod(term.N(prime)).Int64()
			columns[at] = append(columns[at], uint64(residue))
		}
	}
	var span echelon
	var leading []monomial
	for waiting := []monomial{""}; len(waiting) > 0 && len(span.monomials) < min(mostMonomials, len(points)-1) && len(equations) < mostEquations; {
		m := waiting[0]
		waiting = waiting[1:]
		if slices.ContainsFunc(leading, func(lead monomial) bool { _, divides := m.over(lead); return divides }) {
			continue
		}
		weights := span.add(m, valuesOf(m, columns, len(points)))
		if weights == nil {
			for at := 0; at < len(variables) && len(m) < degree; at++ {
				waiting = append(waiting, m.times(monomial([]byte{byte(at)})))
			}
			slices.SortFunc(waiting, monomial.compare)
			waiting = slices.Compact(waiting)
			continue
		}
		leading = append(leading, m)
		p := span.relation(m, weights)
		if rest, _ := known.remainder(p); len(rest) > 0 {
			zero, _ := known.multiple(p)
			equations, known.pending = append(equations, terms.Eq(zero, terms.Int(0))), append(known.pending, p)
			known.complete()
		}
	}
	return equations
}

func valuesOf(m monomial, columns [][]uint64, points int) []uint64 {
	values := slices.Repeat([]uint64{1}, points)
	for _, factor := range []byte(m) {
		for at, n := range columns[factor] {
			values[at] = values[at] * n % prime
		}
	}
	return values
}

// echelon holds the values of linearly independent monomials, in row echelon form.
type echelon struct {
	monomials []monomial
	rows      []row
}

// row is a combination of the monomials, by its weights, and its values, of which the pivot is 1.
type row struct {
	weights, values []uint64
	pivot           int
}

// add takes in a monomial. If its values depend on the others', it returns instead the weights of
// the combination that is 0, which end with its own 1.
func (e *echelon) add(m monomial, values []uint64) []uint64 {
	weights := append(make([]uint64, len(e.rows)), 1)
	for _, r := range e.rows {
		if n := values[r.pivot]; n != 0 {
			addMultiple(values, prime-n, r.values)
			addMultiple(weights, prime-n, r.weights)
		}
	}
	pivot := slices.IndexFunc(values, func(n uint64) bool { return n != 0 })
	if pivot < 0 {
		return weights
	}
	inverse := new(big.Int).ModInverse(new(big.Int).SetUint64(values[pivot]), big.NewInt(prime)).Uint64()
	scaled := row{make([]uint64, len(weights)), make([]uint64, len(values)), pivot}
	addMultiple(scaled.weights, inverse, weights)
	addMultiple(scaled.values, inverse, values)
	e.monomials, e.rows = append(e.monomials, m), append(e.rows, scaled)
	return nil
}

func addMultiple(to []uint64, times uint64, of []uint64) {
	for at, n := range of {
		to[at] = (to[at] + times*n) % prime
	}
}

// relation returns the polynomial with these weights, or nil unless they are all small fractions.
func (e *echelon) relation(lead monomial, weights []uint64) polynomial {
	const longest = 16
	p := polynomial{{big.NewRat(1, 1), lead}}
	for at, m := range slices.Backward(e.monomials) {
		if weights[at] == 0 {
			continue
		}
		coefficient := fraction(int64(weights[at]))
		if coefficient == nil || len(p) == longest {
			return nil
		}
		p = append(p, summand{coefficient, m})
	}
	return p
}

// fraction returns the small fraction that has a residue, or nil: rational reconstruction, by Euclid's algorithm.
func fraction(residue int64) *big.Rat {
	const largestNumerator, largestDenominator = 1 << 14, 1 << 8
	a, b, x, y := int64(prime), residue, int64(0), int64(1)
	for b > largestNumerator {
		a, b, x, y = b, a%b, y, x-a/b*y
	}
	if max(y, -y) > largestDenominator {
		return nil
	}
	return big.NewRat(b, y)
}
