package machine

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// Frame is one call. States share frames until one of them has to change one: see State.Own.
type Frame struct {
	Code *object.Code
	// PC is the instruction that is running or, in a caller, waiting for its callee.
	PC     int32
	Regs   []object.Value
	Loops  []LoopCount
	Parent *Frame
	// Depth counts the user's frames down to this one.
	Depth int32
	// Generator is set in a generator's frame.
	Generator *object.Generator

	owner object.Epoch
	// pending is a callee's result that the instruction at PC has yet to branch on or to spread.
	pending      object.Value
	constructed  object.Value // returned in place of __init__'s None
	forking      forkCount    // of the nested calls down to this one
	preludeDepth int32        // frames of the prelude since the user's last
	cStack       int32        // the units that CPython has used down to this frame: see mostCStack
	guarded      bool         // a caller may catch a RecursionError; see markGuarded
	modelled     int32        // frames down to this one that stand for Python code of the standard library
}

// LoopCount counts the iterations of one run of a loop.
type LoopCount struct {
	Iterations int32
	forking    forkCount
}

// forkCount counts those rounds of a repetition in which the path forked.
type forkCount struct{ rounds, forksSeen int32 }

func (c forkCount) next(s *State) forkCount {
	if s.Forks != c.forksSeen {
		return forkCount{c.rounds + 1, s.Forks}
	}
	return c
}

// Instr returns the instruction at PC.
func (f *Frame) Instr() *ir.Instr { return &f.Code.Code[f.PC] }

// Held implements object.Suspended.
func (f *Frame) Held() []object.Value { return f.Regs }

// Own returns f, or a copy of it if another state may see it.
func (s *State) Own(f *Frame) *Frame {
	if f.owner == s.Heap.Epoch {
		return f
	}
	own := *f
	own.owner, own.Regs, own.Loops = s.Heap.Epoch, slices.Clone(f.Regs), slices.Clone(f.Loops)
	return &own
}

// own is State.Own, which takes its copy from the spare frames.
func (m *Machine) own(s *State, f *Frame) *Frame {
	if f.owner == s.Heap.Epoch || len(m.spare) == 0 {
		return s.Own(f)
	}
	own := m.newFrame(f.Code)
	regs, loops := append(own.Regs[:0], f.Regs...), append(own.Loops[:0], f.Loops...)
	*own = *f
	own.owner, own.Regs, own.Loops = s.Heap.Epoch, regs, loops
	return own
}

// newFrame returns a frame with empty registers.
func (m *Machine) newFrame(code *object.Code) *Frame {
	var f *Frame
	if last := len(m.spare) - 1; last >= 0 {
		f, m.spare = m.spare[last], m.spare[:last]
	} else {
		f = new(Frame)
	}
	if code.SeenBy != any(m.Options.Footprint) {
		m.leaveFootprint(code)
	}
	f.Code, f.owner = code, m.Context.Heap.Epoch
	f.Regs, f.Loops = resized(f.Regs, code.Registers), resized(f.Loops, len(code.Loops))
	return f
}

// resized relies on the spare capacity being zero.
func resized[T any](s []T, n int) []T {
	if n <= cap(s) {
		return s[:n]
	}
	return make([]T, n)
}

// recycle keeps a frame that has returned for a later call.
func (m *Machine) recycle(f *Frame) {
	const mostSpare = 1 << 10
	if f.owner == m.state.Heap.Epoch && f.Generator == nil && len(m.spare) < mostSpare {
		clear(f.Regs)
		clear(f.Loops)
		*f = Frame{Regs: f.Regs, Loops: f.Loops}
		m.spare = append(m.spare, f)
	}
}

// peek reads an operand, and returns nil if it is empty.
func (f *Frame) peek(r ir.Reg) object.Value {
	if r < 0 {
		return f.Code.Values[^r]
	}
	return f.Regs[r]
}

// get reads an operand.
func (m *Machine) get(f *Frame, r ir.Reg) object.Value {
	if v := f.peek(r); v != nil {
		return v
	}
	return m.unbound(f.Code.Variables[r])
}

func (m *Machine) unbound(name string) object.Value {
	return m.Context.RaiseVerbatim(object.UnboundLocalError, "cannot access local variable '%s' where it is not associated with a value", name)
}

// optional reads an operand that may be left out.
func (m *Machine) optional(f *Frame, r ir.Reg) object.Value {
	if r == ir.NoReg {
		return nil
	}
	return m.get(f, r)
}

func (m *Machine) getAll(f *Frame, regs []ir.Reg) []object.Value {
	values := make([]object.Value, len(regs))
	for i, r := range regs {
		values[i] = m.get(f, r)
	}
	return values
}

// Variable is a named variable and its value.
type Variable struct {
	Name  string
	Value object.Value
}

// Variables lists those of a frame that have a value: the locals or, in a module's body, the globals.
func (m *Machine) Variables(f *Frame) []Variable {
	var variables []Variable
	if module := f.Code.Module; f.Code.Kind == ir.ModuleBody {
		for _, name := range module.Names(m.Context) {
			if !strings.HasPrefix(name, "__") {
				variables = append(variables, Variable{name, module.Get(m.Context, name)})
			}
		}
	}
	for r, name := range f.Code.Variables[:f.Code.Scoped] {
		v := f.Regs[r]
		if cell, ok := v.(*object.Cell); ok && !m.Context.Poisoned(cell) {
			v = cell.Get(m.Context)
		}
		if v != nil && name != "" && name[0] != '.' {
			variables = append(variables, Variable{name, v})
		}
	}
	return variables
}

// FunctionName returns the qualified name of the frame's function.
func (f *Frame) FunctionName() string { return f.Code.QualifiedName }
