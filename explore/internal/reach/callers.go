package reach

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/frontend"
	"pinaka-go/frontend/infer"
	"pinaka-go/frontend/syntax"
)

// Callers returns the functions that may call f, in the order of the source. If escape is not empty, it
// says why others may too.
func (p *Project) Callers(f Function) (callers []Function, escape string) {
	if f.Name == "" || f.Self != "" {
		return nil, ""
	}
	path := f.path()
	s := &useSearch{Project: p, followed: map[mention]bool{}, escape: implicitCalls(f)}
	if len(path) > 1 {
		if s.callers = p.heirs(f); s.escape == "" && p.isMixedIn(f.Module, path[len(path)-2]) {
			s.escape = "its class is combined with another, which may call it"
		}
	}
	name := f.CalledAs()
	isMember := len(path) > 1 && name == path[len(path)-1]
	entry, _ := f.Entry()
	s.isRead = slices.ContainsFunc(entry.Def.DecoratorList, isAccessor)
	if s.follow(f.Module, name, isMember); isMember && strings.HasPrefix(name, "__") {
		s.follow(f.Module, "_"+strings.TrimLeft(path[len(path)-2], "_")+name, true) // as it is mangled
	}
	if f.LooksPrivate() {
		for _, m := range slices.Concat(p.mentioning(f.Module, name), p.mentioning(f.Module, lastNameOf(f.Module))) {
			if line := looksUpByText(m, f, isMember); line > 0 {
				s.escapes("it may be looked up by a computed name", m, line)
			}
		}
	}
	return s.callers, s.escape
}

func isAccessor(decorator syntax.Expr) bool {
	return slices.Contains([]string{"property", "setter", "deleter"}, nameOf(decorator))
}

// implicitCalls says why the body of f may run where no call names it, or is "".
func implicitCalls(f Function) string {
	entry, _ := f.Entry()
	path := f.path()
	registers := func(decorator syntax.Expr) bool {
		return !isAccessor(decorator) && nameOf(decorator) != "staticmethod" && nameOf(decorator) != "classmethod"
	}
	switch {
	case slices.ContainsFunc(entry.Def.DecoratorList, registers):
		return "a decorator gets it"
	case entry.Code.IsGenerator || entry.Code.IsAsync:
		return "its body may run after the call has returned"
	case isSpecial(entry.Def.Name):
		return "Python calls it without its name"
	case len(path) == 1:
		return ""
	case !isPrivate(entry.Def.Name):
		return "an instance of its class may be handed out"
	case hasForeignBase(f.Module, path[len(path)-2], 0):
		return "a base class or a decorator of its class may call it"
	}
	return ""
}

func classesOf(m *frontend.Module) (classes []*syntax.ClassDef) {
	eachStatement(m, func(node syntax.Node) {
		if class, ok := node.(*syntax.ClassDef); ok {
			classes = append(classes, class)
		}
	})
	return classes
}

// hasForeignBase reports whether code that is not in the module has a part in a class.
func hasForeignBase(m *frontend.Module, name string, depth int) bool {
	classes := slices.DeleteFunc(classesOf(m), func(class *syntax.ClassDef) bool { return class.Name != name })
	if len(classes) != 1 || depth > len(m.Syntax.Body) {
		return name != "object"
	}
	return len(classes[0].Keywords)+len(classes[0].DecoratorList) > 0 ||
		slices.ContainsFunc(classes[0].Bases, func(base syntax.Expr) bool { return hasForeignBase(m, nameOf(base), depth+1) })
}

// isMixedIn reports whether a subclass of a class has a base that is not of the module.
func (p *Project) isMixedIn(home *frontend.Module, name string) bool {
	family := []string{name}
	for at := 0; at < len(family); at++ {
		for _, m := range p.mentioning(home, family[at]) {
			isForeign := func(base syntax.Expr) bool {
				return !slices.Contains(family, nameOf(base)) && (m != home || hasForeignBase(m, nameOf(base), 0))
			}
			for _, class := range classesOf(m) {
				if !derives(class, family[at:at+1]) || slices.Contains(family, class.Name) {
					continue
				}
				if slices.ContainsFunc(class.Bases, isForeign) {
					return true
				}
				family = append(family, class.Name)
			}
		}
	}
	return false
}

// heirs returns a method of a private class once for each public class of its module that inherits it.
func (p *Project) heirs(f Function) (heirs []Function) {
	entry, _ := f.Entry()
	path := f.path()
	if len(path) != 2 || !isPrivate(path[0]) || isPrivate(path[1]) || !infer.IsInstanceMethod(entry.Def) || entry.Code.Signature.Positional == 0 {
		return nil
	}
	family := []string{path[0]}
	for _, class := range classesOf(f.Module) {
		_, overrides := f.Module.Entry(class.Name + "." + path[1])
		if overrides || !slices.ContainsFunc(class.Bases, func(base syntax.Expr) bool { return slices.Contains(family, nameOf(base)) }) {
			continue
		}
		if family = append(family, class.Name); p.exports(f.Module, class.Name, map[mention]bool{}) {
			heirs = append(heirs, Function{Module: f.Module, Name: f.Name, Self: class.Name})
		}
	}
	return heirs
}

