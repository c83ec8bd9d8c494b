package incremental

import (
	"math"
	"math/big"
	"slices"
	"time"

	"pinaka-go/incremental/term"
	"pinaka-go/incremental/z3"
)

var (
	// provedWidths are those that the linear solver is asked to prove of an integer, narrowest first.
	provedWidths = [...]int{8, 16, 32, 64}
	// trialWidths are those in which a model is sought when none is proved.
	trialWidths = []int{8, 16, 32, 66}
)

// finite decides the part of the path on which the near miss fails, by bit-blasting. Where an integer
// has no proved width, it looks for a model in each of the trial widths.
func (q *query) finite(trials []int, effort int, limit time.Duration) Answer {
	return q.within(limit, func() Answer {
		conds := q.path.Conds()
		for range conds {
			m := q.startingModel()
			failed := unmet(m, conds, q.steps, 0)
			if len(failed) > 0 {
				if answer := q.blastPart(component(conds, failed[0]), m, trials, effort); answer != Sat {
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

// component returns the conditions that are tied to seed by a chain of shared symbols.
func component(conds []*term.Term, seed *term.Term) []*term.Term {
	users := map[*term.Symbol][]*term.Term{}
	inputs := map[*term.Term][]*term.Symbol{}
	for _, cond := range conds {
		inputs[cond] = inputsOf(all(cond))
		for _, symbol := range inputs[cond] {
			users[symbol] = append(users[symbol], cond)
		}
	}
	var reached trail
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

// blastPart decides conditions that share no symbol with the rest. On Sat, m satisfies them.
func (q *query) blastPart(conds []*term.Term, m *term.Model, trials []int, effort int) Answer {
	proved := q.proveWidths(conds)
	b := q.newBlaster(conds, proved, 0)
	if b == nil {
		return Unknown
	}
	if !b.incomplete {
		return q.blast(b, conds, m, effort, q.left())
	}
	// Without the conditions that have no width, the rest may be Unsat even so.
	if b.worthwhile {
		if answer := q.blast(b, conds, m, effort, q.left()/3); answer != Unknown {
			return answer
		}
	}
	for i, width := range trials {
		if q.expired() {
			break
		}
		share := q.left() / time.Duration(len(trials)-i)
		if b = q.newBlaster(conds, proved, width); b != nil && q.blast(b, conds, m, effort, share) == Sat {
			return Sat
		}
	}
	return Unknown
}

// proveWidths returns bounds for the integers that bit-blasting makes variables of.
func (q *query) proveWidths(conds []*term.Term) map[*term.Term]term.Interval {
	const maxProofs = 8
	proved := map[*term.Term]term.Interval{}
	var unbounded []*term.Term
	term.Walk(func(t *term.Term) bool {
		if t.Sort() == term.Int && isLeaf(t) && !t.IsOpen() {
			if proved[t] = q.Bounds(q.path, t); widthOf(proved[t]) == 0 && len(unbounded) < maxProofs {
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

// blast asks a one-shot solver. Sat means that m, updated, satisfies conds in Go.
func (q *query) blast(b *blaster, conds []*term.Term, m *term.Model, effort int, limit time.Duration) Answer {
	if b.cells > maxCells {
		return Unknown
	}
	kind := z3.Bits
	if b.usesFloats {
		kind = z3.Floats
	}
	solver := b.z3.NewSolver(kind, effort)
	defer solver.Close()
	q.stats.Created++
	for _, formula := range b.formulas {
		solver.Assert(formula)
	}
	answer := q.answer(solver.CheckOrAbandon(limit))
	if answer != Sat {
		return answer
	}
	variables := make([]z3.Expr, len(b.inputs))
	for i, in := range b.inputs {
		variables[i] = in.variable
	}
	values, err := solver.Values(variables)
	if err != nil {
		return Unknown
	}
	// Operands come before their applications, so the model so far can evaluate them.
	for i, in := range b.inputs {
		setInput(m, in.app, func(t *term.Term) term.Value {
			if t == in.app {
				return in.decode(values[i])
			}
			return evaluator(m, q.steps).Eval(t)
		})
	}
	if !satisfies(m, conds, q.steps) {
		return Unknown
	}
	return Sat
}

// An input is an application, with the variable that stands for it.
type input struct {
	app      *term.Term
	variable z3.Expr
	width    int
}

func (in input) decode(bits *big.Int) term.Value {
	switch in.app.Sort() {
	case term.Bool:
		return term.BoolValue(bits.Sign() != 0)
	case term.Float:
		return term.FloatValue(math.Float64frombits(bits.Uint64()))
	default:
		n := term.BigNum(bits)
		if bits.Bit(in.width-1) == 1 {
			n = n.Sub(term.PowerOfTwo(in.width))
		}
		return term.NumValue(in.app.Bounds().Clamp(n))
	}
}
