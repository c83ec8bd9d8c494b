package math

import (
	"math"
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// sumOfInts settles sum() on a list or a tuple of ints, which needs none of the care that floats do.
func sumOfInts(c *object.Context, args []object.Value) object.Value {
	total, s := args[1], c.SequenceIn(args[0])
	if total == nil {
		total = object.Zero
	}
	if s == nil || !args[0].Type().IsNative() || total.Type() != object.IntType {
		return nil
	}
	items, isListed := s.Listed()
	if !isListed {
		if s.AsView(c).Uniform() != object.IntType {
			return nil
		}
		return c.Defer("plain_sum", total, args[0])
	}
	for _, item := range items {
		if object.MergeClass(item) != object.IntType {
			return nil
		}
		total = c.Add(total, item)
	}
	return total
}

// fitLong says that every argument, an int or a bool, fits a C long.
func fitLong(c *object.Context, args []object.Value) object.Value {
	all := object.True
	for _, arg := range args {
		n := c.AsInt(arg)
		if _, isSmall := n.(object.Int); !isSmall {
			all = c.And(all, c.And(c.AtMost(object.Int(math.MinInt64), n), c.AtMost(n, object.Int(math.MaxInt64))))
		}
	}
	return all
}

// extremeOfInts is min or max of several plain ints, as one term; other arguments are the prelude's.
func extremeOfInts(pair func(*term.Table, *term.Term, *term.Term) *term.Term, wins func(a, b object.Int) bool) object.NativeFunc {
	return func(c *object.Context, args []object.Value) object.Value {
		if len(args) == 1 {
			return someExtreme(c, args[0], pair)
		}
		if len(args) == 0 || slices.ContainsFunc(args, func(v object.Value) bool { return object.MergeClass(v) != object.IntType }) {
			return nil
		}
		best := args[0]
		for _, v := range args[1:] {
			a, smallA := v.(object.Int)
			b, smallB := best.(object.Int)
			if !smallA || !smallB {
				best = object.IntOf(pair(c.Terms, c.IntTerm(best), c.IntTerm(v)))
			} else if wins(a, b) {
				best = v
			}
		}
		return best
	}
}

// someExtreme approximates min or max of a list or a tuple of ints: it is an item that no other beats.
func someExtreme(c *object.Context, sequence object.Value, pair func(*term.Table, *term.Term, *term.Term) *term.Term) object.Value {
	s, t := c.SequenceIn(sequence), c.Terms
	if s == nil {
		return nil
	}
	if _, isListed := s.Listed(); isListed || s.AsView(c).Uniform() != object.IntType {
		return nil
	}
	view := s.AsView(c)
	n := c.ViewLength(view)
	if !c.Approximates(n) || c.Holds(c.EqualInts(n, object.Zero)) {
		return nil
	}
	at := c.SomeCount()
	best := c.IntTerm(view.At(c, c.IntTerm(at)))
	c.AssumeAll(c.Less(at, n), c.ForAll(n, func(i *term.Term) object.Value {
		return object.BoolOf(t.Eq(pair(t, best, c.IntTerm(view.At(c, i))), best))
	}))
	return object.IntOf(best)
}

func installReductions(r *object.Registry) {
	r.Builtins(object.Natives{
		"sum(iterable, /, start=)": sumOfInts,
		"&min(*values)":            extremeOfInts((*term.Table).Min, func(a, b object.Int) bool { return a < b }),
		"&max(*values)":            extremeOfInts((*term.Table).Max, func(a, b object.Int) bool { return a > b }),
	})
	r.Intrinsics(object.Natives{"&fit_long(*ns)": fitLong})
}
