package presolve

import "pinaka-go/incremental/term"

// set is a set of values. A Bool is an Int that is 0 or 1. The zero set holds every Int.
type set struct {
	bounds  term.Interval
	stride  class     // has no meaning unless its modulus is above 1
	members *term.Set // nil, or what the tables of functions leave; then the bounds fit an int64
	floats  floatSet
}

// domain is what the path says of a node.
type domain struct {
	set
	equal     *term.Term // made of older atoms; it takes the node's place in new terms
	holeCount int32
	narrowed  bool // whether the path asks more of it than its operands give
	split     bool // whether its cases have been assumed
}

var anyTruth = set{bounds: term.Between(0, 1)}

func truthSet(truth bool) set { return set{bounds: term.Point(pick(truth, one, zero))} }

// knownTruth returns the set of a Bool from whether it is sure to be true, or false.
func knownTruth(holds, fails bool) set {
	if holds || fails {
		return truthSet(holds)
	}
	return anyTruth
}

func (n *node) isTrue() bool  { return n.bounds.AllAtLeast(one) }
func (n *node) isFalse() bool { return n.bounds.AllAtMost(zero) }

// only returns the one value in n's domain, or the zero Value.
func (n *node) only() term.Value {
	k, pinned := n.bounds.Only()
	switch {
	case n.term.Sort() == term.Float:
		return n.floats.only()
	case !pinned:
		return term.Value{}
	case n.term.Sort() == term.Bool:
		return term.BoolValue(k.Is(1))
	}
	return term.NumValue(k)
}

// class returns the congruence class of the set's members.
func (s *set) class() class {
	if k, pinned := s.bounds.Only(); pinned {
		return class{zero, k}
	}
	if s.strided() {
		return s.stride
	}
	return class{one, zero}
}

func (s *set) strided() bool { return one.Less(s.stride.modulus) }

// step returns the distance between neighbouring members.
func (s *set) step() term.Num { return s.stride.modulus.Max(one) }

// align moves k onto the stride, in the direction of a step.
func (s *set) align(k, step term.Num) term.Num { return k.Add(s.stride.residue.Sub(k).Mod(step)) }

// admits reports whether the value lies in n's domain.
func (f *Facts) admits(n *node, value term.Value) bool {
	switch value.Sort() {
	case term.Float:
		return n.floats.contains(value.Float())
	case term.Int, term.Bool:
		k := value.Num()
		small, _ := k.Int64()
		return n.bounds.Contains(k) && (!n.strided() || n.stride.contains(k)) && !f.isHole(n, k) && (n.members == nil || n.members.Contains(small))
	}
	return !n.narrowed
}

func (f *Facts) isHole(n *node, k term.Num) bool {
	small, fits := k.Int64()
	return n.holeCount > 0 && fits && f.holes[hole{n, small}]
}

// narrow intersects n's domain with s.
func (f *Facts) narrow(n *node, s set) {
	if n.term.Sort() == term.Float {
		f.narrowFloats(n, s.floats)
		return
	}
	finer := s.strided() && !n.class().within(s.stride)
	members := f.meet(n.members, s.members)
	if !finer && members == n.members && n.bounds.Within(s.bounds) {
		return
	}
	next, possible := n.set, true
	next.bounds, next.members = n.bounds.Meet(s.bounds), members
	if finer {
		next.stride, possible = n.class().meet(s.stride)
	}
	if !possible || !f.tighten(n, &next) {
		f.conflict = true
		return
	}
	f.replace(n, next)
}

func (f *Facts) narrowTo(n *node, bounds term.Interval) {
	if !n.bounds.Within(bounds) {
		f.narrow(n, set{bounds: bounds})
	}
}

func (f *Facts) require(n *node, truth bool) { f.narrow(n, truthSet(truth)) }

// replace installs a narrower set.
func (f *Facts) replace(n *node, s set) {
	f.save(n)
	n.set, n.narrowed, n.culprit = s, true, nil
	f.suspect(n)
	if !n.queued {
		n.queued, f.pending = true, append(f.pending, n)
	}
}

// tighten moves the bounds of s inwards to values that n may take, and reports whether any is left.
func (f *Facts) tighten(n *node, s *set) bool {
	if s.members != nil {
		if s.members.IsEmpty() {
			return false
		}
		s.bounds = s.bounds.Meet(term.Between(s.members.Min(), s.members.Max()))
	}
	if (s.strided() || n.holeCount > 0 || s.members != nil) && !s.bounds.IsEmpty() {
		if lo, ok := s.bounds.Min(); ok {
			s.bounds = s.bounds.Meet(term.From(f.next(n, s, lo, true)))
		}
		if hi, ok := s.bounds.Max(); ok {
			s.bounds = s.bounds.Meet(term.UpTo(f.next(n, s, hi, false)))
		}
	}
	return !s.bounds.IsEmpty()
}

// next returns the first number from k up, or down, that is on the stride of s and no hole of n. It is
// one of the members, or else beyond them all.
func (f *Facts) next(n *node, s *set, k term.Num, up bool) term.Num {
	step := pick(up, s.step(), s.step().Neg())
	for k = s.align(k, step); ; {
		switch member := nextMember(s.members, k, up); {
		case !member.Equal(k):
			k = s.align(member, step)
		case f.isHole(n, k):
			k = k.Add(step)
		default:
			return k
		}
	}
}

// nearest returns the member of an Int node's domain that is nearest to k.
func (f *Facts) nearest(n *node, k term.Num) term.Num {
	k = n.bounds.Clamp(k)
	if n.members != nil {
		above, below := f.next(n, &n.set, k, true), f.next(n, &n.set, k, false)
		return pick(k.Sub(below).Less(above.Sub(k)), below, above)
	}
	if !n.strided() && n.holeCount == 0 {
		return k
	}
	// The bounds are members, so neither walk leaves them. Taking turns keeps the cost at the
	// distance to the nearer member.
	above, below := n.align(k, n.step()), n.align(k, n.step().Neg())
	for {
		if k.Sub(below).Less(above.Sub(k)) {
			if !f.isHole(n, below) {
				return below
			}
			below = below.Sub(n.step())
		} else {
			if !f.isHole(n, above) {
				return above
			}
			above = above.Add(n.step())
		}
	}
}

// exclude takes one value out of an Int node's domain, if it fits an int64.
func (f *Facts) exclude(n *node, k term.Num) {
	small, fits := k.Int64()
	if !fits || !f.admits(n, term.NumValue(k)) {
		return
	}
	f.replace(n, n.set)
	f.holes[hole{n, small}], f.holeList = true, append(f.holeList, hole{n, small})
	n.holeCount++
	if !f.tighten(n, &n.set) {
		f.conflict = true
	}
	f.suspect(n)
}

// compare records that n == k or n <= k has the given truth.
func (f *Facts) compare(op term.Op, n *node, k term.Num, truth bool) {
	switch {
	case op == term.OpLe && truth:
		f.narrowTo(n, term.UpTo(k))
	case op == term.OpLe:
		f.narrowTo(n, term.From(k.Add(one)))
	case truth:
		f.narrowTo(n, term.Point(k))
	default:
		f.exclude(n, k)
	}
}
