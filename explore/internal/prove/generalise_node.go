package prove

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// Objects that a loop links to others of their class are copied into a pool of nodes, with all that
// their links lead to. A loop that only walks an older pool keeps it.

// sizeKey starts the key of the number of nodes that a place leads to.
const sizeKey = "size("

// gathering is the nodes of one class that the places of a picture lead to.
type gathering struct {
	*nodeForm
	found []item // each with the arrival that has it
	// places has, for each variable or field that leads here, its extent in each arrival.
	places [][]*extent
}

// isNode reports whether an object is a pool's node, or a new one of a class that has been seen to link to itself.
func (a *attempt) isNode(at *anchor, in *sample, v object.Value) bool {
	x, ok := v.(*object.Instance)
	if !ok || !a.followsLinks(at) || nodeOf(x) != nil {
		return ok && a.followsLinks(at)
	}
	if at.now.Precedes(x) || !a.isPlainObject(in, x) {
		return false
	}
	fields, _ := x.Written(a.context)
	if slices.ContainsFunc(fields, func(field object.Part) bool {
		other, ok := field.Value.(*object.Instance)
		return ok && other.Type() == x.Type()
	}) {
		a.linked = union(a.linked, []*object.Type{x.Type()})
	}
	return slices.Contains(a.linked, x.Type())
}

// isPlainObject reports whether an instance of the program's is in no pool, and holds nothing but what was written to it.
func (a *attempt) isPlainObject(in *sample, x *object.Instance) bool {
	a.machine.Enter(in.state)
	return x.LazyFields() == nil && in.membership(x) == nil && object.Plain(x) == object.Value(x) &&
		!x.Type().IsLibrary() && !x.Type().IsSubclass(object.BaseException) && !a.context.Poisoned(x)
}

// absorbsNodes reports whether a pool takes in the anchor's objects that its nodes link to. That keeps
// its sizes, and spoils those objects for whatever else holds them, so only one attempt does it.
func (a *attempt) absorbsNodes() bool { return a.structuralAttempts == 2 }

// node generalises a variable or a field that holds a node in each arrival, and reports whether it is one.
func (g *generaliser) node(col column) (form, bool) {
	for i, v := range col.values {
		if col.parent != nil || !g.isNode(g.anchor, col.samples[i], v) || v.Type() != col.values[0].Type() {
			return form{}, false
		}
	}
	extents := g.extentsOf(col)
	old := g.walkedPool(col)
	if old != nil && len(union(nil, col.values)) == 1 && g.keeps(col, col.values[0]) {
		g.note(col.key, "kept")
		if extents != nil {
			g.addFixed(col.role, extents[0].size)
		}
		return form{build: func(*binding) object.Value { return col.values[0] }}, true
	}
	g.note(col.key, "is a node")
	var size *term.Term
	if extents != nil {
		size = g.quantity(column{scope: col.scope, key: sizeKey + col.key + ")"}, term.Symbol{Range: term.AtLeast(1)}, func(i int) *term.Term { return extents[i].size })
	}
	if old != nil {
		return g.walkingNode(col, old, size), true
	}
	made, label := g.gather(col), serialLabel(g.serial, col.key)
	place := len(made.places)
	made.places, made.sized = append(made.places, extents), made.sized && extents != nil
	return form{build: func(b *binding) object.Value {
		member := made.poolFor(b).Some(b.context, label, nil, b.guard)
		if made.sized {
			b.context.Assume(b.terms.Eq(b.values[size], nodeOf(member).size()))
		}
		if made.chains != nil {
			b.context.Assume(b.terms.Eq(nodeOf(member).chain(), b.terms.Int(made.chains[place])))
		}
		return member
	}}, true
}

