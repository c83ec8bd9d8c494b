package reach

import (
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/frontend"
	"pinaka-go/frontend/syntax"
)

// Function is a place from which a search can start.
type Function struct {
	Module *frontend.Module
	Name   string // of an entry point; empty for the top level
	// Script has the top level run as a script, and not imported.
	Script bool
	// Self, if set, is a public class that inherits the method from a private one.
	Self string
}

// Entry returns the function's definition. The top level has none.
func (f Function) Entry() (frontend.Entry, bool) { return f.Module.Entry(f.Name) }

// path returns the classes around the function, and then its own name.
func (f Function) path() []string {
	entry, _ := f.Entry()
	return strings.Split(entry.Code.QualifiedName, ".")
}

// CalledAs returns the name that a call of the function shows. For a special method it is that of the class.
func (f Function) CalledAs() string {
	if f.Name == "" {
		return ""
	}
	path := f.path()
	if last := len(path) - 1; last > 0 && isSpecial(path[last]) {
		return path[last-1]
	}
	return path[len(path)-1]
}

// Project is the source around one module.
type Project struct {
	finder  *frontend.Finder
	modules map[string]*frontend.Module // by absolute path; nil if it does not compile
	files   map[mention][]*frontend.Module
	// Partial says that some file which may hold a caller was not read.
	Partial bool
}

type mention struct {
	around *frontend.Module
	name   string
}

// NewProject returns the project of a module, whose other files the finder loads when they are needed.
func NewProject(home *frontend.Module, finder *frontend.Finder) *Project {
	return &Project{finder: finder, modules: map[string]*frontend.Module{absolute(home.File): home}, files: map[mention][]*frontend.Module{}}
}

func absolute(file string) string {
	if full, err := filepath.Abs(file); err == nil {
		return full
	}
	return file
}

// load returns the module of a file, or nil if that does not compile.
func (p *Project) load(file string) *frontend.Module {
	m, known := p.modules[absolute(file)]
	if !known {
		m, _ = p.finder.Load(file)
		p.modules[absolute(file)] = m
	}
	return m
}

// mentioning returns a module, and the others that hold a name.
func (p *Project) mentioning(around *frontend.Module, name string) []*frontend.Module {
	key := mention{around, name}
	if p.files[key] != nil {
		return p.files[key]
	}
	files, complete := around.Mentioning(name)
	found := []*frontend.Module{around}
	for _, file := range files {
		m := p.load(file)
		if complete = complete && m != nil; m != nil && m != around {
			found = append(found, m)
		}
	}
	p.files[key], p.Partial = found, p.Partial || !complete
	return found
}

func isSpecial(name string) bool {
	return strings.HasPrefix(name, "__") && strings.HasSuffix(name, "__")
}
func isPrivate(name string) bool { return strings.HasPrefix(name, "_") && !isSpecial(name) }

func isPrivateModule(m *frontend.Module) bool {
	return slices.ContainsFunc(strings.Split(m.Place().Name, "."), isPrivate)
}

func lastNameOf(m *frontend.Module) string {
	name := m.Place().Name
	return name[strings.LastIndexByte(name, '.')+1:]
}

// LooksPrivate reports whether the name of the function, of a class around it or of its module begins with an underscore.
func (f Function) LooksPrivate() bool {
	return f.Name != "" && f.Self == "" && (isPrivateModule(f.Module) || slices.ContainsFunc(f.path(), isPrivate))
}

// IsPublic reports whether code outside the project may call the function by a public name.
func (p *Project) IsPublic(f Function) bool {
	if !f.LooksPrivate() {
		return true
	}
	path := f.path()
	for _, member := range path[1:] {
		if isPrivate(member) && !slices.ContainsFunc(aliasesOf(f.Module, member), func(alias string) bool { return !isPrivate(alias) }) {
			return false
		}
	}
	return p.exports(f.Module, path[0], map[mention]bool{})
}

// exports reports whether a global of a module is offered under a public name, there or by a module that imports it.
func (p *Project) exports(m *frontend.Module, name string, seen map[mention]bool) bool {
	if seen[mention{m, name}] {
		return false
	}
	if seen[mention{m, name}] = true; !isPrivateModule(m) && (!isPrivate(name) || lists(m, name)) {
		return true
	}
	if slices.ContainsFunc(aliasesOf(m, name), func(alias string) bool { return p.exports(m, alias, seen) }) {
		return true
	}
	if !isPrivateModule(m) {
		return false
	}
	return slices.ContainsFunc(p.mentioning(m, lastNameOf(m))[1:], func(other *frontend.Module) bool {
		return slices.ContainsFunc(reexports(other, lastNameOf(m), name), func(as string) bool { return p.exports(other, as, seen) })
	})
}

