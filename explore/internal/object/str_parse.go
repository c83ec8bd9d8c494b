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
func (c *Context) numeral(s *Str) *points {
	p := c.pointsOf(s)
	isSpace := pointTest(func(c *Context, point Value) Value {
		return c.and(whitespace.of(c, point), c.not(inRange(0x1C, 0x1F)(c, point)))
	})
	if c.known(c.or(isSpace(c, p.at(zero)), isSpace(c, p.at(c.subtract(p.n, one))))) == False {
		return p
	}
	return c.pointsOf(p.stripped(isSpace, true, true))
}

// after returns what follows a leading code point that passes the test, or else everything.
func (p *points) after(test pointTest) *points {
	return p.c.pointsOf(p.between(p.c.asInt(p.c.known(p.has(zero, test))), p.n))
}

// digitValue is what a digit or a letter counts for.
func (c *Context) digitValue(point Value, base int) Value {
	value := c.subtract(point, zeroOfDigit.of(c, point))
	if symbolic, ok := value.(SymInt); ok { // the solver need not learn the table to know the range
		value = IntOf(c.Terms.Max(c.Terms.Int(0), c.Terms.Min(symbolic.Term, c.Terms.Int(9))))
	}
	if base <= 10 {
		return value
	}
	value = c.Choose(inRange('a', 'z')(c, point), c.subtract(point, Int('a'-10)), value)
	return c.Choose(inRange('A', 'Z')(c, point), c.subtract(point, Int('A'-10)), value)
}

func digitOfBase(base int) pointTest {
	switch {
	case base < 10:
		return func(c *Context, point Value) Value {
			return c.and(decimal.of(c, point), c.less(c.digitValue(point, base), Int(base)))
		}
	case base == 10:
		return decimal.of
	}
	return anyOf(decimal.of, inRange('a', 'a'+rune(base)-11), inRange('A', 'A'+rune(base)-11))
}

// underscoresFit reports whether each underscore stands between two digits.
func (p *points) underscoresFit(isDigit pointTest) Value {
	c := p.c
	return c.everyIndex(p.n, func(i Value) Value {
		underscore := isUnderscore(c, p.at(i))
		if underscore == False {
			return True
		}
		flanked := c.and(c.and(c.less(zero, i), isDigit(c, p.at(c.subtract(i, one)))), p.has(c.add(i, one), isDigit))
		return c.whenever(underscore, flanked)
	})
}

func (c *Context) isZeroDigit(point Value) Value {
	return c.and(decimal.of(c, point), c.equalInts(c.digitValue(point, 10), zero))
}

// withoutPrefix removes 0b, 0o or 0x if the base admits it, and returns the base that is meant.
func (p *points) withoutPrefix(base int) (*points, int) {
	c := p.c
	for i, prefixed := range []int{2, 8, 16} {
		if (base == 0 || base == prefixed) && c.Holds(c.and(p.has(one, among("bBoOxX"[2*i:2*i+2])), c.isZeroDigit(p.at(zero)))) {
			return c.pointsOf(p.between(Int(2), p.n)).after(isUnderscore), prefixed
		}
	}
	return p, base
}

func (c *Context) rejectNumeral(opening string, quoted *Str) {
	c.RaiseWith(ValueError, c.ofFunction(c.concat(NewStr(opening), quoted)))
}

func (c *Context) rejectInt(s *Str, base int) {
	const longestQuote = 200
	c.rejectNumeral("invalid literal for int() with base "+strconv.Itoa(base)+": ", c.whenRead(c.plainRepr(s, 0), func(p *points) *Str {
		return p.between(zero, p.c.lesser(p.n, Int(longestQuote)))
	}))
}

// parseInt is int(s, base), for a base that is valid.
func (c *Context) parseInt(s *Str, asked int) Value {
	if n, ok := s.writtenNumber().(SymInt); ok && asked == 10 {
		return n
	}
	whole := c.pointsOf(s)
	if asked != 0 && c.Holds(c.and(c.less(zero, whole.n), whole.all(digitOfBase(asked)))) {
		return whole.magnitude(asked)
	}
	if asked == 10 && c.approximates(whole.n) && !c.isLongNumeral(whole.n, asked) {
		return whole.someInt()
	}
	c.count(whole.n) // the value takes a path for each length in any case, and the rest is easier on each
	signed := c.numeral(s)
	p, base := signed.after(isSign).withoutPrefix(asked)
	valid := c.less(zero, p.n)
	if base == 0 {
		onlyZeros := p.all(anyOf((*Context).isZeroDigit, isUnderscore))
		base, valid = 10, c.and(valid, c.whenever(c.isZeroDigit(p.at(zero)), onlyZeros))
	}
	isDigit := digitOfBase(base)
	if plain := c.known(p.all(isDigit)); plain != True {
		valid = c.and(valid, c.and(p.all(anyOf(isDigit, isUnderscore)), p.underscoresFit(isDigit)))
	}
	if c.Holds(c.not(valid)) {
		c.rejectInt(s, asked)
	}
	size := p.magnitude(base)
	return c.Choose(c.known(signed.has(zero, among("-"))), c.subtract(zero, size), size)
}

