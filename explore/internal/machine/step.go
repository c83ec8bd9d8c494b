package machine

import (
	"fmt"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// execute runs instructions until the state ends or pauses. The commonest are settled here.
func (m *Machine) execute() {
	s := m.state
	if v := m.changeWatcher(); v != nil {
		defer func(was bool) { v.executing = was }(v.executing)
		v.executing = true
	}
	if exception := m.thrown; exception != nil {
		m.thrown = nil
		m.cutIfLibraryMayDiffer(exception)
		m.throw(exception)
	}
	var linked *object.Code
	var code []ir.Instr // of linked, kept at hand
	for s.Status == Running || s.threads != nil && m.outlivesThread(s) {
		if s.threads != nil && !m.admits(s) {
			continue
		}
		f := s.Frame
		if f.Code != linked {
			linked, code = f.Code, f.Code.Code
		}
		in := &code[f.PC]
		s.Steps++
		m.Context.Wrote = false
		switch in.Op {
		case ir.Mark:
			m.mark(s, f, in)
			if s.Steps >= m.pauseAt {
				return
			}
		case ir.LoopHead:
			m.loopHead(s, f)
			if s.Steps >= m.pauseAt {
				return
			}
		case ir.LoopEnter:
			f.Loops[in.N] = LoopCount{forking: forkCount{forksSeen: s.Forks}}
			f.PC++
		case ir.LoopBody:
			m.loopBody(s, f, in)
		case ir.Jump:
			f.PC = in.Target
		case ir.Move:
			f.Regs[in.Dst] = m.get(f, in.A)
			f.PC++
		case ir.Binary:
			if !m.plainBinary(f, in) {
				m.complete(f, in, m.compute(f, in))
			}
		case ir.Compare:
			if !m.plainCompare(s, f, in) {
				m.complete(f, in, m.compute(f, in))
			}
		case ir.GetItem:
			if !m.plainItem(f, in) {
				m.complete(f, in, m.compute(f, in))
			}
		case ir.SetItem:
			if !m.plainStore(f, in) {
				m.complete(f, in, m.compute(f, in))
			}
		case ir.Runtime:
			if !m.plainAppend(f, in) {
				m.complete(f, in, m.compute(f, in))
			}
		case ir.LoadGlobal:
			if v := m.global(f, in); isOpaque(v) {
				m.complete(f, in, f.Code.Module.Settled(m.Context, in.Name, v))
			} else {
				f.Regs[in.Dst] = v
				f.PC++
			}
		case ir.Branch:
			m.branch(f, in)
		case ir.Next:
			m.next(f, in)
		case ir.Unpack:
			m.unpack(f, in)
		case ir.Call:
			if !m.plainCall(f, in) {
				m.call(f, in)
			}
			if s.Steps >= m.pauseAt && s.Frame != nil && s.Frame.Code.Kind == ir.Lambda && s.Frame.PC == 0 {
				return // lambdas have no statements, and may recurse
			}
		case ir.Return:
			if f.Code.Kind == ir.ModuleBody {
				m.watchLateImport(f.Code.Module)
			}
			m.leave(f, m.get(f, in.A))
		case ir.Yield:
			m.yield(f, m.get(f, in.A))
		case ir.Raise:
			m.raise(f, in)
		default:
			m.complete(f, in, m.compute(f, in))
		}
	}
}

// compute returns the result of an instruction that gives one, or a request that will.
func (m *Machine) compute(f *Frame, in *ir.Instr) object.Value {
	c := m.Context
	m.checkDeadline() // one statement may take much time or memory
	if in.InAnnotation {
		if opaque := m.opaqueOperand(f, in); opaque != nil {
			return opaque
		}
	}
	if tests := input.Tests(c); tests != nil && tests.Watches() {
		m.noteUse(f, in, tests)
	}
	switch in.Op {
	case ir.Binary:
		return object.Binary(c, ir.Operator(in.N), m.get(f, in.A), m.get(f, in.B), in.Flag)
	case ir.Compare:
		return object.Compare(c, ir.Comparison(in.N), m.get(f, in.A), m.get(f, in.B))
	case ir.Unary:
		return object.Unary(c, ir.UnaryOperator(in.N), m.get(f, in.A))
	case ir.GetItem:
		return object.GetItem(c, m.get(f, in.A), m.get(f, in.B))
	case ir.SetItem:
		item := m.get(f, in.C)
		return object.SetItem(c, m.get(f, in.A), m.get(f, in.B), item)
	case ir.DeleteItem:
		return object.DeleteItem(c, m.get(f, in.A), m.get(f, in.B))
	case ir.GetAttr:
		return object.GetAttr(c, m.get(f, in.A), in.Name)
	case ir.SetAttr:
		item := m.get(f, in.B)
		result := object.SetAttr(c, m.get(f, in.A), in.Name, item)
		if result == object.None { // else a setter has yet to run
			m.stored(in, m.get(f, in.A), in.Name)
		}
		return result
	case ir.DeleteAttr:
		return object.SetAttr(c, m.get(f, in.A), in.Name, nil)
	case ir.MakeTuple:
		if len(in.Args) == 2 {
			return object.NewPair(m.get(f, in.Args[0]), m.get(f, in.Args[1]))
		}
		return object.NewTuple(m.getAll(f, in.Args)...)
	case ir.MakeList:
		return c.NewList(m.getAll(f, in.Args)...)
	case ir.MakeSlice:
		return &object.Slice{Start: m.get(f, in.A), Stop: m.get(f, in.B), Step: m.get(f, in.C)}
	case ir.MakeFunction:
		return m.makeFunction(f, in)
	case ir.Iter:
		return object.Iter(c, m.get(f, in.A))
	case ir.Runtime:
		return m.callHelper(ir.Helper(in.N), m.appendAll(m.arguments[:0], f, in.Args))
	case ir.Unsupported:
		return object.NotModelled("%s", in.Name)
	case ir.Catch:
		panic(fmt.Sprintf("%s falls into a handler at line %d", f.Code.Name, in.Line))
	}
	return m.accessVariable(f, in)
}

// opaqueOperand lets an annotation mention what is not modelled.
func (m *Machine) opaqueOperand(f *Frame, in *ir.Instr) object.Value {
	if in.Op != ir.GetAttr && in.Op != ir.GetItem && in.Op != ir.Binary {
		return nil
	}
	for _, r := range []ir.Reg{in.A, in.B} {
		if opaque, ok := m.optional(f, r).(*object.Opaque); ok && !opaque.IsForgotten && (opaque.MadeUp == nil || !isProgram(f)) {
			return opaque
		}
	}
	return nil
}

func (m *Machine) mark(s *State, f *Frame, in *ir.Instr) {
	m.checkDeadline()
	s.decided = nil
	if !s.isAbstract() {
		m.MarkReached(f.Code, int(in.N))
	}
	if w := s.Watcher; w != nil && w.Statement != nil && f.Code.Module.HasUserLines() {
		w.Statement(s)
	}
	if m.Options.Goal != nil {
		m.stopAtGoal(s, f.Code, in.N)
	}
	f.PC++
}

func (m *Machine) loopHead(s *State, f *Frame) {
	m.checkDeadline()
	s.decided = nil
	f.PC++
	if w := s.Watcher; w != nil && w.LoopHead != nil {
		w.LoopHead(s)
	}
}

// loopBody counts an iteration. The user cannot see a loop of the prelude, so it counts against
// --unroll only where it forks.
func (m *Machine) loopBody(s *State, f *Frame, in *ir.Instr) {
	count := &f.Loops[in.N]
	count.Iterations++
	if forking := count.forking.next(s); forking != count.forking {
		count.forking.forksSeen = forking.forksSeen
		if it := f.Code.Loops[in.N].Iterator; it == ir.NoReg || !object.IsCounted(m.Context, f.Regs[it]) {
			count.forking = forking
			if s.deepen(forking.rounds, false) {
				m.Pause()
			}
		}
	}
	if bound := m.Options.Unroll; bound >= 0 && s.isSymbolic() {
		rounds := count.Iterations
		if f.Code.Module.IsPrimitive() {
			rounds = count.forking.rounds
		}
		if int(rounds) > bound {
			panic(m.unrollCut())
		}
	}
	f.PC++
}

func (m *Machine) unrollCut() object.Cut {
	if m.Options.Unroll == 1 {
		return object.Cut{Kind: object.Bounded, Why: "a loop needs more than 1 iteration"}
	}
	return object.Cut{Kind: object.Bounded, Why: fmt.Sprintf("a loop needs more than %d iterations", m.Options.Unroll)}
}

func (m *Machine) branch(f *Frame, in *ir.Instr) {
	truth := f.pending
	if truth == nil {
		truth = m.get(f, in.A)
	}
	holds, concrete := truth.(object.Bool)
	if n, ok := truth.(object.Int); ok {
		holds = n != 0
	} else if !concrete {
		switch truth := object.Truth(m.Context, truth).(type) {
		case object.Bool:
			holds = truth
		case object.SymBool:
			if jumpFirst := in.N == 1; in.Flag == jumpFirst {
				holds = object.Bool(!m.decide(m.Terms.Not(truth.Term)))
			} else {
				holds = object.Bool(m.decide(truth.Term))
			}
		default:
			m.complete(f, in, truth)
			return
		}
	}
	f.pending = nil
	m.takeBranch(f, in, bool(holds) != in.Flag)
}

// takeBranch moves on from an instruction that may jump, and tells the watcher which way.
func (m *Machine) takeBranch(f *Frame, in *ir.Instr, jumps bool) {
	if w := m.state.Watcher; w != nil && w.Branched != nil {
		w.Branched(m.state, jumps)
	}
	if f.PC++; jumps {
		f.PC = in.Target
	}
}

func (m *Machine) next(f *Frame, in *ir.Instr) {
	switch iterator := m.get(f, in.A).(type) {
	case *object.Generator:
		m.resume(f, in, &object.Resume{Generator: iterator, Sent: object.None})
	case *object.Instance:
		if !m.plainPair(m.state, f, in, iterator) {
			m.complete(f, in, object.Next(m.Context, iterator))
		}
	default:
		m.complete(f, in, object.Next(m.Context, iterator))
	}
}

func (m *Machine) unpack(f *Frame, in *ir.Instr) {
	values := f.pending
	if values == nil {
		values = object.Unpack(m.Context, m.get(f, in.A), len(in.Args), int(in.N))
	}
	tuple, ok := values.(*object.Tuple)
	if !ok {
		m.complete(f, in, values)
		return
	}
	for i, v := range tuple.Items(m.Context) {
		f.Regs[in.Args[i]] = v
	}
	f.pending = nil
	f.PC++
}

// complete gives an instruction its result, or starts the call that will.
func (m *Machine) complete(f *Frame, in *ir.Instr, result object.Value) {
	switch request := result.(type) {
	case *object.TailCall:
		m.invoke(f, in, request)
		return
	case *object.Resume:
		m.resume(f, in, request)
		return
	case *object.Opaque:
		if call := m.makeUpFor(request); call != nil {
			m.invoke(f, in, call)
			return
		}
	}
	switch {
	case in.Op == ir.Branch || in.Op == ir.Unpack || in.Op == ir.Raise:
		f.pending = result
		return
	case in.Op == ir.Next:
		exhausted := object.IsExhausted(result)
		if !exhausted {
			f.Regs[in.Dst] = result
		}
		m.takeBranch(f, in, exhausted)
		return
	case in.Dst != ir.NoReg:
		f.Regs[in.Dst] = result
	}
	f.PC++
}
