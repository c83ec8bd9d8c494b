package witness

import (
	"slices"

	"pinaka-go/incremental/term"
)

const (
	// maxNodes is how many compiled terms may pile up.
	maxNodes = 1 << 16
	// maxDepth caps the nesting of a term, as evaluation recurses.
	maxDepth = 1 << 12
)

// node is a term with room for its result.
type node struct {
	term *term.Term
	op   term.Op
	args []*node
	// within is where the left side of a comparison lies if that holds.
	within term.Interval
	// first is set if the term says whether that First finds an index, and finds says which.
	first *node
	finds bool
	// scans says that there is a First in the term.
	scans bool

	result  value
	reasons reasons
	stamp   uint64 // not 0 while a closed term has a result; the binding for which an open one has
}

// compileAll returns the conditions' nodes. Those without a First come first, as they narrow at no cost.
func (s *Searcher) compileAll(conds []*term.Term) []*node {
	if len(s.nodes) > maxNodes {
		clear(s.nodes)
	}
	roots := make([]*node, len(conds))
	for i, cond := range conds {
		roots[i] = s.compile(cond)
	}
	slices.SortStableFunc(roots, func(a, b *node) int { return pick(a.scans, 1, 0) - pick(b.scans, 1, 0) })
	return roots
}

func (s *Searcher) compile(t *term.Term) *node {
	n := s.nodes[t]
	if n != nil {
		return n
	}
	if folded := s.classes.Fold(t); folded != t {
		s.nodes[t] = s.compile(folded)
		return s.nodes[t]
	}
	n = &node{term: t, op: t.Op(), args: make([]*node, len(t.Args())), scans: t.Op() == term.OpFirst}
	for i, arg := range t.Args() {
		n.args[i] = s.compile(arg)
		n.scans = n.scans || n.args[i].scans
	}
	if n.op == term.OpEq || n.op == term.OpLe {
		k := t.Args()[1].Value().Num()
		n.within = pick(n.op == term.OpEq, term.Point(k), term.UpTo(k))
		s.recognizeAny(n)
	}
	s.nodes[t] = n
	return n
}

// recognizeAny notes if a comparison is Table.Any or its negation, which depends on less than the index does.
func (s *Searcher) recognizeAny(n *node) {
	atoms := n.args[:1]
	if atoms[0].op == term.OpSum {
		atoms = atoms[0].args
	}
	for _, first := range atoms {
		if first.op != term.OpFirst {
			continue
		}
		if atom, positive := s.table.Lt(first.term, first.args[0].term).Literal(); atom == n.term {
			n.first, n.finds = first, positive
		}
	}
}

// CanSolve reports whether a condition is shallow enough to be given to Solve.
func CanSolve(cond *term.Term) bool { return cond.Depth() <= maxDepth }
