package object

import "pinaka-go/incremental/term"

// What split, max, set and the like give for an operand of any length is no term, and following them
// exactly takes a path for each length. So a search may first take summaries: arbitrary results, held
// only by facts that are true of the real one. If nothing can fail even so, that is a proof for every
// length. Otherwise the search starts again without them; see Context.Summaries.

// Summaries says whether operations may be summarised, and whether any was.
type Summaries struct {
	Allowed, Used bool
	// Coarse also forgets what sorting does, for a proof that may not need it.
	Coarse bool
	// Copies says that a proof is under way, which may have put one immutable value together twice.
	Copies bool
}

// summarises reports whether to summarise an operation whose work grows with n.
func (c *Context) summarises(n Value) bool {
	const short = 3
	symbolic, ok := n.(SymInt)
	return ok && c.Summaries.Allowed && !c.Bounds(symbolic.Term).AllAtMost(term.N(short))
}

// summary returns an arbitrary function of so many ints.
func (c *Context) summary(symbol term.Symbol) func(args ...Value) Value {
	c.Summaries.Used = true
	declared := c.Arbitrary(symbol, "a summary of an operation")
	return func(args ...Value) Value {
		terms := make([]*term.Term, len(args))
		for i, arg := range args {
			terms[i] = c.IntTerm(arg)
		}
		return ScalarOf(c.Terms.Apply(declared, terms...))
	}
}

// someCount returns an arbitrary int that is not negative.
func (c *Context) someCount() Value {
	return c.summary(term.Symbol{Sort: term.Int, Range: term.AtLeast(0)})()
}

// state adds facts about a summary to the path.
func (c *Context) state(facts ...Value) {
	for _, fact := range facts {
		c.Assume(c.BoolTerm(fact))
	}
}
