package prove

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// table is the keys of a dict or a set that is in no sequence.
type table struct {
	// kind is the outline of its keys, and has takes their leaves; see leavesOf.
	kind string
	has  func(leaves ...*term.Term) *term.Term
	// The symbol is nil if the keys do not vary.
	symbol *term.Symbol
	// listed has the leaves of the keys that the first sample holds one by one.
	listed [][]*term.Term
}

// leavesOf takes a key apart. Its kind has an i for each int and an s for each string, and is "" for any other key.
func (a *attempt) leavesOf(key object.Value) (kind string, leaves []*term.Term) {
	switch key := key.(type) {
	case *object.Str:
		return "s", []*term.Term{a.codes.Code(key)}
	case *object.Tuple:
		items, _ := key.Listed()
		for _, item := range items {
			inner, leaf := a.leavesOf(item)
			if len(inner) != 1 {
				return "", nil
			}
			kind, leaves = kind+inner, append(leaves, leaf...)
		}
		if len(items) < 2 {
			return "", nil
		}
		return kind, leaves
	case object.Int, object.SymInt, *object.BigInt, object.Bool, object.SymBool:
		return "i", []*term.Term{a.context.IntTerm(a.context.AsInt(key))}
	}
	return "", nil
}

// anyKey returns the key of a kind whose leaves are the parameters.
func (a *attempt) anyKey(kind string) object.Value {
	items := make([]object.Value, len(kind))
	for n := range kind {
		if items[n] = object.IntOf(parameter(a.terms, n)); kind[n] == 's' {
			items[n] = a.codes.decoded(parameter(a.terms, n))
		}
	}
	if len(items) == 1 {
		return items[0]
	}
	return object.NewTuple(items...)
}

// kindOfKeys returns that of some key in a sample's table, or "".
func (a *attempt) kindOfKeys(in *sample, keys *object.Tuple) (kind string) {
	a.machine.Enter(in.state)
	view := keys.AsView(a.context)
	switch {
	case view.Len() == a.terms.Int(0):
		return ""
	case view.Uniform() == object.IntType:
		return "i"
	case view.Uniform() == object.StrType:
		return "s"
	}
	_, kinds, _ := machine.Each(a.machine, in.state, func(*machine.State) string {
		kind, _ := a.leavesOf(view.At(a.context, parameter(a.terms, 0)))
		return kind
	})
	return append(kinds, "")[0]
}

func (a *attempt) defineKeys(in *sample, name, kind string, keys *object.Tuple) *definition {
	return a.define(in, name+" "+kind, func() *term.Term { return a.context.BoolTerm(a.context.HasKey(keys, a.anyKey(kind))) })
}

// keys gives a table's keys a predicate, given their form as a plain sequence.
func (g *generaliser) keys(col column, plain form) form {
	t, kind := g.terms, ""
	tuples := make([]*object.Tuple, len(col.values))
	for i, v := range col.values {
		if tuples[i], _ = v.(*object.Tuple); tuples[i] == nil {
			return plain
		}
		if kind == "" {
			kind = g.kindOfKeys(col.samples[i], tuples[i])
		}
	}
	if !slices.ContainsFunc(g.scopes, func(s *scope) bool { return s.key == col.key+itemKey }) || kind == "" {
		g.surveyKeys(col.key, tuples[0])
		return plain
	}
	g.note(col.key, "keyed by", kind)
	label, name := serialLabel(g.serial, col.key+" "+kind), Quantity{Key: strings.TrimSuffix(col.key, keysKey)}.Text()
	has := label.Symbol(term.Symbol{Sort: term.Bool, Arity: len(kind)})
	if name != "" {
		has.Python = func(leaves []string) string { return "(" + tupleText(leaves) + " in " + name + ")" }
	}
	made := &table{kind: kind, symbol: t.Declare(has)}
	made.has = func(leaves ...*term.Term) *term.Term { return t.Apply(made.symbol, leaves...) }
	position := t.Declare(label.Join(" ", term.Label{Name: "position"}).Symbol(term.Symbol{Sort: term.Int, Arity: len(kind), Range: term.AtLeast(0)}))
	for i, arrival := range col.samples {
		arrival.functions[made.symbol] = g.defineKeys(arrival, col.key, kind, tuples[i])
	}
	if listed, _ := tuples[0].Listed(); len(listed) <= mostFixed {
		each(g.attempt, col.samples[0].state, func(*machine.State) any {
			for _, key := range listed {
				if own, leaves := g.leavesOf(key); own == kind {
					made.listed = append(made.listed, leaves)
				}
			}
			return nil
		})
	}
	g.tables = append(g.tables, made)
	return form{build: func(b *binding) object.Value {
		return b.context.IndexedKeys(b.context.ViewOf(plain.build(b)), func(key object.Value) (found, at *term.Term) {
			if own, leaves := g.leavesOf(key); own == kind {
				return made.has(leaves...), t.Apply(position, leaves...)
			}
			return nil, nil
		})
	}}
}

func tupleText(items []string) string {
	if len(items) == 1 {
		return items[0]
	}
	return "(" + strings.Join(items, ", ") + ")"
}

// surveyKeys offers the keys of a table that do not vary.
func (g *generaliser) surveyKeys(name string, keys *object.Tuple) {
	const most = 64
	first := g.arrivals[0]
	defer g.machine.Enter(first.state)
	if listed, _ := keys.Listed(); len(listed) > most {
		return
	}
	if kind := g.kindOfKeys(first, keys); kind != "" {
		if d := g.defineKeys(first, name, kind, keys); d != nil {
			g.tables = append(g.tables, &table{kind: kind, has: func(leaves ...*term.Term) *term.Term { return applied(g.terms, d.value, leaves...) }})
		}
	}
}
