package object

// Annotations reads annotations as shapes.
type Annotations struct {
	*Context
	// Evaluate returns the value of an annotation that is written as a string.
	Evaluate func(text string) Value
	// Item is the shape of a bare container's items.
	Item Shape
	// Guessed is set once Item has been used.
	Guessed bool

	depth int
}

// Shape returns the shape of an annotation's value. One that is not modelled cuts the path.
func (a *Annotations) Shape(annotation Value) Shape {
	const deepest = 20
	if a.depth++; a.depth > deepest {
		NotModelled("a recursive type alias")
	}
	defer func() { a.depth-- }()
	switch v := annotation.(type) {
	case *Str:
		return a.Shape(a.Evaluate(v.Name()))
	case *Type:
		return a.generic(v, nil)
	case *Alias:
		if class, ok := v.Origin.(*Type); ok {
			return a.generic(class, v.Args)
		}
	}
	if annotation != None {
		NotModelled("an input annotated with a %s", annotation.Type().Name)
	}
	return NoneShape
}

func (a *Annotations) shapes(annotations []Value) []Shape {
	shapes := make([]Shape, len(annotations))
	for i, annotation := range annotations {
		shapes[i] = a.Shape(annotation)
	}
	return shapes
}

// argument returns the shape of a container's nth parameter.
func (a *Annotations) argument(args []Value, n int) Shape {
	if n < len(args) {
		return a.Shape(args[n])
	}
	a.Guessed = true
	return a.Item
}

func (a *Annotations) generic(class *Type, args []Value) Shape {
	switch class {
	case IntType:
		return IntShape
	case BoolType:
		return BoolShape
	case FloatType:
		return FloatShape
	case BytesType:
		return BytesShape
	case ComplexType:
		return complexShape{}
	case StrType:
		return StrShape
	case NoneType:
		return NoneShape
	case UnionType:
		return &unionShape{a.shapes(args)}
	case ListType:
		return ListShape(a.argument(args, 0))
	case DictType:
		return DictShape(a.argument(args, 0), a.argument(args, 1))
	case SetType, FrozenSetType:
		return SetShape(class, a.argument(args, 0))
	case TupleType:
		if args == nil || len(args) == 2 && args[1] == Ellipsis {
			return &sequenceShape{TupleType, a.argument(args, 0)}
		}
		return &recordShape{a.shapes(args)}
	}
	NotModelled("an input of type %s", class.Name)
	return nil
}
