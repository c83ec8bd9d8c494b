package object

import "unicode"

// occursAt reports whether needle stands at an index that leaves room for it.
func (p *Points) occursAt(needle *Points, start Value) Value {
	c := p.c
	return c.EveryIndex(needle.n, func(i Value) Value { return c.EqualInts(p.at(c.Add(start, i)), needle.at(i)) })
}

// places counts the indices at which needle would fit between two bounds; it may be negative.
func (c *Context) places(needle *Points, from, to Value) Value {
	return c.Add(c.Subtract(c.Subtract(to, from), needle.n), One)
}

func (p *Points) contains(needle *Points) Value {
	c := p.c
	if needle.n == One {
		return p.member()(c, needle.at(Zero))
	}
	return c.SomeIndex(c.places(needle, Zero, p.n), func(i Value) Value { return p.occursAt(needle, i) })
}

// find returns whether needle lies between two bounds, and if so its first or its last index.
func (p *Points) find(needle *Points, from, to Value, last bool) (found, index Value) {
	c := p.c
	place := func(i Value) Value { return c.Add(from, i) }
	if last {
		place = func(i Value) Value { return c.Subtract(c.Subtract(to, needle.n), i) }
	}
	count := c.places(needle, from, to)
	first := c.FirstIndex(count, func(i Value) Value { return p.occursAt(needle, place(i)) })
	return c.Less(first, count), place(first)
}

// window resolves a search's optional start and end. Unlike a slice's, the start may lie beyond the end.
func (p *Points) window(start, end Value) (from, to Value) {
	c := p.c
	resolve := func(bound, otherwise Value) Value {
		if bound == nil || bound == None {
			return otherwise
		}
		i := c.Settled(c.Integer(bound))
		if negative := c.Known(c.Less(i, Zero)); negative != False {
			return c.Choose(negative, c.Greater(c.Add(i, p.n), Zero), i)
		}
		return i
	}
	from, to = resolve(start, Zero), c.Lesser(resolve(end, p.n), p.n)
	if _, huge := from.(*BigInt); huge {
		from = c.Add(p.n, One)
	}
	return from, to
}

func strFind(last, raises bool) NativeFunc {
	return onPoints(func(c *Context, p *Points, args []Value) Value {
		from, to := p.window(args[1], args[2])
		found, index := p.find(c.PointsOf(c.StrArgument(args[0])), from, to, last)
		if !raises {
			return c.Choose(found, index, MinusOne)
		}
		if c.Holds(c.Not(found)) {
			return c.RaiseVerbatim(ValueError, "substring not found")
		}
		return index
	})
}

func (p *Points) hasAffix(affix *Points, from, to Value, suffix bool) Value {
	c := p.c
	fits := c.Less(Zero, c.places(affix, from, to))
	if fits == False {
		return False
	}
	if suffix {
		from = c.Subtract(to, affix.n)
	}
	return c.And(fits, p.occursAt(affix, from))
}

func strHasAffix(suffix bool) NativeFunc {
	return onPoints(func(c *Context, p *Points, args []Value) Value {
		from, to := p.window(args[1], args[2])
		affixes := args[:1]
		if several, ok := Plain(args[0]).(*Tuple); ok {
			affixes = several.Items(c)
		}
		found := False
		for _, affix := range affixes {
			if _, ok := Plain(affix).(*Str); !ok && c.Holds(found) {
				return True
			}
			found = c.Or(found, p.hasAffix(c.PointsOf(c.StrArgument(affix)), from, to, suffix))
		}
		return found
	})
}

func strRemoveAffix(suffix bool) NativeFunc {
	return onPoints(func(c *Context, p *Points, args []Value) Value {
		affix := c.PointsOf(c.StrArgument(args[0]))
		removed := c.Choose(p.hasAffix(affix, Zero, p.n, suffix), affix.n, Zero)
		if suffix {
			return p.between(Zero, c.Subtract(p.n, removed))
		}
		return p.between(removed, p.n)
	})
}

