package prove

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// entries proposes what a memo keeps: that each value of a dict is the same function of its key as in
// some sample. It also serves the first part of a key that is a tuple.
type entries struct{}

const (
	keysKey   = object.Hidden + "keys" + itemKey
	valuesKey = object.Hidden + "values" + itemKey
)

func (entries) Propose(s *Scope) {
	table, isValue := strings.CutSuffix(s.in.key, valuesKey)
	at := slices.IndexFunc(s.scopes, func(other *scope) bool { return other.key == table+keysKey })
	if !isValue || at < 0 || s.in.parent != s.top || len(s.scopes[at].quantities) == 0 {
		return
	}
	keys := s.scopes[at]
	for _, value := range s.in.samples[:min(len(s.in.samples), mostSamples)] {
		for _, key := range keys.samples {
			if key.arrival != value.arrival {
				continue
			}
			named := map[*term.Term]*term.Term{}
			for _, q := range keys.quantities {
				named[newest(key.values[q.Symbol])] = q.Symbol
			}
			function := s.terms.Substitute(newest(value.values[s.Subject.Symbol]), named)
			if function.Sort() == s.Subject.Symbol.Sort() && function.Sort() != term.Float {
				s.add(s.terms.Eq(s.Subject.Symbol, function))
			}
		}
	}
}

// newest returns the item that was added to a sequence, given the one at any index.
func newest(item *term.Term) *term.Term { return item }
