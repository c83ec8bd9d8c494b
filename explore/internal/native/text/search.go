package text

import (
	"unicode"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
)

// occursAt reports whether needle stands at an index that leaves room for it.
func (p *points) occursAt(needle *points, start object.Value) object.Value {
	c := p.c
	return c.EveryIndex(needle.n, func(i object.Value) object.Value { return c.EqualInts(p.at(c.Add(start, i)), needle.at(i)) })
}

// places counts the indices at which needle would fit between two bounds; it may be negative.
func places(c *object.Context, needle *points, from, to object.Value) object.Value {
	return c.Add(c.Subtract(c.Subtract(to, from), needle.n), object.One)
}

func (p *points) contains(needle *points) object.Value {
	c := p.c
	if needle.n == object.One {
		return p.member()(c, needle.at(object.Zero))
	}
	return c.SomeIndex(places(c, needle, object.Zero, p.n), func(i object.Value) object.Value { return p.occursAt(needle, i) })
}

// find returns whether needle lies between two bounds, and if so its first or its last index.
func (p *points) find(needle *points, from, to object.Value, last bool) (found, index object.Value) {
	c := p.c
	place := func(i object.Value) object.Value { return c.Add(from, i) }
	if last {
		place = func(i object.Value) object.Value { return c.Subtract(c.Subtract(to, needle.n), i) }
	}
	count := places(c, needle, from, to)
	first := c.FirstIndex(count, func(i object.Value) object.Value { return p.occursAt(needle, place(i)) })
	return c.Less(first, count), place(first)
}

// window resolves a search's optional start and end. Unlike a slice's, the start may lie beyond the end.
func (p *points) window(start, end object.Value) (from, to object.Value) {
	c := p.c
	resolve := func(bound, otherwise object.Value) object.Value {
		if bound == nil || bound == object.None {
			return otherwise
		}
		i := c.Settled(c.Integer(bound))
		if negative := c.Known(c.Less(i, object.Zero)); negative != object.False {
			return c.Choose(negative, c.Greater(c.Add(i, p.n), object.Zero), i)
		}
		return i
	}
	from, to = resolve(start, object.Zero), c.Lesser(resolve(end, p.n), p.n)
	if _, huge := from.(*object.BigInt); huge {
		from = c.Add(p.n, object.One)
	}
	return from, to
}

func strFind(last, raises bool) object.NativeFunc {
	return onPoints(func(c *object.Context, p *points, args []object.Value) object.Value {
		from, to := p.window(args[1], args[2])
		found, index := p.find(pointsOf(c, c.StrArgument(args[0])), from, to, last)
		if !raises {
			return c.Choose(found, index, object.MinusOne)
		}
		if c.Holds(c.Not(found)) {
			return c.RaiseVerbatim(object.ValueError, "substring not found")
		}
		return index
	})
}

func (p *points) hasAffix(affix *points, from, to object.Value, suffix bool) object.Value {
	c := p.c
	fits := c.Less(object.Zero, places(c, affix, from, to))
	if fits == object.False {
		return object.False
	}
	if suffix {
		from = c.Subtract(to, affix.n)
	}
	return c.And(fits, p.occursAt(affix, from))
}

func strHasAffix(suffix bool) object.NativeFunc {
	return onPoints(func(c *object.Context, p *points, args []object.Value) object.Value {
		from, to := p.window(args[1], args[2])
		affixes := args[:1]
		if several, ok := object.Plain(args[0]).(*object.Tuple); ok {
			affixes = several.Items(c)
		}
		found := object.False
		for _, affix := range affixes {
			if _, ok := object.Plain(affix).(*object.Str); !ok && c.Holds(found) {
				return object.True
			}
			found = c.Or(found, p.hasAffix(pointsOf(c, c.StrArgument(affix)), from, to, suffix))
		}
		return found
	})
}