// stripped removes the code points that pass the test from one end or both.
func (p *Points) stripped(test pointTest, left, right bool) *Str {
	c := p.c
	from, to := Zero, p.n
	if left {
		from = p.skip(Zero, test)
	}
	if right {
		to = IntOf(c.Terms.Max(c.IntTerm(from), c.IntTerm(p.skipBack(p.n, test))))
	}
	return p.between(from, to)
}

func strStrip(left, right bool) NativeFunc {
	return onPoints(func(c *Context, p *Points, args []Value) Value {
		if OrNone(args[0]) == None {
			return p.stripped(whitespace.of, left, right)
		}
		return p.stripped(c.PointsOf(c.StrArgument(args[0])).member(), left, right)
	})
}

// separator checks the argument of a method that splits.
func (c *Context) separator(v Value) *Points {
	separator := c.PointsOf(c.StrArgument(v))
	if c.Holds(c.EqualInts(separator.n, Zero)) {
		c.RaiseVerbatim(ValueError, "empty separator")
	}
	return separator
}

func strPartition(last bool) NativeFunc {
	return onPoints(func(c *Context, p *Points, args []Value) Value {
		separator, missed := c.separator(args[0]), p.n
		if last {
			missed = Zero
		}
		found, index := p.find(separator, Zero, p.n, last)
		from, size := c.Choose(found, index, missed), c.Choose(found, separator.n, Zero)
		return NewTuple(p.between(Zero, from), separator.between(Zero, size), p.between(c.Add(from, size), p.n))
	})
}

func ord(c *Context, args []Value) Value {
	s := latin1Of(c, args[0])
	if s == nil {
		s = c.StrArgument(args[0])
	}
	return c.PointsOf(s).only()
}

// only returns the code point of a string that must be one character.
func (p *Points) only() Value {
	if c := p.c; c.Holds(c.Not(c.EqualInts(p.n, One))) {
		return c.Raise(TypeError, "expected a character, but a string of another length was found")
	}
	return p.at(Zero)
}

// chr returns the character of an int, and raises the given class if there is none.
func (c *Context) chr(n Value, class *Type) *Str {
	const cInt = 1 << 31
	if c.Holds(c.Not(inRange(0, unicode.MaxRune)(c, n))) {
		if c.Holds(c.And(c.AtMost(Int(-cInt), n), c.Less(n, Int(cInt)))) {
			c.Raise(class, "chr() arg not in range(0x110000)")
		}
		c.Raise(OverflowError, "Python int too large to convert to C int")
	}
	return c.character(n)
}

func init() {
	defineBuiltins(Natives{
		"ord(c)": ord,
		"chr(i)": func(c *Context, args []Value) Value { return c.chr(c.Integer(args[0]), ValueError) },
	})
	StrType.define(Natives{
		"__contains__(self, needle)": func(c *Context, args []Value) Value {
			needle, ok := Plain(args[1]).(*Str)
			if !ok {
				return c.Raise(TypeError, "'in <string>' requires string as left operand, not %s", args[1].Type().Name)
			}
			return c.PointsOf(args[0].(*Str)).contains(c.PointsOf(needle))
		},
		"find(self, sub, start=, end=)":          strFind(false, false),
		"rfind(self, sub, start=, end=)":         strFind(true, false),
		"index(self, sub, start=, end=)":         strFind(false, true),
		"rindex(self, sub, start=, end=)":        strFind(true, true),
		"startswith(self, prefix, start=, end=)": strHasAffix(false),
		"endswith(self, suffix, start=, end=)":   strHasAffix(true),
		"removeprefix(self, prefix)":             strRemoveAffix(false),
		"removesuffix(self, suffix)":             strRemoveAffix(true),
		"strip(self, chars=)":                    strStrip(true, true),
		"lstrip(self, chars=)":                   strStrip(true, false),
		"rstrip(self, chars=)":                   strStrip(false, true),
		"partition(self, sep)":                   strPartition(false),
		"rpartition(self, sep)":                  strPartition(true),
	})
}
