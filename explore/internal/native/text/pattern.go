package text

import (
	"unicode"

	"pinaka-go/explore/internal/object"
)

// categoryTest is what \d, \s or \w admits; a capital is the complement.
func categoryTest(letter rune, onlyASCII bool) pointTest {
	if unicode.IsUpper(letter) {
		return categoryTest(unicode.ToLower(letter), onlyASCII).negated()
	}
	test := anyOf(isAlphanumeric, isUnderscore)
	switch {
	case letter == 'd':
		test = decimal.of
	case letter == 's' && onlyASCII:
		test = among("\t\n\v\f\r ")
	case letter == 's':
		test = whitespace.of
	}
	if onlyASCII {
		return anyOf(test.negated(), isASCII.negated()).negated()
	}
	return test
}

// characterSetTest reads a set of the module re: (negated, ranges as pairs of characters, categories, only ASCII).
func characterSetTest(c *object.Context, set object.Value) pointTest {
	fields := object.Operand[*object.Tuple](set).Items(c)
	var tests []pointTest
	for ranges := fields[1].(*object.Str).Runes(); len(ranges) > 0; ranges = ranges[2:] {
		tests = append(tests, inRange(ranges[0], ranges[1]))
	}
	for _, letter := range fields[2].(*object.Str).Runes() {
		tests = append(tests, categoryTest(letter, fields[3] == object.True))
	}
	if fields[0] == object.True {
		return anyOf(tests...).negated()
	}
	return anyOf(tests...)
}

func installPatterns(r *object.Registry) {
	r.Intrinsics(object.Natives{
		"set_admits(text, at, members)": onPoints(func(c *object.Context, p *points, args []object.Value) object.Value {
			return c.And(c.AtMost(object.Zero, args[0]), p.has(args[0], characterSetTest(c, args[1])))
		}),
		"end_of_run(text, start, members)": onPoints(func(c *object.Context, p *points, args []object.Value) object.Value {
			return p.skip(args[0], characterSetTest(c, args[1]))
		}),
	})
}
