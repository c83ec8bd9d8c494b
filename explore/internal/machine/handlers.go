package machine

import (
	"slices"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// markGuarded works out whether a handler of the user's may catch a RecursionError in a new frame.
// That matters only under Options.CaughtRecursionLimit.
func (m *Machine) markGuarded(callee, caller *Frame) {
	callee.guarded = caller.guarded
	if m.Options.CaughtRecursionLimit == 0 || !caller.Code.Module.HasExactFrames() {
		return
	}
	for at := caller.Instr().Handler; at != ir.NoHandler && !callee.guarded; at = caller.Code.Code[at].Handler {
		callee.guarded = m.mayCatch(caller.Code, at, object.RecursionError)
	}
	m.MetGuardedCall = m.MetGuardedCall || callee.guarded
}

// mayBeCaught reports whether some handler of the user's may catch an exception that is raised now.
func (m *Machine) mayBeCaught(*object.Context, []object.Value) object.Value {
	return object.Bool(m.mayBeCaughtAs(nil))
}

// mayBeCaughtAs is mayBeCaught for one class. A nil class is any.
func (m *Machine) mayBeCaughtAs(class *object.Type) bool {
	for f := m.state.Frame; f != nil; f = f.Parent {
		for at := f.Instr().Handler; at != ir.NoHandler && f.Code.Module.HasUserLines(); at = f.Code.Code[at].Handler {
			if m.mayCatch(f.Code, at, class) {
				return true
			}
		}
	}
	return false
}

// mayCatch reports whether the handler at a PC may do more with an exception than clean up and pass it on. A nil class is any.
func (m *Machine) mayCatch(code *object.Code, handler int32, class *object.Type) bool {
	exception := code.Code[handler].Dst
	for reached, next := []int32{handler + 1}, 0; next < len(reached); next++ {
		pc := reached[next]
		in, successors := &code.Code[pc], []int32(nil)
		switch {
		case in.Op == ir.Raise && ir.RaiseKind(in.N) == ir.RaiseAgain && in.A == exception:
		case in.Handling != exception || in.Op == ir.Return || in.Op == ir.Raise:
			return true
		case calls(in, ir.ExceptionMatches):
			if m.mayName(code, pc, in.Args[1], class) {
				return true
			}
			successors = append(successors, code.Code[pc+1].Target) // the next clause
		case in.Op.HasTarget():
			successors = append(successors, in.Target)
			fallthrough
		default:
			if in.Op.FallsThrough() {
				successors = append(successors, pc+1)
			}
		}
		for _, successor := range successors {
			if !slices.Contains(reached, successor) {
				reached = append(reached, successor)
			}
		}
	}
	return false
}

// mayName reports whether the classes of an except clause, which a register holds at a PC, may cover a class.
func (m *Machine) mayName(code *object.Code, pc int32, r ir.Reg, class *object.Type) bool {
	return slices.ContainsFunc(m.namedClasses(code, pc, r), func(named *object.Type) bool { return named == nil || class == nil || class.IsSubclass(named) })
}

// namedClasses returns the classes of an except clause, with nil for each that is not known.
func (m *Machine) namedClasses(code *object.Code, pc int32, r ir.Reg) (classes []*object.Type) {
	at := pc - 1
	for code.Code[at].Dst != r && code.Code[at].Op != ir.Catch {
		at--
	}
	if slices.ContainsFunc(code.Code[:pc], func(in ir.Instr) bool { return in.Op.HasTarget() && at < in.Target && in.Target <= pc }) {
		return []*object.Type{nil} // something else may set the register
	}
	switch in := &code.Code[at]; in.Op {
	case ir.MakeTuple:
		for _, item := range in.Args {
			classes = append(classes, m.namedClasses(code, at, item)...)
		}
		return classes
	case ir.LoadGlobal:
		value := code.Module.Get(m.Context, in.Name)
		if value == nil {
			value = code.Module.Outer(m.Context, in.Name)
		}
		named, _ := value.(*object.Type)
		return []*object.Type{named}
	default:
		return []*object.Type{nil}
	}
}

// noteCaught notes that a frame catches what the language raises for a value of the wrong class.
func (m *Machine) noteCaught(f *Frame, exception *object.Instance) {
	if class := exception.Type(); (class == object.TypeError || class == object.AttributeError) && f.Code.Module.GuidesInputs() && m.Context.Tests != nil {
		if !exception.Origin(m.Context).Deliberate {
			input.Tests(m.Context).CaughtMistyped()
		}
	}
}
