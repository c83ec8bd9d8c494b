package input

import (
	"fmt"
	"slices"

	"pinaka-go/explore/internal/object"
)

// Type variables are matched by name, since an annotation that is a string cannot see a `[T]` clause.

// application is a generic class or alias with its arguments.
type application struct {
	class     *object.Type // nil for an alias
	names     []string
	arguments []Shape
}

// inheritance is a class's base with the arguments it gets, in terms of the class's own variables.
type inheritance struct {
	base      *object.Type
	names     []string
	arguments []object.Value
}

// variableName returns the name of a type variable, or "" for any other annotation.
func (a *Annotations) variableName(annotation object.Value) string {
	if hint, ok := annotation.(*object.Instance); ok && hint.Type() == a.Context.Helper("TypeVar") {
		return hint.Field(a.Context, "__name__").(*object.Str).Name()
	}
	return ""
}

// variablesIn lists the type variables in annotations, in the order of their first appearance.
func (a *Annotations) variablesIn(found []object.Value, annotations ...object.Value) []object.Value {
	for _, annotation := range annotations {
		if alias, ok := annotation.(*object.Alias); ok {
			found = a.variablesIn(found, alias.Args...)
		} else if a.variableName(annotation) != "" && !slices.Contains(found, annotation) {
			found = append(found, annotation)
		}
	}
	return found
}

func (a *Annotations) variableNames(variables []object.Value) []string {
	names := make([]string, len(variables))
	for i, variable := range variables {
		names[i] = a.variableName(variable)
	}
	return names
}

// header returns a class's type variables in order, and its bases as they are written.
func (a *Annotations) header(class *object.Type) (variables, bases []object.Value) {
	if class.Body() == nil {
		return nil, nil
	}
	source := a.Sources.Syntax(class.Body().Module).ClassAt(class.Body().Name, class.Body().Line)
	if source == nil {
		return nil, nil
	}
	for _, text := range source.Bases() {
		bases = append(bases, a.Sources.Annotation(class.Body().Module, text))
	}
	for _, name := range source.TypeParameters() {
		variables = append(variables, a.Sources.Annotation(class.Body().Module, name))
	}
	for _, base := range bases {
		if alias, ok := base.(*object.Alias); ok {
			if origin, ok := alias.Origin.(*object.Type); ok && origin.IsLibrary() && (origin.Name == "Generic" || origin.Name == "Protocol") {
				variables = a.variablesIn(variables, alias.Args...)
			}
		}
	}
	return a.variablesIn(variables, bases...), bases
}

// lineage returns a class and its bases with their arguments. Those of the class itself may be nil.
func (a *Annotations) lineage(class *object.Type, arguments []object.Value) []inheritance {
	variables, bases := a.header(class)
	if len(arguments) != len(variables) {
		arguments = variables
	}
	own := inheritance{class, a.variableNames(variables), arguments}
	all := []inheritance{own}
	for _, base := range bases {
		var given []object.Value
		if alias, ok := a.substituted(base, own).(*object.Alias); ok {
			base, given = alias.Origin, alias.Args
		}
		if base, ok := base.(*object.Type); ok && base != class && class.IsSubclass(base) {
			all = append(all, a.lineage(base, given)...)
		}
	}
	return all
}

func (a *Annotations) substituted(annotation object.Value, given inheritance) object.Value {
	if at := slices.Index(given.names, a.variableName(annotation)); at >= 0 {
		return given.arguments[at]
	}
	alias, ok := annotation.(*object.Alias)
	if !ok {
		return annotation
	}
	args := slices.Clone(alias.Args)
	for i, arg := range args {
		args[i] = a.substituted(arg, given)
	}
	return &object.Alias{Origin: alias.Origin, Args: args}
}

// applied reads a generic class or alias, whose variables take the arguments.
func (a *Annotations) applied(generic application, args []object.Value, read func() Shape) Shape {
	if len(args) > 0 && len(args) != len(generic.names) {
		object.NotModelled("an input whose type has other arguments than type variables")
	}
	for n := range args {
		generic.arguments = append(generic.arguments, OrOpaque(func() Shape { return a.item(args, n) }))
	}
	outer, arguments := a.generic, a.arguments
	defer func() { a.generic, a.arguments = outer, arguments }()
	a.generic, a.arguments = generic, generic.arguments
	return read()
}

