package object

import (
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore/guess"
	"pinaka-go/frontend/syntax"
)

// userClass returns the shape of a class's instances, with those of its subclasses.
func (a *Annotations) userClass(class *Type) Shape {
	if a.Sources == nil {
		NotModelled("a nondeterministic %s", class.Name)
	}
	if class.Type().Name == "_TypedDictMeta" {
		return a.typedDict(class)
	}
	candidates := []*Type{class}
	for _, other := range a.userClasses {
		if other != class && (other.IsSubclass(class) || a.implements(other, class)) {
			candidates = append(candidates, other)
		}
	}
	var shapes []Shape
	for _, candidate := range candidates {
		local := candidate != class && strings.Contains(candidate.qualifiedName, "<locals>") && a.Sources.NameOf(candidate) == ""
		if len(candidate.abstract) == 0 && !a.isProtocol(candidate) && !local {
			shapes = append(shapes, OrOpaque(func() Shape { return a.exactly(candidate) }))
		}
	}
	shapes = slices.DeleteFunc(shapes, func(shape Shape) bool { return shape == nil })
	if a.isProtocol(class) && a.implements(IntType, class) {
		shapes = append(shapes, IntShape)
	}
	if len(shapes) == 0 {
		NotModelled("an input of type %s, which has no instances in the loaded source,", class.Name)
	}
	shape := UnionShape(shapes...)
	if a.isProtocol(class) {
		a.Note(fmt.Sprintf("%s is explored as: %s", class.Name, shape))
	}
	return shape
}

