package prove

import (
	"slices"

	"go.uber.org/zap"

	"pinaka-go/explore/internal/algebra"
	"pinaka-go/incremental/term"
)

// fittedFacts proposes what holds throughout some traces of the loop: polynomial equations and
// congruences, and the linear ones of those on each side of a test, which makes a disjunction.
type fittedFacts struct{}

func (fittedFacts) Propose(s *Scope) {
	if !s.isHead() {
		return
	}
	for _, fact := range s.fitted[s.site].facts {
		if fact = s.renewed(fact); !slices.ContainsFunc(term.Applications(fact), s.isStale) {
			s.offer(&candidate{fact: fact, fitted: true})
		}
	}
}

// fitting is what the traces of one loop have suggested.
type fitting struct {
	facts []*term.Term
	tries int
}

// headRun is a head with the edges of its latest whole run.
type headRun struct {
	head  *head
	edges []*sample
}

func (l *lessons) noteEdges(h *head) {
	if edges := h.ownEdges(); len(edges) > 0 && h.site.index >= 0 && h.site.code.Module.HasUserLines() {
		l.runs = append(slices.DeleteFunc(l.runs, func(old headRun) bool { return old.head.site == h.site }), headRun{h, edges})
	}
}

// fit traces the latest loops of an attempt that has failed, and reports whether that suggests anything new.
// Where nothing is multiplied, it waits until the cheaper domains have had their turn.
func (a *attempt) fit() (news bool) {
	const mostLoops, mostTries, highestDegree = 3, 2, 6
	degree := 1
	if algebra.HasProducts(a.lessons.failing...) {
		degree = highestDegree
	}
	if len(a.lessons.failing) == 0 || degree == 1 && a.precision == quick {
		return false
	}
	for _, run := range a.lessons.runs[max(len(a.lessons.runs)-mostLoops, 0):] {
		at := run.head.site
		known := a.fitted[at]
		if known.tries++; known.tries > mostTries || len(integersOf(run.head.top)) == 0 {
			continue
		}
		for i, fact := range known.facts {
			known.facts[i] = a.renewed(fact)
		}
		before := len(known.facts)
		for _, fact := range newTracer(run.head, run.edges).facts(degree) {
			known.facts = union(known.facts, []*term.Term{a.renewed(fact)})
		}
		a.Log.Debug("fitted to traces", zap.Stringers("facts", known.facts))
		a.fitted[at], news = known, news || len(known.facts) > before
	}
	return news
}

func (r *tracer) facts(degree int) []*term.Term {
	t, all := r.terms, r.moments()
	always := r.fit(all, degree)
	facts := slices.Clone(always)
	for at, test := range r.tests {
		for _, passes := range []bool{true, false} {
			some := slices.DeleteFunc(slices.Clone(all), func(m *moment) bool { return m.passes[at] != passes })
			for _, fact := range r.fit(some, 1) {
				if !slices.Contains(always, fact) {
					facts = append(facts, t.Implies(t.Eq(test, t.Bool(passes)), fact))
				}
			}
		}
	}
	return facts
}

// fit returns the equations and congruences that hold at some moments, and speak of something that varies.
func (r *tracer) fit(moments []*moment, degree int) []*term.Term {
	const fewest = 8
	if len(moments) < fewest {
		return nil
	}
	variables, points := slices.Concat(r.inputs, r.varying), make([][]term.Num, len(moments))
	for at, m := range moments {
		points[at] = m.values
	}
	facts := algebra.Fit(r.terms, variables, points, degree)
	for at := len(r.inputs); at < len(variables); at++ {
		facts = append(facts, r.congruence(variables[at], at, moments))
	}
	return slices.DeleteFunc(facts, func(fact *term.Term) bool { return !slices.ContainsFunc(term.Applications(fact), r.top.binds) })
}

// congruence returns the remainder that the distance of q from its first value always has, or true.
func (r *tracer) congruence(q *term.Term, at int, moments []*moment) *term.Term {
	t := r.terms
	distance := func(m *moment) term.Num { return m.values[at].Sub(m.first.values[at]) }
	var modulus term.Num
	for _, m := range moments {
		modulus = modulus.GCD(distance(m).Sub(distance(moments[0])))
	}
	if modulus.Less(term.N(2)) {
		return t.Bool(true)
	}
	return t.Eq(t.Mod(t.Sub(q, r.arrivals[0].values[q]), t.Num(modulus)), t.Num(distance(moments[0]).Mod(modulus)))
}
