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

// plainCall enters an ordinary function that gets each of its parameters by position.
func (m *Machine) plainCall(f *Frame, in *ir.Instr) bool {
	callee, bound := f.peek(in.A), 0
	var self object.Value
	if method, ok := callee.(*object.Method); ok {
		callee, self, bound = method.Function, method.Self, 1
	}
	function, ok := callee.(*object.Function)
	if !ok || len(in.Names) > 0 {
		return false
	}
	code, given := function.Code, bound+len(in.Args)
	if code.Contract != nil || code.MayInherit || code.IsGenerator || code.IsAsync || code.Signature.Positional != given || code.Signature.Count() != given {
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
