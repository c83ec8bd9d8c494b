package ir

import (
	"math/bits"
	"slices"
)

// registerSet is a set of the registers of one function.
type registerSet []uint64

func (s registerSet) add(r Reg)    { s[r/64] |= 1 << (r % 64) }
func (s registerSet) remove(r Reg) { s[r/64] &^= 1 << (r % 64) }

func (s registerSet) addAll(other registerSet) {
	for i, word := range other {
		s[i] |= word
	}
}

func (s registerSet) list() []Reg {
	var list []Reg
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			list = append(list, Reg(64*i+bits.TrailingZeros64(word)))
		}
	}
	return list
}

// LiveAt returns, in order, the registers whose content just before the instruction at pc may still
// be read, by a handler too.
func (f *Function) LiveAt(pc int) []Reg {
	a := &f.analysis
	a.liveOnce.Do(f.findLive)
	return f.liveFrom(a.blockOf[pc], int32(pc)).list()
}

// findLive grows the live sets backwards until they hold still, which takes a pass for each level of loops.
func (f *Function) findLive() {
	blocks, a := f.Blocks(), &f.analysis
	a.live = make([]registerSet, len(blocks))
	for changed := true; changed; {
		changed = false
		for i, block := range slices.Backward(blocks) {
			if live := f.liveFrom(int32(i), block.Start); !slices.Equal(live, a.live[i]) {
				a.live[i], changed = live, true
			}
		}
	}
}

// liveFrom works back from the end of a block to the instruction at start.
func (f *Function) liveFrom(block, start int32) registerSet {
	a := &f.analysis
	live, end := make(registerSet, (f.Registers+63)/64), a.blocks[block].End
	if f.Code[end-1].Op.FallsThrough() {
		live.addAll(a.live[block+1])
	}
	for pc := end - 1; pc >= start; pc-- {
		in := &f.Code[pc]
		in.Writes(live.remove)
		in.Reads(live.add)
		if in.Op.HasTarget() {
			live.addAll(a.live[a.blockOf[in.Target]])
		}
		if in.Handler != NoHandler {
			live.addAll(a.live[a.blockOf[in.Handler]])
		}
	}
	return live
}
