package text

import (
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// The methods here check their arguments, and give a view or an approximation where they can. What takes a
// loop is in prelude/builtins/methods/str.

func strJoin(c *object.Context, args []object.Value) object.Value {
	separator := args[0].(*object.Str)
	s, ok := c.Snapshot(args[1])
	if !ok {
		return nil
	}
	if view := s.Symbolic(); view != nil && view.Uniform() == object.StrType {
		if text := joinView(c, pointsOf(c, separator), view); text != nil {
			return text
		}
	}
	items := s.Items(c)
	parts := make([]*object.Str, len(items))
	for i, item := range items {
		if parts[i], ok = object.Plain(item).(*object.Str); !ok {
			return c.Raise(object.TypeError, "sequence item %d: expected str instance, %s found", i, item.Type().Name)
		}
	}
	return joined(c, separator, parts)
}

// joinView joins any number of strings, exactly if they are characters. It is nil where it takes a path for each number.
func joinView(c *object.Context, separator *points, parts object.View) *object.Str {
	if split, ok := parts.(*splitView); ok && isSameConstant(split.separator, separator.Str) {
		return c.StrOfView(split.text.View(c))
	}
	n := c.ViewLength(parts)
	part := func(i *term.Term) object.View { return parts.At(c, i).(*object.Str).View(c) }
	characters := c.ForAll(n, func(i *term.Term) object.Value { return c.EqualInts(object.IntOf(part(i).Len()), object.One) })
	gaps := c.Multiply(object.IntOf(c.Terms.Max(c.IntTerm(c.Subtract(n, object.One)), c.Terms.Int(0))), separator.n)
	if _, fixed := separator.n.(object.Int); fixed && characters == object.True {
		stride := c.Add(separator.n, object.One)
		return c.TextOf(c.Add(n, gaps), func(i object.Value) object.Value {
			offset := c.Modulo(i, stride)
			character := part(c.IntTerm(c.FloorDiv(i, stride))).At(c, c.Terms.Int(0))
			return c.Choose(c.EqualInts(offset, object.Zero), character, separator.at(c.Subtract(offset, object.One)))
		})
	}
	if !c.Approximates(n) {
		return nil
	}
	content := c.SomeCount()
	c.AssumeAll(c.Choose(c.EqualInts(n, object.Zero), c.EqualInts(content, object.Zero), c.AtMost(object.IntOf(part(c.Terms.Int(0)).Len()), content)))
	return c.StrOfView(&joinedView{someText(c, c.Add(content, gaps)).View(c), parts, separator.Str})
}

// limitArgument reads maxsplit or count. A limit that is known and not negative keeps the exact loop short.
func limitArgument(c *object.Context, v object.Value) (most object.Value, short bool) {
	if v == nil {
		return object.MinusOne, false
	}
	most = c.Settled(c.Integer(v))
	c.MachineIndex(most, object.Zero)
	n, known := most.(object.Int)
	return most, known && n >= 0
}

// someOccurrences approximates how often needle, which is not empty, is found, up to a limit that is not negative.
func (p *points) someOccurrences(needle *points, most object.Value) object.Value {
	c := p.c
	count := p.someFunctionOf(" holds ", needle, 0)()
	c.AssumeAll(c.AtMost(c.Multiply(count, needle.n), p.n), c.Iff(c.Less(object.Zero, count), p.contains(needle)))
	return c.Choose(c.And(c.AtMost(object.Zero, most), c.Less(most, count)), most, count)
}

func strSplit(fromLeft bool) object.NativeFunc {
	return func(c *object.Context, args []object.Value) object.Value {
		text := args[0].(*object.Str)
		if args[2] == nil {
			if parts := splitAroundNumerals(c, text, args[1]); parts != nil {
				return parts
			}
		}
		return pointsOf(c, text).split(args[1:], fromLeft)
	}
}

func (p *points) split(args []object.Value, fromLeft bool) object.Value {
	c := p.c
	most, short := limitArgument(c, args[1])
	var separator *points
	if object.OrNone(args[0]) != object.None {
		separator = separatorArgument(c, args[0])
	}
	switch {
	case separator != nil && most == object.MinusOne && p.IsConcrete() && separator.IsConcrete() && separator.n == object.One:
		return splitConcretely(c, p.Runes(), separator.Runes()[0])
	case short && separator != nil && !p.IsConcrete() && most.(object.Int) <= fewSplits:
		return p.splitFew(separator, int(most.(object.Int)), fromLeft)
	case short || !c.Approximates(p.n):
		return nil
	case separator != nil:
		if parts := p.joinedParts(separator); parts != nil && most == object.MinusOne {
			return c.ListOfView(parts)
		}
		if most == object.MinusOne && separator.n == object.One {
			fields := p.someFields(c.Add(p.someOccurrences(separator, most), object.One), separator)
			return c.ListOfView(&splitView{c.ViewOf(fields), p.Str, separator.Str})
		}
		var leading object.Value
		if fromLeft && most == object.MinusOne {
			found, at := p.find(separator, object.Zero, p.n, false)
			leading = c.Choose(found, at, p.n)
		}
		parts := c.ViewOf(p.someParts(c.Add(p.someOccurrences(separator, most), object.One), 0, leading))
		if most == object.MinusOne {
			assumeOfParts(c, parts, func(part *points) object.Value { return c.Not(part.contains(separator)) })
		}
		return c.ListOfView(&splitView{parts, p.Str, separator.Str})
	}
	words := c.SomeCount()
	c.AssumeAll(c.AtMost(c.Multiply(object.Int(2), words), c.Add(p.n, object.One)), c.Iff(c.EqualInts(words, object.Zero), p.all(whitespace.of)))
	parts := p.someParts(words, 1, nil)
	if most == object.MinusOne {
		assumeOfParts(c, c.ViewOf(parts), func(part *points) object.Value { return part.all(pointTest(whitespace.of).negated()) })
	}
	return parts
}

// fewSplits is the greatest limit for which a split is written out, so that a proof meets no loop.
const fewSplits = 8

func (p *points) splitFew(separator *points, most int, fromLeft bool) *object.List {
	c, from, to := p.c, object.Zero, p.n
	var parts []object.Value
	for range most {
		found, at := p.find(separator, from, to, !fromLeft)
		if !c.Holds(found) {
			break
		}
		if after := c.Add(at, separator.n); fromLeft {
			parts, from = append(parts, p.between(from, at)), after
		} else {
			parts, to = append(parts, p.between(after, to)), at
		}
	}
	if parts = append(parts, p.between(from, to)); !fromLeft {
		slices.Reverse(parts)
	}
	return c.NewList(parts...)
}

// splitConcretely is split, and rsplit alike, at every occurrence of one character.
func splitConcretely(c *object.Context, text []rune, separator rune) *object.List {
	parts := make([]object.Value, 0, 8)
	for at := slices.Index(text, separator); at >= 0; at = slices.Index(text, separator) {
		parts, text = append(parts, object.StrOfRunes(text[:at:at])), text[at+1:]
	}
	return c.NewList(append(parts, object.StrOfRunes(text))...)
}

func strSplitLines(c *object.Context, p *points, args []object.Value) object.Value {
	if !c.Approximates(p.n) || args[0] != nil && !object.IsBool(args[0]) {
		return nil
	}
	lines := c.SomeCount()
	c.AssumeAll(c.AtMost(lines, p.n), c.Iff(c.EqualInts(lines, object.Zero), c.EqualInts(p.n, object.Zero)))
	parts := p.someParts(lines, 0, nil)
	if args[0] == nil || args[0] == object.False {
		assumeOfParts(c, c.ViewOf(parts), func(part *points) object.Value { return part.all(pointTest(breaksLine.of).negated()) })
	}
	return parts
}

func strCount(c *object.Context, p *points, args []object.Value) object.Value {
	needle := pointsOf(c, c.StrArgument(args[0]))
	from, to := p.window(args[1], args[2])
	if c.Holds(c.Less(to, from)) {
		return object.Zero
	}
	p = pointsOf(c, p.between(from, to))
	n, fixed := p.n.(object.Int)
	switch {
	case c.Holds(c.EqualInts(needle.n, object.Zero)):
		return c.Add(p.n, object.One)
	case c.Approximates(p.n):
		return p.someOccurrences(needle, object.MinusOne)
	case !fixed || needle.n != object.One:
		return c.Defer("count_occurrences", p.Str, needle.Str)
	}
	total := object.Zero
	for i := range n {
		total = c.Add(total, c.AsInt(p.occursAt(needle, i)))
	}
	return total
}

func strReplace(c *object.Context, p *points, args []object.Value) object.Value {
	old, replacement := pointsOf(c, c.StrArgument(args[0])), pointsOf(c, c.StrArgument(args[1]))
	most, short := limitArgument(c, args[2])
	switch {
	case old.n == object.One && replacement.n == object.One && most == object.MinusOne:
		return c.TextOf(p.n, func(i object.Value) object.Value {
			return c.Choose(p.occursAt(old, i), replacement.at(object.Zero), p.at(i))
		})
	case short || !c.Approximates(p.n) || c.Holds(c.EqualInts(old.n, object.Zero)):
		return nil
	}
	count := p.someOccurrences(old, most)
	changed := someText(c, c.Add(p.n, c.Multiply(count, c.Subtract(replacement.n, old.n))))
	if old.n == object.One && most == object.MinusOne {
		c.AssumeAll(c.Whenever(pointsOf(c, changed).contains(old), replacement.contains(old)))
	}
	return c.Choose(c.EqualInts(count, object.Zero), p.Str, changed)
}

// justify makes a method that fills up to a width; left says how much of the gap goes before the text.
func justify(left func(c *object.Context, gap, width object.Value) object.Value) object.NativeFunc {
	return func(c *object.Context, args []object.Value) object.Value {
		width, fill := c.Integer(args[1]), object.Value(object.Int(' '))
		c.NoteSize(width)
		if args[2] != nil {
			fill = pointsOf(c, c.StrArgument(args[2])).only()
		}
		return whenRead(c, args[0].(*object.Str), func(p *points) *object.Str {
			gap := c.Greater(c.Subtract(width, p.n), object.Zero)
			before := left(c, gap, width)
			return c.Concat(filler(c, fill, before), p.Str, filler(c, fill, c.Subtract(gap, before)))
		})
	}
}

func strZeroFill(c *object.Context, args []object.Value) object.Value {
	width := c.Integer(args[1])
	c.NoteSize(width)
	return whenRead(c, args[0].(*object.Str), func(p *points) *object.Str {
		sign := c.AsInt(c.Known(p.has(object.Zero, isSign)))
		zeros := filler(c, object.Int('0'), c.Greater(c.Subtract(width, p.n), object.Zero))
		return c.Concat(p.between(object.Zero, sign), zeros, p.between(sign, p.n))
	})
}

func installSplitting(r *object.Registry) {
	r.Methods(object.StrType, object.Natives{
		"join(self, iterable)":             strJoin,
		"split(self, /, sep=, maxsplit=)":  strSplit(true),
		"rsplit(self, /, sep=, maxsplit=)": strSplit(false),
		"splitlines(self, /, keepends=)":   onPoints(strSplitLines),
		"count(self, sub, start=, end=)":   onPoints(strCount),
		"replace(self, old, new, count=)":  onPoints(strReplace),
		"zfill(self, width)":               strZeroFill,
		"ljust(self, width, fillchar=)":    justify(func(*object.Context, object.Value, object.Value) object.Value { return object.Zero }),
		"rjust(self, width, fillchar=)":    justify(func(_ *object.Context, gap, _ object.Value) object.Value { return gap }),
		"center(self, width, fillchar=)": justify(func(c *object.Context, gap, width object.Value) object.Value {
			return c.FloorDiv(c.Add(gap, c.Modulo(width, object.Int(2))), object.Int(2))
		}),
	})
	skipping := func(test pointTest) object.NativeFunc {
		return onPoints(func(_ *object.Context, p *points, args []object.Value) object.Value { return p.skip(args[0], test) })
	}
	r.Intrinsics(object.Natives{
		"end_of_space(text, start)": skipping(whitespace.of),
		"end_of_word(text, start)":  skipping(pointTest(whitespace.of).negated()),
		"end_of_line(text, start)":  skipping(pointTest(breaksLine.of).negated()),
		"between(text, start, stop)": onPoints(func(_ *object.Context, p *points, args []object.Value) object.Value {
			return p.between(args[0], args[1])
		}),
		"next_occurrence(text, needle, start)": onPoints(func(c *object.Context, p *points, args []object.Value) object.Value {
			return object.NewTuple(p.find(pointsOf(c, object.Operand[*object.Str](object.Plain(args[0]))), args[1], p.n, false))
		}),
		"concretized(text, what)": func(c *object.Context, args []object.Value) object.Value {
			return object.StrOfRunes(c.StrArgument(args[0]).Concrete(c, object.Operand[*object.Str](args[1]).Name()))
		},
	})
}
