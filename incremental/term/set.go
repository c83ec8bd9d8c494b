package term

import (
	"iter"
	"math"
	"slices"
)

// Set is an immutable set of 64-bit integers, held as ranges.
type Set struct {
	edges []int64 // ascending: where the first range starts, where the gap after it starts, and so on
}

// SetBetween returns the integers from lo to hi, both included. hi is below the largest int64.
func SetBetween(lo, hi int64) *Set {
	s := &Set{}
	s.extend(lo, hi)
	return s
}

// extend adds a range that lies above every member, to a set that is being built.
func (s *Set) extend(lo, hi int64) {
	switch last := len(s.edges) - 1; {
	case lo > hi:
	case last > 0 && s.edges[last] == lo:
		s.edges[last] = hi + 1
	default:
		s.edges = append(s.edges, lo, hi+1)
	}
}

// IsEmpty reports whether there is no member.
func (s *Set) IsEmpty() bool { return len(s.edges) == 0 }

// Min returns the least member of a set that has one.
func (s *Set) Min() int64 { return s.edges[0] }

// Max returns the greatest member of a set that has one.
func (s *Set) Max() int64 { return s.edges[len(s.edges)-1] - 1 }

// RangeCount returns the number of ranges.
func (s *Set) RangeCount() int { return len(s.edges) / 2 }

// Ranges yields the first and the last member of each range, in order.
func (s *Set) Ranges() iter.Seq2[int64, int64] {
	return func(yield func(lo, hi int64) bool) {
		for i := 0; i < len(s.edges) && yield(s.edges[i], s.edges[i+1]-1); i += 2 {
		}
	}
}

// rank counts the edges up to k. It is odd where k is a member.
func (s *Set) rank(k int64) int {
	at, found := slices.BinarySearch(s.edges, k)
	return pick(found, at+1, at)
}

// Contains reports whether k is a member.
func (s *Set) Contains(k int64) bool { return s.rank(k)%2 == 1 }

// Above returns the least member from k up, if there is one.
func (s *Set) Above(k int64) (int64, bool) {
	switch at := s.rank(k); {
	case at%2 == 1:
		return k, true
	case at < len(s.edges):
		return s.edges[at], true
	}
	return 0, false
}

// Below returns the greatest member from k down, if there is one.
func (s *Set) Below(k int64) (int64, bool) {
	switch at := s.rank(k); {
	case at%2 == 1:
		return k, true
	case at > 0:
		return s.edges[at-1] - 1, true
	}
	return 0, false
}

// Nearest returns the member that is nearest to k, or the greater of two, in a set that has one.
func (s *Set) Nearest(k int64) int64 {
	above, hasAbove := s.Above(k)
	below, hasBelow := s.Below(k)
	return pick(!hasBelow || hasAbove && uint64(above-k) <= uint64(k-below), above, below)
}

// Overlaps reports whether some member lies from lo to hi.
func (s *Set) Overlaps(lo, hi int64) bool {
	k, ok := s.Above(lo)
	return ok && k <= hi
}

// Split returns the members that are in other, and the rest. A part that has them all is s itself.
func (s *Set) Split(other *Set) (inside, outside *Set) {
	var parts [2]Set
	for lo, hi := range s.Ranges() {
		for at := other.rank(lo); lo <= hi; at++ {
			end := int64(math.MaxInt64)
			if at < len(other.edges) {
				end = other.edges[at]
			}
			parts[at%2].extend(lo, min(hi, end-1))
			lo = end
		}
	}
	return pick(parts[0].IsEmpty(), s, &parts[1]), pick(parts[1].IsEmpty(), s, &parts[0])
}

// Member returns whether the Int x lies in the set.
func (t *Table) Member(x *Term, s *Set) *Term {
	var ranges []*Term
	for lo, hi := range s.Ranges() {
		ranges = append(ranges, t.And(t.Le(t.Int(lo), x), t.Le(x, t.Int(hi))))
	}
	return t.Or(ranges...)
}
