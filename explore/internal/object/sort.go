package object

import (
	"cmp"
	"math"
	"slices"

	"pinaka-go/incremental/term"
)

// sortPlainly sorts a list by a list of keys where no Python code and no fork is needed, or returns nil.
func sortPlainly(c *Context, args []Value) Value {
	list := Operand[*List](args[0])
	items, keys := list.read(c), Operand[*List](args[1]).read(c)
	if c.Approximations.Coarse && items.view != nil && c.alwaysCompare(keys.AsView(c)) {
		return shuffle(c, list)
	}
	if items.view != nil && args[0] == args[1] {
		return sortAnyLength(c, list)
	}
	if items.view != nil || keys.view != nil || !areConcreteKeys(keys.items) {
		return nil
	}
	order := make([]int, len(items.items))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return compareKeys(keys.items[a], keys.items[b]) })
	sorted := make([]Value, len(order))
	for i, from := range order {
		sorted[i] = items.items[from]
	}
	list.replace(c, Sequence{items: sorted})
	return True
}

// areConcreteKeys reports whether the values are all small ints, all floats but NaN, or all known strings.
func areConcreteKeys(values []Value) bool {
	return !slices.ContainsFunc(values, func(v Value) bool {
		switch v := v.(type) {
		case Int:
		case Float:
			if math.IsNaN(float64(v)) {
				return true
			}
		case *Str:
			if !v.IsConcrete() {
				return true
			}
		default:
			return true
		}
		return v.Type() != values[0].Type()
	})
}

func compareKeys(a, b Value) int {
	switch a := a.(type) {
	case Int:
		return cmp.Compare(a, b.(Int))
	case Float:
		return cmp.Compare(a, b.(Float))
	}
	return slices.Compare(a.(*Str).runes, b.(*Str).runes)
}

// sortAnyLength sorts a list of ints that may be long, without a loop: the result is the items under
// some permutation that puts them in order. A short list is left to the prelude, whose paths are simpler.
func sortAnyLength(c *Context, list *List) Value {
	const short = 6
	view, t := list.read(c).view, c.Terms
	if c.Exact || view.Uniform() != IntType || c.Bounds(view.Len()).AllAtMost(term.N(short)) {
		return nil
	}
	n := IntOf(view.Len())
	if c.Approximations.Codes == nil && c.Holds(c.AtMost(n, Int(short/2))) {
		return nil
	}
	mapping := term.Symbol{Arity: 1, Sort: term.Int, Range: term.AtLeast(0)}
	source, target := c.Arbitrary(mapping, "sorting a long list"), c.Arbitrary(mapping, "sorting a long list")
	sorted := NewView(view.Len(), IntType, func(c *Context, i *term.Term) Value { return view.At(c, t.Apply(source, i)) })
	inverse := func(f, g *term.Symbol) Value {
		return c.ForAll(n, func(i *term.Term) Value {
			return BoolOf(t.And(t.Lt(t.Apply(f, i), view.Len()), t.Eq(t.Apply(g, t.Apply(f, i)), i)))
		})
	}
	rises := c.ForAll(c.Subtract(n, One), func(i *term.Term) Value {
		return c.AtMost(sorted.At(c, i), sorted.At(c, t.Add(i, t.Int(1))))
	})
	c.Assume(c.BoolTerm(c.And(inverse(source, target), rises)))
	list.replace(c, Sequence{view: sorted})
	return True
}

// alwaysCompare reports whether `<` raises for no two keys. It may ask that of two that are
// arbitrary: then an input on which it can raise also has a path on which the answer is no.
func (c *Context) alwaysCompare(keys View) bool {
	if keys.Uniform() != nil || c.Holds(c.EqualInts(IntOf(keys.Len()), Zero)) {
		return true
	}
	t, some := c.Terms, c.Arbitrary(term.Symbol{Arity: 1, Sort: term.Int, Range: term.AtLeast(0)}, "sorting a long list")
	key := func(n int64) Value { return keys.At(c, t.Min(t.Apply(some, t.Int(n)), t.Sub(keys.Len(), t.Int(1)))) }
	return isTotallyOrdered(key(0), key(1))
}

// shuffle stands for sorting by keys that can always be compared: each item is one of the old ones.
func shuffle(c *Context, list *List) Value {
	view, t := list.read(c).view, c.Terms
	source := c.Arbitrary(term.Symbol{Arity: 1, Sort: term.Int, Range: term.AtLeast(0)}, "sorting a long list")
	list.replace(c, Sequence{view: NewView(view.Len(), view.Uniform(), func(c *Context, i *term.Term) Value {
		return view.At(c, t.Min(t.Apply(source, i), t.Sub(view.Len(), t.Int(1))))
	})})
	return True
}

func init() {
	defineIntrinsics(Natives{"sort_plainly(items, keys)": sortPlainly})
}
