package object

import (
	"slices"

	"pinaka-go/incremental/term"
)

// View is a symbolic sequence: a length and a function from index to item. Stores, slices and joins
// are views of other views, resolved at the read, so the solver sees only integers and
// uninterpreted functions. Views are immutable. A string is a view of ints, its code points.
type View interface {
	Len() *term.Term
	// At returns the item at an index in [0, Len). At any other it returns some item of the right class.
	At(c *Context, i *term.Term) Value
	// Uniform returns the one mergeable class of all items, or nil. If there is one, At never
	// forks, and so may stand under a binder.
	Uniform() *Type
}

// extent is the part that every view has.
type extent struct {
	length  *term.Term
	uniform *Type
}

func (e extent) Len() *term.Term { return e.length }
func (e extent) Uniform() *Type  { return e.uniform }

func commonClass(a, b *Type) *Type {
	if a == b {
		return a
	}
	return nil
}

func isEmpty(v View) bool {
	n, ok := v.Len().Int64()
	return ok && n == 0
}

// computedView gets its items from a function.
type computedView struct {
	extent
	at func(c *Context, i *term.Term) Value
}

func (v *computedView) At(c *Context, i *term.Term) Value {
	c.descend()
	defer c.ascend()
	return v.at(c, i)
}

// NewView returns the view with this length and these items; see View for uniform.
func NewView(length *term.Term, uniform *Type, at func(c *Context, i *term.Term) Value) View {
	return &computedView{extent{length, uniform}, at}
}

// itemsView is a concrete number of items.
type itemsView struct {
	extent
	items []Value
}

// ViewOfItems takes over items. Empty, it passes for a view of ints.
func (c *Context) ViewOfItems(items []Value) *itemsView {
	uniform := IntType
	for i, item := range items {
		if i == 0 {
			uniform = mergeClass(item)
		} else if uniform = commonClass(uniform, mergeClass(item)); uniform == nil {
			break
		}
	}
	return &itemsView{extent{c.Terms.Int(int64(len(items))), uniform}, items}
}

func (v *itemsView) At(c *Context, i *term.Term) Value {
	if len(v.items) == 0 {
		return Zero
	}
	return v.among(c, i, 0, len(v.items))
}

// among bisects, so that a large table makes a shallow term and few forks.
func (v *itemsView) among(c *Context, i *term.Term, from, to int) Value {
	if at, ok := i.Int64(); ok || to-from == 1 {
		return v.items[min(max(at, int64(from)), int64(to-1))]
	}
	middle := (from + to) / 2
	return c.pick(c.Terms.Lt(i, c.Terms.Int(int64(middle))), v.uniform,
		func() Value { return v.among(c, i, from, middle) },
		func() Value { return v.among(c, i, middle, to) })
}

type joinedView struct {
	extent
	left, right View
}

func (c *Context) joinViews(left, right View) View {
	switch {
	case isEmpty(left):
		return right
	case isEmpty(right):
		return left
	}
	if tail, ok := right.(*itemsView); ok {
		switch head := left.(type) {
		case *itemsView:
			return c.ViewOfItems(slices.Concat(head.items, tail.items))
		case *joinedView: // appending must not build a chain
			if _, ok := head.right.(*itemsView); ok {
				left, right = head.left, c.joinViews(head.right, tail)
			}
		}
	}
	return &joinedView{extent{c.Terms.Add(left.Len(), right.Len()), commonClass(left.Uniform(), right.Uniform())}, left, right}
}

func (v *joinedView) At(c *Context, i *term.Term) Value {
	c.descend()
	defer c.ascend()
	seam := v.left.Len()
	return c.pick(c.Terms.Lt(i, seam), v.uniform,
		func() Value { return v.left.At(c, i) },
		func() Value { return v.right.At(c, c.Terms.Sub(i, seam)) })
}

// slicedView is count items of base, from start by step.
type slicedView struct {
	extent
	base        View
	start, step *term.Term
}

func (c *Context) sliceView(base View, s span) View {
	t := c.Terms
	start, step := c.IntTerm(s.start), c.IntTerm(s.step)
	if inner, ok := base.(*slicedView); ok {
		base, start, step = inner.base, t.Add(inner.start, t.Mul(inner.step, start)), t.Mul(inner.step, step)
	}
	return &slicedView{extent{c.IntTerm(s.count), base.Uniform()}, base, start, step}
}

func (v *slicedView) At(c *Context, i *term.Term) Value {
	c.descend()
	defer c.ascend()
	return v.base.At(c, c.Terms.Add(v.start, c.Terms.Mul(v.step, i)))
}

// storedView is base with one item replaced.
type storedView struct {
	extent
	base  View
	index *term.Term
	item  Value
}

