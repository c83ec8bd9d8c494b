package frontend

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"pinaka-go/frontend/environment"
	"pinaka-go/frontend/paths"
)

const packageFile = "__init__.py"

// Origin says whose code a module is.
type Origin int

// The origins.
const (
	User       Origin = iota // the project that is checked
	Preloaded                // built into CPython, frozen in it, or loaded when it starts
	Standard                 // the rest of CPython's library
	Dependency               // an installed package
)

// PathEntry is one of the places in which a top-level module is sought. Without a folder it stands
// for CPython's own modules of that origin, which are known by name.
type PathEntry struct {
	Folder string
	Origin Origin
}

// Location is where the source of a module is.
type Location struct {
	// Name is the module's dotted name.
	Name string
	// File is its source, which for a package is `__init__.py`. A namespace package has none.
	File string
	// Folders holds its submodules. It is empty unless the module is a package.
	Folders []string
	Origin  Origin
	// Sourceless says that the module exists, but is compiled, or known only by its name or a stub.
	Sourceless bool
}

// IsNamespace reports whether the module is no more than its folders.
func (l Location) IsNamespace() bool { return l.File == "" && !l.Sourceless && len(l.Folders) > 0 }

// Finder finds and compiles the source that a file imports. It is safe for concurrent use.
type Finder struct {
	of       *Module // if it is at hand
	extra    []string
	path     []PathEntry
	python   environment.Choice
	searches sync.Map    // of searchOf to Location
	modules  moduleCache // by absolute path
	loaded   sync.Map    // a set of modules
	// inherited is what other finders have loaded for this one.
	inherited atomic.Pointer[[]*Module]
}

// moduleCache makes each module once.
type moduleCache struct{ loads sync.Map }

func (c *moduleCache) get(key string, load func() (*Module, error)) (*Module, error) {
	once, _ := c.loads.LoadOrStore(key, sync.OnceValues(load))
	return once.(func() (*Module, error))()
}

// Finder is NewFinder for the module's file. All its finders share what they compile.
func (m *Module) Finder(extra []string) *Finder {
	f := &Finder{of: m, extra: extra}
	f.setPath(filepath.Dir(m.File), m.Place(), m.project())
	return f
}

// NewFinder returns a finder for a file that is run as a script. The extra folders are as those of PYTHONPATH.
func NewFinder(file string, extra []string) *Finder {
	f := &Finder{extra: extra}
	place := PlaceOf(file)
	f.setPath(filepath.Dir(file), place, projectAt(place.Root))
	return f
}

// Importing tells the finder that its file is imported and not run as a script, so that the search
// starts from the root of its package, and not beside it.
func (f *Finder) Importing(file string) {
	if f.of != nil && f.of.File == file {
		f.setPath(f.of.Place().Root, f.of.Place(), f.of.project())
	} else {
		place := PlaceOf(file)
		f.setPath(place.Root, place, projectAt(place.Root))
	}
}

// setPath follows CPython, with the file's own project where it would be once it is installed.
func (f *Finder) setPath(first string, place Place, around project) {
	f.path, f.python.Project = []PathEntry{{Origin: Preloaded}}, around.folder
	f.searches.Clear()
	f.addFolders(first)
	f.addFolders(f.extra...)
	f.path = append(f.path, PathEntry{Origin: Standard})
	f.addFolders(place.Root)
	f.addFolders(around.importable...)
}

func (f *Finder) addFolders(folders ...string) {
	for _, folder := range folders {
		full := paths.Absolute(folder)
		known := slices.ContainsFunc(f.path, func(e PathEntry) bool { return e.Folder != "" && paths.Absolute(e.Folder) == full })
		if !known && isFolder(folder) {
			f.path = append(f.path, PathEntry{folder, originOf(full)})
		}
	}
}

func originOf(folder string) Origin {
	switch name := filepath.Base(folder); {
	case name == "site-packages" || name == "dist-packages":
		return Dependency
	case isFile(filepath.Join(folder, "os.py")) && isRegularPackage(filepath.Join(folder, "encodings")):
		return Standard
	}
	return User
}

// Path returns the places in which a top-level module is sought, in order.
func (f *Finder) Path() []PathEntry { return slices.Clone(f.path) }

// FindOwn locates a top-level module without a look at the environment: among the user's, or by a standard name.
func (f *Finder) FindOwn(name string) (Location, bool) {
	return f.searched(searchOf{"own", name}, func() []PathEntry { return f.path })
}

// searchOf names a search for a top-level module, and the part of the path that it covers.
type searchOf struct{ part, name string }

// searched is search, but once for each name, as every module of a package imports much the same.
func (f *Finder) searched(what searchOf, path func() []PathEntry) (Location, bool) {
	known, ok := f.searches.Load(what)
	if !ok {
		known, _ = search(path(), what.name)
		f.searches.Store(what, known)
	}
	found := known.(Location)
	return found, found.File != "" || found.Sourceless || found.Folders != nil
}

// Find locates a module by its absolute dotted name.
func (f *Finder) Find(name string) (Location, bool) {
	top, rest, nested := strings.Cut(name, ".")
	found, ok := f.FindOwn(top)
	if !ok || found.IsNamespace() {
		found, ok = f.searched(searchOf{"whole", top}, func() []PathEntry { return slices.Concat(f.path, f.installed(top)) })
	}
	if ok && nested {
		return found.Find(rest)
	}
	return found, ok
}

