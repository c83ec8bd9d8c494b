package object

import (
	"slices"
	"unicode"

	"pinaka-go/incremental/term"
)

// someCountOf is someCount for the occurrences of needle. Where it can, it gives the same number
// for the same stretch of the same text, so that count, split and replace agree.
func (p *Points) someCountOf(needle *Points) Value {
	c, t := p.c, p.c.Terms
	first, index := c.IntTerm(p.at(Zero)), t.Var("<index>", term.Int)
	if !needle.IsConcrete() || first.Op() != term.OpApply || len(first.Args()) == 0 {
		return c.SomeCount()
	}
	place := slices.Clone(first.Args())
	if last := len(place) - 1; place[last].Sort() == term.Int {
		place[last] = t.Add(place[last], index)
	}
	if c.IntTerm(p.at(IntOf(index))) != t.Apply(first.Symbol(), place...) || slices.ContainsFunc(place, isNoInt) {
		return c.SomeCount()
	}
	stretch := []Value{p.n}
	for _, operand := range first.Args() {
		stretch = append(stretch, IntOf(operand))
	}
	label := first.Symbol().Label().Join(" holds ", term.Label{Name: Quote(needle.runes)})
	return c.Approximation(label.Symbol(term.Symbol{Sort: term.Int, Arity: len(stretch), Range: term.AtLeast(0)}))(stretch...)
}

func isNoInt(t *term.Term) bool { return t.Sort() != term.Int }

// someText returns an arbitrary string of n code points.
func (c *Context) someText(n Value) *Str {
	at := c.Approximation(term.Symbol{Sort: term.Int, Arity: 1, Range: term.Between(0, unicode.MaxRune)})
	return c.TextOf(n, func(i Value) Value { return at(i) })
}

// someLongerText returns an arbitrary string of at least n code points.
func (c *Context) someLongerText(n Value) *Str { return c.someText(c.Add(n, c.SomeCount())) }

// someParts returns an arbitrary list of count slices of the string, none shorter than least.
// If leading is not nil, the first starts the string and is that long.
func (p *Points) someParts(count Value, least int64, leading Value) *List {
	c, t := p.c, p.c.Terms
	starts := c.Approximation(term.Symbol{Sort: term.Int, Arity: 1, Range: term.AtLeast(0)})
	sizes := c.Approximation(term.Symbol{Sort: term.Int, Arity: 1, Range: term.AtLeast(least)})
	if leading != nil {
		c.AssumeAll(c.EqualInts(starts(Zero), Zero), c.EqualInts(sizes(Zero), leading))
	}
	return c.listOf(Sequence{view: NewView(c.IntTerm(count), StrType, func(c *Context, i *term.Term) Value {
		size := t.Min(c.IntTerm(sizes(IntOf(i))), c.IntTerm(p.n))
		start := t.Min(c.IntTerm(starts(IntOf(i))), t.Sub(c.IntTerm(p.n), size))
		return p.between(IntOf(start), IntOf(t.Add(start, size)))
	})})
}

func init() {
	defineIntrinsics(Natives{
		"may_approximate(text)": onPoints(func(c *Context, p *Points, _ []Value) Value { return Bool(c.Approximates(p.n)) }),
		"some_count()":          func(c *Context, _ []Value) Value { return c.SomeCount() },
		"some_text()":           func(c *Context, _ []Value) Value { return c.someLongerText(Zero) },
		"some_parts(text, count, least)": onPoints(func(_ *Context, p *Points, args []Value) Value {
			return p.someParts(args[0], int64(Operand[Int](args[1])), nil)
		}),
	})
}
