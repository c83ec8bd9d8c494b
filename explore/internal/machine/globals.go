package machine

import "pinaka-go/explore/internal/object"

// callingModule returns the module of the user's code that has called globals().
func (m *Machine) callingModule(*object.Context, []object.Value) object.Value {
	caller := m.state.Frame.Parent
	if m.state.phase == importing { // the statement is then skipped as one that may bind any name
		return object.NotModelled("globals() during the import")
	}
	if caller == nil || !caller.Code.Module.HasProgramState() {
		return object.NotModelled("globals() in a library's call")
	}
	return caller.Code.Module
}

// globalOf returns what a module holds under a name, or Missing.
func globalOf(c *object.Context, args []object.Value) object.Value {
	module, name := object.Operand[*object.Module](args[0]), string(object.Operand[*object.Str](args[1]).Concrete(c, "a symbolic key of globals()"))
	found := module.Get(c, name)
	if _, opaque := found.(*object.Opaque); opaque || found == nil && object.IsDunder(name) {
		return object.NotModelled("globals()[%q]", name)
	}
	if found == nil {
		module.RequireMissing(c, name)
	}
	return object.OrMissing(found)
}
