package object

import "pinaka-go/incremental/term"

// What split, max, set and the like give for an operand of any length is no term, and following them
// exactly takes a path for each length. So a search may first take approximations: arbitrary results, held
// only by facts that are true of the real one. If nothing can fail even so, that is a proof for every
// length. Otherwise the search starts again without them; see Context.Approximations.

// Approximations says whether operations may be approximated, and whether any was.
type Approximations struct {
	Allowed, Used bool
	// Coarse also forgets what sorting does, for a proof that may not need it.
	Coarse bool
	// Rough also forgets what it would take a fork to know, for a proof that may not need it.
	Rough bool
	// Copies says that a proof is under way, which may have put one immutable value together twice.
	Copies bool
	// Codes is set while a proof follows data structures.
	Codes Coder
}

// Approximates reports whether to approximate an operation whose work grows with n.
func (c *Context) Approximates(n Value) bool {
	const short = 3
	symbolic, ok := n.(SymInt)
	return ok && c.Approximations.Allowed && !c.Bounds(symbolic.Term).AllAtMost(term.N(short))
}

// Approximation returns an arbitrary function of so many ints.
func (c *Context) Approximation(symbol term.Symbol) func(args ...Value) Value {
	c.Approximations.Used = true
	declared := c.Arbitrary(symbol, "an approximation of an operation")
	return func(args ...Value) Value {
		terms := make([]*term.Term, len(args))
		for i, arg := range args {
			terms[i] = c.IntTerm(arg)
		}
		return ScalarOf(c.Terms.Apply(declared, terms...))
	}
}

// Proves is Implies, but asks Z3 even in a rough proof. It is for a condition whose other side would spoil that.
func (c *Context) Proves(cond Value) bool {
	cond = c.Known(cond)
	host, ok := c.Host.(interface{ Refutes(cond *term.Term) bool })
	symbolic, isOpen := cond.(SymBool)
	return cond == True || ok && isOpen && host.Refutes(c.Terms.Not(symbolic.Term))
}

// SomeCount returns an arbitrary int that is not negative.
func (c *Context) SomeCount() Value {
	return c.Approximation(term.Symbol{Sort: term.Int, Range: term.AtLeast(0)})()
}

// AssumeAll adds facts about an approximation to the path.
func (c *Context) AssumeAll(facts ...Value) {
	for _, fact := range facts {
		c.Assume(c.BoolTerm(fact))
	}
}
