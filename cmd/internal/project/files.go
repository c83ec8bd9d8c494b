// Package project finds what there is to check: a project's files, its settings, and what it asks to have left out.
// It is not API.
package project

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-git/go-git/v5/plumbing/format/gitignore"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// File is a source file to load, or a path that could not be read.
type File struct {
	Path string
	Err  error
}

// Finder expands folders into their Python files.
type Finder struct {
	// Exclude holds patterns in the syntax of .gitignore. They start from ExcludeRoot, by default the working folder,
	// or from a folder that is named and lies outside it.
	Exclude     []string
	ExcludeRoot string
	// ForceExclude applies Exclude to files that are named, too.
	ForceExclude bool
}

// Find returns the files at or under paths, each once, in an order that depends on their names alone.
func (f Finder) Find(paths []string) []File {
	w := walker{seen: map[string]bool{}}
	for _, path := range paths {
		w.excluded = f.matcher(path)
		if info, err := os.Stat(path); path != Stdin && err == nil && info.IsDir() {
			w.folder(path, inheritedIgnores(path))
		} else if !f.ForceExclude || !w.excluded.Match(segments(path), false) {
			w.add(File{Path: path})
		}
	}
	return w.files
}

func (f Finder) matcher(path string) gitignore.Matcher {
	root := absolute(f.ExcludeRoot)
	if relative, err := filepath.Rel(root, absolute(path)); err != nil || !filepath.IsLocal(relative) {
		root = path
	}
	patterns := make([]string, len(f.Exclude))
	for i, pattern := range f.Exclude {
		patterns[i] = pattern
		if strings.HasPrefix(pattern, "./") {
			patterns[i] = pattern[1:]
		}
	}
	return gitignore.NewMatcher(parsePatterns(patterns, root))
}

type walker struct {
	excluded gitignore.Matcher
	seen     map[string]bool
	files    []File
}

func (w *walker) add(file File) {
	if key := absolute(file.Path); !w.seen[key] {
		w.seen[key] = true
		w.files = append(w.files, file)
	}
}

// folder follows no link to another folder, so it cannot go round in circles.
func (w *walker) folder(dir string, ignores []gitignore.Pattern) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		w.add(File{dir, err})
	}
	ignores = slices.Concat(ignores, readIgnores(dir))
	ignored, parent := gitignore.NewMatcher(ignores), segments(dir)
	for _, entry := range entries {
		path, parts := filepath.Join(dir, entry.Name()), append(slices.Clip(parent), entry.Name())
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case ignored.Match(parts, entry.IsDir()) || w.excluded.Match(parts, entry.IsDir()):
		case entry.IsDir():
			if !holdsOthersCode(path) {
				w.folder(path, ignores)
			}
		case filepath.Ext(path) == ".py" && entry.Type()&^os.ModeSymlink == 0: // Reading a pipe might never end.
			w.add(File{Path: path})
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

// inheritedIgnores returns the patterns from the folders above dir in its repository.
// A folder that they ignore has been asked for all the same, so then none applies.
func inheritedIgnores(dir string) []gitignore.Pattern {
	above := ancestors(dir)
	if !isRepository(above[len(above)-1]) {
		return nil
	}
	var patterns []gitignore.Pattern
	for _, folder := range slices.Backward(above[1:]) {
		patterns = append(patterns, readIgnores(folder)...)
	}
	if gitignore.NewMatcher(patterns).Match(segments(dir), true) {
		return nil
	}
	return patterns
}

func readIgnores(dir string) []gitignore.Pattern {
	data, err := os.ReadFile(filepath.Join(dir, ".gitignore"))
	if err != nil {
		return nil
	}
	return parsePatterns(strings.Split(strings.TrimPrefix(string(data), "\ufeff"), "\n"), dir)
}

func parsePatterns(lines []string, dir string) []gitignore.Pattern {
	var patterns []gitignore.Pattern
	for _, line := range lines {
		if line = strings.TrimSuffix(line, "\r"); strings.TrimSpace(line) != "" && !strings.HasPrefix(line, "#") {
			patterns = append(patterns, gitignore.ParsePattern(line, segments(dir)))
		}
	}
	return patterns
}

// ancestors lists path and the folders above it, up to the root of its repository or of the file system.
func ancestors(path string) []string {
	list := []string{absolute(path)}
	for last := list[0]; !isRepository(last) && filepath.Dir(last) != last; {
		last = filepath.Dir(last)
		list = append(list, last)
	}
	return list
}

func isRepository(dir string) bool { return exists(filepath.Join(dir, ".git")) }

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func absolute(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path
}

func segments(path string) []string {
	return strings.FieldsFunc(absolute(path), func(r rune) bool { return r == filepath.Separator })
}
