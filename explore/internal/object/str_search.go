package object

import "unicode"

// occursAt reports whether needle stands at an index that leaves room for it.
func (p *points) occursAt(needle *points, start Value) Value {
	c := p.c
	return c.everyIndex(needle.n, func(i Value) Value { return c.equalInts(p.at(c.add(start, i)), needle.at(i)) })
}

// places counts the indices at which needle would fit between two bounds; it may be negative.
func (c *Context) places(needle *points, from, to Value) Value {
	return c.add(c.subtract(c.subtract(to, from), needle.n), one)
}

func (p *points) contains(needle *points) Value {
	c := p.c
	if needle.n == one {
		return p.member()(c, needle.at(zero))
	}
	return c.someIndex(c.places(needle, zero, p.n), func(i Value) Value { return p.occursAt(needle, i) })
}

// find returns whether needle lies between two bounds, and if so its first or its last index.
func (p *points) find(needle *points, from, to Value, last bool) (found, index Value) {
	c := p.c
	place := func(i Value) Value { return c.add(from, i) }
	if last {
		place = func(i Value) Value { return c.subtract(c.subtract(to, needle.n), i) }
	}
	count := c.places(needle, from, to)
	first := c.firstIndex(count, func(i Value) Value { return p.occursAt(needle, place(i)) })
	return c.less(first, count), place(first)
}

// window resolves a search's optional start and end. Unlike a slice's, the start may lie beyond the end.
func (p *points) window(start, end Value) (from, to Value) {
	c := p.c
	resolve := func(bound, otherwise Value) Value {
		if bound == nil || bound == None {
			return otherwise
		}
		i := c.settled(c.integer(bound))
		if negative := c.known(c.less(i, zero)); negative != False {
			return c.Choose(negative, c.greater(c.add(i, p.n), zero), i)
		}
		return i
	}
	from, to = resolve(start, zero), c.lesser(resolve(end, p.n), p.n)
	if _, huge := from.(*BigInt); huge {
		from = c.add(p.n, one)
	}
	return from, to
}

func strFind(last, raises bool) NativeFunc {
	return onPoints(func(c *Context, p *points, args []Value) Value {
		from, to := p.window(args[1], args[2])
		found, index := p.find(c.pointsOf(c.strArgument(args[0])), from, to, last)
		if !raises {
			return c.Choose(found, index, minusOne)
		}
		if c.Holds(c.not(found)) {
			return c.RaiseVerbatim(ValueError, "substring not found")
		}
		return index
	})
}

func (p *points) hasAffix(affix *points, from, to Value, suffix bool) Value {
	c := p.c
	fits := c.less(zero, c.places(affix, from, to))
	if fits == False {
		return False
	}
	if suffix {
		from = c.subtract(to, affix.n)
	}
	return c.and(fits, p.occursAt(affix, from))
}

func strHasAffix(suffix bool) NativeFunc {
	return onPoints(func(c *Context, p *points, args []Value) Value {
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
			found = c.or(found, p.hasAffix(c.pointsOf(c.strArgument(affix)), from, to, suffix))
		}
		return found
	})
}

func strRemoveAffix(suffix bool) NativeFunc {
	return onPoints(func(c *Context, p *points, args []Value) Value {
		affix := c.pointsOf(c.strArgument(args[0]))
		removed := c.Choose(p.hasAffix(affix, zero, p.n, suffix), affix.n, zero)
		if suffix {
			return p.between(zero, c.subtract(p.n, removed))
		}
		return p.between(removed, p.n)
	})
}

// stripped removes the code points that pass the test from one end or both.
func (p *points) stripped(test pointTest, left, right bool) *Str {
	c := p.c
	from, to := zero, p.n
	if left {
		from = p.skip(zero, test)
	}
	if right {
		to = IntOf(c.Terms.Max(c.IntTerm(from), c.IntTerm(p.skipBack(p.n, test))))
	}
	return p.between(from, to)
}

func strStrip(left, right bool) NativeFunc {
	return onPoints(func(c *Context, p *points, args []Value) Value {
		if orNone(args[0]) == None {
			return p.stripped(whitespace.of, left, right)
		}
		return p.stripped(c.pointsOf(c.strArgument(args[0])).member(), left, right)
	})
}

// separator checks the argument of a method that splits.
func (c *Context) separator(v Value) *points {
	separator := c.pointsOf(c.strArgument(v))
	if c.Holds(c.equalInts(separator.n, zero)) {
		c.RaiseVerbatim(ValueError, "empty separator")
	}
	return separator
}

func strPartition(last bool) NativeFunc {
	return onPoints(func(c *Context, p *points, args []Value) Value {
		separator, missed := c.separator(args[0]), p.n
		if last {
			missed = zero
		}
		found, index := p.find(separator, zero, p.n, last)
		from, size := c.Choose(found, index, missed), c.Choose(found, separator.n, zero)
		return NewTuple(p.between(zero, from), separator.between(zero, size), p.between(c.add(from, size), p.n))
	})
}

func ord(c *Context, args []Value) Value {
	s := latin1Of(c, args[0])
	if s == nil {
		s = c.strArgument(args[0])
	}
	return c.pointsOf(s).only()
}

// only returns the code point of a string that must be one character.
func (p *points) only() Value {
	if c := p.c; c.Holds(c.not(c.equalInts(p.n, one))) {
		return c.Raise(TypeError, "expected a character, but a string of another length was found")
	}
	return p.at(zero)
}

// chr returns the character of an int, and raises the given class if there is none.
func (c *Context) chr(n Value, class *Type) *Str {
	const cInt = 1 << 31
	if c.Holds(c.not(inRange(0, unicode.MaxRune)(c, n))) {
		if c.Holds(c.and(c.atMost(Int(-cInt), n), c.less(n, Int(cInt)))) {
			c.Raise(class, "chr() arg not in range(0x110000)")
		}
		c.Raise(OverflowError, "Python int too large to convert to C int")
	}
	return c.character(n)
}

func init() {
	defineBuiltins(natives{
		"ord(c)": ord,
		"chr(i)": func(c *Context, args []Value) Value { return c.chr(c.integer(args[0]), ValueError) },
	})
	StrType.define(natives{
		"__contains__(self, needle)": func(c *Context, args []Value) Value {
			needle, ok := Plain(args[1]).(*Str)
			if !ok {
				return c.Raise(TypeError, "'in <string>' requires string as left operand, not %s", args[1].Type().Name)
			}
			return c.pointsOf(args[0].(*Str)).contains(c.pointsOf(needle))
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
