package object

import (
	"fmt"
	"slices"
	"strings"
)

// userClass returns the shape of a class's instances, with those of its subclasses.
func (a *Annotations) userClass(class *Type) Shape {
	if a.Sources == nil {
		NotModelled("a nondeterministic %s", class.Name)
	}
	if class.Type().Name == "_TypedDictMeta" {
		return a.typedDict(class)
	}
	if a.Context.Tests != nil {
		a.Context.Tests.families = append(a.Context.Tests.families, class)
	}
	candidates := []*Type{class}
	if class.native || class.subclassed || a.isProtocol(class) {
		for _, other := range a.Context.userClasses {
			if other != class && (other.IsSubclass(class) || a.implements(other, class)) {
				candidates = append(candidates, other)
			}
		}
	}
	var shapes, local []Shape
	for _, candidate := range candidates {
		switch {
		case len(candidate.abstract) > 0 || a.isProtocol(candidate):
		case candidate != class && strings.Contains(candidate.qualifiedName, "<locals>") && a.Sources.NameOf(candidate) == "":
			local = append(local, a.leftOut(Subclass{Name: candidate.Name, Line: candidate.body.Line}, candidate.body.File))
		default:
			shapes = append(shapes, OrOpaque(func() Shape { return a.exactly(candidate) }))
		}
	}
	shapes = slices.DeleteFunc(shapes, func(shape Shape) bool { return shape == nil })
	shapes = slices.Concat(shapes, a.laterSubclasses(class), local)
	if a.isProtocol(class) && a.implements(IntType, class) {
		shapes = append(shapes, IntShape)
	}
	if len(shapes) == 0 {
		NotModelled("an input of type %s, which has no instances in the loaded source,", class.Name)
	}
	shape := UnionShape(shapes...)
	if a.isProtocol(class) {
		a.Context.Note(fmt.Sprintf("%s is explored as: %s", class.Name, shape))
	}
	return shape
}

func (a *Annotations) isProtocol(class *Type) bool {
	return class.Own(a.Context, "_is_protocol") == True
}

// orderings are the methods that object has only to refuse.
var orderings = []string{"__lt__", "__le__", "__gt__", "__ge__"}

// implements reports whether a class has all that a protocol names.
func (a *Annotations) implements(class, protocol *Type) bool {
	if !a.isProtocol(protocol) {
		return false
	}
	for _, base := range protocol.MRO {
		if base.body == nil {
			continue
		}
		members := base.read(a.Context)
		for at, name := range members.names {
			switch members.values[at].(type) {
			case *Function, *Property:
				found := class.Provision(a.Context, name)
				if found == nil || slices.Contains(orderings, name) && found == ObjectType.Own(a.Context, name) {
					return false
				}
			}
		}
		for _, name := range a.declared(base).names {
			if class.Provision(a.Context, name) == nil && !slices.ContainsFunc(class.MRO, func(owner *Type) bool {
				return owner.body != nil && a.syntaxOf(owner).Has(name)
			}) {
				return false
			}
		}
	}
	return true
}

// exactly returns the shape of one class's own instances, or nil if it has none.
func (a *Annotations) exactly(class *Type) Shape {
	if members, ok := class.Own(a.Context, "_members_").(*List); ok && class.meta != nil {
		return a.enumeration(class, members.Items(a.Context))
	}
	if class.payload == TupleType && class.Provision(a.Context, "_fields") != nil {
		return a.namedTuple(class)
	}
	for _, base := range class.MRO {
		builtinError := base.native && base.IsSubclass(BaseException)
		if base.body == nil && !isPlainBase(base) && !builtinError || base.body != nil && base.Own(a.Context, "__new__") != nil {
			NotModelled("an input of type %s, which is made by %s.__new__,", class.Name, base.Name)
		}
	}
	shape := &instanceShape{class: class, arguments: a.arguments, name: a.Sources.NameOf(class), future: a.Context.Heap.Watch.future()}
	for _, known := range a.classes {
		if known.class == class && known.String() == shape.String() {
			return known
		}
	}
	if a.classes = append(a.classes, shape); a.Context.Tests != nil {
		a.Context.Tests.instances = append(a.Context.Tests.instances, shape)
	}
	scope, owner, use, guessed := a.Scope, a.Owner, a.Use, a.Guessed
	defer func() { a.Scope, a.Owner, a.Use, a.Guessed = scope, owner, use, guessed }()
	a.Owner = class
	a.readInstance(shape)
	return shape
}

// isPlainBase reports whether a class of the library gives its instances no state.
func isPlainBase(class *Type) bool {
	return class == ObjectType || class.library && slices.Contains([]string{"ABC", "DBC", "Generic", "Protocol"}, class.Name) ||
		class.library && class.meta != nil && class.meta.Name == "ABCMeta" && class.payload == nil && class.slotsOnly
}

func (a *Annotations) enumeration(class *Type, members []Value) Shape {
	if slices.ContainsFunc(class.MRO, func(base *Type) bool { return base.library && base.Name == "Flag" }) {
		NotModelled("an input that is a combination of flags")
	}
	if len(members) == 0 {
		return nil
	}
	return a.literals(members)
}

func (a *Annotations) nameOf(class *Type) string {
	name := a.Sources.NameOf(class)
	if name == "" {
		NotModelled("an input of type %s, which the file has no name for,", class.Name)
	}
	return name
}

func (a *Annotations) member(x *Instance) Shape {
	name, ok := x.Field(a.Context, "_name_").(*Str)
	if !ok {
		NotModelled("a '%s' in a Literal", x.class.Name)
	}
	return constantShape{x, a.nameOf(x.class) + "." + name.Name()}
}

// declared returns a class's own annotations.
func (a *Annotations) declared(class *Type) *attributes {
	var declared attributes
	if annotations, ok := class.Own(a.Context, "__annotations__").(*Dict); ok {
		declared = annotations.attributes(a.Context)
	}
	return &declared
}

// entries reads the annotations of a NamedTuple or a TypedDict.
func (a *Annotations) entries(class *Type, names []string) []Shape {
	scope, use := a.Scope, a.Use
	defer func() { a.Scope, a.Use = scope, use }()
	owner := class
	for _, base := range class.MRO {
		if !base.native && len(a.declared(base).names) > 0 {
			owner = base
		}
	}
	if owner.body != nil {
		a.Scope = owner.body.Module
	}
	shapes := make([]Shape, len(names))
	for n, name := range names {
		annotation := a.declared(owner).get(name)
		if a.Use = nil; annotation == nil {
			annotation = ObjectType
		}
		shapes[n] = a.Shape(annotation)
	}
	return shapes
}

func (a *Annotations) namedTuple(class *Type) Shape {
	names := Strings(a.Context, class.Lookup(a.Context, "_fields"))
	return &namedTupleShape{recordShape{a.entries(class, names)}, class, a.nameOf(class)}
}

func (a *Annotations) typedDict(class *Type) Shape {
	if optional, ok := class.Own(a.Context, "_optional").(*Tuple); !ok || len(optional.items) > 0 {
		NotModelled("an input that is a TypedDict with optional keys")
	}
	keys := a.declared(class).names
	return &typedDictShape{class.Name, keys, a.entries(class, keys)}
}
