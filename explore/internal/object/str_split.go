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
		if text := c.joinView(c.pointsOf(separator), s.view); text != nil {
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
func (c *Context) joinView(separator *points, parts View) *Str {
	n := c.viewLength(parts)
	part := func(i *term.Term) View { return parts.At(c, i).(*Str).View(c) }
	characters := c.forAll(n, func(i *term.Term) Value { return c.equalInts(IntOf(part(i).Len()), one) })
	gaps := c.multiply(IntOf(c.Terms.Max(c.IntTerm(c.subtract(n, one)), c.Terms.Int(0))), separator.n)
	if _, fixed := separator.n.(Int); fixed && characters == True {
		stride := c.add(separator.n, one)
		return c.textOf(c.add(n, gaps), func(i Value) Value {
			offset := c.modulo(i, stride)
			character := part(c.IntTerm(c.floorDiv(i, stride))).At(c, c.Terms.Int(0))
			return c.Choose(c.equalInts(offset, zero), character, separator.at(c.subtract(offset, one)))
		})
	}
	if !c.approximates(n) {
		return nil
	}
	content := c.someCount()
	c.state(c.Choose(c.equalInts(n, zero), c.equalInts(content, zero), c.atMost(IntOf(part(c.Terms.Int(0)).Len()), content)))
	return c.someText(c.add(content, gaps))
}

// limit reads maxsplit or count. A limit that is known and not negative keeps the exact loop short.
func (c *Context) limit(v Value) (most Value, short bool) {
	if v == nil {
		return minusOne, false
	}
	most = c.settled(c.integer(v))
	c.machineIndex(most, zero)
	n, known := most.(Int)
	return most, known && n >= 0
}

// someOccurrences approximates how often needle, which is not empty, is found, up to a limit that is not negative.
func (p *points) someOccurrences(needle *points, most Value) Value {
	c := p.c
	count := p.someCountOf(needle)
	c.state(c.atMost(c.multiply(count, needle.n), p.n), c.iff(c.less(zero, count), p.contains(needle)))
	return c.Choose(c.and(c.atMost(zero, most), c.less(most, count)), most, count)
}

func strSplit(fromLeft bool) NativeFunc {
	return onPoints(func(_ *Context, p *points, args []Value) Value { return p.split(args, fromLeft) })
}

func (p *points) split(args []Value, fromLeft bool) Value {
	c := p.c
	most, short := c.limit(args[1])
	var separator *points
	if orNone(args[0]) != None {
		separator = c.separator(args[0])
	}
	switch {
	case separator != nil && most == minusOne && p.IsConcrete() && separator.IsConcrete() && separator.n == one:
		return c.splitConcretely(p.runes, separator.runes[0])
	case short || !c.approximates(p.n):
		return nil
	case separator != nil:
		var leading Value
		if fromLeft && most == minusOne {
			found, at := p.find(separator, zero, p.n, false)
			leading = c.Choose(found, at, p.n)
		}
		return p.someParts(c.add(p.someOccurrences(separator, most), one), 0, leading)
	}
	words := c.someCount()
	c.state(c.atMost(c.multiply(Int(2), words), c.add(p.n, one)), c.iff(c.equalInts(words, zero), p.all(whitespace.of)))
	return p.someParts(words, 1, nil)
}

func strSplitLines(c *Context, p *points, args []Value) Value {
	if !c.approximates(p.n) || args[0] != nil && !isBool(args[0]) {
		return nil
	}
	lines := c.someCount()
	c.state(c.atMost(lines, p.n), c.iff(c.equalInts(lines, zero), c.equalInts(p.n, zero)))
	return p.someParts(lines, 0, nil)
}

func strCount(c *Context, p *points, args []Value) Value {
	needle := c.pointsOf(c.strArgument(args[0]))
	from, to := p.window(args[1], args[2])
	if c.Holds(c.less(to, from)) {
		return zero
	}
	p = c.pointsOf(p.between(from, to))
	n, fixed := p.n.(Int)
	switch {
	case c.Holds(c.equalInts(needle.n, zero)):
		return c.add(p.n, one)
	case c.approximates(p.n):
		return p.someOccurrences(needle, minusOne)
	case !fixed || needle.n != one:
		return c.Defer("count_occurrences", p.Str, needle.Str)
	}
	total := zero
	for i := range n {
		total = c.add(total, c.asInt(p.occursAt(needle, i)))
	}
	return total
}

func strReplace(c *Context, p *points, args []Value) Value {
	old, replacement := c.pointsOf(c.strArgument(args[0])), c.pointsOf(c.strArgument(args[1]))
	most, short := c.limit(args[2])
	switch {
	case old.n == one && replacement.n == one && most == minusOne:
		return c.textOf(p.n, func(i Value) Value { return c.Choose(p.occursAt(old, i), replacement.at(zero), p.at(i)) })
	case short || !c.approximates(p.n) || c.Holds(c.equalInts(old.n, zero)):
		return nil
	}
	count := p.someOccurrences(old, most)
	changed := c.someText(c.add(p.n, c.multiply(count, c.subtract(replacement.n, old.n))))
	if old.n == one && most == minusOne {
		c.state(c.whenever(c.pointsOf(changed).contains(old), replacement.contains(old)))
	}
	return c.Choose(c.equalInts(count, zero), p.Str, changed)
}

// justify makes a method that fills up to a width; left says how much of the gap goes before the text.
func justify(left func(c *Context, gap, width Value) Value) NativeFunc {
	return func(c *Context, args []Value) Value {
		width, fill := c.integer(args[1]), Value(Int(' '))
		c.noteSize(width)
		if args[2] != nil {
			fill = c.pointsOf(c.strArgument(args[2])).only()
		}
		return c.whenRead(args[0].(*Str), func(p *points) *Str {
			gap := c.greater(c.subtract(width, p.n), zero)
			before := left(c, gap, width)
			return c.concat(c.filler(fill, before), p.Str, c.filler(fill, c.subtract(gap, before)))
		})
	}
}

func strZeroFill(c *Context, args []Value) Value {
	width := c.integer(args[1])
	c.noteSize(width)
	return c.whenRead(args[0].(*Str), func(p *points) *Str {
		sign := c.asInt(c.known(p.has(zero, isSign)))
		zeros := c.filler(Int('0'), c.greater(c.subtract(width, p.n), zero))
		return c.concat(p.between(zero, sign), zeros, p.between(sign, p.n))
	})
}

func init() {
	StrType.define(natives{
		"join(self, iterable)":             strJoin,
		"split(self, /, sep=, maxsplit=)":  strSplit(true),
		"rsplit(self, /, sep=, maxsplit=)": strSplit(false),
		"splitlines(self, /, keepends=)":   onPoints(strSplitLines),
		"count(self, sub, start=, end=)":   onPoints(strCount),
		"replace(self, old, new, count=)":  onPoints(strReplace),
		"zfill(self, width)":               strZeroFill,
		"ljust(self, width, fillchar=)":    justify(func(*Context, Value, Value) Value { return zero }),
		"rjust(self, width, fillchar=)":    justify(func(_ *Context, gap, _ Value) Value { return gap }),
		"center(self, width, fillchar=)": justify(func(c *Context, gap, width Value) Value {
			return c.floorDiv(c.add(gap, c.modulo(width, Int(2))), Int(2))
		}),
	})
	skipping := func(test pointTest) NativeFunc {
		return onPoints(func(_ *Context, p *points, args []Value) Value { return p.skip(args[0], test) })
	}
	defineIntrinsics(natives{
		"end_of_space(text, start)": skipping(whitespace.of),
		"end_of_word(text, start)":  skipping(pointTest(whitespace.of).negated()),
		"end_of_line(text, start)":  skipping(pointTest(breaksLine.of).negated()),
		"between(text, start, stop)": onPoints(func(_ *Context, p *points, args []Value) Value {
			return p.between(args[0], args[1])
		}),
		"next_occurrence(text, needle, start)": onPoints(func(c *Context, p *points, args []Value) Value {
			return NewTuple(p.find(c.pointsOf(Plain(args[0]).(*Str)), args[1], p.n, false))
		}),
		"concretized(text, what)": func(c *Context, args []Value) Value {
			return StrOfRunes(c.strArgument(args[0]).Concrete(c, args[1].(*Str).Name()))
		},
	})
}
