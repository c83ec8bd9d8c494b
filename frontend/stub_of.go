package frontend

import (
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/frontend/syntax"
)

// StubOf returns the .pyi file that describes a module, from a package of stubs or from beside the module; or nil.
func (f *Finder) StubOf(module string) *syntax.Module {
	parts := strings.Split(module, ".")
	for _, top := range []string{parts[0] + "-stubs", parts[0]} {
		for _, entry := range slices.Concat(f.path, f.installed(top)) {
			if entry.Folder == "" {
				continue
			}
			base := filepath.Join(entry.Folder, top, filepath.Join(parts[1:]...))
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
