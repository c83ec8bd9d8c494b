package object

import "pinaka-go/incremental/term"

// Text operations are written once, over points and the searches below. On concrete text these are
// plain loops; on symbolic text they build one term and never fork, so they hold for every length.

// Points is a string that is ready to be read.
type Points struct {
	*Str
	c *Context
	n Value
	// table is the view of a concrete string, made when it is first read at a symbolic index.
	table View
}

func (c *Context) PointsOf(s *Str) *Points {
	s = s.forced(c)
	return &Points{Str: s, c: c, n: s.length(c), table: s.view}
}

// at returns the code point at an index; outside the string, some code point.
func (p *Points) at(i Value) Value {
	if k, ok := i.(Int); ok && p.view == nil {
		if uint64(k) < uint64(len(p.runes)) {
			return Int(p.runes[k])
		}
		return Zero
	}
	if p.table == nil {
		p.table = p.View(p.c)
	}
	return p.table.At(p.c, p.c.IntTerm(i))
}

// between returns the text from one index up to another, which are in order and within bounds.
func (p *Points) between(from, to Value) *Str {
	if from == Zero && to == p.n {
		return p.Str
	}
	return p.slice(p.c, p.c.spanOf(from, p.c.Subtract(to, from)))
}

// has reports whether the string reaches index i, and holds a code point there that passes the test.
func (p *Points) has(i Value, test pointTest) Value {
	return p.c.And(p.c.Less(i, p.n), test(p.c, p.at(i)))
}

// skip returns the first index from start on whose code point fails the test, or the length.
func (p *Points) skip(start Value, test pointTest) Value {
	c := p.c
	return c.Add(start, c.FirstIndex(c.Subtract(p.n, start), func(i Value) Value { return c.Not(test(c, p.at(c.Add(start, i)))) }))
}

// skipBack returns where the run of code points that pass the test, and ends at stop, starts.
func (p *Points) skipBack(stop Value, test pointTest) Value {
	c := p.c
	last := c.Subtract(stop, One)
	return c.Subtract(stop, c.FirstIndex(stop, func(i Value) Value { return c.Not(test(c, p.at(c.Subtract(last, i)))) }))
}

func (p *Points) all(test pointTest) Value {
	return p.c.EveryIndex(p.n, func(i Value) Value { return test(p.c, p.at(i)) })
}

func (p *Points) any(test pointTest) Value { return p.c.Not(p.all(test.negated())) }

// A pointTest gives a bool for a code point, and never forks.
type pointTest func(c *Context, point Value) Value

func (test pointTest) negated() pointTest {
	return func(c *Context, point Value) Value { return c.Not(test(c, point)) }
}

func anyOf(tests ...pointTest) pointTest {
	return func(c *Context, point Value) Value {
		found := False
		for i := 0; found != True && i < len(tests); i++ {
			found = c.Or(found, tests[i](c, point))
		}
		return found
	}
}

