package input

import "pinaka-go/explore/internal/object"

// exposure is what a function that is an input can reach from its arguments.
type exposure struct {
	c    *object.Context
	seen map[object.Value]bool
	// objects are those that it may change, and hasCode says that it may run some of the program's code.
	objects []object.Mutable
	hasCode bool
}

func (e *exposure) add(v object.Value) {
	if e.seen[v] {
		return
	}
	e.seen[v] = true
	mutable, isMutable := v.(object.Mutable)
	if isMutable && e.c.Poisoned(mutable) {
		return
	}
	switch v := v.(type) {
	case *object.Type, *object.Module, *object.Opaque:
		return
	case *object.Function:
		e.hasCode = e.hasCode || v.Code.Module.HasUserLines()
		return
	case *object.Generator:
		e.hasCode = true
		return
	case *object.Instance:
		if v.Type() == e.c.Helper("InputFunction") || v.Type() == object.ObjectType {
			return
		}
	}
	if isMutable && v.Type() != object.FrozenSetType && !IsValue(e.c, v) && !v.Type().IsSubclass(object.BaseException) {
		e.objects = append(e.objects, mutable)
	}
	if x, ok := v.(*object.Instance); !ok || x.Type().Provision(e.c, "_members_") == nil {
		object.References(e.c, v, e.add)
		Held(e.c, v, e.add)
	}
}

// addParameters adds the lists, dicts and sets that the caller has passed. A callback that neither
// takes nor returns anything is there for its effects, and may well be a method of one of them.
func (e *exposure) addParameters() {
	for met := recordOf(e.c.Heap).met; met != nil; met = met.earlier {
		switch met.object.(type) {
		case *object.List, *object.Dict, *object.Set:
			if met.at.isWhole() {
				e.add(met.object)
			}
		}
	}
}

// IsValue reports whether v is an instance that cannot be changed: a member of an enum, or one that is
// hashed by its content and is the library's or refuses assignments.
func IsValue(c *object.Context, v object.Value) bool {
	class := v.Type()
	if _, ok := v.(*object.Instance); !ok {
		return false
	}
	overrides := func(name string) bool {
		found := class.Provision(c, name)
		return found != object.ObjectType.Own(c, name) && found != object.None
	}
	return object.IsImmutable(v) || class.Provision(c, "_members_") != nil ||
		overrides("__hash__") && (class.Body() == nil || !class.Body().Module.HasUserLines() || overrides("__setattr__"))
}
