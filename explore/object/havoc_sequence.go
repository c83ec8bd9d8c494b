package object

import "pinaka-go/incremental/term"

// ScalarTerm returns the term of an int, a bool or a float, and else nil.
func (c *Context) ScalarTerm(v Value) *term.Term {
	switch v.(type) {
	case Int, *BigInt, SymInt:
		return c.IntTerm(v)
	case Bool, SymBool:
		return c.BoolTerm(v)
	case Float, SymFloat:
		return c.FloatTerm(v)
	}
	return nil
}

// ViewOf returns the items of a tuple or a list, or the code points of a string. It is nil for any
// other value, and for a string that nobody has read yet. It never forks.
func (c *Context) ViewOf(v Value) View {
	if text, ok := v.(*Str); ok && text.lazy == nil {
		return text.View(c)
	}
	if list, ok := v.(*List); ok && c.Spoilt(list) {
		return nil
	}
	if s := c.sequenceIn(v); s != nil {
		return s.asView(c)
	}
	return nil
}

// Listed returns the items of a tuple that holds them one by one.
func (t *Tuple) Listed() (items []Value, ok bool) { return t.items, t.view == nil }

// TupleOfView returns the tuple of a view's items.
func TupleOfView(v View) *Tuple { return &Tuple{Sequence{view: v}} }

// StrOfView returns the string of a view of code points.
func (c *Context) StrOfView(v View) *Str { return c.strOfView(v) }

// MergeClass returns the class that a view of values like v is uniform in, or nil.
func MergeClass(v Value) *Type {
	if v == nil {
		return nil
	}
	return mergeClass(v)
}

// Remaining returns how many items a native iterator has yet to give, if that is a known number.
func Remaining(c *Context, v Value) (int, bool) {
	var left Value
	switch it := v.(type) {
	case *SequenceIterator:
		if view, position := c.ViewOf(it.source), it.read(c).value; view != nil && position != nil {
			left = c.subtract(c.viewLength(view), position)
		}
	case *DictIterator:
		if passed := it.read(c).value; passed != nil && !it.gaps {
			left = c.subtract(it.size, passed)
		}
	case *SetIterator:
		const fewOrders = 3
		if rest := it.read(c); it.certain || len(rest.items) <= fewOrders {
			left = rest.length(c)
		}
	case *RangeIterator:
		left = c.stepsBetween(it.read(c).value, it.source.stop, it.source.step, it.source.backward)
	}
	n, ok := left.(Int)
	return int(n), ok
}
