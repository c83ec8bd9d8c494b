package machine

import (
	"slices"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// noteUse reports an instruction that may tell an input from others of its annotation.
func (m *Machine) noteUse(f *Frame, in *ir.Instr, tests *input.TypeTests) {
	if !f.Code.Module.GuidesInputs() {
		return
	}
	switch c := m.Context; in.Op {
	case ir.Binary:
		tests.Operated(c, ir.Operator(in.N), m.get(f, in.A), m.get(f, in.B), in.Flag)
	case ir.GetAttr:
		tests.Used(c, m.get(f, in.A), in.Name)
	case ir.SetItem:
		tests.Used(c, m.get(f, in.A), "__setitem__")
	case ir.DeleteItem:
		tests.Used(c, m.get(f, in.A), "__delitem__")
	case ir.GetItem:
		if tests.Used(c, m.get(f, in.A), input.LookUp); m.mayBeCaughtAs(object.KeyError) {
			tests.Used(c, m.get(f, in.A), input.GuardedLookUp)
		}
	}
}

// Handled returns a class of exceptions for each way through the user's active handlers and `finally`
// blocks. Nil stands for classes that an except clause computes.
func (m *Machine) Handled() (classes []*object.Type) {
	add := func(class *object.Type) {
		endsIteration := class == object.StopIteration
		if !endsIteration && (class == nil || class.IsSubclass(object.Exception)) && !slices.Contains(classes, class) {
			classes = append(classes, class)
		}
	}
	for f := m.state.Frame; f != nil; f = f.Parent {
		for at := f.Instr().Handler; at != ir.NoHandler && f.Code.Module.HasUserLines(); at = f.Code.Code[at].Handler {
			add(object.Exception)
			for pc, in := range f.Code.Code {
				if in.Op == ir.Runtime && ir.Helper(in.N) == ir.ExceptionMatches && in.Handling == f.Code.Code[at].Dst {
					for _, class := range m.namedClasses(f.Code, int32(pc), in.Args[1]) {
						add(class)
					}
				}
			}
		}
	}
	return classes
}

// isAwaited reports whether an active handler of the user's names one of some classes.
func (m *Machine) isAwaited(_ *object.Context, classes []object.Value) object.Value {
	return object.Bool(slices.ContainsFunc(m.Handled(), func(class *object.Type) bool { return slices.Contains(classes, object.Value(class)) }))
}
