package input

import (
	"slices"

	"pinaka-go/explore/internal/object"
)

// classObjects reads type[C]: the class and its subclasses.
func (a *Annotations) classObjects(args []object.Value) Shape {
	if len(args) == 0 || a.Sources == nil {
		object.NotModelled("an input that is any class")
	}
	return a.resolved(args[0], func(base object.Value) Shape {
		switch base := base.(type) {
		case *object.Type:
			return a.subclassObjects(base)
		case *object.Form:
			if base.Name == "Self" && a.Owner != nil {
				return a.subclassObjects(a.Owner)
			}
		case *object.Alias:
			if base.Origin != object.UnionType {
				return a.classObjects([]object.Value{base.Origin})
			}
			shapes := make([]Shape, len(base.Args))
			for n := range shapes {
				shapes[n] = OrOpaque(func() Shape { return a.classObjects(base.Args[n:]) })
			}
			return UnionShape(shapes...)
		case *object.Instance:
			if a.variableName(base) != "" {
				return a.classesOf(a.Shape(base))
			}
		}
		return a.classObjects(nil)
	})
}

func (a *Annotations) subclassObjects(base *object.Type) Shape {
	var shapes []Shape
	for _, class := range slices.Concat([]*object.Type{base}, a.Context.UserClasses()) {
		if class.IsSubclass(base) && !class.IsAbstract() && !a.isProtocol(class) {
			shapes = append(shapes, OrOpaque(func() Shape { return constantShape{class, a.nameOf(class)} }))
		}
	}
	shapes = append(shapes, a.laterSubclasses(base)...)
	for at, shape := range shapes {
		if later, ok := shape.(leftOutShape); ok { // its example is an instance
			shapes[at] = OpaqueShape("an input that is the class "+later.name+", which the import does not make,", "")
		}
	}
	if base.Body() == nil || len(shapes) == 0 {
		shapes = append(shapes, OpaqueShape("an input that is any subclass of "+base.Name, ""))
	}
	return UnionShape(shapes...)
}

// classesOf returns the classes of a shape's values. Unless they are the user's, they are not all that it admits.
func (a *Annotations) classesOf(instances Shape) Shape {
	var shapes []Shape
	for _, member := range membersOf(instances) {
		class := classOfShape(member)
		if class != nil && a.Sources.NameOf(class) != "" {
			shapes = append(shapes, constantShape{class, a.Sources.NameOf(class)})
		}
		if class == nil || class.Body() == nil || a.Sources.NameOf(class) == "" {
			shapes = append(shapes, OpaqueShape("an input that is any class", ""))
		}
	}
	return UnionShape(shapes...)
}
