package object

import (
	"unicode"

	"pinaka-go/incremental/term"
)

// What split, replace and the like give for text of any length is no term, and following them
// exactly takes a path for each length. So a search may first take summaries: arbitrary results, held
// only by facts that are true of the real one. If nothing can fail even so, that is a proof for every
// length. Otherwise the search starts again without them; see Context.Summaries.

// Summaries says whether operations may be summarised, and whether any was.
type Summaries struct {
	Allowed, Used bool
	// Coarse also forgets what sorting does, for a proof that may not need it.
	Coarse bool
}

// summarises reports whether to summarise an operation whose work grows with n.
func (c *Context) summarises(n Value) bool {
	const short = 3
	symbolic, ok := n.(SymInt)
	return ok && c.Summaries.Allowed && !c.Bounds(symbolic.Term).AllAtMost(term.N(short))
}

// summary returns an arbitrary function of so many ints.
func (c *Context) summary(symbol term.Symbol) func(args ...Value) Value {
	c.Summaries.Used = true
	declared := c.Arbitrary(symbol, "a summary of an operation on text")
	return func(args ...Value) Value {
		terms := make([]*term.Term, len(args))
		for i, arg := range args {
			terms[i] = c.IntTerm(arg)
		}
		return ScalarOf(c.Terms.Apply(declared, terms...))
	}
}

// someCount returns an arbitrary int that is not negative.
func (c *Context) someCount() Value {
	return c.summary(term.Symbol{Sort: term.Int, Range: term.AtLeast(0)})()
}

// someText returns an arbitrary string of n code points.
func (c *Context) someText(n Value) *Str {
	at := c.summary(term.Symbol{Sort: term.Int, Arity: 1, Range: term.Between(0, unicode.MaxRune)})
	return c.textOf(n, func(i Value) Value { return at(i) })
}

// someLongerText returns an arbitrary string of at least n code points.
func (c *Context) someLongerText(n Value) *Str { return c.someText(c.add(n, c.someCount())) }

// someParts returns an arbitrary list of count slices of the string, none shorter than least.
func (p *points) someParts(count Value, least int64) *List {
	c, t := p.c, p.c.Terms
	starts := c.summary(term.Symbol{Sort: term.Int, Arity: 1, Range: term.AtLeast(0)})
	sizes := c.summary(term.Symbol{Sort: term.Int, Arity: 1, Range: term.AtLeast(least)})
	return c.listOf(Sequence{view: NewView(c.IntTerm(count), StrType, func(c *Context, i *term.Term) Value {
		size := t.Min(c.IntTerm(sizes(IntOf(i))), c.IntTerm(p.n))
		start := t.Min(c.IntTerm(starts(IntOf(i))), t.Sub(c.IntTerm(p.n), size))
		return p.between(IntOf(start), IntOf(t.Add(start, size)))
	})})
}

// state adds facts about a summary to the path.
func (c *Context) state(facts ...Value) {
	for _, fact := range facts {
		c.Assume(c.BoolTerm(fact))
	}
}

// whenever is "cond implies fact".
func (c *Context) whenever(cond, fact Value) Value { return c.or(c.not(cond), fact) }

func (c *Context) iff(a, b Value) Value { return BoolOf(c.Terms.Eq(c.BoolTerm(a), c.BoolTerm(b))) }

func init() {
	defineIntrinsics(natives{
		"may_summarise(text)": onPoints(func(c *Context, p *points, _ []Value) Value { return Bool(c.summarises(p.n)) }),
		"some_count()":        func(c *Context, _ []Value) Value { return c.someCount() },
		"some_text()":         func(c *Context, _ []Value) Value { return c.someLongerText(zero) },
		"some_parts(text, count, least)": onPoints(func(_ *Context, p *points, args []Value) Value {
			return p.someParts(args[0], int64(args[1].(Int)))
		}),
	})
}
