package input

import (
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// A pool is a family of lazily initialized objects, any two of which may alias: the inputs of one
// shape, or the rows of a list that a prover has summarised. Pools are told apart by their shape's String.

// Pool is the shape of the mutable objects in a summary.
type Pool struct {
	Shape // never an input's, so only String is asked for
	Label term.Label
	Born  object.Moment
	// Some returns an arbitrary member. The guard is the condition under which the pool is not empty.
	Some func(c *object.Context, label term.Label, indices []*term.Term, guard *term.Term) object.Value
}

func (p *Pool) String() string { return p.Label.Name }

// Member returns the pool's object at these indices: one met before, or else what create returns.
func (p *Pool) Member(c *object.Context, indices []*term.Term, create func() object.Mutable) object.Value {
	return meet(c, placeAt(p.Label, indices), p, sameShape(p), func() object.Value { return c.Backdate(create) })
}

// SomeMember returns an arbitrary member of a pool. The label and the indices tell it from others.
func SomeMember(c *object.Context, pool Shape, label term.Label, indices []*term.Term, guard *term.Term) object.Value {
	if summary, ok := pool.(*Pool); ok {
		return summary.Some(c, label, indices, guard)
	}
	return pool.make(c, placeAt(label, indices))
}

// UnmetMember returns an arbitrary member that aliases none that has been read. The heap forgets those.
func UnmetMember(c *object.Context, pool Shape, label term.Label) object.Value {
	setMet(c.Heap, nil)
	return SomeMember(c, pool, label, nil, c.Terms.Bool(true))
}

// ForgetAfter makes a heap forget the objects that have been read after one, so that no later input is any of them.
func ForgetAfter(h *object.Heap, first object.Value) {
	for met := recordOf(h).met; met != nil; met = met.earlier {
		if met.object == first && met.sameAs == nil {
			setMet(h, met)
		}
	}
}

// Membership says where an object came from.
type Membership struct {
	Object object.Mutable
	Pool   Shape
	// FirstLength is a list's length before any revision, and else nil.
	FirstLength *term.Term
	// IsField says that no index leads to it, so each iteration of a loop would meet the same one.
	IsField bool
}

// Members lists the objects of pools that have been read, oldest first.
func Members(h *object.Heap) []Membership {
	var members []Membership
	for met := recordOf(h).met; met != nil; met = met.earlier {
		if object, ok := met.object.(object.Mutable); ok && met.sameAs == nil {
			members = append(members, Membership{object, met.shape, met.firstLength, len(met.at.indices) == 0})
		}
	}
	slices.Reverse(members)
	return members
}

// Reviser returns what a member that has not been read has become, in place of what it first was.
type Reviser func(c *object.Context, label term.Label, indices []*term.Term, firstLength *term.Term) object.Mutable

type revision struct {
	pool    Shape
	revise  Reviser // nil if the members cannot be used
	earlier *revision
}

// Revise changes all members of a pool that have not been read. Without a reviser, reading one cuts the path.
func Revise(h *object.Heap, pool Shape, revise Reviser) {
	r := recordOf(h)
	r.revisions = &revision{pool, revise, r.revisions}
	h.Inputs = r
}

// Revised lists the pools that were revised since h was forked from before, and for each whether it can still be read.
func Revised(h, before *object.Heap) (pools []Shape, readable []bool) {
	for r := recordOf(h).revisions; r != recordOf(before).revisions; r = r.earlier {
		if !slices.ContainsFunc(pools, sameShape(r.pool)) {
			pools, readable = append(pools, r.pool), append(readable, r.revise != nil)
		}
	}
	return pools, readable
}

// mayStandFor reports whether two members of one pool may alias because a summary made one of them.
// That holds even for a shape whose inputs never alias each other.
func (met *metInput) mayStandFor(at Place, shape Shape) bool {
	return (met.at.origin.Summary > 0 || at.origin.Summary > 0) && sameShape(shape)(met.shape)
}

// revise applies the latest revision of its pool to a member that has just been made. If it may also
// belong to another revised pool, one that fits, its content is unknown and the path is cut.
func revise(c *object.Context, met *metInput, fits func(Shape) bool) {
	if list, ok := met.object.(*object.List); ok {
		met.firstLength = c.ViewOf(list).Len()
	}
	for r := recordOf(c.Heap).revisions; r != nil; r = r.earlier {
		isMember := sameShape(r.pool)(met.shape)
		if !isMember && !fits(r.pool) {
			continue
		}
		if r.revise == nil || !isMember {
			object.Forgotten().Type()
		}
		met.object = c.Backdate(func() object.Mutable { return r.revise(c, met.at.label(), met.at.indices, met.firstLength) })
		return
	}
}