// FindRelative locates what `from <level dots><name> import ...` means in a file. The name may be empty.
func (f *Finder) FindRelative(file string, level int, name string) (Location, bool) {
	folder := filepath.Dir(file)
	for range level - 1 {
		folder = filepath.Join(folder, "..")
	}
	base := Location{Name: ModuleName(filepath.Join(folder, packageFile)), Folders: []string{folder}}
	if isRegularPackage(folder) {
		base.File = filepath.Join(folder, packageFile)
	} else {
		base.Name = filepath.Base(paths.Absolute(folder))
	}
	if name == "" {
		return base, true
	}
	return base.Find(name)
}

// Lineage returns the locations of the packages around a module, outermost first, and then its own.
// These hold even where the path has another module of the same name.
func (f *Finder) Lineage(m *Module) []Location {
	place := m.Place()
	var lineage []Location
	folder, name := place.Root, ""
	for part := range strings.FieldsFuncSeq(place.Package, func(r rune) bool { return r == '.' }) {
		folder, name = filepath.Join(folder, part), dotted(name, part)
		at := Location{Name: name, Folders: []string{folder}}
		if isRegularPackage(folder) {
			at.File = filepath.Join(folder, packageFile)
		} else if whole, _ := f.Find(name); whole.IsNamespace() && slices.Contains(whole.Folders, folder) {
			at.Folders = whole.Folders
		}
		lineage = append(lineage, at)
	}
	if len(lineage) == 0 || place.Name != place.Package {
		lineage = append(lineage, Location{Name: place.Name})
	}
	lineage[len(lineage)-1].File = m.File
	return lineage
}

// Find locates a module within a package, by the rest of its dotted name.
func (l Location) Find(name string) (Location, bool) {
	for part := range strings.SplitSeq(name, ".") {
		var path []PathEntry
		for _, folder := range l.Folders {
			path = append(path, PathEntry{folder, l.Origin})
		}
		child, ok := search(path, part)
		if !ok {
			return Location{}, false
		}
		child.Name = dotted(l.Name, part)
		l = child
	}
	return l, true
}

// search goes as CPython does: the first package or file wins, and else the plain folders make a namespace.
func search(path []PathEntry, name string) (Location, bool) {
	if name == "" || strings.ContainsAny(name, "./\x00") { // importlib takes a name that is no identifier
		return Location{}, false
	}
	var namespace Location
	for _, entry := range path {
		found := entry.find(name)
		found.Name, found.Origin = name, entry.Origin
		switch {
		case found.File != "" || found.Sourceless:
			return found, true
		case namespace.Folders != nil:
			namespace.Folders = append(namespace.Folders, found.Folders...)
		case found.Folders != nil:
			namespace = found
		}
	}
	return namespace, namespace.Folders != nil
}

func (e PathEntry) find(name string) Location {
	if e.Folder == "" {
		return Location{Sourceless: isPreloaded(name) || e.Origin == Standard && isStandard(name)}
	}
	var folders []string
	if inner := filepath.Join(e.Folder, name); isFolder(inner) {
		folders = []string{inner}
		if file, ok := moduleFile(inner, "__init__"); ok {
			return Location{File: file, Folders: folders, Sourceless: file == ""}
		}
	}
	if file, ok := moduleFile(e.Folder, name); ok {
		return Location{File: file, Sourceless: file == ""}
	}
	return Location{Folders: folders}
}

// moduleFile reports whether a folder has a file for the module, and returns it if it is source.
// An extension comes before source, as on CPython. A stub or a Cython file stands for one that is yet to be built.
func moduleFile(folder, name string) (source string, found bool) {
	switch suffixes := moduleSuffixes(folder, name); {
	case slices.Contains(suffixes, "so"):
		return "", true
	case slices.Contains(suffixes, "py"):
		return filepath.Join(folder, name+".py"), true
	default:
		return "", slices.Contains(suffixes, "pyc") || name != "__init__" && len(suffixes) > 0
	}
}

// HasStub reports whether a .pyi file lies beside a source file.
func HasStub(file string) bool { return isFile(file + "i") }

// Loaded returns the modules that Load has given, in no order.
func (f *Finder) Loaded() (modules []*Module) {
	if inherited := f.inherited.Load(); inherited != nil {
		modules = slices.DeleteFunc(slices.Clone(*inherited), func(m *Module) bool { _, own := f.loaded.Load(m); return own })
	}
	for m := range f.loaded.Range {
		modules = append(modules, m.(*Module))
	}
	return modules
}

// Inherit has some modules count as loaded, in place of those that were inherited before.
func (f *Finder) Inherit(modules []*Module) { f.inherited.Store(&modules) }

// Load compiles a file, once however often and under whichever path it is asked for.
func (f *Finder) Load(file string) (*Module, error) {
	m, err := f.load(file)
	if err != nil {
		lookUp(digestOfText, file, "")
		return nil, err
	}
	f.loaded.Store(m, true)
	return m, nil
}

func (f *Finder) load(file string) (*Module, error) {
	load := func() (*Module, error) {
		data, err := readSource(file)
		if err != nil {
			return nil, err
		}
		module, err := CompileShared(file, data)
		if err != nil || f.of == nil {
			return module, err
		}
		return module.compiledFor(f.of.Version)
	}
	if f.of == nil {
		return f.modules.get(paths.Absolute(file), load)
	}
	// The module's cache outlives the finder. It goes by the path as given, which a Module repeats in messages.
	return f.modules.get(paths.Absolute(file), func() (*Module, error) { return f.of.imported.get(file, load) })
}
