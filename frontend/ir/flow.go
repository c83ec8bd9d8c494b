package ir

import "sync"

// HasTarget reports whether op may go to its Target.
func (op Op) HasTarget() bool { return op == Jump || op == Branch || op == Next }

// FallsThrough reports whether op may go on to the next instruction.
func (op Op) FallsThrough() bool {
	return op != Jump && op != Return && op != Raise && op != Unsupported
}

// Reads calls visit for each register that the instruction may read, Handling among them.
func (in *Instr) Reads(visit func(Reg)) {
	registers := func(operands ...Reg) {
		for _, r := range operands {
			if r >= 0 {
				visit(r)
			}
		}
	}
	registers(in.A, in.B, in.C, in.Handling)
	if in.Op != Unpack {
		registers(in.Args...)
	}
	if in.Op == Clear && in.Flag {
		visit(in.Dst)
	}
}

// Writes calls visit for each register that the instruction sets or empties if it goes on to the next one.
func (in *Instr) Writes(visit func(Reg)) {
	if in.Dst != NoReg {
		visit(in.Dst)
	}
	if in.Op == Unpack {
		for _, r := range in.Args {
			visit(r)
		}
	}
}

// Block is a stretch of instructions that is entered only at its start, and left only at its end or by an exception.
type Block struct {
	Start, End int32
}

// analysis holds what is worked out about a function on first need.
type analysis struct {
	blocksOnce, liveOnce sync.Once

	blocks  []Block
	blockOf []int32       // by instruction
	live    []registerSet // by block, on entry
}

// Blocks returns the basic blocks in the order of the code.
func (f *Function) Blocks() []Block {
	a := &f.analysis
	a.blocksOnce.Do(func() {
		a.blockOf = make([]int32, len(f.Code))
		for pc, starts := range f.leaders()[:len(f.Code)] {
			if starts {
				a.blocks = append(a.blocks, Block{Start: int32(pc)})
			}
			a.blockOf[pc] = int32(len(a.blocks) - 1)
			a.blocks[len(a.blocks)-1].End = int32(pc + 1)
		}
	})
	return a.blocks
}

// leaders marks the instructions that start a block.
func (f *Function) leaders() []bool {
	starts := make([]bool, len(f.Code)+1)
	starts[0] = true
	for pc := range f.Code {
		in := &f.Code[pc]
		if in.Op.HasTarget() {
			starts[in.Target] = true
		}
		starts[pc] = starts[pc] || in.Op == Catch
		starts[pc+1] = starts[pc+1] || in.Op.HasTarget() || !in.Op.FallsThrough()
	}
	return starts
}
