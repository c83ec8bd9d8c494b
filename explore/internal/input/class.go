package input

import (
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/infer"
)

// userClass returns the shape of a class's instances, with those of its subclasses.
func (a *Annotations) userClass(class *object.Type) Shape {
	if a.Sources == nil {
		object.NotModelled("a nondeterministic %s", class.Name)
	}
	if class.Type().Name == "_TypedDictMeta" {
		return a.typedDict(class)
	}
	if a.Context.Tests != nil {
		Tests(a.Context).families = append(Tests(a.Context).families, class)
	}
	candidates := []*object.Type{class}
	if class.MayHaveSubclasses() || a.isProtocol(class) {
		for _, other := range a.Context.UserClasses() {
			if other != class && (other.IsSubclass(class) || a.implements(other, class)) {
				candidates = append(candidates, other)
			}
		}
	}
	var shapes, local []Shape
	for _, candidate := range candidates {
		switch {
		case candidate.IsAbstract() || a.isProtocol(candidate):
		case candidate != class && strings.Contains(candidate.QualifiedName(), "<locals>") && a.Sources.NameOf(candidate) == "":
			local = append(local, a.leftOut(object.Subclass{Name: candidate.Name, Line: candidate.Body().Line}, candidate.Body().File))
		default:
			shapes = append(shapes, OrOpaque(func() Shape { return a.exactly(candidate) }))
		}
	}
	shapes = slices.DeleteFunc(shapes, func(shape Shape) bool { return shape == nil })
	shapes = slices.Concat(shapes, a.laterSubclasses(class), local)
	if a.isProtocol(class) && a.implements(object.IntType, class) {
		shapes = append(shapes, IntShape)
	}
	if len(shapes) == 0 {
		return a.implementer(class)
	}
	shape := UnionShape(shapes...)
	if a.isProtocol(class) {
		a.Context.Note(fmt.Sprintf("%s is explored as: %s", class.Name, shape))
	}
	return shape
}

func (a *Annotations) isProtocol(class *object.Type) bool {
	return class.Own(a.Context, "_is_protocol") == object.True
}

// orderings are the methods that object has only to refuse.
var orderings = []string{"__lt__", "__le__", "__gt__", "__ge__"}

// implements reports whether a class has all that a protocol names.
func (a *Annotations) implements(class, protocol *object.Type) bool {
	if !a.isProtocol(protocol) {
		return false
	}
	for _, base := range protocol.MRO {
		if base.Body() == nil {
			continue
		}
		for _, member := range object.Attributes(a.Context, base) {
			switch name := member.Name; member.Value.(type) {
			case *object.Function, *object.Property:
				found := class.Provision(a.Context, name)
				if found == nil || slices.Contains(orderings, name) && found == object.ObjectType.Own(a.Context, name) {
					return false
				}
			}
		}
		for _, name := range a.declared(base).names {
			if class.Provision(a.Context, name) == nil && !slices.ContainsFunc(class.MRO, func(owner *object.Type) bool {
				return owner.Body() != nil && a.syntaxOf(owner).Has(name)
			}) {
				return false
			}
		}
	}
	return true
}

// exactly returns the shape of one class's own instances, or nil if it has none.
func (a *Annotations) exactly(class *object.Type) Shape {
	class.RequireNoFinalizer()
	if members, ok := class.Own(a.Context, "_members_").(*object.List); ok && class.Metaclass() != nil {
		return a.enumeration(class, members.Items(a.Context))
	}
	if class.Wraps() == object.TupleType && class.Provision(a.Context, "_fields") != nil {
		return a.namedTuple(class)
	}
	for _, base := range class.MRO {
		isModelled := base.IsNative() && base.IsSubclass(object.BaseException) || slices.Contains(contentClasses, base)
		if base.Body() == nil && !object.IsPlainBase(base) && base.Supplier() == nil && !isModelled || base.Body() != nil && !a.allocatesPlainly(base) {
			object.NotModelled("an input of type %s, which is made by %s.__new__,", class.Name, base.Name)
		}
	}
	shape := &instanceShape{class: class, title: a.Sources.Title(class), arguments: a.arguments, name: a.Sources.NameOf(class), future: a.Context.Future()}
	for _, known := range a.classes {
		if known.class == class && known.String() == shape.String() {
			return known
		}
	}
	if a.classes = append(a.classes, shape); a.Context.Tests != nil {
		Tests(a.Context).instances = append(Tests(a.Context).instances, shape)
	}
	scope, owner, use, guessed := a.Scope, a.Owner, a.Use, a.Guessed
	defer func() { a.Scope, a.Owner, a.Use, a.Guessed = scope, owner, use, guessed }()
	a.Owner = class
	if !a.readDeclaredFields(shape) {
		a.readInstance(shape)
	}
	a.readContent(shape)
	return shape
}

