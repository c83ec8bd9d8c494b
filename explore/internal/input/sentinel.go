package input

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/infer"
)

// A sentinel is an object that a global holds, and that the code tells from all others by identity, as in
// `node is NIL`. No new object can stand for it, so once such a test is met, the inputs of its class take it too.

// Distinguished records that two values were found not to be one object.
func (t *TypeTests) Distinguished(c *object.Context, a, b object.Value) {
	if t.Globals != nil && !t.Compares { // two versions have no object in common
		t.distinguishedFrom(c, a, b)
		t.distinguishedFrom(c, b, a)
	}
}

func (t *TypeTests) distinguishedFrom(c *object.Context, v, other object.Value) {
	switch other.(type) {
	case *object.Instance, *object.List, *object.Dict, *object.Set:
	default:
		return
	}
	class := other.Type()
	if _, isObject := v.(object.Mutable); class != object.ObjectType && (!isObject || !class.IsSubclass(v.Type()) && !v.Type().IsSubclass(class)) {
		return
	}
	if name := t.Globals.NameOf(c, other); name != "" && !slices.Contains(t.sentinels, name) && t.Globals.NameOf(c, v) == "" {
		t.sentinels, t.Grown = append(t.sentinels, name), true
	}
}

// sentinels returns the shape of each that passes a test.
func (a *Annotations) sentinels(fits func(name string, value object.Value) bool) (shapes []Shape) {
	if tests := Tests(a.Context); tests != nil && a.Sources != nil {
		for _, name := range tests.sentinels {
			if value := tests.Globals.Get(a.Context, name); value != nil && fits(name, value) {
				shapes = append(shapes, ConstantShape(value, name))
			}
		}
	}
	return shapes
}

// withSentinels adds those of its class to a shape. One of a generic class may not fit the arguments, so its use cuts the path.
func (a *Annotations) withSentinels(shape Shape, isGeneric bool) Shape {
	for _, sentinel := range a.sentinels(func(name string, value object.Value) bool { return a.lacksSentinel(shape, name, value) }) {
		if _, isInstance := sentinel.(constantShape).value.(*object.Instance); isInstance && isGeneric {
			sentinel = OpaqueShape("an input that is "+sentinel.String(), "")
		}
		shape = UnionShape(shape, sentinel)
		Tests(a.Context).Added++
	}
	return shape
}

func (a *Annotations) lacksSentinel(shape Shape, name string, value object.Value) bool {
	if HasMember(shape, name) {
		return false
	}
	if _, isInstance := value.(*object.Instance); !isInstance {
		return covers(a.Context, shape, value)
	}
	return slices.ContainsFunc(membersOf(shape), func(member Shape) bool {
		_, isConstant := member.(constantShape)
		return !isConstant && classOfShape(member) != nil && value.Type().IsSubclass(classOfShape(member))
	})
}

// bareSentinels are those that object() has made, for a position that takes any class. A private one exists to
// differ from all that a caller has, so only a private function is given it.
func (a *Annotations) bareSentinels() []Shape {
	return a.sentinels(func(name string, value object.Value) bool {
		if value.Type() != object.ObjectType {
			return false
		}
		isOffered := !strings.HasPrefix(name, "_") || Tests(a.Context).IsPrivate && !a.contained
		if !isOffered {
			a.Context.Note("no caller passes the private sentinel " + name)
		}
		return isOffered
	})
}

// withStored adds to the shape of a field, or of its items, the globals of another type that the class stores there.
func (a *Annotations) withStored(shape Shape, use *infer.Use, scope *object.Module) Shape {
	for _, name := range use.Globals() {
		value := scope.Get(a.Context, name)
		if _, opaque := value.(*object.Opaque); value != nil && !opaque && object.DeferredIn(value) == nil && !Admits(a.Context, shape, value) {
			shape = WithDefault(a.Context, shape, value, name)
		}
	}
	return shape
}
