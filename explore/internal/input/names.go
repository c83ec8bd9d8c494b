package input

import (
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/infer"
)

// The builtin classes and the forms of `typing` are read by their names.

// named reads a class of the library or a form of `typing`.
func (a *Annotations) named(name string, args []object.Value) Shape {
	shape := a.known(name, args)
	if shape == nil {
		object.NotModelled("an input of type %s", name)
	}
	return shape
}

// known is named, but returns nil for a name that is not modelled.
func (a *Annotations) known(name string, args []object.Value) Shape {
	if shape := plainShapes[name]; shape != nil {
		if a.loose == noSlot && narrowerNumbers[classOfShape(shape)] != nil {
			return a.number(shape)
		}
		return shape
	}
	switch name {
	case "Any":
		return a.anything(anySlot)
	case "object":
		return a.anything(objectSlot)
	case "Hashable":
		return a.anything(hashableSlot)
	case "Annotated", "Final", "Required", "NotRequired", "ReadOnly", "ClassVar", "InitVar":
		if len(args) == 0 {
			return a.Guess()
		}
		return Constrained(a.Context, a.Shape(args[0]), args[1:])
	case "Self":
		if a.Owner != nil {
			return a.Shape(a.Owner)
		}
	case "type", "Type":
		return a.classObjects(args)
	case "range":
		return rangeShape{}
	case "deque", "Deque", "Counter":
		return a.collection(strings.ToLower(name), args)
	case "defaultdict", "DefaultDict":
		return a.defaultDicts(args)
	case "Literal":
		return a.literals(args)
	case "Callable":
		return a.function(args)
	case "list", "List":
		return ListShape(a.item(args, 0))
	case "dict", "Dict":
		return a.table(object.DictType, a.argument(args, 0, (*infer.Use).Key), a.item(args, 1))
	case "set", "Set":
		return a.table(object.SetType, a.item(args, 0), NoneShape)
	case "frozenset", "FrozenSet":
		return a.table(object.FrozenSetType, a.item(args, 0), NoneShape)
	case "tuple", "Tuple":
		return a.tuple(args)
	}
	shape := a.abstract(name, args)
	if shape == nil {
		return a.builtByName("", name, args)
	}
	a.Context.Note(name + " is explored as: " + shape.String())
	return a.beyondPromise(name, args, shape)
}

var plainShapes = map[string]Shape{
	"int": IntShape, "bool": BoolShape, "float": FloatShape, "str": StrShape, "LiteralString": StrShape, "NoneType": NoneShape,
	"bytes": BytesShape, "complex": complexShape{},
}

func (a *Annotations) tuple(args []object.Value) Shape {
	if args == nil && a.Use.Width() == 0 || len(args) == 2 && args[1] == object.Ellipsis {
		return &sequenceShape{object.TupleType, a.item(args, 0)}
	}
	items := make([]Shape, len(args))
	if args == nil {
		items = make([]Shape, a.Use.Width())
	}
	for n := range items {
		items[n] = a.argument(args, n, func(u *infer.Use) *infer.Use { return u.Part(n) })
	}
	return &recordShape{items}
}

func (a *Annotations) literals(values []object.Value) Shape {
	shapes := make([]Shape, len(values))
	for i, v := range values {
		switch x := v.(type) {
		case *object.Alias:
			shapes[i] = a.Shape(x)
		case *object.Instance:
			shapes[i] = a.member(x)
		default:
			shapes[i] = constantShape{v, object.Show(a.Context, v)}
		}
	}
	return UnionShape(shapes...)
}
