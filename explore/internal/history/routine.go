package history

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/change"
	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
	"pinaka-go/frontend/infer"
	"pinaka-go/frontend/syntax"
)

// routine is a function or a method of the loaded source, with the functions that are nested in it.
// One more for each module, without a Def, holds all of its other code.
type routine struct {
	frontend.Entry
	module   *object.Module
	function *object.Function // nil if the import has not made it
	owner    *object.Type     // of a method
	member   string           // its name in its class or module, mangled
	uses     []use
	// allocation is nil unless it makes an object by `__new__`, which no other code sees until that is returned.
	allocation *infer.Allocation
	// isWrapped says that one of its decorators is the user's own.
	isWrapped bool
}

// index reads the routines of each module when they are first needed.
type index struct {
	program *entry.Program
	context *object.Context
	read    map[*object.Module][]*routine
	filling map[*object.Module]bool   // see fillsItself
	own     map[string]bool           // see ownNames
	taken   map[string][]*object.Type // see isTakenFromClass
	// all has the routines of all the user's modules. Only a proof pays for reading them.
	all []*routine
}

func newIndex(p *entry.Program) *index {
	return &index{program: p, context: p.Machine.Context, read: map[*object.Module][]*routine{}, filling: map[*object.Module]bool{}}
}

func (x *index) routinesOf(module *object.Module) []*routine {
	source := x.program.Machine.Source(module.File)
	if routines, known := x.read[module]; known || source == nil {
		return routines
	}
	classes := slices.DeleteFunc(slices.Clone(x.context.UserClasses()), func(class *object.Type) bool { return class.Body().Module != module })
	var routines []*routine
	defs := map[syntax.Node]bool{}
	for _, e := range source.Entries() {
		r := &routine{Entry: e, module: module, function: x.program.Machine.Importer.Defined(e.Code), allocation: infer.AllocationIn(e.Def)}
		for _, class := range classes {
			if slices.Contains(class.Body().Functions, e.Code) {
				r.owner = class
			}
		}
		class := ""
		if names := strings.Split(e.Code.QualifiedName, "."); len(names) > 1 {
			class = names[len(names)-2]
		}
		r.member, r.uses, defs[e.Def] = syntax.Mangle(class, e.Def.Name), usesInDef(e, class), true
		r.isWrapped = slices.ContainsFunc(e.Def.DecoratorList, func(decorator syntax.Expr) bool {
			if call, ok := decorator.(*syntax.Call); ok {
				decorator = call.Func
			}
			f, ok := x.resolve(module, decorator).(*object.Function)
			return ok && f.Code.Module.HasUserLines()
		})
		routines = append(routines, r)
	}
	x.read[module] = append(routines, &routine{module: module, uses: usesOutside(source.Syntax, defs)})
	return x.read[module]
}

// routinesIn lists those of some modules, each module once.
func (x *index) routinesIn(modules ...*object.Module) (routines []*routine) {
	for at, module := range modules {
		if !slices.Contains(modules[:at], module) {
			routines = append(routines, x.routinesOf(module)...)
		}
	}
	return routines
}

// allRoutines lists those of the user's modules, and one for what each module's functions import.
// That has only the attributes that are named there, of other objects than a method's own.
func (x *index) allRoutines() []*routine {
	modules := x.program.Machine.UserModules()
	routines := x.routinesIn(modules...)
	for _, module := range modules {
		later := &routine{module: module}
		for _, source := range x.program.Machine.LaterSources(module) {
			for _, e := range source.Entries() {
				for _, u := range usesInDef(e, "") {
					if u.isAttribute && u.name != anyName && !object.IsDunder(u.name) && u.parameter != "self" {
						later.uses = append(later.uses, use{name: u.name, isAttribute: true, how: u.how, nested: true})
					}
				}
			}
		}
		if len(later.uses) > 0 {
			routines = append(routines, later)
		}
	}
	x.all = routines
	return routines
}

// modulesOf lists the modules that define a class and its bases.
func modulesOf(class *object.Type) (modules []*object.Module) {
	for _, base := range class.MRO {
		if base.Body() != nil {
			modules = append(modules, base.Body().Module)
		}
	}
	return modules
}

func isPublic(name string) bool { return !strings.HasPrefix(name, "_") || object.IsDunder(name) }

// constructors run before a caller has the object.
var constructors = []string{"__new__", "__init__", "__post_init__"}

// hooks are the special methods that Python calls to carry out something else, and a caller does not.
var hooks = []string{"__setattr__", "__delattr__", "__getattr__", "__getattribute__", "__setstate__", "__del__", "__init_subclass__", "__class_getitem__", "__set_name__"}

func (r *routine) isConstructor() bool {
	return r.owner != nil && slices.Contains(constructors, r.member)
}

// isOffered reports whether any caller may call the routine, on an object that has been built.
func (r *routine) isOffered() bool {
	return r.Def != nil && isPublic(r.member) && !r.isConstructor() && !slices.Contains(hooks, r.member)
}

