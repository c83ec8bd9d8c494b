package text

import (
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
)

// A match is given by its marks: the start and the end of each group, -1 if it has none, and then the
// group that closed last. The first group is the whole match.

// subject is a text, and what a match in it is asked for.
type subject struct {
	*points
	start, leastEnd object.Value
	groups          int
}

// blankMarks are those of a match in which no group has taken part yet.
func (s *subject) blankMarks() []object.Value {
	return slices.Repeat([]object.Value{object.MinusOne}, 2*s.groups+1)
}

// admits reports whether the text has a character of a set at a position, which may lie outside it.
func (p *points) admits(at, members object.Value) object.Value {
	return p.c.And(p.c.AtMost(object.Zero, at), p.has(at, characterSetTest(p.c, members)))
}

// isAnchored reports whether an anchor holds at a position. Word is the set of the characters of a word.
func (p *points) isAnchored(anchor string, word, at object.Value) object.Value {
	c := p.c
	before, after := c.Subtract(at, object.One), c.Add(at, object.One)
	switch anchor {
	case "^":
		return c.EqualInts(at, object.Zero)
	case "^m":
		return c.Or(c.EqualInts(at, object.Zero), p.admits(before, newlineSet()))
	case "b", "B":
		mayHold := c.Or(object.Bool(c.Version >= frontend.Python314), c.Less(object.Zero, p.n)) // before, \B does not match the empty text
		return c.And(mayHold, c.Iff(c.Iff(p.admits(before, word), p.admits(at, word)), object.Bool(anchor == "B")))
	case "$":
		return c.Or(c.EqualInts(at, p.n), c.And(p.admits(at, newlineSet()), c.EqualInts(after, p.n)))
	case "$m":
		return c.Or(c.EqualInts(at, p.n), p.admits(at, newlineSet()))
	}
	return c.EqualInts(at, p.n)
}

// matchDirectly returns the marks of the match of a code that has few ways, or nil. The tests along a way are
// decided together, which is exact for every length.
func (s *subject) matchDirectly(code patternCode) []object.Value {
	type way struct {
		pc       int
		at, fits object.Value
		marks    []object.Value
	}
	c := s.c
	for ways := []way{{0, s.start, object.True, s.blankMarks()}}; len(ways) > 0; {
		w := ways[len(ways)-1]
		for ways = ways[:len(ways)-1]; w.pc < len(code); w.pc = code[w.pc].next[0] {
			switch in := &code[w.pc]; in.kind {
			case "set":
				w.fits, w.at = c.And(w.fits, s.admits(w.at, in.members)), c.Add(w.at, object.One)
			case "run":
				longest := s.skip(w.at, characterSetTest(c, in.members))
				w.fits = c.And(w.fits, c.AtMost(c.Add(w.at, object.Int(in.least)), longest))
				if limit := c.Add(w.at, object.Int(in.most)); in.most == in.least {
					longest = limit
				} else if in.most != unlimited {
					longest = c.Choose(c.Less(longest, limit), longest, limit)
				}
				w.at = longest
			case "at":
				w.fits = c.And(w.fits, s.isAnchored(in.anchor, in.members, w.at))
			case "save":
				if w.marks[in.slot] = w.at; in.slot%2 == 1 {
					w.marks[len(w.marks)-1] = object.Int(in.slot / 2)
				}
			case "fork":
				ways = append(ways, way{in.next[1], w.at, w.fits, slices.Clone(w.marks)})
			}
		}
		if c.Holds(c.And(w.fits, c.And(c.AtMost(s.leastEnd, w.at), c.AtMost(w.at, s.n)))) {
			w.marks[0], w.marks[1] = s.start, w.at
			return w.marks
		}
	}
	return nil
}
