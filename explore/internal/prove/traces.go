package prove

import (
	"math/rand/v2"
	"slices"

	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// tracer runs a loop on random numbers. It evaluates the edges of its head, so it needs no input
// that gets past the assumptions on the way. What an inner loop writes is random in a trace.
type tracer struct {
	*head
	ways   []way
	random *rand.Rand
	// inputs are the integers that do not vary, and varying the quantities with the count last.
	inputs, varying []*term.Term
	// tests are the conditions on those by which the iterations differ.
	tests []*term.Term
}

// way is an edge, as the tests that it passes and the values that it gives.
type way struct {
	tests  *term.Term
	values map[*term.Term]*term.Term
}

// moment is the state of a trace at the loop's head.
type moment struct {
	values []term.Num // of the inputs, and then of what varies
	passes []bool     // for each test
	first  *moment    // of its trace
}

func newTracer(h *head, edges []*sample) *tracer {
	const mostInputs, mostVarying, mostTests = 6, 10, 4
	r := &tracer{head: h, random: rand.New(rand.NewPCG(1, 1))}
	integers := integersOf(h.top)
	r.varying = slices.Clip(integers[:min(len(integers), mostVarying)])
	if !h.rounds.IsConst() {
		r.varying = append(r.varying, h.rounds)
	}
	var mentioned, tests []*term.Term
	for _, edge := range edges {
		r.ways = append(r.ways, way{h.terms.And(testsOf(edge)...), edge.values})
		tests = append(tests, testsOf(edge)...)
		for _, q := range r.varying {
			mentioned = append(mentioned, h.arrivals[0].values[q], edge.values[q])
		}
	}
	for _, t := range slices.Concat(mentioned, tests) {
		for _, app := range term.Applications(t) {
			if app.Sort() == term.Int && r.isInput(app) && len(r.inputs) < mostInputs {
				r.inputs = union(r.inputs, []*term.Term{app})
			}
		}
	}
	for _, test := range tests {
		atom, positive := test.Literal()
		isPlain := !slices.ContainsFunc(term.Applications(atom), func(app *term.Term) bool { return !r.isInput(app) && !h.top.binds(app) })
		if positive && isPlain && slices.Contains(tests, h.terms.Not(atom)) && len(r.tests) < mostTests {
			r.tests = union(r.tests, []*term.Term{atom})
		}
	}
	return r
}

func (r *tracer) isInput(app *term.Term) bool {
	origin := app.Symbol().Origin
	return len(app.Args()) == 0 && origin.Summary < r.serial && origin.Step <= r.state.Steps
}

// start returns a random model of the path on which the loop is reached, or nil.
func (r *tracer) start() *term.Model {
	const window = 40
	t, path := r.terms, r.arrivals[0].state.Path
	narrow := func(cond *term.Term) bool {
		feasible := r.solver.Check(path, cond) == incremental.Sat
		if feasible {
			path = r.solver.Extend(path, cond)
		}
		return feasible
	}
	for _, test := range r.tests { // a random number would seldom pass `mode == 1`
		if !slices.ContainsFunc(term.Applications(test), r.top.binds) {
			narrow(t.Eq(test, t.Bool(r.random.IntN(2) == 0)))
		}
	}
	for _, at := range r.random.Perm(len(r.inputs)) {
		bounds := r.solver.Bounds(path, r.inputs[at])
		if _, settled := bounds.Only(); settled {
			continue
		}
		for range 3 {
			n := bounds.Clamp(term.N(-3)).Add(term.N(r.random.Int64N(window)))
			if !bounds.Contains(n) {
				n = bounds.Clamp(n).Sub(term.N(r.random.Int64N(window)))
			}
			if narrow(t.Eq(r.inputs[at], t.Num(bounds.Clamp(n)))) {
				break
			}
		}
	}
	model, _ := r.solver.Solve(path, hintBudget)
	return model
}

// moments returns those of some traces.
func (r *tracer) moments() (all []*moment) {
	const mostTraces, mostMoments = 48, 320
	for n := 0; n < mostTraces && len(all) < mostMoments; n++ {
		if r.Yield != nil && !r.Yield() { // no attempt is under way, so the approximations are the search's
			return nil
		}
		model := r.start()
		if model == nil {
			break
		}
		longest := 10
		if n%8 == 0 {
			longest = 32
		}
		all = append(all, r.trace(model, longest)...)
	}
	return all
}

func (r *tracer) trace(model *term.Model, longest int) (trace []*moment) {
	state := r.evaluate(model.Evaluator(), r.arrivals[0].values)
	values := &term.Evaluator{Steps: 100, Read: func(app *term.Term, args []term.Value) term.Value {
		switch value, varies := state[app]; {
		case varies:
			return value
		case r.isInput(app):
			return model.Get(app.Symbol())
		case app.Sort() == term.Bool:
			return r.terms.Bool(r.random.IntN(2) == 0).Value()
		case app.Sort() == term.Int:
			return r.terms.Num(app.Bounds().Clamp(term.N(r.random.Int64N(9) - 4))).Value()
		}
		return app.Symbol().Default()
	}}
	for state != nil && len(trace) < longest {
		values.Reset()
		now := &moment{}
		for _, x := range slices.Concat(r.inputs, r.varying) {
			now.values = append(now.values, values.Eval(x).Num())
		}
		for _, test := range r.tests {
			now.passes = append(now.passes, values.Eval(test).Bool())
		}
		trace = append(trace, now)
		now.first, state = trace[0], r.iterate(values)
	}
	return trace
}

// iterate returns the next state, or nil if the loop ends. A choice that ends it is drawn again.
func (r *tracer) iterate(values *term.Evaluator) map[*term.Term]term.Value {
	const draws = 6
	for range draws {
		values.Reset()
		for _, at := range r.random.Perm(len(r.ways)) {
			if values.Eval(r.ways[at].tests).Bool() {
				return r.evaluate(values, r.ways[at].values)
			}
		}
	}
	return nil
}

// evaluate returns the values of the quantities, or nil if one is unknown or has grown huge.
func (r *tracer) evaluate(values *term.Evaluator, terms map[*term.Term]*term.Term) map[*term.Term]term.Value {
	const longest = 512 // bits
	state := map[*term.Term]term.Value{}
	for _, q := range r.top.quantities {
		value := values.Eval(terms[q.Symbol])
		if value.Sort() != q.Symbol.Sort() || value.Sort() == term.Int && value.Num().BitLen() > longest {
			return nil
		}
		state[q.Symbol] = value
	}
	return state
}
