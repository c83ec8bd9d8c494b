package prove

import (
	"slices"

	"pinaka-go/incremental/term"
)

// presentKeys proposes that a variable, or each item of a sequence, is a key of a dict or a member of a set.
type presentKeys struct{}

func (presentKeys) Propose(s *Scope) {
	var leaves []*term.Term
	kinds := ""
	for _, q := range s.in.quantities {
		if isCode(q.Key) {
			leaves, kinds = append(leaves, q.Symbol), kinds+"s"
		} else if q.isInteger() && q.role == 0 && q.Symbol.Symbol().Role != term.SummaryLength && !isEditCount(q.Key) {
			leaves, kinds = append(leaves, q.Symbol), kinds+"i"
		}
	}
	for _, table := range s.tables {
		// The items of a tuple are neighbours among the quantities.
		for at := 0; at+len(table.kind) <= len(kinds); at++ {
			if kinds[at:at+len(table.kind)] == table.kind {
				s.claim(table.has(leaves[at : at+len(table.kind)]...))
			}
		}
		if s.in.parent != nil || table.symbol == nil {
			continue
		}
		for _, key := range table.listed {
			s.claim(table.has(key...))
		}
		fixed := map[string][]*term.Term{"i": s.top.fixed, "s": s.fixedTexts}[table.kind]
		for _, key := range fixed[:min(len(fixed), mostFixed)] {
			s.claim(table.has(key))
		}
	}
}

// positionsOfKeys proposes that each value of a dict is an index at which a list holds its key.
type positionsOfKeys struct{}

func (positionsOfKeys) Propose(s *Scope) {
	for _, a := range s.arrays {
		for _, q := range integersOf(s.in) {
			if s.in.entryKey != nil && a.symbol == nil {
				s.claim(s.terms.Eq(a.at(q), s.in.entryKey))
			}
		}
	}
}

// noRepeats proposes that the items of a list are distinct, once a failure has hinged on the size of a set.
type noRepeats struct{}

func (noRepeats) Propose(s *Scope) {
	t := s.terms
	for _, a := range s.arrays {
		if a.symbol == nil || !s.countsDistinct || (Quantity{Key: a.items.key[:len(a.items.key)-len(itemKey)]}).Text() == "" {
			continue
		}
		i, j := someIndex(t, "i"), someIndex(t, "j")
		s.offerClaim(&candidate{
			fact: t.All(a.length, func(j *term.Term) *term.Term {
				return t.All(j, func(i *term.Term) *term.Term { return t.Ne(a.at(i), a.at(j)) })
			}),
			goal: t.Implies(t.And(t.Le(t.Int(0), i), t.Lt(i, j), t.Lt(j, a.length)), t.Ne(a.at(i), a.at(j))),
		})
	}
}

// inherited proposes that what was known of all the items or keys of a structure on entry stays true.
type inherited struct{}

func (inherited) Propose(s *Scope) {
	t, first := s.terms, s.arrivals[0]
	renamed := map[*term.Symbol]*term.Symbol{}
	lengths := map[*term.Term]*term.Term{}
	follow := func(own *term.Symbol) {
		if d := first.functions[own]; d != nil {
			for _, app := range term.Applications(d.value) {
				if len(app.Args()) == own.Arity && app.Sort() == own.Sort && app.Args()[0] == parameter(t, 0) {
					renamed[app.Symbol()] = own
				}
			}
		}
	}
	for _, a := range s.arrays {
		if follow(a.symbol); a.symbol != nil && first.values[a.length] != nil && first.values[a.length].Op() == term.OpApply {
			lengths[first.values[a.length]] = a.length
		}
	}
	for _, table := range s.tables {
		follow(table.symbol)
	}
	for _, fact := range term.Conjuncts(s.state.Path.Conds()...) {
		if !isQuantified(fact) && !slices.ContainsFunc(term.Applications(fact), func(app *term.Term) bool { return app.Sort() == term.Bool && renamed[app.Symbol()] != nil }) {
			continue
		}
		if now := t.Expand(fact, lengths, func(symbol *term.Symbol, args []*term.Term) *term.Term {
			if renamed[symbol] == nil {
				return nil
			}
			return t.Apply(renamed[symbol], args...)
		}); now != fact {
			s.claim(now)
		}
	}
}

func isQuantified(t *term.Term) (found bool) {
	term.Walk(func(u *term.Term) bool {
		found = found || u.Op() == term.OpFirst
		return !found
	}, t)
	return found
}

// claim proposes facts that may mention the summary's functions.
func (s *Scope) claim(facts ...*term.Term) {
	for _, fact := range facts {
		s.offerClaim(&candidate{fact: fact})
	}
}

func (s *Scope) offerClaim(c *candidate) {
	if !c.fact.IsConst() && !s.seen[c.fact] && s.canState(s.in, c.fact) {
		s.seen[c.fact], s.proposed = true, append(s.proposed, c)
	}
}

// canState is speaksOf, with the functions.
func (s *summary) canState(in *scope, t *term.Term) bool {
	return !slices.ContainsFunc(term.Applications(t), func(app *term.Term) bool {
		return app.Symbol().Origin.Summary >= s.serial && !in.binds(app) && !s.isFunction(app.Symbol())
	})
}

// someIndex returns a Skolem constant. All goals share it, so one model can refute many.
func someIndex(t *term.Table, name string) *term.Term { return t.Var("<any "+name+">", term.Int) }
