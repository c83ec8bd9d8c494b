package prove

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/incremental/term"
)

// array is a sequence of ints, or of the codes of strings, that is in no other.
type array struct {
	length *term.Term
	at     func(index *term.Term) *term.Term
	isText bool
	// The symbol is nil if the content does not vary.
	symbol *term.Symbol
	items  *scope
}

// addArrays makes a function of each int and each string in the items of a sequence.
func (g *generaliser) addArrays(col column, items *scope) {
	t := g.terms
	if slices.ContainsFunc(items.samples, func(s *sample) bool { return len(s.members) > len(s.arrival.members) }) {
		return // the items are objects, which may alias
	}
	for _, q := range items.quantities {
		if own := q.Symbol.Symbol(); own.Sort != term.Int || own.Role == term.SummaryLength || isCodePoint(q.Key) {
			continue
		}
		symbol := g.ownBinding().own(q.Symbol.Symbol().Label()).Symbol(term.Symbol{Sort: term.Int, Arity: 1})
		if name := (Quantity{Key: col.key}).Text(); name != "" {
			symbol.Python = func(index []string) string {
				return name + "[" + index[0] + "]" + strings.TrimSuffix(strings.TrimPrefix(q.Key, items.key), codeKey)
			}
		}
		made := &array{symbol: t.Declare(symbol), items: items, isText: isCode(q.Key), length: items.length(g.ownBinding())}
		made.at = func(i *term.Term) *term.Term { return t.Apply(made.symbol, i) }
		for _, arrival := range col.samples {
			arrival.functions[made.symbol] = g.defineItems(arrival, items, q.Symbol)
		}
		g.arrays = append(g.arrays, made)
	}
}

// ownBinding gives each quantity of the top scope itself as its value.
func (g *generaliser) ownBinding() *binding {
	b := g.newBinding(term.Label{}, nil)
	for _, q := range g.top.quantities {
		b.values[q.Symbol] = q.Symbol
	}
	return b
}

// defineItems joins what the samples of an arrival's items hold for a quantity.
func (g *generaliser) defineItems(arrival *sample, items *scope, q *term.Term) *definition {
	t := g.terms
	var samples []*sample
	var states []*machine.State
	for _, it := range arrival.items[items.key] {
		samples, states = append(samples, it.sample), append(states, it.state)
	}
	index, value := parameter(t, 0), t.Int(0)
	for n, ways := range decisions(t, arrival.state.Path.Len(), states) {
		at, one := samples[n].values[items.given], samples[n].values[q]
		if at.IsConst() {
			ways = t.Eq(index, at)
		} else if isMadeSince(t.And(ways, t.Eq(one, index)), arrival.state.Steps+1, at.Symbol().Origin.Summary) {
			return nil
		} else {
			named := map[*term.Term]*term.Term{at: index}
			ways, one = t.Substitute(ways, named), t.Substitute(one, named)
		}
		if n == 0 {
			value = one
		}
		value = t.Ite(ways, one, value)
	}
	return &definition{value, t.Bool(true)}
}

// assumeOfAllItems states the facts about the items of each array with a quantifier, so that they
// hold where another quantified fact reads an item.
func (s *summary) assumeOfAllItems(b *binding) {
	t := s.terms
	var done []*scope
	for _, a := range s.arrays {
		if a.items == nil || slices.Contains(done, a.items) {
			continue
		}
		done = append(done, a.items)
		facts := slices.DeleteFunc(term.Conjuncts(a.items.facts...), func(fact *term.Term) bool {
			read := term.Applications(fact)
			return slices.Contains(read, a.items.given) || slices.Contains(read, a.items.entryKey)
		})
		const longestWrittenOut = 32 // up to there, All reads each item
		if n, known := a.length.Int64(); len(facts) > 0 && (!known || n > longestWrittenOut) {
			b.assume(facts, func(facts []*term.Term) *term.Term {
				return t.All(a.length, func(i *term.Term) *term.Term {
					return t.Substitute(t.And(facts...), a.items.at(b, i, t.Bool(true)).values)
				})
			})
		}
	}
}
