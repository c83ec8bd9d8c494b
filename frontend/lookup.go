package frontend

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"pinaka-go/frontend/paths"
)

// Every question to the file system that can bear on a result is asked here, and logged. With the text of
// the loaded modules, the log is all that a result rests on, so a cache can tell whether the result still holds.

// Lookup is a question to the file system, and its answer.
type Lookup struct {
	Question   Question
	Path, Name string
	Answer     string `json:",omitempty"`
}

// Question is the kind of a Lookup.
type Question uint8

// The questions.
const (
	kindOfPath Question = iota
	filesOfModule
	digestOfText
	mentionsOfName
	testsOfName
)

// The kinds of path.
const (
	nothing     = ""
	regularFile = "file"
	aFolder     = "folder"
	oddPath     = "other" // such as a pipe, or a link to nowhere
)

func (l Lookup) ask() string {
	switch l.Question {
	case kindOfPath:
		return kindOf(l.Path)
	case filesOfModule:
		return suffixesOf(l.Path, l.Name)
	case mentionsOfName:
		return mentionsIn(l.Path, l.Name)
	case testsOfName:
		return testsIn(l.Path, l.Name)
	default:
		text, err := ReadText(l.Path)
		if err != nil {
			return err.Error()
		}
		return Digest(text)
	}
}

// HasChanged asks the question again.
func (l Lookup) HasChanged() bool { return l.ask() != l.Answer }

var lookups struct {
	sync.Mutex
	log    []Lookup
	logged map[Lookup]bool
}

// Lookups returns those that the process has made, each once. A later list starts with an earlier one.
func Lookups() []Lookup {
	lookups.Lock()
	defer lookups.Unlock()
	return slices.Clip(lookups.log)
}

func lookUp(question Question, path, name string) string {
	l := Lookup{Question: question, Path: paths.Absolute(path), Name: name}
	l.Answer = l.ask()
	lookups.Lock()
	defer lookups.Unlock()
	if lookups.logged == nil {
		lookups.logged = map[Lookup]bool{}
	}
	if !lookups.logged[l] {
		lookups.logged[l], lookups.log = true, append(lookups.log, l)
	}
	return l.Answer
}

func isFile(path string) bool   { return lookUp(kindOfPath, path, "") == regularFile }
func isFolder(path string) bool { return lookUp(kindOfPath, path, "") == aFolder }
func exists(path string) bool   { return lookUp(kindOfPath, path, "") != nothing }

func kindOf(path string) string {
	info, err := os.Stat(path)
	switch {
	case err == nil && info.Mode().IsRegular():
		return regularFile
	case err == nil && info.IsDir():
		return aFolder
	}
	if _, err := os.Lstat(path); err != nil {
		return nothing
	}
	return oddPath
}

// moduleSuffixes lists the kinds of file that a folder has for a module: py, pyc, pyi, pyx, and so for any extension.
func moduleSuffixes(folder, name string) []string {
	return strings.Fields(lookUp(filesOfModule, folder, name))
}

func suffixesOf(folder, name string) string {
	var suffixes []string
	entries := entriesOf(folder)
	first, _ := slices.BinarySearchFunc(entries, name+".", func(entry os.DirEntry, prefix string) int { return strings.Compare(entry.Name(), prefix) })
	for _, entry := range entries[first:] {
		suffix, ok := strings.CutPrefix(entry.Name(), name+".")
		if !ok {
			break
		}
		if extension := filepath.Ext(entry.Name()); extension == ".so" || extension == ".pyd" {
			suffix = "so"
		}
		if slices.Contains([]string{"py", "pyc", "pyi", "pyx", "so"}, suffix) && kindOf(filepath.Join(folder, entry.Name())) == regularFile {
			suffixes = append(suffixes, suffix)
		}
	}
	return strings.Join(suffixes, " ")
}

// consult loads a file that bears on a result, although no import reaches it.
func consult(file string) (*Module, error) {
	lookUp(digestOfText, file, "")
	return Load(file)
}
