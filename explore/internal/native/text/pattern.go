package text

import (
	"slices"
	"sync"
	"unicode"

	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/ucd"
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

// caseClasses lists the sets of letters that match one another when case is ignored: those whose small
// letters have the same capitals.
var caseClasses = sync.OnceValue(func() (classes [][]rune) {
	lower, uppers := ucd.New("lower")(), []*ucd.Table{ucd.New("upper")(), ucd.New("upper1")(), ucd.New("upper2")()}
	places := map[[3]int64]int{}
	for _, r := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(lower.Points(), uppers[0].Points())))) {
		small := lower.Lookup(int64(r))
		key := [3]int64{uppers[0].Lookup(small), uppers[1].Lookup(small), uppers[2].Lookup(small)}
		if _, seen := places[key]; !seen {
			places[key], classes = len(classes), append(classes, nil)
		}
		classes[places[key]] = append(classes[places[key]], r)
	}
	return classes
})

// inAnyCase adds the other cases to ranges, which are pairs of characters. It gives None for a set with some
// of the letters beyond the basic plane, whose case CPython 3.12 ignores only in part.
func inAnyCase(_ *object.Context, args []object.Value) object.Value {
	const lastBasic = 0xFFFF
	ranges := object.Operand[*object.Str](args[0]).Runes()
	isMember := func(r rune) bool {
		for pair := range slices.Chunk(ranges, 2) {
			if pair[0] <= r && r <= pair[1] {
				return true
			}
		}
		return false
	}
	result := slices.Clone(ranges)
	for _, class := range caseClasses() {
		if !slices.ContainsFunc(class, isMember) {
			continue
		}
		for _, r := range class {
			if isMember(r) {
				continue
			}
			if r > lastBasic && (len(ranges) > 2 || ranges[0] != ranges[1]) {
				return object.None
			}
			result = append(result, r, r)
		}
	}
	return object.StrOfRunes(result)
}

// onSubject makes an intrinsic of (text, code, start, least_end, groups, ...). It gets the arguments after those.
func onSubject(match func(s *subject, code patternCode, args []object.Value) object.Value) object.NativeFunc {
	return onPoints(func(c *object.Context, p *points, args []object.Value) object.Value {
		return match(&subject{p, args[1], args[2], c.Count(args[3])}, readCode(c, args[0]), args[4:])
	})
}

func marksOrNone(marks []object.Value) object.Value {
	if marks == nil {
		return object.None
	}
	return object.NewTuple(marks...)
}

func installPatterns(r *object.Registry) {
	r.Intrinsics(object.Natives{
		"in_any_case(ranges)": inAnyCase,
		"gives_back(code, pc)": func(c *object.Context, args []object.Value) object.Value {
			return object.Bool(readCode(c, args[0]).givesBack(c, c.Count(args[1])))
		},
		"has_few_ways(code)": func(c *object.Context, args []object.Value) object.Value {
			return object.Bool(readCode(c, args[0]).hasFewWays(c))
		},
		"needs_one_character(code)": func(c *object.Context, args []object.Value) object.Value {
			return object.Bool(readCode(c, args[0]).needsOneCharacter())
		},
		"opening_set(code)": func(c *object.Context, args []object.Value) object.Value {
			return readCode(c, args[0]).whole().opening(c)
		},
		"match_directly(text, code, start, least_end, groups)": onSubject(func(s *subject, code patternCode, _ []object.Value) object.Value {
			return marksOrNone(s.matchDirectly(code))
		}),
		"match_by_automaton(text, code, start, least_end, groups, at_start)": onSubject(func(s *subject, code patternCode, args []object.Value) object.Value {
			marks, ok := s.matchByAutomaton(code, args[0] == object.True)
			return object.NewTuple(marksOrNone(marks), object.Bool(ok))
		}),
		"some_match(text, code, start, least_end, groups, widths, sure)": onSubject(func(s *subject, code patternCode, args []object.Value) object.Value {
			return marksOrNone(s.someMatch(code, s.c.SequenceIn(args[0]).Items(s.c), s.c.SequenceIn(args[1]).Items(s.c)))
		}),
		"promise_group(text, code, group)": onPoints(func(c *object.Context, p *points, args []object.Value) object.Value {
			p.promiseGroup(readCode(c, args[0]), c.Count(args[1]))
			return object.None
		}),
		"over_alphabet(text, code, group)": onPoints(func(c *object.Context, p *points, args []object.Value) object.Value {
			return p.Over(readCode(c, args[0]).alphabetOf(c, c.Count(args[1])))
		}),
		"is_anchored(text, at, anchor, word)": onPoints(func(_ *object.Context, p *points, args []object.Value) object.Value {
			return p.isAnchored(object.Operand[*object.Str](args[1]).Name(), args[2], args[0])
		}),
		"set_admits(text, at, members)": onPoints(func(_ *object.Context, p *points, args []object.Value) object.Value {
			return p.admits(args[0], args[1])
		}),
		"end_of_run(text, start, members)": onPoints(func(c *object.Context, p *points, args []object.Value) object.Value {
			return p.skip(args[0], characterSetTest(c, args[1]))
		}),
	})
}
