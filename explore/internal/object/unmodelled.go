package object

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"pinaka-go/explore/prelude"
)

// cpythonNames lists, a line for each, the names that CPython gives the classes that we model, and
// some modules. It tells a name that we lack, which must cut the path, from one that does not
// exist, which raises. TestCPythonNames keeps it true.
//
//go:embed cpython_names.txt
var cpythonNames string

var namesByOwner = sync.OnceValue(func() map[string]string { return linesByOwner(cpythonNames) })

func linesByOwner(text string) map[string]string {
	table := map[string]string{}
	for line := range strings.Lines(text) {
		owner, names, _ := strings.Cut(line, ":")
		table[owner] = names
	}
	return table
}

// isUnmodelled reports whether CPython's owner has this name itself, given that our model lacks it.
func isUnmodelled(owner, name string) bool {
	return strings.Contains(namesByOwner()[owner], " "+name+" ")
}

// missesForCertain reports whether an attribute that the look-up did not find is absent on CPython too.
func missesForCertain(class *Type) bool {
	for _, base := range class.MRO {
		if _, listed := namesByOwner()[base.Name]; base.library && !listed && !base.traits.Has(prelude.Complete) {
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
	return isUnmodelled("modules", top)
}

// Lacks reports whether a name that our model of a module does not have is absent on CPython too.
func (m *Module) Lacks(name string) bool {
	owner := "module " + m.Name
	return m.MayLackNames() && namesByOwner()[owner] != "" && !strings.HasPrefix(name, "_") && !isUnmodelled(owner, name)
}
