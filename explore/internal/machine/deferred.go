package machine

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"pinaka-go/explore/internal/change"
	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/prelude"
	"pinaka-go/frontend"
	"pinaka-go/frontend/ir"
)

// The import of a standard module changes nothing of the user's, so a top-level statement that asks for
// one only binds a placeholder, and the module is run when that global is first read. A read on a path
// would run it again for each path, so Import ends by running all that the main module's code may read.

func deferred(wanted object.DeferredImport) *object.Opaque {
	return &object.Opaque{What: strings.TrimSuffix(wanted.Module+"."+wanted.Name, "."), Deferred: &wanted}
}

// deferringStatement returns the frame whose import statement has called the running helper, if that may be put off.
func (m *Machine) deferringStatement(helper ir.Helper) *Frame {
	f := m.state.Frame.Parent
	if f == nil || f.Code.Kind != ir.ModuleBody || f.Code.Module.IsPrelude() || m.Importer.sources[f.Code.Module].isEntry {
		return nil
	}
	if in := f.Instr(); !calls(in, helper) || in.Handler != ir.NoHandler || calls(&f.Code.Code[f.PC+1], ir.ImportAll) {
		return nil
	}
	return f
}

func calls(in *ir.Instr, helper ir.Helper) bool {
	return in.Op == ir.Runtime && ir.Helper(in.N) == helper
}

// deferModule gives the placeholder for a module, or None if it is to be imported now.
func (m *Machine) deferModule(c *object.Context, args []object.Value) object.Value {
	f := m.deferringStatement(ir.ImportModule)
	if f == nil {
		return object.None
	}
	name, level := object.Operand[*object.Str](args[0]).Name(), int(object.Operand[object.Int](args[1]))
	importer := f.Code.Module
	if level > 0 {
		if !importer.IsStandard() {
			return object.None
		}
		name = strings.TrimSuffix(m.packageAbove(level).(*object.Module).Name+"."+name, ".")
	}
	top, _, _ := strings.Cut(name, ".")
	// The analysis of changes knows what a model does to the user's objects, but not what a placeholder does.
	if _, modelled := prelude.Model(top); !importer.IsStandard() && (modelled || m.state.redirected != nil) {
		return object.None
	}
	if !m.state.finder.IsStandard(top) || m.Importer.loaded(c, name) != nil {
		return object.None
	}
	m.Importer.hasDeferred = true
	return deferred(object.DeferredImport{Module: name})
}

// deferName gives the placeholder for `from module import name`, or None if the value is to be found now.
func (m *Machine) deferName(c *object.Context, args []object.Value) object.Value {
	name := object.Operand[*object.Str](args[1]).Name()
	if wanted := object.DeferredIn(args[0]); wanted != nil {
		return deferred(object.DeferredImport{Module: strings.TrimSuffix(wanted.Module+"."+wanted.Name, "."), Name: name})
	}
	if module, ok := args[0].(*object.Module); ok && m.deferringStatement(ir.ImportName) != nil {
		if found := module.Get(c, name); object.DeferredIn(found) != nil {
			return found
		}
	}
	return object.None
}

// loaded returns the module that the running state has imported under a name, or nil.
func (im *Importer) loaded(c *object.Context, name string) *object.Module {
	return im.loadedAs(c, name, false)
}

// loadedAs is loaded, but may pass over a model for the source that it takes names from.
func (im *Importer) loadedAs(c *object.Context, name string, pastModel bool) *object.Module {
	for _, module := range im.byName[name] {
		if (!pastModel || module.IsStandard()) && (c.Poisoned(module) || module.Imported(c)) {
			return module
		}
	}
	return nil
}

// runDeferred runs the deferred imports that the main module's code may need, and lists their globals.
func (m *Machine) runDeferred(s *State, main *object.Module) (resumed []string, failure error) {
	if !m.Importer.hasDeferred {
		return nil, nil
	}
	resume := func(holder *object.Module, name string) {
		resumed = append(resumed, holder.File+":"+name)
		outcome := m.Apply(s, math.MaxInt32, m.Context.Helper("resume_import"), holder, object.NewStr(name))
		outcome.Cut.Stage = object.Importing
		switch {
		case outcome.Status == Returned:
		case outcome.Cut.Kind == object.Stopped || outcome.Status == Raised && holder.HasUserLines():
			failure = cmp.Or(failure, NotRunnable(outcome, "the import of "+name+" does not finish: "))
		case !m.Context.Poisoned(holder):
			cause := object.Cause{Stage: object.Importing, Root: cmp.Or(outcome.Cut.Root, (&Failure{outcome}).Error())}
			holder.Set(m.Context, name, &object.Opaque{What: name, Cause: cause})
		}
	}
	source := m.Importer.sources[main].source
	if err := m.Try(s, func() {
		change.FollowNames(m.Context, change.Source{Module: main, Code: source.Code}, source.Text, resume)
		m.settleLoaded()
	}); err != nil {
		return nil, err
	}
	return resumed, failure
}

