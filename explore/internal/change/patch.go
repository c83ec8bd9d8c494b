package change

import (
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// drawnFromWorld are the attributes of sys whose models already stand for whatever a caller may put there.
var drawnFromWorld = setOf(`argv stdin stdout stderr`)

// patchLibrary notes a store into a module of the library, as in `json.dumps = fake`. The graph does not follow those modules.
func (a *analyser) patchLibrary(st *store) {
	module := a.libraryModule(st.receiver)
	if module == nil || st.in.module.IsStandard() || module.Name == "sys" && drawnFromWorld[st.name] {
		return
	}
	a.names[module] = module.Name
	if st.reach(a, module); module.Name != "builtins" {
		return
	}
	for _, source := range a.sources { // a builtin is read where a global is missing
		if !source.Module.IsStandard() && a.valueOf(source.Module, st.name) == nil {
			st.reach(a, source.Module)
		}
	}
}

// libraryModule returns the modelled or standard module that a node is known to be, or nil.
func (a *analyser) libraryModule(n *node) *object.Module {
	v := a.named(n)
	switch s := n.made; {
	case s == nil:
	case s.Op == ir.Move:
		return a.libraryModule(s.a)
	case s.Op == ir.Runtime && ir.Helper(s.N) == ir.ImportModule:
		v = a.heldModule(keyName(s.args[0]))
	}
	if module, ok := v.(*object.Module); ok && module.IsPrimitive() && !a.c.Poisoned(module) {
		return module
	}
	return nil
}

// heldModule returns the module of a name, if it is a global of some source; else nil.
func (a *analyser) heldModule(name string) object.Value {
	for _, source := range a.sources {
		if module, ok := a.valueOf(source.Module, name).(*object.Module); ok && module.Name == name {
			return module
		}
	}
	return nil
}