// looksUpByText returns a line of m that may get at f by a name that is a value, or 0.
func looksUpByText(m *frontend.Module, f Function, isMember bool) (line int32) {
	syntax.Inspect(m.Syntax, func(node syntax.Node) bool {
		switch call, isCall := node.(*syntax.Call); {
		case isCall && nameOf(call.Func) == "getattr" && len(call.Args) > 1:
			if _, isWritten := call.Args[1].(*syntax.Constant); !isWritten {
				line = node.Pos().Line
			}
		case slices.Contains(reflective, nameOf(node)), nameOf(node) == "globals" && !isMember && m == f.Module:
			line = node.Pos().Line
		}
		return line == 0
	})
	return line
}

var reflective = []string{"vars", "locals", "eval", "exec", "__dict__", "__globals__", "__getattribute__", "attrgetter", "methodcaller", "getmembers"}

// useSearch finds the uses of a function's name, and of the variables that come to hold it.
type useSearch struct {
	*Project
	isRead   bool // it is a property, which any use calls
	followed map[mention]bool
	callers  []Function
	escape   string
}

// setting is where an expression stands.
type setting struct {
	in Function
	// later says that it may be evaluated after that function has returned.
	later bool
	// kept are the variables of a module or a class that its statement binds.
	kept []string
}

func (s *useSearch) escapes(why string, m *frontend.Module, line int32) {
	s.escape = cmp.Or(s.escape, fmt.Sprintf("%s at line %d of %s", why, line, filepath.Base(m.File)))
}

func (s *useSearch) add(caller Function) {
	all := []Function{caller}
	if m := caller.Module; caller.Name == "" && (m.Place().Package == "" || strings.Contains(m.Text, "__main__") || lastNameOf(m) == "__main__") {
		all = append(all, Function{Module: m, Script: true})
	}
	for _, f := range all {
		if !slices.Contains(s.callers, f) {
			s.callers = append(s.callers, f)
		}
	}
}

func (s *useSearch) follow(home *frontend.Module, name string, isMember bool) {
	if s.followed[mention{home, name}] {
		return
	}
	s.followed[mention{home, name}] = true
	for _, m := range s.mentioning(home, name) {
		isVisible := m == home || !isMember && imports(m, name)
		eachUse(m, name, func(use syntax.Node, at setting, isCalled bool) {
			if _, isBare := use.(*syntax.Name); isBare && (!isVisible || isMember && at.in.Name != "" && !at.later) {
				return
			}
			if s.add(at.in); at.later || !isCalled && (!s.isRead || at.in.Name == "") {
				s.escapes("it is used as a value", m, use.Pos().Line)
			}
			if isMember && m != home { // A search from there may not load its class.
				s.escapes("a method of its name is called", m, use.Pos().Line)
			}
			for _, holder := range at.kept {
				if !isCalled {
					s.follow(m, holder, false)
				}
			}
		})
	}
}

func imports(m *frontend.Module, name string) (found bool) {
	syntax.Inspect(m.Syntax, func(node syntax.Node) bool {
		alias, ok := node.(*syntax.Alias)
		found = found || ok && (alias.Name == name || alias.Name == "*")
		return !found
	})
	return found
}

// eachUse visits each variable, attribute, string and renaming import that has a name.
func eachUse(m *frontend.Module, name string, visit func(use syntax.Node, at setting, isCalled bool)) {
	entries, callees := map[*syntax.FunctionDef]string{}, map[syntax.Node]bool{}
	for _, entry := range m.Entries() {
		entries[entry.Def] = entry.Name
	}
	var walk func(root syntax.Node, at setting)
	walk = func(root syntax.Node, at setting) {
		if kept := namesBound(root); kept != nil && at.in.Name == "" {
			at.kept = kept
		}
		syntax.Inspect(root, func(node syntax.Node) bool {
			switch n := node.(type) {
			case *syntax.FunctionDef:
				body := setting{in: at.in, later: true}
				if entries[n] != "" {
					body = setting{in: Function{Module: m, Name: entries[n]}}
				}
				for _, e := range slices.Concat(n.DecoratorList, n.Args.Defaults, n.Args.KwDefaults) {
					if e != nil {
						walk(e, at)
						walk(e, setting{in: body.in, later: true})
					}
				}
				syntax.Inspect(n.Args, func(part syntax.Node) bool {
					if parameter, ok := part.(*syntax.Arg); ok && parameter.Annotation != nil {
						walk(parameter.Annotation, at)
					}
					return true
				})
				if n.Returns != nil {
					walk(n.Returns, at)
				}
				for _, statement := range n.Body {
					walk(statement, body)
				}
				return false
			case *syntax.Lambda, *syntax.GeneratorExp, *syntax.TypeAlias:
				if !at.later {
					walk(n, setting{at.in, true, at.kept})
					return false
				}
			case *syntax.ClassDef:
				for _, base := range n.Bases {
					walk(base, setting{at.in, at.later, []string{n.Name}})
				}
			case syntax.Stmt:
				if node != root && at.in.Name == "" {
					walk(n, at)
					return false
				}
			case *syntax.Call:
				callees[n.Func] = true
			case *syntax.Alias:
				if n.Name == name && boundBy(n) != name {
					visit(n, setting{at.in, true, []string{n.Asname}}, false)
				}
			case *syntax.Name, *syntax.Attribute, *syntax.Constant:
				if nameOf(n) == name || isText(n, name) {
					visit(n, at, callees[n])
				}
			}
			return true
		})
	}
	walk(m.Syntax, setting{in: Function{Module: m}})
}
