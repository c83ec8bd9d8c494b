package machine

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/unseen"
	"pinaka-go/frontend"
	"pinaka-go/frontend/ir"
)

// newerStandardModules are those that the library of an older environment lacks.
var newerStandardModules = []string{"annotationlib", "compression"}

// sourceless returns what stands for a module whose source is not to be had. It is unseen, unless it is CPython's own.
func (m *Machine) sourceless(name string) object.Value {
	top, _, _ := strings.Cut(name, ".")
	location, exists := m.state.finder.Find(top)
	isStandard := object.IsStandardModule(top) || slices.Contains(newerStandardModules, top) || exists && (location.Origin == frontend.Standard || location.Origin == frontend.Preloaded)
	if isStandard || m.importingForUs() || m.Importer.sources[m.importing().Code.Module].location.Origin == frontend.Standard {
		return opaqueModule(name)
	}
	if !slices.Contains(m.unseen.modules, name) {
		m.unseen.modules = append(m.unseen.modules, name)
	}
	module := unseen.Module(name)
	if exists && location.Origin == frontend.User { // the rest of the user's package is seen
		module.MadeUp.Module = name
	}
	return module
}

// Sourceless lists the modules that have been imported as unseen.
func (m *Machine) Sourceless() []string { return slices.Clone(m.unseen.modules) }

// skipUnlessAnswerable cuts the optional import of an unseen module where the path cannot go both ways.
// The try statement is then skipped, and the names that it binds are made up.
func (m *Machine) skipUnlessAnswerable(name string) {
	if made := object.MadeUpOf(m.Context, m.sourceless(name)); made != nil && (!m.canAnswer() || !m.importing().Code.Module.HasUserLines()) {
		panic(unseen.Cut(made, "whether the module "+name+" is installed is not known"))
	}
}

// importedFrom returns a name of a module that is opaque.
func importedFrom(module object.Value, name string) object.Value {
	opaque := module.(*object.Opaque)
	if opaque.MadeUp == nil {
		return &object.Opaque{What: opaque.What + "." + name}
	}
	return unseen.Attribute(opaque.MadeUp, name).Value()
}

// unseenChild is importedFrom for what must be a module.
func (m *Machine) unseenChild(parent object.Value, name string) object.Value {
	child := importedFrom(parent, name)
	if made := child.(*object.Opaque).MadeUp; made != nil && !slices.Contains(m.unseen.submodules, made.Text) {
		m.unseen.submodules = append(m.unseen.submodules, made.Text)
	}
	return child
}

// readsModule reports whether a function only takes a name from an unseen module, which runs none of its code.
func (u use) readsModule() bool {
	path := unseen.TraitsOf(u.made).Path
	return u.in.Op == ir.GetAttr && !u.deep && u.m.state.phase != importing &&
		(slices.Contains(u.m.unseen.modules, path) || slices.Contains(u.m.unseen.submodules, path))
}

// skippedIn returns the cause of what a skipped statement of a module leaves opaque. In an installed
// package that is unseen code, as it is where unseen code has led to the skip.
func (m *Machine) skippedIn(module *object.Module, cut object.Cut, where string) object.Cause {
	cause := causeOfSkip(cut, where)
	if cause.MadeUp = cut.MadeUp; m.packageOf(module) != "" {
		cause.MadeUp = unseen.Module(module.Name).MadeUp
	} else if cause.MadeUp == nil {
		cause.MadeUp = m.assignsUnseenCall(module)
	}
	return cause
}

// assignsUnseenCall returns the unseen name that a module's running statement calls, if that statement is like
// `engine = lib.connect(...)`. Its value is then made up, whatever has kept the arguments from being computed.
func (m *Machine) assignsUnseenCall(module *object.Module) *object.MadeUp {
	f := m.state.Frame
	for f != nil && (f.Code.Module != module || f.Code.Kind != ir.ModuleBody) {
		f = f.Parent
	}
	if f == nil || m.Context.Poisoned(module) {
		return nil
	}
	statement := statementAt(f)
	code := f.Code.Code[statement.Start:statement.End]
	const shortest = 4 // a Mark, the name, the call and the store
	if len(code) < shortest || code[1].Op != ir.LoadGlobal || code[len(code)-1].Op != ir.StoreGlobal {
		return nil
	}
	callee, call := code[1].Dst, code[len(code)-2]
	isSpread := call.Op == ir.Runtime && ir.Helper(call.N) == ir.CallSpread
	if call.Op == ir.Call && call.A == callee || isSpread && call.Args[0] == callee {
		return object.MadeUpOf(m.Context, module.Get(m.Context, code[1].Name))
	}
	return nil
}

// excusePackage skips the top-level statement of an installed package that an exception is about to leave.
// The package imports well on CPython, so the fault is ours. Only an ImportError may be meant for the importer.
func (m *Machine) excusePackage(exception *object.Instance) {
	for f := m.state.Frame; f != nil && f.Instr().Handler == ir.NoHandler; f = f.Parent {
		if f.Code.Kind == ir.ModuleBody && m.packageOf(f.Code.Module) != "" && !exception.Type().IsSubclass(object.ImportError) {
			object.NotModelled("a statement that raises %s here", exception.Type().Name)
		}
	}
}

// isLostPackage reports whether a skipped statement may have changed a whole module of an installed package.
func (m *Machine) isLostPackage(module *object.Module) bool {
	return m.packageOf(module) != "" && m.Context.Poisoned(module)
}

// withinPackage returns the installed package whose code is running for the program, if any, as the cause of a gap.
func (m *Machine) withinPackage() (cause object.Cause) {
	for f := m.state.Frame; f != nil && !isProgram(f); f = f.Parent {
		if module := m.packageOf(f.Code.Module); module != "" {
			cause.MadeUp = unseen.Module(module).MadeUp
		}
	}
	return cause
}
