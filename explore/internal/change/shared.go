package change

import (
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// Some of the import's objects lead to state that they do not hold as a container does.

// adoptViews makes a thing stand for the attributes behind each __dict__ or globals() among its values.
func (a *analyser) adoptViews(t *thing) {
	for _, v := range t.values {
		view, ok := v.(*object.Instance)
		if !ok || !a.isModelled(v) || view.Type().Wraps() != object.DictType || !view.Type().IsSubclass(a.c.Helper("InstanceNamespace").(*object.Type)) {
			continue
		}
		if t.owner == nil {
			t.owner = &node{}
			a.each(t.owner, is, func(owner *thing) { a.flow(a.attributeOf(owner, object.AnyName), a.itemsOf(t)) })
		}
		for _, part := range object.Attributes(a.c, view) {
			a.give(part.Value, t.owner)
		}
	}
}

// followCaches makes one thing of all that a function under functools.cache returns, and of all that this leads to,
// since a later call returns it again. A change to it counts as one to the list `lent`, which our cache reads when it
// returns what can change.
func (a *analyser) followCaches() {
	for _, v := range a.objects {
		wrapper, ok := v.(*object.Function)
		if !ok || wrapper.Code.Module.Name != "functools" || !wrapper.Code.Module.IsPrelude() {
			continue
		}
		at := slices.IndexFunc(wrapper.Code.Free, func(r ir.Reg) bool { return wrapper.Code.Variables[r] == "lent" })
		if at < 0 || !a.isTracked(wrapper.Closure[at]) {
			continue
		}
		results := a.fill(&thing{lent: wrapper.Closure[at].(*object.Cell).Get(a.c)}, nil)
		results.items, a.names[results.lent] = &results.source, "what "+a.names[wrapper]+" has cached"
		for _, cached := range a.callees(wrapper, 0) {
			a.flow(&results.source, &cached.result)
		}
	}
}

// attributeOfCached makes any attribute of cached results a part of them, and any method of that name theirs.
func (a *analyser) attributeOfCached(results *thing, name string, attribute *node) {
	a.flow(&results.source, attribute)
	for _, member := range a.members[name] {
		for _, method := range a.callees(member, 0) {
			method.pass(a, argument{}, &results.source)
		}
	}
}

// defaultsOf makes a node a container of the defaults of a thing's functions.
func (a *analyser) defaultsOf(t *thing, container *node) {
	defaults := &node{}
	for _, v := range t.values {
		if f, ok := v.(*object.Function); ok {
			for n := range f.Code.Signature.Positional + f.Code.Signature.KeywordOnly {
				a.give(f.Default(n), defaults)
			}
		}
	}
	a.put(defaults, container, holds)
}
