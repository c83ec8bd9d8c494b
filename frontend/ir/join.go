package ir

import "slices"

// JoinOf returns where the two sides of the Branch or Next at pc meet again: the first instruction
// that lies on every way from it to a Return. Ways that end in an exception do not count.
// It returns -1 if there is no such instruction.
func (f *Function) JoinOf(pc int) int {
	blocks, a := f.Blocks(), &f.analysis
	a.joinsOnce.Do(f.findJoins)
	join := a.joins[a.blockOf[pc]]
	if join < 0 || int(join) == len(blocks) {
		return -1
	}
	return int(blocks[join].Start)
}

// findJoins finds each block's immediate post-dominator, by Cooper, Harvey and Kennedy's iteration
// on the reversed graph. Its root is an extra block that follows every Return.
func (f *Function) findJoins() {
	blocks := f.Blocks()
	exit := int32(len(blocks))
	order, rank := f.orderFromReturns()
	joins := slices.Repeat([]int32{-1}, len(blocks)+1)
	joins[exit] = exit
	meet := func(a, b int32) int32 {
		for a != b {
			if rank[a] < rank[b] {
				a = joins[a]
			} else {
				b = joins[b]
			}
		}
		return a
	}
	for changed := true; changed; {
		changed = false
		for _, block := range slices.Backward(order) {
			join := exit
			first := true
			for _, next := range blocks[block].Successors {
				if joins[next] >= 0 && first {
					join, first = next, false
				} else if joins[next] >= 0 {
					join = meet(join, next)
				}
			}
			changed = changed || joins[block] != join
			joins[block] = join
		}
	}
	f.analysis.joins = joins
}

// orderFromReturns lists the blocks that lead to a Return, in the post-order of a search that goes
// backwards from there. It also gives each block's rank in that order; the extra block has the highest.
func (f *Function) orderFromReturns() (order []int32, rank []int) {
	blocks := f.Blocks()
	rank = make([]int, len(blocks)+1)
	seen := make([]bool, len(blocks))
	var visit func(int32)
	visit = func(block int32) {
		if seen[block] {
			return
		}
		seen[block] = true
		for _, previous := range blocks[block].Predecessors {
			visit(previous)
		}
		rank[block] = len(order)
		order = append(order, block)
	}
	for i, block := range blocks {
		if f.Code[block.End-1].Op == Return {
			visit(int32(i))
		}
	}
	rank[len(blocks)] = len(order)
	return order, rank
}
