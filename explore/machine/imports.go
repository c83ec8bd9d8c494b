package machine

import (
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/explore/guess"
	"pinaka-go/explore/object"
	"pinaka-go/frontend"
	"pinaka-go/frontend/ir"
)

// importer finds modules. Which of them a state has run is in that state's heap.
type importer struct {
	byPlace map[string]*importable
	sources map[*object.Module]*importable
}

type importable struct {
	module   *object.Module
	location frontend.Location
	source   *frontend.Module // once compiled
	body     object.Value
	index    *guess.File      // of source, once it is needed
	skipped  map[int32]string // why, by the line of the statement
}

func (found *importable) definitions() *guess.File {
	if found.index == nil {
		found.index = guess.NewFile(found.source)
	}
	return found.index
}

func (m *Machine) register(location frontend.Location, library bool) *importable {
	place := location.File
	if absolute, err := filepath.Abs(place); err == nil && !library && place != "" {
		place = absolute
	}
	if place == "" {
		place = location.Name
	}
	if m.importer.byPlace == nil {
		m.importer.byPlace, m.importer.sources = map[string]*importable{}, map[*object.Module]*importable{}
	}
	if m.importer.byPlace[place] == nil {
		found := &importable{module: m.NewModule(location.Name, location.File, library), location: location, skipped: map[int32]string{}}
		m.importer.byPlace[place], m.importer.sources[found.module] = found, found
	}
	return m.importer.byPlace[place]
}

// Source returns the compiled source of a file that has been imported, or nil.
func (m *Machine) Source(file string) *frontend.Module {
	for _, found := range m.importer.byPlace {
		if found.source != nil && found.source.File == file {
			return found.source
		}
	}
	return nil
}

func isHarnessModule(name string) bool { return name == "pinaka" || name == "esbmc" }

// find returns one of our models, else source on the path, else nil.
func (m *Machine) find(name string) *importable {
	top, _, _ := strings.Cut(name, ".")
	if file, _ := object.StandardModule(name); file != "" || isHarnessModule(name) || top == "_pinaka" && m.inLibrary() {
		return m.register(frontend.Location{Name: name, File: file}, true)
	}
	if file, _ := object.StandardModule(top); file != "" {
		return nil
	}
	if location, ok := m.state.finder.Find(name); ok {
		return m.register(location, false)
	}
	return nil
}

// importing returns the frame whose import statement is running.
func (m *Machine) importing() *Frame {
	f := m.state.Frame
	for f != nil && f.Code.Module.IsStatic() {
		f = f.Parent
	}
	return f
}

func (m *Machine) inLibrary() bool {
	f := m.importing()
	return f != nil && f.Code.Module.Library
}

func moduleOrOpaque(found *importable, name string) object.Value {
	if found == nil {
		return &object.Opaque{What: "the module " + name}
	}
	return found.module
}

func (m *Machine) findModule(_ *object.Context, args []object.Value) object.Value {
	name, level := args[0].(*object.Str).Name(), int(args[1].(object.Int))
	if level == 0 {
		found := m.find(name)
		if found == nil && m.mayBeAbsent(name) {
			return m.Raise(object.ModuleNotFoundError, "No module named '%s'", name)
		}
		return moduleOrOpaque(found, name)
	}
	importer := m.importing().Code.Module
	if importer.Library { // our packages are one level deep
		top, _, _ := strings.Cut(importer.Name, ".")
		return moduleOrOpaque(m.find(top+"."+name), name)
	}
	if importer.Name == "__main__" {
		return m.Raise(object.ImportError, "attempted relative import with no known parent package")
	}
	if location, ok := m.state.finder.FindRelative(importer.File, level, name); ok {
		return m.register(location, false).module
	}
	return moduleOrOpaque(nil, strings.Repeat(".", level)+name)
}

// mayBeAbsent goes both ways for an opaque module that is imported within a try statement, as the
// program itself doubts that it is installed.
func (m *Machine) mayBeAbsent(name string) bool {
	f := m.importing()
	if f == nil || f.Code.Module.Library || f.Instr().Handler == ir.NoHandler || object.IsStandardModule(name) {
		return false
	}
	return m.Unknowable(2, "whether the module "+name+" is installed") == 1
}

func (m *Machine) parentOf(v object.Value) *importable {
	module, ok := v.(*object.Module)
	if !ok || !strings.Contains(module.Name, ".") {
		return nil
	}
	name := module.Name[:strings.LastIndex(module.Name, ".")]
	if module.Library || module.File == "" {
		return m.find(name)
	}
	// A name may also mean a file beside, as shop does in shop/shop.py.
	levels := 1
	if len(m.importer.sources[module].location.Folders) > 0 {
		levels = 2
	}
	if around, _ := m.state.finder.FindRelative(module.File, levels, ""); around.Name == name && around.File != "" {
		return m.register(around, false)
	}
	return m.find(name)
}

