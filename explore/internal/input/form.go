package input

import (
	"slices"

	"pinaka-go/explore/internal/object"
)

// Form says how the values of a shape are written, for whoever makes and edits them part by part.
type Form struct {
	Kind FormKind
	// Class is that of the values, or nil.
	Class *object.Type
	Parts []Part
	// Write joins the texts of the parts. That of one which is left out is "".
	Write func(parts []string) string
}

// Part is a member, an item or an argument.
type Part struct {
	Shape    Shape
	Name     string // of a parameter or a key
	Optional bool
}

// FormKind is the kind of a Form.
type FormKind uint8

// The kinds of form.
const (
	Atom     FormKind = iota // has no parts, and is only sampled
	Constant                 // has one value
	Text                     // a str or a bytes
	Number                   // an int or a float
	Union                    // is one of its parts
	Repeated                 // a display with any number of rounds of its parts
	Record                   // a display with each part once
	Call                     // of its class, with the parts as arguments
	Wrapper                  // is made from its parts in some other way
	Library                  // an Atom of a class whose every instance is of the shape
)

// FormOf returns the form of a shape.
func FormOf(shape Shape) Form {
	form := Form{Class: classOfShape(shape)}
	with := func(kind FormKind, write func([]string) string, shapes ...Shape) Form {
		form.Kind, form.Write = kind, write
		for _, shape := range shapes {
			form.Parts = append(form.Parts, Part{Shape: shape})
		}
		return form
	}
	tuple := func(parts []string) string { return object.Display(object.TupleType, parts) }
	switch s := soleMember(shape).(type) {
	case constantShape:
		form.Kind = Constant
	case strShape, bytesShape:
		form.Kind = Text
	case scalarShape:
		if s != BoolShape {
			form.Kind = Number
		}
	case *modelShape:
		form.Kind = Library
	case *unionShape:
		return with(Union, nil, s.members...)
	case *recursiveShape:
		return with(Union, nil, s.whole)
	case *sequenceShape:
		return with(Repeated, func(parts []string) string { return object.Display(s.class, parts) }, s.item)
	case *tableShape:
		if s.class == object.DictType {
			return with(Repeated, displayPairs, s.key, s.item)
		}
		return with(Repeated, func(parts []string) string { return object.DisplayTable(s.class, parts, nil) }, s.key)
	case *recordShape:
		return with(Record, tuple, s.items...)
	case *namedTupleShape:
		return with(Call, func(parts []string) string { return s.call(tuple(parts)) }, s.items...)
	case *iteratorShape:
		return with(Wrapper, func(parts []string) string { return "iter(" + parts[0] + ")" }, &s.source)
	case *collectionShape:
		return with(Wrapper, func(parts []string) string { return s.opening + parts[0] + ")" }, s.content)
	case *builtShape:
		return with(Wrapper, func(parts []string) string { return s.fill(func(n int) string { return parts[n] }) }, s.arguments...)
	case *typedDictShape:
		for n, key := range s.keys {
			form.Parts = append(form.Parts, Part{s.values[n], key, slices.Contains(s.optional, key)})
		}
		return with(Wrapper, func(parts []string) string {
			return s.display(func(n int) bool { return parts[n] != "" }, func(n int) string { return parts[n] })
		})
	case *instanceShape:
		if s.name == "" {
			return form
		}
		for _, parameter := range s.parameters {
			form.Parts = append(form.Parts, Part{parameter.shape, parameter.name, parameter.byKeyword && parameter.fallback != ""})
		}
		return with(Call, func(parts []string) string {
			at := -1
			return s.call(func(constructorParameter) string { at++; return parts[at] })
		})
	}
	return form
}

func displayPairs(parts []string) string {
	var keys, items []string
	for pair := range slices.Chunk(parts, 2) {
		keys, items = append(keys, pair[0]), append(items, pair[1])
	}
	return object.DisplayTable(object.DictType, keys, items)
}
