package input

import (
	"slices"

	"pinaka-go/explore/internal/object"
)

// An input's name always means its value on entry, so it stands for an object only while nothing
// in that object can have changed.

func (p Place) describe(d object.Describer) string {
	indices := make([]string, len(p.indices))
	for i, index := range p.indices {
		indices[i] = d.ShowTerm(index)
	}
	return fill(p.name, indices)
}

// Describe implements object.Inputs.
func (r record) Describe(c *object.Context, d object.Describer, v object.Value) (name string, ok bool) {
	for met := r.met; met != nil; met = met.earlier {
		if met.object == v && met.sameAs == nil && !c.IsChanged(v) && len(changedWithin(c, partsOf(met.shape))) == 0 {
			return met.at.describe(d), true
		}
	}
	return "", false
}

// Describe implements object.LazyFields.
func (in *inputFields) Describe(c *object.Context, d object.Describer, name string) (text string, ok bool) {
	if field := in.field(name); field.optional || len(changedWithin(c, []Shape{field.shape})) > 0 {
		return "", false
	}
	return in.at.part("." + name).describe(d), true
}

// Describe implements object.InputView. A row that has changed is put in wherever that very object
// stands, as the path need not have looked at all of them.
func (v *inputView) Describe(c *object.Context, d object.Describer, class *object.Type) (text string, ok bool) {
	name := v.at.describe(d)
	if v.class == object.StrType || class == object.StrType {
		return name, class == v.class
	}
	changed := changedWithin(c, []Shape{v.item})
	switch {
	case len(changed) == 0 && class == v.class:
		return name, true
	case len(changed) == 0:
		return class.Name + "(" + name + ")", true
	case len(changedWithin(c, partsOf(v.item))) > 0:
		object.NotModelled("an expression for a sequence that has changed below its items")
	}
	rows, row := "", c.UnusedName("_row")
	for _, met := range changed {
		rows += "(" + d.ShowValue(met.object) + ") if " + row + " is " + met.at.describe(d) + " else "
	}
	if rows += row + " for " + row + " in " + name; class == object.ListType {
		return "[" + rows + "]", true
	}
	return class.Name + "(" + rows + ")", true
}

// changedWithin lists the changed inputs that may be, or lie within, a value of one of the shapes.
func changedWithin(c *object.Context, shapes []Shape) (changed []*metInput) {
	for met := recordOf(c.Heap).met; met != nil; met = met.earlier {
		if met.sameAs == nil && c.IsChanged(met.object) && mayHold(shapes, met.shape) {
			changed = append(changed, met)
		}
	}
	return changed
}

// partsOf returns the shapes directly within one. A nil among them stands for any shape.
func partsOf(shape Shape) []Shape {
	switch shape := shape.(type) {
	case scalarShape, strShape, constantShape:
		return nil
	case *sequenceShape:
		return []Shape{shape.item}
	case *recordShape:
		return shape.items
	case *unionShape:
		return shape.members
	case *tableShape:
		return []Shape{shape.key, shape.item}
	case *instanceShape:
		parts := make([]Shape, len(shape.fields))
		for i, field := range shape.fields {
			parts[i] = field.shape
		}
		return parts
	}
	return []Shape{nil}
}

func mayHold(shapes []Shape, inner Shape) bool {
	seen := map[string]bool{}
	for shapes = slices.Clip(shapes); len(shapes) > 0; shapes = shapes[1:] {
		shape := shapes[0]
		if shape == nil || shape.String() == inner.String() {
			return true
		}
		if _, isObject := shape.(*instanceShape); isObject && seen[shape.String()] {
			continue
		} else if isObject {
			seen[shape.String()] = true
		}
		shapes = append(shapes, partsOf(shape)...)
	}
	return false
}
