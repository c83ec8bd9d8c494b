package input

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/infer"
)

// Annotations reads annotations as shapes. One that is not modelled cuts the path.
type Annotations struct {
	Context *object.Context
	// Sources reads the user's files. It may be nil if the annotations name builtin types alone.
	Sources Sources
	// Scope is the module in which an annotation that is a string is evaluated.
	Scope *object.Module
	// Owner is the class that Self stands for, or nil.
	Owner *object.Type
	// Use is what the source shows of the value, for whatever the annotation leaves open.
	Use *infer.Use
	// Guessed is set once something has been left open.
	Guessed bool

	depth     int               // of the annotations being read
	inClasses int               // how many of them are classes
	unfolding []*recursiveShape // those that have names
	guessedAt int               // how many of those were being read when the innermost guess began
	narrowed  bool              // the code uses the Any being read in a way that only some classes allow
	generic   application       // the innermost class or alias among them
	arguments []Shape           // the type arguments of generic
	fieldUse  *infer.Use        // that of the field being read
	contained bool              // the annotation being read is that of an item or a field
	site      slotSite
	loose     slotKind // the kind of slot that each class in a guess gets, or noSlot outside a guess
	variables []boundVariable
	classes   []*instanceShape
}

// Sources is what reading annotations needs from the machine.
type Sources interface {
	// Annotation evaluates text in a module, where the names of `typing` need no import.
	Annotation(scope *object.Module, text string) object.Value
	// Force calls a function without parameters.
	Force(function object.Value) object.Value
	// Syntax returns what has been inferred about a module's file.
	Syntax(module *object.Module) *infer.File
	// NameOf returns an expression for a class among the entry point's globals, or "".
	NameOf(class *object.Type) string
	// Title returns the name of a class in the text of a shape, which no other class has there.
	Title(class *object.Type) string
	// Example returns a call that gives an instance of a subclass that a function defines, or "".
	Example(subclass object.Subclass) string
	// Standard returns a name of a standard module, and an expression for it among the entry point's globals.
	Standard(module, name string) (v object.Value, text string)
	// Expression evaluates text among the entry point's globals.
	Expression(text string) object.Value
	// Home returns the module that wrote a string which stands in an annotation of scope.
	Home(scope *object.Module, text string) *object.Module
	// Guess hears of a shape that is no more than a guess.
	Guess(shape Shape)
	// Constraint returns which of a type variable's constraints is being explored.
	Constraint(variable string, count int) int
}

type boundVariable struct {
	variable object.Value
	shape    Shape
}

// Shape returns the shape of an annotation's value.
func (a *Annotations) Shape(annotation object.Value) Shape {
	const deepest = 60
	if a.depth > deepest {
		object.NotModelled("an input of a recursive type")
	}
	a.depth++
	defer func() { a.depth-- }()
	switch v := annotation.(type) {
	case *object.Str:
		if a.Sources == nil {
			object.NotModelled("a nondeterministic value whose type is a string")
		}
		return a.within(a.Sources.Home(a.Scope, v.Name()), func() Shape { return a.Text(v.Name()) })
	case *object.Alias:
		if scope := scopeOf(v); scope != nil {
			return a.within(scope, func() Shape { return a.Shape(v.Args[0]) })
		}
		return a.class(v.Origin, v.Args)
	case *object.Type, *object.Form, *object.Instance:
		return a.class(v, nil)
	case *object.Function:
		if shape := a.lock(v); shape != nil {
			return shape
		}
	case *object.Opaque:
		if v.MadeUp != nil {
			return MadeUpShape(v.MadeUp)
		}
	}
	if annotation != object.None {
		object.NotModelled("an input annotated with a %s", annotation.Type().Name)
	}
	return NoneShape
}

// Text returns the shape of an annotation's source.
func (a *Annotations) Text(text string) Shape {
	if strings.Contains(text, infer.Unknown) && !strings.Contains(strings.ToLower(text), "tuple") && !strings.Contains(text, "Callable") {
		var unknown Shape = madeUpShape{UnknownClass + ".object"}
		if strings.Contains(text, "None") {
			return UnionShape(NoneShape, unknown)
		}
		return unknown
	}
	return a.recursive(text, a.Scope, func() Shape { return a.Shape(a.Sources.Annotation(a.Scope, text)) })
}

// IsWithinClass reports whether the annotation being read is one in the class of an input.
func (a *Annotations) IsWithinClass() bool { return a.inClasses > 0 }

// OrOpaque returns what read does, or if that is not modelled a shape whose values cut the paths that use them.
func OrOpaque(read func() Shape) (shape Shape) {
	defer func() {
		signal := recover()
		if cut, ok := signal.(object.Cut); ok && cut.Kind == object.Unmodelled {
			shape = shapeAfter(cut)
		} else if signal != nil {
			panic(signal)
		}
	}()
	return read()
}

// Guess returns the shape that is inferred from how the source uses the value.
func (a *Annotations) Guess() Shape {
	if a.Sources == nil {
		return IntShape
	}
	return a.GuessAs(a.Use.Annotation())
}

// GuessAs returns the shape of an annotation's source that is a guess.
func (a *Annotations) GuessAs(text string) Shape {
	use, guessedAt := a.Use, a.guessedAt
	defer func() { a.Use, a.guessedAt = use, guessedAt }()
	a.Use, a.Guessed, a.guessedAt = nil, true, len(a.unfolding)
	return a.loosely(guessedSlot, func() Shape {
		if text == "int" {
			return a.Shape(object.IntType)
		}
		return a.Text(text)
	})
}

// IsAny reports whether an annotation is Any.
func (a *Annotations) IsAny(annotation object.Value) bool {
	class, isClass := annotation.(*object.Type)
	return formName(annotation) == "Any" || isClass && class.IsLibrary() && class.Name == "Any"
}

