package machine

import (
	"fmt"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// hasOlderLibrary reports whether the standard library that is read may lack what Python 3.12 has.
func (m *Machine) hasOlderLibrary() bool {
	const oldestMeaning = 12
	return m.state.finder.Environment().Version.Minor < oldestMeaning
}

// cutIfLibraryMayDiffer cuts the path where the instruction that is running has found a name or a parameter
// lacking in the standard library, and CPython may have it.
func (m *Machine) cutIfLibraryMayDiffer(exception *object.Instance) {
	class, f := exception.Type(), m.state.Frame
	if class != object.AttributeError && class != object.TypeError || f == nil || exception.Origin(m.Context) != nil {
		return
	}
	var subject object.Value
	name := ""
	switch in := f.Instr(); {
	case in.Op == ir.GetAttr:
		subject, name = f.peek(in.A), in.Name
	case in.Op == ir.Call && class == object.AttributeError && len(in.Args) > 1: // as getattr
		subject = f.peek(in.Args[0])
		if text, ok := f.peek(in.Args[1]).(*object.Str); ok && standardOwner(subject) == subject {
			name = text.Name()
		}
	case in.Op == ir.Call || in.Op == ir.GetItem:
		subject = f.peek(in.A)
	case calls(in, ir.CallSpread):
		subject = f.peek(in.Args[0])
	}
	owner := standardOwner(subject)
	if owner == nil {
		return
	}
	if _, isChild := m.Importer.sources[owner].location.Find(name); isChild && subject == owner {
		m.Importer.miss(owner.Name + "." + name)
		object.NotModelled("whether some other module has imported %s.%s", owner.Name, name)
	}
	for f != nil && !f.Code.Module.HasExactFrames() {
		f = f.Parent
	}
	if (f == nil || !f.Code.Module.IsStandard()) && m.hasOlderLibrary() {
		why := fmt.Sprintf("%s of Python %s gives %s here, and that of 3.12 may not", owner.Name, m.state.finder.Environment().Version, class.Name)
		panic(object.Cut{Kind: object.Unmodelled, Why: why + "; name a newer Python with --python"})
	}
}

// cutIfSkippingTest cuts the path on which unittest's SkipTest is raised. That is for the test's runner, and no failure.
func cutIfSkippingTest(class *object.Type) {
	if class.Name == "SkipTest" && standardOwner(class) != nil {
		object.NotModelled("skipping a test")
	}
}

// standardOwner returns the module of CPython's library that defines a value or its class, or nil.
func standardOwner(v object.Value) *object.Module {
	var module *object.Module
	switch v := v.(type) {
	case *object.Module:
		module = v
	case *object.Function:
		module = v.Code.Module
	case *object.Method:
		return standardOwner(v.Function)
	case *object.Instance:
		return standardOwner(v.Type())
	case *object.Type:
		for _, base := range v.MRO {
			if base.Body() != nil && base.Body().Module.IsStandard() {
				return base.Body().Module
			}
		}
	}
	if module == nil || !module.IsStandard() {
		return nil
	}
	return module
}

// isHeld reports whether the program surely keeps a value alive. What the instances of a class hold is held weakly.
func (m *Machine) isHeld(c *object.Context, args []object.Value) object.Value {
	s, weak, seen := m.state, object.Operand[*object.Type](args[1]), map[object.Value]bool{}
	var visit func(object.Value)
	visit = func(v object.Value) {
		if x, ok := v.(*object.Instance); v == nil || seen[v] || seen[args[0]] || ok && x.Type() == weak {
			return
		}
		seen[v] = true
		object.References(c, v, visit)
	}
	for f := s.Frame; f != nil; f = f.Parent {
		if f.Code.Module.HasExactFrames() {
			for r := range f.Code.Variables {
				visit(f.Regs[r])
			}
		}
	}
	for _, member := range input.Members(&s.Heap) {
		visit(member.Object)
	}
	for module := range m.Importer.sources {
		visit(module)
	}
	return object.Bool(seen[args[0]] && !s.isAbstract())
}

// libraryIntrinsics serve the models of the modules that tell of the interpreter itself.
func (m *Machine) libraryIntrinsics() map[string]object.NativeFunc {
	return map[string]object.NativeFunc{
		"is_held(value, weak)": m.isHeld,
		"loaded_module(name)": func(c *object.Context, args []object.Value) object.Value {
			name := string(object.Operand[*object.Str](args[0]).Concrete(c, "a symbolic name of a module"))
			if module := m.Importer.loaded(c, name); module != nil {
				return m.unlessRedirected(module)
			}
			m.Importer.miss(name)
			return object.None
		},
		"handled_exception()": func(*object.Context, []object.Value) object.Value {
			f := m.state.Frame
			for f != nil && !f.Code.Module.HasExactFrames() {
				f = f.Parent
			}
			if handled(f) == nil && m.state.isDetached() {
				return object.NotModelled("asking for a caller's exception in a summarised call")
			}
			return object.OrNone(handled(f))
		},
		"is_called_by_library()": func(*object.Context, []object.Value) object.Value {
			return object.Bool(m.state.Frame.Parent != nil && m.state.Frame.Parent.Code.Module.IsStandard())
		},
		"unreadable_text(what)": func(_ *object.Context, args []object.Value) object.Value {
			return object.UnreadableStr(object.Operand[*object.Str](args[0]).Name())
		},
		"either_way(what)": func(c *object.Context, args []object.Value) object.Value {
			return object.Bool(c.ChooseUnspecified(2, object.Operand[*object.Str](args[0]).Name()) == 1)
		},
	}
}
