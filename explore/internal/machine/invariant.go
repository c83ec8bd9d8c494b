package machine

import (
	"cmp"
	"slices"

	"pinaka-go/explore/internal/change"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// Invariants returns the `inv:` lines of a class and its bases, the most basic first.
func (m *Machine) Invariants(class *object.Type) (clauses []ir.Clause) {
	for _, base := range slices.Backward(class.MRO) {
		if body := base.Body(); body != nil && body.Contract != nil {
			m.Clauses(body.Module, body.Contract.Invariants)
			clauses = append(clauses, body.Contract.Invariants...)
		}
	}
	return clauses
}

// InvariantsOf is Invariants as a tuple of functions of the instance.
func (m *Machine) InvariantsOf(class *object.Type) object.Value {
	return m.Clauses(nil, m.Invariants(class))
}

// UserModules lists the project's modules that the running state has imported, in the order of their files.
func (m *Machine) UserModules() (modules []*object.Module) {
	for module, found := range m.Importer.sources {
		if module.HasUserLines() && found.source != nil && (m.Context.Poisoned(module) || module.Imported(m.Context)) {
			modules = append(modules, module)
		}
	}
	slices.SortFunc(modules, func(a, b *object.Module) int { return cmp.Compare(a.File, b.File) })
	return modules
}

// Changes lists all that the functions of the running state's modules may change.
func (m *Machine) Changes() []*change.Change {
	if w := m.changeWatcher(); w != nil {
		return w.analyses[0].Changes
	}
	return nil
}

// memberNames lists the attributes of a class and of those of its bases that a class statement has made.
func memberNames(c *object.Context, args []object.Value) object.Value {
	var names []object.Value
	for _, base := range object.Operand[*object.Type](args[0]).MRO {
		for _, part := range object.Attributes(c, base) {
			names = append(names, object.NewStr(part.Name))
		}
	}
	return object.NewTuple(names...)
}
