package change

import (
	"slices"

	"pinaka-go/explore/internal/object"
)

// The ways by which code comes to hold an object without naming it: a descriptor, a default, a copy, a getter.

// isOurs reports whether a value is of the model of a library class.
func (a *analyser) isOurs(v object.Value, class string) bool {
	return slices.ContainsFunc(v.Type().MRO, func(base *object.Type) bool { return base.IsLibrary() && base.Name == class })
}

// giveResults makes what the functions that a value holds may return values of a node.
func (a *analyser) giveResults(holder object.Value, filled int, to *node) {
	object.References(a.c, holder, func(held object.Value) {
		if _, isClass := held.(*object.Type); isClass || isContainer(held) {
			return
		}
		for _, c := range a.callees(held, filled) {
			a.read(c.routine)
			a.flow(&c.result, to)
		}
	})
}

// describe joins a field to the member of a class that computes it, if that is a descriptor.
func (a *analyser) describe(member object.Value, field *node) {
	if _, isInstance := member.(*object.Instance); !isInstance {
		return
	}
	if a.isOurs(member, "cached_property") {
		a.giveResults(member, 1, field)
		return
	}
	descriptor := &node{}
	a.give(member, descriptor)
	for _, c := range a.callees(object.Provided(a.c, member.Type(), "__get__"), 0) {
		a.read(c.routine)
		c.pass(a, argument{}, descriptor)
		a.flow(&c.result, field)
	}
}

// giveDefaults passes those of a dataclass or a named tuple to its fields.
func (a *analyser) giveDefaults(class *object.Type, fields []string) {
	for _, table := range []string{"__dataclass_fields__", "_field_defaults"} {
		defaults, ok := object.Provided(a.c, class, table).(*object.Dict)
		if !ok || a.c.Poisoned(defaults) {
			continue
		}
		for _, name := range fields {
			switch v := defaults.Lookup(a.c, name); {
			case v == nil || !a.isTracked(v):
			case a.isOurs(v, "Field"):
				a.giveResults(v, 0, a.field(name))
			default:
				a.give(v, a.field(name))
			}
		}
	}
}

// giveMembers makes the members of v values of a node, if it is an enumeration.
func (a *analyser) giveMembers(v object.Value, to *node) {
	if class, ok := v.(*object.Type); ok && isEnumeration(a.c, class) {
		a.giveAll(a.instances[class], to)
	}
}

// relatives returns a node for the subclasses, or else the ancestors, of the classes that another may be.
func (a *analyser) relatives(classes *node, downward bool) *node {
	found := &node{}
	a.each(classes, is, func(t *thing) {
		for _, v := range t.values {
			class, ok := v.(*object.Type)
			if !ok {
				continue
			}
			related := a.family[class]
			if !downward {
				related = valuesOf(class.MRO)
			}
			for _, relative := range related {
				a.work++
				a.give(relative, found)
			}
		}
	})
	return found
}

// giveCopies makes shallow copies of one node's things values of another. Their attributes hold the same objects.
func (a *analyser) giveCopies(originals, to *node) {
	a.each(originals, is, func(t *thing) {
		if t.copies == nil {
			t.copies = a.fill(&thing{original: t}, nil)
			t.copies.copies = t.copies
		}
		a.flow(&t.copies.source, to)
	})
}

// computedAttribute adds to a node what a thing gives for an attribute that it does not keep under that name.
func (a *analyser) computedAttribute(t *thing, name string, n *node) {
	if t.original != nil {
		a.flow(a.attributeOf(t.original, name), n)
	}
	if t.anyAttribute != nil {
		a.flow(t.anyAttribute, n)
	}
	switch name {
	case "value":
		if slices.ContainsFunc(t.values, func(v object.Value) bool { return isEnumeration(a.c, v.Type()) }) {
			a.flow(a.attributeOf(t, "_value_"), n)
		}
	case "__members__":
		members := &node{}
		for _, v := range t.values {
			a.giveMembers(v, members)
		}
		a.put(members, n, holds)
	}
	if len(a.members["__getattr__"]) > 0 {
		for _, method := range a.methodsFor(t, "__getattr__") {
			a.flow(&method.result, n)
		}
	}
}

// applyGetter is the call of what may be a weak reference, an itemgetter or an attrgetter.
func (a *analyser) applyGetter(t *thing, getter string, args []passed, result *node) {
	switch {
	case getter == "ReferenceType" && len(args) == 0:
		a.flow(a.itemsOf(t), result)
	case getter == "itemgetter" && len(args) == 1:
		a.take(args[0].node, result)
	case getter == "attrgetter" && len(args) == 1:
		a.each(args[0].node, is, func(owner *thing) { a.flow(a.attributeOf(owner, object.AnyName), result) })
	}
}

var getters = []string{"ReferenceType", "itemgetter", "attrgetter"}
