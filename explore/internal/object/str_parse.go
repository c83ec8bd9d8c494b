package object

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"pinaka-go/incremental/term"
)

// The value of a numeral takes a path for each length, unless it is approximated.

var (
	isSign       = among("+-")
	isUnderscore = among("_")
)

// numeral returns the text without the space around it, which does not include ASCII's four separators.
func (c *Context) numeral(s *Str) *Points {
	p := c.PointsOf(s)
	isSpace := pointTest(func(c *Context, point Value) Value {
		return c.And(whitespace.of(c, point), c.Not(inRange(0x1C, 0x1F)(c, point)))
	})
	if c.Known(c.Or(isSpace(c, p.at(Zero)), isSpace(c, p.at(c.Subtract(p.n, One))))) == False {
		return p
	}
	return c.PointsOf(p.stripped(isSpace, true, true))
}

// after returns what follows a leading code point that passes the test, or else everything.
func (p *Points) after(test pointTest) *Points {
	return p.c.PointsOf(p.between(p.c.AsInt(p.c.Known(p.has(Zero, test))), p.n))
}

// digitValue is what a digit or a letter counts for.
func (c *Context) digitValue(point Value, base int) Value {
	value := c.Subtract(point, zeroOfDigit.of(c, point))
	if symbolic, ok := value.(SymInt); ok { // the solver need not learn the table to know the range
		value = IntOf(c.Terms.Max(c.Terms.Int(0), c.Terms.Min(symbolic.Term, c.Terms.Int(9))))
	}
	if base <= 10 {
		return value
	}
	value = c.Choose(inRange('a', 'z')(c, point), c.Subtract(point, Int('a'-10)), value)
	return c.Choose(inRange('A', 'Z')(c, point), c.Subtract(point, Int('A'-10)), value)
}

func digitOfBase(base int) pointTest {
	switch {
	case base < 10:
		return func(c *Context, point Value) Value {
			return c.And(decimal.of(c, point), c.Less(c.digitValue(point, base), Int(base)))
		}
	case base == 10:
		return decimal.of
	}
	return anyOf(decimal.of, inRange('a', 'a'+rune(base)-11), inRange('A', 'A'+rune(base)-11))
}

// underscoresFit reports whether each underscore stands between two digits.
func (p *Points) underscoresFit(isDigit pointTest) Value {
	c := p.c
	return c.EveryIndex(p.n, func(i Value) Value {
		underscore := isUnderscore(c, p.at(i))
		if underscore == False {
			return True
		}
		flanked := c.And(c.And(c.Less(Zero, i), isDigit(c, p.at(c.Subtract(i, One)))), p.has(c.Add(i, One), isDigit))
		return c.Whenever(underscore, flanked)
	})
}

func (c *Context) isZeroDigit(point Value) Value {
	return c.And(decimal.of(c, point), c.EqualInts(c.digitValue(point, 10), Zero))
}

// withoutPrefix removes 0b, 0o or 0x if the base admits it, and returns the base that is meant.
func (p *Points) withoutPrefix(base int) (*Points, int) {
	c := p.c
	for i, prefixed := range []int{2, 8, 16} {
		if (base == 0 || base == prefixed) && c.Holds(c.And(p.has(One, among("bBoOxX"[2*i:2*i+2])), c.isZeroDigit(p.at(Zero)))) {
			return c.PointsOf(p.between(Int(2), p.n)).after(isUnderscore), prefixed
		}
	}
	return p, base
}

func (c *Context) rejectNumeral(opening string, quoted *Str) {
	c.RaiseWith(ValueError, c.OfFunction(c.Concat(NewStr(opening), quoted)))
}

func (c *Context) rejectInt(s *Str, base int) {
	const longestQuote = 200
	c.rejectNumeral("invalid literal for int() with base "+strconv.Itoa(base)+": ", c.whenRead(c.plainRepr(s, 0), func(p *Points) *Str {
		return p.between(Zero, p.c.Lesser(p.n, Int(longestQuote)))
	}))
}

// parseInt is int(s, base), for a base that is valid.
func (c *Context) parseInt(s *Str, asked int) Value {
	if n, ok := s.writtenNumber().(SymInt); ok && asked == 10 {
		return n
	}
	whole := c.PointsOf(s)
	if asked != 0 && c.Holds(c.And(c.Less(Zero, whole.n), whole.all(digitOfBase(asked)))) {
		return whole.magnitude(asked)
	}
	if asked == 10 && c.Approximates(whole.n) && !c.isLongNumeral(whole.n, asked) {
		return whole.someInt()
	}
	c.Count(whole.n) // the value takes a path for each length in any case, and the rest is easier on each
	signed := c.numeral(s)
	p, base := signed.after(isSign).withoutPrefix(asked)
	valid := c.Less(Zero, p.n)
	if base == 0 {
		onlyZeros := p.all(anyOf((*Context).isZeroDigit, isUnderscore))
		base, valid = 10, c.And(valid, c.Whenever(c.isZeroDigit(p.at(Zero)), onlyZeros))
	}
	isDigit := digitOfBase(base)
	if plain := c.Known(p.all(isDigit)); plain != True {
		valid = c.And(valid, c.And(p.all(anyOf(isDigit, isUnderscore)), p.underscoresFit(isDigit)))
	}
	if c.Holds(c.Not(valid)) {
		c.rejectInt(s, asked)
	}
	size := p.magnitude(base)
	return c.Choose(c.Known(signed.has(Zero, among("-"))), c.Subtract(Zero, size), size)
}