// beginImport returns the module's body to run, or None if there is nothing to run.
func (m *Machine) beginImport(c *object.Context, args []object.Value) object.Value {
	module, ok := args[0].(*object.Module)
	if !ok || module.Imported(c) {
		return object.None
	}
	found := m.importer.sources[module]
	if found.body == nil {
		m.compile(found)
	}
	module.SetImported(c, true)
	module.Set(c, "__name__", object.NewStr(module.Name))
	module.Set(c, "__doc__", object.None)
	if doc := found.source.Code.Doc; doc != nil {
		module.Set(c, "__doc__", object.StrOfRunes(doc))
	}
	module.Set(c, "__file__", object.UnreadableStr("the text of __file__"))
	if isHarnessModule(module.Name) && module.Library {
		for _, name := range object.HarnessNames {
			module.Set(c, name, c.Builtin(name))
		}
	}
	return found.body
}

func (m *Machine) compile(found *importable) {
	var err error
	switch module := found.module; {
	case found.source != nil:
	case module.Library || module.File == "":
		_, text := object.StandardModule(module.Name)
		found.source, err = frontend.Compile(module.File, text)
	default:
		found.source, err = m.state.finder.Load(module.File)
	}
	if err != nil {
		panic(object.Cut{Kind: object.Unmodelled, Why: "an imported file cannot be read: " + err.Error()})
	}
	found.body = m.NewFunction(m.Link(found.source.Code, found.module), nil, nil, nil, nil)
}

// moduleAttribute gives a tuple of the value, or None: the value may be MISSING itself.
func (m *Machine) moduleAttribute(c *object.Context, args []object.Value) object.Value {
	name := args[1].(*object.Str).Name()
	module, ok := args[0].(*object.Module)
	if !ok {
		return object.NewTuple(&object.Opaque{What: name + " from " + args[0].(*object.Opaque).What})
	}
	found := module.Get(c, name)
	if found == nil && module.Library && strings.HasPrefix(module.Name, "_pinaka") {
		found = c.Helper(name)
	}
	if found == nil {
		return object.None
	}
	return object.NewTuple(found)
}

// findSubmodule is the last resort of `from module import name`.
func (m *Machine) findSubmodule(c *object.Context, args []object.Value) object.Value {
	module, name := args[0].(*object.Module), args[1].(*object.Str).Name()
	switch {
	case len(m.importer.sources[module].location.Folders) > 0:
		// It may be compiled code, or in another part of a namespace package.
		if found := m.find(module.Name + "." + name); found != nil || module.File == "" {
			return moduleOrOpaque(found, module.Name+"."+name)
		}
	case module.Library && module.Get(c, "__getattr__") != nil:
		return object.GetAttr(c, module, name)
	case module.Library:
		if found := m.find(module.Name + "." + name); found != nil {
			return found.module
		}
		if module.Lacks(name) {
			return object.Missing
		}
		return &object.Opaque{What: module.Name + "." + name}
	}
	module.RequireMissing(c, name)
	return object.Missing
}

func (m *Machine) importAll(c *object.Context, args []object.Value) object.Value {
	into := m.state.Frame.Code.Module
	module, ok := args[0].(*object.Module)
	if !ok || module.Library && !isHarnessModule(module.Name) || module.Get(c, object.UnknownNames) != nil {
		into.Set(c, object.UnknownNames, object.True)
	}
	if !ok {
		m.note("`import *` from " + args[0].(*object.Opaque).What + " replaces no builtin and no earlier name")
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

func (m *Machine) importIntrinsics() map[string]object.NativeFunc {
	return map[string]object.NativeFunc{
		"find_module(name, level)":       m.findModule,
		"find_submodule(module, name)":   m.findSubmodule,
		"begin_import(module)":           m.beginImport,
		"module_attribute(module, name)": m.moduleAttribute,
		"import_all(module)":             m.importAll,
		"abandon_import(module)": func(c *object.Context, args []object.Value) object.Value {
			args[0].(*object.Module).SetImported(c, false)
			return object.None
		},
		"module_parent(module)": func(_ *object.Context, args []object.Value) object.Value {
			if parent := m.parentOf(args[0]); parent != nil {
				return parent.module
			}
			return object.None
		},
		"bind_submodule(module)": func(c *object.Context, args []object.Value) object.Value {
			if parent := m.parentOf(args[0]); parent != nil {
				name := args[0].(*object.Module).Name
				parent.module.Set(c, name[strings.LastIndex(name, ".")+1:], args[0])
			}
			return object.None
		},
	}
}
