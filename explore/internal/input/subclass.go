package input

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// leftOutShape is a subclass that the import has not made, or has no name for. Its instances cut the
// paths that use them, so nothing is proved that they could break.
type leftOutShape struct {
	Shape
	name string
	// example is a call that returns an instance, or "".
	example string
}

func (s leftOutShape) String() string { return s.name }

// Sample lets a concrete trial find what the search cannot.
func (s leftOutShape) Sample(*rand.Rand, int) string { return s.example }

func (a *Annotations) leftOut(subclass object.Subclass, file string) Shape {
	how := "within a function"
	if subclass.Maker != nil && subclass.Maker.Kind == ir.ModuleBody {
		how = "by a statement that is skipped"
	}
	what := fmt.Sprintf("an input of the subclass %s, which is defined at line %d of %s %s,", subclass.Name, subclass.Line, filepath.Base(file), how)
	shape := leftOutShape{name: subclass.Name}
	if subclass.Maker != nil {
		shape.example = a.Sources.Example(subclass)
	}
	shape.Shape = OpaqueShape(what, shape.example)
	return shape
}

// laterSubclasses returns the shapes of the subclasses that a function, or a skipped statement, defines.
func (a *Annotations) laterSubclasses(class *object.Type) (shapes []Shape) {
	var seen []object.Subclass
	for _, subclass := range a.Context.Future().Subclasses(class) {
		if !slices.Contains(seen, subclass) {
			seen, shapes = append(seen, subclass), append(shapes, a.leftOut(subclass, subclass.Maker.File))
		}
	}
	return shapes
}

// Unforeseen returns the name of a class of the inputs to which a module, imported after they were
// read, adds subclasses or values of fields. Else it returns "".
func Unforeseen(c *object.Context, module *object.Module, future object.Future) string {
	if c.Tests == nil {
		return ""
	}
	for _, class := range Tests(c).families {
		extends := func(other *object.Type) bool {
			return other.Body().Module == module && (other.IsSubclass(class) || object.Provided(c, class, "_is_protocol") == object.True && sharesMethod(class, other))
		}
		if len(future.Subclasses(class)) > 0 || slices.ContainsFunc(c.UserClasses(), extends) {
			return class.Name
		}
	}
	for _, shape := range Tests(c).instances {
		names := future.Named(shape.class)
		for _, field := range shape.fields {
			names = append(names, field.name)
		}
		for _, owner := range shape.class.MRO {
			for _, part := range object.Attributes(c, owner) {
				names = append(names, part.Name)
			}
		}
		if slices.ContainsFunc(names, func(name string) bool {
			known, late := shape.future.Assigned(shape.class, name), future.Assigned(shape.class, name)
			return late.Possible && !known.Possible && shape.field(name) == nil && !object.IsDunder(name) ||
				late.Seen && late.None && !known.None || late.Deleted && !known.Deleted
		}) {
			return shape.class.Name
		}
	}
	return ""
}

func sharesMethod(a, b *object.Type) bool {
	return a.Body() != nil && slices.ContainsFunc(a.Body().Functions, func(ours *ir.Function) bool {
		return slices.ContainsFunc(b.Body().Functions, func(theirs *ir.Function) bool { return ours.Name == theirs.Name })
	})
}
