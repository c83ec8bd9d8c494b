package input

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/infer"
	"pinaka-go/frontend/ir"
)

// Our models of attrs and pydantic list a class's fields in __declared_fields__. Each entry has:
//
//	annotation, owner   its type or None, and the class whose module gives that a meaning
//	keyword             the constructor's parameter, or None
//	metadata            its constraints, as in Annotated
//	default             a value that it may have whatever its type, if that is no method
//	is_checked          whether its constraints hold once the object is built
//	is_guarded          whether an assignment cannot break them
//
// A validator of the user's is left out, so the search covers more objects than can be built. A
// counterexample calls the constructor, which runs the validator.

// readDeclaredFields is readInstance for such a class. It reports whether the class is one.
func (a *Annotations) readDeclaredFields(shape *instanceShape) bool {
	c := a.Context
	declared, ok := shape.class.Provision(c, "__declared_fields__").(*object.Dict)
	if !ok {
		return false
	}
	names, entries := declared.Named(c)
	for n, name := range names {
		entry, field := entries[n].(*object.Instance), &fieldShape{name: name}
		owner := entry.Field(c, "owner").(*object.Type)
		holds := object.Provided(c, entry.Type(), "is_checked") == object.True || entry.Field(c, "is_checked") == object.True
		holds = holds && (entry.Field(c, "is_guarded") == object.True || !a.isAssigned(shape.class, name))
		holds = holds && !a.isResized(owner, name)
		a.Scope, a.Use = owner.Body().Module, nil
		field.shape = OrOpaque(func() Shape {
			annotation := entry.Field(c, "annotation")
			if annotation == object.None {
				field.note = owner.Name + "." + name + " is not annotated, and its type is guessed"
				return a.Guess()
			}
			return a.Shape(annotation)
		})
		field.shape = Constrained(c, field.shape, listed(entry.Field(c, "metadata").(*object.Tuple)))
		given := field.shape
		if !holds {
			field.shape = unconstrained(field.shape)
		}
		fallback := ""
		if value := entry.Field(c, "default"); value == object.None || value != nil && value != object.Missing && object.MergeClass(value) != nil {
			fallback = object.Show(c, value)
			field.shape, given = WithDefault(c, field.shape, value, fallback), WithDefault(c, given, value, fallback)
		}
		shape.fields = append(shape.fields, field)
		if keyword, ok := entry.Field(c, "keyword").(*object.Str); ok {
			shape.parameters = append(shape.parameters, constructorParameter{
				name: keyword.Name(), field: name, shape: given, held: field.shape, byKeyword: true, fallback: fallback,
			})
		}
	}
	for _, owner := range shape.class.MRO { // a method may add to an object without slots
		if owner.Body() == nil {
			continue
		}
		for _, field := range a.syntaxOf(owner).Fields {
			if field.Assigned && shape.field(field.Name) == nil && a.isInstanceField(shape.class, owner, field) {
				made := &fieldShape{name: field.Name, optional: true}
				shape.fields = append(shape.fields, made)
				a.readField(made, shape.class, owner, field)
			}
		}
	}
	return true
}

// isAssigned reports whether any loaded code may set a field of a class's instances.
func (a *Annotations) isAssigned(class *object.Type, name string) bool {
	return a.Context.Future().Assigned(class, name).Possible || slices.ContainsFunc(class.MRO, func(owner *object.Type) bool {
		return owner.Body() != nil && slices.ContainsFunc(a.syntaxOf(owner).Fields, func(field *infer.Field) bool { return field.Name == name && field.Assigned })
	})
}

var resizers = strings.Fields("append extend insert remove pop clear")

// isResized reports whether code in the module of a class may change the length of a field's list in place.
func (a *Annotations) isResized(class *object.Type, name string) bool {
	var resizes func(code *ir.Function) bool
	resizes = func(code *ir.Function) bool {
		for pc, in := range code.Code {
			if in.Op != ir.GetAttr || in.Name != name {
				continue
			}
			at := slices.IndexFunc(code.Code[pc+1:], func(use ir.Instr) bool { return use.A == in.Dst })
			if use := &code.Code[pc+1+at]; use.Op == ir.DeleteItem || use.Op == ir.GetAttr && slices.Contains(resizers, use.Name) {
				return true
			}
		}
		return slices.ContainsFunc(code.Functions, resizes)
	}
	return slices.ContainsFunc(object.Attributes(a.Context, class.Body().Module), func(global object.Part) bool {
		switch v := global.Value.(type) {
		case *object.Function:
			return v.Code.Module.HasUserLines() && resizes(v.Code.Function)
		case *object.Type:
			return v.Body() != nil && v.Body().Module.HasUserLines() && resizes(v.Body().Function)
		}
		return false
	})
}
