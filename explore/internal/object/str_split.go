package object

import "pinaka-go/incremental/term"

// The methods here check their arguments, and give a view or an approximation where they can. What takes a
// loop is in prelude/builtins/methods/str.

func strJoin(c *Context, args []Value) Value {
	separator := args[0].(*Str)
	s, ok := c.snapshot(args[1])
	if !ok {
		return nil
	}
	if s.view != nil && s.view.Uniform() == StrType {
		if text := c.joinView(c.PointsOf(separator), s.view); text != nil {
			return text
		}
	}
	items := s.Items(c)
	parts := make([]*Str, len(items))
	for i, item := range items {
		if parts[i], ok = Plain(item).(*Str); !ok {
			return c.Raise(TypeError, "sequence item %d: expected str instance, %s found", i, item.Type().Name)
		}
	}
	return c.joined(separator, parts)
}

// joinView joins any number of strings, exactly if they are characters. It is nil where it takes a path for each number.
func (c *Context) joinView(separator *Points, parts View) *Str {
	n := c.ViewLength(parts)
	part := func(i *term.Term) View { return parts.At(c, i).(*Str).View(c) }
	characters := c.ForAll(n, func(i *term.Term) Value { return c.EqualInts(IntOf(part(i).Len()), One) })
	gaps := c.Multiply(IntOf(c.Terms.Max(c.IntTerm(c.Subtract(n, One)), c.Terms.Int(0))), separator.n)
	if _, fixed := separator.n.(Int); fixed && characters == True {
		stride := c.Add(separator.n, One)
		return c.TextOf(c.Add(n, gaps), func(i Value) Value {
			offset := c.Modulo(i, stride)
			character := part(c.IntTerm(c.FloorDiv(i, stride))).At(c, c.Terms.Int(0))
			return c.Choose(c.EqualInts(offset, Zero), character, separator.at(c.Subtract(offset, One)))
		})
	}
	if !c.Approximates(n) {
		return nil
	}
	content := c.SomeCount()
	c.AssumeAll(c.Choose(c.EqualInts(n, Zero), c.EqualInts(content, Zero), c.AtMost(IntOf(part(c.Terms.Int(0)).Len()), content)))
	return c.someText(c.Add(content, gaps))
}

// limit reads maxsplit or count. A limit that is known and not negative keeps the exact loop short.
func (c *Context) limit(v Value) (most Value, short bool) {
	if v == nil {
		return MinusOne, false
	}
	most = c.Settled(c.Integer(v))
	c.machineIndex(most, Zero)
	n, known := most.(Int)
	return most, known && n >= 0
}

// someOccurrences approximates how often needle, which is not empty, is found, up to a limit that is not negative.
func (p *Points) someOccurrences(needle *Points, most Value) Value {
	c := p.c
	count := p.someCountOf(needle)
	c.AssumeAll(c.AtMost(c.Multiply(count, needle.n), p.n), c.Iff(c.Less(Zero, count), p.contains(needle)))
	return c.Choose(c.And(c.AtMost(Zero, most), c.Less(most, count)), most, count)
}

func strSplit(fromLeft bool) NativeFunc {
	return onPoints(func(_ *Context, p *Points, args []Value) Value { return p.split(args, fromLeft) })
}

func (p *Points) split(args []Value, fromLeft bool) Value {
	c := p.c
	most, short := c.limit(args[1])
	var separator *Points
	if OrNone(args[0]) != None {
		separator = c.separator(args[0])
	}
	switch {
	case separator != nil && most == MinusOne && p.IsConcrete() && separator.IsConcrete() && separator.n == One:
		return c.splitConcretely(p.runes, separator.runes[0])
	case short || !c.Approximates(p.n):
		return nil
	case separator != nil:
		var leading Value
		if fromLeft && most == MinusOne {
			found, at := p.find(separator, Zero, p.n, false)
			leading = c.Choose(found, at, p.n)
		}
		return p.someParts(c.Add(p.someOccurrences(separator, most), One), 0, leading)
	}
	words := c.SomeCount()
	c.AssumeAll(c.AtMost(c.Multiply(Int(2), words), c.Add(p.n, One)), c.Iff(c.EqualInts(words, Zero), p.all(whitespace.of)))
	return p.someParts(words, 1, nil)
}

func strSplitLines(c *Context, p *Points, args []Value) Value {
	if !c.Approximates(p.n) || args[0] != nil && !isBool(args[0]) {
		return nil
	}
	lines := c.SomeCount()
	c.AssumeAll(c.AtMost(lines, p.n), c.Iff(c.EqualInts(lines, Zero), c.EqualInts(p.n, Zero)))
	return p.someParts(lines, 0, nil)
}

