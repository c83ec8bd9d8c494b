package incremental

import (
	"slices"

	"pinaka-go/incremental/internal/theory"
	"pinaka-go/incremental/internal/z3"
	"pinaka-go/incremental/term"
)

// An inductive proof asks only whether a path is contradictory, and never needs a model. So its
// quantifiers are instantiated by E-matching alone: at the terms that the path reads, and not at the
// constants that a model would take.

const (
	matchingRounds = 12
	// oldestMatched ends matching loops: a term that takes more instances than this to derive is no trigger.
	oldestMatched = 1
	mostInstances = 3000
)

// Refutes reports whether matching shows that p has no model.
func (s *Solver) Refutes(p *Path) bool {
	return s.ImpliedByMatching(p, all(s.terms.Bool(false)))[0]
}

// ImpliedByMatching is Implied for paths and conditions with many quantifiers.
func (s *Solver) ImpliedByMatching(p *Path, conds []*term.Term) []bool {
	implied := make([]bool, len(conds))
	var standing []int
	for i, cond := range conds {
		if implied[i] = s.literals.lookUp(p, cond) == holds; !implied[i] {
			standing = append(standing, i)
		}
	}
	goals := func() (goals []*term.Term) {
		for _, i := range standing {
			goals = append(goals, conds[i])
		}
		return goals
	}
	if len(standing) == 0 {
		return implied
	}
	// The instances stay in this child's scope, so each serves all the rounds.
	answer := s.run(p.child(s.terms.Not(s.terms.And(goals()...))), matchingTime, func(q *query) Answer {
		m := matching{query: q, session: q.follow(q.path), made: map[instance]bool{}, known: map[*term.Term]*pattern{}}
		defer func() {
			if m.own != nil {
				m.own.solver.Close()
			}
		}()
		for m.session != nil && len(standing) > 0 {
			asked := goals()
			if answer := m.saturate(asked); answer != Sat {
				return answer
			}
			values := m.values(asked)
			if !slices.Contains(values, term.N(0)) {
				return Unknown
			}
			standing = slices.DeleteFunc(standing, func(i int) bool { return values[slices.Index(asked, conds[i])].Sign() == 0 })
		}
		return Sat
	})
	for _, i := range standing {
		implied[i] = answer == Unsat
	}
	return implied
}

// matching instantiates the quantifiers of one session.
type matching struct {
	*query
	session *session
	own     *session // the session, once it is not the one that follows the search
	made    map[instance]bool
	known   map[*term.Term]*pattern
}

// A pattern is how a First is instantiated.
type pattern struct {
	triggers []trigger
	chain    *theory.Chain
}

// An instance is a First at an index, or a chain between two.
type instance struct{ first, index, later *term.Term }

// A match is an index at which the session reads what a First does.
type match struct {
	index      *term.Term
	generation int
}

// saturate adds instances until all the goals follow, or a model that breaks one calls for no more.
func (m *matching) saturate(goals []*term.Term) Answer {
	someFails := m.terms.Not(m.terms.And(goals...))
	check := func() Answer {
		for _, goal := range goals {
			m.session.introduce(goal) // what it reads is a trigger, even if the conjunction has folded
		}
		return m.check(m.session, someFails)
	}
	for round := 0; ; round++ {
		answer := check()
		if answer == Unknown && m.own == nil && m.renew() {
			answer = check()
		}
		if answer != Sat || round == matchingRounds || len(m.made) > mostInstances || !m.instantiate() {
			return answer
		}
	}
}

// renew goes on with a solver that may take more effort, and reports whether there is one.
func (m *matching) renew() bool {
	e := m.start()
	if e == nil || m.expired() {
		return false
	}
	m.own = newSession(m.Solver, e.encoder, z3.Linear, secondEffort)
	m.own.moveTo(m.path, false)
	m.session, m.made = m.own, map[instance]bool{}
	return true
}

// values returns those of terms in the latest model, or zeros if Z3 has failed.
func (m *matching) values(terms []*term.Term) []term.Num {
	exprs, values := make([]z3.Expr, len(terms)), make([]term.Num, len(terms))
	for i, t := range terms {
		exprs[i] = m.session.encoder.Encode(t).Expr
	}
	found, err := m.session.solver.Values(exprs)
	m.session.unusable = m.session.unusable || err != nil
	for i, value := range found {
		values[i] = term.BigNum(value)
	}
	return values
}

