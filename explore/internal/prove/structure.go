package prove

import (
	"fmt"
	"slices"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// A fact about a data structure relates several of its items, or two structures. So in a structural
// attempt a summary has functions beside its quantities: the item of a sequence at an index, and whether a
// table has a key. Each arrival defines them, just as it gives the quantities their values.

// structural says how much an attempt knows of data structures.
type structural uint8

const (
	// withKeys follows keys, linked objects, and what the program states with all and any.
	withKeys structural = iota + 1
	// withOrder also guesses how the ranges of a list are ordered.
	withOrder
)

// definition is what an arrival holds in place of a function, over the terms that parameter gives.
type definition struct {
	value *term.Term
	// given is true for any arguments: what the arrival's own summary says of the item or the key.
	given *term.Term
}

func parameter(t *term.Table, n int) *term.Term {
	return t.Var(fmt.Sprint("<parameter ", n, ">"), term.Int)
}

func applied(t *term.Table, of *term.Term, args ...*term.Term) *term.Term {
	values := map[*term.Term]*term.Term{}
	for n, arg := range args {
		values[parameter(t, n)] = arg
	}
	return t.Substitute(of, values)
}

// define reads a function in a sample's state, once for each key. It returns nil if that forks, or is no function.
func (a *attempt) define(in *sample, key any, read func() *term.Term) *definition {
	if known, ok := in.readings[key]; ok {
		return known
	}
	since, serial := in.state.Steps+1, a.serial
	states, values, err := machine.Each(a.machine, in.state, func(*machine.State) *term.Term { return read() })
	if in.readings[key] = nil; err == nil && len(states) == 1 && values[0] != nil && !isMadeSince(values[0], since, serial) {
		in.readings[key] = &definition{values[0], a.terms.And(states[0].Path.Conds()[in.state.Path.Len():]...)}
	}
	return in.readings[key]
}

// isMadeSince reports whether t has a symbol of a later step or summary. That stands for one result, and not for one at each index.
func isMadeSince(t *term.Term, step int64, serial int) bool {
	return slices.ContainsFunc(term.Applications(t), func(app *term.Term) bool {
		return app.Symbol().Origin.Step >= step || app.Symbol().Origin.Summary > serial
	})
}

// knowsStructures reports whether the summary may have functions. That of a result serves many calls, and so has none.
func (s *summary) knowsStructures() bool { return s.structural > 0 && s.caller == nil }

// surveyStructure offers a string, a table or a list of ints that does not vary.
func (g *generaliser) surveyStructure(v object.Value) {
	first, c := g.arrivals[0], g.context
	defer g.machine.Enter(first.state)
	switch v := v.(type) {
	case *object.Str:
		if object.MergeClass(v) != nil {
			if d := g.define(first, v, func() *term.Term { return g.codes.Code(v) }); d != nil {
				g.fixedTexts = union(g.fixedTexts, []*term.Term{d.value})
			}
		}
	case *object.Dict, *object.Set:
		if layout := object.LayoutOf(c, v); layout != nil {
			g.surveyKeys(fmt.Sprintf("%p", v), partNamed(layout.Parts, keysKey).(*object.Tuple))
		}
	case *object.List, *object.Tuple:
		view := c.ViewOf(v)
		if view == nil || view.Uniform() != object.IntType || view.Len().IsConst() {
			return
		}
		d := g.define(first, view, func() *term.Term { return c.IntTerm(view.At(c, parameter(g.terms, 0))) })
		if d != nil && !slices.ContainsFunc(g.arrays, func(other *array) bool { return other.at(parameter(g.terms, 0)) == d.value }) {
			g.arrays = append(g.arrays, &array{length: view.Len(), at: func(i *term.Term) *term.Term { return applied(g.terms, d.value, i) }})
		}
	}
}

// decisions returns, for each of some states that share so many conditions, those that tell it from another.
func decisions(t *term.Table, shared int, states []*machine.State) []*term.Term {
	met := map[*term.Term]bool{}
	for _, s := range states {
		for _, cond := range s.Path.Conds()[shared:] {
			met[cond] = true
		}
	}
	ways := make([]*term.Term, len(states))
	for n, s := range states {
		ways[n] = t.And(slices.DeleteFunc(s.Path.Conds()[shared:], func(cond *term.Term) bool { return !met[t.Not(cond)] })...)
	}
	return ways
}

// isFunction reports whether a symbol is one of the picture's functions.
func (p *picture) isFunction(symbol *term.Symbol) bool {
	return slices.ContainsFunc(p.arrays, func(a *array) bool { return a.symbol == symbol }) ||
		slices.ContainsFunc(p.tables, func(t *table) bool { return t.symbol == symbol })
}

// goalFor returns what a sample must imply for a fact to hold of it.
func (s *summary) goalFor(of *sample, fact *term.Term, values map[*term.Term]*term.Term) *term.Term {
	t, defined := s.terms, true
	if s.structural == 0 {
		return t.Substitute(fact, values)
	}
	var given []*term.Term
	goal := t.Expand(fact, values, func(symbol *term.Symbol, args []*term.Term) *term.Term {
		d, isFunction := of.arrival.functions[symbol]
		if d == nil {
			defined = defined && !isFunction
			return nil
		}
		if !slices.ContainsFunc(args, (*term.Term).IsOpen) {
			given = append(given, applied(t, d.given, args...))
		}
		return applied(t, d.value, args...)
	})
	return t.And(t.Bool(defined), t.Implies(t.And(given...), goal))
}
