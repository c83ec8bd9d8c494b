package change

import (
	"iter"
	"math/bits"
)

// wordSize is how many things one word tells of.
const wordSize = 64

// word holds the facts of one relation about some things whose numbers are near. The graph moves facts a word at a time.
type word struct {
	at   int32 // relations * (a thing's number / wordSize) + the relation
	bits uint64
}

func wordOf(r relation, number int32) word {
	return word{relations*(number/wordSize) + int32(r), 1 << (number % wordSize)}
}

func (w word) relation() relation { return relation(w.at % relations) }

// as returns the facts that the same things have another relation.
func (w word) as(r relation) word { return word{w.at - w.at%relations + int32(r), w.bits} }

// numbers yields those of its things.
func (w word) numbers() iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for rest := w.bits; rest != 0 && yield(w.at/relations*wordSize+int32(bits.TrailingZeros64(rest))); {
			rest &= rest - 1
		}
	}
}

// factSet holds some facts. Most sets are tiny, and a few hold nearly all.
type factSet struct {
	few   [2]word
	words []uint64 // the others, from first on
	first int32
}

// add adds the facts of a word, and returns those that are new.
func (s *factSet) add(w word) word {
	held := s.slot(w.at)
	w.bits &^= *held
	*held |= w.bits
	return w
}

func (s *factSet) slot(at int32) *uint64 {
	for n := range s.few {
		if w := &s.few[n]; w.at == at || w.bits == 0 {
			w.at = at
			return &w.bits
		}
	}
	switch {
	case s.words == nil:
		s.words, s.first = make([]uint64, 1), at
	case at < s.first:
		first := max(0, at-int32(len(s.words)))
		s.words, s.first = append(make([]uint64, s.first-first, int(s.first-first)+len(s.words)), s.words...), first
	case int(at-s.first) >= len(s.words):
		s.words = append(s.words, make([]uint64, int(at-s.first)+1-len(s.words))...)
	}
	return &s.words[at-s.first]
}

// merged returns the words with one more, which joins the one of its place if there is such.
func merged(words []word, w word) []word {
	for n := range words {
		if words[n].at == w.at {
			words[n].bits |= w.bits
			return words
		}
	}
	return append(words, w)
}