// settleLoaded replaces the placeholders of modules that have been run for someone else. Through these a
// function that is not checked could change what a checked one reads.
func (m *Machine) settleLoaded() {
	c := m.Context
	// Models come first, as the placeholders of other modules may stand for theirs.
	modules := slices.SortedFunc(maps.Keys(m.Importer.sources), func(a, b *object.Module) int {
		return cmp.Or(cmp.Compare(b.Origin, a.Origin), cmp.Compare(a.File, b.File), cmp.Compare(a.Name, b.Name))
	})
	for _, module := range modules {
		for _, global := range object.Attributes(c, module) {
			wanted := object.DeferredIn(global.Value)
			if wanted == nil {
				continue
			}
			switch from := m.Importer.loadedAs(c, wanted.Module, wanted.PastModel); {
			case from == nil || c.Poisoned(from) || from.HasUserLines():
			case wanted.Name == "":
				module.Set(c, global.Name, from)
			case from.Get(c, wanted.Name) != nil && object.DeferredIn(from.Get(c, wanted.Name)) == nil:
				module.Set(c, global.Name, from.Get(c, wanted.Name))
			}
		}
	}
}

func (m *Machine) deferralIntrinsics() map[string]object.NativeFunc {
	return map[string]object.NativeFunc{
		"defer_module(name, level)": m.deferModule,
		"defer_name(module, name)":  m.deferName,
		"is_bare_import()": func(*object.Context, []object.Value) object.Value {
			return object.Bool(m.state.Frame.Parent.Instr().Dst == ir.NoReg)
		},
		"deferred_import(module, name)": func(c *object.Context, args []object.Value) object.Value {
			wanted := object.DeferredIn(object.Operand[*object.Module](args[0]).Get(c, object.Operand[*object.Str](args[1]).Name()))
			if wanted == nil {
				return object.None
			}
			return object.NewTuple(object.NewStr(wanted.Module), object.NewStr(wanted.Name), object.Bool(wanted.PastModel))
		},
		"bind_global(module, name, value)": func(c *object.Context, args []object.Value) object.Value {
			object.Operand[*object.Module](args[0]).Set(c, object.Operand[*object.Str](args[1]).Name(), args[2])
			return object.None
		},
		"find_standard(name, past_model)": func(_ *object.Context, args []object.Value) object.Value {
			name := object.Operand[*object.Str](args[0]).Name()
			if ours := m.model(name, nil); ours != nil && args[1] == object.False {
				return ours.module
			}
			if source := m.standardSource(name); source != nil {
				return source.module
			}
			return opaqueModule(name)
		},
		"take_from_source(names)": func(c *object.Context, args []object.Value) object.Value {
			model := m.state.Frame.Code.Module
			for name := range strings.FieldsSeq(object.Operand[*object.Str](args[0]).Name()) {
				model.Set(c, name, deferred(object.DeferredImport{Module: model.Name, Name: name, PastModel: true}))
			}
			m.Importer.hasDeferred = true
			return object.None
		},
		"share_classes(model, source)": shareClasses,
	}
}

// shareClasses has the source of a module use our model's classes in place of its own, so that a program sees one of each.
func shareClasses(c *object.Context, args []object.Value) object.Value {
	if source, ok := args[1].(*object.Module); ok {
		for _, global := range object.Attributes(c, args[0]) {
			if instance, isInstance := global.Value.(*object.Instance); isInstance && instance.Type().Metaclass() == nil {
				continue // Of instances, only the members of an enumeration are shared.
			}
			switch global.Value.(type) {
			case *object.Type, *object.Instance:
				if own := source.Get(c, global.Name); own != nil && object.DeferredIn(own) == nil {
					source.Set(c, global.Name, global.Value)
				}
			}
		}
	}
	return object.None
}

// standardSource returns the top-level module of that name in CPython's library, or nil.
func (m *Machine) standardSource(name string) *importable {
	if location, ok := m.state.finder.FindStandard(name); ok {
		return m.register(location, nil)
	}
	return nil
}

func isStandardLocation(l frontend.Location) bool {
	return l.Origin == frontend.Standard || l.Origin == frontend.Preloaded
}
