package machine

import (
	"math"
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
	"pinaka-go/frontend/infer"
)

// An annotation may name a class of a module that only a type checker imports. Whoever passes an
// instance has imported that module, but whoever passes None need not have. So it is loaded only if
// the program could not tell: it may add modules, and must leave alone what was there.

// Extend calls a function whose imports CPython would not make, and keeps them in s unless the
// program could tell. It returns the function's result, or a *Failure.
func (im *Importer) Extend(s *State, function object.Value, args ...object.Value) (result object.Value, err error) {
	m := im.machine
	unseen, notes, checkpoint := im.unseen, slices.Clone(m.Notes), m.Context.Checkpoint()
	after := m.Clone(s)
	after.Heap.Watch = nil // an import is no call
	outcome := m.Apply(after, math.MaxInt32, function, args...)
	if outcome.Status != Returned {
		err = &Failure{outcome}
	} else if err = m.Try(after, func() { im.requireUnchanged(s, after) }); err == nil {
		err = m.watchChanges(after, changesIn(s))
	}
	if im.unseen = unseen; err == nil {
		*s = *after
	} else {
		m.Notes = notes
		m.Context.Rewind(checkpoint)
	}
	m.Enter(s)
	return outcome.Value, err
}

// requireUnchanged cuts if the imports that led from one state to the other have changed what the user's modules held.
func (im *Importer) requireUnchanged(before, after *State) {
	m, c := im.machine, im.machine.Context
	m.Enter(before)
	held := im.heldByUser()
	for _, changed := range after.Heap.Changed(&before.Heap) {
		if m.Enter(after); c.Poisoned(changed) { // by a statement that was skipped, so no path will see it
			continue
		}
		module, isModule := changed.(*object.Module)
		if m.Enter(before); isModule && (c.Poisoned(module) || !module.Imported(c)) {
			continue
		}
		same, what := !held[changed], "a "+changed.Type().Name
		if isModule {
			same, what = im.keepsGlobals(module, before, after, module.Origin == object.UserModule), "the module "+module.Name
		}
		if !same {
			panic(object.Cut{Kind: object.Unmodelled, Why: "importing it would change what the program sees, " + what})
		}
	}
}

// keepsGlobals reports whether a module has kept its globals. If exactly, it may have gained its
// submodules alone; else anything but a function of the user's.
func (im *Importer) keepsGlobals(module *object.Module, before, after *State, exactly bool) bool {
	c, old := im.machine.Context, map[string]object.Value{}
	im.machine.Enter(before)
	for _, name := range module.Names(c) {
		old[name] = module.Get(c, name)
	}
	im.machine.Enter(after)
	for name, v := range old {
		if exactly && object.DeferredIn(v) == nil && module.Get(c, name) != v {
			return false
		}
	}
	return !slices.ContainsFunc(module.Names(c), func(name string) bool {
		v := module.Get(c, name)
		if function, ok := v.(*object.Function); !exactly {
			return v != old[name] && ok && function.Code.Module.Origin == object.UserModule // a patch
		}
		child, _ := v.(*object.Module)
		return old[name] == nil && (child == nil || child.Name != module.Name+"."+name)
	})
}

// heldByUser returns the objects that the user's modules lead to, other than through a library's own.
func (im *Importer) heldByUser() map[object.Value]bool {
	c, held := im.machine.Context, map[object.Value]bool{}
	var waiting []object.Value
	for module := range im.sources {
		if module.Origin == object.UserModule {
			held[module], waiting = true, append(waiting, module)
		}
	}
	for ; len(waiting) > 0; waiting = waiting[1:] {
		object.References(c, waiting[0], func(v object.Value) {
			switch v := v.(type) {
			case *object.Module:
				return
			case *object.Type:
				if v.Body() == nil || v.Body().Module.Origin != object.UserModule {
					return
				}
			case *object.Function:
				if v.Code.Module.Origin != object.UserModule {
					return
				}
			}
			if !held[v] {
				held[v], waiting = true, append(waiting, v)
			}
		})
	}
	return held
}

// Loaded lists the modules with source of their own that s has imported, by name.
func (im *Importer) Loaded(s *State) (modules []*object.Module) {
	im.machine.Enter(s)
	for module := range im.sources {
		if !module.IsPrelude() && im.machine.hasRun(module) {
			modules = append(modules, module)
		}
	}
	slices.SortFunc(modules, func(a, b *object.Module) int {
		return slices.Compare([]string{a.Name, a.File}, []string{b.Name, b.File})
	})
	return modules
}

// WithStub is Inferred, with nothing inferred yet and with the .pyi file beside the source. The module need not have been imported.
func (im *Importer) WithStub(module *object.Module) *infer.File {
	m := im.machine
	if found := im.sources[module]; found.source == nil {
		m.compile(found)
	}
	file := im.Inferred(module).Anew()
	if module.IsPrelude() || !frontend.HasStub(module.File) {
		return file
	}
	if stub, err := m.state.finder.Load(module.File + "i"); err != nil {
		m.Note("a stub is ignored, as it cannot be read: " + err.Error())
	} else {
		file.SetStub(stub)
	}
	return file
}
