package machine

import (
	"fmt"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// maxPreludeDepth is how far the prelude may recurse, as on a list that contains itself.
const maxPreludeDepth = 5000

func (m *Machine) makeFunction(f *Frame, in *ir.Instr) object.Value {
	function := m.Context.NewFunction(f.Code.Child(m.Context, in.N), m.getAll(f, in.Args),
		m.optional(f, in.A), m.optional(f, in.B), m.optional(f, in.C))
	if !m.state.canFork() && !f.Code.Module.IsStandIn() {
		m.Importer.defined[function.Code.Function] = function
	}
	if f.Code.Kind == ir.ClassBody {
		m.noteMethod(function.Code)
	}
	return function
}

func (m *Machine) call(f *Frame, in *ir.Instr) {
	callee, args := m.get(f, in.A), m.arguments[:0]
	if method, ok := callee.(*object.Method); ok {
		callee, args = method.Function, append(args, method.Self)
	}
	args = m.appendAll(args, f, in.Args)
	m.invoke(f, in, &object.TailCall{Function: callee, Args: m.lend(callee, args), Keywords: in.Names})
}

// lend returns args, which were gathered in m.arguments, as a slice that is safe to give to callee.
func (m *Machine) lend(callee object.Value, args []object.Value) []object.Value {
	if m.arguments = args; object.Borrows(callee, args) {
		return args
	}
	return append(make([]object.Value, 0, len(args)), args...)
}

func (m *Machine) appendAll(values []object.Value, f *Frame, regs []ir.Reg) []object.Value {
	for _, r := range regs {
		values = append(values, m.get(f, r))
	}
	return values
}

func (m *Machine) callHelper(helper ir.Helper, args []object.Value) object.Value {
	if helper == ir.ExceptionMatches && m.unseen.hasOpenClass && args[0].Type().Supplier() != nil {
		return m.Context.Defer("matches_unseen", args[0], args[1])
	}
	if m.helpers[helper] == nil {
		if m.helpers[helper] = m.Context.Helper(helper.String()); m.helpers[helper] == nil {
			return object.NotModelled("this construct (%s)", helper)
		}
	}
	args = m.lend(m.helpers[helper], args)
	if native, ok := m.helpers[helper].(*object.Native); ok {
		return object.Invoke(m.Context, native, args, nil)
	}
	return object.Call(m.helpers[helper], args...)
}

// invoke makes a call for the instruction in.
func (m *Machine) invoke(f *Frame, in *ir.Instr, call *object.TailCall) {
	for {
		var result object.Value
		if function, ok := call.Function.(*object.Function); !ok {
			result = object.Invoke(m.Context, call.Function, call.Args, call.Keywords)
		} else if result = m.push(function, call); result == nil {
			return
		}
		if call, _ = result.(*object.TailCall); call == nil {
			m.complete(f, in, result)
			return
		}
	}
}

// push enters a function and returns nil, or returns what stands in for the call.
func (m *Machine) push(function *object.Function, call *object.TailCall) object.Value {
	s, code := m.state, function.Code
	callee := m.newFrame(code)
	callee.constructed = call.Constructed
	contract := code.Contract
	if call.Bound {
		copy(callee.Regs, call.Args)
	} else {
		function.Bind(m.Context, callee.Regs, call.Args, call.Keywords)
		contract = m.contractAtCall(code, callee.Regs)
		if contract != nil && len(contract.Pre) > 0 && (s.InBody() || s.phase == makingInputs && code.Name == "__init__") {
			helper := "call_requiring"
			if !s.InBody() {
				helper = "call_assuming" // an input that breaks its constructor's precondition is dropped
			}
			return m.callAfter(helper, contract.Pre, function, callee)
		}
	}
	if clauses := m.guideFor(code); clauses != nil {
		return m.callAfter("call_assuming", clauses, function, callee)
	}
	if contract != nil && contract.Unreadable != "" {
		panic(object.Cut{Kind: object.Unmodelled, Why: contract.Unreadable})
	}
	callee.enclose(function)
	if code.IsAsync {
		return m.suspendAsync(callee, call)
	}
	if code.IsGenerator && call.Constructed != nil {
		return m.Context.Raise(object.TypeError, "__init__() should return None, not 'generator'")
	}
	if code.IsGenerator {
		callee.Generator = m.Context.NewGenerator(callee)
		callee.Generator.StandsIn = code.Module.IsStandIn()
		return callee.Generator
	}
	m.enter(callee)
	return nil
}

// callAfter has a helper of the prelude evaluate some clauses, and then make the call whose frame is ready.
func (m *Machine) callAfter(helper string, clauses []ir.Clause, function *object.Function, callee *Frame) object.Value {
	values := object.NewTuple(callee.Regs[:callee.Code.Signature.Count()]...)
	call := m.Context.Defer(helper, function, values, m.Clauses(callee.Code.Module, clauses)).(*object.TailCall)
	call.Constructed = callee.constructed
	return call
}

// enclose gives a new frame the cells of its function.
func (f *Frame) enclose(function *object.Function) {
	for i, r := range f.Code.Free {
		f.Regs[r] = function.Closure[i]
	}
}

// enter begins a call whose frame is ready.
func (m *Machine) enter(callee *Frame) {
	m.descend(callee)
	if w := m.state.Watcher; w != nil && w.Called != nil {
		w.Called(m.state)
	}
}

// descend makes callee the innermost frame, if the limits on depth allow.
func (m *Machine) descend(callee *Frame) {
	s := m.state
	callee.Parent, callee.Depth = s.Frame, 1 // CPython's count includes the module that makes the call
	if caller := s.Frame; caller != nil {
		m.checkDeadline()
		callee.Depth, callee.forking, callee.preludeDepth = caller.Depth, caller.forking, caller.preludeDepth+1
		callee.cStack, callee.modelled = caller.cStack, caller.modelled
		m.markGuarded(callee, caller)
	}
	m.countModelled(callee)
	if callee.Code.Module.HasExactFrames() {
		if callee.Code.Kind != ir.ModuleBody || callee.Depth > 1 {
			callee.Depth++
		}
		callee.forking, callee.preludeDepth = callee.forking.next(s), 0
		if limit := m.recursionLimitIn(s, callee); limit > 0 && int(callee.Depth) > limit {
			m.Context.Raise(object.RecursionError, "maximum recursion depth exceeded")
		}
		if callee.isReentry() {
			if callee.cStack += callee.reentryCost(); callee.cStack > mostCStack && m.recursionLimitIn(s, callee) > 0 {
				s.deviations.nestedInC = true
				s.deviatesAt.File, s.deviatesAt.Line = s.Position()
			}
		}
		if bound := m.Options.MaxDepth; bound > 0 && int(callee.Depth) > bound+1 && s.canFork() {
			panic(object.Cut{Kind: object.Bounded, Why: fmt.Sprintf("calls nest more than %d deep", bound)})
		}
		if s.deepen(callee.forking.rounds, true) || s.Steps >= m.pauseAt {
			m.Pause()
		}
	} else if callee.preludeDepth > maxPreludeDepth {
		panic(object.Cut{Kind: object.TooLarge, Why: "a value is nested too deeply, or contains itself"})
	}
	s.Frame = callee
}

// leave returns from f.
func (m *Machine) leave(f *Frame, result object.Value) {
	if f.Generator != nil {
		f.Generator.SetState(m.Context, object.GeneratorState{Started: true, Result: result})
		result = object.Exhausted
	}
	if !m.exit(f, result) {
		m.state.Outcome = Outcome{Status: Returned, Value: result}
		m.recycle(f)
		return
	}
	if f.constructed != nil {
		if result != object.None {
			m.Context.Raise(object.TypeError, "__init__() should return None, not '%s'", result.Type().Name)
		}
		result = f.constructed
	}
	m.recycle(f)
	caller := m.state.Frame
	m.complete(caller, caller.Instr(), result)
}

// exit pops a frame for good, and reports whether it has a caller. The result is nil after an exception.
func (m *Machine) exit(f *Frame, result object.Value) bool {
	hasCaller := m.ascend(f)
	if w := m.state.Watcher; w != nil && w.Left != nil {
		w.Left(m.state, f, result)
	}
	return hasCaller
}

// ascend makes the caller of f the innermost frame, and reports whether there is one.
func (m *Machine) ascend(f *Frame) bool {
	s := m.state
	if s.Frame = f.Parent; f.Parent != nil {
		s.Frame = m.own(s, f.Parent)
	}
	return s.Frame != nil
}
