package prove

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// The keys of a sequence's items end in these.
const (
	itemKey      = "[" + object.Hidden + "]"
	codePointKey = "[" + object.Hidden + "ord]"
)

// The parts of a dict have these names.
const (
	keysKey   = object.Hidden + "keys"
	valuesKey = object.Hidden + "values"
)

// keysOfDict is the keys that go with a column of values, in each sample and in the summary.
type keysOfDict struct {
	values []object.Value
	form   form
}

func isCodePoint(key string) bool { return strings.HasSuffix(key, codePointKey) }

// tuple generalises tuples, and the contents of lists: place by place if they line up.
func (g *generaliser) tuple(col column) form {
	listed := make([][]object.Value, len(col.values))
	for i, v := range col.values {
		items, ok := v.(*object.Tuple).Listed()
		if listed[i] = items; !ok || len(items) != len(listed[0]) {
			return g.tupleOfView(col)
		}
	}
	var entry []object.Value
	if tuple, ok := col.entry.(*object.Tuple); ok {
		entry, _ = tuple.Listed()
	}
	entry = append(slices.Clip(entry), make([]object.Value, len(listed[0]))...)
	if (g.site.index != joinSite || col.parent != nil) && !g.linesUp(col, listed, entry) {
		return g.tupleOfView(col)
	}
	g.note(col.key, len(listed[0]), "items")
	forms := make([]form, len(listed[0]))
	for at := range forms {
		forms[at] = g.value(col.part(fmt.Sprint("[", at, "]"), entry[at], func(i int) object.Value { return listed[i][at] }))
	}
	return form{build: func(b *binding) object.Value { return object.NewTuple(buildAll(b, forms)...) }}
}

// linesUp reports whether items of one number differ in few places, and there not in kind.
func (g *generaliser) linesUp(col column, listed [][]object.Value, entry []object.Value) bool {
	const mostPlaces = 6
	differing := 0
	for at, first := range listed[0] {
		if !slices.ContainsFunc(listed, func(items []object.Value) bool { return !object.Same(items[at], first) }) &&
			g.keeps(column{scope: col.scope, entry: entry[at]}, first) {
			continue
		}
		if differing++; differing > mostPlaces {
			return false
		}
		var kinds []any
		for i, items := range listed {
			g.machine.Enter(col.samples[i].state)
			kind, _ := kindOf(g.context, items[at])
			kinds = append(kinds, kind)
		}
		if col.parent == nil && len(union(nil, kinds)) > 1 {
			return false
		}
	}
	return true
}

func (g *generaliser) tupleOfView(col column) form {
	view := g.sequence(col, itemKey)
	return form{build: func(b *binding) object.Value { return object.TupleOfView(view(b)) }}
}

func (g *generaliser) text(col column) form {
	if g.structural > 0 {
		return g.codedText(col)
	}
	if g.isRough {
		return g.anyText(col)
	}
	view := g.sequence(col, codePointKey)
	return form{func(b *binding) object.Value { return b.context.StrOfView(view(b)) }, object.StrType}
}

// sequence generalises sequences to a length, and one form for every item.
func (g *generaliser) sequence(col column, suffix string) func(*binding) object.View {
	views := make([]object.View, len(col.values))
	inner := column{key: col.key + suffix, depth: col.depth + 1, role: col.role}
	var samples []*sample
	for i, s := range col.samples {
		g.machine.Enter(s.state)
		views[i] = g.viewOf(s, col.key, col.values[i])
		for _, it := range g.itemsOf(s, inner.key, col.values[i], views[i]) {
			samples, inner.values = append(samples, it.sample), append(inner.values, it.value)
		}
	}
	length := g.length(col, views)
	if len(samples) == 0 {
		g.note(col.key, "empty")
		return func(b *binding) object.View {
			b.context.Assume(b.terms.Implies(b.guard, b.terms.Eq(length(b), b.terms.Int(0))))
			return b.context.ViewOf(object.NewTuple())
		}
	}
	items := g.newScope(inner.key, col.scope, samples)
	items.given, items.length = g.declare(indexKey(inner.key), term.Symbol{Sort: term.Int}), length
	inner.scope = items
	keyAt := g.keyItems(col, items, views)
	every := g.item(inner)
	if col.parent == nil && g.knowsStructures() {
		g.addArrays(col, items)
	}
	return func(b *binding) object.View {
		return object.NewView(length(b), every.uniform, func(_ *object.Context, i *term.Term) object.Value {
			return every.build(items.at(keyAt(b, i), i, b.terms.And(b.guard, items.inBounds(b, i))))
		})
	}
}

