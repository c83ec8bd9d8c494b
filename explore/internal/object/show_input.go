package object

import (
	"slices"
	"strings"
)

// An input's name always means its value on entry, so it stands for an object only while nothing
// in that object can have changed.

func (s *shower) place(at Place) string {
	indices := make([]string, len(at.indices))
	for i, index := range at.indices {
		indices[i] = s.term(index)
	}
	return fill(at.name, indices)
}

func (c *Context) isChanged(v Value) bool {
	object, ok := v.(Mutable)
	return ok && c.Heap.versions.find(object.head().id) != nil
}

// untouchedInput returns the name of a mutable input that is as it was.
func (s *shower) untouchedInput(v Value) (name string, ok bool) {
	for met := s.c.Heap.met; met != nil; met = met.earlier {
		if met.object == v && met.sameAs == nil && !s.c.isChanged(v) && len(s.changedWithin(partsOf(met.shape))) == 0 {
			return s.place(met.at), true
		}
	}
	return "", false
}

// changedWithin lists the changed inputs that may be, or lie within, a value of one of the shapes.
func (s *shower) changedWithin(shapes []Shape) (changed []*metInput) {
	for met := s.c.Heap.met; met != nil; met = met.earlier {
		if met.sameAs == nil && s.c.isChanged(met.object) && mayHold(shapes, met.shape) {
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

// input writes an input's items as a sequence of the class. A row that has changed is put in
// wherever that very object stands, as the path need not have looked at all of them.
func (s *shower) input(class *Type, v *inputView) phrase {
	name := s.place(v.at)
	if v.class == StrType && class != StrType {
		return s.comprehension(class, v)
	}
	if v.class == StrType {
		return phrase{text: name}
	}
	changed := s.changedWithin([]Shape{v.item})
	switch {
	case class == StrType:
		return s.comprehension(class, v)
	case len(changed) == 0 && class == v.class:
		return phrase{text: name}
	case len(changed) == 0:
		return phrase{text: class.Name + "(" + name + ")"}
	case len(s.changedWithin(partsOf(v.item))) > 0:
		panic(needsFork)
	}
	rows, row := "", s.c.UnusedName("_row")
	for _, met := range changed {
		rows += "(" + s.value(met.object) + ") if " + row + " is " + s.place(met.at) + " else "
	}
	return generated(class, rows+row+" for "+row+" in "+name)
}

// unwrapped leaves it to Python to count a negative index from the end. The text before the index
// ends with the sequence and a bracket.
func unwrapped(index, before string) string {
	at := strings.LastIndex(index, " else ")
	if at < 0 {
		return index
	}
	plain, sequence := index[at+len(" else "):], strings.TrimSuffix(before, "[")
	for _, name := range []string{sequence, strings.TrimPrefix(sequence, "ord("), strings.TrimPrefix(sequence, "len(")} {
		length, rest := "len("+name+")", " if "+plain+" < 0 else "+plain
		if index == plain+" + "+length+rest || index == length+" + "+plain+rest {
			return plain
		}
	}
	return index
}
