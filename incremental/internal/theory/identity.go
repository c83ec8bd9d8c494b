package theory

import (
	"cmp"
	"math/bits"
	"slices"

	"pinaka-go/incremental/term"
)

// Identity equates t with a normal form that other ways of writing it share, and so proves what no
// number of lemmas about single points could. It is the constant true if t has no other form.
func (l Lemmas) Identity(t *term.Term) *term.Term {
	switch t.Op() {
	case term.OpBitAnd:
		return l.Eq(t, l.sumOfConjunctions(t))
	case term.OpMod:
		return l.Eq(t, l.plainRemainder(t))
	default:
		return l.Bool(true)
	}
}

// sumOfConjunctions writes nested &, |, ^ and ~ as a sum of multiples of the & of some of their
// leaves: the normal form of linear mixed Boolean-arithmetic. The coefficients are the Möbius
// transform of the truth table, which holds of every bit alike.
func (l Lemmas) sumOfConjunctions(t *term.Term) *term.Term {
	const maxLeaves, maxNesting = 4, 6
	var leaves []*term.Term
	l.bitOf(t, maxNesting, func(leaf *term.Term) bool {
		if !slices.Contains(leaves, leaf) {
			leaves = append(leaves, leaf)
		}
		return false
	})
	if len(leaves) > maxLeaves {
		return t
	}
	slices.SortFunc(leaves, func(a, b *term.Term) int { return cmp.Compare(a.ID(), b.ID()) })

	// Both are indexed by a set of leaves, and a subset comes before its supersets.
	coefs, conjunctions := make([]term.Num, 1<<len(leaves)), all(l.Int(-1))
	for set := range coefs {
		if l.bitOf(t, maxNesting, func(leaf *term.Term) bool { return set>>slices.Index(leaves, leaf)&1 != 0 }) {
			coefs[set] = term.N(1)
		}
		for subset := range set {
			if subset&^set == 0 {
				coefs[set] = coefs[set].Sub(coefs[subset])
			}
		}
		if last := bits.Len(uint(set)) - 1; set > 0 {
			conjunctions = append(conjunctions, l.BitAnd(conjunctions[set-1<<last], leaves[last]))
		}
	}
	return l.Sum(term.N(0), coefs, conjunctions)
}

// bitOf returns one bit of t, given that bit of each leaf. It asks for every leaf.
func (l Lemmas) bitOf(t *term.Term, depth int, leaf func(*term.Term) bool) bool {
	op := t.Op()
	switch {
	case depth == 0:
	case isNegated(t):
		return !l.bitOf(l.Sub(l.Int(-1), t), depth-1, leaf)
	case op == term.OpBitAnd || op == term.OpBitOr || op == term.OpBitXor:
		a, b := l.bitOf(t.Args()[0], depth-1, leaf), l.bitOf(t.Args()[1], depth-1, leaf)
		return op == term.OpBitAnd && a && b || op == term.OpBitOr && (a || b) || op == term.OpBitXor && a != b
	}
	return leaf(t)
}

// isNegated picks out one of a sum and its negation.
func isNegated(t *term.Term) bool { return t.Op() == term.OpSum && t.Coefs()[0].Sign() < 0 }

// plainRemainder writes a % m as a remainder of the plainest number that is congruent to a or to -a.
func (l Lemmas) plainRemainder(t *term.Term) *term.Term {
	const maxSize = 64
	a, m := Operands(t.Args())
	if a.Size() > maxSize {
		return t
	}
	if a = l.congruent(a, m); !isNegated(a) {
		return l.Mod(a, m)
	}
	opposite := l.Mod(l.Neg(a), m)
	return l.Ite(l.is(opposite, 0), opposite, l.Sub(m, opposite))
}

// congruent takes the multiples of m, and the remainders by it, out of a's sums and products.
func (l Lemmas) congruent(a, m *term.Term) *term.Term {
	switch op := a.Op(); {
	case a == m:
		return l.Int(0)
	case op == term.OpMod && a.Args()[1] == m:
		return l.congruent(a.Args()[0], m)
	case op == term.OpSum || op == term.OpMul:
		args := make([]*term.Term, len(a.Args()))
		for i, arg := range a.Args() {
			args[i] = l.congruent(arg, m)
		}
		return l.Rebuild(a, args)
	}
	return a
}