func storeInView(base View, index *term.Term, item Value) View {
	if last, ok := base.(*storedView); ok && last.index == index {
		base = last.base
	}
	return &storedView{extent{base.Len(), commonClass(base.Uniform(), mergeClass(item))}, base, index, item}
}

func (v *storedView) At(c *Context, i *term.Term) Value {
	c.descend()
	defer c.ascend()
	return c.pick(c.Terms.Eq(i, v.index), v.uniform,
		func() Value { return v.item },
		func() Value { return v.base.At(c, i) })
}

// repeatView repeats base a number of times that is not negative.
func (c *Context) repeatView(base View, times *term.Term) View {
	if isEmpty(base) {
		return base
	}
	return NewView(c.Terms.Mul(base.Len(), times), base.Uniform(), func(c *Context, i *term.Term) Value {
		return base.At(c, c.Terms.Mod(i, base.Len()))
	})
}

// eitherView is `yes if cond else no`.
func (c *Context) eitherView(cond *term.Term, yes, no View) View {
	uniform := commonClass(yes.Uniform(), no.Uniform())
	return NewView(c.Terms.Ite(cond, yes.Len(), no.Len()), uniform, func(c *Context, i *term.Term) Value {
		return c.pick(cond, uniform, func() Value { return yes.At(c, i) }, func() Value { return no.At(c, i) })
	})
}

// evidentItems returns some items that a view holds whatever its symbols are.
func evidentItems(v View) []Value {
	const most = 4
	switch v := v.(type) {
	case *itemsView:
		return v.items[:min(len(v.items), most)]
	case *joinedView:
		return slices.Concat(evidentItems(v.left), evidentItems(v.right))
	case *storedView:
		return []Value{v.item}
	}
	return nil
}

// ViewLength returns the view's length, as a constant if the path settles it.
func (c *Context) ViewLength(v View) Value { return c.Settled(IntOf(v.Len())) }

// shortItems returns the items of a view that is uniform and of a small known length.
func (c *Context) shortItems(v View) ([]Value, bool) {
	const short = 64
	if listed, ok := v.(*itemsView); ok {
		return slices.Clone(listed.items), true
	}
	n, ok := c.ViewLength(v).(Int)
	if !ok || n > short || n > 0 && v.Uniform() == nil {
		return nil, false
	}
	return c.ReadItems(v, int(n)), true
}

// ReadItems returns the first n items of a view.
func (c *Context) ReadItems(v View, n int) []Value {
	items := make([]Value, n)
	for i := range items {
		c.Pace()
		items[i] = v.At(c, c.Terms.Int(int64(i)))
	}
	return items
}

// firstWhere returns the least index in [0, n) at which test, a bool that never forks, holds; else n.
func (c *Context) firstWhere(n Value, test func(i *term.Term) Value) Value {
	return IntOf(c.Terms.First(c.IntTerm(n), func(i *term.Term) *term.Term { return c.BoolTerm(test(i)) }))
}

// ForAll returns whether test, a bool that never forks, holds at each index in [0, n).
func (c *Context) ForAll(n Value, test func(i *term.Term) Value) Value {
	return BoolOf(c.Terms.All(c.IntTerm(n), func(i *term.Term) *term.Term { return c.BoolTerm(test(i)) }))
}

// equalViews compares two uniform views.
func (c *Context) equalViews(a, b View) Value {
	n, other := IntOf(a.Len()), IntOf(b.Len())
	sameLength := c.EqualInts(n, other)
	if sameLength == False {
		return False
	}
	if _, concrete := other.(Int); concrete {
		n = other
	}
	return c.And(sameLength, c.ForAll(n, func(i *term.Term) Value { return c.alike(a.At(c, i), b.At(c, i), 0) }))
}

// UnlistedReferences completes References for a container of symbolic size. It visits the items that were put
// into it, and passes to source each view from which it makes other items that may be objects.
func UnlistedReferences(c *Context, v Value, visit func(Value), source func(View)) {
	var waiting []View
	if s := c.SequenceIn(v); s != nil {
		waiting = append(waiting, s.view)
	} else if container, ok := v.(keyed); ok && c.IsOpenTable(v) {
		open := container.read(c).open
		if waiting = append(waiting, open.keys.View); v.Type() == DictType {
			waiting = append(waiting, open.items)
		}
	}
	for ; len(waiting) > 0; waiting = waiting[1:] {
		if waiting[0] == nil || waiting[0].Uniform() != nil {
			continue
		}
		switch view := waiting[0].(type) {
		case *itemsView:
			visitAll(view.items, visit)
		case *joinedView:
			waiting = append(waiting, view.left, view.right)
		case *slicedView:
			waiting = append(waiting, view.base)
		case *storedView:
			visit(view.item)
			waiting = append(waiting, view.base)
		default:
			source(view)
		}
	}
}