func inRange(first, last rune) pointTest {
	return func(c *Context, point Value) Value {
		if first == last {
			return c.EqualInts(point, Int(first))
		}
		return c.And(c.AtMost(Int(first), point), c.AtMost(point, Int(last)))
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
func (p *Points) member() pointTest {
	if p.view == nil {
		return among(p.runes)
	}
	return func(_ *Context, wanted Value) Value {
		return p.any(func(c *Context, point Value) Value { return c.EqualInts(point, wanted) })
	}
}

// maxUnrolled is how many symbolic tests a search writes out before it takes a binder instead.
const maxUnrolled = 64

// scan tries the indices below n in turn. It returns those at which test may hold, with the conditions,
// and the first at which it must, or n. It fails if n is symbolic or the conditions are too many.
func scan(n Value, test func(i Value) Value) (indices, conds []Value, end Value, ok bool) {
	count, ok := n.(Int)
	for i := Int(0); i < count; i++ {
		switch cond := test(i); {
		case cond == True:
			return indices, conds, i, true
		case cond == False:
		case len(conds) == maxUnrolled:
			return nil, nil, nil, false
		default:
			indices, conds = append(indices, i), append(conds, cond)
		}
	}
	return indices, conds, max(count, 0), ok
}

// FirstIndex is firstWhere, with no term made where the answer is concrete.
func (c *Context) FirstIndex(n Value, test func(i Value) Value) Value {
	indices, conds, first, ok := scan(n, test)
	if !ok {
		return c.firstWhere(n, func(i *term.Term) Value { return test(IntOf(i)) })
	}
	for k := len(conds) - 1; k >= 0; k-- {
		first = c.Choose(conds[k], indices[k], first)
	}
	return first
}

// SomeIndex returns whether test holds at some index in [0, n).
func (c *Context) SomeIndex(n Value, test func(i Value) Value) Value {
	const few = 3 // as long as a character becomes when its case changes
	if symbolic, ok := n.(SymInt); ok {
		if most, ok := symbolic.Term.Bounds().Hi(); ok && most <= few {
			return c.SomeIndex(Int(most), func(i Value) Value { return c.And(c.Less(i, n), test(i)) })
		}
	}
	_, conds, end, ok := scan(n, test)
	if !ok {
		return c.Not(c.ForAll(n, func(i *term.Term) Value { return c.Not(test(IntOf(i))) }))
	}
	found := c.Less(end, n)
	for _, cond := range conds {
		found = c.Or(found, cond)
	}
	return found
}

func (c *Context) EveryIndex(n Value, test func(i Value) Value) Value {
	return c.Not(c.SomeIndex(n, func(i Value) Value {
		c.pace()
		return c.Not(test(i))
	}))
}

// TextOf returns the string of n code points, which must not fork.
func (c *Context) TextOf(n Value, at func(i Value) Value) *Str {
	if _, concrete := n.(Int); concrete {
		runes := make([]rune, c.Count(n))
		for i := 0; concrete && i < len(runes); i++ {
			var point Int
			point, concrete = at(Int(i)).(Int)
			runes[i] = rune(point)
		}
		if concrete {
			return StrOfRunes(runes)
		}
	}
	return c.strOfView(NewView(c.IntTerm(n), IntType, func(_ *Context, i *term.Term) Value { return at(IntOf(i)) }))
}

// filler returns a code point repeated n times, where n is not negative.
func (c *Context) filler(point, n Value) *Str { return c.TextOf(n, func(Value) Value { return point }) }

// Concat joins strings, lazily if any is lazy.
func (c *Context) Concat(parts ...*Str) *Str {
	size := 0
	for _, part := range parts {
		switch {
		case len(parts) == 1:
			return part
		case !part.IsConcrete():
			return c.Concat(parts[:len(parts)/2]...).join(c, c.Concat(parts[len(parts)/2:]...))
		}
		size += len(part.runes)
	}
	runes := make([]rune, 0, c.Count(Int(size)))
	for _, part := range parts {
		runes = append(runes, part.runes...)
	}
	return StrOfRunes(runes)
}

// joined puts a separator between the parts.
func (c *Context) joined(separator *Str, parts []*Str) *Str {
	all := make([]*Str, 0, 2*len(parts))
	for i, part := range parts {
		if i > 0 {
			all = append(all, separator)
		}
		all = append(all, part)
	}
	return c.Concat(all...)
}

// whenRead returns what compute makes of s: at once if s is concrete, and else when it is read.
func (c *Context) whenRead(s *Str, compute func(p *Points) *Str) *Str {
	if s.IsConcrete() {
		return compute(c.PointsOf(s))
	}
	return lazyStr(func(c *Context) *Str { return compute(c.PointsOf(s)) })
}

// StrArgument checks an argument that must be a string.
func (c *Context) StrArgument(v Value) *Str {
	s, ok := Plain(v).(*Str)
	if !ok {
		c.Raise(TypeError, "must be str, not %s", v.Type().Name)
	}
	return s
}

// onPoints makes a method that reads its string.
func onPoints(method func(c *Context, p *Points, args []Value) Value) NativeFunc {
	return func(c *Context, args []Value) Value { return method(c, c.PointsOf(args[0].(*Str)), args[1:]) }
}
