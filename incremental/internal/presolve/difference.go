package presolve

import "pinaka-go/incremental/term"

// hasNegativeCycle reports whether the bounds on differences x - y contradict one another. Any such
// cycle has a bound that the model breaks, so the search starts from those.
func (f *Facts) hasNegativeCycle() bool {
	for i := len(f.suspects) - 1; i >= 0 && !f.exhausted(); i-- {
		n := f.suspects[i]
		if !n.isDifference() || !n.value.Known() || n.bounds.Contains(n.value.Num()) {
			continue
		}
		if isDeadEnd(n.args[0], n) || isDeadEnd(n.args[1], n) {
			continue
		}
		if f.lowersItself(n.args[pick(n.bounds.AllAtMost(n.value.Num()), 1, 0)]) {
			return true
		}
	}
	return false
}

// isDeadEnd reports whether an atom is in no other difference, like the newest element of a scan.
func isDeadEnd(atom, difference *node) bool {
	const maxParents = 8
	return len(atom.parents) <= maxParents && all(atom.parents, func(n *node) bool { return n == difference || !n.isDifference() })
}

// lowersItself holds start at its value, and lowers the other atoms as far as the differences force
// them. Each lowered value is start's plus the length of a chain of bounds, so a chain that comes
// back to lower start is a negative cycle.
func (f *Facts) lowersItself(start *node) bool {
	f.clock++
	start.seen, start.lowered = f.clock, start.value.Num()
	var buffer [32]*node
	queue := append(buffer[:0], start)
	limit := f.work + propagateBudget
	for i := 0; i < len(queue) && f.work < limit; i++ {
		from := queue[i]
		for j := len(from.parents) - 1; j >= 0 && f.work < limit; j-- {
			f.work++
			to, gap := edge(from.parents[j], from)
			if to == nil {
				continue
			}
			ceiling := from.lowered.Add(gap)
			if !ceiling.Less(pick(to.seen == f.clock, to.lowered, to.value.Num())) {
				continue
			}
			if to == start {
				return true
			}
			to.seen, to.lowered, queue = f.clock, ceiling, append(queue, to)
		}
	}
	return false
}

// edge returns the atom and the gap for which a difference says "to <= from + gap", or nil.
func edge(difference, from *node) (to *node, gap term.Num) {
	if !difference.isDifference() {
		return nil, gap
	}
	if hi, ok := difference.bounds.Max(); ok && from == difference.args[1] {
		return difference.args[0], hi
	}
	if lo, ok := difference.bounds.Min(); ok && from == difference.args[0] {
		return difference.args[1], lo.Neg()
	}
	return nil, gap
}
