package object

import (
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental/term"
)

// The methods of Context in this file are the arithmetic and the logic that operations are written in,
// here and in libraries. They take plain ints and bools, each concrete or symbolic, and never fork.
// On concrete operands they compute, and make no term; so one piece of code serves both cases.
//
//	Ints      Add, Subtract, Multiply, FloorDiv, Modulo, Lesser, Greater
//	Tests     Less, AtMost, EqualInts
//	Bools     Not, And, Or, Whenever, Iff
//	The path  Known and Settled simplify by what the path implies
//	Searches  FirstIndex, SomeIndex and EveryIndex look through a range of any length
//
// Choose joins two values by a condition, and TextOf builds a string. Holds is the step that forks.

// Add is a + b.
func (c *Context) Add(a, b Value) Value { return c.Arithmetic(ir.Add, a, b) }

// Subtract is a - b.
func (c *Context) Subtract(a, b Value) Value { return c.Arithmetic(ir.Subtract, a, b) }

// Multiply is a * b.
func (c *Context) Multiply(a, b Value) Value { return c.Arithmetic(ir.Multiply, a, b) }

// FloorDiv is a // b, where b is not 0.
func (c *Context) FloorDiv(a, b Value) Value { return c.Arithmetic(ir.FloorDivide, a, b) }

// Modulo is a % b, where b is not 0.
func (c *Context) Modulo(a, b Value) Value { return c.Arithmetic(ir.Modulo, a, b) }

// Less is a < b.
func (c *Context) Less(a, b Value) Value {
	if x, ok := a.(Int); ok {
		if y, ok := b.(Int); ok {
			return Bool(x < y)
		}
	}
	if x, ok := NumOf(a); ok {
		if y, ok := NumOf(b); ok {
			return Bool(x.Less(y))
		}
	}
	return BoolOf(c.Terms.Lt(c.IntTerm(a), c.IntTerm(b)))
}

// AtMost is a <= b.
func (c *Context) AtMost(a, b Value) Value { return c.Not(c.Less(b, a)) }

// EqualInts is a == b.
func (c *Context) EqualInts(a, b Value) Value {
	if x, ok := NumOf(a); ok {
		if y, ok := NumOf(b); ok {
			return Bool(x.Equal(y))
		}
	}
	return BoolOf(c.Terms.Eq(c.IntTerm(a), c.IntTerm(b)))
}

// Known simplifies a condition that the path settles.
func (c *Context) Known(cond Value) Value {
	if symbolic, ok := cond.(SymBool); ok {
		if c.Implies(symbolic.Term) {
			return True
		}
		if c.Implies(c.Terms.Not(symbolic.Term)) {
			return False
		}
	}
	return cond
}

// Lesser is min(a, b). It asks the solver whether the path settles which that is.
func (c *Context) Lesser(a, b Value) Value {
	switch c.Known(c.AtMost(a, b)) {
	case True:
		return a
	case False:
		return b
	}
	return IntOf(c.Terms.Min(c.IntTerm(a), c.IntTerm(b)))
}

// Greater is max(a, b). It asks the solver whether the path settles which that is.
func (c *Context) Greater(a, b Value) Value {
	switch c.Known(c.AtMost(b, a)) {
	case True:
		return a
	case False:
		return b
	}
	return IntOf(c.Terms.Max(c.IntTerm(a), c.IntTerm(b)))
}

// Settled returns an int as a constant if the path leaves it one value.
func (c *Context) Settled(v Value) Value {
	if symbolic, ok := v.(SymInt); ok {
		if only, ok := c.Bounds(symbolic.Term).Only(); ok {
			return IntOfNum(only)
		}
	}
	return v
}

// Not is `not v`.
func (c *Context) Not(v Value) Value {
	if b, ok := v.(Bool); ok {
		return !b
	}
	return SymBool{c.Terms.Not(Operand[SymBool](v).Term)}
}

// And is `a and b`.
func (c *Context) And(a, b Value) Value {
	if _, concrete := b.(Bool); concrete {
		a, b = b, a
	}
	if holds, concrete := a.(Bool); concrete {
		if holds {
			return b
		}
		return a
	}
	return BoolOf(c.Terms.And(c.BoolTerm(a), c.BoolTerm(b)))
}

// Or is `a or b`.
func (c *Context) Or(a, b Value) Value { return c.Not(c.And(c.Not(a), c.Not(b))) }

// Whenever is "cond implies fact".
func (c *Context) Whenever(cond, fact Value) Value { return c.Or(c.Not(cond), fact) }

// Iff is a == b on bools.
func (c *Context) Iff(a, b Value) Value { return BoolOf(c.Terms.Eq(c.BoolTerm(a), c.BoolTerm(b))) }

// maxUnrolled is how many symbolic tests a search writes out before it takes a binder instead.
const maxUnrolled = 64

// scan tries the indices below n in turn. It returns those at which test may hold, with the conditions,
// and the first at which it must, or n. It fails if n is symbolic or the conditions are too many.
func scan(n Value, test func(i Value) Value) (indices, conds []Value, end Value, ok bool) {
	count, ok := n.(Int)
	for i := Int(0); i < count; i++ {
		switch cond := test(i); {
		case cond == True:
			return indices, conds, i, true
		case cond == False:
		case len(conds) == maxUnrolled:
			return nil, nil, nil, false
		default:
			indices, conds = append(indices, i), append(conds, cond)
		}
	}
	return indices, conds, max(count, 0), ok
}

// FirstIndex returns the first index in [0, n) at which test holds. If there is none it returns n, or 0 if n is negative.
func (c *Context) FirstIndex(n Value, test func(i Value) Value) Value {
	indices, conds, first, ok := scan(n, test)
	if !ok {
		return c.firstWhere(n, func(i *term.Term) Value { return test(IntOf(i)) })
	}
	for k := len(conds) - 1; k >= 0; k-- {
		first = c.Choose(conds[k], indices[k], first)
	}
	return first
}

// SomeIndex returns whether test holds at some index in [0, n).
func (c *Context) SomeIndex(n Value, test func(i Value) Value) Value {
	const few = 3 // the most code points that one becomes when its case changes
	if symbolic, ok := n.(SymInt); ok {
		if most, ok := symbolic.Term.Bounds().Hi(); ok && most <= few {
			return c.SomeIndex(Int(most), func(i Value) Value { return c.And(c.Less(i, n), test(i)) })
		}
	}
	_, conds, end, ok := scan(n, test)
	if !ok {
		return c.Not(c.ForAll(n, func(i *term.Term) Value { return c.Not(test(IntOf(i))) }))
	}
	found := c.Less(end, n)
	for _, cond := range conds {
		found = c.Or(found, cond)
	}
	return found
}

// EveryIndex returns whether test holds at every index in [0, n).
func (c *Context) EveryIndex(n Value, test func(i Value) Value) Value {
	return c.Not(c.SomeIndex(n, func(i Value) Value {
		c.Pace()
		return c.Not(test(i))
	}))
}