func (a *Annotations) isProtocol(class *Type) bool {
	return class.own(a.Context, "_is_protocol") == True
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
				found := class.provision(a.Context, name)
				if found == nil || slices.Contains(orderings, name) && found == ObjectType.own(a.Context, name) {
					return false
				}
			}
		}
		for _, name := range a.declared(base).names {
			if class.provision(a.Context, name) == nil && !slices.ContainsFunc(class.MRO, func(owner *Type) bool {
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
	if members, ok := class.own(a.Context, "_members_").(*List); ok && class.meta != nil {
		return a.enumeration(class, members.Items(a.Context))
	}
	if class.payload == TupleType && class.provision(a.Context, "_fields") != nil {
		return a.namedTuple(class)
	}
	for _, base := range class.MRO {
		if base.body == nil && !isPlainBase(base) || base.body != nil && base.own(a.Context, "__new__") != nil {
			NotModelled("an input of type %s, which is made by %s.__new__,", class.Name, base.Name)
		}
	}
	shape := &instanceShape{class: class, arguments: a.arguments, name: a.Sources.NameOf(class)}
	for _, known := range a.classes {
		if known.class == class && known.String() == shape.String() {
			return known
		}
	}
	a.classes = append(a.classes, shape)
	scope, owner, use, guessed := a.Scope, a.Owner, a.Use, a.Guessed
	defer func() { a.Scope, a.Owner, a.Use, a.Guessed = scope, owner, use, guessed }()
	a.Owner = class
	a.readInstance(shape)
	return shape
}

// isPlainBase reports whether a class of the library gives its instances no state.
func isPlainBase(class *Type) bool {
	return class == ObjectType || class.library && slices.Contains([]string{"ABC", "Generic", "Protocol"}, class.Name) ||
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
	if annotations, ok := class.own(a.Context, "__annotations__").(*Dict); ok {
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
	if optional, ok := class.own(a.Context, "_optional").(*Tuple); !ok || len(optional.items) > 0 {
		NotModelled("an input that is a TypedDict with optional keys")
	}
	keys := a.declared(class).names
	return &typedDictShape{class.Name, keys, a.entries(class, keys)}
}

func (a *Annotations) syntaxOf(class *Type) *guess.Class {
	found := a.Sources.Syntax(class.body.Module).ClassAt(class.body.Name, class.body.Line)
	if found == nil {
		NotModelled("an input of type %s, which a function defines,", class.Name)
	}
	return found
}

// readInstance finds a class's fields, and what its constructor takes.
func (a *Annotations) readInstance(shape *instanceShape) {
	built := &construction{Annotations: a, class: shape.class, stores: map[string]string{}}
	built.follow(shape.class.MRO, "__init__", nil)
	for _, owner := range shape.class.MRO {
		if owner.body == nil {
			continue
		}
		for _, field := range a.syntaxOf(owner).Fields {
			if shape.field(field.Name) == nil && a.isInstanceField(shape.class, owner, field) {
				made := &fieldShape{name: field.Name}
				shape.fields = append(shape.fields, made)
				made.optional = !slices.Contains(built.sets, field.Name) && !a.isDataField(owner, field.Name) && field.Assigned
				a.readField(made, shape.class, owner, field)
			}
		}
	}
	a.readConstructor(shape, built)
}

func (a *Annotations) isDataField(owner *Type, name string) bool {
	return owner.own(a.Context, "__dataclass_fields__") != nil && a.declared(owner).get(name) != nil
}

func (a *Annotations) isInstanceField(class, owner *Type, field *guess.Field) bool {
	shared := class.provision(a.Context, field.Name)
	if slices.Contains([]string{"ClassVar", "InitVar", "KW_ONLY"}, formName(a.declared(owner).get(field.Name))) {
		return false
	}
	return !isDataDescriptor(a.Context, shared) && (field.Assigned || shared == nil || a.isDataField(owner, field.Name))
}

// formName returns the X of an annotation X[...] that is a form of `typing` or a string.
func formName(annotation Value) string {
	switch v := annotation.(type) {
	case *Alias:
		return formName(v.Origin)
	case *Form:
		return v.Name
	case *Str:
		head, _, _ := strings.Cut(v.Name(), "[")
		return head[strings.LastIndex(head, ".")+1:]
	}
	return ""
}

// readField takes the nearest annotation of a field, else a guess.
func (a *Annotations) readField(made *fieldShape, class, owner *Type, field *guess.Field) {
	a.Use, a.Guessed = field.Use, false
	made.shape = OrOpaque(func() Shape {
		for _, base := range class.MRO {
			if base.body == nil {
				continue
			}
			a.Scope = base.body.Module
			if annotation := a.declared(base).get(field.Name); annotation != nil {
				return a.orNone(a.Shape(annotation), field.Use.MayBeNone() || base.own(a.Context, field.Name) == None)
			}
			if text := a.syntaxOf(base).Annotation(field.Name); text != "" {
				return a.orNone(a.Text(text), field.Use.MayBeNone())
			}
		}
		a.Scope = owner.body.Module
		text := a.syntaxOf(owner).Guess(field)
		shape := a.Text(text)
		if !field.Use.IsDeclared() {
			a.Guessed = true
			a.Sources.Guess(shape)
		}
		return shape
	})
	if a.Guessed {
		made.note = fmt.Sprintf("%s.%s: %s (not annotated)", owner.Name, field.Name, made.shape)
	}
}

func (a *Annotations) orNone(shape Shape, optional bool) Shape {
	if optional {
		return UnionShape(shape, NoneShape)
	}
	return shape
}

func (a *Annotations) readConstructor(shape *instanceShape, built *construction) {
	init, ok := shape.class.provision(a.Context, "__init__").(*Function)
	if !ok {
		return
	}
	signature := init.Code.Signature
	for at := 1; at < signature.Positional+signature.KeywordOnly; at++ {
		name := init.Code.Variables[at]
		parameter := constructorParameter{name: name, field: name, byKeyword: at >= signature.Positional}
		if value := init.Default(at); value != nil {
			parameter.fallback, parameter.byKeyword = " ", at >= signature.PositionalOnly
			if value == None || mergeClass(value) != nil {
				parameter.fallback = Show(a.Context, value)
			}
		}
		for _, field := range []string{"_" + name, name, built.stores[name]} {
			if shape.field(field) != nil {
				parameter.field, parameter.held = field, shape.field(field).shape
			}
		}
		parameter.shape = OrOpaque(func() Shape { return a.constructorShape(shape, init, built.def, parameter) })
		if value := init.Default(at); value != nil {
			parameter.shape = WithDefault(parameter.shape, value, parameter.fallback)
		}
		shape.parameters = append(shape.parameters, parameter)
	}
}

func (a *Annotations) constructorShape(shape *instanceShape, init *Function, def *syntax.FunctionDef, p constructorParameter) Shape {
	if def != nil {
		a.Scope, a.Use = init.Code.Module, a.Sources.Syntax(init.Code.Module).Parameter(def, p.name)
		if init.Annotations != nil && init.Annotations.Lookup(a.Context, p.name) != nil {
			return a.Shape(init.Annotations.Lookup(a.Context, p.name))
		}
	}
	if p.held != nil {
		return p.held
	}
	for _, owner := range shape.class.MRO {
		if def == nil && owner.body != nil && a.isDataField(owner, p.name) {
			a.Scope, a.Use = owner.body.Module, nil
			return a.Shape(a.declared(owner).get(p.name))
		}
	}
	return a.Guess()
}

// construction follows __init__ into the methods that it calls on the new instance.
type construction struct {
	*Annotations
	class  *Type
	def    *syntax.FunctionDef // of the class's __init__, if the user wrote it
	sets   []string
	stores map[string]string // the field that each of the constructor's parameters goes into
	seen   []*syntax.FunctionDef
}

// follow reads the first method of a name among some classes, which is called as given.
// Outer maps the caller's variables to the constructor's parameters.
func (b *construction) follow(classes []*Type, method string, outer func(def *syntax.FunctionDef, name string) string) {
	at := slices.IndexFunc(classes, func(owner *Type) bool { return owner.body != nil && owner.own(b.Context, method) != nil })
	if at < 0 {
		return
	}
	owner := b.syntaxOf(classes[at])
	def := owner.Method(method)
	if def == nil && method == "__init__" {
		b.follow(b.class.MRO, "__post_init__", func(_ *syntax.FunctionDef, name string) string { return name })
	}
	if def == nil || slices.Contains(b.seen, def) {
		return
	}
	if b.seen = append(b.seen, def); outer == nil {
		b.def, outer = def, func(_ *syntax.FunctionDef, name string) string { return name }
	}
	effect := owner.Initializer(def)
	b.sets = append(b.sets, effect.Sets...)
	for _, arg := range slices.Concat(def.Args.Posonlyargs, def.Args.Args, def.Args.Kwonlyargs) {
		if parameter := outer(def, arg.Arg); b.stores[parameter] == "" {
			b.stores[parameter] = effect.Stores[arg.Arg]
		}
	}
	for _, call := range effect.Calls {
		from := 0
		if call.Super {
			from = slices.Index(b.class.MRO, classes[at]) + 1
		} else if call.Base != "" {
			from = slices.IndexFunc(b.class.MRO, func(base *Type) bool { return base.Name == call.Base })
		}
		if from >= 0 {
			b.follow(b.class.MRO[from:], call.Method, func(callee *syntax.FunctionDef, name string) string {
				return outer(def, call.Passes(callee, name))
			})
		}
	}
}
