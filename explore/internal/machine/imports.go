package machine

import (
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/prelude"
	"pinaka-go/frontend"
	"pinaka-go/frontend/infer"
	"pinaka-go/frontend/ir"
)

// Importer holds the modules that a machine has found. Which of them a state has run is in that state's heap.
type Importer struct {
	machine *Machine
	byKey   map[moduleKey]*importable
	sources map[*object.Module]*importable
	byName  map[string][]*object.Module
	unseen  []string
	// defined remembers the functions that importing has made, as a decorator may hide them.
	defined map[*ir.Function]*object.Function
	kept    []*keptImport
	imports int  // counts the main modules of this analysis
	peeking bool // see Peek
	// hasDeferred says that some import has been put off.
	hasDeferred bool
	// readOfPackages counts the bytes of installed packages that the latest import of the user's has read.
	readOfPackages int
	// missed has the modules that were looked for among the loaded ones in vain.
	missed []string

	starts *headStarts
	// packages is the key of the last step before the main module's own imports, if it has had a head start that far.
	packages string
}

func newImporter(m *Machine) *Importer {
	return &Importer{
		machine: m, byKey: map[moduleKey]*importable{}, sources: map[*object.Module]*importable{},
		byName: map[string][]*object.Module{}, defined: map[*ir.Function]*object.Function{}, starts: new(headStarts),
	}
}

func (im *Importer) miss(name string) {
	if !slices.Contains(im.missed, name) {
		im.missed = append(im.missed, name)
	}
}

type importable struct {
	module   *object.Module
	location frontend.Location
	parent   *importable      // the package that it is in
	isEntry  bool             // its top level is what is checked, so none of that may be skipped
	source   *frontend.Module // once compiled
	given    *frontend.Module // of a main module: source, or its twin
	body     object.Value
	index    *infer.File      // of source, once it is needed
	left     []object.Part    // the globals of a standard module, as its import left them
	skipped  map[int32]string // why, by the line of the statement; snapshots share it, so it is never changed
}

func (found *importable) definitions() *infer.File {
	if found.index == nil {
		found.index = infer.NewFile(found.source)
	}
	return found.index
}

// moduleKey tells modules apart. A file is one module under whichever name it is reached, so a wrong choice
// of its root cannot run it twice. Only its run as a script is another.
type moduleKey struct {
	model, path string
	script      bool
}

const scriptName = "__main__"

func keyOf(location frontend.Location) moduleKey {
	path := location.File
	if path == "" {
		path = location.Folders[0]
	}
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return moduleKey{path: path, script: location.Name == scriptName}
}

func (m *Machine) register(location frontend.Location, parent *importable) *importable {
	return m.registerAt(keyOf(location), location, parent)
}

// registerLineage registers a module with the packages around it, and returns the innermost.
func (m *Machine) registerLineage(lineage []frontend.Location) (found *importable) {
	for _, location := range lineage {
		found = m.register(location, found)
	}
	return found
}

func originOf(at moduleKey, location frontend.Location) object.ModuleOrigin {
	switch {
	case at.model != "" && location.File == "": // _pinaka, or the harness
		return object.RuntimeModule
	case at.model != "":
		return object.ModelModule
	case location.Origin == frontend.User:
		return object.UserModule
	case location.Origin == frontend.Standard:
		return object.StandardModule
	}
	return object.DependencyModule
}

func (m *Machine) registerAt(at moduleKey, location frontend.Location, parent *importable) *importable {
	if m.Importer.byKey[at] == nil {
		module := m.Context.NewModule(location.Name, location.File, originOf(at, location))
		found := &importable{module: module, location: location, parent: parent}
		m.Importer.byKey[at], m.Importer.sources[module] = found, found
		m.Importer.byName[module.Name] = append(m.Importer.byName[module.Name], module)
	}
	return m.Importer.byKey[at]
}

// Source returns the compiled source of a file that has been imported, or nil.
func (m *Machine) Source(file string) *frontend.Module {
	for _, found := range m.Importer.byKey {
		if found.source != nil && file != "" && found.source.File == file {
			return found.source
		}
	}
	return nil
}

// Peek calls a function whose imports CPython would not make. They reach our models and what s has
// imported already, and are cut where they would run any more of the program.
func (im *Importer) Peek(s *State, function object.Value) Outcome {
	unseen := im.unseen
	defer func() { im.peeking, im.unseen = false, unseen }()
	im.peeking = true
	return im.machine.Apply(s, math.MaxInt32, function)
}

// beginImport returns the module's body to run, or None if there is nothing to run.
func (m *Machine) beginImport(c *object.Context, args []object.Value) object.Value {
	module, ok := args[0].(*object.Module)
	if !ok || module.Imported(c) {
		return object.None
	}
	if m.Importer.peeking && !module.IsPrelude() && !module.IsStandard() {
		panic(object.Cut{Kind: object.Unmodelled, Why: "only a type checker imports " + module.Name})
	}
	c.RequireNotRemoved(module, "")
	found := m.Importer.sources[module]
	if found.body == nil {
		m.compile(found)
	}
	if module.Origin == object.DependencyModule {
		m.Importer.readOfPackages += len(found.source.Text)
	}
	module.SetImported(c, true)
	module.Set(c, "__name__", object.NewStr(module.Name))
	module.Set(c, "__doc__", object.None)
	if doc := found.source.Code.Doc; doc != nil {
		module.Set(c, "__doc__", object.StrOfRunes(doc))
	}
	module.Set(c, "__file__", fileOf(module))
	found.describePackage(c)
	if isHarnessModule(module.Name) && module.IsPrelude() {
		for _, name := range prelude.HarnessNames() {
			module.Set(c, name, c.Builtin(name))
		}
	}
	return found.body
}

