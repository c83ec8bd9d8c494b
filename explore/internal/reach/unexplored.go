package reach

import (
	"slices"
	"strings"

	"pinaka-go/frontend"
	"pinaka-go/frontend/syntax"
)

// A search from one function runs on one platform, is never interrupted, and loads only what its module imports.
// Code that is written for the other cases looks dead to it, and is not.

// Unexplored says why f may take a way that no search from it takes, or is "".
func (p *Project) Unexplored(f Function) string {
	u := p.usesOf(f)
	where := u.find(isOutOfTheBlue)
	if where == "" && u.find(isEndless) != "" {
		where = u.find(hasFinally)
	}
	if where != "" {
		return "what " + where + " catches is never raised in a search"
	}
	if where := u.find(asksForPlatform); where != "" {
		return where + " may give another answer on another platform or Python"
	}
	family, near := p.heirsOf(u)
	near = append(near, p.mentioning(f.Module, lastNameOf(f.Module))...)
	others := slices.Clone(near)
	for _, s := range u.scopes[1:] {
		others = append(others, p.mentioning(s.module, lastNameOf(s.module))...)
	}
	seen := map[*frontend.Module]bool{}
	for _, s := range u.scopes {
		seen[s.module] = s.isLoaded
	}
	for _, m := range others {
		if seen[m] {
			continue
		}
		seen[m] = true
		if name, node := u.redefinedIn(m, family, slices.Contains(near, m)); node != nil {
			return placeOf(m, node) + " may give " + name + " another value"
		}
	}
	return ""
}

// heirsOf returns the classes of the inputs with their subclasses, and the modules that name one.
func (p *Project) heirsOf(u *uses) (family []string, modules []*frontend.Module) {
	family = slices.Clone(u.classes)
	for at := 0; at < len(family); at++ {
		for n, s := range u.scopes {
			if n > 0 && !slices.ContainsFunc(classesOf(s.module), func(class *syntax.ClassDef) bool { return slices.Contains(family, class.Name) }) {
				continue
			}
			for _, m := range p.mentioning(s.module, family[at]) {
				modules = append(modules, m)
				for _, class := range classesOf(m) {
					if derives(class, family[at:at+1]) && !slices.Contains(family, class.Name) {
						family = append(family, class.Name)
					}
				}
			}
		}
	}
	return family, modules
}

// Catches reports whether f, or what it uses in the project, has a handler that names one of the classes.
func (p *Project) Catches(f Function, classes ...string) bool {
	return p.usesOf(f).find(func(node syntax.Node) bool {
		handler, ok := node.(*syntax.ExceptHandler)
		return ok && handler.Type != nil && names(handler.Type, classes...)
	}) != ""
}

func names(root syntax.Node, wanted ...string) bool {
	return holds(root, func(node syntax.Node) bool { return slices.Contains(wanted, nameOf(node)) })
}

// isOutOfTheBlue tells code that awaits an interruption, a lack of memory or a failure of output.
func isOutOfTheBlue(node syntax.Node) bool {
	awaited := []string{"BaseException", "KeyboardInterrupt", "MemoryError"}
	if call, ok := node.(*syntax.Call); ok && nameOf(call.Func) == "suppress" {
		return names(call, awaited...)
	}
	try, ok := node.(*syntax.Try)
	if !ok {
		return false
	}
	if slices.ContainsFunc(try.Body, func(s syntax.Stmt) bool { return names(s, "print", "stdout", "stderr") }) {
		awaited = append(awaited, "Exception", "OSError", "IOError", "ValueError", "UnicodeError", "UnicodeEncodeError")
	}
	return slices.ContainsFunc(try.Handlers, func(h *syntax.ExceptHandler) bool {
		return h.Type == nil || names(h.Type, awaited...) || names(h.Type, "BrokenPipeError")
	})
}

// isEndless tells a loop that only an exception ends, which is mostly an interruption.
func isEndless(node syntax.Node) bool {
	loop, ok := node.(*syntax.While)
	if !ok {
		return false
	}
	_, isConstant := loop.Test.(*syntax.Constant)
	return isConstant && !holds(loop, func(inner syntax.Node) bool {
		switch inner.(type) {
		case *syntax.Break, *syntax.Return:
			return true
		}
		return false
	})
}

func hasFinally(node syntax.Node) bool {
	try, ok := node.(*syntax.Try)
	return ok && len(try.Finalbody) > 0
}

// triesForeignModule reports whether a try statement imports what only another platform has.
func triesForeignModule(try *syntax.Try) bool {
	return holds(try, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Import:
			return slices.ContainsFunc(n.Names, func(alias *syntax.Alias) bool { return frontend.IsOfOtherPlatform(alias.Name) })
		case *syntax.ImportFrom:
			return n.Level == 0 && frontend.IsOfOtherPlatform(n.Module)
		}
		return false
	})
}

