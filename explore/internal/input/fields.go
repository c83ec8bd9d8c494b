package input

import (
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/infer"
	"pinaka-go/frontend/syntax"
)

func (a *Annotations) syntaxOf(class *object.Type) *infer.Class {
	found := a.Sources.Syntax(class.Body().Module).ClassAt(class.Body().Name, class.Body().Line)
	if found == nil {
		object.NotModelled("an input of type %s, which a function defines,", class.Name)
	}
	return found
}

// readInstance finds a class's fields, and what its constructor takes.
func (a *Annotations) readInstance(shape *instanceShape) {
	built := &construction{Annotations: a, class: shape.class, stores: map[string]string{}}
	built.read()
	for _, owner := range shape.class.MRO {
		if owner.Body() == nil {
			continue
		}
		for _, field := range a.syntaxOf(owner).Fields {
			if shape.field(field.Name) == nil && a.isInstanceField(shape.class, owner, field) {
				made := &fieldShape{name: field.Name}
				shape.fields = append(shape.fields, made)
				made.optional = !slices.Contains(built.sets, field.Name) && !a.isGenerated(built, owner, field.Name) || built.factoryOmits(field.Name)
				a.readField(made, shape.class, owner, field)
			}
			if made := shape.field(field.Name); made != nil && field.Deleted {
				made.optional = true
			}
			a.readStorage(shape, owner, field, built.sets)
		}
	}
	a.readAssigned(shape)
	a.readCaches(shape)
	if shape.class.IsSubclass(object.BaseException) {
		shape.fields = append(shape.fields, &fieldShape{name: "args", shape: OpaqueShape("the args of an exception that is an input", "")})
	}
	a.readConstructor(shape, built)
	a.readKeywords(shape)
}

func (a *Annotations) isDataField(owner *object.Type, name string) bool {
	return owner.Own(a.Context, "__dataclass_fields__") != nil && a.declared(owner).get(name) != nil
}

// isGenerated reports whether a field is set by the __init__ that a dataclass has been given.
func (a *Annotations) isGenerated(built *construction, owner *object.Type, name string) bool {
	if !a.isDataField(owner, name) || built.def != nil {
		return false
	}
	field, ok := owner.Own(a.Context, "__dataclass_fields__").(*object.Dict).Lookup(a.Context, name).(*object.Instance)
	if !ok || field.Field(a.Context, "init") != object.False {
		return ok
	}
	_, hasFactory := field.Field(a.Context, "default_factory").(*object.Function)
	_, factoryIsClass := field.Field(a.Context, "default_factory").(*object.Type)
	return hasFactory || factoryIsClass
}

func (a *Annotations) isInstanceField(class, owner *object.Type, field *infer.Field) bool {
	shared := class.Provision(a.Context, field.Name)
	if object.IsSlot(shared) {
		shared = nil
	}
	if slices.Contains([]string{"ClassVar", "InitVar", "KW_ONLY"}, formName(a.declared(owner).get(field.Name))) {
		return false
	}
	return !object.IsDataDescriptor(a.Context, shared) && (field.Assigned || shared == nil || a.isDataField(owner, field.Name) ||
		a.Context.Future().Assigned(class, field.Name).Possible)
}

// formName returns the X of an annotation X[...] that is a form of `typing` or a string.
func formName(annotation object.Value) string {
	switch v := annotation.(type) {
	case *object.Alias:
		return formName(v.Origin)
	case *object.Form:
		return v.Name
	case *object.Str:
		head, _, _ := strings.Cut(v.Name(), "[")
		return head[strings.LastIndex(head, ".")+1:]
	}
	return ""
}

