package text

import "pinaka-go/explore/internal/object"

// casing is a case mapping, which turns a code point into one, two or three.
type casing [3]trait

// recased is the code points that a casing gives for one, padded with 0.
type recased [3]object.Value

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

func (k casing) of(c *object.Context, point object.Value) recased {
	return recased{k[0].of(c, point), k[1].of(c, point), k[2].of(c, point)}
}

func either(c *object.Context, cond object.Value, yes, no recased) recased {
	return recased{c.Choose(cond, yes[0], no[0]), c.Choose(cond, yes[1], no[1]), c.Choose(cond, yes[2], no[2])}
}

// A caseRule says what the code point at an index becomes; lower gives its small form.
type caseRule func(p *points, i object.Value, lower func(i object.Value) recased) recased

func always(k casing) caseRule {
	return func(p *points, i object.Value, _ func(object.Value) recased) recased { return k.of(p.c, p.at(i)) }
}

func lowerRule(_ *points, i object.Value, lower func(object.Value) recased) recased { return lower(i) }

func capitalizeRule(p *points, i object.Value, lower func(object.Value) recased) recased {
	return either(p.c, p.c.EqualInts(i, object.Zero), toTitle.of(p.c, p.at(i)), lower(i))
}

func titleRule(p *points, i object.Value, lower func(object.Value) recased) recased {
	return either(p.c, p.followsCased(i), lower(i), toTitle.of(p.c, p.at(i)))
}

func swapRule(p *points, i object.Value, lower func(object.Value) recased) recased {
	c, point := p.c, p.at(i)
	otherwise := either(c, lowercase.of(c, point), toUpper.of(c, point), recased{point, object.Zero, object.Zero})
	return either(c, uppercase.of(c, point), lower(i), otherwise)
}

func (p *points) followsCased(i object.Value) object.Value {
	return p.c.And(p.c.Less(object.Zero, i), isCased(p.c, p.at(p.c.Subtract(i, object.One))))
}

// lowerInContext is the small form of a code point: sigma has another at the end of a word.
func (p *points) lowerInContext(i object.Value) recased {
	c := p.c
	small, final := toLower.of(c, p.at(i)), isSigma(c, p.at(i))
	if final != object.False {
		final = c.And(final, p.followsCased(p.skipBack(i, caseIgnorable.of)))
		final = c.And(final, c.Not(p.has(p.skip(c.Add(i, object.One), caseIgnorable.of), isCased)))
	}
	small[0] = c.Choose(final, object.Int('ς'), small[0])
	return small
}

// recase applies a rule. Text in which each code point maps to one, whatever its neighbours, gives
// a view; only the rest takes a path for each length.
func (p *points) recase(rule caseRule, lowers bool) *object.Str {
	c := p.c
	alone := func(i object.Value) recased {
		return rule(p, i, func(i object.Value) recased { return toLower.of(c, p.at(i)) })
	}
	regular := c.EveryIndex(p.n, func(i object.Value) object.Value {
		return c.And(c.EqualInts(alone(i)[1], object.Zero), c.Not(c.And(object.Bool(lowers), isSigma(c, p.at(i)))))
	})
	// A fork on one character would double the paths at each turn of a loop over a string.
	isRough := c.Approximations.Rough && c.Approximates(p.n)
	if p.n == object.One && c.Known(regular) == object.True || p.n != object.One && !isRough && c.Holds(regular) {
		return c.TextOf(p.n, func(i object.Value) object.Value { return alone(i)[0] })
	}
	if c.Approximates(p.n) {
		growth := c.SomeCount()
		c.AssumeAll(c.AtMost(growth, c.Multiply(object.Int(2), p.n)))
		return someText(c, c.Add(p.n, growth))
	}
	parts := make([]*object.Str, c.Count(p.n))
	for i := range parts {
		mapped := rule(p, object.Int(i), p.lowerInContext)
		size := c.Choose(c.EqualInts(mapped[1], object.Zero), object.One, c.Choose(c.EqualInts(mapped[2], object.Zero), object.Int(2), object.Int(3)))
		parts[i] = c.StrOfPart(mapped[:], object.Zero, size)
	}
	return c.Concat(parts...)
}

func (p *points) isTitle() object.Value {
	c := p.c
	return c.And(p.any(isCapital), c.EveryIndex(p.n, func(i object.Value) object.Value {
		inWord := p.followsCased(i)
		return c.And(c.Whenever(isCapital(c, p.at(i)), c.Not(inWord)), c.Whenever(lowercase.of(c, p.at(i)), inWord))
	}))
}

func (p *points) isIdentifier() object.Value {
	return p.c.And(p.has(object.Zero, startsName.of), p.all(continuesName.of))
}

func installCase(r *object.Registry) {
	recase := func(rule caseRule, lowers bool) object.NativeFunc {
		return onPoints(func(_ *object.Context, p *points, _ []object.Value) object.Value { return p.recase(rule, lowers) })
	}
	madeOf := func(test pointTest) object.NativeFunc {
		return onPoints(func(c *object.Context, p *points, _ []object.Value) object.Value {
			return c.And(p.has(object.Zero, test), p.all(test))
		})
	}
	onlyCase := func(wanted, other trait) object.NativeFunc {
		return onPoints(func(c *object.Context, p *points, _ []object.Value) object.Value {
			return c.And(p.any(wanted.of), c.Not(p.any(anyOf(other.of, titlecase.of))))
		})
	}
	r.Methods(object.StrType, object.Natives{
		"lower(self)": recase(lowerRule, true), "upper(self)": recase(always(toUpper), false),
		"title(self)": recase(titleRule, true), "capitalize(self)": recase(capitalizeRule, true),
		"swapcase(self)": recase(swapRule, true), "casefold(self)": recase(always(toFolded), false),

		"isalpha(self)": madeOf(alphabetic.of), "isalnum(self)": madeOf(isAlphanumeric),
		"isdecimal(self)": madeOf(decimal.of), "isdigit(self)": madeOf(digitLike.of),
		"isnumeric(self)": madeOf(numeric.of), "isspace(self)": madeOf(whitespace.of),
		"islower(self)": onlyCase(lowercase, uppercase), "isupper(self)": onlyCase(uppercase, lowercase),

		"isidentifier(self)": onPoints(func(_ *object.Context, p *points, _ []object.Value) object.Value { return p.isIdentifier() }),
		"istitle(self)":      onPoints(func(_ *object.Context, p *points, _ []object.Value) object.Value { return p.isTitle() }),
		"isascii(self)":      onPoints(func(_ *object.Context, p *points, _ []object.Value) object.Value { return p.all(isASCII) }),
		"isprintable(self)":  onPoints(func(_ *object.Context, p *points, _ []object.Value) object.Value { return p.all(printable.of) }),
	})
}

var isAlphanumeric = anyOf(alphabetic.of, numeric.of)
