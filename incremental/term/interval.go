package term

// Interval is a set of consecutive integers, perhaps unbounded or empty. The zero Interval holds
// every integer.
type Interval struct {
	lo, hi       Num
	hasLo, hasHi bool
}

// AtLeast returns the integers from lo up.
func AtLeast(lo int64) Interval { return From(N(lo)) }

// Between returns the integers from lo to hi, both included.
func Between(lo, hi int64) Interval { return Span(N(lo), N(hi)) }

// From returns the integers from lo up.
func From(lo Num) Interval { return Interval{lo: lo, hasLo: true} }

// UpTo returns the integers from hi down.
func UpTo(hi Num) Interval { return Interval{hi: hi, hasHi: true} }

// Span returns the integers from lo to hi, both included.
func Span(lo, hi Num) Interval { return Interval{lo, hi, true, true} }

// Point returns the interval that holds n alone.
func Point(n Num) Interval { return Span(n, n) }

// Min returns the least member, if there is a lower bound.
func (v Interval) Min() (Num, bool) { return v.lo, v.hasLo }

// Max returns the greatest member, if there is an upper bound.
func (v Interval) Max() (Num, bool) { return v.hi, v.hasHi }

// Lo returns the lower bound, if there is one and it fits.
func (v Interval) Lo() (int64, bool) { return v.lo.small, v.hasLo && v.lo.large == nil }

// Hi returns the upper bound, if there is one and it fits.
func (v Interval) Hi() (int64, bool) { return v.hi.small, v.hasHi && v.hi.large == nil }

// String returns the bounds as "lo..hi", leaving out those that are missing.
func (v Interval) String() string {
	text := ".."
	if v.hasLo {
		text = v.lo.String() + text
	}
	if v.hasHi {
		text += v.hi.String()
	}
	return text
}

// Equal reports whether the bounds are the same.
func (v Interval) Equal(w Interval) bool { return v.Within(w) && w.Within(v) }

// Within reports whether v's bounds are at least as tight as w's.
func (v Interval) Within(w Interval) bool {
	return (!w.hasLo || v.AllAtLeast(w.lo)) && (!w.hasHi || v.AllAtMost(w.hi))
}

// IsEmpty reports whether there is no member.
func (v Interval) IsEmpty() bool { return v.hasLo && v.hasHi && v.hi.Less(v.lo) }

// Only returns the member, if there is exactly one.
func (v Interval) Only() (Num, bool) { return v.lo, v.hasLo && v.hasHi && v.lo.Equal(v.hi) }

// AllAtLeast reports whether no member is below n.
func (v Interval) AllAtLeast(n Num) bool { return v.hasLo && !v.lo.Less(n) }

// AllAtMost reports whether no member is above n.
func (v Interval) AllAtMost(n Num) bool { return v.hasHi && !n.Less(v.hi) }

// Contains reports whether n is a member.
func (v Interval) Contains(n Num) bool {
	return (!v.hasLo || !n.Less(v.lo)) && (!v.hasHi || !v.hi.Less(n))
}

// Clamp returns the member nearest to n.
func (v Interval) Clamp(n Num) Num {
	switch {
	case v.AllAtLeast(n):
		return v.lo
	case v.AllAtMost(n):
		return v.hi
	}
	return n
}

// Meet returns the intersection.
func (v Interval) Meet(w Interval) Interval {
	if w.hasLo && !v.AllAtLeast(w.lo) {
		v.lo, v.hasLo = w.lo, true
	}
	if w.hasHi && !v.AllAtMost(w.hi) {
		v.hi, v.hasHi = w.hi, true
	}
	return v
}

// Join returns the least interval that holds both.
func (v Interval) Join(w Interval) Interval {
	return Interval{v.lo.Min(w.lo), v.hi.Max(w.hi), v.hasLo && w.hasLo, v.hasHi && w.hasHi}
}

// Add returns the sums of a member of each.
func (v Interval) Add(w Interval) (sum Interval) {
	if v.hasLo && w.hasLo {
		sum.lo, sum.hasLo = v.lo.Add(w.lo), true
	}
	if v.hasHi && w.hasHi {
		sum.hi, sum.hasHi = v.hi.Add(w.hi), true
	}
	return sum
}

// Scale returns an interval that holds k times each member.
func (v Interval) Scale(k Num) Interval {
	switch {
	case k.Is(1):
		return v
	case k.Is(0):
		return Point(k)
	case k.Sign() < 0:
		return Interval{v.hi.Mul(k), v.lo.Mul(k), v.hasHi, v.hasLo}
	}
	return Interval{v.lo.Mul(k), v.hi.Mul(k), v.hasLo, v.hasHi}
}

// Unscale returns the integers whose product with k is a member. k is not 0.
func (v Interval) Unscale(k Num) Interval {
	switch {
	case k.Is(1):
		return v
	case k.Sign() < 0:
		return v.Neg().Unscale(k.Neg())
	}
	return Interval{v.lo.CeilDiv(k), v.hi.Div(k), v.hasLo, v.hasHi}
}

// Neg returns the negations of the members.
func (v Interval) Neg() Interval { return Interval{v.hi.Neg(), v.lo.Neg(), v.hasHi, v.hasLo} }
