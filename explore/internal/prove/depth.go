package prove

import (
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// A summary hides how deep the calls go, and so whether RecursionError is raised. Each head that
// calls itself needs a measure that falls, or halves, from a start that is bounded, or one that
// doubles and stays within a length.

// lengthBits bounds the length of anything on CPython.
const lengthBits = 63

func (r *recursion) unbounded() *Obstacle {
	code := r.site.code
	return &Obstacle{File: code.File, Line: code.Line, Unbounded: true, Why: "no bound was found on how deep " + code.Name + " calls itself"}
}

func (a *attempt) noteNesting(nesting machine.Nesting) {
	for _, r := range a.recursions {
		r.deepest = deeper(r.deepest, nesting)
	}
}

// noteLimit records the limit of the call that s has entered. It may hold for only some of the calls.
func (a *attempt) noteLimit(s *machine.State) {
	if a.machine.RecursionLimit(s) > 0 {
		for _, r := range a.recursions {
			r.limit = a.machine.NestingLimit(s)
		}
	}
}

func deeper(a, b machine.Nesting) machine.Nesting {
	for way := range a {
		a[way] = max(a[way], b[way])
	}
	return a
}

// boundDepth ends the attempt unless the recursion stays within CPython's limits, and says why it does.
func (r *recursion) boundDepth() (why string) {
	slack := machine.Nesting{2, 8} // for a generator, which is resumed unseen
	if r.limit == (machine.Nesting{}) {
		return "its depth has no limit"
	}
	limit, start := r.limit, r.state.Frame.Nesting()
	depth := deeper(r.deepest, start)
	for way := range depth {
		depth[way] += slack[way]
	}
	for _, h := range r.heads {
		called, levels, room := start, int64(1), limit[0]
		for _, edge := range h.edges {
			called = deeper(called, edge.state.Frame.Nesting())
			if edge.summary != h.summary && r.leadsTo(edge.summary, h.summary, nil) {
				panic(r.unbounded())
			}
		}
		for way := range depth {
			if step := called[way] - start[way]; step > 0 {
				room = min(room, (limit[way]-depth[way])/step)
			}
		}
		if len(h.ownEdges()) > 0 {
			levels, why = r.levels(h, room)
		}
		for way := range depth {
			depth[way] += (called[way] - start[way]) * levels
		}
	}
	if deeper(depth, limit) != limit {
		panic(r.unbounded())
	}
	r.noteNesting(depth)
	return strings.TrimPrefix(fmt.Sprintf("%s, so calls nest at most %d deep", why, depth[0]), ", so ")
}

func (r *recursion) leadsTo(from, to *summary, seen []*summary) bool {
	if from == to || slices.Contains(seen, from) {
		return from == to
	}
	h := r.heads[slices.IndexFunc(r.heads, func(h *head) bool { return h.summary == from })]
	return slices.ContainsFunc(h.edges, func(edge *sample) bool { return r.leadsTo(edge.summary, to, append(seen, from)) })
}

// levels bounds how many calls of a head can be under way, within the room that there is.
func (r *recursion) levels(h *head, room int64) (levels int64, why string) {
	const spare = 3
	t := r.terms
	own, entering := h.ownEdges(), []*sample(nil)
	for _, other := range r.heads {
		for _, edge := range other.edges {
			if edge.summary == h.summary && other != h {
				entering = append(entering, edge)
			}
		}
	}
	if h.arrivals[0].isEntry {
		entering = append(entering, h.arrivals[0])
	}
	for _, m := range r.measures(h) {
		next := func(edge *sample) *term.Term { return t.Substitute(m, edge.values) }
		if !r.always(own, func(edge *sample) *term.Term { return t.Lt(next(edge), m) }) {
			continue
		}
		floor, ok := r.floor(m, own)
		if !ok {
			continue
		}
		rest := t.Sub(m, floor)
		halves := r.always(own, func(edge *sample) *term.Term {
			return t.Le(t.Scale(term.N(2), t.Sub(next(edge), floor)), t.Add(rest, t.Int(2)))
		})
		for _, most := range []int64{8, lengthBits + 8, 400, room - 2*spare} {
			ceiling, verb := term.N(most), "falls"
			if halves {
				ceiling, verb = term.PowerOfTwo(int(max(most, 0))), "halves"
			}
			if most+2*spare <= room && r.always(entering, func(edge *sample) *term.Term { return t.Le(t.Sub(next(edge), floor), t.Num(ceiling)) }) {
				return most + 2*spare, h.nameOf(m) + " " + verb
			}
		}
	}
	if q := r.doubling(h); q != nil && lengthBits+2*spare <= room {
		return lengthBits + 2*spare, h.nameOf(q) + " doubles"
	}
	panic(r.unbounded())
}

// doubling returns a quantity that goes from an index to its child in a heap, or nil.
func (r *recursion) doubling(h *head) *term.Term {
	t := r.terms
	for _, q := range integersOf(h.top) {
		if r.always(h.ownEdges(), func(edge *sample) *term.Term {
			next := edge.values[q]
			return t.And(t.Ge(q, t.Int(0)), t.Gt(next, q), t.Ge(next, t.Add(q, q)), t.Le(next, t.Num(term.PowerOfTwo(lengthBits))))
		}) {
			return q
		}
	}
	return nil
}

func (h *head) nameOf(measure *term.Term) string {
	if text := (&Head{summary: h.summary, Quantities: h.top.quantities}).Spell(h.terms, measure); text != "" {
		return "`" + text + "`"
	}
	return "a measure"
}

// measures lists the terms that may fall from one call to the next.
func (r *recursion) measures(h *head) (measures []*term.Term) {
	t, integers := r.terms, integersOf(h.top)
	for _, q := range integers {
		measures = append(measures, q, t.Neg(q), t.Abs(q))
	}
	for _, q := range integers {
		for _, other := range slices.Concat(integers, h.top.fixed) {
			measures = append(measures, t.Sub(q, other), t.Sub(other, q), t.Add(q, other))
		}
	}
	return slices.DeleteFunc(union(nil, measures), (*term.Term).IsConst)
}

// floor returns a constant that m is at least wherever a call is made.
func (r *recursion) floor(m *term.Term, edges []*sample) (*term.Term, bool) {
	t := r.terms
	hull := r.solver.Bounds(edges[0].state.Path, m)
	for _, edge := range edges[1:] {
		hull = hull.Join(r.solver.Bounds(edge.state.Path, m))
	}
	if r.always(edges, func(*sample) *term.Term { return t.Ge(m, t.Int(0)) }) {
		return t.Int(0), true
	}
	if least, ok := hull.Min(); ok {
		return t.Num(least), true
	}
	return t.Int(-1), r.always(edges, func(*sample) *term.Term { return t.Ge(m, t.Int(-1)) })
}

// always reports whether a claim holds of each sample, given that no length is beyond CPython's.
func (r *recursion) always(samples []*sample, claim func(*sample) *term.Term) bool {
	t := r.terms
	return !slices.ContainsFunc(samples, func(s *sample) bool {
		r.yield()
		goal := claim(s)
		path := r.solver.Extend(s.state.Path, haveFewItems(t, append(s.state.Path.Conds(), goal)))
		return r.solver.Check(path, t.Not(goal)) != incremental.Unsat
	})
}
