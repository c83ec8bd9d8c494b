package presolve

import "pinaka-go/incremental/term"

// This file has the functions that are given by a table, such as the classes and case mappings of Unicode.
// What the path says of a result becomes a set of arguments, so a character's tests meet as sets do.

// isTabulated reports whether n applies a table that covers every value of its argument.
func (n *node) isTabulated() bool {
	return n.op == term.OpApply && n.term.Symbol().Pieces != nil && n.args[0].bounds.Within(n.term.Symbol().Pieces().Domain())
}

// preimage returns the arguments at which a tabulated node lies from lo to hi, and among members if there are any.
func (f *Facts) preimage(n *node, lo, hi int64, members *term.Set) *term.Set {
	return f.table.Sets().Preimage(n.term.Symbol(), f.meet(members, f.table.Sets().Between(lo, hi)))
}

// meet returns the intersection, which is a itself if b holds it. nil holds every integer.
func (f *Facts) meet(a, b *term.Set) *term.Set {
	if a == nil || b == nil {
		return pick(a == nil, b, a)
	}
	both, _ := f.table.Sets().Split(a, b)
	return both
}

// narrowArgument narrows the argument of a tabulated node to those that give a result in its domain.
func (f *Facts) narrowArgument(n *node) {
	lo, hasLo := n.bounds.Lo()
	hi, hasHi := n.bounds.Hi()
	if hasLo && hasHi {
		f.narrow(n.args[0], set{members: f.preimage(n, lo, hi, n.members)})
	}
}

// mayGive reports whether the argument of a tabulated node has a value at which the result is k.
func (f *Facts) mayGive(n *node, k int64) bool {
	lo, _ := n.args[0].bounds.Lo()
	hi, _ := n.args[0].bounds.Hi()
	return f.meet(n.args[0].members, f.preimage(n, k, k, nil)).Overlaps(lo, hi)
}

// nextMember returns the first of the members from k up, or down. If there is none, it is k.
func nextMember(members *term.Set, k term.Num, up bool) term.Num {
	small, fits := k.Int64()
	if members == nil || !fits {
		return k
	}
	member, found := pick(up, (*term.Set).Above, (*term.Set).Below)(members, small)
	return term.N(pick(found, member, small))
}

// aimArgument moves the argument of a tabulated node to where the result is the wanted one, or else any in its domain.
func (r *repairer) aimArgument(n *node, want term.Num) {
	k, _ := want.Int64()
	arg := n.args[0]
	if !r.mayGive(n, k) {
		r.aim(arg, arg.value)
		return
	}
	now, _ := arg.bounds.Clamp(arg.value.Num()).Int64()
	r.aimAt(arg, term.N(r.meet(arg.members, r.preimage(n, k, k, nil)).Nearest(now)))
}