// walkingNode generalises nodes of a pool that the loop leaves as it is. Their size may be nil.
func (g *generaliser) walkingNode(col column, pool *nodePool, size *term.Term) form {
	label, chain := serialLabel(g.serial, col.key), g.commonChain(col, pool)
	// A relinked node may lead to any object of its class, which is read before the summary rewrites it.
	isSettled := !slices.ContainsFunc(g.arrivals, func(arrival *sample) bool {
		return slices.ContainsFunc(arrival.written, func(o object.Mutable) bool { return o.Type() == pool.class })
	})
	g.note(col.key, "walks", chain, isSettled)
	return form{build: func(b *binding) object.Value {
		member := pool.Some(b.context, label, nil, b.guard)
		if chain >= 0 {
			b.context.Assume(b.terms.Eq(nodeOf(member).chain(), b.terms.Int(chain)))
		}
		if size != nil && (isSettled || len(pool.relinked(b.context)) == 0) {
			if e := (surveyor{b.context, b.context.Decide}).extent(member); e != nil {
				b.context.Assume(b.terms.Eq(b.values[size], e.size))
			}
		}
		return member
	}}
}

// surveySizes offers as bounds the sizes that the variables had at the anchor, their sum, and what a
// count of nodes comes to: at the end, and at an object of the anchor's that the loop has reached.
func (g *generaliser) surveySizes() {
	if !g.followsLinks(g.anchor) || len(g.linked) == 0 {
		return
	}
	t, sizes := g.terms, g.sizesAtAnchor(g.entry)
	total := t.Int(0)
	for _, size := range sizes {
		total = t.Add(total, size)
	}
	for _, size := range append(sizes, total) {
		g.addFixed(0, size)
		for _, counter := range g.entry {
			if n := g.context.ScalarTerm(counter.Value); n != nil && n.Sort() == term.Int {
				for _, rest := range append(g.sizesAtAnchor(g.arrivals[0].roots), t.Int(0)) {
					g.addFixed(0, t.Sub(t.Add(n, size), rest))
				}
			}
		}
	}
}

// sizesAtAnchor measures the linked objects of the anchor's that some variables hold.
func (g *generaliser) sizesAtAnchor(variables []object.Part) (sizes []*term.Term) {
	for _, variable := range variables {
		x, ok := variable.Value.(*object.Instance)
		if ok && slices.Contains(g.linked, x.Type()) && g.now.Precedes(x) {
			if e := g.surveyorIn(g.state).extent(x); e != nil {
				sizes = append(sizes, e.size)
			}
		}
	}
	return sizes
}

// walkedPool returns the pool of the anchor's that has all the values, unless some arrival has written to it.
func (g *generaliser) walkedPool(col column) *nodePool {
	first := nodeOf(col.values[0])
	if first == nil || !g.isOld(first.pool.Pool) || slices.ContainsFunc(col.values, func(v object.Value) bool { return !first.pool.has(v) }) {
		return nil
	}
	for _, arrival := range g.arrivals {
		if slices.ContainsFunc(arrival.state.Heap.Changed(&g.state.Heap), func(o object.Mutable) bool { return first.pool.has(o) }) {
			return nil
		}
	}
	return first.pool
}

func (g *generaliser) gather(col column) *gathering {
	class := col.values[0].Type()
	at := slices.IndexFunc(g.gatherings, func(n *gathering) bool { return n.class == class })
	if at < 0 {
		at = len(g.gatherings)
		label := serialLabel(g.serial, object.Hidden+"nodes "+col.key)
		g.gatherings = append(g.gatherings, &gathering{nodeForm: &nodeForm{class: class, label: label, values: map[string]form{}, links: map[string][]any{}, sized: true}})
	}
	for i, v := range col.values {
		g.gatherings[at].add(col.samples[i], v)
	}
	return g.gatherings[at]
}

func (n *gathering) add(arrival *sample, v object.Value) {
	n.found = union(n.found, []item{{arrival, v}})
}

// nodeSample is a node in a state in which its fields have been read, but for a pool's own links.
type nodeSample struct {
	item
	fields []object.Part
}

