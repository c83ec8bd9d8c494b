package prelude

import (
	"cmp"
	"fmt"
	"strings"
	"sync"

	"pinaka-go/frontend"
)

// Source is a file that is never run, and whose definitions are compiled one by one.
type Source struct {
	File
	*frontend.Library
	Declared Directives
}

// index maps each public name of a namespace to the file that defines it.
type index map[string]*Source

var indexes sync.Map // Namespace to func() index

// MethodsOf returns the namespace of a native class's methods.
func MethodsOf(class string) Namespace { return Namespace{Part: Methods, Class: class} }

// Find returns the file of the namespace that defines a public name, or nil.
func (n Namespace) Find(name string) *Source { return n.index()[name] }

func (n Namespace) index() index {
	load, ok := indexes.Load(n)
	if !ok {
		load, _ = indexes.LoadOrStore(n, sync.OnceValue(n.newIndex))
	}
	return load.(func() index)()
}

func (n Namespace) newIndex() index {
	const namesPerFile = 8
	files := n.Files()
	found := make(index, namesPerFile*len(files))
	var included []string
	for _, file := range files {
		directives, err := file.Directives()
		if err != nil {
			panic(fmt.Errorf("prelude: %w", err))
		}
		source := &Source{file, frontend.NewLibrary(file.Path, string(file.Text)), directives}
		included = append(included, directives.File.Includes...)
		for _, name := range source.Names(isPublic) {
			found[name] = source
		}
	}
	for _, class := range included {
		for name, source := range MethodsOf(class).index() {
			found[name] = cmp.Or(found[name], source)
		}
	}
	return found
}

func isPublic(name string) bool {
	return !strings.HasPrefix(name, "_") || strings.HasSuffix(name, "__")
}
