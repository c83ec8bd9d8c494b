package object

import (
	"math"
	"slices"

	"pinaka-go/incremental/term"
)

// What a prover asks about a value without running the program: its terms, its age, and whether
// another is the same.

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
	if list, ok := v.(*List); ok && c.Poisoned(list) {
		return nil
	}
	if s := c.SequenceIn(v); s != nil {
		return s.AsView(c)
	}
	return nil
}

// Listed returns the items of a sequence that holds them one by one.
func (s *Sequence) Listed() (items []Value, ok bool) { return s.items, s.view == nil }

// TupleOfView returns the tuple of a view's items.
func TupleOfView(v View) *Tuple { return &Tuple{Sequence{view: v}} }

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
			left = c.Subtract(c.ViewLength(view), position)
		}
	case *DictIterator:
		if passed := it.read(c).value; passed != nil && !it.gaps {
			left = c.Subtract(it.size, passed)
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

// Moment is a point in the life of a context.
type Moment uint64

// Now returns the moment before which every object so far was made.
func (c *Context) Now() Moment { return Moment(c.nextSerial()) }

// Precedes reports whether object was there at the moment. A module always was, imported or not.
func (m Moment) Precedes(object Mutable) bool {
	_, isModule := object.(*Module)
	return isModule || object.head().id < uint64(m)
}

// IsTimeless reports whether v is the same in every heap, and holds nothing that is not.
func IsTimeless(v Value) bool {
	switch v := v.(type) {
	case nil, Int, *BigInt, Bool, Float, *Singleton, *Native, *builtinMethod, *slot:
		return true
	case *Str:
		return v.IsConcrete()
	case *Bytes:
		return v.text.IsConcrete()
	case *Type:
		return v.native || v.library && v.owner == 0 && !v.shadowed
	case *Function:
		return v.Code.Module.IsStatic() && len(v.Closure)+len(v.Defaults) == 0 && !v.shadowed
	}
	return false
}

// Same reports whether a and b are plainly one object, in every model.
func Same(a, b Value) bool {
	switch x := a.(type) {
	case Float:
		y, ok := b.(Float)
		return ok && math.Float64bits(float64(x)) == math.Float64bits(float64(y))
	case *Str:
		y, ok := b.(*Str)
		return ok && (x == y || x.IsConcrete() && y.IsConcrete() && len(x.runes) <= 1 && slices.Equal(x.runes, y.runes))
	case *Tuple:
		y, ok := b.(*Tuple)
		return ok && (x == y || x.view == y.view && len(x.items)+len(y.items) == 0)
	}
	return a == b
}
