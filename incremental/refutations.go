package incremental

import (
	"slices"

	"pinaka-go/incremental/internal/z3"
	"pinaka-go/incremental/term"
)

// A refutation about sequences takes Z3 several rounds, and the same question comes up on many paths that
// differ in what has no bearing on it. So it is asked of a slice of the path first, and the answer is kept.

const (
	// maxRefuted caps the conditions of which something is kept, and maxCores the slices for each.
	maxRefuted    = 1 << 12
	maxCores      = 4
	maxKeptLemmas = 64
)

// refuted is what is kept of the queries that have found a condition infeasible.
type refuted struct {
	cores  [][]*term.Term // each contradicts it
	lemmas []*term.Term   // of the latest refutation on a whole path
}

func (s *Solver) keptOf(cond *term.Term) *refuted {
	if s.refuted[cond] == nil {
		if s.refuted == nil || len(s.refuted) == maxRefuted {
			s.refuted = map[*term.Term]*refuted{}
		}
		s.refuted[cond] = &refuted{}
	}
	return s.refuted[cond]
}

// wasRefuted reports whether a new child holds a slice that has been found infeasible.
func (s *Solver) wasRefuted(child *Path) bool {
	kept := s.refuted[child.cond]
	return kept != nil && slices.ContainsFunc(kept.cores, func(core []*term.Term) bool {
		return !slices.ContainsFunc(core, func(cond *term.Term) bool { return s.literals.lookUp(child.parent, cond) != holds })
	})
}

func (p *Path) inputs() []*term.Symbol {
	if p.symbols == nil {
		p.symbols = inputsOf(all(p.cond))
	}
	return p.symbols
}

// refuteSlice tries the last condition with just those that mention no other inputs than it does.
func (q *query) refuteSlice() Answer {
	var core []*term.Term
	mentioned, hasLeftOut := q.path.inputs(), false
	for p := q.path.parent; p.parent != nil; p = p.parent {
		if !slices.ContainsFunc(p.inputs(), func(s *term.Symbol) bool { return !slices.Contains(mentioned, s) }) {
			core = append(core, p.cond)
		} else {
			hasLeftOut = hasLeftOut || q.featuresOf(p.cond) != 0
		}
	}
	if !hasLeftOut {
		return Unknown
	}
	slice := q.root
	for _, cond := range slices.Backward(core) {
		slice = slice.child(cond)
	}
	slice = slice.child(q.path.cond)
	part := &query{Solver: q.Solver, path: slice, features: q.classify(slice), deadline: q.deadline, steps: q.steps}
	if part.firstOf(part.seekWitness(glanceWork), part.refineApart) != Unsat {
		return Unknown
	}
	kept := q.keptOf(q.path.cond)
	kept.cores = append(kept.cores[max(0, len(kept.cores)+1-maxCores):], core)
	return Unsat
}

// refineApart refines on a solver of its own, so that the one that follows the search stays where it is.
func (q *query) refineApart() Answer {
	e := q.start()
	if e == nil {
		return Unknown
	}
	if e.apart != nil && (e.apart.unusable || q.options.Mode != Full) {
		e.closeApart()
	}
	if e.apart == nil {
		e.apart = newSession(q.Solver, e.encoder, z3.Linear, linearEffort)
	}
	e.apart.moveTo(q.path, true)
	return q.refine(e.apart, branchRounds)
}

// withKeptLemmas returns a method that refines, starting from the lemmas that last refuted the condition.
func (q *query) withKeptLemmas(rounds int) func() Answer {
	return q.unlessStalled(func() Answer {
		p := q.path
		if kept := q.refuted[p.cond]; kept != nil && p.lemmas == nil {
			p.lemmas = slices.Clone(kept.lemmas)
		}
		answer := q.linearized(rounds)
		if answer == Unsat && len(p.lemmas) > 0 {
			q.keptOf(p.cond).lemmas = p.lemmas[max(0, len(p.lemmas)-maxKeptLemmas):]
		}
		return answer
	})
}
