package tree

import (
	"fmt"
	"slices"

	"pinaka-go/incremental/smtlib"
	"pinaka-go/incremental/term"
)

// Obligation is a claim about one path: that an assertion or a clause holds there, that no
// exception is raised, or that a pruned branch cannot be taken.
type Obligation struct {
	File  string
	Line  int
	Claim string // in words
	Path  string // the condition under which it is claimed, as Python
	// Script is SMT-LIB 2 that echoes the file, the line and the claim, and is unsat if the claim holds.
	Script string
	// Refuted says that the search has an input against the claim; Open, that it could not tell.
	Refuted, Open bool
}

// Obligations returns the claims that the verdict rests on, in the order of the tree.
func (t *Tree) Obligations() (all []Obligation) {
	for _, n := range t.Nodes {
		var against []*Node // the ways in which the node's check might fail
		for _, child := range n.Children {
			switch {
			case !child.Failure && !child.IsInfeasible():
			case n.isCheck && child.Line == n.Line:
				against = append(against, child)
			case child.Failure:
				all = append(all, t.obligation(n, child, "no "+child.Exception, child))
			default:
				all = append(all, t.obligation(n, child, "never "+child.Condition, child))
			}
		}
		if len(against) > 0 || n.isCheck && n.passesAtOnce() {
			all = append(all, t.obligation(n, n, n.Statement, against...))
		}
	}
	return all
}

// passesAtOnce reports whether each way through a check is neither cut nor a call, which gives the
// check another node.
func (n *Node) passesAtOnce() bool {
	return !slices.ContainsFunc(n.Children, func(child *Node) bool { return child.Status == Cut || child.Depth > n.Depth })
}

// obligation claims that none of the leaves can be reached from their parent. A check that was true
// as soon as its term was built has no leaves.
func (t *Tree) obligation(parent, at *Node, claim string, leaves ...*Node) Obligation {
	terms := t.terms
	o := Obligation{File: at.File, Line: at.Line, Claim: claim, Path: parent.PathCondition()}
	var ways []*term.Term
	for _, leaf := range leaves {
		ways = append(ways, terms.And(leaf.conds(parent.path.Len())...))
		shown := leaf.Example != nil && !leaf.isApproximate()
		o.Refuted, o.Open = o.Refuted || leaf.Failure && shown, o.Open || leaf.Failure && !shown
	}
	o.Open = o.Open && !o.Refuted
	o.Script = smtlib.Script(terms, fmt.Sprintf("%s:%d: %s", o.File, o.Line, claim), append(parent.conds(0), terms.Or(ways...)))
	return o
}
