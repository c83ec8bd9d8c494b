package infer

import (
	"slices"
	"strings"

	"pinaka-go/frontend/internal/scope"
	"pinaka-go/frontend/lazyregexp"
	"pinaka-go/frontend/syntax"
)

// An example is a call of a function: one in its file, or a doctest that does not raise.

// example maps the names of parameters to the arguments that they get.
type example map[string]syntax.Expr

func docstringOf(body []syntax.Stmt) string {
	if literal := scope.Docstring(body); literal != nil {
		text, _ := syntax.StringOf(literal)
		return text
	}
	return ""
}

// ModuleExamples returns the lines of the module's docstring that call a function in a doctest.
func (f *File) ModuleExamples(def *syntax.FunctionDef) string {
	lines := strings.Split(docstringOf(f.source.Syntax.Body), "\n")
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool {
		return !strings.Contains(line, ">>> ") || !strings.Contains(line, def.Name+"(")
	}), "\n")
}

// doctests returns the one-line statements of a docstring's examples, but for those that show an error.
func doctests(docstring string) (trees []syntax.Node) {
	lines := append(strings.Split(docstring, "\n"), "")
	for at, line := range lines {
		if source, ok := strings.CutPrefix(strings.TrimSpace(line), ">>> "); ok && !strings.Contains(lines[at+1], "Traceback") {
			if tree, err := syntax.Parse("<doctest>", source+"\n"); err == nil {
				trees = append(trees, tree)
			}
		}
	}
	return trees
}

// examples finds a function's calls by its name. Outside its own docstring, a method's are those on self.
func (f *File) examples(def *syntax.FunctionDef) (found []example) {
	owner, parameters := f.owners[def], positional(def)
	if owner != nil && len(parameters) > 0 && !def.IsDecorated("staticmethod") {
		parameters = parameters[1:]
	}
	search := func(tree syntax.Node, isCallee func(syntax.Expr) bool) {
		syntax.Inspect(tree, func(node syntax.Node) bool {
			if call, ok := node.(*syntax.Call); ok && isCallee(call.Func) {
				found = append(found, exampleOf(call, parameters))
			}
			_, mayExpectErrors := node.(*syntax.With)
			return !mayExpectErrors
		})
	}
	byName := func(e syntax.Expr) bool {
		return owner == nil && nameOf(e) == def.Name || owner != nil && def.Name == "__init__" && nameOf(e) == owner.Name
	}
	for _, tree := range doctests(docstringOf(def.Body)) {
		search(tree, func(e syntax.Expr) bool {
			method, ok := e.(*syntax.Attribute)
			return byName(e) || ok && method.Attr == def.Name
		})
	}
	for _, tree := range doctests(docstringOf(f.source.Syntax.Body)) {
		search(tree, byName)
	}
	search(f.source.Syntax, byName)
	if owner != nil {
		search(owner, func(e syntax.Expr) bool {
			method, ok := e.(*syntax.Attribute)
			return ok && method.Attr == def.Name && nameOf(method.Value) == "self"
		})
	}
	return found
}

func exampleOf(call *syntax.Call, parameters []*syntax.Arg) example {
	given := example{}
	for at, arg := range call.Args[:min(len(call.Args), len(parameters))] {
		if _, starred := arg.(*syntax.Starred); starred {
			break
		}
		given[parameters[at].Arg] = arg
	}
	for _, keyword := range call.Keywords {
		given[keyword.Arg] = keyword.Value
	}
	return given
}

// ExampleTypes returns, for each call of a function, the annotations that its literal arguments have.
func (f *File) ExampleTypes(def *syntax.FunctionDef) (all []map[string]string) {
	w := &walker{File: f}
	for _, given := range f.examples(def) {
		types := map[string]string{}
		for name, arg := range given {
			types[name] = w.literalType(arg)
		}
		all = append(all, types)
	}
	return all
}

