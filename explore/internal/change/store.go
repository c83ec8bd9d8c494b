package change

import (
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// store is a step that sets or deletes a variable or an attribute.
type store struct {
	*step
	receiver *node // nil for a variable
	name     string
	value    *node
	changes  []*Change
}

func (a *analyser) newStore(s *step, receiver *node, name string, value *node) *store {
	st := &store{step: s, receiver: receiver, name: name, value: value}
	a.stores = append(a.stores, st)
	return st
}

// reach notes that the store may be into an object.
func (st *store) reach(a *analyser, v object.Value) {
	if module, ok := v.(*object.Module); ok && st.in.module.IsStandard() && !module.IsStandard() {
		return // The library passes namespaces around to look names up. Its patchers are followed by name; see patch.go.
	}
	switch v.(type) {
	case *object.Module, *object.Type, *object.Instance, *object.Function, *object.Cell:
		if spot := (object.Spot{Object: v.(object.Mutable), Name: st.name}); !isReadOnly(a.c, spot) && !a.fillsCache(st.site(), st.name) {
			st.changes = append(st.changes, a.change(st.site(), spot, v))
		}
	}
}

func (a *analyser) change(site Site, spot object.Spot, owner object.Value) *Change {
	a.work++
	change := memo(a.changes, spot, func(made *Change) {
		*made = Change{Spot: spot, Variable: a.variable(owner, spot.Name), Owner: owner}
		a.Changes = append(a.Changes, made)
	})
	if n := len(change.Sites); n == 0 || change.Sites[n-1] != site {
		change.Sites = append(change.Sites, site)
	}
	return change
}

// anyMethod stands for a change that any container may undergo.
const anyMethod = ""

// mutate notes that a step calls a method that changes a container.
func (a *analyser) mutate(s *step, container *node, method string) {
	a.each(container, is, func(t *thing) {
		if t.owner != nil {
			a.setAttribute(s, t.owner, object.AnyName, &node{})
		}
		a.changeContents(s, t, method)
	})
}

// consume notes that a step may advance an iterator.
func (a *analyser) consume(s *step, iterable *node) {
	if !iterable.literal {
		a.each(iterable, is, func(t *thing) { a.changeContents(s, t, "__next__") })
	}
}

// changeContents notes a change of those of a thing's containers that have a method.
func (a *analyser) changeContents(s *step, t *thing, method string) {
	if t.changed[method] && len(t.values) > 1 {
		return // one site is enough for a crowd
	}
	t.changed[method] = true
	if t.lent != nil && (method == anyMethod || mutators[method] && method != "__next__") {
		a.changeContainer(s.site(), t.lent)
	}
	for _, v := range t.values {
		if a.work++; isContainer(v) && a.mayChange(v, method) {
			a.changeContainer(s.site(), v)
		}
	}
}

func (a *analyser) changeContainer(site Site, container object.Value) {
	if a.fillsCache(site, lastName(a.names[container])) {
		return
	}
	for _, part := range storageOf(a.c, container) {
		a.change(site, object.Spot{Object: part}, container)
	}
}

// changeEverything is what is left to say when the graph is too large to solve.
func (a *analyser) changeEverything() {
	stores := map[string][]*store{}
	for _, st := range a.stores {
		if st.receiver != nil {
			stores[st.name] = append(stores[st.name], st)
		}
	}
	for _, v := range a.objects {
		if isContainer(v) && v.Type() != object.FrozenSetType {
			a.changeContainer(Site{}, v)
		}
		mayReach := func(st *store) bool {
			return len(st.receiver.classes) == 0 || slices.ContainsFunc(st.receiver.classes, v.Type().IsSubclass)
		}
		for _, part := range object.Attributes(a.c, v) {
			if at := slices.IndexFunc(stores[part.Name], mayReach); at >= 0 {
				a.change(stores[part.Name][at].site(), object.Spot{Object: v.(object.Mutable), Name: part.Name}, v)
			}
		}
	}
	a.overwhelmed = true
}

// findCounters marks the updates, and the changes that leave an int.
func (a *analyser) findCounters() {
	other := map[*Change]bool{}
	for _, st := range a.stores {
		if sum := st.value.made; sum != nil && sum.Op == ir.Binary && sum.Flag && st.isRead(sum.a) && st.isInt(st.value, 0) {
			a.updates[sum.a.made.Instr], a.updates[st.Instr] = true, true
		}
		for _, change := range st.changes {
			other[change] = other[change] || !st.isInt(st.value, 0)
			change.StaysInt = !other[change] && !a.overwhelmed && object.HoldsInt(a.c, change.Spot)
		}
	}
}

// isRead reports whether a node is the value that the store replaces.
func (st *store) isRead(n *node) bool {
	switch read := n.made; {
	case read == nil:
		return false
	case st.Op == ir.StoreGlobal:
		return read.Op == ir.LoadGlobal && read.Name == st.Name
	case st.Op == ir.StoreCell:
		return read.Op == ir.LoadCell && read.A == st.A
	default:
		return st.Op == ir.SetAttr && read.Op == ir.GetAttr && read.Name == st.Name && read.a == st.a
	}
}

// isInt reports whether a node is sure to be an int, given that the value which the store replaces is.
func (st *store) isInt(n *node, depth int) bool {
	const deepest = 8
	_, small := n.constant.(int64)
	switch made := n.made; {
	case small, st.isRead(n), slices.Equal(n.classes, []*object.Type{object.IntType}):
		return true
	case made == nil || depth > deepest:
		return false
	case made.Op == ir.Move:
		return st.isInt(made.a, depth+1)
	case made.Op == ir.Call:
		return made.a.made != nil && made.a.made.Op == ir.LoadGlobal && made.a.made.Name == "len"
	default:
		return made.Op == ir.Binary && slices.Contains([]ir.Operator{ir.Add, ir.Subtract, ir.Multiply}, ir.Operator(made.N)) &&
			st.isInt(made.a, depth+1) && st.isInt(made.b, depth+1)
	}
}
