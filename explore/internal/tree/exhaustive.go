package tree

import (
	"context"
	"fmt"
	"slices"
	"time"

	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// Property is what the audit found out about one of the tree's two properties.
type Property struct {
	Fault *Fault // nil unless it is refuted
	Gap   string // why it is not established, though not refuted; empty if it is established
	// Unsupported says that the gap comes of what is not modelled, and not of the solver.
	Unsupported bool
}

// Fault is an input that refutes a property.
type Fault struct {
	Example *Example
	Message string
	Leaf    *Node // the one that is at fault, if any is
}

func (p *Property) isRefuted() bool { return p.Fault != nil }

// noteGap keeps the first reason why the property is not established.
func (p *Property) noteGap(format string, args ...any) {
	if p.Gap == "" {
		p.Gap = fmt.Sprintf(format, args...)
	}
}

// coverage proves that each input lies under exactly one finished leaf.
type coverage struct {
	Property
	*Tree
	solver *incremental.Solver
}

const proofBudget = 5 * time.Second

func (t *Tree) proveExhaustive(ctx context.Context) Property {
	c := &coverage{Tree: t}
	c.solver = incremental.New(ctx, c.terms, incremental.Options{})
	defer c.solver.Close()
	leaves := slices.DeleteFunc(t.Leaves(), (*Node).IsInfeasible)
	c.findUncovered(leaves)
	c.findOverlap(slices.DeleteFunc(slices.Clone(leaves), (*Node).isApproximate))
	for _, leaf := range t.Leaves() {
		if leaf.IsInfeasible() && !c.isRefuted() {
			c.refute(leaf.conds(0), "a pruned branch", func(*term.Model) (*Node, string) {
				return leaf, "it takes a branch that was pruned: " + leaf.Condition
			})
		}
		if leaf.isApproximate() && c.Gap == "" {
			c.Gap, c.Unsupported = fmt.Sprintf("the leaf at line %d has no exact condition: %s", leaf.Line, leaf.Inexact), true
		}
	}
	return c.Property
}

func (c *coverage) condition(leaf *Node) *term.Term { return c.terms.And(leaf.conjuncts...) }

func (c *coverage) anyOf(leaves []*Node) *term.Term {
	conditions := make([]*term.Term, len(leaves))
	for i, leaf := range leaves {
		conditions[i] = c.condition(leaf)
	}
	return c.terms.Or(conditions...)
}

func (c *coverage) under(model *term.Model, leaves []*Node) *Node {
	if at := slices.IndexFunc(leaves, func(leaf *Node) bool { return model.Holds(c.condition(leaf)) }); at >= 0 {
		return leaves[at]
	}
	return nil
}

// refute shows that no input meets the conditions, or blames what lets one do so.
func (c *coverage) refute(conds []*term.Term, what string, blame func(*term.Model) (*Node, string)) {
	path := c.solver.Root()
	for _, cond := range conds {
		path = c.solver.Extend(path, cond)
	}
	switch model, answer := c.solver.Solve(path, proofBudget); answer {
	case incremental.Unsat:
	case incremental.Sat:
		model = c.solver.Shrink(path, model)
		leaf, message := blame(model)
		state := c.program.Imported()
		if leaf != nil && leaf.ending != nil {
			state = leaf.ending.state
		}
		if input, err := c.program.Spell(state, model); err != nil {
			c.noteGap("%s is not ruled out: %v", what, err)
		} else {
			c.Fault = &Fault{exampleOf(c.program, input), message, leaf}
		}
	default:
		c.noteGap("the solver cannot rule out %s", what)
	}
}

func (c *coverage) findUncovered(leaves []*Node) {
	var conds []*term.Term
	var cut []*Node
	for _, fact := range c.facts {
		conds = append(conds, c.terms.Implies(c.terms.And(fact.Parent().Conds()...), fact.Cond()))
	}
	for _, leaf := range leaves {
		if leaf.Status == Cut && !leaf.isApproximate() {
			cut = append(cut, leaf)
		} else {
			conds = append(conds, c.terms.Not(c.condition(leaf)))
		}
	}
	const wasCut = "its path was cut: "
	c.refute(conds, "an input under no finished leaf", func(model *term.Model) (*Node, string) {
		if leaf := c.under(model, cut); leaf != nil {
			return leaf, wasCut + leaf.Note
		}
		return nil, "it lies under no leaf"
	})
	if at := slices.IndexFunc(cut, func(leaf *Node) bool { return leaf.Example != nil }); at >= 0 && !c.isRefuted() {
		c.Fault = &Fault{cut[at].Example, wasCut + cut[at].Note, cut[at]}
	}
}

// findOverlap sets each half of the leaves against the other, which takes one query for each leaf.
func (c *coverage) findOverlap(leaves []*Node) {
	if len(leaves) < 2 || c.isRefuted() {
		return
	}
	left, right := leaves[:len(leaves)/2], leaves[len(leaves)/2:]
	c.refute([]*term.Term{c.anyOf(left), c.anyOf(right)}, "an input under two leaves", func(model *term.Model) (*Node, string) {
		return c.under(model, left), overlap(c.under(model, left), c.under(model, right))
	})
	c.findOverlap(left)
	c.findOverlap(right)
}

func overlap(a, b *Node) string {
	return fmt.Sprintf("it lies under two leaves: %s, and %s", a.PathCondition(), b.PathCondition())
}
