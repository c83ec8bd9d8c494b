package prove

import (
	"fmt"
	"slices"
	"strconv"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// An object that the anchor had keeps its identity, and only its content is generalised. Any other
// is copied: into one new object if a variable holds it, and into a pool if a sequence does. A copy
// is sound only as long as nothing else leads to the original. So each original is claimed by one
// place, and is forgotten in any other; and one that the anchor had, but that must be copied, is poisoned.

// claim is an object, or the name of a pool, in one arrival.
type claim struct {
	arrival *sample
	what    any
}

// isOld reports whether the anchor had the pool.
func (g *generaliser) isOld(pool input.Shape) bool {
	summarised, ok := pool.(*input.Pool)
	return !ok || summarised.Born < g.now
}

// commonPool returns the pool of the anchor's that all the values are in, or nil.
func (g *generaliser) commonPool(col column) (pool input.Shape) {
	for i, v := range col.values {
		mutable, ok := v.(object.Mutable)
		if !ok {
			return nil
		}
		member := col.samples[i].membership(mutable)
		if member == nil || !g.isOld(member.Pool) || pool != nil && pool.String() != member.Pool.String() {
			return nil
		}
		pool = member.Pool
	}
	return pool
}

func (g *generaliser) someMember(col column, pool input.Shape) form {
	g.note(col.key, "in", pool.String())
	label := serialLabel(g.serial, col.key)
	return form{build: func(b *binding) object.Value {
		return input.SomeMember(b.context, pool, b.own(label), b.indices, b.guard)
	}}
}

// object generalises mutable objects that have one tag.
func (g *generaliser) object(col column, layouts []*object.Layout) form {
	if key, ok := g.aliasOf(col); ok {
		g.note(col.key, "is", key)
		return form{build: func(b *binding) object.Value { return b.objects[key] }}
	}
	if col.inRevision || slices.ContainsFunc(layouts, func(l *object.Layout) bool { return l.Blank == nil }) || !g.claim(col) {
		return g.forget(col)
	}
	parts, layout := g.parts(col, layouts), layouts[0]
	if col.parent != nil {
		return g.pooled(col, func(b *binding) object.Mutable { return create(b, layout, parts) })
	}
	return form{build: func(b *binding) object.Value {
		if b.objects[col.key] == nil {
			b.objects[col.key] = layout.Blank(b.context)
		}
		return fill(b, layout, b.objects[col.key], parts)
	}}
}

func fill(b *binding, layout *object.Layout, target object.Mutable, parts []form) object.Value {
	values := buildAll(b, parts)
	defer func(wrote bool) { b.context.Wrote = wrote }(b.context.Wrote) // to write it again after a fork does no harm
	return layout.Fill(b.context, target, values)
}

func create(b *binding, layout *object.Layout, parts []form) object.Mutable {
	values := buildAll(b, parts) // first, as it may fork
	return layout.Fill(b.context, layout.Blank(b.context), values).(object.Mutable)
}

// aliasOf returns the key of the variable's place that holds the same objects, if there is one.
func (g *generaliser) aliasOf(col column) (key string, ok bool) {
	key = g.claims[claim{col.samples[0].arrival, col.values[0]}]
	for i, v := range col.values {
		if g.claims[claim{col.samples[i].arrival, v}] != key {
			return "", false
		}
	}
	return key, col.parent == nil && g.singles[key]
}

// claim takes the objects for a place, and reports whether they were free.
func (g *generaliser) claim(col column) bool {
	var claims []claim
	var pools []claim
	for i, v := range col.values {
		mutable, arrival := v.(object.Mutable), col.samples[i].arrival
		claims = append(claims, claim{arrival, v})
		if member := col.samples[i].membership(mutable); member != nil && !g.now.Precedes(mutable) {
			if _, summarised := member.Pool.(*input.Pool); !summarised {
				return false // the inputs are better kept
			}
			claims, pools = append(claims, claim{arrival, member.Pool.String()}), append(pools, claim{arrival, member.Pool})
		}
	}
	if slices.ContainsFunc(claims, func(c claim) bool { return g.claims[c] != "" && g.claims[c] != col.key }) {
		return false
	}
	for _, c := range claims {
		g.claims[c] = col.key
		if mutable, ok := c.what.(object.Mutable); ok && g.now.Precedes(mutable) {
			g.poison(mutable)
		} else if ok {
			g.copied[c.arrival].objects = append(g.copied[c.arrival].objects, mutable)
		}
	}
	for _, c := range pools {
		if pool := c.what.(input.Shape); g.isOld(pool) {
			g.poisonPool(pool)
		} else {
			g.copied[c.arrival].pools = append(g.copied[c.arrival].pools, pool)
		}
	}
	if col.parent == nil {
		g.singles[col.key] = true
	}
	return true
}

func (g *generaliser) poison(old object.Mutable) {
	if !slices.Contains(g.poisoned, old) {
		g.note(g.keyOf(old), "poisoned")
		g.poisoned = append(g.poisoned, old)
	}
}

func (g *generaliser) poisonPool(pool input.Shape) {
	if g.poisonedPools[pool.String()] {
		return
	}
	g.poisonedPools[pool.String()] = true
	g.note(pool.String(), "poisoned")
	g.revised = append(g.revised, pool)
	g.revisions = append(g.revisions, func(b *binding) { input.Revise(b.context.Heap, pool, nil) })
	for _, member := range input.Members(&g.state.Heap) {
		if member.Pool.String() == pool.String() {
			g.poison(member.Object)
		}
	}
}

// pooled makes the objects in a sequence, each when it is first read.
func (g *generaliser) pooled(col column, create func(*binding) object.Mutable) form {
	label := serialLabel(g.serial, col.key)
	var member func(b *binding) object.Value
	member = func(b *binding) object.Value {
		pool := &input.Pool{Label: b.own(label), Born: b.born}
		pool.Some = func(_ *object.Context, label term.Label, indices []*term.Term, guard *term.Term) object.Value {
			return member(col.anywhere(b.root, label, indices, guard))
		}
		return pool.Member(b.context, b.indices, func() object.Mutable { return create(b) })
	}
	return form{build: member}
}

// anywhere binds a scope at indices that may be any within bounds.
func (s *scope) anywhere(root *binding, label term.Label, indices []*term.Term, guard *term.Term) *binding {
	if s.parent == nil {
		return root
	}
	outer, t := s.parent.anywhere(root, label, indices, guard), root.terms
	if s.length == nil {
		return s.bind(outer.inner())
	}
	index := t.Apply(t.Declare(term.Symbol{Name: label.Name + indexKey(s.key), Origin: label.Origin, Sort: term.Int, Arity: len(indices)}), indices...)
	root.context.Assume(t.Implies(guard, s.inBounds(outer, index)))
	return s.at(outer, index, guard)
}

// writtenObjects generalises the content of the anchor's objects that some arrival has written.
func (g *generaliser) writtenObjects() {
	var written []object.Mutable
	for _, arrival := range g.arrivals {
		written = union(written, arrival.written)
	}
	for _, old := range written {
		if g.relinkOld(old) {
			continue
		}
		col := column{scope: g.top, key: g.keyOf(old), entry: old}
		layouts := g.layoutsOf(g.arrivals, func(int) object.Value { return old })
		if layouts == nil {
			g.poison(old)
			continue
		}
		if _, isModule := old.(*object.Module); isModule {
			col.key = "@" + strconv.Itoa(slices.Index(written, old)) + "@" // its parts go by their own names
		}
		parts := g.parts(col, layouts)
		g.contents = append(g.contents, func(b *binding) { fill(b, layouts[0], old, parts) })
	}
}

// layoutsOf takes a value of each sample apart. It returns nil unless they have one tag.
func (g *generaliser) layoutsOf(samples []*sample, of func(sample int) object.Value) []*object.Layout {
	layouts := make([]*object.Layout, len(samples))
	for i, s := range samples {
		g.machine.Enter(s.state)
		if layouts[i] = object.LayoutOf(g.context, of(i)); layouts[i] == nil || layouts[i].Tag != layouts[0].Tag {
			return nil
		}
	}
	return layouts
}

// writtenPools revises the anchor's pools of which some member was first read, and written, since.
func (g *generaliser) writtenPools() {
	var pools []input.Shape
	for _, arrival := range g.arrivals {
		revised, readable := input.Revised(&arrival.state.Heap, &g.state.Heap)
		for at, pool := range revised {
			if !readable[at] && g.isOld(pool) {
				g.poisonPool(pool)
			}
		}
		changed := arrival.state.Heap.Changed(&g.state.Heap)
		for _, member := range arrival.members {
			if !g.now.Precedes(member.Object) && slices.Contains(changed, member.Object) {
				revised = append(revised, member.Pool)
			}
		}
		for _, pool := range revised {
			if g.isOld(pool) && !slices.ContainsFunc(pools, func(p input.Shape) bool { return p.String() == pool.String() }) {
				pools = append(pools, pool)
			}
		}
	}
	for _, pool := range pools {
		if !g.poisonedPools[pool.String()] && !g.relinkPool(pool) {
			g.revise(pool)
		}
	}
}

// mostMembers bounds the samples of a pool, which multiply with the ways in which its members may be one object.
const mostMembers = 1000

func (g *generaliser) revise(pool input.Shape) {
	key := object.Hidden + pool.String()
	firstLength := g.declare("first "+key, term.Symbol{Sort: term.Int, Range: term.AtLeast(0)})
	var samples []*sample
	var members []object.Value
	for _, arrival := range g.arrivals {
		for _, it := range g.membersOf(arrival, pool, key, firstLength) {
			samples, members = append(samples, it.sample), append(members, it.value)
		}
		if len(members) > mostMembers {
			g.poisonPool(pool)
			return
		}
	}
	layouts := g.layoutsOf(samples, func(i int) object.Value { return members[i] })
	if len(layouts) == 0 || layouts[0].Blank == nil {
		g.poisonPool(pool)
		return
	}
	in := g.newScope(key, g.top, samples)
	in.given, in.inRevision, g.revised = firstLength, true, append(g.revised, pool)
	parts := g.parts(column{scope: in, key: key}, layouts)
	// It goes first, so that it yields to one that poisons the pool.
	g.revisions = slices.Insert(g.revisions, 0, func(root *binding) {
		input.Revise(root.context.Heap, pool, func(_ *object.Context, label term.Label, indices []*term.Term, length *term.Term) object.Mutable {
			b := root.inner()
			b.suffix, b.indices, b.values[firstLength] = root.suffix.Join("", label), indices, orZero(b.terms, length)
			return create(in.bind(b), layouts[0], parts)
		})
	})
}

func orZero(t *term.Table, length *term.Term) *term.Term {
	if length == nil {
		return t.Int(0)
	}
	return length
}

// membersOf returns samples that cover each member of a pool that the anchor had not read.
func (g *generaliser) membersOf(arrival *sample, pool input.Shape, key string, firstLength *term.Term) []item {
	if items, known := arrival.items[key]; known {
		return items
	}
	var items []item
	add := func(state *machine.State, wanted func(input.Membership) bool) {
		for _, member := range input.Members(&state.Heap) {
			if wanted(member) {
				inner := arrival.within(state)
				inner.values[firstLength] = orZero(g.terms, member.FirstLength)
				items = append(items, item{inner, member.Object})
			}
		}
	}
	add(arrival.state, func(m input.Membership) bool { return m.Pool.String() == pool.String() && !g.now.Precedes(m.Object) })
	label := serialLabel(g.next(), "member")
	states, unmet := each(g.attempt, arrival.state, func(*machine.State) object.Value { return input.UnmetMember(g.context, pool, label) })
	for i, state := range states {
		add(state, func(m input.Membership) bool { return m.Object == unmet[i] })
	}
	arrival.items[key] = items
	return items
}

// keyOf names an object of the anchor, by a variable that leads to it if there is one.
func (s *summary) keyOf(old object.Mutable) string {
	const deepest = 4
	if s.keys[old] != "" {
		return s.keys[old]
	}
	s.machine.Enter(s.state)
	name, level := object.Hidden, s.entry
	_, registers := s.state.Frame.Parts()
	level = slices.Concat(level, registers)
	if module := s.state.Frame.Code.Module; module.HasProgramState() {
		level = append(level, object.LayoutOf(s.context, module).Parts...)
	} else if !s.state.InBody() { // the calls before the entry point's
		level = append(level, object.Attributes(s.context, s.program.Main)...)
	}
	for range deepest {
		if at := slices.IndexFunc(level, func(p object.Part) bool { return p.Value == old }); at >= 0 {
			name = level[at].Name
			break
		}
		level = s.partsWithin(level)
	}
	taken := func(key string) bool { return slices.Contains(s.takenKeys, key) }
	key := name + "@0"
	for n := 1; taken(key); n++ {
		key = fmt.Sprint(name, "@", n)
	}
	s.keys[old], s.takenKeys = key, append(s.takenKeys, key)
	return key
}

func (s *summary) partsWithin(parts []object.Part) (within []object.Part) {
	for _, part := range parts {
		switch part.Value.(type) {
		case *object.Function, *object.Type, *object.Module:
			continue
		}
		if layout := object.LayoutOf(s.context, part.Value); layout != nil {
			for at, inner := range layout.Parts {
				within = append(within, object.Part{Name: part.Name + shownName(part.Value, at, inner), Value: inner.Value})
			}
		}
	}
	return within
}
