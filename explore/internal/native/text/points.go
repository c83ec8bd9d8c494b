package text

import "pinaka-go/explore/internal/object"

// points is a string that is ready to be read: it is not lazy, and n is its length.
type points struct {
	*object.Str
	c *object.Context
	n object.Value
	// table is the string's view. That of a concrete string is made when it is first read at a symbolic index.
	table object.View
}

// pointsOf makes a string ready to be read. It may fork if s is lazy.
func pointsOf(c *object.Context, s *object.Str) *points {
	s = s.Forced(c)
	return &points{Str: s, c: c, n: s.Length(c)}
}

// at returns the code point at an index; outside the string, some code point.
func (p *points) at(i object.Value) object.Value {
	if k, ok := i.(object.Int); ok && p.IsConcrete() {
		if uint64(k) < uint64(len(p.Runes())) {
			return object.Int(p.Runes()[k])
		}
		return object.Zero
	}
	if p.table == nil {
		p.table = p.View(p.c)
	}
	return p.table.At(p.c, p.c.IntTerm(i))
}

// between returns the text from one index up to another, which are in order and within bounds.
func (p *points) between(from, to object.Value) *object.Str {
	if from == object.Zero && to == p.n {
		return p.Str
	}
	return p.Substring(p.c, from, p.c.Subtract(to, from))
}

// has reports whether the string reaches index i, and holds a code point there that passes the test.
func (p *points) has(i object.Value, test pointTest) object.Value {
	return p.c.And(p.c.Less(i, p.n), test(p.c, p.at(i)))
}

// skip returns the first index from start on whose code point fails the test, or the length.
func (p *points) skip(start object.Value, test pointTest) object.Value {
	c := p.c
	return c.Add(start, c.FirstIndex(c.Subtract(p.n, start), func(i object.Value) object.Value { return c.Not(test(c, p.at(c.Add(start, i)))) }))
}

// skipBack returns where the run of code points that pass the test, and ends at stop, starts.
func (p *points) skipBack(stop object.Value, test pointTest) object.Value {
	c := p.c
	last := c.Subtract(stop, object.One)
	return c.Subtract(stop, c.FirstIndex(stop, func(i object.Value) object.Value { return c.Not(test(c, p.at(c.Subtract(last, i)))) }))
}

func (p *points) all(test pointTest) object.Value {
	// Within an alphabet, tests that agree become one term.
	if !p.IsConcrete() && p.Alphabet() != nil {
		passing := p.letters(test)
		if len(passing) == len(p.Alphabet()) {
			return object.True
		}
		if passing != nil {
			test = among(passing)
		}
	}
	return p.c.EveryIndex(p.n, func(i object.Value) object.Value { return test(p.c, p.at(i)) })
}

// letters returns those of the string's alphabet that pass a test, or nil if that is not known of each.
func (p *points) letters(test pointTest) (passing []rune) {
	passing = []rune{}
	for _, letter := range p.Alphabet() {
		switch test(p.c, object.Int(letter)) {
		case object.True:
			passing = append(passing, letter)
		case object.False:
		default:
			return nil
		}
	}
	return passing
}

func (p *points) any(test pointTest) object.Value { return p.c.Not(p.all(test.negated())) }

// A pointTest gives a bool for a code point, and never forks.
type pointTest func(c *object.Context, point object.Value) object.Value

func (test pointTest) negated() pointTest {
	return func(c *object.Context, point object.Value) object.Value { return c.Not(test(c, point)) }
}

func anyOf(tests ...pointTest) pointTest {
	return func(c *object.Context, point object.Value) object.Value {
		found := object.False
		for i := 0; found != object.True && i < len(tests); i++ {
			found = c.Or(found, tests[i](c, point))
		}
		return found
	}
}

func inRange(first, last rune) pointTest {
	return func(c *object.Context, point object.Value) object.Value {
		if first == last {
			return c.EqualInts(point, object.Int(first))
		}
		return c.And(c.AtMost(object.Int(first), point), c.AtMost(point, object.Int(last)))
	}
}

// among tests for being one of the code points, whose neighbours it joins into ranges.
func among[Text string | []rune](text Text) pointTest {
	var tests []pointTest
	for runes := []rune(text); len(runes) > 0; {
		n := 1
		for n < len(runes) && runes[n] == runes[n-1]+1 {
			n++
		}
		tests, runes = append(tests, inRange(runes[0], runes[n-1])), runes[n:]
	}
	return anyOf(tests...)
}

// member tests for being one of the string's code points.
func (p *points) member() pointTest {
	if p.IsConcrete() {
		return among(p.Runes())
	}
	return func(_ *object.Context, wanted object.Value) object.Value {
		return p.any(func(c *object.Context, point object.Value) object.Value { return c.EqualInts(point, wanted) })
	}
}

// filler returns a code point repeated n times, where n is not negative.
func filler(c *object.Context, point, n object.Value) *object.Str {
	return c.TextOf(n, func(object.Value) object.Value { return point })
}

// joined puts a separator between the parts.
func joined(c *object.Context, separator *object.Str, parts []*object.Str) *object.Str {
	all := make([]*object.Str, 0, 2*len(parts))
	for i, part := range parts {
		if i > 0 {
			all = append(all, separator)
		}
		all = append(all, part)
	}
	return c.Concat(all...)
}

// whenRead returns what compute makes of s: at once if s is concrete, and else when it is read.
func whenRead(c *object.Context, s *object.Str, compute func(p *points) *object.Str) *object.Str {
	if s.IsConcrete() {
		return compute(pointsOf(c, s))
	}
	return object.LazyStr(func(c *object.Context) *object.Str { return compute(pointsOf(c, s)) })
}

// onPoints makes a method that reads its string.
func onPoints(method func(c *object.Context, p *points, args []object.Value) object.Value) object.NativeFunc {
	return func(c *object.Context, args []object.Value) object.Value {
		return method(c, pointsOf(c, args[0].(*object.Str)), args[1:])
	}
}
