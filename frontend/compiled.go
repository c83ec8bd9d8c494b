package frontend

import (
	"bytes"
	"sync"
)

// compiled keeps imported modules for the whole process, as the files of a project mostly import the same ones.
var compiled struct {
	sync.Mutex
	byFile map[string]compilation
	size   int
}

type compilation struct {
	source []byte
	module func() (*Module, error)
}

// mostCompiled bounds the bytes of source that are kept. Their modules take some forty times as much.
const mostCompiled = 6 << 20

// CompileShared is Compile, but gives the same module again for the same name and bytes.
func CompileShared(file string, data []byte) (*Module, error) {
	compiled.Lock()
	known, ok := compiled.byFile[file]
	if !ok || !bytes.Equal(known.source, data) {
		if compiled.size += len(data); compiled.byFile == nil || compiled.size > mostCompiled {
			compiled.byFile, compiled.size = map[string]compilation{}, len(data)
		}
		known = compilation{data, sync.OnceValues(func() (*Module, error) { return Compile(file, data) })}
		compiled.byFile[file] = known
	}
	compiled.Unlock()
	return known.module()
}

// IsTwinOf reports whether two modules are compiled alike, from one file.
func (m *Module) IsTwinOf(other *Module) bool {
	return m.File == other.File && m.Version == other.Version && m.Text == other.Text
}

// Anew returns a twin with the same code, which has not yet looked at the files around it.
func (m *Module) Anew() *Module {
	return &Module{File: m.File, Text: m.Text, Syntax: m.Syntax, Code: m.Code, Warnings: m.Warnings, Version: m.Version, scopes: m.scopes, functions: m.functions}
}
