package incremental

import (
	"slices"
	"time"

	"pinaka-go/incremental/internal/encode"
	"pinaka-go/incremental/internal/z3"
	"pinaka-go/incremental/term"
)

var (
	// provedWidths are those that the linear solver is asked to prove of an integer, narrowest first.
	provedWidths = [...]int{8, 16, 32, 64}
	// trialWidths are those in which a model is sought when none is proved.
	trialWidths = []int{8, 16, 32, 66}
)

// bitBlast decides the part of the path on which the spurious model fails, by bit-blasting. Where an integer
// has no proved width, it looks for a model in each of the trial widths.
func (q *query) bitBlast(trials []int, effort int, limit time.Duration) Answer {
	return q.within(limit, func() Answer {
		conds := q.path.Conds()
		for range conds {
			m := q.startingModel()
			failed := unmet(m, conds, q.steps, 0)
			if len(failed) > 0 {
				if answer := q.blastSlice(independentSlice(conds, failed[0]), m, trials, effort); answer != Sat {
					return answer
				}
			}
			if q.accept(m) {
				return Sat
			}
		}
		return Unknown
	})
}

// independentSlice returns the conditions that are tied to seed by a chain of shared symbols. By
// constraint independence, they can be solved apart from the rest.
func independentSlice(conds []*term.Term, seed *term.Term) []*term.Term {
	users := map[*term.Symbol][]*term.Term{}
	inputs := map[*term.Term][]*term.Symbol{}
	for _, cond := range conds {
		inputs[cond] = inputsOf(all(cond))
		for _, symbol := range inputs[cond] {
			users[symbol] = append(users[symbol], cond)
		}
	}
	var reached orderedSet
	reached.add(seed)
	for i := 0; i < len(reached.order); i++ {
		for _, symbol := range inputs[reached.order[i]] {
			for _, cond := range users[symbol] {
				reached.add(cond)
			}
			delete(users, symbol)
		}
	}
	return reached.order
}

// blastSlice decides conditions that share no symbol with the rest. On Sat, m satisfies them.
func (q *query) blastSlice(conds []*term.Term, m *term.Model, trials []int, effort int) Answer {
	proved := q.proveWidths(conds)
	c := q.circuit(conds, proved, 0)
	if c == nil {
		return Unknown
	}
	if len(c.Kept) == len(conds) {
		return q.checkCircuit(c, conds, m, effort, q.left())
	}
	// Without the conditions that have no width, the rest may be Unsat even so. That is worth
	// asking only if the linear solver could not take them exactly.
	if slices.ContainsFunc(c.Kept, func(cond *term.Term) bool { return q.featuresOf(cond) != 0 }) {
		if answer := q.checkCircuit(c, conds, m, effort, q.left()/3); answer != Unknown {
			return answer
		}
	}
	for i, width := range trials {
		if q.expired() {
			break
		}
		share := q.left() / time.Duration(len(trials)-i)
		if c = q.circuit(conds, proved, width); c != nil && q.checkCircuit(c, conds, m, effort, share) == Sat {
			return Sat
		}
	}
	return Unknown
}

// circuit bit-blasts conds in the engine's context. It returns nil if Z3 does not start.
func (q *query) circuit(conds []*term.Term, proved map[*term.Term]term.Interval, trial int) *encode.Circuit {
	e := q.start()
	if e == nil {
		return nil
	}
	return encode.Blast(e.z3, q.lemmas, conds, proved, trial)
}

// proveWidths returns bounds for the integers that bit-blasting makes variables of.
func (q *query) proveWidths(conds []*term.Term) map[*term.Term]term.Interval {
	const maxProofs = 8
	proved := map[*term.Term]term.Interval{}
	var unbounded []*term.Term
	term.Walk(func(t *term.Term) bool {
		if t.Sort() == term.Int && encode.IsLeaf(t) && !t.IsOpen() {
			if proved[t] = q.Bounds(q.path, t); encode.WidthOf(proved[t]) == 0 && len(unbounded) < maxProofs {
				unbounded = append(unbounded, t)
			}
		}
		return true
	}, conds...)
	for _, t := range unbounded {
		for _, width := range slices.Backward(provedWidths[:]) {
			live, limit := q.follow(q.path), term.PowerOfTwo(width)
			if live == nil || q.check(live, q.terms.Gt(q.terms.Abs(t), q.terms.Num(limit))) != Unsat {
				break
			}
			proved[t] = proved[t].Meet(term.Span(limit.Neg(), limit))
		}
	}
	return proved
}

// checkCircuit asks a one-shot solver. Sat means that m, updated, satisfies conds in Go.
func (q *query) checkCircuit(c *encode.Circuit, conds []*term.Term, m *term.Model, effort int, limit time.Duration) Answer {
	if c.TooLarge() {
		return Unknown
	}
	kind := z3.Bits
	if c.UsesFloats {
		kind = z3.Floats
	}
	solver := q.engine.z3.NewSolver(kind, effort)
	defer solver.Close()
	q.stats.Created++
	for _, formula := range c.Formulas {
		solver.Assert(formula)
	}
	answer := q.answer(solver.CheckOrAbandon(limit))
	if answer != Sat {
		return answer
	}
	variables := make([]z3.Expr, len(c.Inputs))
	for i, in := range c.Inputs {
		variables[i] = in.Variable
	}
	values, err := solver.Values(variables)
	if err != nil {
		return Unknown
	}
	// Operands come before their applications, so the model so far can evaluate them.
	for i, in := range c.Inputs {
		setInput(m, in.App, func(t *term.Term) term.Value {
			if t == in.App {
				return in.Decode(values[i])
			}
			return evaluator(m, q.steps).Eval(t)
		})
	}
	if !satisfies(m, conds, q.steps) {
		return Unknown
	}
	return Sat
}