// eachStatement visits the statements that an import runs, those of class bodies too.
func eachStatement(m *frontend.Module, visit func(syntax.Node)) {
	syntax.Inspect(m.Syntax, func(node syntax.Node) bool {
		switch node.(type) {
		case *syntax.FunctionDef, syntax.Expr:
			return false
		}
		visit(node)
		return true
	})
}

// reexports returns the names under which a module passes on a global of another, as a type checker reads that.
func reexports(m *frontend.Module, from, name string) (names []string) {
	eachStatement(m, func(node syntax.Node) {
		switch s := node.(type) {
		case *syntax.ImportFrom:
			for _, alias := range s.Names {
				as := boundBy(alias)
				switch {
				case !strings.HasSuffix("."+s.Module, "."+from):
				case alias.Name == "*" && !isPrivate(name):
					names = append(names, name)
				case alias.Name == name && (filepath.Base(m.File) == "__init__.py" || alias.Asname == name || lists(m, as)):
					names = append(names, as)
				}
			}
		case *syntax.Assign:
			if value, ok := s.Value.(*syntax.Attribute); ok && value.Attr == name && nameOf(value.Value) == from {
				names = append(names, nameOf(s.Targets[0]))
			}
		}
	})
	return names
}

func boundBy(alias *syntax.Alias) string {
	if alias.Asname != "" {
		return alias.Asname
	}
	return alias.Name
}

// aliasesOf returns the x of each `x = name` and `x = property(name)`.
func aliasesOf(m *frontend.Module, name string) (aliases []string) {
	isName := func(e syntax.Expr) bool { n, ok := e.(*syntax.Name); return ok && n.ID == name }
	eachStatement(m, func(node syntax.Node) {
		s, ok := node.(*syntax.Assign)
		if !ok {
			return
		}
		call, isCall := s.Value.(*syntax.Call)
		if isName(s.Value) || isCall && nameOf(call.Func) == "property" && slices.ContainsFunc(call.Args, isName) {
			for _, target := range s.Targets {
				if alias, ok := target.(*syntax.Name); ok {
					aliases = append(aliases, alias.ID)
				}
			}
		}
	})
	return aliases
}

// lists reports whether the module's __all__ has a name.
func lists(m *frontend.Module, name string) (found bool) {
	eachStatement(m, func(node syntax.Node) {
		if _, ok := node.(syntax.Stmt); ok && slices.Contains(namesBound(node), "__all__") {
			syntax.Inspect(node, func(part syntax.Node) bool {
				found = found || isText(part, name)
				return !found
			})
		}
	})
	return found
}

func isText(node syntax.Node, want string) bool {
	if constant, ok := node.(*syntax.Constant); ok {
		text, ok := constant.Value.(syntax.Str)
		return ok && string(text) == want
	}
	return false
}

// nameOf returns the c of `c` and of `a.b.c`, the name of a generic class for `c[T]`, and else "".
func nameOf(node syntax.Node) string {
	switch e := node.(type) {
	case *syntax.Name:
		return e.ID
	case *syntax.Attribute:
		return e.Attr
	case *syntax.Subscript:
		return nameOf(e.Value)
	}
	return ""
}

// namesBound returns the variables in which a simple statement may keep a value.
func namesBound(statement syntax.Node) (names []string) {
	var targets []syntax.Expr
	switch s := statement.(type) {
	case *syntax.Assign:
		targets = s.Targets
	case *syntax.AnnAssign:
		targets = []syntax.Expr{s.Target}
	case *syntax.AugAssign:
		targets = []syntax.Expr{s.Target}
	case *syntax.ExprStmt:
		if call, ok := s.Value.(*syntax.Call); ok {
			if method, ok := call.Func.(*syntax.Attribute); ok {
				targets = []syntax.Expr{method.Value}
			}
		}
	}
	for _, target := range targets {
		if name := nameOf(target); name != "" {
			names = append(names, name)
		}
	}
	return names
}
