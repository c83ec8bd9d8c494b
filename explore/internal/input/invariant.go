package input

import (
	"slices"

	"pinaka-go/explore/internal/object"
)

// Invariant is what has been proved of every instance of a class, and so may be assumed of each input.
type Invariant struct {
	// Owned names the fields whose containers nothing else holds.
	Owned []string
	// Assume gets the fields of a new input object, as they were on entry. Unless whole is set, a field only tells whether it is None or unset.
	Assume func(field func(name string, whole bool) object.Value)
}

// Invariants has them by the shape of one class's instances; see InstancesIn.
type Invariants map[Shape]*Invariant

// invariantAt returns that of the input at a place, or nil. What a summary stands for is no longer as it was on entry.
func (s *instanceShape) invariantAt(c *object.Context, at Place) *Invariant {
	if tests := Tests(c); tests != nil && at.origin == NewPlace("").origin {
		return tests.Invariants[s]
	}
	return nil
}

// onEntry returns a field as it was before any alias or summary could change it.
func (in *inputFields) onEntry(c *object.Context, name string, whole bool) object.Value {
	inputs := c.Heap.Inputs
	defer func() { c.Heap.Inputs = inputs }()
	c.Heap.Inputs = nil
	field := in.field(name)
	if whole {
		return in.Initial(c, name)
	}
	if field.optional && c.Decide(c.Terms.Not(in.isSet(c.Terms, name))) {
		return nil
	}
	member := field.shape
	if union, ok := member.(*unionShape); ok {
		member = union.choose(c, in.at.part("."+name))
	}
	if constant, ok := member.(constantShape); ok && constant.value == object.None {
		return object.None
	}
	return object.True
}

// InstancesIn lists the shapes of the user's objects that some inputs may be or hold, the outermost first.
func InstancesIn(shapes ...Shape) (found []Shape) {
	for seen := map[Shape]bool{}; len(shapes) > 0; shapes = shapes[1:] {
		if shape := shapes[0]; shape != nil && !seen[shape] {
			seen[shape], shapes = true, append(shapes, itemsOf(shape)...)
			if instance, ok := shape.(*instanceShape); ok && instance.class.Body() != nil {
				found = append(found, shape)
			}
		}
	}
	return found
}

// InstancesWithin is InstancesIn for what the inputs hold: in their items, or in their fields.
func InstancesWithin(shapes ...Shape) []Shape {
	var parts []Shape
	for _, shape := range shapes {
		for _, member := range membersOf(shape) {
			parts = append(parts, itemsOf(member)...)
		}
	}
	return InstancesIn(parts...)
}

// IsOfClasses reports whether each value of a shape, but for None, is of one of some classes, and there is such a value.
func IsOfClasses(shape Shape, isWanted func(*object.Type) bool) bool {
	members := slices.DeleteFunc(slices.Clone(membersOf(shape)), func(member Shape) bool { return member == NoneShape })
	return len(members) > 0 && !slices.ContainsFunc(members, func(member Shape) bool {
		return isOpaque(member) || classOfShape(member) == nil || !isWanted(classOfShape(member))
	})
}

// MayFit reports whether a value, which may be symbolic, is not seen to be of another type than a shape's.
func MayFit(c *object.Context, shape Shape, value object.Value) bool {
	admits := func(member Shape, class *object.Type) bool {
		own := classOfShape(member)
		return own == nil || own == class || slices.Contains(narrowerNumbers[own], class)
	}
	return slices.ContainsFunc(membersOf(shape), func(member Shape) bool {
		if !admits(member, value.Type()) {
			return false
		}
		sequence, ok := member.(*sequenceShape)
		if !ok {
			return true
		}
		items := c.ViewOf(value)
		return items == nil || items.Uniform() == nil || items.Len() == c.Terms.Int(0) ||
			slices.ContainsFunc(membersOf(sequence.item), func(item Shape) bool { return admits(item, items.Uniform()) })
	})
}