// readField takes the nearest annotation of a field, else a guess.
func (a *Annotations) readField(made *fieldShape, class, owner *object.Type, field *infer.Field) {
	a.Use, a.fieldUse, a.Guessed = field.Use, field.Use, false
	made.shape = OrOpaque(func() Shape {
		for _, base := range class.MRO {
			if base.Body() == nil {
				continue
			}
			a.Scope = base.Body().Module
			if annotation := a.declared(base).get(field.Name); annotation != nil {
				return a.orNone(a.Shape(annotation), field.Use.MayBeNone() || base.Own(a.Context, field.Name) == object.None)
			}
			if text := a.syntaxOf(base).Annotation(field.Name); text != "" {
				return a.orNone(a.Text(text), field.Use.MayBeNone())
			}
		}
		a.Scope = owner.Body().Module
		text := a.syntaxOf(owner).Guess(field)
		if field.Use.HoldsGuess() {
			return a.GuessAs(text)
		}
		shape := a.Text(text)
		if !field.Use.IsDeclared() {
			a.Guessed = true
			a.Sources.Guess(shape)
		}
		return shape
	})
	made.shape = a.withStored(made.shape, field.Use, owner.Body().Module)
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

// constructorOf returns the function whose parameters a call of a class has, or nil if that is not written in Python.
func (a *Annotations) constructorOf(class *object.Type) *object.Function {
	init, _ := class.Provision(a.Context, "__init__").(*object.Function)
	allocator := class.Provision(a.Context, "__new__")
	if static, ok := allocator.(*object.StaticMethod); ok {
		allocator = static.Function
	}
	if f, ok := allocator.(*object.Function); ok && init == nil && f.Code.Module.HasUserLines() {
		return f
	}
	return init
}

func (a *Annotations) readConstructor(shape *instanceShape, built *construction) {
	init := a.constructorOf(shape.class)
	if init == nil {
		return
	}
	for init.Code.Module.IsStandIn() { // a contract's guard hands on its arguments as they are
		wrapped, ok := init.Wrapped(a.Context).(*object.Function)
		if !ok {
			break
		}
		init = wrapped
	}
	signature := init.Code.Signature
	for at := 1; at < signature.Positional+signature.KeywordOnly; at++ {
		name := init.Code.Variables[at]
		parameter := constructorParameter{name: name, field: name, byKeyword: at >= signature.Positional}
		if value := init.Default(at); value != nil {
			parameter.fallback, parameter.byKeyword = " ", at >= signature.PositionalOnly
			if value == object.None || object.MergeClass(value) != nil {
				parameter.fallback = object.Show(a.Context, value)
			}
		}
		for _, field := range []string{"_" + name, name, built.stores[name]} {
			if shape.field(field) != nil {
				parameter.field, parameter.held = field, shape.field(field).shape
			}
		}
		parameter.shape = OrOpaque(func() Shape { return a.constructorShape(shape, init, built.def, parameter) })
		if made := a.unseenDefault(init, at); made != nil {
			parameter.shape = made
			if field := shape.field(parameter.field); field != nil && field.note != "" && built.stores[name] == parameter.field {
				field.shape, field.note, parameter.held = made, "", made
			}
		} else if value := init.Default(at); value != nil {
			isScreened := value == object.None && slices.Contains(built.screened, name)
			a.addDefault(shape, &parameter, value, built.def == nil || built.stores[name] == parameter.field && !isScreened)
		}
		shape.parameters = append(shape.parameters, parameter)
	}
}

func (a *Annotations) constructorShape(shape *instanceShape, init *object.Function, def *syntax.FunctionDef, p constructorParameter) Shape {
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
		if def == nil && owner.Body() != nil && a.isDataField(owner, p.name) {
			a.Scope, a.Use = owner.Body().Module, nil
			return a.Shape(a.declared(owner).get(p.name))
		}
	}
	return a.Guess()
}

// construction follows __init__ into the methods that it calls on the new instance.
type construction struct {
	*Annotations
	class  *object.Type
	def    *syntax.FunctionDef // of the class's constructor, if the user wrote it
	sets   []string
	stores map[string]string     // the field that each of the constructor's parameters goes into
	open   []*syntax.FunctionDef // the methods that are being followed
	calls  int
	// screened has the parameters whose None is not stored.
	screened []string
	// factories has the fields that each other way to make an instance is sure to set.
	factories [][]string
}

func (b *construction) read() {
	b.sets = b.follow(b.class.MRO, "__new__", nil)
	allocated := b.sets
	if _, hasInit := b.class.Provision(b.Context, "__init__").(*object.Function); hasInit {
		b.def = nil
	}
	b.sets = slices.Concat(b.sets, b.follow(b.class.MRO, "__init__", nil))
	for _, owner := range b.class.MRO {
		if owner.Body() == nil || !owner.Body().Module.HasUserLines() {
			continue
		}
		for _, def := range b.syntaxOf(owner).Factories() {
			sets := b.syntaxOf(owner).Initializer(def, func(infer.Call) []string { return nil }).Sets
			if infer.AllocationIn(def).RunsOwnNew() {
				sets = slices.Concat(sets, allocated)
			}
			b.factories = append(b.factories, sets)
		}
	}
}

func (b *construction) factoryOmits(field string) bool {
	return slices.ContainsFunc(b.factories, func(sets []string) bool { return !slices.Contains(sets, field) })
}

// follow reads the first method of a name among some classes, which is called as given, and returns
// the fields that it is sure to set. Outer maps the caller's variables to the constructor's parameters.
func (b *construction) follow(classes []*object.Type, method string, outer func(def *syntax.FunctionDef, name string) string) []string {
	const mostCalls = 200
	at := slices.IndexFunc(classes, func(owner *object.Type) bool { return owner.Body() != nil && owner.Own(b.Context, method) != nil })
	if b.calls++; at < 0 || b.calls > mostCalls {
		return nil
	}
	owner := b.syntaxOf(classes[at])
	def := owner.Method(method)
	if def == nil && method == "__init__" {
		return b.follow(b.class.MRO, "__post_init__", func(_ *syntax.FunctionDef, name string) string { return name })
	}
	if def == nil || slices.Contains(b.open, def) {
		return nil
	}
	if b.open = append(b.open, def); outer == nil {
		b.def, outer = def, func(_ *syntax.FunctionDef, name string) string { return name }
	}
	effect := owner.Initializer(def, func(call infer.Call) []string {
		from := 0
		if call.Super {
			from = slices.Index(b.class.MRO, classes[at]) + 1
		} else if call.Base != "" {
			from = slices.IndexFunc(b.class.MRO, func(base *object.Type) bool { return base.Name == call.Base })
		}
		if from < 0 {
			return nil
		}
		return b.follow(b.class.MRO[from:], call.Method, func(callee *syntax.FunctionDef, name string) string {
			return outer(def, call.Passes(callee, name))
		})
	})
	b.open = b.open[:len(b.open)-1]
	for _, arg := range slices.Concat(def.Args.Posonlyargs, def.Args.Args, def.Args.Kwonlyargs) {
		if field := effect.Stores[arg.Arg]; field != "" {
			b.stores[outer(def, arg.Arg)] = field
		}
		if slices.Contains(effect.Screened, arg.Arg) {
			b.screened = append(b.screened, outer(def, arg.Arg))
		}
	}
	return effect.Sets
}