// instances reads one of the user's classes, without the subclasses that fix other arguments.
func (a *Annotations) instances(class *object.Type, args []object.Value) Shape {
	generic := application{class: class}
	if len(args) > 0 && a.Sources != nil {
		variables, _ := a.header(class)
		generic.names = a.variableNames(variables)
	}
	return a.applied(generic, args, func() Shape {
		site, loose, contained := a.site, a.loose, a.contained
		defer func() { a.site, a.loose, a.contained = site, loose, contained }()
		a.site, a.loose, a.contained = slotSite{name: "class " + class.QualifiedName()}, noSlot, true
		shape := a.userClass(class)
		if len(args) == 0 {
			return shape
		}
		members := slices.DeleteFunc(slices.Clone(membersOf(shape)), func(member Shape) bool {
			instance, ok := member.(*instanceShape)
			return ok && a.contradicts(instance.class)
		})
		if len(members) == 0 {
			object.NotModelled("an input of type %s, which has no such instances in the loaded source,", class.Name)
		}
		return UnionShape(members...)
	})
}

// contradicts reports whether a subclass gives the class being read arguments that do not fit its own.
func (a *Annotations) contradicts(subclass *object.Type) bool {
	for _, inherited := range a.lineage(subclass, nil) {
		for i, argument := range inherited.arguments {
			if inherited.base == a.generic.class && len(a.variablesIn(nil, argument)) == 0 &&
				!a.mayStandFor(a.argumentOf(inherited.base, application{}, argument), a.generic.arguments[i]) {
				return true
			}
		}
	}
	return false
}

// mayStandFor reports whether a type checker may accept a type argument where another is declared.
func (a *Annotations) mayStandFor(given, declared Shape) bool {
	if union, ok := declared.(*unionShape); ok && slices.ContainsFunc(union.slots, func(slot *typeSlot) bool {
		return slot.kind >= abstractSlot || slices.Contains(narrowerNumbers[slot.class], classOfShape(given))
	}) {
		return true
	}
	return overlap(given, declared)
}

// argumentOf reads what a class gives one of its bases, under the class's own arguments.
func (a *Annotations) argumentOf(class *object.Type, own application, argument object.Value) Shape {
	generic, scope := a.generic, a.Scope
	defer func() { a.generic, a.Scope = generic, scope }()
	a.generic, a.Scope = own, class.Body().Module
	return OrOpaque(func() Shape { return a.Shape(argument) })
}

// variable returns the shape of a type variable where it stands.
func (a *Annotations) variable(variable *object.Instance) Shape {
	name, generic := a.variableName(variable), a.generic
	if generic.class != nil && a.Owner != nil && a.Owner.IsSubclass(generic.class) {
		if shape := a.inheritedVariable(name); shape != nil {
			return shape
		}
	}
	if at := slices.Index(generic.names, name); at >= 0 && len(generic.arguments) > 0 {
		return generic.arguments[at]
	}
	at := slices.IndexFunc(a.variables, func(b boundVariable) bool { return b.variable == variable })
	if at < 0 {
		shape := a.freeVariable(variable)
		at, a.variables = len(a.variables), append(a.variables, boundVariable{variable, shape})
	}
	return a.variables[at].shape
}

// inheritedVariable returns what a variable means in the fields of a.Owner, which is the class
// being read or a subclass. It is nil if none of their headers has it.
func (a *Annotations) inheritedVariable(name string) Shape {
	var own application
	var meaning object.Value
	for _, inherited := range a.lineage(a.Owner, nil) {
		if inherited.base == a.generic.class && len(a.generic.arguments) > 0 {
			own = application{names: a.variableNames(inherited.arguments), arguments: a.generic.arguments}
		}
		if at := slices.Index(inherited.names, name); at >= 0 {
			if meaning != nil && meaning != inherited.arguments[at] {
				object.NotModelled("a field of type %s, which means different things in %s and its bases,", name, a.Owner.Name)
			}
			meaning = inherited.arguments[at]
		}
	}
	if meaning == nil {
		return nil
	}
	return a.argumentOf(a.Owner, own, meaning)
}

// freeVariable chooses the type of a variable that has no argument.
func (a *Annotations) freeVariable(variable *object.Instance) Shape {
	name, bound := a.variableName(variable), object.OrNone(variable.Field(a.Context, "__bound__"))
	if evaluate := variable.Field(a.Context, "_evaluate"); evaluate != nil {
		bound = a.Sources.Force(evaluate)
	} else if constraints := variable.Field(a.Context, "__constraints__").(*object.Tuple); len(listed(constraints)) > 0 {
		bound = constraints
	}
	if constraints, ok := bound.(*object.Tuple); ok && len(listed(constraints)) > 0 {
		bound = listed(constraints)[a.Sources.Constraint(name, len(listed(constraints)))]
	}
	guessed := a.Guessed
	defer func() { a.Guessed = guessed }()
	var shape Shape
	if bound == object.None {
		shape = a.named("Any", nil)
	} else if shape = a.Shape(bound); len(membersOf(shape)) > 1 {
		a.Sources.Guess(shape) // two uses may now differ in class, which callers seldom do
	}
	a.Context.Note(fmt.Sprintf("the type variable %s is explored as: %s", name, shape))
	return shape
}