func strCount(c *Context, p *Points, args []Value) Value {
	needle := c.PointsOf(c.StrArgument(args[0]))
	from, to := p.window(args[1], args[2])
	if c.Holds(c.Less(to, from)) {
		return Zero
	}
	p = c.PointsOf(p.between(from, to))
	n, fixed := p.n.(Int)
	switch {
	case c.Holds(c.EqualInts(needle.n, Zero)):
		return c.Add(p.n, One)
	case c.Approximates(p.n):
		return p.someOccurrences(needle, MinusOne)
	case !fixed || needle.n != One:
		return c.Defer("count_occurrences", p.Str, needle.Str)
	}
	total := Zero
	for i := range n {
		total = c.Add(total, c.AsInt(p.occursAt(needle, i)))
	}
	return total
}

func strReplace(c *Context, p *Points, args []Value) Value {
	old, replacement := c.PointsOf(c.StrArgument(args[0])), c.PointsOf(c.StrArgument(args[1]))
	most, short := c.limit(args[2])
	switch {
	case old.n == One && replacement.n == One && most == MinusOne:
		return c.TextOf(p.n, func(i Value) Value { return c.Choose(p.occursAt(old, i), replacement.at(Zero), p.at(i)) })
	case short || !c.Approximates(p.n) || c.Holds(c.EqualInts(old.n, Zero)):
		return nil
	}
	count := p.someOccurrences(old, most)
	changed := c.someText(c.Add(p.n, c.Multiply(count, c.Subtract(replacement.n, old.n))))
	if old.n == One && most == MinusOne {
		c.AssumeAll(c.Whenever(c.PointsOf(changed).contains(old), replacement.contains(old)))
	}
	return c.Choose(c.EqualInts(count, Zero), p.Str, changed)
}

// justify makes a method that fills up to a width; left says how much of the gap goes before the text.
func justify(left func(c *Context, gap, width Value) Value) NativeFunc {
	return func(c *Context, args []Value) Value {
		width, fill := c.Integer(args[1]), Value(Int(' '))
		c.noteSize(width)
		if args[2] != nil {
			fill = c.PointsOf(c.StrArgument(args[2])).only()
		}
		return c.whenRead(args[0].(*Str), func(p *Points) *Str {
			gap := c.Greater(c.Subtract(width, p.n), Zero)
			before := left(c, gap, width)
			return c.Concat(c.filler(fill, before), p.Str, c.filler(fill, c.Subtract(gap, before)))
		})
	}
}

func strZeroFill(c *Context, args []Value) Value {
	width := c.Integer(args[1])
	c.noteSize(width)
	return c.whenRead(args[0].(*Str), func(p *Points) *Str {
		sign := c.AsInt(c.Known(p.has(Zero, isSign)))
		zeros := c.filler(Int('0'), c.Greater(c.Subtract(width, p.n), Zero))
		return c.Concat(p.between(Zero, sign), zeros, p.between(sign, p.n))
	})
}

func init() {
	StrType.define(Natives{
		"join(self, iterable)":             strJoin,
		"split(self, /, sep=, maxsplit=)":  strSplit(true),
		"rsplit(self, /, sep=, maxsplit=)": strSplit(false),
		"splitlines(self, /, keepends=)":   onPoints(strSplitLines),
		"count(self, sub, start=, end=)":   onPoints(strCount),
		"replace(self, old, new, count=)":  onPoints(strReplace),
		"zfill(self, width)":               strZeroFill,
		"ljust(self, width, fillchar=)":    justify(func(*Context, Value, Value) Value { return Zero }),
		"rjust(self, width, fillchar=)":    justify(func(_ *Context, gap, _ Value) Value { return gap }),
		"center(self, width, fillchar=)": justify(func(c *Context, gap, width Value) Value {
			return c.FloorDiv(c.Add(gap, c.Modulo(width, Int(2))), Int(2))
		}),
	})
	skipping := func(test pointTest) NativeFunc {
		return onPoints(func(_ *Context, p *Points, args []Value) Value { return p.skip(args[0], test) })
	}
	defineIntrinsics(Natives{
		"end_of_space(text, start)": skipping(whitespace.of),
		"end_of_word(text, start)":  skipping(pointTest(whitespace.of).negated()),
		"end_of_line(text, start)":  skipping(pointTest(breaksLine.of).negated()),
		"between(text, start, stop)": onPoints(func(_ *Context, p *Points, args []Value) Value {
			return p.between(args[0], args[1])
		}),
		"next_occurrence(text, needle, start)": onPoints(func(c *Context, p *Points, args []Value) Value {
			return NewTuple(p.find(c.PointsOf(Operand[*Str](Plain(args[0]))), args[1], p.n, false))
		}),
		"concretized(text, what)": func(c *Context, args []Value) Value {
			return StrOfRunes(c.StrArgument(args[0]).Concrete(c, Operand[*Str](args[1]).Name()))
		},
	})
}
