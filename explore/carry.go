package explore

import (
	"slices"
	"strings"
	"time"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/reach"
	"pinaka-go/explore/internal/tree"
	"pinaka-go/frontend"
)

// The backward half of a backward search. A caller is searched under the condition of one path from its callee to
// the goal. That is assumed at the call, which spares the callee's other paths, and as far as it can be said of the
// caller's parameters also at its beginning, which spares the caller's. If no run of the caller meets it, the callee
// is asked for another path.

// way is a path from the beginning of a function to the goal.
type way struct {
	conjuncts []string           // on the function's parameters
	tried     map[*start]*Result // of the callers that have not come to the goal by it
}

// carry searches s under the ways of its callees, for about a slice of time. It returns a result with a finding, or nil.
func (b *backward) carry(s *start) *Result {
	deadline := time.Now().Add(b.slice())
	for _, callee := range s.callees {
		for callee != s && callee.hasInput() && time.Now().Before(deadline) {
			w := b.nextWay(s, callee)
			if w == nil {
				break
			}
			result := b.attempt(s, guide(s.Function, s.Hoist(callee.Function, w.conjuncts)), guide(callee.Function, w.conjuncts))
			if len(result.Findings) > 0 {
				return result
			}
			w.tried[s] = result
		}
	}
	return nil
}

// nextWay returns a way that s has not tried, or else one that it has had too little time for, or nil.
func (b *backward) nextWay(s, callee *start) *way {
	at := slices.IndexFunc(callee.ways, func(w *way) bool { return w.tried[s] == nil })
	if at < 0 && b.findWay(callee) {
		at = len(callee.ways) - 1
	} else if at < 0 {
		at = slices.IndexFunc(callee.ways, func(w *way) bool { return w.tried[s].Reason == Timeout })
	}
	if at < 0 {
		return nil
	}
	return callee.ways[at]
}

// findWay adds one more to the ways of s, and reports whether it could.
func (b *backward) findWay(s *start) bool {
	if s.lacksWays {
		return false
	}
	found := s.result
	if len(s.ways) > 0 {
		var others []string
		for _, w := range s.ways {
			others = append(others, "not ("+strings.Join(w.conjuncts, " and ")+")")
		}
		found = b.attempt(s, guide(s.Function, others))
	}
	var conjuncts []string
	if at := slices.IndexFunc(found.Findings, b.aim.isAt); at >= 0 {
		conjuncts = b.conditionOf(s, found.Findings[at])
	}
	isKnown := slices.ContainsFunc(s.ways, func(w *way) bool { return slices.Equal(w.conjuncts, conjuncts) })
	if len(conjuncts) == 0 || isKnown {
		s.lacksWays = found.Reason != Timeout
		return false
	}
	s.ways = append(s.ways, &way{conjuncts, map[*start]*Result{}})
	return true
}

// conditionOf returns that of the path which a finding's input takes. Where the path cannot be followed
// to its end, the input's own values stand for the rest.
func (b *backward) conditionOf(s *start, f Finding) []string {
	input := entry.Input{}
	for _, binding := range f.Inputs {
		input.Values = append(input.Values, binding.Value)
	}
	ctx, target, options := b.prepare(s)
	defer options.aim.expire()
	result, path, err := produce(ctx, target.sharingImports(options), options, func(a *analysis) (tree.Conjunction, error) {
		return tree.ConditionOf(a.program, input), nil
	})
	if err == nil {
		b.stats.include(result.Stats)
	}
	for _, binding := range f.Inputs {
		if !path.IsWhole && reach.IsLiteral(binding.Value) {
			path.Conjuncts = append(path.Conjuncts, binding.Name+" == "+binding.Value)
		}
	}
	return path.Conjuncts
}

// guide leaves out a conjunct that does not compile.
func guide(f reach.Function, conjuncts []string) machine.Guide {
	entry, isFunction := f.Entry()
	if !isFunction {
		return machine.Guide{Function: f.Module.Code}
	}
	g := machine.Guide{Function: entry.Code}
	for _, text := range conjuncts {
		if clause, err := frontend.CompileClause(entry.Code, text, false); err == nil {
			g.Clauses = append(g.Clauses, clause)
		}
	}
	return g
}
