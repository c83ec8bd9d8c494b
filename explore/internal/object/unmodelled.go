package object

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/catalog"
	"pinaka-go/explore/prelude"
)

// missesForCertain reports whether an attribute that the look-up did not find is absent on CPython too.
func missesForCertain(class *Type) bool {
	for _, base := range class.MRO {
		if base.library && !catalog.Lists(base.Name) && !base.traits.Has(prelude.Complete) {
			return false
		}
	}
	return true
}

// addedToClasses are the special names that CPython may put in a plain class, and we do not.
var addedToClasses = []string{"__weakref__", "__orig_bases__", "__slotnames__"}

// isPlain reports whether the class owes nothing to the library or to a metaclass.
func (t *Type) isPlain() bool {
	return t.meta == nil && !slices.ContainsFunc(t.MRO, func(base *Type) bool { return base.library && base != ObjectType })
}

// IsStandardModule reports whether CPython comes with the module on every platform.
func IsStandardModule(name string) bool {
	top, _, _ := strings.Cut(name, ".")
	return catalog.Has("modules", top)
}

// Lacks reports whether a name that our model of a module does not have is absent on CPython too.
func (m *Module) Lacks(name string) bool {
	owner := "module " + m.Name
	return m.MayLackNames() && catalog.Lists(owner) && !strings.HasPrefix(name, "_") && !catalog.Has(owner, name)
}
