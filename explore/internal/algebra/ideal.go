package algebra

import (
	"math/big"
	"slices"

	"pinaka-go/incremental/term"
)

// Ideal holds polynomials that are known to be 0. Its basis is completed by Buchberger's algorithm,
// within a budget, so it may miss a consequence and never claims a false one.
type Ideal struct {
	*ring
	basis   []polynomial // each with a leading coefficient of 1
	pending []polynomial
	budget  int // of steps of division
}

// NewIdeal returns what follows from some Int terms being 0.
func NewIdeal(terms *term.Table, zeros []*term.Term) *Ideal {
	id := newIdeal(newRing(terms))
	for _, zero := range zeros {
		id.pending = append(id.pending, id.expand(zero))
	}
	id.complete()
	return id
}

func newIdeal(r *ring) *Ideal { return &Ideal{ring: r, budget: 3000} }

// complete takes the pending polynomials into the basis, those of low degree first.
func (id *Ideal) complete() {
	const largestBasis, highestPair = 60, 6
	one, minusOne := big.NewRat(1, 1), big.NewRat(-1, 1)
	for id.budget > 0 && len(id.basis) < largestBasis {
		if id.pending = slices.DeleteFunc(id.pending, func(p polynomial) bool { return len(p) == 0 }); len(id.pending) == 0 {
			return
		}
		slices.SortStableFunc(id.pending, func(p, q polynomial) int { return p[0].compare(q[0].monomial) })
		p, steps := id.remainder(id.pending[0])
		if id.pending, id.budget = id.pending[1:], id.budget-steps; len(p) == 0 {
			continue
		}
		p = polynomial(nil).plus(summand{new(big.Rat).Inv(p[0].coefficient), ""}, p)
		id.basis = slices.DeleteFunc(id.basis, func(q polynomial) bool {
			ofQ, divides := q[0].over(p[0].monomial)
			ofP, _ := p[0].over(q[0].monomial)
			if sharesFactor := ofQ != q[0].monomial; divides || sharesFactor && len(ofP)+len(q[0].monomial) <= highestPair {
				id.pending = append(id.pending, polynomial(nil).plus(summand{one, ofQ}, p).plus(summand{minusOne, ofP}, q))
			}
			return divides
		})
		id.basis = append(id.basis, p)
	}
}

// remainder divides p by the basis, and counts the steps. The two differ by a member of the ideal.
func (id *Ideal) remainder(p polynomial) (rest polynomial, steps int) {
	const mostSteps = 1000
next:
	for len(p) > 0 && len(p) <= 2*mostSummands && steps < mostSteps {
		for _, q := range id.basis {
			if quotient, divides := p[0].over(q[0].monomial); divides {
				p, steps = p.plus(summand{new(big.Rat).Neg(p[0].coefficient), quotient}, q), steps+1
				continue next
			}
		}
		rest, p = append(rest, p[0]), p[1:]
	}
	return append(rest, p...), steps
}

// Lemmas equates each product within the terms with its normal form. Two polynomials that the
// equations make equal are then equal by linear reasoning, given the lemmas and the linear equations.
func (id *Ideal) Lemmas(within ...*term.Term) (lemmas []*term.Term) {
	k := id.terms
	equate := func(t *term.Term) {
		rest, _ := id.remainder(id.expand(t))
		normal, scale := id.multiple(rest)
		lemmas = append(lemmas, k.Eq(k.Scale(scale, t), normal))
	}
	term.Walk(func(t *term.Term) bool {
		if factorsOf(t) != nil && !t.IsOpen() {
			equate(t)
		}
		return true
	}, within...)
	if id.overflowed {
		return nil
	}
	return lemmas
}

// Contains reports whether an Int term was shown to be 0.
func (id *Ideal) Contains(t *term.Term) bool {
	rest, _ := id.remainder(id.expand(t))
	return len(rest) == 0 && !id.overflowed
}

// Divisions returns a - b * (a // b) - a % b, which is 0, for each division within the terms.
func Divisions(k *term.Table, within ...*term.Term) (zeros []*term.Term) {
	term.Walk(func(t *term.Term) bool {
		if isDivision(t) && !t.IsOpen() {
			a, b := t.Args()[0], t.Args()[1]
			zeros = append(zeros, k.Sub(a, k.Add(k.Mul(b, k.FloorDiv(a, b)), k.Mod(a, b))))
		}
		return true
	}, within...)
	return zeros
}