// instantiate adds the instances whose index the model puts within range, and reports whether there were any.
func (m *matching) instantiate() (progress bool) {
	firsts, reads := m.relevant()
	matches := make([][]match, len(firsts))
	asked := slices.Clone(firsts)
	for at, first := range firsts {
		matches[at] = m.matches(first, reads)
		for _, found := range matches[at] {
			asked = append(asked, found.index)
		}
	}
	valueOf := map[*term.Term]term.Num{}
	asked = slices.DeleteFunc(asked, func(t *term.Term) bool {
		_, repeated := valueOf[t]
		valueOf[t] = term.Num{}
		return repeated
	})
	for at, value := range m.values(asked) {
		valueOf[asked[at]] = value
	}
	defer func() { m.session.generation = 0 }()
	add := func(made instance, generation int, lemma func() *term.Term) {
		if !m.made[made] {
			m.made[made], m.session.generation = true, generation+1
			progress = m.session.addLemma(lemma()) || progress
		}
	}
	for at, first := range firsts {
		chain := m.patternOf(first).chain
		for _, a := range matches[at] {
			if valueOf[a.index].Sign() < 0 || !valueOf[a.index].Less(valueOf[first]) {
				continue
			}
			if chain == nil {
				add(instance{first, a.index, nil}, a.generation, func() *term.Term { return m.lemmas.NotBefore(first, a.index) })
				continue
			}
			for _, b := range matches[at] {
				if valueOf[a.index].Less(valueOf[b.index]) && !valueOf[first].Less(valueOf[b.index]) {
					add(instance{first, a.index, b.index}, max(a.generation, b.generation), func() *term.Term { return chain.Orders(a.index, b.index) })
				}
			}
		}
	}
	return progress
}

// relevant returns the Firsts, and the applications that may trigger them. The index of a First that
// has found nothing is no witness, so what is read there does not count.
func (m *matching) relevant() (firsts []*term.Term, reads map[*term.Symbol][]*term.Term) {
	var found []*term.Term
	for _, atom := range m.session.atoms {
		if atom.Op() == term.OpFirst {
			firsts, found = append(firsts, atom), append(found, m.terms.Lt(atom, atom.Args()[0]))
		}
	}
	idle := map[*term.Term]bool{}
	for at, value := range m.values(found) {
		idle[firsts[at]] = value.Sign() == 0
	}
	var isIdle func(t *term.Term) bool
	isIdle = func(t *term.Term) bool {
		if _, known := idle[t]; !known {
			idle[t] = t.Op() != term.OpIte && !t.IsOpen() && slices.ContainsFunc(t.Args(), isIdle)
		}
		return idle[t]
	}
	reads = map[*term.Symbol][]*term.Term{}
	for _, atom := range m.session.atoms {
		if atom.Op() == term.OpApply && len(atom.Args()) > 0 && m.session.generations[atom] <= oldestMatched && !isIdle(atom) {
			reads[atom.Symbol()] = append(reads[atom.Symbol()], atom)
		}
	}
	// A First within another is brought in at the outer one's witness too.
	return slices.DeleteFunc(firsts, func(first *term.Term) bool { return isIdle(first.Args()[0]) }), reads
}

func (m *matching) patternOf(first *term.Term) *pattern {
	if m.known[first] == nil {
		made, read := &pattern{chain: m.lemmas.ChainOf(first)}, first.Args()[2]
		if made.chain != nil {
			read = made.chain.Item
		}
		made.triggers, m.known[first] = m.triggers(first, read), made
	}
	return m.known[first]
}

func (m *matching) matches(first *term.Term, reads map[*term.Symbol][]*term.Term) (matches []match) {
	for _, trigger := range m.patternOf(first).triggers {
		for _, read := range reads[trigger.symbol] {
			index := m.terms.Scale(trigger.sign, m.terms.Sub(read.Args()[trigger.position], trigger.offset))
			if !slices.ContainsFunc(matches, func(other match) bool { return other.index == index }) {
				matches = append(matches, match{index, m.session.generations[read]})
			}
		}
	}
	if len(matches) == 0 && m.session.generations[first] == 0 {
		return []match{{m.terms.Int(0), oldestMatched}}
	}
	return matches
}
