package incremental

import (
	"slices"

	"pinaka-go/incremental/internal/encode"
	"pinaka-go/incremental/internal/theory"
	"pinaka-go/incremental/internal/z3"
	"pinaka-go/incremental/term"
)

// firstCap is the first soft limit on the indices that Firsts reach.
const firstCap = 8

// A refinement is the abstraction refinement loop for one path: Z3 proposes a model, and where an
// atom has the wrong value in it, lemmas rule that out.
type refinement struct {
	*query
	session *session
	round   int

	// Soft assumptions steer Z3 toward a model that passes, and are dropped if they cannot be met.
	pins []*term.Term // keep operands at values whose results Z3 has just been told
	caps []*term.Term // keep sequences short
	cap  int64

	proposed map[*term.Term]term.Value // Z3's values of atoms and of their operands
	actual   *term.Evaluator           // true values, given Z3's for the inputs
}

// refine decides the path that the session holds, looking at so many models at most.
func (q *query) refine(s *session, rounds int) Answer {
	r := refinement{query: q, session: s, cap: firstCap}
	for ; r.round < rounds && !q.expired(); r.round++ {
		if answer := r.propose(); answer != Sat {
			return answer
		}
		model := r.read()
		if model == nil {
			break
		}
		if r.shorten() {
			continue
		}
		if q.accept(model) {
			return Sat
		}
		r.actual = evaluator(model, q.steps)
		if r.round == rounds-1 || !r.ruleOut() {
			break
		}
	}
	return Unknown
}

// propose asks for a model, with as many soft assumptions as can be met.
func (r *refinement) propose() Answer {
	if pins := r.pins; len(pins) > 0 {
		r.pins = nil
		if answer := r.check(r.session, append(pins, r.caps...)...); answer != Unsat {
			return answer
		}
	}
	for len(r.caps) > 0 {
		if answer := r.check(r.session, r.caps...); answer != Unsat {
			return answer
		}
		r.caps, r.cap = nil, r.cap*8
	}
	return r.check(r.session)
}

// shorten asks softly for short sequences if the model has long ones, and reports whether to ask again.
func (r *refinement) shorten() bool {
	if r.cap > int64(r.steps) {
		return false
	}
	before := len(r.caps)
	for _, atom := range r.session.atoms {
		if atom.Op() == term.OpFirst && term.N(r.cap).Less(r.proposed[atom].Num()) {
			r.caps = append(r.caps, r.terms.Le(atom, r.terms.Int(r.cap)))
		}
	}
	// A model that is cheap to evaluate is worth a look as it is.
	return len(r.caps) > before && r.longest() > 1<<10
}

func (r *refinement) longest() int64 {
	longest := term.N(0)
	for _, atom := range r.session.atoms {
		if atom.Op() == term.OpFirst {
			longest = longest.Max(r.proposed[atom].Num())
		}
	}
	n, _ := longest.Min(term.N(solveSteps)).Int64()
	return n
}

// read fetches Z3's model. It returns nil on failure.
func (r *refinement) read() *term.Model {
	r.proposed = map[*term.Term]term.Value{}
	var wanted []*term.Term
	var exprs []z3.Expr
	want := func(t *term.Term) {
		if _, ok := r.proposed[t]; !ok {
			if r.proposed[t] = t.Value(); !t.IsConst() {
				wanted, exprs = append(wanted, t), append(exprs, r.session.encoder.Encode(t).Expr)
			}
		}
	}
	for _, atom := range r.session.atoms {
		want(atom)
		if theory.IsInput(atom) {
			for _, arg := range atom.Args() {
				want(arg)
			}
		}
	}
	values, err := r.session.solver.Values(exprs)
	if err != nil {
		r.session.unusable = true
		return nil
	}
	for i, t := range wanted {
		r.proposed[t] = encode.Decode(t.Sort(), values[i])
	}
	model := term.NewModel()
	for _, atom := range r.session.atoms {
		if theory.IsInput(atom) {
			setInput(model, atom, func(t *term.Term) term.Value { return r.proposed[t] })
		}
	}
	return model
}

// ruleOut adds lemmas about the atoms that Z3 got wrong, and reports whether any was new.
func (r *refinement) ruleOut() bool {
	var lemmas []*term.Term
	for _, atom := range r.session.atoms {
		if theory.IsInput(atom) || r.expired() || r.actual.Eval(atom).Equal(r.proposed[atom]) {
			continue
		}
		if atom.Op() == term.OpFirst {
			lemmas = append(lemmas, r.instantiate(atom)...)
		} else {
			lemmas = append(lemmas, r.refinementLemmas(atom)...)
		}
	}
	if r.round == 1 {
		lemmas = append(lemmas, r.identities()...)
	}
	progress := len(r.pins)+len(r.caps) > 0
	for _, lemma := range lemmas {
		if r.session.addLemma(lemma) {
			progress = true
			r.path.lemmas = append(r.path.lemmas, lemma)
		}
	}
	return progress
}

// identities returns those of the latest terms that Z3 does not take exactly. They bring in new
// atoms, so they wait until one round of lemmas has not been enough.
func (r *refinement) identities() []*term.Term {
	const maxIdentities = 8
	var lemmas []*term.Term
	for _, t := range slices.Backward(r.session.introduced.order) {
		if r.featuresOf(t)&(theory.Nonlinear|theory.Bitwise) == 0 {
			continue
		}
		if lemma := r.lemmas.Identity(t); !lemma.IsConst() {
			if lemmas = append(lemmas, lemma); len(lemmas) == maxIdentities {
				break
			}
		}
	}
	return lemmas
}