func strRemoveAffix(suffix bool) object.NativeFunc {
	return onPoints(func(c *object.Context, p *points, args []object.Value) object.Value {
		affix := pointsOf(c, c.StrArgument(args[0]))
		removed := c.Choose(p.hasAffix(affix, object.Zero, p.n, suffix), affix.n, object.Zero)
		if suffix {
			return p.between(object.Zero, c.Subtract(p.n, removed))
		}
		return p.between(removed, p.n)
	})
}

// stripped removes the code points that pass the test from one end or both.
func (p *points) stripped(test pointTest, left, right bool) *object.Str {
	c := p.c
	from, to := object.Zero, p.n
	if left {
		from = p.skip(object.Zero, test)
	}
	if right {
		to = object.IntOf(c.Terms.Max(c.IntTerm(from), c.IntTerm(p.skipBack(p.n, test))))
	}
	return p.between(from, to)
}

func strStrip(left, right bool) object.NativeFunc {
	return onPoints(func(c *object.Context, p *points, args []object.Value) object.Value {
		if object.OrNone(args[0]) == object.None {
			return p.stripped(whitespace.of, left, right)
		}
		return p.stripped(pointsOf(c, c.StrArgument(args[0])).member(), left, right)
	})
}

// separatorArgument checks the argument of a method that splits.
func separatorArgument(c *object.Context, v object.Value) *points {
	separator := pointsOf(c, c.StrArgument(v))
	if c.Holds(c.EqualInts(separator.n, object.Zero)) {
		c.RaiseVerbatim(object.ValueError, "empty separator")
	}
	return separator
}

func strPartition(last bool) object.NativeFunc {
	return onPoints(func(c *object.Context, p *points, args []object.Value) object.Value {
		separator, missed := separatorArgument(c, args[0]), p.n
		if last {
			missed = object.Zero
		}
		found, index := p.find(separator, object.Zero, p.n, last)
		from, size := c.Choose(found, index, missed), c.Choose(found, separator.n, object.Zero)
		return object.NewTuple(p.between(object.Zero, from), separator.between(object.Zero, size), p.between(c.Add(from, size), p.n))
	})
}

func ord(c *object.Context, args []object.Value) object.Value {
	s := object.Latin1Of(c, args[0])
	if s == nil {
		s = c.StrArgument(args[0])
	}
	return pointsOf(c, s).only()
}

// only returns the code point of a string that must be one character.
func (p *points) only() object.Value {
	if c := p.c; c.Holds(c.Not(c.EqualInts(p.n, object.One))) {
		return c.Raise(object.TypeError, "expected a character, but a string of another length was found")
	}
	return p.at(object.Zero)
}

// chr returns the character of an int, and raises the given class if there is none.
func chr(c *object.Context, n object.Value, class *object.Type) *object.Str {
	const cInt = 1 << 31
	if c.Holds(c.Not(inRange(0, unicode.MaxRune)(c, n))) {
		if c.Version >= frontend.Python313 && class == object.ValueError || c.Holds(c.And(c.AtMost(object.Int(-cInt), n), c.Less(n, object.Int(cInt)))) {
			c.Raise(class, "chr() arg not in range(0x110000)")
		}
		c.Raise(object.OverflowError, "Python int too large to convert to C int")
	}
	return c.Character(n)
}

func installSearch(r *object.Registry) {
	r.Builtins(object.Natives{
		"ord(c)": ord,
		"chr(i)": func(c *object.Context, args []object.Value) object.Value {
			return chr(c, c.Integer(args[0]), object.ValueError)
		},
	})
	r.Methods(object.StrType, object.Natives{
		"__contains__(self, needle)": func(c *object.Context, args []object.Value) object.Value {
			needle, ok := object.Plain(args[1]).(*object.Str)
			if !ok {
				return c.Raise(object.TypeError, "'in <string>' requires string as left operand, not %s", args[1].Type().Name)
			}
			return pointsOf(c, args[0].(*object.Str)).contains(pointsOf(c, needle))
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
