package input

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
)

// memberTest is the Python test that the input called name is of a member. That also stands for the classes which
// the code does not tell from it, as an int does for a bool, so the test must hold of those.
func (s *unionShape) memberTest(member Shape, name string) string {
	switch constant, ok := member.(constantShape); {
	case ok && constant.value == object.None:
		return name + " is None"
	case ok:
		return name + " == " + constant.text
	}
	switch class := classNameOf(member); {
	case len(s.members) == 1 || s.count(class) > 1:
	case class == "object":
		var others []string
		for _, other := range s.members {
			if classNameOf(other) != class {
				others = append(others, s.memberTest(other, name))
			}
		}
		return "not (" + strings.Join(others, " or ") + ")"
	case class == "float" && s.count("int", "bool", "object") == 0:
		return "isinstance(" + name + ", (int, float))"
	case class == "int" && s.count("bool") == 0, IsObjectShape(member) && !s.hasRelative(member):
		return "isinstance(" + name + ", " + class + ")"
	}
	return "type(" + name + ") is " + classNameOf(member)
}

// hasRelative reports whether a base or a subclass of an object's class is a member too. The whole family then is.
func (s *unionShape) hasRelative(member Shape) bool {
	own, isObject := member.(*instanceShape)
	return !isObject || slices.ContainsFunc(s.members, func(shape Shape) bool {
		other, ok := shape.(*instanceShape)
		return ok && other != own && (other.class.IsSubclass(own.class) || own.class.IsSubclass(other.class))
	})
}

// count returns how many members have one of the classes.
func (s *unionShape) count(classes ...string) (n int) {
	for _, member := range s.members {
		if slices.Contains(classes, classNameOf(member)) {
			n++
		}
	}
	return n
}

func classNameOf(shape Shape) string {
	class, _, _ := strings.Cut(unconstrained(shape).String(), "[")
	return class
}
