package reach

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/frontend"
	"pinaka-go/frontend/syntax"
)

// uses is a function with the definitions that it names, and those that they name, in its module and
// in those of the project that they import.
type uses struct {
	project *Project
	code    []piece
	names   map[string]bool
	scopes  []*scope // the first is the function's
	classes []string // of which it may be given an instance
}

// piece is some code of a module.
type piece struct {
	syntax.Node
	module *frontend.Module
	// isLoaded says that a search has the module loaded from its beginning, and so sees what that changes.
	isLoaded bool
}

// scope is what the import of a module defines, by name, the members of classes too.
type scope struct {
	module      *frontend.Module
	isLoaded    bool
	definitions map[string][]syntax.Node
	variables   map[string]bool
	imports     map[syntax.Node]bool // those at the top level
}

func (p *Project) usesOf(f Function) *uses {
	u := &uses{project: p, names: map[string]bool{}}
	home := u.enter(f.Module, true)
	if entry, ok := f.Entry(); ok {
		path := f.path()
		u.add(home, entry.Def)
		for _, class := range path[:len(path)-1] {
			u.addClass(class)
		}
		u.addParameters(f.Module, entry.Def)
	} else {
		for _, statement := range f.Module.Syntax.Body {
			switch statement.(type) {
			case *syntax.FunctionDef, *syntax.ClassDef:
			default:
				u.add(home, statement)
			}
		}
	}
	for at, classes := 0, 0; at < len(u.code) || classes < len(u.classes); {
		if at < len(u.code) {
			u.read(u.code[at])
			at++
		} else {
			u.addFields(u.classes[classes])
			classes++
		}
	}
	return u
}

func (u *uses) add(s *scope, nodes ...syntax.Node) {
	for _, node := range nodes {
		u.code = append(u.code, piece{node, s.module, s.isLoaded && s.imports[node]})
	}
}

func (u *uses) mention(name string) {
	if name != "" && !u.names[name] {
		u.names[name] = true
		for _, s := range u.scopes {
			u.add(s, s.definitions[name]...)
		}
	}
}

func (u *uses) read(code piece) {
	finder := u.project.finder
	follow := func(found frontend.Location, ok bool) {
		if ok && found.Origin == frontend.User && found.File != "" {
			if m := u.project.load(found.File); m != nil {
				u.enter(m, code.isLoaded)
			}
		}
	}
	syntax.Inspect(code.Node, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Import:
			for _, alias := range n.Names {
				top, _, _ := strings.Cut(alias.Name, ".")
				if _, isOwn := finder.FindOwn(top); isOwn {
					follow(finder.Find(top))
					follow(finder.Find(alias.Name))
				}
			}
		case *syntax.ImportFrom:
			from, ok := u.project.sourceOf(code.module, n)
			follow(from, ok)
			for _, alias := range n.Names {
				if u.mention(alias.Name); ok {
					follow(from.Find(alias.Name))
				}
			}
		}
		u.mention(nameOf(node))
		return true
	})
}

// sourceOf locates the module of an import, if that may be the project's.
func (p *Project) sourceOf(m *frontend.Module, from *syntax.ImportFrom) (frontend.Location, bool) {
	if from.Level > 0 {
		return p.finder.FindRelative(m.File, from.Level, from.Module)
	}
	top, _, _ := strings.Cut(from.Module, ".")
	if _, isOwn := p.finder.FindOwn(top); !isOwn {
		return frontend.Location{}, false
	}
	return p.finder.Find(from.Module)
}

// enter makes the definitions of a module count.
func (u *uses) enter(m *frontend.Module, isLoaded bool) *scope {
	if at := slices.IndexFunc(u.scopes, func(s *scope) bool { return s.module == m }); at >= 0 {
		return u.scopes[at]
	}
	s := &scope{m, isLoaded, map[string][]syntax.Node{}, map[string]bool{}, map[syntax.Node]bool{}}
	s.index(m.Syntax, nil)
	u.scopes = append(u.scopes, s)
	u.add(s, s.definitions["*"]...)
	for _, name := range slices.Sorted(maps.Keys(s.definitions)) {
		if u.names[name] {
			u.add(s, s.definitions[name]...)
		}
	}
	return s
}

