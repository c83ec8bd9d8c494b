package prove

import (
	"slices"

	"pinaka-go/explore/internal/object"
)

// alike reports whether two arrivals have one structure: the same classes in the same places, and
// the same sharing of objects. Soundness does not rest on it, as a summary covers whatever it is given.
func (f *fixpoint) alike(a, b *sample) bool {
	written := union(a.written, b.written)
	return slices.Equal(f.outline(a, written), f.outline(b, written))
}

func union[T comparable](a, b []T) []T {
	all := slices.Clip(a)
	for _, member := range b {
		if !slices.Contains(all, member) {
			all = append(all, member)
		}
	}
	return all
}

type outliner struct {
	*fixpoint
	arrival *sample
	marks   []any
	fresh   []object.Mutable
}

func (f *fixpoint) outline(arrival *sample, written []object.Mutable) []any {
	o := outliner{fixpoint: f, arrival: arrival}
	f.machine.Enter(arrival.state)
	for _, root := range arrival.roots {
		o.value(root.Value, 0)
	}
	for _, old := range written {
		if !f.followsLinks(f.anchor) || linkedPool(arrival, old) == nil && nodeOf(old) == nil {
			o.content(old, 0)
		}
	}
	return o.marks
}

func (o *outliner) value(v object.Value, depth int) {
	mutable, isMutable := v.(object.Mutable)
	switch _, isFlag := v.(object.Bool); {
	case o.isNode(o.anchor, o.arrival, v):
		o.marks = append(o.marks, v.Type())
	case isMutable && o.followsLinks(o.anchor) && linkedPool(o.arrival, mutable) != nil:
		o.marks = append(o.marks, linkedPool(o.arrival, mutable).String())
	case o.site.index == joinSite && isConstantText(v):
		o.marks = append(o.marks, v.(*object.Str).Name())
	case isFlag && (o.precision == exhaustive || o.site.index == joinSite), isMutable && (o.now.Precedes(mutable) || object.IsTimeless(v)):
		o.marks = append(o.marks, v)
	case isMutable && slices.Contains(o.fresh, mutable):
		o.marks = append(o.marks, slices.Index(o.fresh, mutable))
	case isMutable && o.arrival.membership(mutable) != nil:
		o.marks = append(o.marks, o.arrival.membership(mutable).Pool.String())
	case isMutable:
		o.fresh = append(o.fresh, mutable)
		fallthrough
	default:
		o.content(v, depth)
	}
}

func (o *outliner) content(v object.Value, depth int) {
	const deepest, shortTuple, shortRecord = 7, 4, 16
	kind, layout := kindOf(o.context, v)
	o.marks = append(o.marks, kind)
	if depth == deepest {
		return
	}
	if layout != nil {
		for _, part := range layout.Parts {
			o.value(part.Value, depth+1)
		}
	}
	// A tuple of iterators is how zip and map hold their state.
	if tuple, ok := v.(*object.Tuple); ok {
		items, _ := tuple.Listed()
		if o.site.index == joinSite && len(items) <= shortRecord {
			for _, item := range items {
				o.value(item, depth+1)
			}
			return
		}
		for _, item := range items[:min(len(items), shortTuple)] {
			if _, isGenerator := item.(*object.Generator); isGenerator {
				o.value(item, depth+1)
			}
		}
	}
}

func isConstantText(v object.Value) bool {
	text, ok := v.(*object.Str)
	return ok && text.IsConcrete()
}

// kindOf returns what is equal for values that can be generalised together, and the layout, if any.
func kindOf(c *object.Context, v object.Value) (any, *object.Layout) {
	type composite struct {
		class *object.Type
		tag   any
	}
	type unknown struct{}
	switch v.(type) {
	case *object.Opaque:
		return unknown{}, nil
	case *object.Str, *object.Bytes, *object.Tuple:
		return composite{class: v.Type()}, nil
	}
	if c.ScalarTerm(v) != nil {
		return composite{class: v.Type()}, nil
	}
	if object.IsTimeless(v) {
		return v, nil
	}
	if layout := object.LayoutOf(c, v); layout != nil {
		return composite{v.Type(), layout.Tag}, layout
	}
	return unknown{}, nil
}
