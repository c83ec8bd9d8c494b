// Package algebra reasons about polynomial equations over the integers, which the solver sees only
// as products of which it knows a few bounds. It is not API.
//
// Fit guesses the equations that some points satisfy. An Ideal knows what follows from equations,
// by a Gröbner basis, and tells the solver in lemmas. Any term that is no sum or product is an
// indeterminate of its own.
package algebra

import (
	"cmp"
	"math/big"
	"slices"

	"pinaka-go/incremental/term"
)

// monomial has a byte for each factor, in falling order: the number of an indeterminate.
type monomial string

// compare is the graded lexicographic order.
func (m monomial) compare(other monomial) int {
	return cmp.Or(len(m)-len(other), cmp.Compare(m, other))
}

func (m monomial) times(other monomial) monomial {
	factors := []byte(m + other)
	slices.Sort(factors)
	slices.Reverse(factors)
	return monomial(factors)
}

// over returns the factors of m that the other lacks, and whether the other divides m.
func (m monomial) over(other monomial) (rest monomial, divides bool) {
	divides = true
	for len(m) > 0 && len(other) > 0 {
		switch {
		case m[0] == other[0]:
			m, other = m[1:], other[1:]
		case m[0] > other[0]:
			rest, m = rest+m[:1], m[1:]
		default:
			divides, other = false, other[1:]
		}
	}
	return rest + m, divides && len(other) == 0
}

type summand struct {
	coefficient *big.Rat // never 0, and never changed
	monomial
}

// polynomial has its summands in falling order. Nil is 0.
type polynomial []summand

func constant(n term.Num) polynomial {
	if n.Sign() == 0 {
		return nil
	}
	return polynomial{{new(big.Rat).SetInt(n.Big()), ""}}
}

// plus returns p + by*q.
func (p polynomial) plus(by summand, q polynomial) polynomial {
	sum := make(polynomial, 0, len(p)+len(q))
	for _, s := range q {
		next := summand{new(big.Rat).Mul(by.coefficient, s.coefficient), by.times(s.monomial)}
		for len(p) > 0 && p[0].compare(next.monomial) > 0 {
			sum, p = append(sum, p[0]), p[1:]
		}
		if len(p) > 0 && p[0].monomial == next.monomial {
			next.coefficient.Add(next.coefficient, p[0].coefficient)
			p = p[1:]
		}
		if next.coefficient.Sign() != 0 {
			sum = append(sum, next)
		}
	}
	return append(sum, p...)
}

func (p polynomial) times(q polynomial) (product polynomial) {
	for _, s := range p {
		product = product.plus(s, q)
	}
	return product
}

// ring turns terms into polynomials, and back.
type ring struct {
	terms          *term.Table
	indeterminates []*term.Term
	expanded       map[*term.Term]polynomial
	// overflowed says that there were too many indeterminates to tell apart, so nothing may be concluded.
	overflowed bool
}

const (
	mostSummands       = 200
	highestDegree      = 12
	mostIndeterminates = 256
)

func newRing(terms *term.Table) *ring {
	return &ring{terms: terms, expanded: map[*term.Term]polynomial{}}
}

// expand multiplies out an Int term.
func (r *ring) expand(t *term.Term) polynomial {
	p, known := r.expanded[t]
	if known {
		return p
	}
	if n, isConst := t.Num(); isConst {
		return constant(n)
	}
	if t.Op() == term.OpSum {
		p = constant(t.Offset())
		for at, atom := range t.Args() {
			p = p.plus(constant(t.Coefs()[at])[0], r.expand(atom))
		}
	} else if p = r.product(factorsOf(t)); p == nil {
		r.overflowed = r.overflowed || len(r.indeterminates) == mostIndeterminates
		p = polynomial{{big.NewRat(1, 1), monomial([]byte{byte(len(r.indeterminates))})}}
		r.indeterminates = append(r.indeterminates, t)
	}
	r.expanded[t] = p
	return p
}

// factorsOf returns those of a product, or of a power with a small exponent.
func factorsOf(t *term.Term) []*term.Term {
	if t.Op() == term.OpMul {
		return t.Args()
	}
	if t.Op() == term.OpPow {
		if n, ok := t.Args()[1].Int64(); ok && 0 < n && n <= highestDegree {
			return slices.Repeat(t.Args()[:1], int(n))
		}
	}
	return nil
}

// product returns nil if there are no factors, or if it is too large to be of use.
func (r *ring) product(factors []*term.Term) (p polynomial) {
	for at, factor := range factors {
		if q := r.expand(factor); at == 0 {
			p = q
		} else {
			p = p.times(q)
		}
		if len(p) == 0 || len(p) > mostSummands || len(p[0].monomial) > highestDegree {
			return nil
		}
	}
	return p
}

// multiple returns the least multiple of p that has integer coefficients, and which multiple it is.
func (r *ring) multiple(p polynomial) (*term.Term, term.Num) {
	k, scale := r.terms, term.N(1)
	for _, s := range p {
		below := term.BigNum(s.coefficient.Denom())
		scale = scale.Mul(below).Div(scale.GCD(below))
	}
	sum := k.Int(0)
	for _, s := range p {
		product := k.Int(1)
		for at := len(s.monomial) - 1; at >= 0; at-- {
			product = k.Mul(product, r.indeterminates[s.monomial[at]])
		}
		sum = k.Add(sum, k.Scale(term.BigNum(s.coefficient.Num()).Mul(scale).Div(term.BigNum(s.coefficient.Denom())), product))
	}
	return sum, scale
}

// HasProducts reports whether any of the terms multiplies two unknowns, or divides by one.
func HasProducts(terms ...*term.Term) (found bool) {
	term.Walk(func(t *term.Term) bool {
		found = found || factorsOf(t) != nil || isDivision(t) && !t.Args()[1].IsConst()
		return !found
	}, terms...)
	return found
}

func isDivision(t *term.Term) bool { return t.Op() == term.OpFloorDiv || t.Op() == term.OpMod }
