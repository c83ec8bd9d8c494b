package machine

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/prelude"
	"pinaka-go/frontend"
	"pinaka-go/frontend/ir"
)

// An import statement finds one part of a dotted name at a time, and runs each package before it looks
// within it. The frontend's Finder says what CPython would find; here our models take the place of
// what is not the user's, and what has no source becomes opaque.

func isHarnessModule(name string) bool { return slices.Contains(prelude.HarnessModules, name) }

// model returns our own module of that name, or nil.
func (m *Machine) model(name string, parent *importable) *importable {
	model, _ := prelude.Model(name)
	file := model.Path
	top, _, _ := strings.Cut(name, ".")
	if file == "" && !isHarnessModule(name) && (top != "_pinaka" || !m.importingForUs()) {
		return nil
	}
	return m.registerAt(moduleKey{model: name}, frontend.Location{Name: name, File: file}, parent)
}

// importing returns the frame whose import is running: the first outside the prelude's code for imports.
func (m *Machine) importing() *Frame {
	f := m.state.Frame
	for statement := f.Code.Module; f != nil && (f.Code.Module == statement || importsByName(f.Code)); {
		f = f.Parent
	}
	return f
}

// importsByName reports whether some code is our __import__ or importlib.import_module, which import for their caller.
func importsByName(code *object.Code) bool {
	return code.Module.IsPrelude() && (code.Name == "__import__" || code.Name == "import_module")
}

// importingForUs reports whether the import is the prelude's own, which no file of the user's captures.
func (m *Machine) importingForUs() bool {
	f := m.importing()
	return f == nil || f.Code.Module.IsPrelude()
}

func opaqueModule(name string) object.Value { return &object.Opaque{What: "the module " + name} }

// findModule gives a top-level module, or the package from which a relative import starts.
func (m *Machine) findModule(_ *object.Context, args []object.Value) object.Value {
	name, level := object.Operand[*object.Str](args[0]).Name(), int(object.Operand[object.Int](args[1]))
	if level > 0 {
		return m.packageAbove(level)
	}
	if m.importing() == nil || m.importing().Code.Module.HasUserLines() {
		m.Importer.readOfPackages = 0
	}
	ours := m.model(name, nil)
	if m.importingForUs() || isHarnessModule(name) {
		if ours == nil {
			ours = m.standardSource(name)
		}
		if ours == nil {
			return opaqueModule(name)
		}
		return ours.module
	}
	location, exists := m.state.finder.FindOwn(name)
	if ours == nil {
		if location, exists = m.state.finder.Find(name); location.Sourceless && isStandardLocation(location) {
			ours = m.standardSource(name)
		}
	}
	switch {
	case ours != nil && (!exists || location.Origin != frontend.User || location.IsNamespace()):
		if captor, ok := m.state.finder.Captor(name); ok {
			return opaqueModule(name + ", whose own `import " + captor.Name + "` finds a file of yours,")
		}
		if location.Origin == frontend.Preloaded && !m.state.redirected.names(name) || m.importing().Code.Module.IsStandard() {
			return ours.module
		}
		return m.unlessRedirected(ours.module)
	case exists && !location.Sourceless:
		return m.unlessTooLarge(m.register(location, nil).module)
	case (!exists || location.Origin != frontend.User) && m.isSurelyAbsent(name, exists), (!exists || location.Origin == frontend.Standard) && m.mayBeAbsent(name):
		return m.Context.Raise(object.ModuleNotFoundError, "No module named '%s'", name)
	case !exists && m.importing().Instr().Handler == ir.NoHandler && !slices.Contains(m.Importer.unseen, name):
		m.Importer.unseen = append(m.Importer.unseen, name)
	}
	return m.sourceless(name)
}

// mostOfPackages is how many bytes of installed packages one import of the user's may read. It takes about a second.
const mostOfPackages = 1 << 20

// unlessTooLarge is unlessRedirected, but also leaves the rest of a very large package unread.
func (m *Machine) unlessTooLarge(usual *object.Module) object.Value {
	switch {
	case usual.IsStandard():
		return usual
	case usual.Origin == object.DependencyModule && m.Importer.readOfPackages > mostOfPackages && m.Importer.loaded(m.Context, usual.Name) == nil:
		return m.sourceless(usual.Name)
	}
	return m.unlessRedirected(usual)
}

// UnseenModules lists those that have been imported outside any try statement, and were found nowhere.
func (m *Machine) UnseenModules() []string { return slices.Clone(m.Importer.unseen) }

// isSurelyAbsent holds, within a try statement, for a module of another platform. For the standard library it also
// holds for one that is found nowhere, and for a compiled one that only speeds up its source, which then does the work.
func (m *Machine) isSurelyAbsent(name string, exists bool) bool {
	f := m.importing()
	return f.Instr().Handler != ir.NoHandler &&
		(frontend.IsOfOtherPlatform(name) || f.Code.Module.IsStandard() && (!exists || frontend.IsAccelerator(name)))
}

// mayBeAbsent goes both ways for an opaque module that is imported within a try statement, as the
// program itself allows for its absence.
func (m *Machine) mayBeAbsent(name string) bool {
	if f := m.importing(); f.Instr().Handler == ir.NoHandler || f.Code.Module.IsStandard() || object.IsStandardModule(name) {
		return false
	}
	m.skipUnlessAnswerable(name)
	return m.Context.ChooseUnspecified(2, "whether the module "+name+" is installed") == 1
}

