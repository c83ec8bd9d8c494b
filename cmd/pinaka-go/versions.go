package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"pinaka-go/cmd/internal/edit"
	"pinaka-go/cmd/internal/project"
	"pinaka-go/frontend"
	"pinaka-go/frontend/paths"
)

// versions is a project in two folders: as it was, and as it is.
type versions struct {
	oldRoot, newRoot string
	impact           edit.Impact
	edited           []string // the names of the files that differ
	oldModules       sync.Map // of functions that load each once, by name
}

// compareFolders works out what the edits between two folders reach.
func compareFolders(oldRoot, newRoot string) *versions {
	v, seen := &versions{oldRoot: oldRoot, newRoot: newRoot}, map[string]bool{}
	for _, root := range []string{newRoot, oldRoot} {
		for _, file := range (project.Finder{}).Find([]string{root}) {
			name := nameIn(root, file.Path)
			if seen[name] {
				continue
			}
			seen[name] = true
			before, after := v.read(name)
			changed := parse(after)
			old := changed
			if !bytes.Equal(before, after) {
				old, v.edited = parse(before), append(v.edited, name)
			}
			if oldStub, stub := v.read(name + "i"); !bytes.Equal(oldStub, stub) && changed != nil {
				old = nil // Any function may have other inputs.
			}
			v.impact.Add(name, old, changed)
		}
	}
	return v
}

// parse returns nil for a file that is missing.
func parse(data []byte) *edit.Source {
	if data == nil {
		return nil
	}
	return edit.Parse(data)
}

// read gives both versions of a file. What cannot be read defines nothing.
func (v *versions) read(name string) (before, after []byte) {
	before, _ = os.ReadFile(filepath.Join(v.oldRoot, name))
	after, _ = os.ReadFile(filepath.Join(v.newRoot, name))
	return before, after
}

// sinceRevision exports the repository around the first operand. The caller removes oldRoot.
func (in *invocation) sinceRevision() (*versions, error) {
	dir, err := os.MkdirTemp("", "pinaka-go-")
	if err != nil {
		return nil, err
	}
	root := project.RepositoryRoot(folderOf(in.operands[0]))
	if err := project.Export(root, in.since, dir); err != nil {
		_ = os.RemoveAll(dir) // There is an error to tell already.
		return nil, fmt.Errorf("--since %s: %w", in.since, err)
	}
	return compareFolders(dir, root), nil
}

// nameIn returns the way to a file from a folder.
func nameIn(root, file string) string {
	name, _ := filepath.Rel(paths.Absolute(root), paths.Absolute(file)) // Both are absolute, so there is a way.
	return name
}

// reaches reports whether the edits may have changed what an entry point of the new version does.
func (v *versions) reaches(m *frontend.Module, function string) bool {
	entry, _ := m.Entry(function)
	return v.impact.Reaches(nameIn(v.newRoot, m.File), entry.Def)
}

// oldPath leaves alone a path that is outside the project.
func (v *versions) oldPath(path string) string {
	if name := nameIn(v.newRoot, path); filepath.IsLocal(name) {
		return filepath.Join(v.oldRoot, name)
	}
	return path
}

// oldModule returns the old version of a module, or nil if that lacked the entry point.
func (v *versions) oldModule(m *frontend.Module, function string) *frontend.Module {
	path := v.oldPath(m.File)
	load, _ := v.oldModules.LoadOrStore(path, sync.OnceValues(func() (*frontend.Module, error) { return frontend.Load(path) }))
	old, err := load.(func() (*frontend.Module, error))()
	if err != nil || path == m.File {
		return nil
	}
	if _, defined := old.Entry(function); !defined && function != "" {
		return nil
	}
	return old
}
