package machine

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
	"pinaka-go/frontend/ir"
)

// A change to sys.path, sys.modules or a __path__ is never run: it cuts its path, or is skipped with
// its top-level statement. After a skipped one, each module that it may have replaced is opaque.

// redirection is a list of those that a state has skipped. Its names are absolute.
type redirection struct {
	frontend.Redirection
	file    string
	earlier *redirection
}

// skipRedirections notes those among some instructions, which will not be run.
func (m *Machine) skipRedirections(module *object.Module, code []ir.Instr) {
	if !module.MaySkipStatements() || module.IsStandard() {
		return
	}
	for _, found := range m.Importer.sources[module].source.Redirections() {
		if !slices.ContainsFunc(code, func(in ir.Instr) bool { return in.Line == found.Line }) {
			continue
		}
		if found.Kind == frontend.LoadedAs && found.Name == "" && !module.HasUserLines() {
			continue // A package gives its modules more names in this way, and replaces nobody else's.
		}
		if strings.HasPrefix(found.Name, ".") {
			found.Name = strings.TrimSuffix(module.Name+found.Name, ".")
		}
		m.state.redirected = &redirection{found, module.File, m.state.redirected}
	}
}

// unlessRedirected returns the module that an import usually finds, or an opaque one if it may now find another.
func (m *Machine) unlessRedirected(usual *object.Module) object.Value {
	name := usual.Name
	parent := name[:max(strings.LastIndex(name, "."), 0)]
	for r := m.state.redirected; r != nil; r = r.earlier {
		applies := r.Names(name)
		if r.Kind != frontend.LoadedAs {
			isSearched := parent == "" && r.Kind == frontend.SearchPath || parent != "" && r.Kind == frontend.PackagePath
			applies = isSearched && r.Names(parent) && !usual.Imported(m.Context)
		}
		if applies {
			return opaqueModule(fmt.Sprintf("%s, which line %d of %s may have replaced,", name, r.Line, filepath.Base(r.file)))
		}
	}
	return usual
}

// hasOwnPath reports whether a package has set its __path__ to a value that is known, and so is not the usual one.
func (found *importable) hasOwnPath(c *object.Context) bool {
	path := found.module.Get(c, "__path__")
	_, isOpaque := path.(*object.Opaque)
	return path != nil && !isOpaque
}

// names reports whether one of the redirections is of the module of that very name.
func (r *redirection) names(name string) bool {
	return r != nil && (r.Name == name || r.earlier.names(name))
}
