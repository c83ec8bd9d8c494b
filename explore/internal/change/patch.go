package change

import (
	"cmp"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

var drawnFromWorld = setOf(`argv stdin stdout stderr`)

// IsDrawnFromWorld reports whether the model of an attribute already stands for whatever a caller may put there.
func IsDrawnFromWorld(module *object.Module, name string) bool {
	return module.Name == "sys" && drawnFromWorld[name]
}

// giveLibrary makes a module of the library a value of a node. The graph follows where it goes, but not what it holds.
func (a *analyser) giveLibrary(v object.Value, to *node) {
	if module, ok := v.(*object.Module); ok && module.IsPrimitive() && !a.c.Poisoned(module) {
		a.flow(&memo(a.libraries, module, func(t *thing) { a.fill(t, nil).library = module }).source, to)
	}
}

// patchLibrary notes a store into a module of the library, as in `json.dumps = fake`.
func (a *analyser) patchLibrary(st *store, module *object.Module) {
	if st.in.module.IsStandard() || IsDrawnFromWorld(module, st.name) {
		return
	}
	a.names[module] = module.Name
	if st.reach(a, module); module.Name != "builtins" {
		return
	}
	for _, source := range a.sources { // a builtin is read where a global is missing
		if !source.Module.IsStandard() && a.valueOf(source.Module, st.name) == nil {
			st.reach(a, source.Module)
		}
	}
}

// patchModel notes a store of a skipped statement into one of our models. The skip makes opaque only what is named outright, and no builtin.
func (a *analyser) patchModel(s *step) {
	a.each(s.a, is, func(t *thing) {
		if t.library != nil && t.library.IsPrelude() {
			a.patchLibrary(a.newStore(s, nil, s.Name, &node{}), t.library)
		}
	})
}

// heldModule returns the module of a name, if it is a global of some source; else nil.
func (a *analyser) heldModule(name string) object.Value {
	for _, source := range a.sources {
		if module, ok := a.valueOf(source.Module, name).(*object.Module); ok && module.Name == name {
			return module
		}
	}
	return nil
}

// makePatcher follows a call that may be of unittest.mock's patch, or of one of its members. As a decorator or
// a context manager it undoes its change, so only a patcher's start() counts.
func (a *analyser) makePatcher(s *step, function *node, args []passed) {
	name := nameOf(function)
	isMember := function.made != nil && function.made.Op == ir.GetAttr && nameOf(function.made.a) == "patch"
	if len(args) == 0 || name != "patch" && !isMember {
		return
	}
	start := func() {
		target, dotted := args[0].node, keyName(args[0].node)
		if dotted != object.AnyName {
			target = a.dottedTarget(dotted)
		}
		switch at := strings.LastIndex(dotted, "."); {
		case !isMember && at > 0:
			a.setAttribute(s, a.dottedTarget(dotted[:at]), dotted[at+1:], &node{})
		case name == "dict":
			a.mutate(s, target, anyMethod)
		case name == "object" && len(args) > 1:
			a.setAttribute(s, target, keyName(args[1].node), &node{})
		case name == "multiple":
			for _, arg := range args[1:] {
				a.setAttribute(s, target, cmp.Or(arg.keyword, object.AnyName), &node{})
			}
		}
	}
	a.flow(&a.fill(&thing{start: start}, nil).source, s.dst)
}

// dottedTarget returns a node for whatever has the last part of a dotted name as its own.
func (a *analyser) dottedTarget(dotted string) *node {
	target := &node{}
	a.giveAll(a.modulesCalled(dotted), target)
	for _, source := range a.sources {
		if name := lastName(dotted); !source.Module.IsStandard() && a.valueOf(source.Module, name) != nil {
			a.flow(a.global(source.Module, name), target)
		}
	}
	return target
}
