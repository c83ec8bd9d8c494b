package object

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"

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

func (a *Annotations) leftOut(subclass Subclass, file string) Shape {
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
func (a *Annotations) laterSubclasses(class *Type) (shapes []Shape) {
	var seen []Subclass
	for _, subclass := range a.Context.Heap.Watch.future().Subclasses(class) {
		if !slices.Contains(seen, subclass) {
			seen, shapes = append(seen, subclass), append(shapes, a.leftOut(subclass, subclass.Maker.File))
		}
	}
	return shapes
}

// ArePlainBases reports whether the bases of a class statement are classes whose metaclass is type or ABCMeta.
func ArePlainBases(bases *Tuple) bool {
	return !slices.ContainsFunc(bases.items, func(v Value) bool {
		base, ok := v.(*Type)
		return !ok || base.meta != nil && (!base.meta.library || base.meta.Name != "ABCMeta")
	})
}
