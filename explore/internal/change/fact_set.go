package change

// factSet holds the numbers of some facts. Most sets are tiny, and a few hold nearly all.
type factSet struct {
	few   [4]int32 // 0 where it is free
	words []uint64 // a bit for each of the others, from first on
	first int32
}

// add reports whether a number, which must be positive, is new.
func (s *factSet) add(number int32) bool {
	for at, held := range s.few {
		if held == number {
			return false
		}
		if held == 0 {
			s.few[at] = number
			return true
		}
	}
	word, bit := number/64, uint64(1)<<(number%64)
	switch {
	case s.words == nil:
		s.words, s.first = make([]uint64, 1), word
	case word < s.first:
		first := max(0, word-int32(len(s.words)))
		s.words, s.first = append(make([]uint64, s.first-first, int(s.first-first)+len(s.words)), s.words...), first
	case int(word-s.first) >= len(s.words):
		s.words = append(s.words, make([]uint64, int(word-s.first)+1-len(s.words))...)
	}
	held := &s.words[word-s.first]
	isNew := *held&bit == 0
	*held |= bit
	return isNew
}
