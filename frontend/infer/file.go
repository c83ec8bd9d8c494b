package infer

import (
	"slices"

	"pinaka-go/frontend"
	"pinaka-go/frontend/syntax"
)

// File holds what has been inferred about one source file. Functions are walked on first need.
type File struct {
	source     *frontend.Module
	stub       *File                          // or nil
	functions  map[string]*syntax.FunctionDef // at the top level
	overloaded map[string]bool                // the names of the defs that are under @overload
	classes    []*syntax.ClassDef
	owners     map[*syntax.FunctionDef]*syntax.ClassDef
	parameters map[*syntax.FunctionDef]map[string]*Use
	fields     map[*syntax.ClassDef]*Class
	heard      map[*syntax.FunctionDef]bool // their callers have been walked
}

// NewFile indexes a module's definitions.
func NewFile(source *frontend.Module) *File {
	f := &File{
		source: source, functions: map[string]*syntax.FunctionDef{}, owners: map[*syntax.FunctionDef]*syntax.ClassDef{},
		parameters: map[*syntax.FunctionDef]map[string]*Use{}, fields: map[*syntax.ClassDef]*Class{}, heard: map[*syntax.FunctionDef]bool{},
		overloaded: map[string]bool{},
	}
	syntax.Inspect(source.Syntax, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.FunctionDef:
			if node.IsDecorated("overload") {
				f.overloaded[node.Name] = true
			}
			if f.owners[node] == nil {
				f.functions[node.Name] = node
			}
			return false
		case *syntax.ClassDef:
			f.classes = append(f.classes, node)
			for _, method := range methodsOf(node) {
				f.owners[method] = node
			}
		}
		_, isExpr := node.(syntax.Expr)
		return !isExpr
	})
	return f
}

// Anew returns f with nothing inferred, as what is inferred first may steer the rest.
func (f *File) Anew() *File {
	anew := *f
	anew.parameters, anew.fields = map[*syntax.FunctionDef]map[string]*Use{}, map[*syntax.ClassDef]*Class{}
	anew.heard = map[*syntax.FunctionDef]bool{}
	return &anew
}

func methodsOf(class *syntax.ClassDef) []*syntax.FunctionDef {
	var methods []*syntax.FunctionDef
	for _, s := range class.Body {
		if def, ok := s.(*syntax.FunctionDef); ok {
			methods = append(methods, def)
		}
	}
	return methods
}

func (f *File) classNamed(name string) *syntax.ClassDef {
	for _, class := range f.classes {
		if class.Name == name {
			return class
		}
	}
	return nil
}

// method finds a method of a class, or of its bases in this file.
func (f *File) method(class *syntax.ClassDef, name string) *syntax.FunctionDef {
	for _, owner := range f.lineage(class) {
		for _, def := range methodsOf(owner) {
			if def.Name == name {
				return def
			}
		}
	}
	return nil
}

func (f *File) lineage(class *syntax.ClassDef) []*syntax.ClassDef {
	if class == nil {
		return nil
	}
	line := []*syntax.ClassDef{class}
	for at := 0; at < len(line); at++ {
		for _, base := range line[at].Bases {
			if found := f.classNamed(nameOf(base)); found != nil && !slices.Contains(line, found) {
				line = append(line, found)
			}
		}
	}
	return line
}

// classWith names the first class that has all the attributes.
func (f *File) classWith(attributes []string) string {
	for _, class := range f.classes {
		lacks := func(name string) bool {
			return f.method(class, name) == nil && !slices.ContainsFunc(f.lineage(class), func(owner *syntax.ClassDef) bool {
				return f.class(owner).Has(name)
			})
		}
		if !slices.ContainsFunc(attributes, lacks) {
			return class.Name
		}
	}
	return commonClassWith(attributes)
}

// Text returns a node's source.
func (f *File) Text(node syntax.Node) string { return f.source.Text[node.Pos().Start:node.Pos().End] }

// annotation returns an annotation's source, without the quotes of one that is a string.
func (f *File) annotation(e syntax.Expr) string {
	if text, ok := syntax.StringOf(e); ok {
		return text
	}
	return f.Text(e)
}

func nameOf(e syntax.Expr) string {
	if name, ok := e.(*syntax.Name); ok {
		return name.ID
	}
	return ""
}

