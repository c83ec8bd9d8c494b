package input

import (
	"reflect"
	"slices"

	"pinaka-go/explore/internal/object"
)

// The items and fields of an input are made when they are read, and each may then turn out to be an object
// that the path already knows. Code that we do not run reads them too, and so can get at those objects.

// Held visits what a value may hold beyond its object.References: the items of a container of symbolic size,
// and each input object that may be in one of its unread parts.
func Held(c *object.Context, v object.Value, visit func(object.Value)) {
	if mutable, ok := v.(object.Mutable); ok && c.Poisoned(mutable) {
		return
	}
	var within shapeSet
	object.UnlistedReferences(c, v, visit, func(source object.View) {
		if view, ok := source.(*inputView); ok {
			within.add(view.item)
		} else {
			within.addAnyItem(c)
		}
	})
	if x, ok := v.(*object.Instance); ok {
		within.addUnwritten(c, x)
	}
	if len(within) == 0 {
		return
	}
	for _, member := range Members(c.Heap) {
		if slices.ContainsFunc(within, func(shape Shape) bool { return mayBeOneObject(shape, member.Pool) }) {
			visit(member.Object)
		}
	}
}

func mayBeOneObject(a, b Shape) bool {
	x, xIsInstance := a.(*instanceShape)
	y, yIsInstance := b.(*instanceShape)
	return xIsInstance && yIsInstance && x.class == y.class || a.String() == b.String()
}

// shapeSet holds the parts of each of its shapes too.
type shapeSet []Shape

func (set *shapeSet) add(shapes ...Shape) {
	for _, shape := range shapes {
		if shape != nil && shape.uniform() == nil && !slices.ContainsFunc(*set, func(known Shape) bool { return isSameShape(known, shape) }) {
			*set = append(*set, shape)
			set.add(innerShapes(shape)...)
		}
	}
}

// isSameShape tells a union or an alias from its one member, though they are written alike.
func isSameShape(a, b Shape) bool {
	return reflect.TypeOf(a) == reflect.TypeOf(b) && isSameMember(a, b)
}

// addAnyItem stands in for a view that does not tell where its items come from.
func (set *shapeSet) addAnyItem(c *object.Context) {
	for _, member := range Members(c.Heap) {
		switch member.Pool.(type) {
		case *Pool:
			set.add(member.Pool)
		case *instanceShape:
		default:
			set.add(innerShapes(member.Pool)...)
		}
	}
}

func (set *shapeSet) addUnwritten(c *object.Context, x *object.Instance) {
	lazy, ok := x.LazyFields().(*inputFields)
	if !ok {
		return
	}
	written := object.Attributes(c, x)
	for _, field := range lazy.fields {
		if !slices.ContainsFunc(written, func(part object.Part) bool { return part.Name == field.name }) {
			set.add(field.shape)
		}
	}
}

// innerShapes returns the shapes of a shape's members, items or fields.
func innerShapes(shape Shape) (parts []Shape) {
	switch s := shape.(type) {
	case *unionShape:
		return s.members
	case *recursiveShape:
		return []Shape{s.whole}
	case *constrainedShape:
		return []Shape{s.Shape}
	case *sequenceShape:
		return []Shape{s.item}
	case *iteratorShape:
		return []Shape{s.source.item}
	case *tableShape:
		return []Shape{s.key, s.item}
	case *collectionShape:
		return innerShapes(s.content)
	case *recordShape:
		return s.items
	case *namedTupleShape:
		return s.items
	case *typedDictShape:
		return s.values
	case *implementerShape:
		return innerShapes(s.base)
	case *instanceShape:
		parts = innerShapes(s.content)
		for _, field := range s.fields {
			parts = append(slices.Clip(parts), field.shape)
		}
	}
	return parts
}
