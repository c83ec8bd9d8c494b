package prove

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// A set of visited nodes cannot grow for ever if its members come from the input. The inputs hold
// finitely many integers, so some number, the horizon, is beyond them all. There are only so many
// integers within it, and only so many strings and tuples made of those. That is the set's capacity.

func horizon(t *term.Table) *term.Term { return someInt(t, term.Label{Name: "the horizon"}) }

func capacity(t *term.Table) *term.Term {
	return t.Apply(t.Declare(term.Symbol{Name: "the capacity", Sort: term.Int, Python: func([]string) string { return "capacity" }}))
}

func withinHorizon(t *term.Table, n *term.Term) *term.Term {
	return t.And(t.Le(n, horizon(t)), t.Ge(n, t.Neg(horizon(t))))
}

// finiteRanges proposes that an integer stays within the horizon, once a ranking has been seen to need it.
type finiteRanges struct{}

func (finiteRanges) Propose(s *Scope) {
	if s.boundsSets != nil && *s.boundsSets {
		s.offer(&candidate{fact: withinHorizon(s.terms, s.Subject.Symbol), finite: true})
	}
}

// addHorizon lets the goals that speak of the horizon assume what it means.
func (s *summary) addHorizon(of *sample, asked []*candidate, goals []*term.Term) {
	for at, c := range asked {
		if c.finite {
			goals[at] = s.terms.Implies(beyondInputs(s.terms, append(of.state.Path.Conds(), goals[at])...), goals[at])
		}
	}
}

// beyondInputs says that the horizon is beyond each part of the terms that only the inputs decide.
// Such a part takes finitely many values in a run, whatever its indices are, and a proof has finitely many of them.
func beyondInputs(t *term.Table, within ...*term.Term) *term.Term {
	isGiven := func(atom *term.Term) bool {
		given := !atom.IsOpen()
		term.Walk(func(part *term.Term) bool {
			if part.Op() == term.OpApply {
				given = given && part.Symbol().Origin == term.Origin{Sources: term.Input}
			}
			return given && part.Op() != term.OpApply
		}, atom)
		return given
	}
	parts, slack := []*term.Term{t.Int(0)}, term.N(1)
	term.Walk(func(part *term.Term) bool {
		switch n, isConst := part.Num(); {
		case isConst:
			slack = slack.Max(n.Abs())
		case part.Op() == term.OpSum:
			slack = slack.Max(part.Offset().Abs())
			given := t.Int(0)
			for at, atom := range part.Args() {
				if isGiven(atom) {
					given = t.Add(given, t.Scale(part.Coefs()[at], atom))
				}
			}
			parts = union(parts, []*term.Term{given})
		case part.Sort() == term.Int && isGiven(part):
			parts = union(parts, []*term.Term{part})
		}
		return true
	}, within...)
	var axioms []*term.Term
	for _, part := range parts {
		axioms = append(axioms, t.Le(t.Add(part, t.Num(slack)), horizon(t)), t.Le(t.Sub(t.Num(slack), part), horizon(t)))
	}
	return t.And(axioms...)
}

// tableOf returns the key of a set or a dict, if q is its length.
func tableOf(q Quantity) (key string, ok bool) {
	key, isLength := strings.CutPrefix(q.Key, "len(")
	key, ofKeys := strings.CutSuffix(key, keysKey+")")
	return key, isLength && ofKeys
}

func (h *Head) hasTable() bool {
	return slices.ContainsFunc(h.Quantities, func(q Quantity) bool { _, ok := tableOf(q); return ok })
}

// capacities says of each set and dict whose keys stay within the horizon that it has at most the capacity.
func (h *Head) capacities(t *term.Table) (bounds []*term.Term) {
	for _, q := range h.Quantities {
		if table, ok := tableOf(q); ok && h.hasFiniteRange(t, table+keysKey+itemKey) {
			bounds = append(bounds, t.Le(q.Symbol, capacity(t)))
		}
	}
	return bounds
}

// hasFiniteRange reports whether the items with a key are made of nothing but integers within the horizon.
func (h *Head) hasFiniteRange(t *term.Table, key string) bool {
	for _, in := range h.scopes {
		isUnbounded := func(q Quantity) bool {
			return q.isInteger() && !isCodePoint(q.Key) && !slices.Contains(in.facts, withinHorizon(t, q.Symbol))
		}
		if strings.HasPrefix(in.key, key) && slices.ContainsFunc(in.quantities, isUnbounded) {
			return false
		}
	}
	return !slices.ContainsFunc(h.scopes[0].samples, func(arrival *sample) bool {
		items, sampled := arrival.items[key]
		return !sampled || slices.ContainsFunc(items, func(it item) bool { return !isPlainKey(it.value) })
	})
}

// isPlainKey reports whether a value equals any other with the same integers and lengths in it.
// An object or a NaN does not.
func isPlainKey(v object.Value) bool {
	switch v := v.(type) {
	case object.Int, *object.BigInt, object.SymInt, *object.Str:
		return true
	case *object.Tuple:
		items, listed := v.Listed()
		return listed && !slices.ContainsFunc(items, func(item object.Value) bool { return !isPlainKey(item) })
	}
	return v == object.None
}