func asksForPlatform(node syntax.Node) bool {
	switch n := node.(type) {
	case *syntax.Try:
		return triesForeignModule(n)
	case *syntax.Attribute:
		return slices.Contains(ofPlatform, nameOf(n.Value)+"."+n.Attr)
	case *syntax.ImportFrom:
		return slices.ContainsFunc(n.Names, func(alias *syntax.Alias) bool { return slices.Contains(ofPlatform, n.Module+"."+alias.Name) })
	}
	return nameOf(node) == "__debug__"
}

var ofPlatform = []string{"sys.platform", "sys.version_info", "sys.implementation", "sys.byteorder", "sys.maxsize", "os.name", "os.sep", "os.linesep", "path.sep"}

func derives(class *syntax.ClassDef, family []string) bool {
	return slices.ContainsFunc(class.Bases, func(base syntax.Expr) bool { return slices.Contains(family, nameOf(base)) })
}

// fillers are the methods by which a container of the library is usually changed.
var fillers = strings.Fields("append appendleft extend insert add update setdefault pop popitem remove discard clear sort reverse")

// changedBy returns the variable or the attribute that holds the container which an expression changes, or nil.
func changedBy(node syntax.Node) (holder syntax.Expr) {
	switch n := node.(type) {
	case *syntax.Subscript:
		if n.Ctx != syntax.Load {
			holder = n.Value
		}
	case *syntax.AugAssign:
		holder = n.Target
	case *syntax.Attribute:
		if slices.Contains(fillers, n.Attr) {
			holder = n.Value
		}
	}
	return holder
}

// sharedName returns what another module calls the holder of a container, or "" if that is m's own.
func sharedName(m *frontend.Module, holder syntax.Expr, inHeir bool) (name string) {
	switch n := holder.(type) {
	case *syntax.Subscript:
		return sharedName(m, n.Value, inHeir)
	case *syntax.Call: // as in TABLE.setdefault(key, []).append(item)
		if method, ok := n.Func.(*syntax.Attribute); ok {
			return sharedName(m, method.Value, inHeir)
		}
	case *syntax.Attribute:
		if inHeir || nameOf(n.Value) != "self" {
			return n.Attr
		}
	case *syntax.Name:
		holds(m.Syntax, func(node syntax.Node) bool {
			if alias, ok := node.(*syntax.Alias); ok && boundBy(alias) == n.ID {
				name = alias.Name
			} else if ok && alias.Name == "*" {
				name = n.ID
			}
			return false
		})
	}
	return name
}

func (u *uses) isVariable(name string) bool {
	return u.names[name] && slices.ContainsFunc(u.scopes, func(s *scope) bool { return s.variables[name] })
}

// redefinedIn returns a name in use that another module assigns as an attribute, fills as a container, or overrides in
// an heir of the family. One that is not near knows only modules that the function imports, so only their variables count.
func (u *uses) redefinedIn(m *frontend.Module, family []string, isNear bool) (name string, at syntax.Node) {
	note := func(node syntax.Node, defined string) {
		if at == nil && (u.isVariable(defined) || isNear && (u.names[defined] || isSpecial(defined))) {
			name, at = defined, node
		}
	}
	var visit func(root syntax.Node, inHeir bool)
	visit = func(root syntax.Node, inHeir bool) {
		syntax.Inspect(root, func(node syntax.Node) bool {
			if changed := changedBy(node); changed != nil {
				if held := sharedName(m, changed, inHeir); u.isVariable(held) {
					note(node, held)
				}
			}
			switch n := node.(type) {
			case *syntax.Call:
				if nameOf(n.Func) == "setattr" && len(n.Args) > 1 && (inHeir || nameOf(n.Args[0]) != "self") {
					if text, ok := syntax.StringOf(n.Args[1]); ok {
						note(n, text)
					}
				}
			case *syntax.ClassDef:
				isHeir := derives(n, family)
				for _, member := range n.Body {
					defined := namesBound(member)
					if def, ok := member.(*syntax.FunctionDef); ok {
						defined = []string{def.Name}
					}
					if visit(member, isHeir); isHeir {
						for _, each := range defined {
							note(member, each)
						}
					}
				}
				return false
			case *syntax.Attribute:
				if n.Ctx != syntax.Load && (inHeir || nameOf(n.Value) != "self") {
					note(n, n.Attr)
				}
			}
			return true
		})
	}
	visit(m.Syntax, false)
	return name, at
}
