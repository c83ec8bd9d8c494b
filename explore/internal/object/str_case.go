package object

// casing is a case mapping, which turns a code point into one, two or three.
type casing [3]trait

// recased is what a casing gives. The places that it does not need hold 0.
type recased [3]Value

func newCasing(method string) casing {
	return casing{newTrait(method), newTrait(method + "1"), newTrait(method + "2")}
}

var (
	toLower  = newCasing("lower")
	toUpper  = newCasing("upper")
	toTitle  = newCasing("title")
	toFolded = newCasing("casefold")

	isCapital = anyOf(uppercase.of, titlecase.of)
	isCased   = anyOf(lowercase.of, isCapital)
	isSigma   = among("Σ")
)

func (k casing) of(c *Context, point Value) recased {
	return recased{k[0].of(c, point), k[1].of(c, point), k[2].of(c, point)}
}

func (c *Context) either(cond Value, yes, no recased) recased {
	return recased{c.Choose(cond, yes[0], no[0]), c.Choose(cond, yes[1], no[1]), c.Choose(cond, yes[2], no[2])}
}

// A caseRule says what the code point at an index becomes; lower gives its small form.
type caseRule func(p *Points, i Value, lower func(i Value) recased) recased

func always(k casing) caseRule {
	return func(p *Points, i Value, _ func(Value) recased) recased { return k.of(p.c, p.at(i)) }
}

func lowerRule(_ *Points, i Value, lower func(Value) recased) recased { return lower(i) }

func capitalizeRule(p *Points, i Value, lower func(Value) recased) recased {
	return p.c.either(p.c.EqualInts(i, Zero), toTitle.of(p.c, p.at(i)), lower(i))
}

func titleRule(p *Points, i Value, lower func(Value) recased) recased {
	return p.c.either(p.followsCased(i), lower(i), toTitle.of(p.c, p.at(i)))
}

func swapRule(p *Points, i Value, lower func(Value) recased) recased {
	c, point := p.c, p.at(i)
	otherwise := c.either(lowercase.of(c, point), toUpper.of(c, point), recased{point, Zero, Zero})
	return c.either(uppercase.of(c, point), lower(i), otherwise)
}

func (p *Points) followsCased(i Value) Value {
	return p.c.And(p.c.Less(Zero, i), isCased(p.c, p.at(p.c.Subtract(i, One))))
}

// lowerInContext is the small form of a code point: sigma has another at the end of a word.
func (p *Points) lowerInContext(i Value) recased {
	c := p.c
	small, final := toLower.of(c, p.at(i)), isSigma(c, p.at(i))
	if final != False {
		final = c.And(final, p.followsCased(p.skipBack(i, caseIgnorable.of)))
		final = c.And(final, c.Not(p.has(p.skip(c.Add(i, One), caseIgnorable.of), isCased)))
	}
	small[0] = c.Choose(final, Int('ς'), small[0])
	return small
}

// recase applies a rule. Text in which each code point maps to one, whatever its neighbours, gives
// a view; only the rest takes a path for each length.
func (p *Points) recase(rule caseRule, lowers bool) *Str {
	c := p.c
	alone := func(i Value) recased {
		return rule(p, i, func(i Value) recased { return toLower.of(c, p.at(i)) })
	}
	regular := c.EveryIndex(p.n, func(i Value) Value {
		return c.And(c.EqualInts(alone(i)[1], Zero), c.Not(c.And(Bool(lowers), isSigma(c, p.at(i)))))
	})
	// A fork on one character would double the paths at each turn of a loop over a string.
	if p.n == One && c.Known(regular) == True || p.n != One && c.Holds(regular) {
		return c.TextOf(p.n, func(i Value) Value { return alone(i)[0] })
	}
	if c.Approximates(p.n) {
		growth := c.SomeCount()
		c.AssumeAll(c.AtMost(growth, c.Multiply(Int(2), p.n)))
		return c.someText(c.Add(p.n, growth))
	}
	parts := make([]*Str, c.Count(p.n))
	for i := range parts {
		mapped := rule(p, Int(i), p.lowerInContext)
		size := c.Choose(c.EqualInts(mapped[1], Zero), One, c.Choose(c.EqualInts(mapped[2], Zero), Int(2), Int(3)))
		parts[i] = c.strOfView(c.sliceView(c.ViewOfItems(mapped[:]), c.spanOf(Zero, size)))
	}
	return c.Concat(parts...)
}

func (p *Points) isTitle() Value {
	c := p.c
	return c.And(p.any(isCapital), c.EveryIndex(p.n, func(i Value) Value {
		inWord := p.followsCased(i)
		return c.And(c.Whenever(isCapital(c, p.at(i)), c.Not(inWord)), c.Whenever(lowercase.of(c, p.at(i)), inWord))
	}))
}

func (p *Points) isIdentifier() Value {
	return p.c.And(p.has(Zero, startsName.of), p.all(continuesName.of))
}

func init() {
	recase := func(rule caseRule, lowers bool) NativeFunc {
		return onPoints(func(_ *Context, p *Points, _ []Value) Value { return p.recase(rule, lowers) })
	}
	madeOf := func(test pointTest) NativeFunc {
		return onPoints(func(c *Context, p *Points, _ []Value) Value { return c.And(p.has(Zero, test), p.all(test)) })
	}
	onlyCase := func(wanted, other trait) NativeFunc {
		return onPoints(func(c *Context, p *Points, _ []Value) Value {
			return c.And(p.any(wanted.of), c.Not(p.any(anyOf(other.of, titlecase.of))))
		})
	}
	StrType.define(Natives{
		"lower(self)": recase(lowerRule, true), "upper(self)": recase(always(toUpper), false),
		"title(self)": recase(titleRule, true), "capitalize(self)": recase(capitalizeRule, true),
		"swapcase(self)": recase(swapRule, true), "casefold(self)": recase(always(toFolded), false),

		"isalpha(self)": madeOf(alphabetic.of), "isalnum(self)": madeOf(isAlphanumeric),
		"isdecimal(self)": madeOf(decimal.of), "isdigit(self)": madeOf(digitLike.of),
		"isnumeric(self)": madeOf(numeric.of), "isspace(self)": madeOf(whitespace.of),
		"islower(self)": onlyCase(lowercase, uppercase), "isupper(self)": onlyCase(uppercase, lowercase),

		"isidentifier(self)": onPoints(func(_ *Context, p *Points, _ []Value) Value { return p.isIdentifier() }),
		"istitle(self)":      onPoints(func(_ *Context, p *Points, _ []Value) Value { return p.isTitle() }),
		"isascii(self)":      onPoints(func(_ *Context, p *Points, _ []Value) Value { return p.all(isASCII) }),
		"isprintable(self)":  onPoints(func(_ *Context, p *Points, _ []Value) Value { return p.all(printable.of) }),
	})
}

var isAlphanumeric = anyOf(alphabetic.of, numeric.of)
