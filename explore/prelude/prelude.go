// Package prelude is the part of the run time that is written in Python, embedded in the binary.
//
//	runtime/_pinaka/        helpers of the machine and of the rest of the prelude; with the intrinsics
//	                        defined in Go (declared in _pinaka/native) they form one namespace
//	builtins/               builtin functions and classes
//	builtins/methods/T.py   the methods of the native class T, as functions; methods/T/ may hold more files
//	stdlib/                 models of standard modules, imported and run like any module
//
// Files outside stdlib are never run: each definition is compiled when it is first looked up.
// In them a name means the file's own definition, else one of _pinaka, else a builtin.
//
// A file declares what sets its definitions apart from plain Python in directives; see Trait.
//
// Only this package knows the folders. It may change in any release.
package prelude

import (
	"embed"
	"io/fs"
	"path"
	"strings"
)

//go:embed all:runtime all:builtins all:stdlib
var files embed.FS

// Part is the role of a file in the prelude.
type Part uint8

// The parts.
const (
	Runtime Part = iota + 1
	Builtins
	Methods
	Models
)

var folders = map[Part]string{Runtime: "runtime/_pinaka", Builtins: "builtins", Methods: "builtins/methods", Models: "stdlib"}

// File is one source file.
type File struct {
	Part Part
	Path string // for messages
	Text []byte
}

// Namespace names the files whose definitions are looked up together.
type Namespace struct {
	Part  Part
	Class string // whose Methods they are
}

// Files returns the files of the namespace, which may be none.
func (n Namespace) Files() []File {
	base := path.Join(folders[n.Part], n.Class)
	paths, _ := fs.Glob(files, base+"/*.py")
	return read(n.Part, append(paths, base+".py")...)
}

// Model returns our model of the standard module with that dotted name.
func Model(module string) (File, bool) {
	top, _, _ := strings.Cut(module, ".")
	base := path.Join(folderOfModel(top), strings.ReplaceAll(module, ".", "/"))
	if found := read(Models, base+".py", base+"/__init__.py"); len(found) > 0 {
		return found[0], true
	}
	return File{}, false
}

// folderOfModel puts the packages that several models share where mypy finds them too.
func folderOfModel(top string) string {
	if top == "_world" || top == "_testing" {
		return "runtime"
	}
	return folders[Models]
}

// Packages returns the text of each file of some models that are packages, by its path among the models.
func Packages(names ...string) map[string]string {
	texts := map[string]string{}
	for _, name := range names {
		for _, pattern := range []string{"/*.py", "/*/*.py"} {
			paths, _ := fs.Glob(files, path.Join(folderOfModel(name), name)+pattern)
			for _, file := range read(Models, paths...) {
				texts[strings.TrimPrefix(file.Path, "prelude/"+folderOfModel(name)+"/")] = string(file.Text)
			}
		}
	}
	return texts
}

// read leaves out the paths that name no file.
func read(part Part, paths ...string) []File {
	var found []File
	for _, name := range paths {
		if text, err := files.ReadFile(name); err == nil {
			found = append(found, File{part, "prelude/" + name, text})
		}
	}
	return found
}