// someInt approximates int() on text that is not digits alone: unless a sign precedes them, it may be refused.
func (p *points) someInt() Value {
	c := p.c
	digits := c.everyIndex(c.subtract(p.n, one), func(i Value) Value { return decimal.of(c, p.at(c.add(i, one))) })
	signed := c.and(c.and(c.less(one, p.n), isSign(c, p.at(zero))), digits)
	if c.Holds(c.and(c.not(signed), c.equalInts(c.someCount(), zero))) {
		c.rejectInt(p.Str, 10)
	}
	return c.subtract(c.someCount(), c.someCount())
}

// magnitude returns the number that valid digits spell.
func (p *points) magnitude(base int) Value {
	c := p.c
	p.requireShortNumeral(base)
	if p.view == nil {
		n, _ := new(big.Int).SetString(asciiNumeral(p.runes), base)
		return NewBigInt(n)
	}
	if c.approximates(p.n) {
		return c.someCount()
	}
	total := zero
	for i := range Int(c.count(p.n)) {
		next := c.add(c.multiply(total, Int(base)), c.digitValue(p.at(i), base))
		total = c.Choose(c.known(isUnderscore(c, p.at(i))), total, next)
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
func (p *points) spells(word string) Value {
	same := p.c.equalInts(p.n, Int(len(word)))
	for i, letter := range word {
		same = p.c.and(same, among([]rune{letter, letter - 'a' + 'A'})(p.c, p.at(Int(i))))
	}
	return same
}

// isDecimalFraction reports whether the text is digits, with an optional point and exponent.
func (p *points) isDecimalFraction() Value {
	c := p.c
	inNumber := anyOf(decimal.of, isUnderscore)
	over := func(i Value, test pointTest) Value { return c.add(i, c.asInt(p.has(i, test))) }
	whole := p.skip(zero, inNumber)
	point := over(whole, among("."))
	mantissa := p.skip(point, inNumber)
	power := over(c.add(mantissa, one), isSign)
	exponent := c.and(p.has(mantissa, among("eE")), c.and(c.less(power, p.n), c.equalInts(p.skip(power, inNumber), p.n)))
	hasDigits := c.or(c.less(zero, whole), c.less(point, mantissa))
	return c.and(c.and(hasDigits, c.or(c.equalInts(mantissa, p.n), exponent)), p.underscoresFit(decimal.of))
}

// parseFloat is float(s). Whether a symbolic string is valid is exact, and its value is only searched.
func (c *Context) parseFloat(s *Str) Value {
	if x, ok := s.writtenNumber().(SymFloat); ok {
		return c.renewed(x)
	}
	signed := c.numeral(s)
	p := signed.after(isSign)
	if c.Holds(c.not(c.or(c.or(p.spells("inf"), p.spells("infinity")), c.or(p.spells("nan"), p.isDecimalFraction())))) {
		c.rejectNumeral("could not convert string to float: ", c.plainRepr(s, 0))
	}
	if p.view != nil && c.Approximations.Allowed {
		return c.approximation(term.Symbol{Sort: term.Float})()
	}
	text := asciiNumeral(signed.Concrete(c, "the value of float() on a symbolic string"))
	f, _ := strconv.ParseFloat(strings.TrimLeft(text, "+-"), 64) // infinite where it overflows, as on CPython
	if text[0] == '-' {
		f = math.Copysign(f, -1)
	}
	return c.spelledFloat(f)
}

func init() {
	defineIntrinsics(natives{
		"parse_int(text, base)": func(c *Context, args []Value) Value {
			return c.parseInt(args[0].(*Str), c.count(args[1]))
		},
		"parse_float(text)": func(c *Context, args []Value) Value { return c.parseFloat(c.strArgument(args[0])) },
	})
}