// keyItems lets the facts about the values of a dict speak of their keys, if both are ints. It returns
// what adds to a binding the key at an index.
func (g *generaliser) keyItems(col column, items *scope, views []object.View) func(*binding, *term.Term) *binding {
	isOther := func(v object.View) bool {
		return v == nil || v.Uniform() != object.IntType && !term.Same(v.Len(), g.terms.Int(0))
	}
	var keys []object.View
	if col.keys != nil && col.parent == nil && g.caller == nil {
		for i, v := range col.keys.values {
			g.machine.Enter(col.samples[i].state)
			keys = append(keys, g.context.ViewOf(v))
		}
	}
	if keys == nil || slices.ContainsFunc(keys, isOther) || slices.ContainsFunc(views, isOther) {
		return func(b *binding, _ *term.Term) *binding { return b }
	}
	items.entryKey = g.declare("key("+items.key+")", term.Symbol{Sort: term.Int})
	for _, it := range items.samples {
		if it.values[items.entryKey] != nil {
			continue
		}
		// Reading the key may assume what is known of it.
		states, read := each(g.attempt, it.state, func(*machine.State) object.Value {
			return keys[slices.Index(col.samples, it.parent)].At(g.context, it.values[items.given])
		})
		if len(states) > 1 {
			giveUp(g.state, "the key of an entry takes several forms")
		}
		if it.values[items.entryKey] = g.terms.Int(0); len(states) == 1 {
			it.state, it.values[items.entryKey] = states[0], g.context.IntTerm(read[0])
		}
	}
	return func(outer *binding, index *term.Term) *binding {
		b := outer.inner()
		b.values[items.entryKey] = b.context.IntTerm(b.context.ViewOf(col.keys.form.build(outer)).At(b.context, index))
		return b
	}
}

func indexKey(key string) string { return "index(" + key + ")" }

// viewOf takes a string that nobody has read for any string.
func (g *generaliser) viewOf(s *sample, key string, v object.Value) object.View {
	if view := g.context.ViewOf(v); view != nil {
		return view
	}
	if s.items[key] == nil {
		s.items[key] = []item{{value: input.MakeUnshared(g.context, input.StrShape, serialLabel(g.next(), "text"))}}
	}
	return g.context.ViewOf(s.items[key][0].value)
}

func (g *generaliser) length(col column, views []object.View) func(*binding) *term.Term {
	first := views[0].Len()
	g.machine.Enter(g.state)
	entry := g.context.ViewOf(col.entry)
	if !slices.ContainsFunc(views, func(v object.View) bool { return !term.Same(v.Len(), first) }) &&
		(first.IsConst() || g.keepsTerms(col.scope) || entry != nil && term.Same(entry.Len(), first)) {
		g.addFixed(col.role, first)
		return func(*binding) *term.Term { return first }
	}
	symbol := g.quantity(column{scope: col.scope, key: "len(" + col.key + ")"}, term.Symbol{Range: term.AtLeast(0), Role: term.SummaryLength}, func(i int) *term.Term { return views[i].Len() })
	return func(b *binding) *term.Term { return b.values[symbol] }
}

// itemsOf returns samples that cover every item of a sequence: each of a few, or else the one at
// an index that may be any.
func (g *generaliser) itemsOf(s *sample, key string, v object.Value, view object.View) []item {
	const few, fewOfManyKinds = 3, 200
	if items, known := s.items[key]; known {
		return items
	}
	t := g.terms
	index := someInt(t, serialLabel(g.serial, indexKey(key)))
	var items []item
	add := func(state *machine.State, at *term.Term, value object.Value) {
		inner := s.within(state)
		inner.values[index] = at
		items = append(items, item{inner, value})
	}
	var listed []object.Value
	isListed := false
	if tuple, ok := v.(*object.Tuple); ok {
		listed, isListed = tuple.Listed()
	}
	if isListed && (len(listed) <= few || view.Uniform() == nil && len(listed) <= fewOfManyKinds) {
		for at, value := range listed {
			add(s.state, t.Int(int64(at)), value)
		}
	} else {
		at := someInt(t, serialLabel(g.next(), "index"))
		states, values := each(g.attempt, s.state, func(*machine.State) object.Value {
			g.context.Assume(t.And(t.Le(t.Int(0), at), t.Lt(at, view.Len())))
			return view.At(g.context, at)
		})
		for i, state := range states {
			add(state, at, values[i])
		}
	}
	s.items[key] = items
	return items
}

var codePoints = term.Between(0, unicode.MaxRune)
