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
