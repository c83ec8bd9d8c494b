package prove

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// form builds the abstract value that covers a column.
type form struct {
	build func(*binding) object.Value
	// uniform is the class of the value, if making it never forks and it can be merged.
	uniform *object.Type
}

func buildAll(b *binding, forms []form) []object.Value {
	values := make([]object.Value, len(forms))
	for i, f := range forms {
		values[i] = f.build(b)
	}
	return values
}

// column is one place, such as a variable or a field, and what each sample of a scope holds there.
type column struct {
	*scope
	key    string
	values []object.Value
	entry  object.Value // what the anchor holds there, if it has such a place
	depth  int
	role   object.PartRole
	// keys is set for the values of a dict.
	keys *keysOfDict
}

func (col column) part(name string, entry object.Value, of func(sample int) object.Value) column {
	if name == "" {
		name = "@"
	}
	part := column{scope: col.scope, key: col.key + name, entry: entry, depth: col.depth + 1, role: col.role}
	for i := range col.samples {
		part.values = append(part.values, of(i))
	}
	return part
}

// first returns the value in the first sample, or nil if the column is of no one place.
func (col column) first() object.Value {
	if len(col.values) == 0 {
		return col.entry
	}
	return col.values[0]
}

// generaliser makes one picture.
type generaliser struct {
	*summary
	*picture
	declared map[string]bool
	// claims gives the key of the place that copies each object.
	claims        map[claim]string
	poisonedPools map[string]bool
	gatherings    []*gathering
}

// roundsKey is that of the count of iterations so far, which every summary has.
const roundsKey = "iterations@"

func (s *summary) generalise() *picture {
	g := &generaliser{
		summary: s, claims: map[claim]string{},
		declared: map[string]bool{}, poisonedPools: map[string]bool{},
	}
	g.picture = &picture{base: s.commonPath(), copied: map[*sample]*originals{}, singles: map[string]bool{}}
	for _, arrival := range s.arrivals {
		g.copied[arrival] = &originals{}
	}
	if s.caller == nil {
		g.note("path", g.base.Len())
	}
	g.top = g.newScope("", nil, s.arrivals)
	whole := column{scope: g.top}
	g.rounds = s.arrivals[0].rounds
	if slices.ContainsFunc(s.arrivals, func(a *sample) bool { return a.rounds != g.rounds }) {
		g.rounds = g.quantity(column{scope: g.top, key: roundsKey}, term.Symbol{Range: term.AtLeast(0)}, func(i int) *term.Term { return s.arrivals[i].rounds })
	}
	g.surveySizes()
	for at, root := range s.arrivals[0].roots {
		held := whole.part(root.Name, partNamed(s.entry, root.Name), func(i int) object.Value { return s.arrivals[i].roots[at].Value })
		g.roots = append(g.roots, g.value(held))
	}
	g.writtenObjects()
	for _, nodes := range g.gatherings {
		g.copyNodes(nodes)
	}
	g.writtenPools()
	g.unseenEffects()
	return g.picture
}

func partNamed(parts []object.Part, name string) object.Value {
	if at := slices.IndexFunc(parts, func(p object.Part) bool { return p.Name == name }); at >= 0 {
		return parts[at].Value
	}
	return nil
}

// note adds a line to the picture's shape.
func (g *generaliser) note(what ...any) { fmt.Fprintln(&g.shape, what...) }

func (g *generaliser) newScope(key string, parent *scope, samples []*sample) *scope {
	s := &scope{key: key, parent: parent, samples: samples, inRevision: parent != nil && parent.inRevision}
	g.scopes = append(g.scopes, s)
	return s
}

