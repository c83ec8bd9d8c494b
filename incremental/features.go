package incremental

import (
	"pinaka-go/incremental/internal/theory"
	"pinaka-go/incremental/term"
)

// featuresOf classifies all the operations in t.
func (s *Solver) featuresOf(t *term.Term) theory.Features {
	const memoSize, maxMemo = 32, 1 << 16
	large := t.Size() >= memoSize
	if large {
		if known, ok := s.features[t]; ok {
			return known
		}
	}
	found := theory.FeaturesOfRoot(t)
	for _, arg := range t.Args() {
		found |= s.featuresOf(arg)
	}
	if large {
		if len(s.features) >= maxMemo {
			clear(s.features)
		}
		s.features[t] = found
	}
	return found
}

// classify returns the features of all of p's conditions.
func (s *Solver) classify(p *Path) theory.Features {
	p.derive(func(q *Path) bool { return q.classified }, func(q *Path) {
		q.features, q.classified = q.parent.features|s.featuresOf(q.cond), true
	})
	return p.features
}