// literalType returns the annotation of an expression whose form tells it whole, or "".
func (w *walker) literalType(e syntax.Expr) string {
	common := func(items []syntax.Expr) string {
		types := make([]string, len(items))
		for at, item := range items {
			types[at] = w.literalType(item)
		}
		slices.Sort(types)
		return union(types)
	}
	generic := func(class string, arguments ...string) string {
		if slices.Contains(arguments, "") {
			return ""
		}
		return class + "[" + strings.Join(arguments, ", ") + "]"
	}
	switch e := e.(type) {
	case *syntax.List:
		return generic("list", common(e.Elts))
	case *syntax.Set:
		return generic("set", common(e.Elts))
	case *syntax.Dict:
		return generic("dict", common(e.Keys), common(e.Values))
	case *syntax.UnaryOp:
		if e.Op != syntax.Not {
			return w.literalType(e.Operand)
		}
	}
	if k, known := w.kindOf(e); known {
		return scalarNames[k]
	}
	return ""
}

// exemplify records that u is given the value of e by some caller.
func (w *walker) exemplify(u *Use, e syntax.Expr) {
	if k, known := w.kindOf(e); known {
		u.suggest(likely, k)
	}
	switch e := e.(type) {
	case *syntax.List:
		if len(e.Elts) > 0 {
			w.exemplify(u.Item(), e.Elts[0])
		}
	case *syntax.Dict:
		if len(e.Keys) > 0 {
			w.exemplify(u.Key(), e.Keys[0])
			w.exemplify(u.Item(), e.Values[0])
		}
	}
}

// typeFields match the type of a parameter in a docstring: two of Sphinx's forms, Google's and NumPy's.
var typeFields = lazyregexp.New(`(?m)^[ \t]*(?::type (?P<name>\w+): *(?P<type>.+)|:param (?P<type>[^:\n]+) (?P<name>\w+):.*|(?P<name>\w+) \((?P<type>.+?)\):.*|(?P<name>\w+) : (?P<type>.+))$`)

var typeWords = strings.NewReplacer("string", "str", "integer", "int", "boolean", "bool", "dictionary", "dict", ", optional", "", "`", "", " or ", " | ")

// documentedTypes returns what a docstring says of each parameter's type.
func documentedTypes(docstring string) map[string]string {
	types := map[string]string{}
	for _, match := range typeFields().FindAllStringSubmatch(docstring, -1) {
		parts := map[string]string{}
		for at, group := range typeFields().SubexpNames() {
			parts[group] += match[at]
		}
		types[parts["name"]] = typeWords.Replace(strings.TrimSpace(parts["type"]))
	}
	return types
}

// document records a type from a docstring, unless it is prose or names a class that the file lacks.
func (w *walker) document(u *Use, text string) {
	if k, builtin := conversions[text]; builtin {
		u.suggest(4*strong, k) // which leaves its items to their use
		return
	}
	tree, err := syntax.ParseExpr("<docstring>", text)
	if err != nil {
		return
	}
	readable := true
	syntax.Inspect(tree, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Name:
			readable = readable && (among(node.ID, "int str float bool bytes list dict set tuple List Dict Set Tuple Optional") || w.classNamed(node.ID) != nil)
		case *syntax.Constant:
			readable = readable && node.Value == nil
		case *syntax.Subscript, *syntax.Tuple, *syntax.BinOp:
		default:
			readable = false
		}
		return readable
	})
	if readable {
		u.declared = []string{text}
	}
}

// consultOthers adds what the docstring and the callers say of the parameters without an annotation.
func (w *walker) consultOthers(def *syntax.FunctionDef, names []string) {
	if len(names) == 0 {
		return
	}
	documented, examples := documentedTypes(docstringOf(def.Body)), w.examples(def)
	for _, name := range names {
		w.document(w.names[name], documented[name])
		if at := slices.IndexFunc(examples, func(given example) bool { _, known := w.kindOf(given[name]); return known }); at >= 0 {
			w.exemplify(w.names[name], examples[at][name])
		}
	}
}