// allocatesPlainly reports whether a class's own `__new__`, if it has one, does no more than make an instance and set its fields.
func (a *Annotations) allocatesPlainly(class *object.Type) bool {
	if class.Own(a.Context, "__new__") == nil {
		return true
	}
	if !class.Body().Module.HasUserLines() {
		return false
	}
	def := a.syntaxOf(class).Method("__new__")
	if def == nil || len(def.DecoratorList) > 0 {
		return false
	}
	made := infer.AllocationIn(def)
	return made != nil && made.IsOfOwnClass(def)
}

func (a *Annotations) enumeration(class *object.Type, members []object.Value) Shape {
	if slices.ContainsFunc(class.MRO, func(base *object.Type) bool { return base.IsLibrary() && base.Name == "Flag" }) {
		object.NotModelled("an input that is a combination of flags")
	}
	if len(members) == 0 {
		return nil
	}
	return a.literals(members)
}

func (a *Annotations) nameOf(class *object.Type) string {
	name := a.Sources.NameOf(class)
	if name == "" {
		object.NotModelled("an input of type %s, which the file has no name for,", class.Name)
	}
	return name
}

func (a *Annotations) member(x *object.Instance) Shape {
	name, ok := x.Field(a.Context, "_name_").(*object.Str)
	if !ok {
		object.NotModelled("a '%s' in a Literal", x.Type().Name)
	}
	return constantShape{x, a.nameOf(x.Type()) + "." + name.Name()}
}

// declarations is the __annotations__ of one class.
type declarations struct {
	names       []string
	annotations []object.Value
}

// get returns the annotation of a name, or nil.
func (d declarations) get(name string) object.Value {
	if at := slices.Index(d.names, name); at >= 0 {
		return d.annotations[at]
	}
	return nil
}

// declared returns a class's own annotations.
func (a *Annotations) declared(class *object.Type) (declared declarations) {
	if annotations, ok := class.Own(a.Context, "__annotations__").(*object.Dict); ok {
		declared.names, declared.annotations = annotations.Named(a.Context)
	}
	return declared
}

// entries reads the annotations of a NamedTuple or a TypedDict.
func (a *Annotations) entries(class *object.Type, names []string) []Shape {
	scope, use := a.Scope, a.Use
	defer func() { a.Scope, a.Use = scope, use }()
	owner := class
	for _, base := range class.MRO {
		if !base.IsNative() && len(a.declared(base).names) > 0 {
			owner = base
		}
	}
	if owner.Body() != nil {
		a.Scope = owner.Body().Module
	}
	shapes := make([]Shape, len(names))
	for n, name := range names {
		annotation := a.declared(owner).get(name)
		if a.Use = nil; annotation == nil {
			annotation = object.ObjectType
		}
		shapes[n] = a.Shape(annotation)
	}
	return shapes
}

func (a *Annotations) namedTuple(class *object.Type) Shape {
	names := object.Strings(a.Context, class.Lookup(a.Context, "_fields"))
	return &namedTupleShape{recordShape{a.entries(class, names)}, class, a.title(class), a.nameOf(class)}
}

func (a *Annotations) typedDict(class *object.Type) Shape {
	const mostOptional = 10 // each doubles the paths
	declared, partial := a.declared(class), object.Strings(a.Context, class.Own(a.Context, "_optional"))
	var optional []string
	for at, key := range declared.names {
		if form := formName(declared.annotations[at]); form == "NotRequired" || form != "Required" && slices.Contains(partial, key) {
			optional = append(optional, key)
		}
	}
	if len(optional) > mostOptional {
		object.NotModelled("an input that is a TypedDict with more than %d optional keys", mostOptional)
	}
	return &typedDictShape{a.title(class), declared.names, a.entries(class, declared.names), optional}
}

// title writes the class that is being read, with its type arguments.
func (a *Annotations) title(class *object.Type) string {
	if len(a.arguments) == 0 {
		return a.Sources.Title(class)
	}
	return a.Sources.Title(class) + "[" + joinShapes(a.arguments, ", ", Shape.String) + "]"
}
