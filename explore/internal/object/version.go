package object

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"pinaka-go/explore/internal/catalog"
	"pinaka-go/explore/prelude"
	"pinaka-go/frontend"
)

// Our models are those of Python 3.12, with some of what came later, and the installed library may be
// older than the project asks for. Where a newer version may act otherwise, the path is cut.

// lags reports whether a name has changed since the version that a module's source is written for. Nil
// stands for the builtins. The environment is opened only if that decides.
func (c *Context) lags(m *Module, how, owner, name string) bool {
	switch {
	case m != nil && !m.IsPrelude() && (m.HasUserLines() || !IsStandardModule(m.Name)), !catalog.HasChanged(0, frontend.Python314, how, owner, name):
		return false
	case m != nil && !m.IsPrelude():
		return catalog.HasChanged(c.LibraryVersion(), c.Version, how, owner, name)
	}
	return catalog.HasChanged(0, c.Version, how, owner, name) || catalog.HasChanged(0, c.LibraryVersion(), how, owner, name)
}

// RequireNotAdded cuts the path if a name that a module or an object lacks here exists on the version that is meant.
func (c *Context) RequireNotAdded(v Value, name string) {
	if m, ok := v.(*Module); ok && c.lags(m, "+", "module "+m.Name, name) {
		NotModelled("%s.%s of Python %s", m.Name, name, c.Version)
	}
	classes := v.Type().MRO
	if class, ok := v.(*Type); ok {
		classes = slices.Concat(class.MRO, classes)
	}
	for _, class := range classes {
		if class.library && c.lags(nil, "+", class.Name, name) || class.body != nil &&
			(c.lags(class.body.Module, "+", class.Name, name) || catalog.HasChanged(0, c.Version, "+", "every class", name)) {
			NotModelled("%s.%s of Python %s", class.Name, name, c.Version)
		}
	}
}

// RequireNotRemoved cuts the path if the version that is meant no longer has a module's name or, for "", the module.
func (c *Context) RequireNotRemoved(m *Module, name string) {
	if c.Version > frontend.Python312 && (c.lags(m, "-", "module "+m.Name, name) || name == "" && c.lags(m, "-", "modules", m.Name)) {
		NotModelled("%s, which Python %s no longer has,", strings.TrimSuffix(m.Name+"."+name, "."), c.Version)
	}
}

// refuseArguments raises the TypeError of a call that does not fit a function. The module of a native is nil.
func (c *Context) refuseArguments(m *Module, name, format string, args ...any) Value {
	mayFit := c.Version > frontend.Python312
	switch {
	case m != nil && m.File == generatedFile:
		mayFit = false
	case m != nil && !m.IsPrelude():
		mayFit = mayFit && !m.HasUserLines() && IsStandardModule(m.Name) && c.LibraryVersion() < c.Version
	case m == nil || m.IsStatic():
		mayFit = mayFit && (name == constructorName || strings.Contains(name, ".")) || c.lags(nil, "~", "builtins", name)
	}
	if mayFit {
		NotModelled("a call of %s() with arguments that a Python after 3.12 may accept", name)
	}
	return c.Raise(TypeError, "%s() %s", name, fmt.Sprintf(format, args...))
}

// newerDefinition finds a name in the prelude's folders since_13 and so on, up to the version that is meant.
func (c *Context) newerDefinition(folder prelude.Namespace, name string) *prelude.Source {
	for version := c.Version; version > frontend.Python312; version-- {
		if file := (prelude.Namespace{Part: folder.Part, Class: path.Join(fmt.Sprintf("since_%d", int(version)), folder.Class)}).Find(name); file != nil {
			return file
		}
	}
	return nil
}
