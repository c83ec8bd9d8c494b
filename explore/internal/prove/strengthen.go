package prove

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// A hint cannot carry a function to the next attempt. So in a structural attempt a head learns at once
// from its own run, and runs again.

// structures is what an attempt knows and learns of data structures.
type structures struct {
	structural structural
	codes      *coder
	linked     []*object.Type // the classes that have been seen to link to themselves
	// asked lists the conditions that the run has tested, and broken the states in which a stated invariant has failed.
	asked  []*term.Term
	broken []*machine.State
	// metQuantifier says that the user's code has called all or any on a generator.
	metQuantifier bool
	// stated holds the conditions on which an invariant(...) has forked.
	stated []*term.Term
}

// iterate runs one iteration of a head.
func (h *head) iterate(within *region) flow {
	if h.structural == 0 {
		return h.advance(within, h.restart()...)
	}
	for {
		asked, broken := len(h.asked), len(h.broken)
		result, obstacle := h.tryIteration(within)
		for _, s := range result.out { // its exception has yet to end it
			if last := s.Path.Cond(); last != nil && slices.Contains(h.stated, atomOf(last)) && !h.solver.Refutes(s.Path) {
				h.broken = append(h.broken, s)
			}
		}
		if h.strengthen(h.asked[asked:], h.broken[broken:]) {
			continue
		}
		if obstacle != nil {
			panic(obstacle)
		}
		return result
	}
}

func (h *head) tryIteration(within *region) (result flow, obstacle *Obstacle) {
	recursions := len(h.attempt.recursions)
	defer func() {
		signal := recover()
		if obstacle, _ = signal.(*Obstacle); signal != nil && (obstacle == nil || obstacle.final) {
			panic(signal)
		}
		h.attempt.recursions = h.attempt.recursions[:recursions]
	}()
	return h.advance(within, h.restart()...), nil
}

// strengthen proposes what a run suggests, and reports whether the head has changed.
func (h *head) strengthen(asked []*term.Term, broken []*machine.State) bool {
	t, known := h.terms, len(h.learnt)
	offer := func(c candidate) {
		if !c.fact.IsConst() && c.fact.Size() <= largestHint && h.canState(h.top, c.fact) {
			h.learnt = union(h.learnt, []candidate{c})
		}
	}
	learn := func(facts ...*term.Term) {
		for _, fact := range facts {
			offer(candidate{fact: fact})
		}
	}
	for _, cond := range asked {
		for _, app := range term.Applications(cond) {
			if app.Sort() != term.Bool || app.IsOpen() || !h.isFunction(app.Symbol()) {
				continue
			}
			// A key that each iteration looks up is often one that it leaves in the table, or that was there before.
			if in, whole := h.past(app, nil); whole {
				learn(app)
				for _, rounds := range append(h.roundsAhead(), span{t.Int(0), h.rounds}) {
					offer(rounds.each(t, in))
				}
			}
		}
	}
	for _, s := range broken {
		tests := slices.DeleteFunc(s.Path.Conds()[h.base.Len():], func(cond *term.Term) bool {
			return !slices.Contains(asked, cond) && !slices.Contains(asked, t.Not(cond)) || !h.canState(h.top, cond)
		})
		if len(tests) > 0 {
			learn(t.Not(t.And(tests...)), t.Not(t.And(tests[1:]...)))
			learn(conjuncts(t.Not(tests[len(tests)-1]))...)
		}
	}
	if len(h.learnt) == known {
		return false
	}
	for _, c := range h.learnt[known:] {
		h.candidates[h.top.key] = append(h.candidates[h.top.key], &c)
		// The head's earlier runs did not assume it. If it stays, they are replaced by one that does.
		for _, arrival := range h.arrivals {
			if _, isAsked := arrival.holds[c.fact]; arrival.from == h.summary && !isAsked {
				arrival.holds[c.fact] = true
			}
		}
	}
	return h.update()
}

// roundsAhead returns the iterations that each iterator may have yet to make.
func (h *head) roundsAhead() (ahead []span) {
	for _, q := range h.top.quantities {
		for _, end := range h.top.ends {
			if q.role == object.Position && !end.IsConst() {
				ahead = append(ahead, span{h.rounds, h.terms.Add(h.rounds, h.terms.Sub(end, q.Symbol))})
			}
		}
	}
	return ahead
}

// learntClaims proposes again what a head has learnt under another shape.
type learntClaims struct{}

func (learntClaims) Propose(s *Scope) {
	for _, c := range s.learnt {
		s.offerClaim(&c)
	}
}

// isEditCount reports whether a key is that of a table's count of changes.
func isEditCount(key string) bool { return strings.HasSuffix(key, object.Hidden+"edits") }

// need is a set of the structural attempts that failures have called for.
type need uint8

const (
	keysAtOnce need = 1 << iota
	// A failure that hinges on items may be a matter of bounds, which the thorough attempts find sooner.
	keysLater
	orderLater
	// An exception other than an assertion's seldom hinges on order.
	orderLast
)

func (a *attempt) noteTest(cond *term.Term) {
	if a.lessons.noteGuard(cond); a.structural > 0 {
		a.asked = append(a.asked, cond)
	}
}

func (a *attempt) noteFork(s *machine.State, cond *term.Term) {
	if a.structural == 0 {
		return
	}
	file, line := s.Position()
	if source := a.machine.Source(file); source != nil && namesInvariant(source.Code, line) {
		a.stated = append(a.stated, atomOf(cond))
	}
}

func atomOf(cond *term.Term) *term.Term {
	atom, _ := cond.Literal()
	return atom
}

// noteStructures learns from a path that fails or is cut.
func (a *attempt) noteStructures(s *machine.State) {
	const latest = 3
	p, stated := a.prover, s.Kind == "AssertionError" && a.isStated(s)
	if stated {
		a.broken = append(a.broken, s)
	}
	switch {
	case s.Kind == "KeyError", s.Status == machine.Cut && s.Cut.IsForgotten:
		p.need |= keysAtOnce | keysLater
	case stated && slices.ContainsFunc(s.Path.Conds(), readsItems):
		p.need |= keysAtOnce | orderLater
	case s.Status != machine.Cut:
		conds := s.Path.Conds()
		counts := slices.ContainsFunc(term.Applications(p.terms.And(conds[max(len(conds)-1, 0):]...)), func(app *term.Term) bool {
			return app.Symbol().Origin.Sources&term.Arbitrary != 0
		})
		p.countsDistinct = p.countsDistinct || counts
		if a.metQuantifier {
			p.need |= keysAtOnce
		}
		if !counts && !slices.ContainsFunc(conds[max(len(conds)-latest, 0):], readsItems) {
			return
		}
		if s.Kind == "AssertionError" || s.Status == machine.Broken {
			p.need |= keysLater | orderLater
		} else {
			p.need |= orderLast
		}
	}
}

func readsItems(t *term.Term) bool {
	return slices.ContainsFunc(term.Applications(t), func(app *term.Term) bool { return len(app.Args()) > 0 && app.Symbol().Eval == nil })
}
