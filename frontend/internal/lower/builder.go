package lower

import (
	"cmp"

	"pinaka-go/frontend/internal/scope"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

const noReg = ir.NoReg

// builder emits the code of one function.
type builder struct {
	*unit
	fn    *ir.Function
	scope *scope.Scope // the innermost one, which may be inlined

	registers map[*scope.Variable]ir.Reg
	constants map[any]ir.Reg
	top       ir.Reg // the first free temporary
	labels    []labelState

	guard
	line         int32
	inAnnotation bool
	bound        variableSet // the variables that are bound on every way here
	fallsThrough bool        // control can arrive at the next instruction

	exits  []exit
	loop   int32 // the loop whose range is open, or -1
	depth  int   // of the statement being lowered; 1 is directly in the body
	copies int   // how many times the enclosing finally bodies are lowered
}

// guard is what an instruction knows of the try statements around it.
type guard struct {
	handler  label
	handling ir.Reg
}

// label is a place in the code that may not be known yet. Until finish, Target and Handler hold labels.
type label int32

const noLabel label = -1

type labelState struct {
	pc        int32
	bound     variableSet // common to all the jumps so far
	used      bool
	preferred bool // a branch to it is explored first
}

// variableSet is a set of registers. It has room for the first 64, and never contains the others.
type variableSet uint64

const allVariables = ^variableSet(0)

func only(r ir.Reg) variableSet { return 1 << uint32(r) }

func (u *unit) newBuilder(fn *ir.Function, s *scope.Scope, span syntax.Span) *builder {
	fn.File, fn.Line, fn.EndLine = u.File, u.lineOf(span.Line), u.lineOf(span.EndLine)
	fn.DefersAnnotations = u.Scopes.DeferredAnnotations
	return &builder{
		unit: u, fn: fn, scope: s, line: fn.Line, loop: -1, copies: 1, fallsThrough: true,
		guard:     guard{noLabel, noReg},
		registers: map[*scope.Variable]ir.Reg{},
		constants: map[any]ir.Reg{},
	}
}

// finish ends the code with `return None` if need be, and turns labels into positions.
func (b *builder) finish() *ir.Function {
	if b.fallsThrough {
		b.emit(ir.Return, noReg, b.constant(nil))
	}
	for i := range b.fn.Code {
		instr := &b.fn.Code[i]
		if instr.Op == ir.Runtime && ir.Helper(instr.N) == ir.FrameLocals {
			b.listLocals(instr)
		}
		if instr.Op.HasTarget() {
			instr.Target = b.labels[instr.Target].pc
		}
		if instr.Handler != ir.NoHandler {
			instr.Handler = b.labels[instr.Handler].pc
		}
	}
	return b.fn
}

func (b *builder) pc() int32 { return int32(len(b.fn.Code)) }

// at makes the line of node that of the instructions to come.
func (b *builder) at(node syntax.Node) { b.line = b.lineOf(node.Pos().Line) }

// lineOf returns the number under which a line of the text is reported.
func (u *unit) lineOf(line int32) int32 { return cmp.Or(u.OnlyLine, line+u.LinesBefore) }

// emit adds an instruction with the operands A, B and C. The result is valid until the next one is added.
func (b *builder) emit(op ir.Op, dst ir.Reg, operands ...ir.Reg) *ir.Instr {
	abc := [3]ir.Reg{noReg, noReg, noReg}
	copy(abc[:], operands)
	b.fn.Code = append(b.fn.Code, ir.Instr{
		Op: op, Dst: dst, A: abc[0], B: abc[1], C: abc[2],
		Handler: int32(b.handler), Handling: b.handling, Line: b.line, InAnnotation: b.inAnnotation,
	})
	b.fallsThrough = op.FallsThrough()
	if !b.fallsThrough {
		b.bound = allVariables
	}
	return &b.fn.Code[len(b.fn.Code)-1]
}

func (b *builder) runtime(helper ir.Helper, dst ir.Reg, args ...ir.Reg) ir.Reg {
	instr := b.emit(ir.Runtime, dst)
	instr.N, instr.Args = int32(helper), args
	return dst
}

func (b *builder) move(dst, src ir.Reg) ir.Reg {
	if dst != src {
		b.emit(ir.Move, dst, src)
	}
	return dst
}

// unsupported cuts the path, and returns an operand for the code after it, which never runs.
func (b *builder) unsupported(what string) ir.Reg {
	b.emit(ir.Unsupported, noReg).Name = what
	return b.constant(nil)
}

func (b *builder) temp() ir.Reg {
	b.top++
	b.fn.Registers = max(b.fn.Registers, int(b.top))
	return b.top - 1
}

// release frees the temporaries from base on.
func (b *builder) release(base ir.Reg) { b.top = base }

// result frees the temporaries from base on, and returns the wanted register, or else a temporary.
func (b *builder) result(base, want ir.Reg) ir.Reg {
	b.release(base)
	if want != noReg {
		return want
	}
	return b.temp()
}

// scratch returns a register for a result that is built in steps, which a variable must not see.
func (b *builder) scratch(want ir.Reg) ir.Reg {
	if want == noReg || b.isVariable(want) {
		return b.temp()
	}
	return want
}

func (b *builder) isVariable(r ir.Reg) bool { return r >= 0 && int(r) < len(b.fn.Variables) }

func (b *builder) newLabel() label {
	b.labels = append(b.labels, labelState{bound: allVariables})
	return label(len(b.labels) - 1)
}

// preferredLabel returns a label for the side of a branch that is explored first.
func (b *builder) preferredLabel() label {
	l := b.newLabel()
	b.labels[l].preferred = true
	return l
}

// reach notes a way from here to l. A way back changes nothing, as a variable stays bound.
func (b *builder) reach(l label) int32 {
	b.labels[l].used = true
	b.labels[l].bound &= b.bound
	return int32(l)
}

func (b *builder) place(l label) {
	state := &b.labels[l]
	state.pc = b.pc()
	b.bound &= state.bound
	b.fallsThrough = b.fallsThrough || state.used
}

func (b *builder) jump(l label) {
	if b.fallsThrough {
		target := b.reach(l)
		b.emit(ir.Jump, noReg).Target = target
	}
}

// branch jumps to l if the truth of value is when.
func (b *builder) branch(value ir.Reg, when bool, l label) {
	instr := b.emit(ir.Branch, noReg, value)
	instr.Flag, instr.Target = !when, b.reach(l)
	if b.labels[l].preferred {
		instr.N = 1
	}
}