// fileOf gives __file__. That of a library is not known, lest the data beside it be taken to hold anything.
func fileOf(module *object.Module) *object.Str {
	if path, err := filepath.Abs(module.File); err == nil && module.HasUserLines() {
		return object.NewStr(path)
	}
	return object.UnreadableStr("the text of __file__")
}

// describePackage sets the globals that say where a module of the user's lies.
func (found *importable) describePackage(c *object.Context) {
	module := found.module
	switch {
	case module.IsPrelude():
	case len(found.location.Folders) > 0:
		module.Set(c, "__package__", object.NewStr(module.Name))
		module.Set(c, "__path__", &object.Opaque{What: module.Name + ".__path__"})
	case found.parent != nil:
		module.Set(c, "__package__", object.NewStr(found.parent.module.Name))
	case module.Name == scriptName:
		module.Set(c, "__package__", object.None)
	default:
		module.Set(c, "__package__", object.NewStr(""))
	}
	if found.parent == nil && found.location.IsNamespace() {
		module.Set(c, object.UnknownNames, object.True) // An installed package of its name would come first.
	}
}

func (m *Machine) compile(found *importable) {
	var err error
	switch module := found.module; {
	case found.source != nil:
	case module.File == "":
		found.source, err = frontend.Compile("", nil)
	case module.IsPrelude():
		model, _ := prelude.Model(module.Name)
		found.source, err = frontend.CompileShared(module.File, model.Text)
	default:
		found.source, err = m.state.finder.Load(module.File)
	}
	if err != nil {
		panic(object.Cut{Kind: object.Unmodelled, Why: "an imported file cannot be read: " + err.Error()})
	}
	found.body = m.Context.NewFunction(m.Context.Link(found.source.Code, found.module), nil, nil, nil, nil)
}

// moduleAttribute gives a tuple of the value, or None: the value may be MISSING itself.
func (m *Machine) moduleAttribute(c *object.Context, args []object.Value) object.Value {
	name := object.Operand[*object.Str](args[1]).Name()
	module, ok := args[0].(*object.Module)
	if !ok {
		return object.NewTuple(importedFrom(args[0], name))
	}
	c.RequireNotRemoved(module, name)
	found := module.Get(c, name)
	if found == nil && module.IsPrelude() && strings.HasPrefix(module.Name, "_pinaka") {
		found = c.Helper(name)
	}
	if found == nil {
		return object.None
	}
	return object.NewTuple(found)
}

func (m *Machine) importAll(c *object.Context, args []object.Value) object.Value {
	into := m.state.Frame.Code.Module
	module, ok := args[0].(*object.Module)
	if !ok || module.MayLackNames() && !isHarnessModule(module.Name) || module.Get(c, object.UnknownNames) != nil {
		into.Set(c, object.UnknownNames, object.True)
	}
	if !ok {
		into.Set(c, object.UnknownNames, args[0])
		if !into.IsStandard() {
			m.Note("`import *` from " + args[0].(*object.Opaque).What + " replaces no builtin and no earlier name")
		}
		return object.None
	}
	names := slices.DeleteFunc(module.Names(c), func(name string) bool { return strings.HasPrefix(name, "_") })
	if listed := module.Get(c, "__all__"); listed != nil {
		names = object.Strings(c, listed)
	}
	for _, name := range names {
		v := module.Get(c, name)
		if v == nil {
			v = &object.Opaque{What: module.Name + "." + name}
		}
		into.Set(c, name, v)
	}
	return object.None
}

func (m *Machine) parentOf(v object.Value) *importable {
	if module, ok := v.(*object.Module); ok {
		return m.Importer.sources[module].parent
	}
	return nil
}

func (m *Machine) importIntrinsics() map[string]object.NativeFunc {
	intrinsics := map[string]object.NativeFunc{
		"find_module(name, level)":       m.findModule,
		"find_child(package, name)":      m.findChild,
		"find_submodule(module, name)":   m.findSubmodule,
		"begin_import(module)":           m.beginImport,
		"module_attribute(module, name)": m.moduleAttribute,
		"import_all(module)":             m.importAll,
		"as_loaded(module)": func(_ *object.Context, args []object.Value) object.Value {
			if module, ok := args[0].(*object.Module); ok && m.state.redirected.names(module.Name) {
				return m.unlessRedirected(module)
			}
			return args[0]
		},
		"abandon_import(module)": func(c *object.Context, args []object.Value) object.Value {
			object.Operand[*object.Module](args[0]).SetImported(c, false)
			return object.None
		},
		"module_parent(module)": func(_ *object.Context, args []object.Value) object.Value {
			if parent := m.parentOf(args[0]); parent != nil {
				return parent.module
			}
			return object.None
		},
		"bind_submodule(module)": func(c *object.Context, args []object.Value) object.Value {
			if module, ok := args[0].(*object.Module); ok && m.Options.KeepImport && m.state.Heap.Watch == nil && (module.IsStandard() || module.IsPrelude()) {
				m.Importer.sources[module].left = object.Attributes(c, module)
			}
			if parent := m.parentOf(args[0]); parent != nil {
				name := object.Operand[*object.Module](args[0]).Name
				parent.module.Set(c, name[strings.LastIndex(name, ".")+1:], m.unlessRedirected(object.Operand[*object.Module](args[0])))
			}
			return object.None
		},
	}
	maps.Copy(intrinsics, m.deferralIntrinsics())
	maps.Copy(intrinsics, m.libraryIntrinsics())
	return intrinsics
}