// index notes the definitions within a statement, each with the guards that decide whether it is run.
func (s *scope) index(root syntax.Node, guards []syntax.Node) {
	define := func(name string, nodes ...syntax.Node) {
		s.definitions[name] = slices.Concat(s.definitions[name], nodes, guards)
	}
	switch n := root.(type) {
	case *syntax.FunctionDef:
		define(n.Name, n)
		return
	case *syntax.ClassDef:
		for _, base := range n.Bases {
			define(n.Name, base)
		}
		for _, member := range n.Body {
			if def, ok := member.(*syntax.FunctionDef); ok && isSpecial(def.Name) {
				define(n.Name, def)
			}
		}
	case *syntax.If:
		guards = append(slices.Clip(guards), n.Test)
	case *syntax.Try:
		if triesForeignModule(n) {
			guards = append(slices.Clip(guards), n)
		}
	case *syntax.Import:
		for _, alias := range n.Names {
			name, _, _ := strings.Cut(boundBy(alias), ".")
			one := &syntax.Import{Span: n.Span, Names: []*syntax.Alias{alias}}
			s.imports[one] = len(guards) == 0
			define(name, one)
		}
	case *syntax.ImportFrom:
		if n.Module == "typing" || n.Module == "typing_extensions" { // which mean the same, whichever a version takes
			return
		}
		for _, alias := range n.Names {
			one := &syntax.ImportFrom{Span: n.Span, Module: n.Module, Level: n.Level, Names: []*syntax.Alias{alias}}
			s.imports[one] = len(guards) == 0
			define(boundBy(alias), one)
		}
	}
	for _, name := range namesBound(root) {
		define(name, root)
		s.variables[name] = true
	}
	syntax.Inspect(root, func(node syntax.Node) bool {
		switch node.(type) {
		case syntax.Expr:
			return false
		case syntax.Stmt:
			if node != root {
				s.index(node, guards)
				return false
			}
		}
		return true
	})
}

func (u *uses) addClass(name string) {
	if u.mention(name); !slices.Contains(u.classes, name) {
		u.classes = append(u.classes, name)
	}
}

func (u *uses) addParameters(m *frontend.Module, def *syntax.FunctionDef) {
	syntax.Inspect(def.Args, func(node syntax.Node) bool {
		if parameter, ok := node.(*syntax.Arg); ok && parameter.Annotation != nil {
			u.addClasses(m, parameter.Annotation)
		}
		return true
	})
}

// addFields takes the classes of what an instance of a class may hold.
func (u *uses) addFields(name string) {
	for _, s := range u.scopes {
		for _, class := range classesOf(s.module) {
			if class.Name != name {
				continue
			}
			syntax.Inspect(class, func(node syntax.Node) bool {
				switch n := node.(type) {
				case *syntax.AnnAssign:
					u.addClasses(s.module, n.Annotation)
				case *syntax.FunctionDef:
					if n.Name == "__init__" {
						u.addParameters(s.module, n)
					}
				}
				return true
			})
		}
	}
}

// addClasses takes the names in an annotation that the module defines or imports.
func (u *uses) addClasses(m *frontend.Module, annotation syntax.Node) {
	syntax.Inspect(annotation, func(node syntax.Node) bool {
		if constant, ok := node.(*syntax.Constant); ok {
			text, _ := constant.Value.(syntax.Str)
			if quoted, err := syntax.ParseExpr(m.File, string(text)); err == nil {
				u.addClasses(m, quoted)
			}
		}
		name := nameOf(node)
		_, isQualified := node.(*syntax.Attribute)
		isDefined := slices.ContainsFunc(classesOf(m), func(class *syntax.ClassDef) bool { return class.Name == name })
		if name != "" && (isQualified || isDefined || imports(m, name)) {
			u.addClass(name)
		}
		return true
	})
}

// find returns where a node passes a test, or "".
func (u *uses) find(test func(syntax.Node) bool) (where string) {
	for _, code := range u.code {
		holds(code.Node, func(node syntax.Node) bool {
			if where == "" && test(node) {
				where = placeOf(code.module, node)
			}
			return where != ""
		})
	}
	return where
}

func placeOf(m *frontend.Module, node syntax.Node) string {
	return fmt.Sprintf("line %d of %s", node.Pos().Line, filepath.Base(m.File))
}