// declare returns the summary's symbol for a key.
func (g *generaliser) declare(key string, symbol term.Symbol) *term.Term {
	if g.declared[key] {
		giveUp(g.state, "two places have one name")
	}
	g.declared[key] = true
	g.note(key, symbol.Sort)
	text := cmp.Or(Quantity{Key: key}.Text(), keyMarks().ReplaceAllString(key, ""))
	symbol.Python = func([]string) string { return text }
	return g.terms.Apply(g.terms.Declare(serialLabel(g.serial, key).Symbol(symbol)))
}

// quantity adds a symbol for a place to its scope, given its range and role, and its value in each sample.
func (g *generaliser) quantity(col column, like term.Symbol, of func(sample int) *term.Term) *term.Term {
	in, key := col.scope, col.key
	like.Sort = of(0).Sort()
	symbol := g.declare(key, like)
	for i, sample := range in.samples {
		sample.values[symbol] = of(i)
	}
	in.quantities = append(in.quantities, Quantity{key, symbol, col.role})
	if in.parent == nil {
		g.symbols.homes[symbol], g.symbols.latest[home{g.site, key}] = home{g.site, key}, symbol
	}
	return symbol
}

// value joins the values of a column. It keeps one that they share, and otherwise havocs as little as it can.
func (g *generaliser) value(col column) form {
	const deepest = 12
	first := col.values[0]
	if node, ok := g.node(col); ok {
		return node
	}
	if !slices.ContainsFunc(col.values, func(v object.Value) bool { return !object.Same(v, first) }) && g.keeps(col, first) {
		g.note(col.key, "kept")
		if col.parent == nil {
			g.machine.Enter(col.samples[0].state)
			g.survey(col.role, first, 0)
		}
		return form{func(*binding) object.Value { return first }, object.MergeClass(first)}
	}
	kinds, layouts := make([]any, len(col.values)), make([]*object.Layout, len(col.values))
	for i, v := range col.values {
		g.machine.Enter(col.samples[i].state)
		kinds[i], layouts[i] = kindOf(g.context, v)
	}
	mixed := slices.ContainsFunc(kinds, func(kind any) bool { return kind != kinds[0] })
	_, isMutable := first.(object.Mutable)
	switch pool := g.commonPool(col); {
	case pool != nil:
		return g.someMember(col, pool)
	case col.depth > deepest, mixed && col.parent == nil:
		return g.forget(col)
	case col.parent != nil && g.areLandmarks(col.values):
		for i, v := range col.values {
			kinds[i] = v
		}
		return g.either(col, kinds)
	case mixed:
		return g.either(col, kinds)
	case layouts[0] != nil && isMutable:
		return g.object(col, layouts)
	case layouts[0] != nil:
		parts := g.parts(col, layouts)
		return form{build: func(b *binding) object.Value { return layouts[0].Fill(b.context, nil, buildAll(b, parts)) }}
	}
	return g.withLineage(col, g.plain(col))
}

// withLineage lets a test of the class of a form's value count for the inputs among the column.
func (g *generaliser) withLineage(col column, plain form) form {
	tests := input.Tests(g.context)
	lineage := tests.LineageOf(col.values)
	if lineage.Size() == 0 {
		return plain
	}
	g.note(col.key, lineage.Size(), "slots")
	return form{func(b *binding) object.Value {
		v := plain.build(b)
		tests.Inherit(v, lineage)
		return v
	}, plain.uniform}
}

// areLandmarks reports whether the values are a few of the anchor's objects that go by their identity,
// such as the members of an enum. Copies of those would be of little use.
func (g *generaliser) areLandmarks(values []object.Value) bool {
	const few = 8
	return !slices.ContainsFunc(values, func(v object.Value) bool {
		switch v.(type) {
		case *object.Instance, *object.Function, *object.Type:
			return !g.now.Precedes(v.(object.Mutable))
		}
		return true
	}) && len(union(nil, values)) <= few
}

