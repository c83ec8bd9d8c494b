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
	if !ok || !followsParts(c) || separator.n != object.One || !isSameConstant(joined.separator, separator.Str) {
		return nil
	}
	lacking := everyPart(c, joined.parts, func(part *points) object.Value { return c.Not(part.contains(separator)) })
	if !c.Holds(c.And(c.Less(object.Zero, object.IntOf(joined.parts.Len())), lacking)) {
		return nil
	}
	return joined.parts
}
