package entry

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
)

// NameOf returns an expression for a class in the entry point's module, or "".
func (p *Program) NameOf(class *object.Type) string {
	if p.context.Builtin(class.Name) == class && p.Main.Get(p.context, class.Name) == nil {
		return class.Name
	}
	home := p.homeOf(class)
	var inside func(module *object.Module, depth int) string
	inside = func(module *object.Module, depth int) string {
		if name := p.nameWithin(module, class); name != "" || depth == 0 {
			return name
		}
		for _, name := range module.Names(p.context) {
			switch imported, ok := module.Get(p.context, name).(*object.Module); {
			case !ok || p.context.Poisoned(imported):
			case imported.IsPrelude() && imported.Name == home:
				return name + "." + class.Name // which a model may load on first use
			case imported.Origin == object.UserModule || strings.HasPrefix(strings.TrimPrefix(home, "_")+".", imported.Name+"."):
				if path := inside(imported, depth-1); path != "" {
					return name + "." + path
				}
			}
		}
		return ""
	}
	const mostDots = 3
	if name := inside(p.Main, mostDots); name != "" || home == "" || home == p.Main.Name {
		return name
	}
	name := class.Name
	if body := class.Body(); body != nil {
		if p.context.Poisoned(body.Module) || p.nameWithin(body.Module, class) == "" {
			return ""
		}
		name = p.nameWithin(body.Module, class)
	}
	return importText(home, name)
}

// homeOf returns the name of the module from which a class can be imported, or "".
func (p *Program) homeOf(class *object.Type) string {
	if class.Body() != nil {
		return class.Body().Module.Name
	}
	if class.IsLibrary() && !class.IsNative() {
		if module, ok := class.Own(p.context, "__module__").(*object.Str); ok {
			public, _, _ := strings.Cut(module.Name(), "._")
			return public
		}
	}
	return ""
}

// nameWithin returns the name of a class among a module's own globals, or "".
func (p *Program) nameWithin(module *object.Module, class *object.Type) string {
	outer, _, nested := strings.Cut(class.QualifiedName(), ".")
	if nested && class.Body() != nil && class.Body().Module == module && module.Get(p.context, outer) != nil && !strings.Contains(class.QualifiedName(), "<") {
		return class.QualifiedName()
	}
	return p.globalFor(module, class, class.Name)
}

// globalFor returns a global of a module that holds v, by preference the usual one; or "".
func (p *Program) globalFor(module *object.Module, v object.Value, usual string) string {
	if module.Get(p.context, usual) == v {
		return usual
	}
	names := module.Names(p.context)
	if at := slices.IndexFunc(names, func(name string) bool { return module.Get(p.context, name) == v }); at >= 0 {
		return names[at]
	}
	return ""
}

// importText is an expression for a name of a module that needs no import statement.
func importText(module, name string) string {
	if strings.Contains(module, ".") {
		outer, _, _ := strings.Cut(name, ".")
		return "__import__('" + module + "', fromlist=['" + outer + "'])." + name
	}
	return "__import__('" + module + "')." + name
}

// Standard returns a name of a standard module, and an expression for it in the entry point's module.
func (s annotationSource) Standard(module, name string) (v object.Value, text string) {
	found := s.Force(withArguments(s.context.Helper("standard_name"), object.NewStr(module), object.NewStr(name))).(*object.Tuple).Items(s.context)
	found[1].Type() // it may be opaque
	if text = s.globalFor(s.Main, found[1], name); text != "" {
		return found[1], text
	}
	if text = s.globalFor(s.Main, found[0], module); text == "" {
		return found[1], importText(module, name)
	}
	return found[1], text + "." + name
}

// Title is the class's own name for the first class that asks, and a longer one for a namesake.
func (s annotationSource) Title(class *object.Type) string {
	isTaken := func(title string) bool { return s.titles[title] != nil && s.titles[title] != class }
	title := class.Name
	if isTaken(title) {
		title = s.homeOf(class) + "." + class.QualifiedName()
	}
	for isTaken(title) {
		title += "_"
	}
	s.titles[title] = class
	return title
}

func isPrivate(name string) bool { return strings.HasPrefix(name, "_") && !object.IsDunder(name) }
