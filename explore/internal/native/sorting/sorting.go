// Package sorting sorts a list without the prelude's loop, where that can be done. It is not API.
package sorting

import (
	"cmp"
	"math"
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// sortPlainly sorts a list by a list of keys where no Python code and no fork is needed, or returns nil.
func sortPlainly(c *object.Context, args []object.Value) object.Value {
	list := object.Operand[*object.List](args[0])
	keyList := object.Operand[*object.List](args[1])
	isOpen, keyView := list.Unlisted(c) != nil, keyList.Unlisted(c)
	if c.Approximations.Coarse && isOpen && keyView != nil && alwaysCompare(c, keyView) {
		return shuffle(c, list)
	}
	if isOpen && args[0] == args[1] {
		return sortAnyLength(c, list)
	}
	if isOpen || keyView != nil || !areConcreteKeys(keyList.Items(c)) {
		return nil
	}
	items, keys := list.Items(c), keyList.Items(c)
	order := make([]int, len(items))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return compareKeys(keys[a], keys[b]) })
	sorted := make([]object.Value, len(order))
	for i, from := range order {
		sorted[i] = items[from]
	}
	list.Reorder(c, sorted, nil)
	return object.True
}

// areConcreteKeys reports whether the values are all small ints, all floats but NaN, or all known strings.
func areConcreteKeys(values []object.Value) bool {
	return !slices.ContainsFunc(values, func(v object.Value) bool {
		switch v := v.(type) {
		case object.Int:
		case object.Float:
			if math.IsNaN(float64(v)) {
				return true
			}
		case *object.Str:
			if !v.IsConcrete() {
				return true
			}
		default:
			return true
		}
		return v.Type() != values[0].Type()
	})
}

func compareKeys(a, b object.Value) int {
	switch a := a.(type) {
	case object.Int:
		return cmp.Compare(a, b.(object.Int))
	case object.Float:
		return cmp.Compare(a, b.(object.Float))
	}
	return slices.Compare(a.(*object.Str).Runes(), b.(*object.Str).Runes())
}

// sortAnyLength sorts a list of ints that may be long, without a loop: the result is the items under
// some permutation that puts them in order. A short list is left to the prelude, whose paths are simpler.
func sortAnyLength(c *object.Context, list *object.List) object.Value {
	const short = 6
	view, t := list.Unlisted(c), c.Terms
	if c.Exact || view.Uniform() != object.IntType || c.Bounds(view.Len()).AllAtMost(term.N(short)) {
		return nil
	}
	n := object.IntOf(view.Len())
	if c.Approximations.Codes == nil && c.Holds(c.AtMost(n, object.Int(short/2))) {
		return nil
	}
	mapping := term.Symbol{Arity: 1, Sort: term.Int, Range: term.AtLeast(0)}
	source, target := c.Arbitrary(mapping, "sorting a long list"), c.Arbitrary(mapping, "sorting a long list")
	sorted := object.NewView(view.Len(), object.IntType, func(c *object.Context, i *term.Term) object.Value { return view.At(c, t.Apply(source, i)) })
	inverse := func(f, g *term.Symbol) object.Value {
		return c.ForAll(n, func(i *term.Term) object.Value {
			return object.BoolOf(t.And(t.Lt(t.Apply(f, i), view.Len()), t.Eq(t.Apply(g, t.Apply(f, i)), i)))
		})
	}
	rises := c.ForAll(c.Subtract(n, object.One), func(i *term.Term) object.Value {
		return c.AtMost(sorted.At(c, i), sorted.At(c, t.Add(i, t.Int(1))))
	})
	c.Assume(c.BoolTerm(c.And(inverse(source, target), rises)))
	list.Reorder(c, nil, sorted)
	return object.True
}

// alwaysCompare reports whether `<` raises for no two keys. It may ask that of two that are
// arbitrary: then an input on which it can raise also has a path on which the answer is no.
func alwaysCompare(c *object.Context, keys object.View) bool {
	if keys.Uniform() != nil || c.Holds(c.EqualInts(object.IntOf(keys.Len()), object.Zero)) {
		return true
	}
	t, some := c.Terms, c.Arbitrary(term.Symbol{Arity: 1, Sort: term.Int, Range: term.AtLeast(0)}, "sorting a long list")
	key := func(n int64) object.Value {
		return keys.At(c, t.Min(t.Apply(some, t.Int(n)), t.Sub(keys.Len(), t.Int(1))))
	}
	return areOrdered(c, key(0), key(1))
}

// shuffle stands for sorting by keys that can always be compared: each item is one of the old ones.
func shuffle(c *object.Context, list *object.List) object.Value {
	view, t := list.Unlisted(c), c.Terms
	source := c.Arbitrary(term.Symbol{Arity: 1, Sort: term.Int, Range: term.AtLeast(0)}, "sorting a long list")
	list.Reorder(c, nil, object.NewView(view.Len(), view.Uniform(), func(c *object.Context, i *term.Term) object.Value {
		return view.At(c, t.Min(t.Apply(source, i), t.Sub(view.Len(), t.Int(1))))
	}))
	return object.True
}

// Install adds the intrinsics behind sorted, list.sort, min, max and sum.
func Install(r *object.Registry) {
	installOrder(r)
	r.Intrinsics(object.Natives{"sort_plainly(items, keys)": sortPlainly})
}
