package text

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// This file has int() and float() on text. The value of a symbolic numeral takes a path for each
// length, unless it is approximated.

var (
	isSign       = among("+-")
	isUnderscore = among("_")
)

// numeral returns the text without the space around it, which does not include ASCII's four separators.
func numeral(c *object.Context, s *object.Str) *points {
	p := pointsOf(c, s)
	isSpace := pointTest(func(c *object.Context, point object.Value) object.Value {
		return c.And(whitespace.of(c, point), c.Not(inRange(0x1C, 0x1F)(c, point)))
	})
	if c.Known(c.Or(isSpace(c, p.at(object.Zero)), isSpace(c, p.at(c.Subtract(p.n, object.One))))) == object.False {
		return p
	}
	return pointsOf(c, p.stripped(isSpace, true, true))
}

// after returns what follows a leading code point that passes the test, or else everything.
func (p *points) after(test pointTest) *points {
	return pointsOf(p.c, p.between(p.c.AsInt(p.c.Known(p.has(object.Zero, test))), p.n))
}

// digitValue is what a digit or a letter counts for.
func digitValue(c *object.Context, point object.Value, base int) object.Value {
	value := c.Subtract(point, zeroOfDigit.of(c, point))
	if symbolic, ok := value.(object.SymInt); ok { // the solver need not learn the table to know the range
		value = object.IntOf(c.Terms.Max(c.Terms.Int(0), c.Terms.Min(symbolic.Term, c.Terms.Int(9))))
	}
	if base <= 10 {
		return value
	}
	value = c.Choose(inRange('a', 'z')(c, point), c.Subtract(point, object.Int('a'-10)), value)
	return c.Choose(inRange('A', 'Z')(c, point), c.Subtract(point, object.Int('A'-10)), value)
}

func digitOfBase(base int) pointTest {
	switch {
	case base < 10:
		return func(c *object.Context, point object.Value) object.Value {
			return c.And(decimal.of(c, point), c.Less(digitValue(c, point, base), object.Int(base)))
		}
	case base == 10:
		return decimal.of
	}
	return anyOf(decimal.of, inRange('a', 'a'+rune(base)-11), inRange('A', 'A'+rune(base)-11))
}

// underscoresFit reports whether each underscore stands between two digits.
func (p *points) underscoresFit(isDigit pointTest) object.Value {
	c := p.c
	return c.EveryIndex(p.n, func(i object.Value) object.Value {
		underscore := isUnderscore(c, p.at(i))
		if underscore == object.False {
			return object.True
		}
		flanked := c.And(c.And(c.Less(object.Zero, i), isDigit(c, p.at(c.Subtract(i, object.One)))), p.has(c.Add(i, object.One), isDigit))
		return c.Whenever(underscore, flanked)
	})
}

func isZeroDigit(c *object.Context, point object.Value) object.Value {
	return c.And(decimal.of(c, point), c.EqualInts(digitValue(c, point, 10), object.Zero))
}

// withoutPrefix removes 0b, 0o or 0x if the base admits it, and returns the base that is meant.
func (p *points) withoutPrefix(base int) (*points, int) {
	c := p.c
	for i, prefixed := range []int{2, 8, 16} {
		if (base == 0 || base == prefixed) && c.Holds(c.And(p.has(object.One, among("bBoOxX"[2*i:2*i+2])), isZeroDigit(c, p.at(object.Zero)))) {
			return pointsOf(c, p.between(object.Int(2), p.n)).after(isUnderscore), prefixed
		}
	}
	return p, base
}

func rejectNumeral(c *object.Context, opening string, quoted *object.Str) {
	c.RaiseWith(object.ValueError, c.OfFunction(c.Concat(object.NewStr(opening), quoted)))
}

func rejectInt(c *object.Context, s *object.Str, base int) {
	const longestQuote = 200
	rejectNumeral(c, "invalid literal for int() with base "+strconv.Itoa(base)+": ", whenRead(c, plainRepr(c, s, 0), func(p *points) *object.Str {
		return p.between(object.Zero, p.c.Lesser(p.n, object.Int(longestQuote)))
	}))
}

// parseInt is int(s, base), for a base that is valid.
func parseInt(c *object.Context, s *object.Str, asked int) object.Value {
	if n, ok := s.WrittenNumber().(object.SymInt); ok && asked == 10 {
		return n
	}
	whole := pointsOf(c, s)
	if asked != 0 {
		isPlain := c.And(c.Less(object.Zero, whole.n), whole.all(digitOfBase(asked)))
		if c.Approximations.Rough && c.Proves(isPlain) || c.Holds(isPlain) {
			return whole.magnitude(asked)
		}
	}
	if asked == 10 && c.Approximates(whole.n) && !isLongNumeral(c, whole.n, asked) {
		return whole.someInt()
	}
	c.Count(whole.n) // fork on the length now: the value needs that anyway, and it simplifies the checks below
	signed := numeral(c, s)
	p, base := signed.after(isSign).withoutPrefix(asked)
	valid := c.Less(object.Zero, p.n)
	if base == 0 {
		onlyZeros := p.all(anyOf(isZeroDigit, isUnderscore))
		base, valid = 10, c.And(valid, c.Whenever(isZeroDigit(c, p.at(object.Zero)), onlyZeros))
	}
	isDigit := digitOfBase(base)
	if plain := c.Known(p.all(isDigit)); plain != object.True {
		valid = c.And(valid, c.And(p.all(anyOf(isDigit, isUnderscore)), p.underscoresFit(isDigit)))
	}
	if c.Holds(c.Not(valid)) {
		rejectInt(c, s, asked)
	}
	size := p.magnitude(base)
	return c.Choose(c.Known(signed.has(object.Zero, among("-"))), c.Subtract(object.Zero, size), size)
}

