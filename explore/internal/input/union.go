package input

import (
	"math/rand/v2"
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// unionShape is one of several shapes, which a symbol selects.
// One with a slot may have a single member.
type unionShape struct {
	members []Shape
	slots   []*typeSlot
}

// UnionShape returns the shape of a value that has any of the given ones.
func UnionShape(shapes ...Shape) Shape {
	union := joinUnion(shapes)
	if len(union.members) == 1 && len(union.slots) == 0 {
		return union.members[0]
	}
	return union
}

// joinUnion puts None first beside objects, so that a recursive structure ends where the path has not looked.
func joinUnion(shapes []Shape) *unionShape {
	var members []Shape
	var slots []*typeSlot
	for _, shape := range shapes {
		if union, ok := shape.(*unionShape); ok {
			slots = append(slots, union.slots...)
		}
		for _, member := range membersOf(shape) {
			if at := slices.IndexFunc(members, func(other Shape) bool { return isSameMember(member, other) }); at < 0 {
				members = append(members, member)
			} else if members[at] == exactInt {
				members[at] = member
			}
		}
	}
	if at := slices.Index(members, NoneShape); at > 0 && slices.ContainsFunc(members, IsObjectShape) {
		members = slices.Insert(slices.Delete(members, at, at+1), 0, NoneShape)
	}
	return &unionShape{members, slots}
}

func isSameMember(a, b Shape) bool {
	if IsObjectShape(a) || IsObjectShape(b) {
		return a == b // a subclass that is left out may have the name of its base
	}
	return a.String() == b.String() && isOpaque(a) == isOpaque(b)
}

// HasMember reports whether a shape, or a member of it, is written as an annotation.
func HasMember(shape Shape, annotation string) bool {
	return slices.ContainsFunc(membersOf(shape), func(member Shape) bool { return member.String() == annotation })
}

// soleMember looks through a union of one shape.
func soleMember(shape Shape) Shape {
	if members := membersOf(shape); len(members) == 1 {
		return members[0]
	}
	return shape
}

func membersOf(shape Shape) []Shape {
	if union, ok := shape.(*unionShape); ok {
		return union.members
	}
	return []Shape{shape}
}

func (s *unionShape) uniform() *object.Type {
	if len(s.members) == 1 {
		return s.members[0].uniform()
	}
	return nil
}

func (s *unionShape) String() string { return joinShapes(s.members, " | ", Shape.String) }

func (s *unionShape) selector(t *term.Table, at Place) *term.Term {
	return at.inside("type").apply(t, term.Symbol{
		Sort:  term.Int,
		Range: term.Between(0, int64(len(s.members)-1)),
		Cases: func(indices []string, k int) string { return s.memberTest(s.members[k], fill(at.name, indices)) },
	})
}

func (s *unionShape) make(c *object.Context, at Place) object.Value {
	member := s.choose(c, at)
	if built, ok := member.(*builtShape); ok {
		return built.within(at, s.slots)
	}
	v := member.make(c, at)
	if len(s.slots) > 0 {
		Tests(c).record(v, at, s.slots)
	}
	return v
}

func (s *unionShape) choose(c *object.Context, at Place) Shape {
	if len(s.members) == 1 {
		return s.members[0]
	}
	selector, last := s.selector(c.Terms, at), len(s.members)-1
	for k, member := range s.members[:last] {
		if c.Decide(c.Terms.Eq(selector, c.Terms.Int(int64(k)))) {
			return member
		}
	}
	return s.members[last]
}

func (s *unionShape) spell(speller *Speller, at Place) string {
	return s.selected(speller, at).spell(speller, at)
}

func (s *unionShape) selected(speller *Speller, at Place) Shape {
	if len(s.members) == 1 {
		return s.members[0]
	}
	return s.members[speller.evaluate(s.selector(speller.c.Terms, at)).(object.Int)]
}

func (s *unionShape) Sample(random *rand.Rand, size int) string {
	if len(s.members) == 1 {
		return s.members[0].Sample(random, size)
	}
	if text := oneOf(random, s.members...).Sample(random, size); text != "" {
		return text
	}
	return s.members[0].Sample(random, size)
}

// ImmutableCases counts the members of a shape if all are scalars, strings or None, and else returns 0.
func ImmutableCases(shape Shape) int {
	members := membersOf(shape)
	if shape == nil || slices.ContainsFunc(members, func(member Shape) bool { return member.uniform() == nil && member != NoneShape }) {
		return 0
	}
	return len(members)
}