// plain generalises values of one kind that have no layout.
func (g *generaliser) plain(col column) form {
	switch first := col.values[0]; first.(type) {
	case *object.Str:
		if numeral, ok := g.numeral(col); ok {
			return numeral
		}
		return g.text(col)
	case *object.Bytes:
		return g.bytes(col)
	case *object.Tuple:
		return g.tuple(col)
	default:
		if g.context.ScalarTerm(first) == nil {
			return g.forget(col)
		}
		bounds := term.Interval{}
		if isCodePoint(col.key) {
			bounds = codePoints
		}
		symbol := g.quantity(col, term.Symbol{Range: bounds}, func(i int) *term.Term { return g.context.ScalarTerm(col.values[i]) })
		return form{func(b *binding) object.Value { return object.ScalarOf(b.values[symbol]) }, first.Type()}
	}
}

// bytes generalises them as their Latin-1 text.
func (g *generaliser) bytes(col column) form {
	texts := col
	texts.values, texts.entry = nil, nil
	if before, ok := col.entry.(*object.Bytes); ok {
		texts.entry = object.Latin1Of(g.context, before)
	}
	for _, v := range col.values {
		texts.values = append(texts.values, object.Latin1Of(g.context, v))
	}
	text := g.text(texts)
	return form{build: func(b *binding) object.Value { return object.InputBytes(text.build(b).(*object.Str)) }}
}

// keeps reports whether a value that all samples share means the same in the summary.
func (g *generaliser) keeps(col column, v object.Value) bool {
	if mutable, ok := v.(object.Mutable); ok && g.now.Precedes(mutable) {
		return true
	}
	if _, isTuple := v.(*object.Tuple); isTuple && g.isRough && col.parent == nil && g.isInSight(v) {
		return true
	}
	return object.IsTimeless(v) || col.entry != nil && object.Same(col.entry, v) || g.keepsTerms(col.scope) && object.MergeClass(v) != nil && !g.isOfAnotherHead(v)
}

// isOfAnotherHead reports whether an int is made of the quantities of another head of a loop over linked objects.
// The arrivals then come from several runs of that head, and their common path says little of it.
func (g *generaliser) isOfAnotherHead(v object.Value) bool {
	n, ok := v.(object.SymInt)
	return ok && len(g.arrivals) > 1 && len(g.linked) > 0 && slices.ContainsFunc(term.Applications(n.Term), func(app *term.Term) bool {
		return slices.ContainsFunc(g.arrivals, func(a *sample) bool { return a.from != nil && a.from.top.binds(app) })
	})
}

// isInSight reports whether a variable of the anchor leads to v within a few steps.
func (g *generaliser) isInSight(v object.Value) bool {
	const deepest = 3
	g.machine.Enter(g.state)
	level := g.entry
	for range deepest {
		if slices.ContainsFunc(level, func(p object.Part) bool { return p.Value == v }) {
			return true
		}
		level = g.partsWithin(level)
	}
	return false
}

// keepsTerms reports whether a scope may keep a symbolic term. That of an item may hold the index
// at which it was sampled, and that of a result the parameters of one call.
func (g *generaliser) keepsTerms(in *scope) bool { return in.parent == nil && g.caller == nil }

// forget gives up on a place. Any use of its value cuts the path, and so ends the attempt.
func (g *generaliser) forget(col column) form {
	if !g.canForget(col) {
		giveUp(g.state, "a generator or a variable cannot be summarised")
	}
	g.note(col.key, "forgotten")
	in := g.forgetsIn
	for _, v := range col.values {
		if earlier, ok := v.(*object.Opaque); ok && earlier.ForgottenIn != nil {
			in = earlier.ForgottenIn
		}
	}
	return form{build: func(*binding) object.Value { return object.ForgottenIn(in) }}
}

// canForget also spares a coroutine, which holds a generator: the harness runs one that is returned.
func (g *generaliser) canForget(col column) bool {
	for i, v := range col.values {
		can := object.CanForget(v)
		if instance, ok := v.(*object.Instance); ok && g.isRough && instance.Type().IsLibrary() {
			g.machine.Enter(col.samples[i].state)
			object.References(g.context, v, func(held object.Value) { can = can && object.CanForget(held) })
		}
		if !can {
			return false
		}
	}
	return true
}

