package machine

import (
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/unseen"
	"pinaka-go/frontend"
)

// sourceless returns what stands for a module whose source is not to be had. It is unseen, unless it is CPython's own.
func (m *Machine) sourceless(name string) object.Value {
	top, _, _ := strings.Cut(name, ".")
	location, exists := m.state.finder.Find(top)
	isStandard := object.IsStandardModule(top) || exists && (location.Origin == frontend.Standard || location.Origin == frontend.Preloaded)
	if isStandard || m.importingForUs() || m.Importer.sources[m.importing().Code.Module].location.Origin == frontend.Standard {
		return opaqueModule(name)
	}
	return unseen.Module(name)
}

// importedFrom returns a name of a module that is opaque.
func importedFrom(module object.Value, name string) object.Value {
	opaque := module.(*object.Opaque)
	if opaque.MadeUp == nil {
		return &object.Opaque{What: opaque.What + "." + name}
	}
	return unseen.Attribute(opaque.MadeUp, name).Value()
}

// skippedIn returns the cause of what a skipped statement of a module leaves opaque. In an installed
// package that is unseen code, as it is where unseen code has led to the skip.
func (m *Machine) skippedIn(module *object.Module, cut object.Cut, where string) object.Cause {
	cause := causeOfSkip(cut, where)
	if cause.MadeUp = cut.MadeUp; m.packageOf(module) != "" {
		cause.MadeUp = unseen.Module(module.Name).MadeUp
	}
	return cause
}
