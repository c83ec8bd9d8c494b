package frontend

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

const packageFile = "__init__.py"

// Location is where the source of a module is.
type Location struct {
	// Name is the module's dotted name.
	Name string
	// File is its source, which for a package is `__init__.py`. A namespace package has none.
	File string
	// Folders holds its submodules. It is empty unless the module is a package.
	Folders []string
}

// Finder finds and compiles the source that a file imports. It is safe for concurrent use.
type Finder struct {
	roots []string
	// ownPackage, if set, is found in ownRoot, though a file of its name may lie in an earlier root.
	ownPackage, ownRoot string
	modules             moduleCache // by absolute path
	// shared, if set, outlives the finder. It goes by the path as given, which a Module repeats in messages.
	shared *moduleCache
}

// moduleCache makes each module once.
type moduleCache struct{ loads sync.Map }

func (c *moduleCache) get(key string, load func() (*Module, error)) (*Module, error) {
	once, _ := c.loads.LoadOrStore(key, sync.OnceValues(load))
	return once.(func() (*Module, error))()
}

// Finder is NewFinder for the module's file. All its finders share what they compile.
func (m *Module) Finder(extra []string) *Finder {
	f := NewFinder(m.File, extra)
	f.shared = &m.imported
	return f
}

// NewFinder returns a finder that searches the file's folder, then the root of its package, then the extra folders.
func NewFinder(file string, extra []string) *Finder {
	root, _ := packagePath(filepath.Dir(file))
	f := &Finder{}
	for _, folder := range slices.Concat([]string{filepath.Dir(file), root}, extra) {
		if !slices.ContainsFunc(f.roots, func(known string) bool { return absolute(known) == absolute(folder) }) {
			f.roots = append(f.roots, folder)
		}
	}
	return f
}

// Importing tells the finder that its file is imported and not run as a script, so that the
// outermost package around the file is loaded already.
func (f *Finder) Importing(file string) {
	if root, names := packagePath(filepath.Dir(file)); len(names) > 0 {
		f.ownPackage, f.ownRoot = names[0], root
	}
}

// Find locates a module by its absolute dotted name.
func (f *Finder) Find(name string) (Location, bool) {
	if top, _, _ := strings.Cut(name, "."); top == f.ownPackage {
		return descend(Location{Folders: []string{f.ownRoot}}, name)
	}
	found, ok := descend(Location{Folders: f.roots}, name)
	// A file such as shop/shop.py must not hide the package around it from `import shop.cart`.
	if !ok && len(f.roots) > 1 {
		return descend(Location{Folders: f.roots[1:]}, name)
	}
	return found, ok
}

// FindRelative locates what `from <level dots><name> import ...` means in a file. The name may be empty.
func (f *Finder) FindRelative(file string, level int, name string) (Location, bool) {
	folder := filepath.Dir(file)
	for range level - 1 {
		folder = filepath.Join(folder, "..")
	}
	_, names := packagePath(folder)
	base := Location{Name: strings.Join(names, "."), Folders: []string{folder}}
	if len(names) > 0 {
		base.File = filepath.Join(folder, packageFile)
	}
	if name == "" {
		return base, true
	}
	return descend(base, name)
}

// Load compiles a file, once however often and under whichever path it is asked for.
func (f *Finder) Load(file string) (*Module, error) {
	load := func() (*Module, error) { return Load(file) }
	if f.shared == nil {
		return f.modules.get(absolute(file), load)
	}
	return f.modules.get(absolute(file), func() (*Module, error) { return f.shared.get(file, load) })
}

// ModuleName returns the dotted name of a file within its package, or its bare name outside any.
func ModuleName(file string) string {
	_, names := packagePath(filepath.Dir(file))
	if base := filepath.Base(file); base != packageFile || len(names) == 0 {
		names = append(names, strings.TrimSuffix(base, filepath.Ext(base)))
	}
	return strings.Join(names, ".")
}

// packagePath returns the folder above the outermost package around folder, and the packages from there down.
func packagePath(folder string) (root string, names []string) {
	for full := absolute(folder); isFile(filepath.Join(full, packageFile)) && full != filepath.Dir(full); full = filepath.Dir(full) {
		names = append(names, filepath.Base(full))
		folder = filepath.Join(folder, "..")
	}
	slices.Reverse(names)
	return folder, names
}

// descend follows a dotted name down from a package.
func descend(at Location, name string) (Location, bool) {
	for part := range strings.SplitSeq(name, ".") {
		if word, _ := firstWord(part); part == "" || word != part {
			return Location{}, false
		}
		parent := at
		if at = submodule(parent.Folders, part); at.File == "" && at.Folders == nil {
			return Location{}, false
		}
		at.Name = strings.TrimPrefix(parent.Name+"."+part, ".")
	}
	return at, true
}

// submodule searches as CPython does: the first package or file wins, and else the plain folders make a namespace.
func submodule(folders []string, name string) Location {
	var namespace []string
	for _, folder := range folders {
		path := filepath.Join(folder, name)
		if file := filepath.Join(path, packageFile); isFile(file) {
			return Location{File: file, Folders: []string{path}}
		}
		if isFile(path + ".py") {
			return Location{File: path + ".py"}
		}
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			namespace = append(namespace, path)
		}
	}
	return Location{Folders: namespace}
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}
