package frontend

import (
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/frontend/environment"
	"pinaka-go/frontend/paths"
)

// UsePython names the interpreter or the virtual environment whose library and packages are read.
func (f *Finder) UsePython(python string) { f.python.Python = python }

// Python says which environment the finder reads.
func (f *Finder) Python() environment.Choice { return f.python }

// Environment returns the one that the finder reads, which holds nothing if there is no Python.
// The first call in a process may take a tenth of a second, so make it only when the answer matters.
func (f *Finder) Environment() *environment.Environment {
	found, _ := f.python.Open()
	return found
}

// FindStandard locates the source of a top-level module of the standard library, which Find knows only by name.
func (f *Finder) FindStandard(name string) (Location, bool) {
	library := f.Environment().Library
	if library == "" {
		return Location{}, false
	}
	found, _ := f.searched(searchOf{"library", name}, func() []PathEntry { return []PathEntry{{library, Standard}} })
	return found, found.File != ""
}

// IsStandard reports whether the import of a top-level name finds a module of CPython's.
func (f *Finder) IsStandard(name string) bool {
	if !isStandard(name) {
		return false
	}
	found, _ := f.FindOwn(name)
	return found.Origin == Preloaded || found.Origin == Standard
}

// installed returns the places in which the environment has top-level modules. They come after the project's
// own folders, so that the source that is checked wins over an installed copy of it.
func (f *Finder) installed(name string) []PathEntry {
	found := f.Environment()
	var path []PathEntry
	if found.Library != "" {
		path = append(path, PathEntry{found.Library, Standard})
	}
	folders := found.Packages
	if target, ok := found.Editable[name]; ok && filepath.Base(target) == name {
		folders = append(slices.Clip(folders), filepath.Dir(target))
	}
	for _, folder := range folders {
		origin := Dependency
		if f.python.Project != "" && paths.Within(f.python.Project, folder) && !strings.Contains(folder, "-packages") {
			origin = User // an editable install of the project itself
		}
		path = append(path, PathEntry{folder, origin})
	}
	return path
}