// someInt approximates int() on text that is not digits alone: unless a sign precedes them, it may be refused.
func (p *points) someInt() object.Value {
	c := p.c
	digits := c.EveryIndex(c.Subtract(p.n, object.One), func(i object.Value) object.Value { return decimal.of(c, p.at(c.Add(i, object.One))) })
	signed := c.And(c.And(c.Less(object.One, p.n), isSign(c, p.at(object.Zero))), digits)
	if c.Holds(c.And(c.Not(signed), c.EqualInts(c.SomeCount(), object.Zero))) {
		rejectInt(c, p.Str, 10)
	}
	return c.Subtract(c.SomeCount(), c.SomeCount())
}

// magnitude returns the number that valid digits spell.
func (p *points) magnitude(base int) object.Value {
	c := p.c
	p.requireShortNumeral(base)
	if p.IsConcrete() {
		n, _ := new(big.Int).SetString(asciiNumeral(p.Runes()), base)
		return object.NewBigInt(n)
	}
	if c.Approximates(p.n) {
		return c.SomeCount()
	}
	total := object.Zero
	for i := range object.Int(c.Count(p.n)) {
		next := c.Add(c.Multiply(total, object.Int(base)), digitValue(c, p.at(i), base))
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
			return '0' + r - rune(zeroOfDigit().Lookup(int64(r)))
		}
		return r
	}, string(runes))
}

// spells reports whether the text is a word, in small letters or capitals.
func (p *points) spells(word string) object.Value {
	same := p.c.EqualInts(p.n, object.Int(len(word)))
	for i, letter := range word {
		same = p.c.And(same, among([]rune{letter, letter - 'a' + 'A'})(p.c, p.at(object.Int(i))))
	}
	return same
}

// isDecimalFraction reports whether the text is digits, with an optional point and exponent.
func (p *points) isDecimalFraction() object.Value {
	c := p.c
	inNumber := anyOf(decimal.of, isUnderscore)
	over := func(i object.Value, test pointTest) object.Value { return c.Add(i, c.AsInt(p.has(i, test))) }
	whole := p.skip(object.Zero, inNumber)
	point := over(whole, among("."))
	mantissa := p.skip(point, inNumber)
	power := over(c.Add(mantissa, object.One), isSign)
	exponent := c.And(p.has(mantissa, among("eE")), c.And(c.Less(power, p.n), c.EqualInts(p.skip(power, inNumber), p.n)))
	hasDigits := c.Or(c.Less(object.Zero, whole), c.Less(point, mantissa))
	return c.And(c.And(hasDigits, c.Or(c.EqualInts(mantissa, p.n), exponent)), p.underscoresFit(decimal.of))
}

// parseFloat is float(s). Whether a symbolic string is valid is decided exactly. Its value is
// approximated, or else the path goes on with one such string.
func parseFloat(c *object.Context, s *object.Str) object.Value {
	if x, ok := s.WrittenNumber().(object.SymFloat); ok {
		return c.Renewed(x)
	}
	signed := numeral(c, s)
	p := signed.after(isSign)
	if c.Holds(c.Not(c.Or(c.Or(p.spells("inf"), p.spells("infinity")), c.Or(p.spells("nan"), p.isDecimalFraction())))) {
		rejectNumeral(c, "could not convert string to float: ", plainRepr(c, s, 0))
	}
	if !p.IsConcrete() && c.Approximations.Allowed {
		return c.Approximation(term.Symbol{Sort: term.Float})()
	}
	text := asciiNumeral(signed.Concrete(c, "the value of float() on a symbolic string"))
	f, _ := strconv.ParseFloat(strings.TrimLeft(text, "+-"), 64) // infinite where it overflows, as on CPython
	if text[0] == '-' {
		f = math.Copysign(f, -1)
	}
	return c.SpelledFloat(f)
}

func installParsing(r *object.Registry) {
	r.Intrinsics(object.Natives{
		"parse_int(text, base)": func(c *object.Context, args []object.Value) object.Value {
			return parseInt(c, object.Operand[*object.Str](args[0]), c.Count(args[1]))
		},
		"parse_float(text)": func(c *object.Context, args []object.Value) object.Value {
			return parseFloat(c, c.StrArgument(args[0]))
		},
	})
}
