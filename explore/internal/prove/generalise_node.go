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

// gathering is the nodes of one class that the places of a picture lead to.
type gathering struct {
	*nodeForm
	found []item // each with the arrival that has it
}

// isNode reports whether an object is a pool's node, or a new one of a class that has been seen to link to itself.
func (a *attempt) isNode(at *anchor, in *sample, v object.Value) bool {
	x, ok := v.(*object.Instance)
	if !ok || !a.followsLinks(at) || nodeOf(x) != nil {
		return ok && a.followsLinks(at)
	}
	if at.now.Precedes(x) || x.LazyFields() != nil || in.membership(x) != nil || object.Plain(x) != v || x.Type().IsLibrary() || x.Type().IsSubclass(object.BaseException) {
		return false
	}
	if a.machine.Enter(in.state); a.context.Poisoned(x) {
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

// node generalises a variable or a field that holds a node in each arrival, and reports whether it is one.
func (g *generaliser) node(col column) (form, bool) {
	for i, v := range col.values {
		if col.parent != nil || !g.isNode(g.anchor, col.samples[i], v) || v.Type() != col.values[0].Type() {
			return form{}, false
		}
	}
	label := serialLabel(g.serial, col.key)
	var pool func(*binding) *nodePool
	sized := func() bool { return true }
	if old := g.walkedPool(col); old == nil {
		made := g.gather(col)
		pool, sized = made.poolFor, func() bool { return made.sized }
	} else if len(union(nil, col.values)) == 1 && g.keeps(col, col.values[0]) {
		g.note(col.key, "kept")
		if size := g.sizeOf(col.samples[0], col.values[0], nil); size != nil {
			g.addFixed(col.role, size)
		}
		return form{build: func(*binding) object.Value { return col.values[0] }}, true
	} else {
		pool = func(*binding) *nodePool { return old }
	}
	g.note(col.key, "is a node")
	sizes := make([]*term.Term, len(col.values))
	for i, v := range col.values {
		sizes[i] = g.sizeOf(col.samples[i], v, nil)
	}
	var size *term.Term
	if !slices.Contains(sizes, nil) {
		size = g.quantity(column{scope: col.scope, key: "size(" + col.key + ")"}, term.Symbol{Range: term.AtLeast(1)}, func(i int) *term.Term { return sizes[i] })
	}
	return form{build: func(b *binding) object.Value {
		member := pool(b).Some(b.context, label, nil, b.guard)
		if size != nil && sized() {
			b.context.Assume(b.terms.Eq(b.values[size], nodeOf(member).size()))
		}
		return member
	}}, true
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

// sizeOf counts the nodes of the list or the tree that starts at v, or returns nil if it may be neither.
func (g *generaliser) sizeOf(in *sample, v object.Value, above []object.Value) *term.Term {
	const deepest = 16
	if !g.isNode(g.anchor, in, v) || slices.Contains(above, v) || len(above) > deepest {
		return nil
	}
	g.machine.Enter(in.state)
	if n := nodeOf(v); n != nil {
		if !n.pool.sized || slices.ContainsFunc(in.members, func(m input.Membership) bool { return n.pool.has(m.Object) && g.isRelinked(m.Object) }) {
			return nil
		}
		return n.size()
	}
	size := g.terms.Int(1)
	fields, _ := v.(*object.Instance).Written(g.context)
	for _, field := range fields {
		if _, ok := field.Value.(*object.Instance); !ok {
			continue
		}
		below := g.sizeOf(in, field.Value, append(slices.Clip(above), v))
		if below == nil || field.Value.Type() != v.Type() {
			return nil
		}
		size = g.terms.Add(size, below)
	}
	return size
}

// isRelinked reports whether a pool's node has had anything written to it but a number or a string in place of a value.
func (g *generaliser) isRelinked(member object.Mutable) bool {
	if g.context.Poisoned(member) {
		return true
	}
	written, whole := member.(*object.Instance).Written(g.context)
	return !whole || slices.ContainsFunc(written, func(field object.Part) bool {
		return nodeOf(member).pool.links[field.Name] != nil || object.MergeClass(field.Value) == nil
	})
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
		n.sized = n.sized && g.sizeOf(found.sample, found.value, nil) != nil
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
	g.note(key, n.sized)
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
				case x.Type() == n.class && g.isNode(g.anchor, arrival, x):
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