// someInt approximates int() on text that is not digits alone: unless a sign precedes them, it may be refused.
func (p *Points) someInt() Value {
	c := p.c
	digits := c.EveryIndex(c.Subtract(p.n, One), func(i Value) Value { return decimal.of(c, p.at(c.Add(i, One))) })
	signed := c.And(c.And(c.Less(One, p.n), isSign(c, p.at(Zero))), digits)
	if c.Holds(c.And(c.Not(signed), c.EqualInts(c.SomeCount(), Zero))) {
		c.rejectInt(p.Str, 10)
	}
	return c.Subtract(c.SomeCount(), c.SomeCount())
}

// magnitude returns the number that valid digits spell.
func (p *Points) magnitude(base int) Value {
	c := p.c
	p.requireShortNumeral(base)
	if p.view == nil {
		n, _ := new(big.Int).SetString(asciiNumeral(p.runes), base)
		return NewBigInt(n)
	}
	if c.Approximates(p.n) {
		return c.SomeCount()
	}
	total := Zero
	for i := range Int(c.Count(p.n)) {
		next := c.Add(c.Multiply(total, Int(base)), c.digitValue(p.at(i), base))
		total = c.Choose(c.Known(isUnderscore(c, p.at(i))), total, next)
	}
	return total
}

// asciiNumeral drops the underscores, and makes every digit one of ASCII's.
func asciiNumeral(runes []rune) string {
	return strings.Map(func(r rune) rune {
		if r == '_' {
			return -1
		}
		if decimal.holds(r) {
			return '0' + r - rune(zeroOfDigit().lookup(int64(r)))
		}
		return r
	}, string(runes))
}

// spells reports whether the text is a word, in small letters or capitals.
func (p *Points) spells(word string) Value {
	same := p.c.EqualInts(p.n, Int(len(word)))
	for i, letter := range word {
		same = p.c.And(same, among([]rune{letter, letter - 'a' + 'A'})(p.c, p.at(Int(i))))
	}
	return same
}

// isDecimalFraction reports whether the text is digits, with an optional point and exponent.
func (p *Points) isDecimalFraction() Value {
	c := p.c
	inNumber := anyOf(decimal.of, isUnderscore)
	over := func(i Value, test pointTest) Value { return c.Add(i, c.AsInt(p.has(i, test))) }
	whole := p.skip(Zero, inNumber)
	point := over(whole, among("."))
	mantissa := p.skip(point, inNumber)
	power := over(c.Add(mantissa, One), isSign)
	exponent := c.And(p.has(mantissa, among("eE")), c.And(c.Less(power, p.n), c.EqualInts(p.skip(power, inNumber), p.n)))
	hasDigits := c.Or(c.Less(Zero, whole), c.Less(point, mantissa))
	return c.And(c.And(hasDigits, c.Or(c.EqualInts(mantissa, p.n), exponent)), p.underscoresFit(decimal.of))
}

// parseFloat is float(s). Whether a symbolic string is valid is exact, and its value is only searched.
func (c *Context) parseFloat(s *Str) Value {
	if x, ok := s.writtenNumber().(SymFloat); ok {
		return c.renewed(x)
	}
	signed := c.numeral(s)
	p := signed.after(isSign)
	if c.Holds(c.Not(c.Or(c.Or(p.spells("inf"), p.spells("infinity")), c.Or(p.spells("nan"), p.isDecimalFraction())))) {
		c.rejectNumeral("could not convert string to float: ", c.plainRepr(s, 0))
	}
	if p.view != nil && c.Approximations.Allowed {
		return c.Approximation(term.Symbol{Sort: term.Float})()
	}
	text := asciiNumeral(signed.Concrete(c, "the value of float() on a symbolic string"))
	f, _ := strconv.ParseFloat(strings.TrimLeft(text, "+-"), 64) // infinite where it overflows, as on CPython
	if text[0] == '-' {
		f = math.Copysign(f, -1)
	}
	return c.spelledFloat(f)
}

func init() {
	defineIntrinsics(Natives{
		"parse_int(text, base)": func(c *Context, args []Value) Value {
			return c.parseInt(Operand[*Str](args[0]), c.Count(args[1]))
		},
		"parse_float(text)": func(c *Context, args []Value) Value { return c.parseFloat(c.StrArgument(args[0])) },
	})
}