func (m *Machine) packageAbove(level int) object.Value {
	importer := m.Importer.sources[m.importing().Code.Module]
	if importer.module.Name == scriptName {
		return m.Context.Raise(object.ImportError, "attempted relative import with no known parent package")
	}
	base, steps := importer, level
	if strings.HasSuffix(importer.module.File, "__init__.py") {
		steps--
	}
	for ; steps > 0 && base != nil; steps-- {
		base = base.parent
	}
	if base == nil || !base.module.IsPrelude() && len(base.location.Folders) == 0 {
		// The root was placed too low, since nothing marks a namespace package.
		location, _ := m.state.finder.FindRelative(importer.module.File, level, "")
		base = m.register(location, nil)
	}
	return base.module
}

// child returns a package's module of that name, or nil if none is to be seen.
func (m *Machine) child(c *object.Context, parent *importable, name string) object.Value {
	if parent.module.IsPrelude() {
		if ours := m.model(parent.module.Name+"."+name, parent); ours != nil {
			return ours.module
		}
		return m.standardChild(parent, name)
	}
	if parent.location.Origin == frontend.Standard {
		if ours := m.model(parent.module.Name+"."+name, parent); ours != nil {
			return ours.module
		}
	}
	location, exists := parent.location.Find(name)
	if !exists {
		return nil
	}
	var child object.Value
	if location.Sourceless || parent.hasOwnPath(c) && m.packageOf(parent.module) != "" {
		child = m.sourceless(location.Name)
	} else if parent.hasOwnPath(c) {
		child = opaqueModule(location.Name)
	} else {
		found := m.register(location, parent)
		if child = m.unlessTooLarge(found.module); child == found.module && found.parent == parent {
			return child
		}
	}
	// No run of its source will bind it in this package.
	if parent.module.Get(c, name) == nil {
		parent.module.Set(c, name, child)
	}
	return child
}

// findChild gives the next part of a dotted name.
func (m *Machine) findChild(c *object.Context, args []object.Value) object.Value {
	name := object.Operand[*object.Str](args[1]).Name()
	module, ok := args[0].(*object.Module)
	if !ok {
		return m.unseenChild(args[0], name)
	}
	parent, full := m.Importer.sources[module], module.Name+"."+name
	if child := m.child(c, parent, name); child != nil {
		return child
	}
	switch f := m.importing(); {
	case m.state.redirected == nil && (module.MayLackNames() || parent.location.IsNamespace()) || m.packageOf(module) != "" && parent.mayHaveUnseenChildren(c):
		return m.sourceless(full)
	case module.MayLackNames() || parent.mayHaveUnseenChildren(c) || m.state.redirected != nil || module.IsStandard() && m.hasOlderLibrary():
		return opaqueModule(full)
	case f.Code.Kind == ir.ModuleBody && f.Instr().Handler == ir.NoHandler && f.Code.Module.Name != scriptName:
		// Its package could never be imported without it, so it is likelier to be generated, as _version.py often is.
		return object.NotModelled("the module %s, which is missing unless a build makes it,", full)
	}
	return m.Context.Raise(object.ModuleNotFoundError, "No module named '%s'", full)
}

// mayHaveUnseenChildren holds for a namespace package, whose other portions may be installed, and for
// a module that may have extended its __path__ or sys.modules.
func (found *importable) mayHaveUnseenChildren(c *object.Context) bool {
	return found.location.IsNamespace() || len(found.skipped) > 0 || found.hasOwnPath(c) || found.module.Get(c, object.UnknownNames) != nil
}

// findSubmodule is the last resort of `from module import name`.
func (m *Machine) findSubmodule(c *object.Context, args []object.Value) object.Value {
	module, name := object.Operand[*object.Module](args[0]), object.Operand[*object.Str](args[1]).Name()
	if module.MayLackNames() && module.Get(c, "__getattr__") != nil {
		return object.GetAttr(c, module, name)
	}
	parent := m.Importer.sources[module]
	switch child := m.child(c, parent, name); {
	case child != nil:
		return child
	case module.Lacks(name):
		c.RequireNotAdded(module, name)
		return object.Missing
	case parent.location.IsNamespace() && m.state.redirected == nil, m.packageOf(module) != "" && module.Get(c, object.UnknownNames) != nil:
		return m.sourceless(module.Name + "." + name)
	case module.MayLackNames() || parent.location.IsNamespace() || parent.hasOwnPath(c) || module.IsStandard() && m.hasOlderLibrary():
		return &object.Opaque{What: module.Name + "." + name}
	}
	module.RequireMissing(c, name)
	return object.Missing
}

// standardChild returns a module of CPython's library for our model of its package, if that takes such; or nil.
func (m *Machine) standardChild(parent *importable, name string) object.Value {
	if !parent.module.TakesModules() {
		return nil
	}
	if source, found := m.state.finder.FindStandard(parent.module.Name); found {
		if location, exists := source.Find(name); exists && !location.Sourceless {
			return m.register(location, parent).module
		}
	}
	return nil
}
