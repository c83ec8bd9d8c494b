package reach

import (
	"fmt"
	"path/filepath"
	"slices"

	"pinaka-go/frontend"
	"pinaka-go/frontend/syntax"
)

// A search from one function runs on one platform, is never interrupted, and loads only what its module imports.
// Code that is written for the other cases looks dead to it, and is not.

// Unexplored says why f may take a way that no search from it takes, or is "".
func (p *Project) Unexplored(f Function) string {
	u := usesOf(f)
	if line := u.find(isOutOfTheBlue); line > 0 {
		return fmt.Sprintf("what line %d of %s catches is never raised in a search", line, filepath.Base(f.Module.File))
	}
	if line := u.find(asksForPlatform); line > 0 {
		return fmt.Sprintf("line %d of %s may give another answer on another platform or Python", line, filepath.Base(f.Module.File))
	}
	family := u.classes
	others := slices.Clone(p.mentioning(f.Module, lastNameOf(f.Module)))
	for at := 0; at < len(family); at++ {
		for _, m := range p.mentioning(f.Module, family[at]) {
			others = append(others, m)
			for _, class := range classesOf(m) {
				if derives(class, family[at:at+1]) && !slices.Contains(family, class.Name) {
					family = append(family, class.Name)
				}
			}
		}
	}
	seen := map[*frontend.Module]bool{f.Module: true}
	for _, m := range others {
		if seen[m] {
			continue
		}
		seen[m] = true
		if name, line := u.redefinedIn(m, family); line > 0 {
			return fmt.Sprintf("line %d of %s may give %s another value", line, filepath.Base(m.File), name)
		}
	}
	return ""
}

// Catches reports whether f, or what it uses in its module, has a handler that names one of the classes.
func (f Function) Catches(classes ...string) bool {
	return usesOf(f).find(func(node syntax.Node) bool {
		handler, ok := node.(*syntax.ExceptHandler)
		return ok && handler.Type != nil && names(handler.Type, classes...)
	}) > 0
}

// uses is a function with the definitions of its module that it names, and those that they name.
type uses struct {
	code    []syntax.Node
	names   map[string]bool
	classes []string // of which it may be given an instance
}

func usesOf(f Function) *uses {
	u := &uses{names: map[string]bool{}}
	definitions := map[string][]syntax.Node{}
	for _, entry := range f.Module.Entries() {
		definitions[entry.Def.Name] = append(definitions[entry.Def.Name], entry.Def)
	}
	eachStatement(f.Module, func(node syntax.Node) {
		for _, name := range namesBound(node) {
			definitions[name] = append(definitions[name], node)
		}
		if from, ok := node.(*syntax.ImportFrom); ok {
			for _, alias := range from.Names {
				definitions[boundBy(alias)] = append(definitions[boundBy(alias)], from)
			}
		}
	})
	if entry, ok := f.Entry(); ok {
		path := f.path()
		u.code, u.classes = []syntax.Node{entry.Def}, slices.Clone(path[:len(path)-1])
		syntax.Inspect(entry.Def.Args, func(node syntax.Node) bool {
			if parameter, ok := node.(*syntax.Arg); ok && parameter.Annotation != nil {
				u.addClasses(f.Module, parameter.Annotation)
			}
			return true
		})
	} else {
		for _, statement := range f.Module.Syntax.Body {
			switch statement.(type) {
			case *syntax.FunctionDef, *syntax.ClassDef:
			default:
				u.code = append(u.code, statement)
			}
		}
	}
	for at := 0; at < len(u.code); at++ {
		syntax.Inspect(u.code[at], func(node syntax.Node) bool {
			if name := nameOf(node); name != "" && !u.names[name] {
				u.names[name], u.code = true, append(u.code, definitions[name]...)
			}
			return true
		})
	}
	return u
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
		if name != "" && (isQualified || isDefined || imports(m, name)) && !slices.Contains(u.classes, name) {
			u.classes = append(u.classes, name)
		}
		return true
	})
}

// find returns the line of a node that passes a test, or 0.
func (u *uses) find(test func(syntax.Node) bool) (line int32) {
	for _, root := range u.code {
		holds(root, func(node syntax.Node) bool {
			if line == 0 && test(node) {
				line = node.Pos().Line
			}
			return line > 0
		})
	}
	return line
}

func names(root syntax.Node, wanted ...string) bool {
	return holds(root, func(node syntax.Node) bool { return slices.Contains(wanted, nameOf(node)) })
}

// isOutOfTheBlue tells a try statement that awaits an interruption, a lack of memory or a failure of output.
func isOutOfTheBlue(node syntax.Node) bool {
	try, ok := node.(*syntax.Try)
	if !ok {
		return false
	}
	awaited := []string{"BaseException", "KeyboardInterrupt", "MemoryError"}
	if slices.ContainsFunc(try.Body, func(s syntax.Stmt) bool { return names(s, "print", "stdout", "stderr") }) {
		awaited = append(awaited, "Exception", "OSError", "IOError", "ValueError", "UnicodeError", "UnicodeEncodeError")
	}
	return slices.ContainsFunc(try.Handlers, func(h *syntax.ExceptHandler) bool {
		return h.Type == nil || names(h.Type, awaited...) || names(h.Type, "BrokenPipeError")
	})
}

func asksForPlatform(node syntax.Node) bool {
	switch n := node.(type) {
	case *syntax.Attribute:
		return slices.Contains(ofPlatform, nameOf(n.Value)+"."+n.Attr)
	case *syntax.ImportFrom:
		return slices.ContainsFunc(n.Names, func(alias *syntax.Alias) bool { return slices.Contains(ofPlatform, n.Module+"."+alias.Name) })
	}
	return nameOf(node) == "__debug__"
}

var ofPlatform = []string{"sys.platform", "sys.version_info", "sys.implementation", "sys.byteorder", "os.name", "os.sep", "os.linesep", "path.sep"}

func derives(class *syntax.ClassDef, family []string) bool {
	return slices.ContainsFunc(class.Bases, func(base syntax.Expr) bool { return slices.Contains(family, nameOf(base)) })
}

// redefinedIn returns a name in use that another module assigns as an attribute, or overrides in an heir of the family.
func (u *uses) redefinedIn(m *frontend.Module, family []string) (name string, line int32) {
	note := func(node syntax.Node, defined string) {
		if line == 0 && (u.names[defined] || isSpecial(defined)) {
			name, line = defined, node.Pos().Line
		}
	}
	var visit func(root syntax.Node, inHeir bool)
	visit = func(root syntax.Node, inHeir bool) {
		syntax.Inspect(root, func(node syntax.Node) bool {
			switch n := node.(type) {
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
	return name, line
}
