package text

import (
	"slices"
	"unicode"

	"pinaka-go/explore/internal/literal"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// This file makes the arbitrary results that stand for exact ones where those would take a path for
// each length; see object.Approximations.

// someFunctionOf returns an arbitrary function of so many ints, which is never negative. Where it can, it gives
// the same one for the same relation, needle and stretch of text, so that count, split and replace agree.
func (p *points) someFunctionOf(relation string, needle *points, arity int) func(args ...object.Value) object.Value {
	c, t := p.c, p.c.Terms
	symbol := term.Symbol{Sort: term.Int, Arity: arity, Range: term.AtLeast(0)}
	first, index := c.IntTerm(p.at(object.Zero)), t.Var("<index>", term.Int)
	if !needle.IsConcrete() || first.Op() != term.OpApply || len(first.Args()) == 0 {
		return c.Approximation(symbol)
	}
	place := slices.Clone(first.Args())
	if last := len(place) - 1; place[last].Sort() == term.Int {
		place[last] = t.Add(place[last], index)
	}
	if c.IntTerm(p.at(object.IntOf(index))) != t.Apply(first.Symbol(), place...) || slices.ContainsFunc(place, isNoInt) {
		return c.Approximation(symbol)
	}
	stretch := []object.Value{p.n}
	for _, operand := range first.Args() {
		stretch = append(stretch, object.IntOf(operand))
	}
	symbol.Arity += len(stretch)
	function := c.Approximation(first.Symbol().Label().Join(relation, term.Label{Name: literal.Quote(needle.Runes())}).Symbol(symbol))
	return func(args ...object.Value) object.Value { return function(slices.Concat(stretch, args)...) }
}

func isNoInt(t *term.Term) bool { return t.Sort() != term.Int }

// someText returns an arbitrary string of n code points.
func someText(c *object.Context, n object.Value) *object.Str {
	at := c.Approximation(term.Symbol{Sort: term.Int, Arity: 1, Range: term.Between(0, unicode.MaxRune)})
	return c.TextOf(n, func(i object.Value) object.Value { return at(i) })
}

// someLongerText returns an arbitrary string of at least n code points.
func someLongerText(c *object.Context, n object.Value) *object.Str {
	return someText(c, c.Add(n, c.SomeCount()))
}

// someParts returns an arbitrary list of count slices of the string, none shorter than least.
// If leading is not nil, the first starts the string and is that long.
func (p *points) someParts(count object.Value, least int64, leading object.Value) *object.List {
	c, t := p.c, p.c.Terms
	starts := c.Approximation(term.Symbol{Sort: term.Int, Arity: 1, Range: term.AtLeast(0)})
	sizes := c.Approximation(term.Symbol{Sort: term.Int, Arity: 1, Range: term.AtLeast(least)})
	if leading != nil {
		c.AssumeAll(c.EqualInts(starts(object.Zero), object.Zero), c.EqualInts(sizes(object.Zero), leading))
	}
	return c.ListOfView(object.NewView(c.IntTerm(count), object.StrType, func(c *object.Context, i *term.Term) object.Value {
		size := t.Min(c.IntTerm(sizes(object.IntOf(i))), c.IntTerm(p.n))
		start := t.Min(c.IntTerm(starts(object.IntOf(i))), t.Sub(c.IntTerm(p.n), size))
		return p.between(object.IntOf(start), object.IntOf(t.Add(start, size)))
	}))
}

// someFields returns an arbitrary list of count slices, each of which runs from the start or from a separator
// up to the next, or to the end. The separator is one character, and the first slice starts the string.
func (p *points) someFields(count object.Value, separator *points) *object.List {
	c, t := p.c, p.c.Terms
	starts, inField := p.someFunctionOf(" resumes after ", separator, 1), separator.member().negated()
	alphabet := p.letters(inField)
	return c.ListOfView(object.NewView(c.IntTerm(count), object.StrType, func(c *object.Context, i *term.Term) object.Value {
		start := starts(object.IntOf(i))
		follows := c.And(c.And(c.Less(object.Zero, start), c.AtMost(start, p.n)), c.Not(inField(c, p.at(c.Subtract(start, object.One)))))
		start = object.IntOf(t.Ite(t.And(t.Gt(i, t.Int(0)), c.BoolTerm(follows)), c.IntTerm(start), t.Int(0)))
		return p.between(start, p.skip(start, inField)).Over(alphabet)
	}))
}

func installApproximations(r *object.Registry) {
	r.Intrinsics(object.Natives{
		"may_approximate(text)": onPoints(func(c *object.Context, p *points, _ []object.Value) object.Value {
			return object.Bool(c.Approximates(p.n))
		}),
		"is_rough()": func(c *object.Context, _ []object.Value) object.Value { return object.Bool(c.Approximations.Rough) },
		"is_lazy_text(text)": func(_ *object.Context, args []object.Value) object.Value {
			return object.Bool(object.Operand[*object.Str](args[0]).IsLazy())
		},
		"is_known_text(text)": onPoints(func(_ *object.Context, p *points, _ []object.Value) object.Value {
			return object.Bool(p.IsConcrete())
		}),
		"promise(fact)": func(c *object.Context, args []object.Value) object.Value {
			c.AssumeAll(args[0])
			return object.None
		},
		"some_count()": func(c *object.Context, _ []object.Value) object.Value { return c.SomeCount() },
		"some_text()":  func(c *object.Context, _ []object.Value) object.Value { return someLongerText(c, object.Zero) },
		"some_parts(text, count, least)": onPoints(func(_ *object.Context, p *points, args []object.Value) object.Value {
			return p.someParts(args[0], int64(object.Operand[object.Int](args[1])), nil)
		}),
	})
}