// anything reads Any, object or Hashable. A bare object would cost a container its proofs, so an
// item or a field becomes one only if the code does something with it.
func (a *Annotations) anything(kind slotKind) Shape {
	narrowed := a.narrowed
	defer func() { a.narrowed = narrowed }()
	a.Use = a.Use.Undeclared()
	a.narrowed = a.Use.Shows()
	shape := a.loosely(kind, a.Guess)
	if kind == hashableSlot && slices.ContainsFunc(membersOf(shape), isUnhashable) {
		shape = a.loosely(kind, func() Shape { return a.GuessAs("int") })
	}
	if kind == anySlot || a.Sources == nil || a.contained && !a.Use.Shows() {
		return shape
	}
	return UnionShape(shape, strangerShape{})
}

// argument returns the shape of a container's nth type argument. Part selects the uses of that
// argument's values, from which it is guessed if it is missing.
func (a *Annotations) argument(args []object.Value, n int, part func(*infer.Use) *infer.Use) Shape {
	whole, contained := a.Use, a.contained
	defer func() { a.Use, a.contained = whole, contained }()
	a.contained = true
	var stored *infer.Use
	if whole != nil && whole == a.fieldUse {
		stored = part(whole)
	}
	scope := a.Scope
	if a.Use = whole.Within(part); n < len(args) {
		return a.withStored(a.Shape(args[n]), stored, scope)
	}
	return a.withStored(a.Guess(), stored, scope)
}

func (a *Annotations) item(args []object.Value, n int) Shape {
	return a.argument(args, n, (*infer.Use).Item)
}

func (a *Annotations) class(origin object.Value, args []object.Value) Shape {
	if a.loose == noSlot || origin == object.UnionType || origin == object.NoneType {
		return a.subscripted(origin, args)
	}
	return a.anyClass(func() Shape { return a.subscripted(origin, args) })
}

func (a *Annotations) subscripted(origin object.Value, args []object.Value) Shape {
	return a.withSentinels(a.newValues(origin, args), len(args) > 0)
}

// newValues is subscripted without the objects that the import has made.
func (a *Annotations) newValues(origin object.Value, args []object.Value) Shape {
	switch origin := origin.(type) {
	case *object.Form:
		return a.withSubclasses(a.named(origin.Name, args))
	case *object.Alias:
		names := a.variableNames(a.variablesIn(nil, origin))
		return a.applied(application{names: names}, args, func() Shape { return a.Shape(origin) })
	case *object.Instance:
		return a.hint(origin, args)
	case *object.Type:
		if origin == object.UnionType {
			return a.union(args)
		}
		if origin.Body() == nil && origin.IsLibrary() {
			return a.libraryClass(origin, args)
		}
		if module := standardModule(origin); module != "" {
			if shape := a.builtByName(module, origin.Name, args); shape != nil {
				return shape
			}
		}
		a.inClasses++
		defer func() { a.inClasses-- }()
		return a.instances(origin, args)
	}
	object.NotModelled("an input annotated with a %s", origin.Type().Name)
	return nil
}

// libraryClass reads a builtin class, or one of our models.
func (a *Annotations) libraryClass(class *object.Type, args []object.Value) Shape {
	if class.DeclaresInputs() {
		return a.models(class)
	}
	if class.IsSubclass(object.BaseException) && a.Sources != nil {
		return a.exception(class)
	}
	name := class.Name
	if name == "Set" { // of collections.abc, while typing's is the builtin set
		name = "AbstractSet"
	}
	if shape := a.known(name, args); shape != nil {
		return a.withSubclasses(shape)
	}
	if a.Sources == nil {
		object.NotModelled("an input of type %s", class.Name)
	}
	return a.withoutArguments(class)
}

func (a *Annotations) union(members []object.Value) Shape {
	shapes := make([]Shape, len(members))
	for i, member := range members {
		shapes[i] = OrOpaque(func() Shape { return a.Shape(member) })
	}
	return UnionShape(shapes...)
}

// hint reads a type variable, a NewType or a `type` statement.
func (a *Annotations) hint(hint *object.Instance, args []object.Value) Shape {
	switch hint.Type() {
	case a.Context.Helper("NewType"):
		return a.Shape(hint.Field(a.Context, "__supertype__"))
	case a.Context.Helper("TypeAliasType"):
		evaluate, name := hint.Field(a.Context, "_evaluate").(*object.Function), hint.Field(a.Context, "__name__").(*object.Str).Name()
		scope := evaluate.Code.Module
		return a.applied(application{names: a.Sources.Syntax(scope).AliasParameters(name)}, args, func() Shape {
			return a.recursive(name, hint, func() Shape {
				return a.within(scope, func() Shape { return a.Shape(a.Sources.Force(evaluate)) })
			})
		})
	case a.Context.Helper("TypeVar"):
		return a.variable(hint)
	}
	object.NotModelled("an input annotated with a %s", hint.Type().Name)
	return nil
}

// Like returns the shape of a parameter without an annotation. Its default may be nil.
func (a *Annotations) Like(fallback object.Value) Shape {
	a.Guessed = true
	switch fallback.(type) {
	case nil, *object.Singleton, *object.List, *object.Tuple, *object.Dict, *object.Set:
		if fallback == nil || a.Use.Annotation() != "int" {
			return a.Guess() // inference has already taken a literal default into account
		}
	case *object.Function, *object.Native, *object.Method, *object.Type:
		return a.named("Callable", nil)
	}
	if fallback == object.None || fallback.Type() == object.ObjectType {
		return a.Guess()
	}
	return a.loosely(guessedSlot, func() Shape { return a.Shape(fallback.Type()) })
}