// either generalises items of several kinds. A symbol selects among them.
func (g *generaliser) either(col column, kinds []any) form {
	distinct := union(nil, kinds)
	scopes, forms := make([]*scope, len(distinct)), make([]form, len(distinct))
	for n, kind := range distinct {
		some := column{key: fmt.Sprint(col.key, "@", n), depth: col.depth, role: col.role}
		var samples []*sample
		for i, sample := range col.samples {
			if kinds[i] == kind {
				samples, some.values = append(samples, sample), append(some.values, col.values[i])
			}
		}
		some.scope = g.newScope(some.key, col.scope, samples)
		scopes[n], forms[n] = some.scope, g.value(some)
	}
	selector := serialLabel(g.serial, "type("+col.key+")")
	return form{build: func(b *binding) object.Value {
		n := 0
		for n < len(forms)-1 && !b.context.Decide(b.terms.Eq(b.symbol(selector, term.Symbol{Sort: term.Int}), b.terms.Int(int64(n)))) {
			n++
		}
		return forms[n].build(scopes[n].bind(b.inner()))
	}}
}

// parts generalises each part of values that have one tag.
func (g *generaliser) parts(col column, layouts []*object.Layout) []form {
	var entry []object.Part
	g.machine.Enter(g.state)
	if layout := object.LayoutOf(g.context, col.entry); layout != nil {
		entry = layout.Parts
	}
	g.note(col.key, len(layouts[0].Parts), "parts")
	forms := make([]form, len(layouts[0].Parts))
	var before column
	for at, part := range layouts[0].Parts {
		held := col.part(shownName(col.first(), at, part), partNamed(entry, part.Name), func(i int) object.Value { return layouts[i].Parts[at].Value })
		held.role = layouts[0].RoleOf(at, col.role)
		if part.Name == valuesKey {
			held.keys = &keysOfDict{before.values, forms[at-1]}
		}
		forms[at], before = g.value(held), held
		if part.Name == keysKey && col.parent == nil && g.knowsStructures() {
			forms[at] = g.keys(held, forms[at])
		}
	}
	return forms
}

// shownName is how the key of a part ends. A program cannot name the fields of our models, but the
// list within a deque is as long as the deque.
func shownName(whole object.Value, at int, part object.Part) string {
	if x, ok := whole.(*object.Instance); !ok || !x.Type().IsLibrary() || !strings.HasPrefix(part.Name, "._") {
		return part.Name
	}
	if _, isList := part.Value.(*object.List); isList {
		return fmt.Sprint("@", at)
	}
	return object.Hidden + part.Name
}

// survey adds the integers and lengths in a value that does not vary to the fixed ones.
func (g *generaliser) survey(role object.PartRole, v object.Value, depth int) {
	const deepest = 2
	if g.knowsStructures() {
		g.surveyStructure(v)
	}
	t := g.context.ScalarTerm(v)
	if view := g.context.ViewOf(v); view != nil {
		t = view.Len()
	}
	switch v.(type) {
	case *object.Function, *object.Type, *object.Module:
		return
	}
	if t != nil {
		g.addFixed(role, t)
	} else if layout := object.LayoutOf(g.context, v); layout != nil && depth < deepest {
		for at, part := range layout.Parts {
			g.survey(layout.RoleOf(at, role), part.Value, depth+1)
		}
	}
}

// addFixed offers an integer that does not vary as a bound.
func (g *generaliser) addFixed(role object.PartRole, t *term.Term) {
	if t.Sort() != term.Int || t.Size() > largestBound {
		return
	}
	g.top.fixed = union(g.top.fixed, []*term.Term{t})
	if role == object.Source {
		g.top.ends = union(g.top.ends, []*term.Term{t})
	}
}
