package input

import (
	"math/rand/v2"
	"slices"
	"strings"

	"pinaka-go/explore/internal/literal"
	"pinaka-go/explore/internal/object"
)

// implementerShape is an instance of a class that is made for a protocol or an abstract class which
// the loaded source does not implement. What that leaves open is a field: for a method, a function that is an input.
type implementerShape struct {
	base    *instanceShape // of an abstract class; of a protocol, it has no fields
	class   *object.Type
	members []openMember
}

// implementer returns the shape of an object that is made for a protocol or an abstract class.
func (a *Annotations) implementer(class *object.Type) Shape {
	base := &instanceShape{class: class, title: a.Sources.Title(class), arguments: a.arguments, name: a.nameOf(class), future: a.Context.Future()}
	if !a.isProtocol(class) {
		var ok bool
		if base, ok = a.exactly(class).(*instanceShape); !ok {
			object.NotModelled("an input of type %s, which has no instances in the loaded source,", class.Name)
		}
	}
	made := a.recursive(class.Name, class, func() Shape {
		scope, owner, use := a.Scope, a.Owner, a.Use
		defer func() { a.Scope, a.Owner, a.Use = scope, owner, use }()
		s := &implementerShape{base: base}
		a.Owner, a.Use = class, nil
		var methods, attributes []object.Value
		for _, member := range a.openMembers(class) {
			if s.members = append(s.members, member); member.isMethod {
				methods = append(methods, object.NewStr(member.name))
			} else {
				attributes = append(attributes, object.NewStr(member.name))
			}
		}
		call := a.Context.Helper("make_implementer")
		for _, argument := range []object.Value{class, object.NewTuple(methods...), object.NewTuple(attributes...)} {
			call = &object.Method{Function: call, Self: argument}
		}
		s.class = a.Sources.Force(call).(*object.Type)
		return s
	})
	return a.standingIn(made, "a "+class.Name, func(other *object.Type) bool { return !class.IsSubclass(other) && a.implements(other, class) })
}

type openMember struct {
	name     string
	shape    Shape
	isMethod bool
}

// openMembers lists what an implementer must supply: all of a protocol, and what is abstract in another class.
func (a *Annotations) openMembers(class *object.Type) (members []openMember) {
	add := func(name string, isMethod bool, shape Shape) {
		if !slices.ContainsFunc(members, func(member openMember) bool { return member.name == name }) {
			members = append(members, openMember{name, shape, isMethod})
		}
	}
	isProtocol := a.isProtocol(class)
	for _, owner := range class.MRO {
		if owner.Body() == nil {
			continue
		}
		a.Scope = owner.Body().Module
		for _, part := range object.Attributes(a.Context, owner) {
			if isOpen := isProtocol && !isClassHook(part.Name) || slices.Contains(class.AbstractNames(), part.Name); !isOpen {
				continue
			}
			switch member := part.Value.(type) {
			case *object.Function:
				add(part.Name, true, &functionShape{arity: anyArity, result: a.returned(member)})
			case *object.Property:
				add(part.Name, false, a.returned(member.Getter()))
			case *object.StaticMethod, *object.ClassMethod, *object.Opaque:
				object.NotModelled("an input of type %s, which leaves %s to a class that the loaded source lacks,", class.Name, part.Name)
			}
		}
		if declared := a.declared(owner); isProtocol {
			for at, name := range declared.names {
				add(name, false, OrOpaque(func() Shape { return a.Shape(declared.annotations[at]) }))
			}
		}
	}
	for _, name := range class.AbstractNames() { // those of a library's bases
		add(name, true, &functionShape{arity: anyArity, result: OpaqueShape("the result of "+class.Name+"."+name, "None")})
	}
	return members
}

func isClassHook(name string) bool {
	return slices.Contains([]string{"__init__", "__new__", "__init_subclass__", "__subclasshook__", "__class_getitem__"}, name)
}

// returned is the shape of what a function is declared to return.
func (a *Annotations) returned(function object.Value) Shape {
	f, ok := function.(*object.Function)
	if !ok || f.Annotations == nil || f.Annotations.Lookup(a.Context, "return") == nil || f.Code.IsAsync {
		return OpaqueShape("the result of a method that is async or has no declared type, in an object that is made as an input,", "None")
	}
	return OrOpaque(func() Shape { return a.Shape(f.Annotations.Lookup(a.Context, "return")) })
}

func (s *implementerShape) String() string        { return s.base.String() }
func (s *implementerShape) uniform() *object.Type { return nil }

func (s *implementerShape) make(c *object.Context, at Place) object.Value {
	c.Note(s.class.Name + " has no implementer in the loaded source, so one is made")
	return meet(c, at, s, sameShape(s), func() object.Value {
		fields := &implementerFields{inputFields: &inputFields{instanceShape: s.base, at: at}, shape: s}
		fields.self = object.LazyInstance(c, s.class, fields)
		return fields.self
	})
}

func (s *implementerShape) spell(speller *Speller, at Place) string {
	return speller.mutable(at, func(at Place) string {
		return s.text(func(member openMember) string { return member.shape.spell(speller, at.part("."+member.name)) },
			func(parameter constructorParameter) string { return parameter.spell(speller, at) })
	})
}

func (s *implementerShape) Sample(random *rand.Rand, size int) string {
	return s.text(func(member openMember) string { return member.shape.Sample(random, size) },
		func(parameter constructorParameter) string { return parameter.shape.Sample(random, size) })
}

// text writes the class and its call as one expression, or returns "" if some part has no text.
func (s *implementerShape) text(value func(openMember) string, argument func(constructorParameter) string) string {
	var names, values []string
	for _, member := range s.members {
		text := value(member)
		if text == "" {
			return ""
		}
		if !member.isMethod && strings.HasPrefix(strings.TrimPrefix(text, "("), "lambda") { // else it would be bound
			text = "staticmethod(" + text + ")"
		}
		names, values = append(names, literal.Quote([]rune(member.name))), append(values, text)
	}
	made := *s.base
	made.name = "type(" + literal.Quote([]rune(s.class.Name)) + ", (" + s.base.name + ",), " + object.DisplayTable(object.DictType, names, values) + ")"
	return made.call(argument)
}

// implementerFields adds the open members to the fields of the abstract class.
type implementerFields struct {
	*inputFields
	shape *implementerShape
	self  *object.Instance
}

// changeAttributes is the side effect of a method: the open attributes and properties take any values.
// No lambda is written for that, so a failure that needs it leaves the verdict unknown.
func (in *implementerFields) changeAttributes(c *object.Context, call Place) (store func()) {
	var parts []object.Part
	for _, member := range in.shape.members {
		if !member.isMethod {
			parts = append(parts, object.Part{Name: member.name, Value: member.shape.make(c, call.part("."+member.name))})
		}
	}
	return func() {
		for _, part := range parts {
			in.self.SetField(c, part.Name, part.Value)
		}
	}
}

// Initial implements object.LazyFields.
func (in *implementerFields) Initial(c *object.Context, name string) object.Value {
	for _, member := range in.shape.members {
		if member.name != name {
			continue
		}
		if method, ok := member.shape.(*functionShape); ok && member.isMethod && !object.IsDunder(name) {
			return method.acting(c, in.at.part("."+name), in.changeAttributes)
		}
		return member.shape.make(c, in.at.part("."+name))
	}
	if name == "_is_empty" { // an implementer may have a __len__
		return BoolShape.make(c, in.at.inside("is_empty"))
	}
	return in.inputFields.Initial(c, name)
}
