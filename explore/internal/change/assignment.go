package change

import (
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// assignment is a store into an attribute, as it bears on the objects that are inputs.
type assignment struct {
	object.Assignment
	// classes are those whose instances are seen to reach it. If it is open, any other may.
	classes []*object.Type
	open    bool
}

// Assigned implements object.Future.
func (a *Analysis) Assigned(class *object.Type, name string) (found object.Assignment) {
	for _, as := range slices.Concat(a.assignments[name], a.assignments[object.AnyName]) {
		seen := slices.ContainsFunc(as.classes, class.IsSubclass)
		if seen || as.open {
			found.Possible, found.Seen = true, found.Seen || seen && as.Seen
			found.Later = found.Later || as.Later
			found.None, found.Deleted = found.None || as.None, found.Deleted || as.Deleted
		}
	}
	a.assignedUnread(class, name, &found)
	return found
}

// Named implements object.Future.
func (a *Analysis) Named(class *object.Type) (names []string) {
	for _, base := range class.MRO {
		names = append(names, a.attributes[base]...)
	}
	return names
}

func (a *analyser) assign(name string, as assignment) {
	a.assignments[name] = append(a.assignments[name], as)
	for _, class := range as.classes {
		if name != object.AnyName && !class.IsLibrary() {
			a.attributes[class] = append(a.attributes[class], name)
		}
	}
}

// findAssignments works out whose attributes each store may set.
func (a *analyser) findAssignments() {
	for _, st := range a.stores {
		if st.receiver == nil {
			continue
		}
		as := assignment{Assignment: object.Assignment{
			Seen: st.name != object.AnyName, None: st.value.literal && st.value.constant == nil, Deleted: st.deletes(),
			Later: !slices.Contains(constructors, st.in.Name),
		}}
		// A helper that sets any name is taken to serve the classes that use it, if some do.
		if a.trace(st.receiver, &as); st.name == object.AnyName && len(as.classes) > 0 && !a.overwhelmed {
			as.open = false
		}
		if st.in.module.IsStandard() {
			as.open = false // It sets attributes only in its own objects, and in those that are seen to reach it.
		}
		a.assign(st.name, as)
	}
	for _, class := range a.classes {
		seen := map[string]bool{}
		for _, instance := range a.instances[class] {
			for _, part := range object.Attributes(a.c, instance) {
				if !seen[part.Name] {
					as := assignment{Assignment: object.Assignment{Seen: true}, classes: []*object.Type{class}}
					seen[part.Name] = true
					a.assign(part.Name, as)
				}
			}
		}
	}
}

func (st *store) deletes() bool {
	callee := st.a.made
	return st.Op == ir.DeleteAttr || st.Op == ir.DeleteItem ||
		st.Op == ir.Call && callee != nil && (callee.Name == "delattr" || callee.Name == "__delattr__")
}

// trace follows a receiver back to where its class is known.
func (a *analyser) trace(receiver *node, as *assignment) {
	const farthest = 64
	nodes := []*node{receiver}
	for at := 0; at < len(nodes); at++ {
		n := nodes[at]
		switch {
		case len(n.classes) > 0:
			as.classes = append(as.classes, n.classes...)
			continue
		case a.isNamespace(n):
			as.classes = append(as.classes, object.TypeType)
			continue
		}
		// What a call, an attribute or a container gives is followed only if it is the import's.
		computed := n.made != nil && n.made.Op != ir.Move && n.made.Op != ir.LoadCell
		as.open = as.open || n.open || computed || len(n.from) == 0 || len(nodes)+len(n.from) > farthest
		for _, source := range n.from {
			if len(nodes) < farthest && !slices.Contains(nodes, source) {
				nodes = append(nodes, source)
			}
		}
	}
}
