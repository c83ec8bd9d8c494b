package object

import (
	"math"
	"slices"

	"pinaka-go/incremental/term"
)

// sumOfInts settles sum() on a list or a tuple of ints, which needs none of the care that floats do.
func sumOfInts(c *Context, args []Value) Value {
	total, s := args[1], c.SequenceIn(args[0])
	if total == nil {
		total = Zero
	}
	if s == nil || !args[0].Type().native || total.Type() != IntType {
		return nil
	}
	if s.view != nil {
		if s.view.Uniform() != IntType {
			return nil
		}
		return c.Defer("plain_sum", total, args[0])
	}
	for _, item := range s.items {
		if mergeClass(item) != IntType {
			return nil
		}
		total = c.Add(total, item)
	}
	return total
}

// fitLong says that every argument, an int or a bool, fits a C long.
func fitLong(c *Context, args []Value) Value {
	all := True
	for _, arg := range args {
		if n := c.AsInt(arg); !isSmallInt(n) {
			all = c.And(all, c.And(c.AtMost(Int(math.MinInt64), n), c.AtMost(n, Int(math.MaxInt64))))
		}
	}
	return all
}

// extremeOfInts is min or max of several plain ints, as one term; other arguments are the prelude's.
func extremeOfInts(pair func(*term.Table, *term.Term, *term.Term) *term.Term, wins func(a, b Int) bool) NativeFunc {
	return func(c *Context, args []Value) Value {
		if len(args) == 1 {
			return c.someExtreme(args[0], pair)
		}
		if len(args) == 0 || slices.ContainsFunc(args, func(v Value) bool { return mergeClass(v) != IntType }) {
			return nil
		}
		best := args[0]
		for _, v := range args[1:] {
			a, smallA := v.(Int)
			b, smallB := best.(Int)
			if !smallA || !smallB {
				best = IntOf(pair(c.Terms, c.IntTerm(best), c.IntTerm(v)))
			} else if wins(a, b) {
				best = v
			}
		}
		return best
	}
}

// someExtreme approximates min or max of a list or a tuple of ints: it is an item that no other beats.
func (c *Context) someExtreme(sequence Value, pair func(*term.Table, *term.Term, *term.Term) *term.Term) Value {
	s, t := c.SequenceIn(sequence), c.Terms
	if s == nil || s.view == nil || s.view.Uniform() != IntType {
		return nil
	}
	n := s.length(c)
	if !c.Approximates(n) || c.Holds(c.EqualInts(n, Zero)) {
		return nil
	}
	at := c.SomeCount()
	best := c.IntTerm(s.at(c, at))
	c.AssumeAll(c.Less(at, n), c.ForAll(n, func(i *term.Term) Value {
		return BoolOf(t.Eq(pair(t, best, c.IntTerm(s.view.At(c, i))), best))
	}))
	return IntOf(best)
}

func init() {
	defineBuiltins(Natives{
		"sum(iterable, /, start=)": sumOfInts,
		"&min(*values)":            extremeOfInts((*term.Table).Min, func(a, b Int) bool { return a < b }),
		"&max(*values)":            extremeOfInts((*term.Table).Max, func(a, b Int) bool { return a > b }),
	})
	defineIntrinsics(Natives{"&fit_long(*ns)": fitLong})
}
