// Package project finds what there is to check: a project's files, its settings, and what it asks to have left out.
// It is not API.
package project

import (
	"os"
	"path/filepath"
	"strings"

	"pinaka-go/frontend/paths"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// File is a source file to load, or a path that could not be read.
type File struct {
	Path string
	Err  error
}

// Exclusions are patterns in the syntax of .gitignore. They start from Root, by default the working folder,
// or from a folder that is named and lies outside it.
type Exclusions struct {
	Patterns []string
	Root     string
}

// Finder expands folders into their Python files.
type Finder struct {
	// Exclude, if set, says what is left out among the entries of a folder.
	Exclude func(dir string) Exclusions
	// ForceExclude applies Exclude to files that are named, too.
	ForceExclude bool
}

// Find returns the files at or under some paths, each once, in an order that depends on their names alone.
func (f Finder) Find(named []string) []File {
	w := walker{Finder: f, seen: map[string]bool{}}
	for _, w.named = range named {
		if w.named != Stdin && paths.IsFolder(w.named) {
			w.folder(w.named, ignoredIn(w.named))
		} else if !f.ForceExclude || !w.excludedIn(filepath.Dir(w.named)).match(w.named, false) {
			w.add(File{Path: w.named})
		}
	}
	return w.files
}

type walker struct {
	Finder
	named string // the path that is being expanded
	seen  map[string]bool
	files []File
}

func (w *walker) excludedIn(dir string) patternList {
	if w.Exclude == nil {
		return nil
	}
	exclusions := w.Exclude(dir)
	if !paths.Within(paths.Absolute("."), paths.Absolute(w.named)) && exclusions.Root == "" {
		exclusions.Root = w.named
	}
	lines := make([]string, len(exclusions.Patterns))
	for i, line := range exclusions.Patterns {
		if lines[i] = line; strings.HasPrefix(line, "./") {
			lines[i] = line[1:]
		}
	}
	return parsePatterns(lines, exclusions.Root)
}

func (w *walker) add(file File) {
	if key := paths.Absolute(file.Path); !w.seen[key] {
		w.seen[key] = true
		w.files = append(w.files, file)
	}
}

// folder follows no link to another folder, so it cannot go round in circles.
func (w *walker) folder(dir string, ignores ignored) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		w.add(File{dir, err})
	}
	ignores, excluded := ignores.entering(dir), w.excludedIn(dir)
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		isSource := filepath.Ext(path) == ".py" && entry.Type()&^os.ModeSymlink == 0 // Reading a pipe might never end.
		switch {
		case strings.HasPrefix(entry.Name(), ".") || !isSource && !entry.IsDir():
		case ignores.has(path, entry.IsDir()) || excluded.match(path, entry.IsDir()):
		case isSource:
			w.add(File{Path: path})
		case holdsOthersCode(path):
		case isRepository(path):
			w.folder(path, ignoredIn(path))
		default:
			w.folder(path, ignores)
		}
	}
}

// holdsOthersCode recognises virtual environments, whatever their name, and other folders of installed packages.
func holdsOthersCode(dir string) bool {
	switch filepath.Base(dir) {
	case "__pycache__", "__pypackages__", "site-packages", "dist-packages", "node_modules":
		return true
	}
	return exists(filepath.Join(dir, "pyvenv.cfg")) || exists(filepath.Join(dir, "conda-meta"))
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
