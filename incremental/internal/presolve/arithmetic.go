package presolve

import (
	"math/big"

	"pinaka-go/incremental/term"
)

// narrowSum bounds each operand by the sum's bounds less those of the others.
func (f *Facts) narrowSum(n *node) {
	f.work += len(n.args) / 2
	after := append(f.suffixes[:0], term.Point(zero)) // after[j] bounds the last j operands
	for i := len(n.args) - 1; i > 0; i-- {
		after = append(after, after[len(after)-1].Add(n.args[i].bounds.Scale(n.coefs[i])))
	}
	f.suffixes = after
	rest := n.bounds.Add(term.Point(n.offset.Neg()))
	for i, arg := range n.args {
		f.narrowTo(arg, rest.Add(after[len(n.args)-1-i].Neg()).Unscale(n.coefs[i]))
		rest = rest.Add(arg.bounds.Scale(n.coefs[i]).Neg())
	}
	if c := n.class(); !c.modulus.Is(1) && len(n.args) <= 2 {
		f.narrowStrides(n, c.plus(one, class{zero, n.offset.Neg()}))
	}
	if k, pinned := n.bounds.Only(); pinned && len(n.args) > 1 {
		f.solveForNewest(n, k)
	}
}

// narrowStrides passes the class of a sum, less its offset, on to its operands.
func (f *Facts) narrowStrides(n *node, total class) {
	for i, arg := range n.args {
		rest := total
		if len(n.args) == 2 {
			rest = total.plus(n.coefs[1-i].Neg(), n.args[1-i].class())
		}
		if stride, possible := rest.over(n.coefs[i]); possible {
			f.narrow(arg, set{stride: stride})
		} else {
			f.conflict = true
		}
	}
}

// solveForNewest turns "the sum is k" into a replacement for its newest atom. As that is made of
// older atoms, replacing ends.
func (f *Facts) solveForNewest(n *node, k term.Num) {
	atom, coef := n.args[len(n.args)-1], n.coefs[len(n.args)-1]
	if atom.equal == nil && atom.op != term.OpSum && coef.Abs().Is(1) && len(n.args) <= maxSolved {
		f.save(atom)
		atom.equal = f.table.Sum(k.Mul(coef), []term.Num{coef.Neg(), one}, []*term.Term{n.term, atom.term})
	}
}

// maxSolved caps the atoms of an equation that is used to replace one of them.
const maxSolved = 8

func (f *Facts) narrowDivision(n *node) {
	k, ok := n.divisor()
	if !ok {
		return
	}
	a, c := n.args[0], n.class()
	if n.op == term.OpMod {
		f.narrow(a, set{stride: classOf(c.modulus.GCD(k), c.residue)})
		lo, hasLo := a.bounds.Min()
		if base := lo.Sub(lo.Mod(k)); hasLo && a.bounds.AllAtMost(base.Add(k).Sub(one)) {
			f.narrowTo(a, n.bounds.Add(term.Point(base)))
		}
		return
	}
	s := set{bounds: n.bounds.Scale(k).Add(term.Span(zero, k.Sub(one)))}
	if known := a.class(); known.modulus.Mod(k).Is(0) {
		s.stride = class{zero, known.residue.Mod(k)}.plus(k, c)
	}
	f.narrow(a, s)
}

// narrowFactor narrows a, where n is a * b.
func (f *Facts) narrowFactor(n, a, b *node) {
	if k, pinned := b.bounds.Only(); pinned && !k.Is(0) {
		f.narrowTo(a, n.bounds.Unscale(k))
		return
	}
	if !f.admits(n, term.IntValue(0)) {
		f.exclude(a, zero)
	}
	size, bounded := n.bounds.Join(n.bounds.Neg()).Max()
	if bounded && a == b {
		size = squareRoot(size)
	}
	if bounded && (a == b || !f.admits(b, term.IntValue(0))) {
		f.narrowTo(a, term.Span(size.Neg(), size))
	}
}

func (f *Facts) narrowAbs(n, a *node) {
	positive, negative := a.bounds.Meet(n.bounds), a.bounds.Meet(n.bounds.Neg())
	switch {
	case positive.IsEmpty():
		f.narrowTo(a, negative)
	case negative.IsEmpty():
		f.narrowTo(a, positive)
	default:
		f.narrowTo(a, positive.Join(negative))
	}
}

// narrowExtreme narrows a, where n is the min or max of a and b.
func (f *Facts) narrowExtreme(n, a, b *node) {
	switch {
	case f.disjoint(n, b):
		f.narrow(a, n.set)
	case n.op == term.OpMin:
		f.narrowTo(a, lowerHalf(n.bounds))
	default:
		f.narrowTo(a, lowerHalf(n.bounds.Neg()).Neg())
	}
}

// lowerHalf keeps only the lower bound.
func lowerHalf(v term.Interval) term.Interval { return v.Add(term.From(zero)) }

func squareRoot(k term.Num) term.Num { return term.BigNum(new(big.Int).Sqrt(k.Big())) }
