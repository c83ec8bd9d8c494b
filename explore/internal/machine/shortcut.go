package machine

import (
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// The shortcuts run an instruction on the plainest concrete operands. Each leaves the state just as
// the general way would, and reports false before it has changed anything.

func (m *Machine) plainBinary(f *Frame, in *ir.Instr) bool {
	a, b := f.peek(in.A), f.peek(in.B)
	var result object.Value
	if x, ok := a.(object.Int); ok {
		y, ok := b.(object.Int)
		if !ok {
			return false
		}
		z, ok := object.SmallArithmetic(ir.Operator(in.N), x, y)
		if !ok {
			return false
		}
		result = m.Context.Box(z)
	} else if result = m.Context.PlainFloatBinary(ir.Operator(in.N), a, b); result == nil {
		return false
	}
	f.Regs[in.Dst] = result
	f.PC++
	return true
}

// plainCompare also takes the branch that tests the result, if that comes next and nobody watches it.
func (m *Machine) plainCompare(s *State, f *Frame, in *ir.Instr) bool {
	var holds, ok bool
	switch x := f.peek(in.A).(type) {
	case object.Int:
		holds, ok = compareAlike(ir.Comparison(in.N), x, f.peek(in.B))
	case object.Float:
		holds, ok = compareAlike(ir.Comparison(in.N), x, f.peek(in.B))
	case *object.Type, *object.Str:
		holds, ok = m.Context.PlainTest(ir.Comparison(in.N), x, f.peek(in.B))
	}
	if !ok {
		return false
	}
	f.Regs[in.Dst] = object.Bool(holds)
	f.PC++
	if next := f.Instr(); next.Op == ir.Branch && next.A == in.Dst && (s.Watcher == nil || s.Watcher.Branched == nil) {
		s.Steps++
		if f.PC++; holds != next.Flag {
			f.PC = next.Target
		}
	}
	return true
}

func compareAlike[T object.Int | object.Float](op ir.Comparison, x T, other object.Value) (holds, ok bool) {
	y, ok := other.(T)
	switch op {
	case ir.Equal:
		return x == y, ok
	case ir.NotEqual:
		return x != y, ok
	case ir.Less:
		return x < y, ok
	case ir.LessEqual:
		return x <= y, ok
	case ir.Greater:
		return x > y, ok
	case ir.GreaterEqual:
		return x >= y, ok
	default:
		return false, false
	}
}

func (m *Machine) plainItem(f *Frame, in *ir.Instr) bool {
	list, isList := f.peek(in.A).(*object.List)
	at, isInt := f.peek(in.B).(object.Int)
	if !isList || !isInt {
		return false
	}
	item := list.PlainItem(m.Context, at)
	if item == nil {
		return false
	}
	f.Regs[in.Dst] = item
	f.PC++
	return true
}

func (m *Machine) plainStore(f *Frame, in *ir.Instr) bool {
	list, isList := f.peek(in.A).(*object.List)
	at, isInt := f.peek(in.B).(object.Int)
	item := f.peek(in.C)
	if !isList || !isInt || item == nil || !list.PlainStore(m.Context, at, item) {
		return false
	}
	f.PC++
	return true
}

// plainAppend adds an item to the list of a comprehension.
func (m *Machine) plainAppend(f *Frame, in *ir.Instr) bool {
	if ir.Helper(in.N) != ir.ListAppend || in.Dst != ir.NoReg {
		return false
	}
	list, isList := f.peek(in.Args[0]).(*object.List)
	if item := f.peek(in.Args[1]); !isList || item == nil || !list.PlainAppend(m.Context, item) {
		return false
	}
	f.PC++
	return true
}

// plainPair is the Next of `for a, b in enumerate(...)` or of a zip, with the LoopBody and Unpack that follow. The tuple,
// which only a temporary would hold, is not made.
func (m *Machine) plainPair(s *State, f *Frame, in *ir.Instr, iterator object.Value) bool {
	body, unpack := &f.Code.Code[f.PC+1], &f.Code.Code[f.PC+2]
	if body.Op != ir.LoopBody || unpack.Op != ir.Unpack || unpack.A != in.Dst || len(unpack.Args) != 2 || unpack.N >= 0 || int(in.Dst) < len(f.Code.Variables) ||
		s.threads != nil || s.Watcher != nil && s.Watcher.Branched != nil {
		return false
	}
	first, second := object.PlainPair(m.Context, iterator)
	switch {
	case first == nil:
		return false
	case second == nil:
		f.PC = in.Target
	default:
		f.PC++
		s.Steps += 2
		m.loopBody(s, f, body)
		f.Regs[unpack.Args[0]], f.Regs[unpack.Args[1]] = first, second
		f.PC++
	}
	return true
}

// plainClass is type(n).
func (m *Machine) plainClass(f *Frame, in *ir.Instr, callee object.Value) bool {
	if class, _ := callee.(*object.Type); class != object.TypeType || len(in.Args) != 1 || len(in.Names) > 0 || in.Dst == ir.NoReg {
		return false
	}
	class := m.Context.PlainClass(f.peek(in.Args[0]))
	if class == nil {
		return false
	}
	f.Regs[in.Dst] = class
	f.PC++
	return true
}

// plainCall enters an ordinary function that gets each of its parameters by position.
func (m *Machine) plainCall(f *Frame, in *ir.Instr) bool {
	callee, bound := f.peek(in.A), 0
	var self object.Value
	if method, ok := callee.(*object.Method); ok {
		callee, self, bound = method.Function, method.Self, 1
	}
	function, ok := callee.(*object.Function)
	if !ok || len(in.Names) > 0 {
		return bound == 0 && m.plainClass(f, in, callee)
	}
	code, given := function.Code, bound+len(in.Args)
	mayHaveClauses := code.Contract != nil || code.MayInherit || m.Options.Guides != nil
	if mayHaveClauses || code.IsGenerator || code.IsAsync || code.Signature.Positional != given || code.Signature.Count() != given {
		return false
	}
	frame := m.newFrame(code)
	if bound > 0 {
		frame.Regs[0] = self
	}
	for i, r := range in.Args {
		frame.Regs[bound+i] = m.get(f, r)
	}
	frame.enclose(function)
	m.enter(frame)
	return true
}
