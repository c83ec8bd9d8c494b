package input

import (
	"cmp"
	"slices"

	"pinaka-go/explore/internal/object"
)

// An instance of the user's subclass of list, str or the like has a content beside its fields. That
// is any value of the base, with the type arguments that the class statements give it.

// contentPart is where the content stands in its instance. It is no attribute's name.
const contentPart = "__getnewargs__()[0]"

var contentClasses = []*object.Type{
	object.ListType, object.DictType, object.SetType, object.FrozenSetType, object.TupleType,
	object.StrType, object.BytesType, object.IntType, object.FloatType,
}

// readContent gives a shape its content, if its class has one, and finds the constructor's parameter that sets it.
func (a *Annotations) readContent(shape *instanceShape) {
	base := shape.class.Wraps()
	if base == nil {
		return
	}
	a.Use, a.Guessed, shape.content = nil, false, plainShapes[base.Name]
	if shape.content == nil {
		shape.content = OrOpaque(func() Shape { return a.known(base.Name, a.contentArguments(shape.class, base)) })
	}
	if a.Guessed {
		a.Context.Note("the content of " + shape.class.Name + ": " + shape.content.String() + " (not fully annotated)")
	}
	if init := a.constructorOf(shape.class); init == nil || init.Code.Signature.VarArgs && init.Code.Signature.Positional == 1 {
		shape.parameters = slices.Insert(shape.parameters, 0, constructorParameter{name: "content", shape: shape.content})
	}
	if at := slices.IndexFunc(shape.parameters, func(p constructorParameter) bool { return p.held == nil && p.admits(shape.content) }); at >= 0 {
		shape.parameters[at].field, shape.parameters[at].held = contentPart, shape.content
	}
}

// contentArguments returns the arguments with which a class or one of its bases derives from a builtin class.
func (a *Annotations) contentArguments(class, builtin *object.Type) []object.Value {
	for _, inherited := range a.lineage(class, nil) {
		_, bases := a.header(inherited.base)
		for _, base := range bases {
			alias, ok := a.substituted(base, inherited).(*object.Alias)
			if ok && (alias.Origin == builtin || cmp.Or(builtinForms[formName(alias)], object.ObjectType) == builtin) {
				a.Scope = inherited.base.Body().Module
				return alias.Args
			}
		}
	}
	return nil
}

var builtinForms = map[string]*object.Type{
	"List": object.ListType, "Dict": object.DictType, "Set": object.SetType, "FrozenSet": object.FrozenSetType, "Tuple": object.TupleType,
}

// Content implements object.LazyFields.
func (in *inputFields) Content(c *object.Context) object.Value {
	at := in.at.part("." + contentPart)
	if isUnhashable(in.content) || classOfShape(in.content) == object.FrozenSetType {
		return ownContent{in.content}.make(c, at)
	}
	content := in.content.make(c, at)
	content.Type() // which cuts if it is opaque
	return content
}
