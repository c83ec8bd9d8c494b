package text

import (
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// The approximations of split and join remember what they were made of, so that one can undo the other.

// splitView is the parts of a text.
type splitView struct {
	object.View
	text, separator *object.Str
}

// joinedView is the code points of joined parts.
type joinedView struct {
	object.View
	parts     object.View
	separator *object.Str
}

func isSameConstant(a, b *object.Str) bool {
	return a.IsConcrete() && b.IsConcrete() && slices.Equal(a.Runes(), b.Runes())
}

// followsParts reports whether a proof is under way that can afford a quantifier over the parts of a string.
func followsParts(c *object.Context) bool { return c.Approximations.Codes != nil }

func everyPart(c *object.Context, parts object.View, test func(*points) object.Value) object.Value {
	return c.ForAll(object.IntOf(parts.Len()), func(i *term.Term) object.Value { return test(pointsOf(c, parts.At(c, i).(*object.Str))) })
}

func assumeOfParts(c *object.Context, parts object.View, fact func(*points) object.Value) {
	if followsParts(c) && parts.Uniform() == object.StrType {
		c.AssumeAll(everyPart(c, parts, fact))
	}
}

// joinedParts returns the parts that were joined by one character, if there are some and none holds it. Otherwise it is nil.
func (p *points) joinedParts(separator *points) object.View {
	c := p.c
	joined, ok := p.View(c).(*joinedView)
	if !ok || separator.n != object.One || !isSameConstant(joined.separator, separator.Str) {
		return nil
	}
	var lacking object.Value
	switch some := joined.parts.At(c, c.Terms.Var("<index>", term.Int)).(*object.Str); {
	case isNumeral(some) && !isInNumerals(separator.Runes()[0]):
		lacking = object.True
	case followsParts(c):
		lacking = everyPart(c, joined.parts, func(part *points) object.Value { return c.Not(part.contains(separator)) })
	default:
		return nil
	}
	if !c.Holds(c.And(c.Less(object.Zero, object.IntOf(joined.parts.Len())), lacking)) {
		return nil
	}
	return joined.parts
}

func isNumeral(s *object.Str) bool {
	_, ok := s.WrittenNumber().(object.SymInt)
	return ok
}

func isInNumerals(r rune) bool { return r == '-' || '0' <= r && r <= '9' }

// splitAroundNumerals splits at one character a text that was put together of constants and of the str() of
// symbolic ints. It reads none of those, so int() can still undo them. Of any other text it is nil.
func splitAroundNumerals(c *object.Context, text *object.Str, at object.Value) object.Value {
	separator, ok := at.(*object.Str)
	if !ok || text.IsConcrete() || !separator.IsConcrete() || len(separator.Runes()) != 1 || isInNumerals(separator.Runes()[0]) {
		return nil
	}
	pieces := text.Pieces()
	if pieces == nil || slices.ContainsFunc(pieces, func(piece *object.Str) bool { return !piece.IsConcrete() && !isNumeral(piece) }) {
		return nil
	}
	var parts []object.Value
	var open []*object.Str // the pieces of the part that has begun
	for _, piece := range pieces {
		if !piece.IsConcrete() {
			open = append(open, piece)
			continue
		}
		for i, field := range c.SequenceIn(splitConcretely(c, piece.Runes(), separator.Runes()[0])).Items(c) {
			if i > 0 {
				parts, open = append(parts, c.Concat(open...)), nil
			}
			if field := field.(*object.Str); len(field.Runes()) > 0 {
				open = append(open, field)
			}
		}
	}
	return c.NewList(append(parts, c.Concat(open...))...)
}
