package frontend

import (
	"path/filepath"
	"strings"

	"pinaka-go/frontend/syntax"
)

// StubOf returns the .pyi file that describes a module, from a package of stubs or from beside the module; or nil.
func (f *Finder) StubOf(module string) *syntax.Module {
	parts := strings.Split(module, ".")
	for _, top := range []string{parts[0] + "-stubs", parts[0]} {
		for _, folder := range f.Folders() {
			base := filepath.Join(folder, top, filepath.Join(parts[1:]...))
			for _, file := range []string{filepath.Join(base, "__init__.pyi"), base + ".pyi"} {
				if !isFile(file) {
					continue
				}
				if stub, err := f.Load(file); err == nil { // one that cannot be read declares nothing
					return stub.Syntax
				}
			}
		}
	}
	return nil
}

// Folders lists those in which a top-level module is sought.
func (f *Finder) Folders() (folders []string) {
	for _, entry := range f.path {
		if entry.Folder != "" {
			folders = append(folders, entry.Folder)
		}
	}
	return folders
}