// isMethodOf reports whether the class has the routine, as its own or from a base.
func (r *routine) isMethodOf(class *object.Type) bool {
	return r.Def != nil && slices.ContainsFunc(class.MRO, func(base *object.Type) bool {
		return base.Body() != nil && slices.Contains(base.Body().Functions, r.Code)
	})
}

// decorators returns the last name of each: setter for `@x.setter`, and lru_cache for `@functools.lru_cache(8)`.
func (r *routine) decorators() (names []string) {
	for _, decorator := range r.Def.DecoratorList {
		if call, ok := decorator.(*syntax.Call); ok {
			decorator = call.Func
		}
		names = append(names, syntax.LastName(decorator))
	}
	return names
}

func (r *routine) isDecorated(names ...string) bool {
	return slices.ContainsFunc(r.decorators(), func(name string) bool { return slices.Contains(names, name) })
}

func (r *routine) takesInstance() bool {
	return r.owner != nil && r.Code.Signature.Positional > 0 && !r.isDecorated("staticmethod", "classmethod") && r.member != "__new__"
}

func parametersOf(def *syntax.FunctionDef) []*syntax.Arg {
	return slices.Concat(def.Args.Posonlyargs, def.Args.Args, def.Args.Kwonlyargs)
}

// hasDefault reports whether a routine has a parameter of this name, whose default is mutable.
func (r *routine) hasDefault(name string) bool {
	if r.function == nil {
		return false
	}
	at := slices.Index(r.Code.Variables[:r.Code.Signature.Positional+r.Code.Signature.KeywordOnly], name)
	if at < 0 {
		return false
	}
	_, mutable := r.function.Default(at).(object.Mutable)
	return mutable
}

// takesCallable reports whether the annotation of a parameter speaks of functions, or of iterators, which may be generators.
func (r *routine) takesCallable(parameter string) bool {
	return r.annotationNames(parameter, func(e syntax.Expr) bool {
		return slices.Contains([]string{"Callable", "Iterator", "Generator"}, syntax.LastName(e))
	})
}

// holds reports whether a site lies within the routine.
func (r *routine) holds(site change.Site) bool {
	return r.Def != nil && site.Module == r.module && r.Code.Line <= site.Line && site.Line <= r.Code.EndLine
}

// relation is what the declaration of a parameter says of the instances of some class.
type relation uint8

const (
	undeclared relation = iota
	admitted
	excluded
)

// relationOf says whether a parameter of a routine may be given an instance of exactly this class.
func (x *index) relationOf(r *routine, parameter string, class *object.Type) relation {
	if r.Def == nil {
		return undeclared
	}
	parameters := parametersOf(r.Def)
	at := slices.IndexFunc(parameters, func(arg *syntax.Arg) bool { return arg.Arg == parameter })
	switch {
	case at < 0:
		return undeclared
	case at == 0 && r.takesInstance() && r.isMethodOf(class):
		return admitted
	case at == 0 && !r.isConstructor() && x.isTakenFromClass(r):
		return undeclared
	case at == 0 && r.owner != nil && r.Code.Signature.Positional > 0 && !r.isDecorated("staticmethod"):
		return excluded
	}
	return x.relationTo(r, parameters[at].Annotation, class)
}

func (x *index) relationTo(r *routine, annotation syntax.Expr, class *object.Type) relation {
	switch e := annotation.(type) {
	case *syntax.Constant:
		if text, ok := e.Value.(syntax.Str); ok {
			inner, _ := syntax.ParseExpr("<annotation>", string(text)) // what is no expression declares nothing
			return x.relationTo(r, inner, class)
		}
		return excluded
	case *syntax.BinOp:
		left, right := x.relationTo(r, e.Left, class), x.relationTo(r, e.Right, class)
		if left == admitted || right == admitted {
			return admitted
		}
		return min(left, right)
	case *syntax.Subscript:
		if syntax.LastName(e.Value) == "Optional" {
			return x.relationTo(r, e.Slice, class)
		}
		return x.relationTo(r, e.Value, class)
	}
	named, ok := x.resolve(r.module, annotation).(*object.Type)
	switch {
	case syntax.LastName(annotation) == "Self" && r.isMethodOf(class), ok && named.Body() != nil && class.IsSubclass(named):
		return admitted
	case ok && named.Body() != nil && named.Own(x.context, "_is_protocol") != object.True, ok && named.IsNative() && !class.IsSubclass(named):
		return excluded
	}
	return undeclared
}

// resolve returns the value of a dotted name among a module's globals, or nil.
func (x *index) resolve(module *object.Module, e syntax.Expr) object.Value {
	switch e := e.(type) {
	case *syntax.Name:
		if x.context.Poisoned(module) {
			return nil
		}
		if v := module.Get(x.context, e.ID); v != nil {
			return v
		}
		return x.context.Builtin(e.ID)
	case *syntax.Attribute:
		if inner, ok := x.resolve(module, e.Value).(*object.Module); ok && !inner.IsPrelude() && !x.context.Poisoned(inner) {
			return inner.Get(x.context, e.Attr)
		}
	}
	return nil
}
