package sorting

import (
	"slices"

	"pinaka-go/explore/internal/object"
)

// The order of a set is open. It cannot show in a sum, a minimum or a sorted list if the items are
// totally ordered, and if the key function has no effects.

// areOrdered reports whether `<` orders any two such values that differ, and never raises.
// Floats are left out, for NaN and as their sum depends on the order.
func areOrdered(c *object.Context, a, b object.Value) bool {
	switch a.(type) {
	case *object.Tuple:
		if _, ok := b.(*object.Tuple); !ok {
			return false
		}
		xs, xsListed := c.SequenceIn(a).Listed()
		ys, ysListed := c.SequenceIn(b).Listed()
		return xsListed && ysListed && slices.EqualFunc(xs, ys, func(x, y object.Value) bool { return areOrdered(c, x, y) })
	case *object.Str:
		return b.Type() == object.StrType
	}
	return object.IsNumber(a) && object.IsNumber(b) && !object.IsFloat(a) && !object.IsFloat(b)
}

func isTotallyOrdered(c *object.Context, sequence object.Value) bool {
	items, isListed := c.SequenceIn(sequence).Listed()
	if !isListed {
		class := c.SequenceIn(sequence).Symbolic().Uniform()
		return class != nil && class != object.FloatType
	}
	return !slices.ContainsFunc(items, func(item object.Value) bool { return !areOrdered(c, item, items[0]) })
}

// unorderedItems gives the list of a set's items if they are totally ordered, and anything else as it is.
func unorderedItems(c *object.Context, args []object.Value) object.Value {
	if set, ok := args[0].(*object.Set); ok {
		if items := c.KeysAsInserted(set); isTotallyOrdered(c, items) {
			return items
		}
	}
	return args[0]
}

// heapMark is the heap as it was, for telling whether a call had effects.
type heapMark struct {
	heap   object.Heap
	moment object.Moment
}

func (*heapMark) Type() *object.Type { return object.ObjectType }

func installOrder(r *object.Registry) {
	r.Intrinsics(object.Natives{
		"unordered_items(iterable)": unorderedItems,
		"totally_ordered(items)": func(c *object.Context, args []object.Value) object.Value {
			return object.Bool(isTotallyOrdered(c, args[0]))
		},
		"mark_heap()": func(c *object.Context, _ []object.Value) object.Value { return &heapMark{c.Fork(c.Heap), c.Now()} },
		"changed_since(mark)": func(c *object.Context, args []object.Value) object.Value {
			mark := object.Operand[*heapMark](args[0])
			return object.Bool(slices.ContainsFunc(c.Heap.Changed(&mark.heap), mark.moment.Precedes))
		},
	})
}