// copyNodes makes the form of the nodes that have been gathered.
func (g *generaliser) copyNodes(n *gathering) {
	var samples []nodeSample
	for at := 0; at < len(n.found); at++ {
		found := n.found[at]
		read := g.readNode(found.sample, found.value, func() object.Value { return found.value })
		if member := nodeOf(found.value); member != nil {
			for _, other := range found.members {
				if member.pool.has(other.Object) {
					n.add(found.sample, other.Object)
				}
			}
			if !slices.ContainsFunc(n.found[:at], func(it item) bool {
				return it.sample == found.sample && member.pool.has(it.value)
			}) {
				label := serialLabel(g.next(), "member")
				read = append(read, g.readNode(found.sample, member.pool, func() object.Value { return input.UnmetMember(g.context, member.pool.Pool, label) })...)
			}
		}
		for _, s := range read {
			g.followLinks(n, found.sample, s)
		}
		samples = append(samples, read...)
	}
	key := strings.TrimPrefix(n.label.Name, serialLabel(g.serial, "").Name)
	all := column{scope: g.newScope(key, g.top, nil), key: key}
	n.scope, all.inRevision = all.scope, true
	for _, s := range samples {
		all.samples, all.values = append(all.samples, s.sample), append(all.values, s.value)
	}
	if !g.claim(all) {
		giveUp(g.state, "a linked object is also held in another way")
	}
	for at, name := range n.names {
		isValue := func(s nodeSample) bool { return s.fields[at].Value != nil && !isLink(s.fields[at].Value) }
		if !slices.ContainsFunc(samples, isValue) {
			g.note(name, len(n.links[name]), "targets")
			continue
		}
		if slices.ContainsFunc(n.links[name], func(target any) bool { return target != any(object.None) }) ||
			slices.ContainsFunc(samples, func(s nodeSample) bool { return s.fields[at].Value == nil }) {
			giveUp(g.state, "a field is a link in some objects only")
		}
		delete(n.links, name)
		n.values[name] = g.value(all.part("."+name, nil, func(i int) object.Value { return samples[i].fields[at].Value }))
	}
	n.chains = g.chainsOf(n)
	g.note(key, n.sized, n.chains)
}

func isLink(v object.Value) bool {
	_, isInstance := v.(*object.Instance)
	return isInstance || v == object.None
}

// readNode returns the samples of a node, which it remembers by a key.
func (g *generaliser) readNode(arrival *sample, key any, reach func() object.Value) []nodeSample {
	if known, ok := arrival.nodes[key]; ok {
		return known
	}
	states, samples := each(g.attempt, arrival.state, func(*machine.State) nodeSample {
		x := reach().(*object.Instance)
		fields, whole := x.Written(g.context)
		if member := nodeOf(x); member != nil {
			written := fields
			fields = nil
			for _, name := range member.pool.names {
				value := partNamed(written, name)
				if value == nil && member.pool.links[name] == nil {
					value = x.Field(g.context, name)
				}
				fields = append(fields, object.Part{Name: name, Value: value})
			}
			if !whole || slices.ContainsFunc(written, func(p object.Part) bool { return !slices.Contains(member.pool.names, p.Name) }) {
				object.NotModelled("a linked object that gains or loses a field in a proof")
			}
		}
		return nodeSample{item{value: x}, fields}
	})
	for i, state := range states {
		samples[i].sample = arrival.within(state)
	}
	arrival.nodes[key] = samples
	return samples
}

// followLinks records where the fields of a node lead, and gathers the nodes among that.
func (g *generaliser) followLinks(n *gathering, arrival *sample, s nodeSample) {
	var names []string
	for _, field := range s.fields {
		names = append(names, field.Name)
	}
	if n.names == nil {
		n.names = names
	}
	if !slices.Equal(n.names, names) {
		giveUp(g.state, "linked objects differ in their fields")
	}
	for _, field := range s.fields {
		targets := []any{field.Value}
		if field.Value == nil {
			targets = nodeOf(s.value).pool.links[field.Name]
		} else if !isLink(field.Value) {
			continue
		}
		for _, target := range targets {
			if x, ok := target.(*object.Instance); ok {
				switch member := arrival.membership(x); {
				case x.Type() == n.class && (g.isNode(g.anchor, arrival, x) || g.absorbsNodes() && g.isPlainObject(arrival, x)):
					n.add(arrival, x)
					target = anotherNode{}
				case g.now.Precedes(x):
				case member != nil && input.IsObjectShape(member.Pool):
					target = member.Pool
				default:
					giveUp(g.state, "linked objects lead to new ones of another class")
				}
			}
			n.sized = n.sized && (target == any(object.None) || target == any(anotherNode{}))
			n.links[field.Name] = union(n.links[field.Name], []any{target})
		}
	}
}
