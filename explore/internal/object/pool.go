package object

import (
	"slices"
	"strings"

	"pinaka-go/incremental/term"
)

// A pool is a family of mutable objects that come into being when they are first read, and any two
// of which may be one: the inputs of one shape, or the rows of a list that a prover has summarised.
// Its name is its shape's.

// Pool is the shape of the mutable objects in a summary.
type Pool struct {
	Shape // never an input's, so only String is asked for
	Label term.Label
	Born  Moment
	// Some returns a member that may be any, under a guard that says that there is one.
	Some func(c *Context, label term.Label, indices []*term.Term, guard *term.Term) Value
}

func (p *Pool) String() string { return p.Label.Name }

func placeAt(label term.Label, indices []*term.Term) Place {
	return Place{strings.ReplaceAll(label.Name, hole, "*") + strings.Repeat("["+hole+"]", len(indices)), label.Origin, indices}
}

// Member returns the pool's object at these indices: one met before, or else what create returns.
func (p *Pool) Member(c *Context, indices []*term.Term, create func() Mutable) Value {
	return c.meet(placeAt(p.Label, indices), p, sameShape(p), func() Value { return c.older(create) })
}

// older makes an object as if it had always been there: making it is no write, and any later one shows.
func (c *Context) older(create func() Mutable) Value {
	wrote := c.Wrote
	object := create()
	c.Wrote, object.head().owner = wrote, 0
	return object
}

// SomeMember returns a member of a pool that may be any. The label and the indices tell it from others.
func SomeMember(c *Context, pool Shape, label term.Label, indices []*term.Term, guard *term.Term) Value {
	if summary, ok := pool.(*Pool); ok {
		return summary.Some(c, label, indices, guard)
	}
	return pool.make(c, placeAt(label, indices))
}

// UnmetMember is SomeMember for one that has not been read.
func UnmetMember(c *Context, pool Shape, label term.Label) Value {
	c.Heap.met = nil
	return SomeMember(c, pool, label, nil, c.Terms.Bool(true))
}

// Membership says where an object came from.
type Membership struct {
	Object Mutable
	Pool   Shape
	// FirstLength is a list's length before any revision, and else nil.
	FirstLength *term.Term
	// IsField says that no index leads to it, so each iteration of a loop would meet the same one.
	IsField bool
}

// Members lists the objects of pools that have been read, oldest first.
func (h *Heap) Members() []Membership {
	var members []Membership
	for met := h.met; met != nil; met = met.earlier {
		if object, ok := met.object.(Mutable); ok && met.sameAs == nil {
			members = append(members, Membership{object, met.shape, met.firstLength, len(met.at.indices) == 0})
		}
	}
	slices.Reverse(members)
	return members
}

// Reviser returns what a member that has not been read has become, in place of what it first was.
type Reviser func(c *Context, label term.Label, indices []*term.Term, firstLength *term.Term) Mutable

type revision struct {
	pool    Shape
	revise  Reviser // nil if the members cannot be used
	earlier *revision
}

// Revise changes all members of a pool that have not been read. Without a reviser, reading one cuts the path.
func (h *Heap) Revise(pool Shape, revise Reviser) { h.revisions = &revision{pool, revise, h.revisions} }

// Revised lists the pools that were revised since h was forked from before, and for each whether it can still be read.
func (h *Heap) Revised(before *Heap) (pools []Shape, readable []bool) {
	for r := h.revisions; r != before.revisions; r = r.earlier {
		if !slices.ContainsFunc(pools, sameShape(r.pool)) {
			pools, readable = append(pools, r.pool), append(readable, r.revise != nil)
		}
	}
	return pools, readable
}

// mayStandFor reports whether one of two members of a pool was made for a summary, and so may be
// the other even if no two inputs of that shape are one object.
func (met *metInput) mayStandFor(at Place, shape Shape) bool {
	return (met.at.origin.Summary > 0 || at.origin.Summary > 0) && sameShape(shape)(met.shape)
}

// revise brings a member that has just been made up to date. Fits tells the other pools that it may be in.
func (c *Context) revise(met *metInput, fits func(Shape) bool) {
	if list, ok := met.object.(*List); ok {
		met.firstLength = list.read(c).asView(c).Len()
	}
	for r := c.Heap.revisions; r != nil; r = r.earlier {
		isMember := sameShape(r.pool)(met.shape)
		if !isMember && !fits(r.pool) {
			continue
		}
		if r.revise == nil || !isMember {
			Forgotten().Type()
		}
		met.object = c.older(func() Mutable { return r.revise(c, met.at.label(), met.at.indices, met.firstLength) })
		return
	}
}
