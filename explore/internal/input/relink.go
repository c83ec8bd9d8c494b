package input

import (
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// The inputs of a class that links to itself stand for every list, tree and graph. So as long as each
// write keeps a field within its type, what a loop has made of them is again such an input.

// IsLinked reports whether a pool is of input objects with a field that may hold another of them.
func IsLinked(pool Shape) bool {
	s, ok := pool.(*instanceShape)
	return ok && s.content == nil && slices.ContainsFunc(s.fields, func(f *fieldShape) bool { return slices.ContainsFunc(membersOf(f.shape), sameShape(s)) })
}

// KeepsItsShape returns the written fields of a linked pool's member, and reports whether each holds what an input's could.
func KeepsItsShape(c *object.Context, pool Shape, member object.Value) (written []string, ok bool) {
	x := member.(*object.Instance)
	if c.Poisoned(x) {
		return nil, false
	}
	parts, ok := x.Written(c)
	for _, part := range parts {
		field := pool.(*instanceShape).field(part.Name)
		written = append(written, part.Name)
		ok = ok && field != nil && !field.optional && slices.ContainsFunc(membersOf(field.shape), func(s Shape) bool { return surelyHas(c, s, part.Value) })
	}
	return written, ok
}

// surelyHas reports whether v is surely among the values of a shape that is no union.
func surelyHas(c *object.Context, s Shape, v object.Value) bool {
	switch s {
	case NoneShape:
		return v == object.None
	case IntShape, exactInt, BoolShape, StrShape, FloatShape:
		return object.MergeClass(v) == s.uniform()
	}
	return IsObjectShape(s) && slices.ContainsFunc(Members(c.Heap), func(m Membership) bool { return m.Object == v && m.Pool == s })
}

// Relinked returns the reviser that makes each member of a linked pool an input anew, under a label.
func Relinked(pool Shape, anew term.Label) Reviser {
	s := pool.(*instanceShape)
	return func(c *object.Context, label term.Label, indices []*term.Term, _ *term.Term) object.Mutable {
		return object.LazyInstance(c, s.class, &inputFields{s, placeAt(anew.Join(" ", label), indices)})
	}
}

// SomeField returns an arbitrary value of a field of a linked pool's members.
func SomeField(c *object.Context, pool Shape, name string, label term.Label) object.Value {
	return pool.(*instanceShape).field(name).shape.make(c, placeAt(label, nil).part("."+name))
}
