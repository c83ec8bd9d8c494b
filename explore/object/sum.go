package object

import "math"

// sumOfInts settles sum() on a list or a tuple of ints, which needs none of the care that floats do.
func sumOfInts(c *Context, args []Value) Value {
	total, s := args[1], c.sequenceIn(args[0])
	if total == nil {
		total = zero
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
		total = c.add(total, item)
	}
	return total
}

// fitLong says that every argument, an int or a bool, fits a C long.
func fitLong(c *Context, args []Value) Value {
	all := True
	for _, arg := range args {
		if n := c.asInt(arg); !isSmallInt(n) {
			all = c.and(all, c.and(c.atMost(Int(math.MinInt64), n), c.atMost(n, Int(math.MaxInt64))))
		}
	}
	return all
}

func init() {
	defineBuiltins(natives{"sum(iterable, /, start=)": sumOfInts})
	defineIntrinsics(natives{"fit_long(*ns)": fitLong})
}
