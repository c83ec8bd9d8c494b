package frontend

import (
	"os"
	"path/filepath"

	"pinaka-go/frontend/environment"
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
	found, _ := search([]PathEntry{{library, Standard}}, name)
	return found, found.File != ""
}

// projectOf returns the absolute path of the project around an import root, or else of that root.
// A home folder is nobody's project.
func projectOf(root string) string {
	folder := absolute(root)
	if project, ok := projectAround(root); ok {
		folder = absolute(project)
	}
	if home, _ := os.UserHomeDir(); environment.Within(folder, home) || folder == filepath.Dir(folder) {
		return ""
	}
	return folder
}
