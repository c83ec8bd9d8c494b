package machine

import (
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// resume runs a generator for the instruction in.
func (m *Machine) resume(f *Frame, in *ir.Instr, request *object.Resume) {
	generator := request.Generator
	state := generator.Peek(m.Context)
	started := state.Started
	switch {
	case state.Running:
		m.Context.Raise(object.ValueError, "generator already executing")
	case state.Frame == nil && request.Thrown != nil:
		m.raiseThrown(request.Thrown, nil)
	case !state.Started && request.Thrown != nil:
		generator.SetState(m.Context, object.GeneratorState{Started: true})
		m.raiseThrown(request.Thrown, nil)
	case state.Frame == nil:
		if state.Result != nil {
			generator.SetState(m.Context, object.GeneratorState{Started: true})
		}
		m.complete(f, in, object.Exhausted)
		return
	case !state.Started && request.Sent != object.None:
		m.Context.Raise(object.TypeError, "can't send non-None value to a just-started generator")
	}
	callee := m.state.Own(state.Frame.(*Frame))
	m.descend(callee)
	generator.Advance(m.Context, nil)
	if started && callee.cleansUp() {
		m.state.deviations.unclosed--
	}
	switch at := callee.Instr(); {
	case request.Thrown != nil && at.Flag:
		m.throwIntoDelegate(callee, request.Thrown)
	case request.Thrown != nil:
		m.raiseThrown(request.Thrown, callee)
	case started:
		m.complete(callee, at, request.Sent)
	}
}

// suspendAsync returns the request for the coroutine or asynchronous generator that wraps a new frame; see _pinaka/coroutines.py.
func (m *Machine) suspendAsync(f *Frame, call *object.TailCall) object.Value {
	if m.isImporting() { // package change does not follow who may advance it later
		return object.NotModelled("calling an async function during the import")
	}
	if call.Constructed != nil {
		return m.Context.Raise(object.TypeError, "__init__() should return None")
	}
	f.Generator = m.Context.NewGenerator(f)
	return m.Context.Defer("wrap_async", f.Generator, object.Bool(f.Code.IsGenerator))
}

// leakMessage returns the message of the RuntimeError that replaces an exception as it leaves a generator's frame, if one does.
func (f *Frame) leakMessage(c *object.Context, class *object.Type) string {
	kind := "generator"
	if f.Code.IsAsync {
		kind = "coroutine"
	}
	if f.isAsyncGenerator() {
		kind = "async generator"
	}
	switch {
	case class.IsSubclass(object.StopIteration):
		return kind + " raised StopIteration"
	case f.isAsyncGenerator() && class.IsSubclass(c.Builtin("StopAsyncIteration").(*object.Type)):
		return kind + " raised StopAsyncIteration"
	}
	return ""
}

func (f *Frame) isAsyncGenerator() bool { return f.Code.IsAsync && f.Code.IsGenerator }

// yield suspends f at its Yield.
func (m *Machine) yield(f *Frame, item object.Value) {
	if f.cleansUp() {
		m.state.deviations.unclosed++
		m.state.deviatesAt.File, m.state.deviatesAt.Line = m.state.Position()
	}
	m.ascend(f)
	f.Parent = nil
	f.Generator.Advance(m.Context, f)
	caller := m.state.Frame
	m.complete(caller, caller.Instr(), item)
}

// Heeds implements object.Suspended.
func (f *Frame) Heeds() (heeds bool, delegate object.Value) {
	in := f.Instr()
	if !in.Flag {
		return in.Handler != ir.NoHandler || slices.Contains(f.Code.LiveAt(int(f.PC)+1), in.Dst), nil
	}
	return in.Handler != ir.NoHandler, f.Regs[f.Code.Code[f.delegation()].Args[0]]
}

// delegation returns the PC of the Delegate whose item the frame has yielded.
func (f *Frame) delegation() int32 {
	pc := f.PC
	for f.Code.Code[pc].Op != ir.Runtime || ir.Helper(f.Code.Code[pc].N) != ir.Delegate {
		pc--
	}
	return pc
}

// throwIntoDelegate takes the next step of the `yield from` at which f waits by throwing, in place of sending.
func (m *Machine) throwIntoDelegate(f *Frame, exception *object.Instance) {
	if f.Instr().Handling != ir.NoReg { // CPython hides the exception that f handles from the delegate
		object.NotModelled("throwing into a `yield from` or `await` that is within an exception's handler")
	}
	f.PC = f.delegation()
	in := f.Instr()
	m.complete(f, in, m.Context.Defer("delegate_throw", f.Regs[in.Args[0]], exception))
}
