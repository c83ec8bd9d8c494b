package entry

import (
	"math/rand/v2"
	"slices"
	"unicode"
)

// Awkward returns one character that passes some tests of a string and fails others.
func Awkward(random *rand.Rand) []rune {
	awkward := []rune(" +-_.,0aZ\n\t\"²٣ßİ漢")
	return []rune{awkward[random.IntN(len(awkward))]}
}

// EditText returns a text in which a stretch is deleted, doubled or replaced. Nearly half of the edits
// put in a word, or disguise a character if word is nil.
func EditText(random *rand.Rand, text []rune, word func() []rune) []rune {
	from, to := Stretch(random, text)
	var middle []rune
	switch n := random.IntN(12); {
	case n < 2:
	case n < 4:
		middle = Awkward(random)
	case n == 4:
		middle = slices.Repeat(text[from:to], 2)
	case n == 5:
		middle = someNumeral(random)
	case n == 6 || word == nil:
		return disguised(random, text)
	case n == 7:
		from = len(text) * random.IntN(2)
		middle, to = word(), from
	case n == 8:
		middle, to = word(), from
	default:
		middle = word()
	}
	return slices.Concat(text[:from], middle, text[to:])
}

// someNumeral is a digit, or enough of them to overflow a machine word.
func someNumeral(random *rand.Rand) []rune {
	const digits, long = 10, 20
	if n := random.Int32N(digits + digits/2); n < digits {
		return []rune{'0' + n}
	}
	return slices.Repeat([]rune{'9'}, long)
}

// disguised replaces one character by another that passes for its like, but does not convert as it does.
func disguised(random *rand.Rand, text []rune) []rune {
	if len(text) == 0 {
		return Awkward(random)
	}
	text = slices.Clone(text)
	switch r := &text[random.IntN(len(text))]; {
	case unicode.IsDigit(*r):
		*r = '²'
	case unicode.IsLower(*r):
		*r = 'ß'
	case unicode.IsUpper(*r):
		*r = 'İ'
	default:
		*r = '\u00a0'
	}
	return text
}

// Stretch picks nothing, a character, a token or one end of a text.
func Stretch(random *rand.Rand, text []rune) (from, to int) {
	from = random.IntN(len(text) + 1)
	switch random.IntN(8) {
	case 0:
		return from, from
	case 1:
		return 0, from
	case 2:
		return from, len(text)
	case 3, 4:
		return from, min(from+1, len(text))
	}
	inToken := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	for to = from; to < len(text) && inToken(text[to]); {
		to++
	}
	for from > 0 && inToken(text[from-1]) {
		from--
	}
	return from, to
}
