package prove

import (
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// The domains of ranges. A loop's indices cut a list into the part that it has passed and the part that
// is to come, and each fact is about all the items of such a range.

// span is the indices from lo up to hi, which is left out.
type span struct{ lo, hi *term.Term }

// each returns the candidate that a fact holds at each index.
func (in span) each(t *term.Table, fact func(index *term.Term) *term.Term) candidate {
	index := someIndex(t, "i")
	return candidate{
		fact: t.All(t.Sub(in.hi, in.lo), func(i *term.Term) *term.Term { return fact(t.Add(in.lo, i)) }),
		goal: t.Implies(t.And(t.Le(in.lo, index), t.Lt(index, in.hi)), fact(index)),
	}
}

// ofEach proposes that of a range whose length varies.
func (s *Scope) ofEach(in span, fact func(index *term.Term) *term.Term) {
	if !s.terms.Sub(in.hi, in.lo).IsConst() {
		c := in.each(s.terms, fact)
		c.always = true
		s.offerClaim(&c)
	}
}

// roles sorts the integers in sight by whether they come from items.
type roles struct {
	indices []*term.Term // that vary
	values  []*term.Term
}

func (s *Scope) roles() (r roles) {
	const most = 4
	isItem := func(t *term.Term) bool {
		return slices.ContainsFunc(term.Applications(t), func(app *term.Term) bool { return len(app.Args()) > 0 })
	}
	for _, q := range s.top.quantities {
		switch {
		case !q.isInteger() || q.Symbol.Symbol().Role == term.SummaryLength || isEditCount(q.Key) || q.role == object.Source:
		case slices.ContainsFunc(s.arrivals, func(a *sample) bool { return isItem(a.values[q.Symbol]) }):
			r.values = append(r.values, q.Symbol)
		default:
			r.indices = append(r.indices, q.Symbol)
		}
	}
	for _, fixed := range s.top.fixed {
		if own := fixed.Symbol(); isItem(fixed) || own != nil && own.Origin.Sources == term.Input && own.Role == 0 {
			r.values = append(r.values, fixed)
		}
	}
	return roles{r.indices[:min(len(r.indices), most)], r.values[:min(len(r.values), most)]}
}

func (s *Scope) plus(t *term.Term, n int64) *term.Term { return s.terms.Add(t, s.terms.Int(n)) }

// sides returns the ranges before and after an index.
func (s *Scope) sides(a *array, cut *term.Term) []span {
	zero := s.terms.Int(0)
	return []span{{zero, cut}, {zero, s.plus(cut, 1)}, {cut, a.length}, {s.plus(cut, 1), a.length}}
}

// passed returns the ranges that an index may have crossed since the loop began.
func (s *Scope) passed(index *term.Term) []span {
	first := s.first(index)
	if first == nil {
		return nil
	}
	if stride := s.stride(index); stride != nil && stride.Bounds().AllAtMost(term.N(-1)) {
		return []span{{index, s.plus(first, 1)}, {s.plus(index, 1), s.plus(first, 1)}, {s.plus(index, 2), s.plus(first, 2)}}
	}
	return []span{{first, index}, {s.plus(first, -1), index}}
}

// spans returns the ranges that the indices mark in an array.
func (s *Scope) spans(a *array, indices []*term.Term) (spans []span) {
	if s.grows(a) {
		return []span{{s.terms.Int(0), a.length}}
	}
	for _, index := range indices {
		spans = union(spans, slices.Concat(s.sides(a, index), s.passed(index)))
	}
	return spans
}

// grows reports whether the length of an array varies. The loop's indices are then into other lists.
func (s *Scope) grows(a *array) bool { return s.top.binds(a.length) }

// cuts returns the indices, and for the count of a loop's passes the same from the other end.
func (s *Scope) cuts(a *array) []*term.Term {
	if s.grows(a) {
		return nil
	}
	cuts := s.roles().indices
	for _, q := range s.top.quantities {
		if q.role == object.Position && s.hasInnerLoop() {
			cuts = append(cuts, s.terms.Sub(a.length, q.Symbol))
		}
	}
	return cuts
}

func (s *Scope) hasInnerLoop() bool {
	for _, loop := range s.site.code.Loops {
		if s.site.index >= 0 && loop.Parent == s.site.index {
			return true
		}
	}
	return false
}

// orders returns the comparisons by which the program may keep items in order.
func (s *Scope) orders() []func(a, b *term.Term) *term.Term {
	return []func(a, b *term.Term) *term.Term{s.terms.Le, s.terms.Ge}
}

func (s *Scope) arraysOfInts() []*array {
	return slices.DeleteFunc(slices.Clone(s.arrays), func(a *array) bool { return a.isText })
}

// sortedRanges proposes that a range rises or falls, and that it is all on one side of the item that borders on it.
type sortedRanges struct{}

func (sortedRanges) Propose(s *Scope) {
	t, zero := s.terms, s.terms.Int(0)
	for _, a := range s.arraysOfInts() {
		if a.symbol == nil {
			continue
		}
		for _, before := range s.orders() {
			for _, cut := range s.cuts(a) {
				for _, at := range []*term.Term{s.plus(cut, -1), cut} {
					// A pivot beyond the list leaves the range empty.
					s.ofEach(span{zero, t.Ite(t.Lt(at, a.length), at, zero)}, func(i *term.Term) *term.Term { return before(a.at(i), a.at(at)) })
					s.ofEach(span{at, t.Ite(t.Le(zero, at), a.length, at)}, func(i *term.Term) *term.Term { return before(a.at(at), a.at(i)) })
				}
			}
			for _, in := range append(s.spans(a, s.cuts(a)), span{zero, a.length}) {
				s.ofEach(span{in.lo, s.plus(in.hi, -1)}, func(i *term.Term) *term.Term { return before(a.at(i), a.at(s.plus(i, 1))) })
			}
			// What an item has been moved past stays in order with what is still ahead of it.
			for _, index := range s.cuts(a) {
				for _, in := range s.passed(index) {
					if ahead := s.plus(in.lo, -2); slices.Contains(term.Applications(ahead), index) {
						s.offerClaim(&candidate{always: true, fact: t.Implies(t.And(t.Le(zero, ahead), t.Lt(in.lo, in.hi)), before(a.at(ahead), a.at(in.lo)))})
					}
				}
			}
		}
	}
}

// boundedRanges proposes that a range is all on one side of a value, or lacks it.
type boundedRanges struct{}

func (boundedRanges) Propose(s *Scope) {
	t, r := s.terms, s.roles()
	for _, a := range s.arraysOfInts() {
		spans := s.spans(a, r.indices)
		for _, lo := range r.indices {
			for _, hi := range r.indices {
				if lo != hi && a.symbol != nil && !s.grows(a) {
					spans = append(spans, span{lo, hi}, span{s.plus(lo, 1), hi})
				}
			}
		}
		for _, compare := range append(s.orders(), t.Ne) {
			for _, value := range r.values {
				for _, in := range spans {
					s.ofEach(in, func(i *term.Term) *term.Term { return compare(a.at(i), value) })
				}
			}
		}
		for _, before := range s.orders() {
			for _, pivot := range r.indices {
				for _, index := range r.indices {
					for _, in := range s.passed(index) {
						if index != pivot && !s.grows(a) {
							s.ofEach(in, func(i *term.Term) *term.Term { return before(a.at(i), a.at(pivot)) })
						}
					}
				}
				// A list that grows stays below what is left of those that it is drawn from.
				for _, source := range s.arraysOfInts() {
					if source.symbol == nil && s.grows(a) {
						s.offerClaim(&candidate{always: true, fact: t.Implies(
							t.And(t.Lt(t.Int(0), a.length), t.Lt(pivot, source.length)), before(a.at(s.plus(a.length, -1)), source.at(pivot)))})
					}
				}
			}
		}
	}
}

// copiedRanges proposes that a range holds the items of another list, or its own first ones, forwards or backwards.
type copiedRanges struct{}

func (copiedRanges) Propose(s *Scope) {
	t, indices := s.terms, s.roles().indices
	for _, a := range s.arraysOfInts() {
		if a.symbol == nil {
			continue
		}
		spans := []span{{t.Int(0), a.length}}
		for _, lo := range indices {
			if s.grows(a) {
				break
			}
			spans = append(spans, s.sides(a, lo)...)
			mirrored := t.Sub(a.length, lo)
			spans = append(spans, span{lo, mirrored}, span{mirrored, a.length})
			for _, hi := range indices {
				spans = append(spans, span{lo, s.plus(hi, 1)})
			}
		}
		for _, source := range s.arraysOfInts() {
			for _, in := range spans {
				if source.symbol == nil {
					s.ofEach(in, func(i *term.Term) *term.Term { return t.Eq(a.at(i), source.at(i)) })
					s.ofEach(in, func(i *term.Term) *term.Term { return t.Eq(a.at(i), source.at(t.Sub(s.plus(source.length, -1), i))) })
				}
			}
		}
	}
}
