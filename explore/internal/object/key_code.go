package object

import (
	"slices"

	"pinaka-go/incremental/term"
)

// A prover may know the keys of a table by a predicate, and strings by number.

// Coder numbers strings: two are equal just if their codes are.
type Coder interface{ Code(s *Str) *term.Term }

// sameCode compares two strings by their codes, or returns nil.
func (c *Context) sameCode(a, b *Str) Value {
	if codes := c.Approximations.Codes; codes != nil && (!a.IsConcrete() || !b.IsConcrete()) {
		return BoolOf(c.Terms.Eq(codes.Code(a), codes.Code(b)))
	}
	return nil
}

// HasKey returns whether v is among the keys that a table's layout gives.
func (c *Context) HasKey(keys *Tuple, v Value) Value {
	view := keys.AsView(c)
	t := c.tableOfViews(view, view)
	return t.find(c, c.plainKey(v)).found
}

// IndexedKeys returns keys for a table's layout that are looked up by locate, wherever that gives terms.
func (c *Context) IndexedKeys(keys View, locate func(form Value) (found, position *term.Term)) *Tuple {
	index := *c.tableOfViews(NewView(keys.Len(), keys.Uniform(), keys.At), nones(keys.Len())).open.keys
	search := index.find
	index.find = func(c *Context, form Value) (Value, Value) {
		found, at := locate(form)
		if found == nil {
			return search(c, form)
		}
		if !slices.ContainsFunc(at.Args(), (*term.Term).IsOpen) {
			there := c.Less(IntOf(at), IntOf(keys.Len()))
			if keys.Uniform() != nil {
				there = c.And(there, c.sameForm(keys.At(c, at), form))
			}
			c.AssumeAll(c.Whenever(BoolOf(found), there))
		}
		return BoolOf(found), IntOf(at)
	}
	return TupleOfView(&index)
}
