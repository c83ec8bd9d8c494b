package input

import (
	"slices"

	"pinaka-go/explore/internal/object"
)

// Argument is what a call passes for one parameter.
type Argument struct {
	Name  string
	Shape Shape
	// Prefix is written before the value: "name=", "*", "**" or nothing.
	Prefix string
	// Optional says that it may be left out, which its shape may also spell as Omitted.
	Optional bool
	Guessed  bool
}

// Omitted is the text of an argument that is left to its default.
const Omitted = " "

// ClassesOf lists the user's classes of which an input may be an instance.
func ClassesOf(shape Shape) (classes []*object.Type) {
	for _, member := range membersOf(shape) {
		if instance, ok := member.(*instanceShape); ok && instance.class.Body() != nil {
			classes = append(classes, instance.class)
		}
	}
	return classes
}

// exactShape returns the member of a shape that is exactly one class, or nil.
func exactShape(shape Shape, class *object.Type) *instanceShape {
	members := membersOf(shape)
	at := slices.IndexFunc(members, func(member Shape) bool {
		instance, ok := member.(*instanceShape)
		return ok && instance.class == class
	})
	if at < 0 {
		return nil
	}
	return members[at].(*instanceShape)
}

// ConstructorOf returns the arguments of a call of one of a shape's classes, and whether they are known.
func ConstructorOf(shape Shape, class *object.Type) (arguments []Argument, known bool) {
	instance := exactShape(shape, class)
	if instance == nil {
		return nil, false
	}
	for _, parameter := range instance.parameters {
		argument := Argument{Name: parameter.name, Shape: parameter.shape, Optional: parameter.byKeyword && parameter.fallback != ""}
		if parameter.byKeyword {
			argument.Prefix = parameter.name + "="
		}
		arguments = append(arguments, argument)
	}
	return arguments, true
}
