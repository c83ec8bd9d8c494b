package machine

import (
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

func (m *Machine) raise(f *Frame, in *ir.Instr) {
	raised := f.pending
	f.pending = nil
	if raised == nil && f.Code.Module.IsStandIn() {
		m.approximateMessage(f, in)
	}
	switch kind := ir.RaiseKind(in.N); {
	case raised != nil:
	case kind == ir.RaiseBare:
		if raised = handled(f); raised == nil && m.state.isDetached() {
			object.NotModelled("raising a caller's exception again in a summarised call")
		} else if raised == nil {
			m.Context.Raise(object.RuntimeError, "No active exception to reraise")
		}
	case kind == ir.RaiseAssertion && in.A == ir.NoReg:
		raised = m.Context.NewException(object.AssertionError)
	case kind == ir.RaiseAssertion:
		raised = m.Context.NewException(object.AssertionError, m.get(f, in.A))
	case in.B != ir.NoReg:
		m.complete(f, in, m.Context.Defer("exception_to_raise", m.get(f, in.A), m.get(f, in.B)))
		return
	default:
		if raised = m.get(f, in.A); object.AsException(raised) == nil {
			m.complete(f, in, m.Context.Defer("exception_to_raise", raised))
			return
		}
	}
	exception := object.Operand[*object.Instance](raised)
	cutIfSkippingTest(exception.Type())
	m.recordOrigin(exception, f.Code.Module.RaisesDeliberately() && !exception.Type().IsSubclass(object.AssertionError))
	m.throw(exception)
}

// approximateMessage marks as approximate the message of an exception that a raise statement of the
// prelude makes. It leaves alone one that a variable holds, which may be the user's.
func (m *Machine) approximateMessage(f *Frame, in *ir.Instr) {
	if ir.RaiseKind(in.N) == ir.RaiseStatement && int(in.A) >= len(f.Code.Variables) {
		if exception := object.AsException(m.get(f, in.A)); exception != nil && exception.Origin(m.Context) == nil {
			exception.Approximate(m.Context)
		}
	}
}

// handled returns the exception that f or a caller is handling, or nil.
func handled(f *Frame) object.Value {
	for ; f != nil; f = f.Parent {
		if r := f.Instr().Handling; r != ir.NoReg {
			return f.Regs[r]
		}
	}
	return nil
}

func (m *Machine) recordOrigin(exception *object.Instance, deliberate bool) {
	if origin := exception.Origin(m.Context); origin != nil {
		if moved := *origin; moved.File == standInFile { // an import has stored it
			moved.File, moved.Line = m.state.Position()
			exception.SetOrigin(m.Context, moved)
		}
		return
	}
	if m.state.deviations.unclosed > 0 && m.holdsUnclosed() {
		m.state.raisedHolding = exception
	}
	file, line := m.state.Position()
	exception.SetOrigin(m.Context, object.Origin{File: file, Line: line, Deliberate: deliberate})
	for f := m.state.Frame; f != nil; f = f.Parent {
		if r := f.Instr().Handling; r != ir.NoReg && f.Code.Module.HasExactFrames() && f.Regs[r] != exception {
			exception.SetField(m.Context, "__context__", f.Regs[r])
			return
		}
	}
	if m.state.isDetached() {
		exception.SetField(m.Context, "__context__", object.Forgotten())
	}
}

// raiseThrown raises an exception that is thrown into a generator, whose frame may be nil. Only
// an exception that the generator itself is handling becomes its context.
func (m *Machine) raiseThrown(exception *object.Instance, into *Frame) {
	context := exception.Field(m.Context, "__context__")
	m.recordOrigin(exception, false)
	if f := into; f != nil && f.Instr().Handling != ir.NoReg && f.Regs[f.Instr().Handling] != exception {
		context = f.Regs[f.Instr().Handling]
	}
	exception.SetField(m.Context, "__context__", context)
	panic(object.Raised{Exception: exception})
}

// throw unwinds to the nearest handler, or ends the path.
func (m *Machine) throw(exception *object.Instance) {
	s := m.state
	m.excuseOpenClass(exception)
	m.recordOrigin(exception, false)
	for f := s.Frame; ; f = s.Frame {
		f.pending = nil
		if handler := f.Instr().Handler; handler != ir.NoHandler {
			m.noteCaught(f, exception)
			f.Regs[f.Code.Code[handler].Dst] = exception
			f.PC = handler + 1
			return
		}
		if f.Generator != nil {
			f.Generator.SetState(m.Context, object.GeneratorState{Started: true})
			if message := f.leakMessage(m.Context, exception.Type()); message != "" {
				cause := exception
				exception = m.Context.NewException(object.RuntimeError, object.NewStr(message))
				m.recordOrigin(exception, false)
				exception.SetField(m.Context, "__cause__", cause)
				exception.SetField(m.Context, "__context__", cause)
				exception.SetField(m.Context, "__suppress_context__", object.True)
			}
		}
		if !m.exit(f, nil) {
			break
		}
	}
	origin := exception.Origin(m.Context)
	s.Outcome = Outcome{
		Status: Raised, Value: exception, Kind: exception.Type().Name,
		Deliberate: origin.Deliberate, OfWorld: origin.OfWorld, File: origin.File, Line: origin.Line,
	}
}

// Message returns the text of the exception or the broken clause that ended a concrete run.
func (m *Machine) Message(s *State) string {
	const enoughSteps = 100_000
	if s.Status != Raised {
		return s.Clause
	}
	defer m.Context.Quoting()()
	text := m.Apply(m.Clone(s), enoughSteps, object.StrType, s.Value)
	message := ""
	_ = m.Try(s, func() { // without a message the finding still stands
		if args := s.Value.(*object.Instance).Arguments(m.Context); text.Status != Returned && len(args) > 0 {
			text.Value = args[0]
		}
		if str, ok := text.Value.(*object.Str); ok {
			message = string(str.Concrete(m.Context, "a message"))
		}
	})
	return message
}
