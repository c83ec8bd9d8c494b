package machine

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
	"pinaka-go/frontend/syntax"
)

// LaterSources lists the project's files that the functions of a module import, and that the running state has not.
func (m *Machine) LaterSources(module *object.Module) (sources []*frontend.Module) {
	finder, loaded := m.state.finder, m.UserModules()
	add := func(level int, name string) {
		var at frontend.Location
		if top, rest, _ := strings.Cut(name, "."); level > 0 {
			at, _ = finder.FindRelative(module.File, level, name)
		} else if at, _ = finder.FindOwn(top); rest != "" {
			at, _ = at.Find(rest)
		}
		if at.File == "" || at.Origin != frontend.User {
			return
		}
		if known := m.Importer.byKey[keyOf(at)]; known != nil && slices.Contains(loaded, known.module) {
			return
		}
		if source, err := finder.Load(at.File); err == nil && !slices.Contains(sources, source) {
			sources = append(sources, source)
		}
	}
	for _, e := range m.Importer.sources[module].source.Entries() {
		syntax.Inspect(e.Def, func(node syntax.Node) bool {
			switch n := node.(type) {
			case *syntax.Import:
				for _, alias := range n.Names {
					add(0, alias.Name)
				}
			case *syntax.ImportFrom:
				add(n.Level, n.Module)
				for _, alias := range n.Names {
					add(n.Level, strings.TrimPrefix(n.Module+"."+alias.Name, "."))
				}
			}
			_, isExpression := node.(syntax.Expr)
			return !isExpression
		})
	}
	return sources
}
