package machine

import (
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// Pair matches two paused states that are about to do the same thing, on heaps of the same shape.
// It returns a copy of right in which each place where they differ holds what the joiner makes of
// it, or nil if they do not match. Registers that are never read again do not count.
func (m *Machine) Pair(left, right *State, joiner object.Joiner) *State {
	if left.choices != right.choices {
		return nil
	}
	return m.PairAcrossChoices(left, right, joiner)
}

// PairAcrossChoices is Pair for states that may have made different choices.
func (m *Machine) PairAcrossChoices(left, right *State, joiner object.Joiner) *State {
	if left.threads != nil || right.threads != nil || left.outside != right.outside || !left.SharesSettings(right) {
		return nil
	}
	joined, matched := m.Clone(right), false
	err := m.Try(joined, func() {
		p := m.Context.NewPairing(&left.Heap, joiner)
		joined.Frame = joined.pairFrames(p, left.Frame, joined.Frame)
		matched = p.Finish()
	})
	if err != nil || !matched {
		return nil
	}
	return joined
}

// pairFrames pairs two frames and their callers, and returns b or a joined copy of it.
func (s *State) pairFrames(p *object.Pairing, a, b *Frame) *Frame {
	const deepest = 50_000 // as this recurses
	if !p.Require(b.Depth < deepest && a.Code == b.Code && a.PC == b.PC && a.Generator == b.Generator && (a.Parent == nil) == (b.Parent == nil) &&
		a.pending == nil && b.pending == nil && a.constructed == b.constructed) {
		return b
	}
	if b.constructed != nil {
		p.Values("self", b.constructed, b.constructed)
	}
	if b.Generator != nil {
		p.Values("", b.Generator, b.Generator)
	}
	for _, r := range b.Code.LiveAt(int(b.PC)) {
		if joined := p.Values(registerName(b.Code, r), a.Regs[r], b.Regs[r]); joined != b.Regs[r] {
			b = s.Own(b)
			b.Regs[r] = joined
		}
	}
	if b.Parent != nil {
		if caller := s.pairFrames(p, a.Parent, b.Parent); caller != b.Parent {
			b = s.Own(b)
			b.Parent = caller
		}
	}
	return b
}

func registerName(code *object.Code, r ir.Reg) string {
	if int(r) < len(code.Variables) {
		return code.Variables[r]
	}
	return "position" // of a for loop's iterator
}

// outside is the code of the caller that Isolate gives a frame. Its one register is the exception
// that the real callers are handling.
var outside = [...]*object.Code{outsideCode(ir.NoReg), outsideCode(0)}

func outsideCode(handling ir.Reg) *object.Code {
	wait := ir.Instr{Op: ir.Call, Dst: ir.NoReg, A: ir.NoReg, B: ir.NoReg, C: ir.NoReg, Handler: ir.NoHandler, Handling: handling}
	end := wait
	end.Op, end.Name = ir.Unsupported, "what follows the call"
	return &object.Code{
		Function: &ir.Function{Kind: ir.Def, Registers: 1, Code: []ir.Instr{wait, end}},
		Module:   &object.Module{Origin: object.RuntimeModule},
	}
}

// Isolate returns a copy of s whose innermost frame has no callers: the path ends if that frame
// returns, yields or raises.
func (m *Machine) Isolate(s *State) *State {
	alone := m.Clone(s)
	caller := &Frame{Code: outside[0], Regs: []object.Value{handled(s.Frame.Parent)}, Depth: s.Frame.Depth}
	if caller.Regs[0] != nil {
		caller.Code = outside[1]
	}
	alone.Frame.Parent = caller
	return alone
}

// IsIsolated reports whether f is the frame that Isolate has cut off from its callers.
func (f *Frame) IsIsolated() bool {
	return f.Parent != nil && (f.Parent.Code == outside[0] || f.Parent.Code == outside[1])
}
