package object

import "slices"

// A rough proof may know the few code points of which a string is made, as of a group in a match.
// Tests of its characters then need no solver.

// MostLetters is the size of the largest alphabet. It has room for the digits of every script.
const MostLetters = 1024

// Alphabet returns code points, in order, among which are all of the string's; or nil.
func (s *Str) Alphabet() []rune {
	if s.IsConcrete() && len(s.runes) <= MostLetters {
		return Letters(s.runes)
	}
	return s.alphabet
}

// Letters returns the alphabet that has the code points of all the others.
func Letters(alphabets ...[]rune) []rune {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(alphabets...))))
}

// Over returns a copy of the string that has an alphabet, if that is of use.
func (s *Str) Over(alphabet []rune) *Str {
	if s.view == nil || len(alphabet) == 0 || len(alphabet) > MostLetters {
		return s
	}
	known := *s
	known.alphabet = alphabet
	return &known
}