// isCallOf reports whether e calls a function of that name, after any dots.
func isCallOf(e syntax.Node, name string) bool {
	call, ok := e.(*syntax.Call)
	return ok && syntax.LastName(call.Func) == name
}

func positional(def *syntax.FunctionDef) []*syntax.Arg {
	return slices.Concat(def.Args.Posonlyargs, def.Args.Args)
}

// Defaults returns the default of each named parameter, or nil, in the order of the function's registers.
func Defaults(def *syntax.FunctionDef) []syntax.Expr {
	return slices.Concat(make([]syntax.Expr, len(positional(def))-len(def.Args.Defaults)), def.Args.Defaults, def.Args.KwDefaults)
}

// Parameter returns the use of a function's parameter: for a starred one, that of the tuple or the dict.
func (f *File) Parameter(def *syntax.FunctionDef, name string) *Use {
	if class := f.owners[def]; class != nil {
		f.class(class) // what a method stores in a field is used by the others
	}
	use := f.walk(def)[name]
	if use != nil && !f.heard[def] && use.render(nil) == "" {
		f.walkCallers(def)
	}
	return use
}

// walkCallers joins a function's parameters with what the functions of the file pass to it.
func (f *File) walkCallers(def *syntax.FunctionDef) {
	f.heard[def] = true
	syntax.Inspect(f.source.Syntax, func(node syntax.Node) bool {
		caller, ok := node.(*syntax.FunctionDef)
		if ok && calls(caller, def.Name) {
			f.walk(caller)
		}
		return !ok
	})
}

func calls(caller syntax.Node, name string) (found bool) {
	syntax.Inspect(caller, func(node syntax.Node) bool {
		found = found || isCallOf(node, name)
		return !found
	})
	return found
}

func (f *File) walk(def *syntax.FunctionDef) map[string]*Use {
	if uses, seen := f.parameters[def]; seen {
		return uses
	}
	uses := map[string]*Use{}
	f.parameters[def] = uses
	w := &walker{File: f, names: map[string]*Use{}, owner: f.owners[def], self: selfOf(def, f.owners[def])}
	defaults := append(Defaults(def), nil, nil)
	var unannotated []string
	for at, arg := range slices.Concat(positional(def), def.Args.Kwonlyargs, []*syntax.Arg{def.Args.Vararg, def.Args.Kwarg}) {
		if arg == nil || arg.Arg == w.self {
			continue
		}
		u := &Use{file: f}
		uses[arg.Arg], w.names[arg.Arg] = u, u
		switch {
		case arg == def.Args.Vararg:
			u.stored = []kind{tupleKind}
		case arg == def.Args.Kwarg:
			u.stored, u.Key().stored = []kind{dictKind}, []kind{strKind}
		case arg.Annotation != nil:
			u.declared, u.optional = []string{f.annotation(arg.Annotation)}, isNone(defaults[at])
		default:
			w.store(u, defaults[at])
			unannotated = append(unannotated, arg.Arg)
		}
	}
	w.consultOthers(def, unannotated)
	for _, s := range def.Body {
		syntax.Inspect(s, w.visit)
	}
	return uses
}

// selfOf returns the name under which a method gets its instance, or "".
func selfOf(def *syntax.FunctionDef, owner *syntax.ClassDef) string {
	if owner == nil || !IsInstanceMethod(def) {
		return ""
	}
	if def.Name == "__new__" {
		if made := AllocationIn(def); made != nil && made.Variable != "" {
			return made.Variable
		}
	}
	return positional(def)[0].Arg
}

func isNone(e syntax.Expr) bool {
	constant, ok := e.(*syntax.Constant)
	return ok && constant.Value == nil
}

// IsInstanceMethod reports whether a def in a class takes self.
func IsInstanceMethod(def *syntax.FunctionDef) bool {
	return len(positional(def)) > 0 && !def.IsDecorated("staticmethod", "classmethod")
}

// IsTypeParameter reports whether some `[T]` clause of the file has this name.
func (f *File) IsTypeParameter(name string) (found bool) {
	syntax.Inspect(f.source.Syntax, func(node syntax.Node) bool {
		parameter, ok := node.(*syntax.TypeParam)
		found = found || ok && parameter.Name == name
		return !found
	})
	return found
}
